// Generated from spec/ by `cargo xtask generate`. Do not edit.

//! The simple element-wise functions of one tensor.

use super::call::allocating;
use super::unary::body;
use super::{entry, table};
use crate::{FloatKind, Input, NumericKind, Output, Result, Stream};

/// `|x|`. The lowest integer wraps to itself.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload::<f32>(&[-2.0, 0.0, 3.0], &[3])?;
/// let y = stream.download(&aclnn::ops::abs(&stream, &x)?)?;
/// assert_eq!(format!("{y:.4?}"), "[2.0000, 0.0000, 3.0000]");
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(abs)]
pub fn abs<T: NumericKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::ABS, &entry::ABS, stream, &x.as_dyn(), out))
}

/// [`abs`] into `out`, which has `x`'s shape.
pub fn abs_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::ABS, &entry::ABS, stream, &x.as_dyn(), out.into())
}

/// Each element rounded up to a whole number.
///
/// It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload::<f32>(&[-1.5, 0.5, 2.0], &[3])?;
/// let y = stream.download(&aclnn::ops::ceil(&stream, &x)?)?;
/// assert_eq!(format!("{y:.4?}"), "[-1.0000, 1.0000, 2.0000]");
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(ceil)]
pub fn ceil<T: FloatKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::CEIL, &entry::CEIL, stream, &x.as_dyn(), out))
}

/// [`ceil`] into `out`, which has `x`'s shape.
pub fn ceil_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::CEIL, &entry::CEIL, stream, &x.as_dyn(), out.into())
}

/// The cosine of each element, an angle in radians. That of an infinite one is NaN.
///
/// It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload::<f32>(&[0.0, 1.0472], &[2])?;
/// let y = stream.download(&aclnn::ops::cos(&stream, &x)?)?;
/// assert_eq!(format!("{y:.4?}"), "[1.0000, 0.5000]");
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(cos)]
pub fn cos<T: FloatKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::COS, &entry::COS, stream, &x.as_dyn(), out))
}

/// [`cos`] into `out`, which has `x`'s shape.
pub fn cos_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::COS, &entry::COS, stream, &x.as_dyn(), out.into())
}

/// The error function of each element.
///
/// It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload::<f32>(&[-1.0, 0.0, 2.0], &[3])?;
/// let y = stream.download(&aclnn::ops::erf(&stream, &x)?)?;
/// assert_eq!(format!("{y:.4?}"), "[-0.8427, 0.0000, 0.9953]");
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(erf)]
pub fn erf<T: FloatKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::ERF, &entry::ERF, stream, &x.as_dyn(), out))
}

/// [`erf`] into `out`, which has `x`'s shape.
pub fn erf_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::ERF, &entry::ERF, stream, &x.as_dyn(), out.into())
}

/// e to the power of each element.
///
/// It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload::<f32>(&[0.0, 1.0], &[2])?;
/// let y = stream.download(&aclnn::ops::exp(&stream, &x)?)?;
/// assert_eq!(format!("{y:.4?}"), "[1.0000, 2.7183]");
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(exp)]
pub fn exp<T: FloatKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::EXP, &entry::EXP, stream, &x.as_dyn(), out))
}

/// [`exp`] into `out`, which has `x`'s shape.
pub fn exp_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::EXP, &entry::EXP, stream, &x.as_dyn(), out.into())
}

/// Each element rounded down to a whole number.
///
/// It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload::<f32>(&[-1.5, 0.5, 2.0], &[3])?;
/// let y = stream.download(&aclnn::ops::floor(&stream, &x)?)?;
/// assert_eq!(format!("{y:.4?}"), "[-2.0000, 0.0000, 2.0000]");
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(floor)]
pub fn floor<T: FloatKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::FLOOR, &entry::FLOOR, stream, &x.as_dyn(), out))
}

/// [`floor`] into `out`, which has `x`'s shape.
pub fn floor_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::FLOOR, &entry::FLOOR, stream, &x.as_dyn(), out.into())
}

/// The natural logarithm of each element. That of 0 is -∞, and that of a negative one is NaN.
///
/// It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload::<f32>(&[2.0, 10.0], &[2])?;
/// let y = stream.download(&aclnn::ops::log(&stream, &x)?)?;
/// assert_eq!(format!("{y:.4?}"), "[0.6931, 2.3026]");
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(log)]
pub fn log<T: FloatKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::LOG, &entry::LOG, stream, &x.as_dyn(), out))
}

/// [`log`] into `out`, which has `x`'s shape.
pub fn log_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::LOG, &entry::LOG, stream, &x.as_dyn(), out.into())
}

