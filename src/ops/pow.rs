//! A tensor to the power of a scalar.

use super::access::{reads, writes};
use super::call::{Call, Destination, allocating};
use super::check::{fitting_f32, fitting_scalar};
use super::entry::{CAST, POW};
use super::table;
use crate::error::ensure;
use crate::tensor::Value;
use crate::{DType, DynView, Input, NumericKind, Output, Result, Scalar, Stream};

const NAME: &str = table::POW.name;

/// CANN's kernel for `i32` takes time in proportion to the exponent and to the number of elements.
/// Its documentation says that it times out where their product is above this.
const MOST_I32_STEPS: i128 = 20_000_000_000_000;
/// For that limit, a smaller tensor counts as having this many elements.
const LEAST_I32_LEN: usize = 100_000;

#[derive(Clone, Copy)]
enum Route {
    Direct(Scalar),
    /// CANN would round the exponent to the tensor's type.
    ThroughF32(f32),
}

fn route(dtype: DType, shape: &[usize], exponent: Scalar) -> Result<Route> {
    match dtype {
        DType::I32 | DType::I64 => integer_route(dtype, shape, exponent),
        _ => float_route(dtype, exponent),
    }
}

fn integer_route(dtype: DType, shape: &[usize], exponent: Scalar) -> Result<Route> {
    let whole = fitting_scalar(NAME, "exponent", dtype, exponent)?;
    if let Value::Int(whole) = whole.0 {
        ensure!(whole >= 0, NAME, "exponent is {exponent}, but must be at least 0 for {dtype}");
        let len: usize = shape.iter().product();
        let most = MOST_I32_STEPS / len.max(LEAST_I32_LEN) as i128;
        ensure!(
            dtype != DType::I32 || i128::from(whole) <= most,
            NAME,
            "exponent is {exponent}, but CANN times out above {most} on {len} elements of i32"
        );
    }
    Ok(Route::Direct(whole))
}

fn float_route(dtype: DType, exponent: Scalar) -> Result<Route> {
    let float = fitting_f32(NAME, "exponent", exponent)?;
    // Rounding would make a large odd exponent even, and so change the sign of a result.
    let is_spoilt = match exponent.0 {
        Value::Int(whole) => float as i128 != whole.into(),
        Value::Float(given) => given.abs() % 2.0 == 1.0 && f64::from(float) != given,
    };
    ensure!(!is_spoilt, NAME, "exponent {exponent} is not a value of f32");
    let is_kept = dtype.round(float) == float || float.is_nan();
    Ok(if is_kept { Route::Direct(float.into()) } else { Route::ThroughF32(float) })
}

/// Each element to the power of `exponent`.
///
/// | `x` | `exponent` | Result |
/// |---|---|---|
/// | `f32`, `f16`, `bf16` | any | C's `powf` of `f32(x)` and `f32(exponent)`, rounded once to `x`'s type |
/// | `i32`, `i64` | whole, and at least 0 | the exact power, which wraps |
///
/// So a negative float to a fractional power is NaN, and anything to the power of 0 is 1. An
/// exponent that `f16` or `bf16` does not hold, such as 0.3, costs those types a cast to `f32`. An
/// Ascend950 computes `i64` on its slow AI CPU, unless the exponent is 2.
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[4.0f32, 0.25], &[2])?;
/// assert_eq!(stream.download(&ops::pow(&stream, &x, -1.5)?)?, [0.125, 8.0]);
/// let n = stream.upload(&[-2, 10], &[2])?;
/// assert_eq!(stream.download(&ops::pow(&stream, &n, 3)?)?, [-8, 1000]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// For floats, a finite `exponent` does not fit `f32`, or is an integer or an odd float that `f32`
/// would round. For integers, it is negative, fractional or does not fit `T`. For `i32`, it is above
/// 2·10⁸, or above 2·10¹³ divided by the number of elements, where CANN's kernel would time out.
#[doc = table::facts!(pow)]
pub fn pow<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    exponent: impl Into<Scalar>,
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(stream, &x.as_dyn(), exponent.into(), out))
}

/// [`pow`] into `out`, which has `x`'s shape.
pub fn pow_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    exponent: impl Into<Scalar>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(stream, &x.as_dyn(), exponent.into(), out.into())
}

fn body(stream: &Stream, x: &DynView<'_>, exponent: Scalar, out: Destination<'_>) -> Result<()> {
    let call = Call::begin(&table::POW, stream, "x", x)?;
    let route = route(call.dtype, x.shape(), exponent)?;
    let out = call.output("out", out, x.shape())?;
    match route {
        // SAFETY: the operator is element-wise, and the shapes are equal.
        Route::Direct(exponent) => unsafe { POW.launch(stream, (x, exponent, &out)) },
        Route::ThroughF32(exponent) => {
            POW.require(stream)?;
            let mut wide = call.scratch(DType::F32, x.shape())?;
            // SAFETY: both operators are element-wise, and all shapes are equal.
            stream.as_one(&[reads(x), writes(&out)]).run(|| unsafe {
                CAST.launch(stream, (x, DType::F32, &mut wide))?;
                POW.launch(stream, (&wide, Scalar::from(exponent), &out))
            })
        }
    }
}
