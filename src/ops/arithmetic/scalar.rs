//! The arithmetic of a tensor and scalars.
//!
//! CANN would wrap an integer scalar into the tensor's type, and turn an integer tensor into `f32`
//! beside a float scalar. So each scalar is first made to fit the tensor, or refused.

use crate::error::ensure;
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::check::fitting_scalar;
use crate::ops::entry::{CLAMP, INPLACE_MULS, MULS};
use crate::ops::table;
use crate::tensor::Value;
use crate::{DType, DynView, DynViewMut, Input, NumericKind, Output, Result, Scalar, Stream};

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
#[doc = table::facts!(muls)]
pub fn muls<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    factor: impl Into<Scalar>,
) -> Result<T::Tensor> {
    allocating::<T>(|out| multiply(stream, &x.as_dyn(), factor.into(), out))
}

/// [`muls`] into `out`, which has `x`'s shape.
pub fn muls_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    factor: impl Into<Scalar>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    multiply(stream, &x.as_dyn(), factor.into(), out.into())
}

/// [`muls`] over `x` itself.
pub fn muls_in_place<T: NumericKind>(
    stream: &Stream,
    x: &mut impl Output<Elem = T>,
    factor: impl Into<Scalar>,
) -> Result<()> {
    multiply_in_place(stream, x.as_dyn_mut(), factor.into())
}

fn multiply(stream: &Stream, x: &DynView<'_>, factor: Scalar, out: Destination<'_>) -> Result<()> {
    let call = Call::begin(&table::MULS, stream, "x", x)?;
    let factor = fitting_scalar(call.name, "factor", call.dtype, factor)?;
    let out = call.output("out", out, x.shape())?;
    // SAFETY: the shapes are equal.
    unsafe { MULS.launch(stream, (x, factor, &out)) }
}

fn multiply_in_place(stream: &Stream, x: DynViewMut<'_>, factor: Scalar) -> Result<()> {
    let call = Call::begin(&table::MULS, stream, "x", &x)?;
    let factor = fitting_scalar(call.name, "factor", call.dtype, factor)?;
    // SAFETY: there is only one tensor.
    unsafe { INPLACE_MULS.launch(stream, (&x, factor)) }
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
#[doc = table::facts!(clamp)]
pub fn clamp<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    min: impl Into<Scalar>,
    max: impl Into<Scalar>,
) -> Result<T::Tensor> {
    allocating::<T>(|out| limit(stream, &x.as_dyn(), min.into(), max.into(), out))
}

/// [`clamp`] into `out`, which has `x`'s shape.
pub fn clamp_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    min: impl Into<Scalar>,
    max: impl Into<Scalar>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    limit(stream, &x.as_dyn(), min.into(), max.into(), out.into())
}

fn limit(
    stream: &Stream,
    x: &DynView<'_>,
    min: Scalar,
    max: Scalar,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::CLAMP, stream, "x", x)?;
    let [min, max] = checked_bounds(call.dtype, min, max)?;
    let out = call.output("out", out, x.shape())?;
    // SAFETY: the shapes are equal.
    unsafe { CLAMP.launch(stream, (x, Some(min), Some(max), &out)) }
}