/// `ln(1 + x)` of each element, which stays accurate near 0. That of -1 is -∞, and that of a
/// smaller one is NaN.
///
/// It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload::<f32>(&[-0.5, 0.0, 9.0], &[3])?;
/// let y = stream.download(&aclnn::ops::log1p(&stream, &x)?)?;
/// assert_eq!(format!("{y:.4?}"), "[-0.6931, 0.0000, 2.3026]");
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(log1p)]
pub fn log1p<T: FloatKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::LOG1P, &entry::LOG1P, stream, &x.as_dyn(), out))
}

/// [`log1p`] into `out`, which has `x`'s shape.
pub fn log1p_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::LOG1P, &entry::LOG1P, stream, &x.as_dyn(), out.into())
}

/// `-x`. The lowest integer wraps to itself.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload::<f32>(&[-2.0, 3.0], &[2])?;
/// let y = stream.download(&aclnn::ops::neg(&stream, &x)?)?;
/// assert_eq!(format!("{y:.4?}"), "[2.0000, -3.0000]");
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(neg)]
pub fn neg<T: NumericKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::NEG, &entry::NEG, stream, &x.as_dyn(), out))
}

/// [`neg`] into `out`, which has `x`'s shape.
pub fn neg_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::NEG, &entry::NEG, stream, &x.as_dyn(), out.into())
}

/// `1 / x`. That of a zero is an infinity.
///
/// It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload::<f32>(&[-2.0, 0.25, 3.0], &[3])?;
/// let y = stream.download(&aclnn::ops::reciprocal(&stream, &x)?)?;
/// assert_eq!(format!("{y:.4?}"), "[-0.5000, 4.0000, 0.3333]");
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(reciprocal)]
pub fn reciprocal<T: FloatKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::RECIPROCAL, &entry::RECIPROCAL, stream, &x.as_dyn(), out))
}

/// [`reciprocal`] into `out`, which has `x`'s shape.
pub fn reciprocal_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::RECIPROCAL, &entry::RECIPROCAL, stream, &x.as_dyn(), out.into())
}

/// `max(x, 0)`. NaN stays NaN on the host. CANN does not say what it gives for NaN.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload::<f32>(&[-2.0, 0.0, 3.0], &[3])?;
/// let y = stream.download(&aclnn::ops::relu(&stream, &x)?)?;
/// assert_eq!(format!("{y:.4?}"), "[0.0000, 0.0000, 3.0000]");
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(relu)]
pub fn relu<T: NumericKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::RELU, &entry::RELU, stream, &x.as_dyn(), out))
}

/// [`relu`] into `out`, which has `x`'s shape.
pub fn relu_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::RELU, &entry::RELU, stream, &x.as_dyn(), out.into())
}

/// Each element rounded to the nearest whole number. A tie goes to the even one, unlike in
/// `f32::round`.
///
/// It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload::<f32>(&[-1.5, 0.5, 2.5, 2.6], &[4])?;
/// let y = stream.download(&aclnn::ops::round(&stream, &x)?)?;
/// assert_eq!(format!("{y:.4?}"), "[-2.0000, 0.0000, 2.0000, 3.0000]");
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(round)]
pub fn round<T: FloatKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::ROUND, &entry::ROUND, stream, &x.as_dyn(), out))
}

/// [`round`] into `out`, which has `x`'s shape.
pub fn round_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::ROUND, &entry::ROUND, stream, &x.as_dyn(), out.into())
}

/// `1 / sqrt(x)` for each element. That of 0 is infinite, and that of a negative one is NaN.
///
/// It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload::<f32>(&[0.25, 16.0], &[2])?;
/// let y = stream.download(&aclnn::ops::rsqrt(&stream, &x)?)?;
/// assert_eq!(format!("{y:.4?}"), "[2.0000, 0.2500]");
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(rsqrt)]
pub fn rsqrt<T: FloatKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::RSQRT, &entry::RSQRT, stream, &x.as_dyn(), out))
}

/// [`rsqrt`] into `out`, which has `x`'s shape.
pub fn rsqrt_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::RSQRT, &entry::RSQRT, stream, &x.as_dyn(), out.into())
}

/// `1 / (1 + exp(-x))` for each element.
///
/// It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload::<f32>(&[-200.0, 0.0, 200.0], &[3])?;
/// let y = stream.download(&aclnn::ops::sigmoid(&stream, &x)?)?;
/// assert_eq!(format!("{y:.4?}"), "[0.0000, 0.5000, 1.0000]");
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(sigmoid)]
pub fn sigmoid<T: FloatKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::SIGMOID, &entry::SIGMOID, stream, &x.as_dyn(), out))
}

