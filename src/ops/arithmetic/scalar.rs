//! The arithmetic of a tensor and scalars.
//!
//! CANN would wrap an integer scalar into the tensor's type, and turn an integer tensor into `f32`
//! beside a float scalar. So each scalar is first made to fit the tensor, or refused.

use crate::error::ensure;
use crate::ops::check::{fitting_scalar, on_device, shaped};
use crate::ops::entry::{CLAMP, INPLACE_MULS, MULS};
use crate::tensor::Value;
use crate::{AsView, AsViewMut, DType, Numeric, Result, Scalar, Stream, Tensor};

fn checked_factor(dtype: DType, factor: Scalar) -> Result<Scalar> {
    fitting_scalar("muls", "factor", dtype, factor)
}

/// `x * factor`.
///
/// | `x` | Result |
/// |---|---|
/// | a float | `f32(x) * f32(factor)`, rounded once to `x`'s type |
/// | an integer | the exact product, which wraps |
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[3, -4], &[2])?;
/// assert_eq!(stream.download(&ops::muls(&stream, &x, 2)?)?, [6, -8]);
/// assert!(ops::muls(&stream, &x, 0.5).is_err());
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// For an integer `T`, `factor` is not a whole number in its range. For a float, a finite `factor`
/// does not fit `f32`.
pub fn muls<T: Numeric>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    factor: impl Into<Scalar>,
) -> Result<Tensor<T>> {
    let factor = checked_factor(T::DTYPE, factor.into())?;
    on_device("muls", stream, "x", x)?;
    let mut out = stream.allocate_for("muls", x.shape())?;
    muls_into(stream, x, factor, &mut out)?;
    Ok(out)
}

/// [`muls`] into `out`, which has `x`'s shape.
pub fn muls_into<T: Numeric>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    factor: impl Into<Scalar>,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    let factor = checked_factor(T::DTYPE, factor.into())?;
    on_device("muls", stream, "x", x)?;
    shaped("muls", stream, "out", out, x.shape())?;
    // SAFETY: the shapes are equal.
    unsafe { MULS.launch(stream, (x, factor, out)) }
}

/// [`muls`] over `x` itself.
pub fn muls_in_place<T: Numeric>(
    stream: &Stream,
    x: &mut impl AsViewMut<Elem = T>,
    factor: impl Into<Scalar>,
) -> Result<()> {
    let factor = checked_factor(T::DTYPE, factor.into())?;
    on_device("muls", stream, "x", x)?;
    // SAFETY: there is only one tensor.
    unsafe { INPLACE_MULS.launch(stream, (x, factor)) }
}

fn checked_bound(name: &str, dtype: DType, given: Scalar) -> Result<Scalar> {
    let bound = fitting_scalar("clamp", name, dtype, given)?;
    if let Value::Float(float) = bound.0 {
        ensure!(!float.is_nan(), "clamp", "{name} is NaN, but must be a number");
        let overflows = dtype.round(float as f32).is_infinite();
        ensure!(float.is_infinite() || !overflows, "clamp", "{name} {given} does not fit {dtype}");
    }
    Ok(bound)
}

fn checked_bounds(dtype: DType, min: Scalar, max: Scalar) -> Result<[Scalar; 2]> {
    let bounds = [checked_bound("min", dtype, min)?, checked_bound("max", dtype, max)?];
    let is_reversed = match bounds.map(|bound| bound.0) {
        [Value::Int(min), Value::Int(max)] => min > max,
        [Value::Float(min), Value::Float(max)] => min > max,
        // Both bounds have the tensor's kind.
        _ => false,
    };
    ensure!(!is_reversed, "clamp", "min {min} is above max {max}");
    Ok(bounds)
}

/// `x`, with `min` for each element below that and `max` for each above that. NaN stays NaN.
///
/// For a float `T`, the bounds are rounded to `T`. To leave a side open, pass an infinity, or the
/// limit of an integer `T`.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[-2.0f32, 0.5, 9.0], &[3])?;
/// let y = aclnn::ops::clamp(&stream, &x, f32::NEG_INFINITY, 6)?;
/// assert_eq!(stream.download(&y)?, [-2.0, 0.5, 6.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// A bound is NaN, or `min` is above `max`. For an integer `T`, a bound is not a whole number in its
/// range. For a float, a finite bound would round to an infinity.
pub fn clamp<T: Numeric>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    min: impl Into<Scalar>,
    max: impl Into<Scalar>,
) -> Result<Tensor<T>> {
    let [min, max] = checked_bounds(T::DTYPE, min.into(), max.into())?;
    on_device("clamp", stream, "x", x)?;
    let mut out = stream.allocate_for("clamp", x.shape())?;
    clamp_into(stream, x, min, max, &mut out)?;
    Ok(out)
}

/// [`clamp`] into `out`, which has `x`'s shape.
pub fn clamp_into<T: Numeric>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    min: impl Into<Scalar>,
    max: impl Into<Scalar>,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    let [min, max] = checked_bounds(T::DTYPE, min.into(), max.into())?;
    on_device("clamp", stream, "x", x)?;
    shaped("clamp", stream, "out", out, x.shape())?;
    // SAFETY: the shapes are equal.
    unsafe { CLAMP.launch(stream, (x, Some(min), Some(max), out)) }
}
