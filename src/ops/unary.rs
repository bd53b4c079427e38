//! The element-wise functions of one float tensor.

use super::check::{on_device, shaped};
use super::entry;
use crate::{AsView, AsViewMut, Float, Result, Stream, Tensor};

/// Defines an operator and its `_into` form from their names and the entry point that they launch.
/// That must compute each element of its output from the same element of its one input.
macro_rules! unary {
    ($(#[$documentation:meta])* $name:ident, $name_into:ident: $entry:ident) => {
        $(#[$documentation])*
        ///
        /// # Operands
        ///
        /// `f32`, `f16` or `bf16` of rank 0 to 8. It is computed in `f32` and rounded once.
        pub fn $name<T: Float>(stream: &Stream, x: &impl AsView<Elem = T>) -> Result<Tensor<T>> {
            on_device(stringify!($name), stream, "x", x)?;
            let mut out = stream.allocate_for(stringify!($name), x.shape())?;
            $name_into(stream, x, &mut out)?;
            Ok(out)
        }

        #[doc = concat!("[`", stringify!($name), "`] into `out`, which has `x`'s shape.")]
        pub fn $name_into<T: Float>(
            stream: &Stream,
            x: &impl AsView<Elem = T>,
            out: &mut impl AsViewMut<Elem = T>,
        ) -> Result<()> {
            on_device(stringify!($name), stream, "x", x)?;
            shaped(stringify!($name), stream, "out", out, x.shape())?;
            // SAFETY: the operator is element-wise, and the shapes are equal.
            unsafe { entry::$entry.launch(stream, (x, out)) }
        }
    };
}

unary! {
    /// The square root of each element. That of a negative one is NaN.
    ///
    /// ```
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// let x = stream.upload(&[0.0f32, 2.25, 16.0], &[3])?;
    /// assert_eq!(stream.download(&aclnn::ops::sqrt(&stream, &x)?)?, [0.0, 1.5, 4.0]);
    /// # aclnn::Result::Ok(())
    /// ```
    sqrt, sqrt_into: SQRT
}
