//! Adds: a scalar added to every element.
//!
//! A whole number is added to integers exactly. Any other result is that of the vendor's `Adds`
//! kernel. The entry point `aclnnAdds` runs another kernel, so where one launch of it would differ,
//! the vendor's kernel is launched by name, or else the sum goes through a wider tensor.
//!
//! Sums that `aclnnAdds` does in one launch stay with it, since by name each new value takes 24 KiB of
//! CANN's cache.

use super::access::{reads, writes};
use super::by_name::{self, Kernel};
use super::call::{Call, Destination, allocating};
use super::check::{fitting_f32, fitting_scalar};
use super::entry::{ADDS, CAST, INPLACE_ADDS};
use super::{UNIT_ALPHA, table};
use crate::tensor::{AddsKind, UniqueTensor, Value};
use crate::{DType, DynView, DynViewMut, Input, Output, Result, Scalar, Stream};

/// CANN adds `i16` on its slow AI CPU. From this many elements on, the sum takes the vector
/// cores instead: in the vendor's kernel, or in three launches through `i32`.
const MANY_I16: usize = 4096;

/// How a sum is computed: by one launch of `aclnnAdds`, or in a wider type. The vendor's kernel widens
/// by itself, and without it there is a temporary.
#[derive(Clone, Copy)]
enum Route {
    Direct,
    ThroughF32,
    ThroughI32,
}

/// The route, and the value as that needs it.
#[inline(always)]
fn route(call: Call<'_>, len: usize, value: Scalar) -> Result<(Route, Scalar)> {
    let Call { name, dtype, .. } = call;
    let is_fraction = || matches!(value.0, Value::Float(float) if float.fract().abs() > 0.0);
    if !dtype.is_float() && !is_fraction() {
        let value = fitting_scalar(name, "value", dtype, value)?;
        let is_slow = dtype == DType::I16 && len >= MANY_I16;
        return Ok((if is_slow { Route::ThroughI32 } else { Route::Direct }, value));
    }
    let float = fitting_f32(name, "value", value)?;
    // CANN refuses a float scalar with an integer output.
    if !dtype.is_float() {
        return Ok((Route::ThroughF32, float.into()));
    }
    // CANN rounds the scalar to a half tensor's type if that changes it by no more than this, as it
    // does for every tiny one.
    let is_near = |rounded: f32| rounded != float && (rounded - float).abs() <= f32::EPSILON;
    let would_round = dtype.is_half() && is_near(dtype.round(float));
    Ok((if would_round { Route::ThroughF32 } else { Route::Direct }, float.into()))
}

/// `x + value`.
///
/// | `x` | `value` | Result |
/// |---|---|---|
/// | a float | any | `f32(x) + f32(value)`, rounded once to `x`'s type |
/// | an integer | whole, such as `2` or `2.0` | the exact sum, which wraps |
/// | an integer | a fraction | `f32(x) + f32(value)`, truncated; so bits above 2²⁴ are lost |
///
/// The last row is the definition of the vendor's `Adds` kernel. There a sum that does not fit
/// saturates in `i32` and `i64`, and wraps in `i16`.
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[3, -3], &[2])?;
/// assert_eq!(stream.download(&ops::adds(&stream, &x, 2)?)?, [5, -1]);
/// assert_eq!(stream.download(&ops::adds(&stream, &x, -0.5)?)?, [2, -3]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// For integers, `value` is NaN, infinite, or a whole number outside their range. For floats, a
/// finite `value` does not fit `f32`.
#[doc = table::facts!(adds)]
pub fn adds<T: AddsKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    value: impl Into<Scalar>,
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(stream, &x.as_dyn(), value.into(), out))
}

/// [`adds`] into `out`, which has `x`'s shape.
pub fn adds_into<T: AddsKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    value: impl Into<Scalar>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(stream, &x.as_dyn(), value.into(), out.into())
}

/// [`adds`] over `x` itself.
pub fn adds_in_place<T: AddsKind>(
    stream: &Stream,
    x: &mut impl Output<Elem = T>,
    value: impl Into<Scalar>,
) -> Result<()> {
    in_place(stream, &x.as_dyn_mut(), value.into())
}