/// [`sigmoid`] into `out`, which has `x`'s shape.
pub fn sigmoid_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::SIGMOID, &entry::SIGMOID, stream, &x.as_dyn(), out.into())
}

/// 1 for each element above 0, -1 for each below, and 0 for both zeros and NaN, as in PyTorch.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload::<f32>(&[-2.0, 0.0, 3.0], &[3])?;
/// let y = stream.download(&aclnn::ops::sign(&stream, &x)?)?;
/// assert_eq!(format!("{y:.4?}"), "[-1.0000, 0.0000, 1.0000]");
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(sign)]
pub fn sign<T: NumericKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::SIGN, &entry::SIGN, stream, &x.as_dyn(), out))
}

/// [`sign`] into `out`, which has `x`'s shape.
pub fn sign_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::SIGN, &entry::SIGN, stream, &x.as_dyn(), out.into())
}

/// `x / (1 + exp(-x))` for each element, which is also called swish. That of -∞ is NaN.
///
/// It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload::<f32>(&[-1.0, 1.0, 200.0], &[3])?;
/// let y = stream.download(&aclnn::ops::silu(&stream, &x)?)?;
/// assert_eq!(format!("{y:.4?}"), "[-0.2689, 0.7311, 200.0000]");
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(silu)]
pub fn silu<T: FloatKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::SILU, &entry::SILU, stream, &x.as_dyn(), out))
}

/// [`silu`] into `out`, which has `x`'s shape.
pub fn silu_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::SILU, &entry::SILU, stream, &x.as_dyn(), out.into())
}

/// The sine of each element, an angle in radians. That of an infinite one is NaN.
///
/// It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload::<f32>(&[0.5236, 1.5708], &[2])?;
/// let y = stream.download(&aclnn::ops::sin(&stream, &x)?)?;
/// assert_eq!(format!("{y:.4?}"), "[0.5000, 1.0000]");
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(sin)]
pub fn sin<T: FloatKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::SIN, &entry::SIN, stream, &x.as_dyn(), out))
}

/// [`sin`] into `out`, which has `x`'s shape.
pub fn sin_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::SIN, &entry::SIN, stream, &x.as_dyn(), out.into())
}

/// The square root of each element. That of a negative one is NaN.
///
/// It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload::<f32>(&[0.0, 2.25, 16.0], &[3])?;
/// let y = stream.download(&aclnn::ops::sqrt(&stream, &x)?)?;
/// assert_eq!(format!("{y:.4?}"), "[0.0000, 1.5000, 4.0000]");
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(sqrt)]
pub fn sqrt<T: FloatKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::SQRT, &entry::SQRT, stream, &x.as_dyn(), out))
}

/// [`sqrt`] into `out`, which has `x`'s shape.
pub fn sqrt_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::SQRT, &entry::SQRT, stream, &x.as_dyn(), out.into())
}

/// The hyperbolic tangent of each element.
///
/// It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload::<f32>(&[-200.0, 1.0, 200.0], &[3])?;
/// let y = stream.download(&aclnn::ops::tanh(&stream, &x)?)?;
/// assert_eq!(format!("{y:.4?}"), "[-1.0000, 0.7616, 1.0000]");
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(tanh)]
pub fn tanh<T: FloatKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::TANH, &entry::TANH, stream, &x.as_dyn(), out))
}

/// [`tanh`] into `out`, which has `x`'s shape.
pub fn tanh_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::TANH, &entry::TANH, stream, &x.as_dyn(), out.into())
}

/// Each element rounded toward 0, to a whole number.
///
/// It is computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload::<f32>(&[-1.5, 0.5, 2.9], &[3])?;
/// let y = stream.download(&aclnn::ops::trunc(&stream, &x)?)?;
/// assert_eq!(format!("{y:.4?}"), "[-1.0000, 0.0000, 2.0000]");
/// # aclnn::Result::Ok(())
/// ```
#[doc = table::facts!(trunc)]
pub fn trunc<T: FloatKind>(stream: &Stream, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
    allocating::<T>(|out| body(&table::TRUNC, &entry::TRUNC, stream, &x.as_dyn(), out))
}

/// [`trunc`] into `out`, which has `x`'s shape.
pub fn trunc_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(&table::TRUNC, &entry::TRUNC, stream, &x.as_dyn(), out.into())
}
