//! Adds: a scalar added to every element.
//!
//! A whole number is added to integers exactly. Any other result is that of the vendor's `Adds`
//! kernel. The entry point `aclnnAdds` runs another kernel, so where one launch of it would differ,
//! the vendor's kernel is launched by name, or else the sum goes through a wider tensor.
//!
//! Sums that `aclnnAdds` does in one launch stay with it, since by name each new value takes 24 KiB of
//! CANN's cache.

use super::UNIT_ALPHA;
use super::by_name::{self, Kernel};
use super::check::{fitting_f32, fitting_scalar, on_device, shaped};
use super::entry::{ADDS, CAST, INPLACE_ADDS};
use crate::ops::access::{reads, writes};
use crate::tensor::{AddsElement, Parts, Value};
use crate::{AsView, AsViewMut, DType, Element, Result, Scalar, Stream, Tensor, TensorViewMut};

const NAME: &str = "adds";
/// CANN adds `i16` on its slow AI CPU. From this many elements on, the sum takes the vector
/// cores instead: in the vendor's kernel, or in three launches through `i32`.
const MANY_I16: usize = 4096;

/// How a sum is computed: by one launch of `aclnnAdds`, or in a wider type. The vendor's kernel widens
/// by itself, and without it there is a temporary.
#[derive(Clone, Copy)]
enum Route {
    Direct(Scalar),
    ThroughF32(f32),
    ThroughI32(i64),
}

#[inline]
fn route(dtype: DType, shape: &[usize], value: Scalar) -> Result<Route> {
    let is_fraction = matches!(value.0, Value::Float(float) if float.fract().abs() > 0.0);
    if !dtype.is_float() && !is_fraction {
        let value = fitting_scalar(NAME, "value", dtype, value)?;
        let is_slow = dtype == DType::I16 && shape.iter().product::<usize>() >= MANY_I16;
        return Ok(match value.0 {
            Value::Int(whole) if is_slow => Route::ThroughI32(whole),
            _ => Route::Direct(value),
        });
    }
    let float = fitting_f32(NAME, "value", value)?;
    // CANN refuses a float scalar with an integer output.
    if !dtype.is_float() {
        return Ok(Route::ThroughF32(float));
    }
    // CANN rounds the scalar to a half tensor's type if that changes it by no more than this, as it
    // does for every tiny one.
    let rounded = dtype.round(float);
    let would_round = rounded != float && (rounded - float).abs() <= f32::EPSILON;
    Ok(if would_round { Route::ThroughF32(float) } else { Route::Direct(float.into()) })
}

/// `x + value`, for `f32`, `f16`, `bf16`, `i16`, `i32` and `i64` of rank 0 to 8.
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
/// For an integer `T`, `value` is NaN, infinite, or a whole number outside its range. For a float, a
/// finite `value` does not fit `f32`.
pub fn adds<T: AddsElement>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    value: impl Into<Scalar>,
) -> Result<Tensor<T>> {
    let value = value.into();
    route(T::DTYPE, x.shape(), value)?;
    on_device(NAME, stream, "x", x)?;
    let mut out = stream.allocate_for(NAME, x.shape())?;
    adds_into(stream, x, value, &mut out)?;
    Ok(out)
}

/// [`adds`] into `out`, which has `x`'s shape.
pub fn adds_into<T: AddsElement>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    value: impl Into<Scalar>,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    on_device(NAME, stream, "x", x)?;
    shaped(NAME, stream, "out", out, x.shape())?;
    match route(T::DTYPE, x.shape(), value.into())? {
        // SAFETY: the shapes are equal.
        Route::Direct(value) => unsafe { ADDS.launch(stream, (x, value, UNIT_ALPHA, out)) },
        Route::ThroughF32(value) => through_f32(stream, x, value, &out.view_mut()),
        Route::ThroughI32(value) => through_i32(stream, x, value, &out.view_mut()),
    }
}

/// [`adds`] over `x` itself.
pub fn adds_in_place<T: AddsElement>(
    stream: &Stream,
    x: &mut impl AsViewMut<Elem = T>,
    value: impl Into<Scalar>,
) -> Result<()> {
    on_device(NAME, stream, "x", x)?;
    match route(T::DTYPE, x.shape(), value.into())? {
        // SAFETY: there is only one tensor.
        Route::Direct(value) => unsafe { INPLACE_ADDS.launch(stream, (x, value, UNIT_ALPHA)) },
        Route::ThroughF32(value) => {
            let x = x.view_mut();
            through_f32(stream, &x, value, &x)
        }
        Route::ThroughI32(value) => {
            let x = x.view_mut();
            through_i32(stream, &x, value, &x)
        }
    }
}

/// Launches the vendor's kernel, if the device and the operands allow. `x` and `out` have one shape and
/// one dtype, and may be one view.
fn by_name<T: Element>(
    stream: &Stream,
    x: &impl AsView,
    value: f32,
    out: &TensorViewMut<'_, T>,
) -> Result<bool> {
    if x.layout().len() == 0 || !x.layout().is_contiguous() || !out.layout().is_contiguous() {
        return Ok(false);
    }
    // SAFETY: the shapes are equal, and an element-wise kernel may write the view that it reads.
    let launch = || unsafe { by_name::ADDS.attempt(stream, (x, value, out)) };
    Kernel::Adds(T::DTYPE).try_launch(stream, launch)
}

/// `x` and `out` have one shape, and may be one view.
#[inline(never)]
fn through_f32<T: Element>(
    stream: &Stream,
    x: &impl AsView,
    value: f32,
    out: &TensorViewMut<'_, T>,
) -> Result<()> {
    if by_name(stream, x, value, out)? {
        return Ok(());
    }
    ADDS.require(stream)?;
    CAST.require(stream)?;
    let mut wide = stream.allocate_for::<f32>(NAME, x.shape())?;
    // SAFETY: all shapes are equal, and no call both reads and writes a tensor.
    stream.as_one(&[reads(x), writes(out)]).run(|| unsafe {
        if T::DTYPE.is_half() {
            CAST.launch(stream, (x, DType::F32, &mut wide))?;
            ADDS.launch(stream, (&wide, value, UNIT_ALPHA, out))
        } else {
            ADDS.launch(stream, (x, value, UNIT_ALPHA, &mut wide))?;
            CAST.launch(stream, (&wide, T::DTYPE, out))
        }
    })
}

/// `x` and `out` have one shape, and may be one view. The cast back wraps, as the sum in `T` would.
#[inline(never)]
fn through_i32<T: Element>(
    stream: &Stream,
    x: &impl AsView,
    value: i64,
    out: &TensorViewMut<'_, T>,
) -> Result<()> {
    // Any sum of two `i16` is exact in `f32`.
    if by_name(stream, x, value as f32, out)? {
        return Ok(());
    }
    INPLACE_ADDS.require(stream)?;
    let mut wide = stream.allocate_for::<i32>(NAME, x.shape())?;
    // SAFETY: all shapes are equal, and no call has one tensor as two operands.
    stream.as_one(&[reads(x), writes(out)]).run(|| unsafe {
        CAST.launch(stream, (x, DType::I32, &mut wide))?;
        INPLACE_ADDS.launch(stream, (&mut wide, value, UNIT_ALPHA))?;
        CAST.launch(stream, (&wide, T::DTYPE, out))
    })
}