fn body(stream: &Stream, x: &DynView<'_>, value: Scalar, out: Destination<'_>) -> Result<()> {
    let call = Call::begin(&table::ADDS, stream, "x", x)?;
    let (route, value) = route(call, x.len(), value)?;
    let out = &call.output("out", out, x.shape())?;
    match route {
        // SAFETY: the shapes are equal.
        Route::Direct => unsafe { ADDS.launch(stream, (x, value, UNIT_ALPHA, out)) },
        Route::ThroughF32 => through_f32(stream, x, value, out),
        Route::ThroughI32 => through_i32(stream, x, value, out),
    }
}

fn in_place(stream: &Stream, x: &DynViewMut<'_>, value: Scalar) -> Result<()> {
    let call = Call::begin(&table::ADDS, stream, "x", x)?;
    let (route, value) = route(call, x.len(), value)?;
    match route {
        // SAFETY: there is only one tensor.
        Route::Direct => unsafe { INPLACE_ADDS.launch(stream, (x, value, UNIT_ALPHA)) },
        Route::ThroughF32 => through_f32(stream, &x.view(), value, x),
        Route::ThroughI32 => through_i32(stream, &x.view(), value, x),
    }
}

/// Launches the vendor's kernel, if the device and the operands allow. Here and below, `x` and `out`
/// have one shape and one dtype, and may be one view.
fn by_name(stream: &Stream, x: &DynView<'_>, value: f32, out: &DynViewMut<'_>) -> Result<bool> {
    if x.is_empty() || !x.is_contiguous() || !out.is_contiguous() {
        return Ok(false);
    }
    // SAFETY: the shapes are equal, and an element-wise kernel may write the view that it reads.
    let launch = || unsafe { by_name::ADDS.attempt(stream, (x, value, out)) };
    Kernel::Adds(x.dtype()).try_launch(stream, launch)
}

#[inline(never)]
fn through_f32(
    stream: &Stream,
    x: &DynView<'_>,
    value: Scalar,
    out: &DynViewMut<'_>,
) -> Result<()> {
    let value = value.to_f64() as f32;
    let dtype = x.dtype();
    if by_name(stream, x, value, out)? {
        return Ok(());
    }
    ADDS.require(stream)?;
    CAST.require(stream)?;
    let mut wide = UniqueTensor::new(table::ADDS.name, stream, DType::F32, x.shape())?;
    // SAFETY: all shapes are equal, and no call both reads and writes a tensor.
    stream.as_one(&[reads(x), writes(out)]).run(|| unsafe {
        if dtype.is_half() {
            CAST.launch(stream, (x, DType::F32, &mut wide))?;
            ADDS.launch(stream, (&wide, value, UNIT_ALPHA, out))
        } else {
            ADDS.launch(stream, (x, value, UNIT_ALPHA, &mut wide))?;
            CAST.launch(stream, (&wide, dtype, out))
        }
    })
}

/// The cast back wraps, as the sum in `x`'s dtype would.
#[inline(never)]
fn through_i32(
    stream: &Stream,
    x: &DynView<'_>,
    value: Scalar,
    out: &DynViewMut<'_>,
) -> Result<()> {
    let dtype = x.dtype();
    // Any sum of two `i16` is exact in `f32`.
    if by_name(stream, x, value.to_f64() as f32, out)? {
        return Ok(());
    }
    INPLACE_ADDS.require(stream)?;
    let mut wide = UniqueTensor::new(table::ADDS.name, stream, DType::I32, x.shape())?;
    // SAFETY: all shapes are equal, and no call has one tensor as two operands.
    stream.as_one(&[reads(x), writes(out)]).run(|| unsafe {
        CAST.launch(stream, (x, DType::I32, &mut wide))?;
        INPLACE_ADDS.launch(stream, (&mut wide, value, UNIT_ALPHA))?;
        CAST.launch(stream, (&wide, dtype, out))
    })
}
