//! The checks of the operators whose two operands, `a` and `b`, broadcast against each other.
//!
//! They matter for more than the message: given an empty input, CANN's `NeTensor` and `LeTensor`
//! accept any output and leave it unwritten.

use super::check::{broadcast, on_device, shaped};
use crate::error::ensure;
use crate::tensor::broadcast_shapes;
use crate::{AsView, Element, Result, Stream, Tensor};

/// Checks the operands, and allocates a tensor of the shape that they broadcast to.
pub(super) fn allocate<T: Element>(
    operator: &str,
    stream: &Stream,
    a: &impl AsView,
    b: &impl AsView,
) -> Result<Tensor<T>> {
    on_device(operator, stream, "a", a)?;
    on_device(operator, stream, "b", b)?;
    stream.allocate_for(operator, &broadcast(operator, ("a", a.shape()), ("b", b.shape()))?)
}

/// Checks that the operands broadcast to exactly the shape of `out`.
#[inline]
pub(super) fn check(
    operator: &str,
    stream: &Stream,
    a: &impl AsView,
    b: &impl AsView,
    out: &impl AsView,
) -> Result<()> {
    on_device(operator, stream, "a", a)?;
    on_device(operator, stream, "b", b)?;
    if a.shape().iter().eq(b.shape()) {
        return shaped(operator, stream, "out", out, a.shape());
    }
    let shape = broadcast(operator, ("a", a.shape()), ("b", b.shape()))?;
    shaped(operator, stream, "out", out, &shape)
}

/// Checks that `b` broadcasts to the shape of `a`.
pub(super) fn check_in_place(
    operator: &str,
    stream: &Stream,
    a: &impl AsView,
    b: &impl AsView,
) -> Result<()> {
    on_device(operator, stream, "a", a)?;
    on_device(operator, stream, "b", b)?;
    let a = a.shape();
    let b = b.shape();
    let fits = broadcast_shapes(a, b).is_some_and(|shape| *shape == *a);
    ensure!(fits, operator, "b has shape {b:?}, which does not broadcast to a's {a:?}");
    Ok(())
}

/// Defines an operator and its `_into` form, from the bound on the operands' element type `T`, the
/// result's element type, and the entry point.
///
/// `add, add_into: <T: Numeric>(T) -> T = ADD(UNIT_ALPHA)` reads as "`add` takes two tensors of `T`,
/// gives one of `T`, and launches `ADD` with that scalar". The entry point must be element-wise, and
/// take `a`, `b`, the scalar if there is one, and the output. A final `, unless f` names a function
/// that may refuse the dtype.
macro_rules! pair {
    (
        $(#[$documentation:meta])*
        $name:ident, $name_into:ident: $(<$generic:ident: $bound:ident>)? ($input:ty) -> $output:ty
            = $entry:ident $(($scalar:expr))? $(, unless $refuse:path)?
    ) => {
        $(#[$documentation])*
        ///
        /// # Errors
        ///
        /// The shapes of `a` and `b` do not broadcast against each other.
        pub fn $name $(<$generic: $bound>)? (
            stream: &$crate::Stream,
            a: &impl $crate::AsView<Elem = $input>,
            b: &impl $crate::AsView<Elem = $input>,
        ) -> $crate::Result<$crate::Tensor<$output>> {
            $($refuse(stringify!($name), <$input>::DTYPE)?;)?
            let mut out = $crate::ops::pair::allocate(stringify!($name), stream, a, b)?;
            $name_into(stream, a, b, &mut out)?;
            Ok(out)
        }

        #[doc = concat!("[`", stringify!($name), "`] into `out`, which has the broadcast shape.")]
        pub fn $name_into $(<$generic: $bound>)? (
            stream: &$crate::Stream,
            a: &impl $crate::AsView<Elem = $input>,
            b: &impl $crate::AsView<Elem = $input>,
            out: &mut impl $crate::AsViewMut<Elem = $output>,
        ) -> $crate::Result<()> {
            $($refuse(stringify!($name), <$input>::DTYPE)?;)?
            $crate::ops::pair::check(stringify!($name), stream, a, b, out)?;
            // SAFETY: the operator is element-wise, and the inputs broadcast to the shape of `out`.
            unsafe { $crate::ops::entry::$entry.launch(stream, (a, b, $($scalar,)? out)) }
        }
    };
}
pub(super) use pair;
