//! Evenly spaced numbers.

use crate::error::ensure;
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::check::fitting_scalar;
use crate::ops::entry::ARANGE;
use crate::ops::table;
use crate::tensor::Value;
use crate::{DType, Numeric, NumericKind, Output, Result, Scalar, Stream, Tensor};

const NAME: &str = table::ARANGE.name;

/// `start`, `start + step` and so on, up to but without `end`, as a tensor of rank 1.
///
/// It has `ceil((end - start) / step)` elements, or none if `step` points away from `end`. Integers
/// are exact. For floats, element `i` is `f32(start) + f32(i) * f32(step)`, rounded to `T`.
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// assert_eq!(stream.download(&ops::arange::<i64>(&stream, 5, 0, -2)?)?, [5, 3, 1]);
/// assert_eq!(stream.download(&ops::arange::<f32>(&stream, 0, 1, 0.25)?)?, [0.0, 0.25, 0.5, 0.75]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `step` is 0, a scalar is not finite, an element would not fit `T`, or `T` is an integer type and
/// a scalar is no whole number.
#[doc = table::facts!(arange)]
pub fn arange<T: Numeric>(
    stream: &Stream,
    start: impl Into<Scalar>,
    end: impl Into<Scalar>,
    step: impl Into<Scalar>,
) -> Result<Tensor<T>> {
    allocating::<T>(|out| body(stream, T::DTYPE, start.into(), end.into(), step.into(), out))
}

/// [`arange`] into `out`, which has rank 1 and the range's length.
pub fn arange_into<T: NumericKind>(
    stream: &Stream,
    start: impl Into<Scalar>,
    end: impl Into<Scalar>,
    step: impl Into<Scalar>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(stream, out.dtype(), start.into(), end.into(), step.into(), out.into())
}

fn body(
    stream: &Stream,
    dtype: DType,
    start: Scalar,
    end: Scalar,
    step: Scalar,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin_with_dtype(&table::ARANGE, stream, "out", dtype)?;
    let new_range = if dtype.is_float() { Range::of_floats } else { Range::of_integers };
    let Range { start, end, step, len } = new_range(dtype, start, end, step)?;
    let out = call.output("out", out, &[len])?;
    // CANN refuses some empty ranges, and launches a kernel for the others.
    if len == 0 {
        return Ok(());
    }
    // SAFETY: the kernel writes at most `out`'s elements, and the range has as many.
    unsafe { ARANGE.launch(stream, (start, end, step, &out)) }
}

/// Scalars for which CANN counts `len` elements, and gives each its right value.
struct Range {
    start: Scalar,
    end: Scalar,
    step: Scalar,
    len: usize,
}

impl Range {
    fn of_integers(dtype: DType, start: Scalar, end: Scalar, step: Scalar) -> Result<Self> {
        let start = whole("start", dtype, start)?;
        let end = whole("end", DType::I64, end)?;
        let step = whole("step", dtype, step)?;
        ensure!(step != 0, NAME, "step is 0");
        let steps_towards_end = (start < end) == (step > 0);
        let distance = if steps_towards_end { start.abs_diff(end) } else { 0 };
        // CANN subtracts them in i64.
        ensure!(distance <= i64::MAX as u64, NAME, "start {start} and end {end} are too far apart");
        let len = distance.div_ceil(step.unsigned_abs());
        let last = start + step * len.saturating_sub(1) as i64;
        fitting_scalar(NAME, "the last element", dtype, last.into())?;
        Ok(Self { start: start.into(), end: end.into(), step: step.into(), len: len as usize })
    }

    fn of_floats(dtype: DType, start: Scalar, end: Scalar, step: Scalar) -> Result<Self> {
        let start = finite("start", dtype, start.to_f64())?;
        let end = finite("end", DType::F32, end.to_f64())?;
        let step = finite("step", DType::F32, step.to_f64())?;
        ensure!(step as f32 != 0.0, NAME, "step is {step:?}, which is 0 in f32");
        // This is CANN's own count. A negative one converts to 0.
        let len = ((end - start) / step).ceil() as usize;
        let last = start as f32 + len.saturating_sub(1) as f32 * step as f32;
        finite("the last element", dtype, last.into())?;
        Ok(Self { start: start.into(), end: end.into(), step: step.into(), len })
    }
}

fn whole(name: &str, dtype: DType, value: Scalar) -> Result<i64> {
    Ok(match fitting_scalar(NAME, name, dtype, value)?.0 {
        Value::Int(int) => int,
        Value::Float(float) => float as i64,
    })
}

/// `value`, if it stays finite in `dtype`.
fn finite(name: &str, dtype: DType, value: f64) -> Result<f64> {
    let is_finite = dtype.round(value as f32).is_finite();
    ensure!(is_finite, NAME, "{name} is {value:?}, which is not finite in {dtype}");
    Ok(value)
}
