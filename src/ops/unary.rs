//! The element-wise functions of one float tensor.

use super::call::{Call, Destination, Row};
use crate::declare::{In, Operator, Out};
use crate::{DynView, Result, Stream};

/// The body of them all. `entry` computes each element of its output from the same one of its input.
pub(super) fn body(
    row: &Row,
    entry: &'static Operator<(In, Out)>,
    stream: &Stream,
    x: &DynView<'_>,
    out: Destination<'_>,
) -> Result<()> {
    let out = Call::begin(row, stream, "x", x)?.output("out", out, x.shape())?;
    // SAFETY: the operator is element-wise, and the shapes are equal.
    unsafe { entry.launch(stream, (x, &out)) }
}

/// Defines an operator and its `_into` form from their names, and the name of their row in the table
/// and of the entry point. It takes floats, unless another kind follows `for`.
macro_rules! unary {
    ($(#[$documentation:meta])* $name:ident, $name_into:ident: $entry:ident) => {
        unary! {
            $(#[$documentation])*
            ///
            /// It is computed in `f32` and rounded once.
            $name, $name_into: $entry for FloatKind
        }
    };
    ($(#[$documentation:meta])* $name:ident, $name_into:ident: $entry:ident for $kind:ident) => {
        $(#[$documentation])*
        #[doc = $crate::ops::table::facts!($name)]
        pub fn $name<T: $crate::$kind>(
            stream: &$crate::Stream,
            x: &impl $crate::Input<Elem = T>,
        ) -> $crate::Result<T::Tensor> {
            use $crate::ops::{call::allocating, entry, table, unary::body};
            allocating::<T>(|out| body(&table::$entry, &entry::$entry, stream, &x.as_dyn(), out))
        }

        #[doc = concat!("[`", stringify!($name), "`] into `out`, which has `x`'s shape.")]
        pub fn $name_into<T: $crate::$kind>(
            stream: &$crate::Stream,
            x: &impl $crate::Input<Elem = T>,
            out: &mut impl $crate::Output<Elem = T>,
        ) -> $crate::Result<()> {
            use $crate::ops::{entry, table, unary::body};
            body(&table::$entry, &entry::$entry, stream, &x.as_dyn(), out.into())
        }
    };
}
pub(super) use unary;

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

unary! {
    /// `1 / sqrt(x)` for each element. That of 0 is infinite, and that of a negative one is NaN.
    ///
    /// ```
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// let x = stream.upload(&[0.25f32, 16.0], &[2])?;
    /// assert_eq!(stream.download(&aclnn::ops::rsqrt(&stream, &x)?)?, [2.0, 0.25]);
    /// # aclnn::Result::Ok(())
    /// ```
    rsqrt, rsqrt_into: RSQRT
}

unary! {
    /// e to the power of each element.
    ///
    /// ```
    /// use aclnn::ops;
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// let e = ops::exp(&stream, &stream.upload(&[1.0f32], &[])?)?;
    /// assert_eq!(format!("{:.4}", stream.item(&e)?), "2.7183");
    /// assert_eq!(format!("{:.4}", stream.item(&ops::log(&stream, &e)?)?), "1.0000");
    /// # aclnn::Result::Ok(())
    /// ```
    exp, exp_into: EXP
}

unary! {
    /// The natural logarithm of each element. That of 0 is -∞, and that of a negative one is NaN.
    /// [`exp`] has an example.
    log, log_into: LOG
}

unary! {
    /// The sine of each element, an angle in radians. That of an infinite one is NaN.
    ///
    /// ```
    /// use aclnn::ops;
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// let angle = stream.upload(&[30f32.to_radians()], &[])?;
    /// let sine = stream.item(&ops::sin(&stream, &angle)?)?;
    /// let cosine = stream.item(&ops::cos(&stream, &angle)?)?;
    /// assert_eq!(format!("{sine:.3} {cosine:.3}"), "0.500 0.866");
    /// # aclnn::Result::Ok(())
    /// ```
    sin, sin_into: SIN
}

unary! {
    /// The cosine of each element, an angle in radians. That of an infinite one is NaN. [`sin`] has
    /// an example.
    cos, cos_into: COS
}

unary! {
    /// The hyperbolic tangent of each element. [`sigmoid`] has an example.
    tanh, tanh_into: TANH
}

unary! {
    /// `1 / (1 + exp(-x))` for each element.
    ///
    /// ```
    /// use aclnn::ops;
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// let x = stream.upload(&[-200.0f32, 0.0, 200.0], &[3])?;
    /// assert_eq!(stream.download(&ops::sigmoid(&stream, &x)?)?, [0.0, 0.5, 1.0]);
    /// assert_eq!(stream.download(&ops::silu(&stream, &x)?)?, [0.0, 0.0, 200.0]);
    /// assert_eq!(stream.download(&ops::tanh(&stream, &x)?)?, [-1.0, 0.0, 1.0]);
    /// # aclnn::Result::Ok(())
    /// ```
    sigmoid, sigmoid_into: SIGMOID
}

unary! {
    /// `x / (1 + exp(-x))` for each element, which is also called swish. That of -∞ is NaN.
    /// [`sigmoid`] has an example.
    silu, silu_into: SILU
}
