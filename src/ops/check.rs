//! The argument checks that the operators share.

use std::fmt::Write;

use crate::error::ensure;
use crate::runtime::TRANSFER_REMEDY;
pub(super) use crate::tensor::check_axis as axis;
use crate::tensor::{MAX_RANK, Shape, Value, broadcast_shapes};
use crate::{DType, Device, Error, Input, Result, Scalar, Stream};

/// Checks that an operand is on the stream's device.
///
/// A launch checks that too, but cannot name the argument, and by then the result is allocated.
///
/// # Errors
///
/// An invalid argument of `operator` that names the operand and both devices.
#[inline]
pub fn on_device(operator: &str, stream: &Stream, name: &str, view: &impl Input) -> Result<()> {
    require_device(operator, stream, name, view.device())
}

#[inline]
pub(super) fn require_device(
    operator: &str,
    stream: &Stream,
    name: &str,
    theirs: &Device,
) -> Result<()> {
    let ours = stream.device();
    if ours == theirs { Ok(()) } else { Err(elsewhere(operator, name, theirs, ours)) }
}

#[cold]
pub(crate) fn elsewhere(operator: &str, name: &str, theirs: &Device, ours: &Device) -> Error {
    let problem =
        format_args!("{name} is on {theirs}, but the stream is on {ours}; {TRANSFER_REMEDY}");
    Error::invalid_argument(operator, problem)
}

/// Checks that an operand is on the stream's device and has this shape.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let out = stream.empty::<f32>(&[2, 3])?;
/// let error = aclnn::declare::check_shape("matmul", &stream, "out", &out, &[2, 4]).unwrap_err();
/// assert_eq!(error.to_string(), "matmul: out has shape [2, 3], but must have [2, 4]");
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// An invalid argument of `operator` that names the operand, and both devices or both shapes.
#[inline]
pub fn shaped(
    operator: &str,
    stream: &Stream,
    name: &str,
    view: &impl Input,
    shape: &[usize],
) -> Result<()> {
    on_device(operator, stream, name, view)?;
    require_shape(operator, name, view.shape(), shape)
}

#[inline]
pub(super) fn require_shape(
    operator: &str,
    name: &str,
    actual: &[usize],
    wanted: &[usize],
) -> Result<()> {
    // For so few extents, this loop is quicker than the `memcmp` behind `==`.
    let is_equal = actual.len() == wanted.len() && actual.iter().zip(wanted).all(|(a, b)| a == b);
    if is_equal { Ok(()) } else { Err(misshapen(operator, name, actual, wanted)) }
}

#[cold]
fn misshapen(operator: &str, name: &str, actual: &[usize], wanted: &[usize]) -> Error {
    let problem = format_args!("{name} has shape {actual:?}, but must have {wanted:?}");
    Error::invalid_argument(operator, problem)
}

/// Checks that an operand has one of these dtypes. For a [`DynTensor`](crate::DynTensor) the compiler
/// cannot, and CANN would often promote it silently.
///
/// ```
/// # use aclnn::DType;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let b = aclnn::DynTensor::empty(&stream, DType::F16, &[2])?;
/// let error = aclnn::declare::check_dtype("matmul", "b", &b, &[DType::F32]).unwrap_err();
/// assert_eq!(error.to_string(), "matmul: b is f16, but must be f32");
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// An invalid argument of `operator` that names the operand, its dtype and the allowed ones.
#[inline]
pub fn of_dtype(operator: &str, name: &str, view: &impl Input, allowed: &[DType]) -> Result<()> {
    let actual = view.dtype();
    if allowed.contains(&actual) { Ok(()) } else { Err(not_among(operator, name, actual, allowed)) }
}

#[cold]
pub(super) fn not_among(operator: &str, name: &str, actual: DType, allowed: &[DType]) -> Error {
    let mut problem = format!("{name} is {actual}, but must be ");
    for (index, dtype) in allowed.iter().enumerate() {
        let separator = match index {
            0 => "",
            _ if index + 1 == allowed.len() => " or ",
            _ => ", ",
        };
        _ = write!(problem, "{separator}{dtype}");
    }
    Error::invalid_argument(operator, problem)
}

/// Checks that `shape` has each of the axes, and that none comes twice. `name` is what an error calls them.
pub(super) fn distinct_axes(
    operator: &str,
    name: &str,
    axes: impl Iterator<Item = usize> + Clone,
    shape: &[usize],
) -> Result<()> {
    let mut is_named = [false; MAX_RANK];
    for named in axes.clone() {
        axis(operator, named, shape)?;
        ensure!(
            !is_named[named],
            operator,
            "{name} {:?} name axis {named} twice",
            Vec::from_iter(axes)
        );
        is_named[named] = true;
    }
    Ok(())
}

/// Refuses NaN too, which CANN mostly lets through.
pub(super) fn non_negative(operator: &str, name: &str, value: f32) -> Result<()> {
    ensure!(value >= 0.0, operator, "{name} is {value}, but must be at least 0");
    Ok(())
}

pub(super) fn probability(operator: &str, p: f32) -> Result<()> {
    ensure!((0.0..=1.0).contains(&p), operator, "p is {p}, but must be from 0 to 1");
    Ok(())
}

/// The shape that two operands broadcast to. Each is given by its name and its shape.
pub(super) fn broadcast(
    operator: &str,
    (a_name, a): (&str, &[usize]),
    (b_name, b): (&str, &[usize]),
) -> Result<Shape> {
    broadcast_shapes(a, b).ok_or_else(|| {
        Error::invalid_argument(
            operator,
            format_args!("the shapes of {a_name} {a:?} and {b_name} {b:?} do not broadcast"),
        )
    })
}

/// `value` as the kind of scalar that a tensor of `dtype` computes with, since CANN would narrow it
/// silently or promote the tensor.
///
/// For a signed integer type it must be a whole number in that type's range. For a float type, it
/// must not overflow `f32`.
pub(super) fn fitting_scalar(
    operator: &str,
    name: &str,
    dtype: DType,
    value: Scalar,
) -> Result<Scalar> {
    if dtype.is_float() {
        return fitting_f32(operator, name, value).map(Scalar::from);
    }
    let whole = match value.0 {
        Value::Int(int) => i128::from(int),
        Value::Float(float) => {
            ensure!(float.fract() == 0.0, operator, "{name} {value} is not a value of {dtype}");
            float as i128
        }
    };
    let bits_without_sign = dtype.size() as u32 * u8::BITS - 1;
    let limit = 2i128.pow(bits_without_sign);
    ensure!((-limit..limit).contains(&whole), operator, "{name} {value} does not fit {dtype}");
    Ok((whole as i64).into())
}

/// The `f32` nearest to `value`, which must not overflow.
#[inline]
pub(super) fn fitting_f32(operator: &str, name: &str, value: Scalar) -> Result<f32> {
    match value.0 {
        Value::Int(int) => Ok(int as f32),
        Value::Float(float) if (float as f32).is_finite() => Ok(float as f32),
        Value::Float(float) => unless_overflowed(operator, name, float).map(|()| float as f32),
    }
}

/// For a value whose `f32` is not finite.
#[cold]
fn unless_overflowed(operator: &str, name: &str, value: f64) -> Result<()> {
    ensure!(!value.is_finite(), operator, "{name} {value:?} does not fit f32");
    Ok(())
}
