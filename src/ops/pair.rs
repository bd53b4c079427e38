//! The element-wise operators whose two operands, `a` and `b`, broadcast against each other.

use super::UNIT_ALPHA;
use super::call::{Call, Destination, Row};
use super::check::broadcast;
use crate::declare::{In, Operator, Out};
use crate::{DType, DynView, Result, Scalar, Stream};

/// An entry point that computes each element of its output from the same ones of its inputs.
#[derive(Clone, Copy)]
pub(super) enum Entry {
    Plain(&'static Operator<(In, In, Out)>),
    /// It also takes a factor for `b`.
    WithAlpha(&'static Operator<(In, In, Scalar, Out)>),
    /// Its result is `bool`.
    Mask(&'static Operator<(In, In, Out)>),
}

/// The body of them all.
///
/// Its checks matter for more than the message: given an empty input, CANN's `NeTensor` and `LeTensor`
/// accept any output and leave it unwritten.
pub(super) fn body(
    row: &Row,
    entry: Entry,
    stream: &Stream,
    a: &DynView<'_>,
    b: &DynView<'_>,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(row, stream, "a", a)?;
    call.input("b", b)?;
    let shape = broadcast(call.name, ("a", a.shape()), ("b", b.shape()))?;
    let dtype = if let Entry::Mask(_) = entry { DType::Bool } else { call.dtype };
    let out = call.output_of("out", out, dtype, &shape)?;
    // SAFETY: the operator is element-wise, and the inputs broadcast to the shape of `out`.
    unsafe {
        match entry {
            Entry::Plain(entry) | Entry::Mask(entry) => entry.launch(stream, (a, b, &out)),
            Entry::WithAlpha(entry) => entry.launch(stream, (a, b, UNIT_ALPHA, &out)),
        }
    }
}

/// Defines an operator and its `_into` form.
///
/// `add, add_into: ADD = WithAlpha(ADD) for NumericKind` names the two functions, their row in the
/// table, their [`Entry`], and the kind of their operands. A `Mask` gives `bool`, and one without a kind
/// also takes only that.
macro_rules! pair {
    ($(#[$documentation:meta])* $name:ident, $name_into:ident: $row:ident = Mask($entry:ident)) => {
        pair!(@define [$(#[$documentation])*] $name $name_into $row Mask $entry []
            [$crate::InputOf<bool>] [$crate::OutputOf<bool>] bool, $crate::Tensor<bool>);
    };
    ($(#[$documentation:meta])* $name:ident, $name_into:ident: $row:ident = Mask($entry:ident) for $kind:ident) => {
        pair!(@define [$(#[$documentation])*] $name $name_into $row Mask $entry [T: $crate::$kind]
            [$crate::Input<Elem = T>] [$crate::OutputOf<bool>] bool, $crate::Tensor<bool>);
    };
    ($(#[$documentation:meta])* $name:ident, $name_into:ident: $row:ident = $form:ident($entry:ident) for $kind:ident) => {
        pair!(@define [$(#[$documentation])*] $name $name_into $row $form $entry [T: $crate::$kind]
            [$crate::Input<Elem = T>] [$crate::Output<Elem = T>] T, T::Tensor);
    };
    (
        @define [$($documentation:tt)*] $name:ident $name_into:ident $row:ident $form:ident $entry:ident
        [$($generic:tt)*] [$($input:tt)*] [$($output:tt)*] $result_kind:ty, $result:ty
    ) => {
        $($documentation)*
        ///
        /// # Errors
        ///
        /// The shapes of `a` and `b` do not broadcast against each other.
        #[doc = $crate::ops::table::facts!($name)]
        pub fn $name<$($generic)*>(
            stream: &$crate::Stream,
            a: &impl $($input)*,
            b: &impl $($input)*,
        ) -> $crate::Result<$result> {
            use $crate::ops::{call::allocating, entry, pair::Entry, pair::body, table};
            let entry = Entry::$form(&entry::$entry);
            allocating::<$result_kind>(|out| body(&table::$row, entry, stream, &a.as_dyn(), &b.as_dyn(), out))
        }

        #[doc = concat!("[`", stringify!($name), "`] into `out`, which has the broadcast shape.")]
        pub fn $name_into<$($generic)*>(
            stream: &$crate::Stream,
            a: &impl $($input)*,
            b: &impl $($input)*,
            out: &mut impl $($output)*,
        ) -> $crate::Result<()> {
            use $crate::ops::{entry, pair::Entry, pair::body, table};
            body(&table::$row, Entry::$form(&entry::$entry), stream, &a.as_dyn(), &b.as_dyn(), out.into())
        }
    };
}
pub(super) use pair;
