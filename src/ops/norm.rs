//! Layer norm and RMS norm. The weight's shape selects the axes that they normalise.

use arrayvec::ArrayVec;

use super::access::{reads, writes};
use super::call::{Call, Destination, allocating};
use super::check::non_negative;
use super::entry::{COPY, LAYER_NORM, RMS_NORM};
use super::{copy_into, table};
use crate::error::ensure;
use crate::tensor::{MAX_RANK, Shape};
use crate::{DType, DynView, DynViewMut, FloatKind, Input, Output, Result, Stream};

pub(super) fn check(call: Call<'_>, x: &DynView<'_>, weight: &DynView<'_>, eps: f32) -> Result<()> {
    call.input("weight", weight)?;
    let shape = x.shape();
    let end = weight.shape();
    ensure!(
        shape.ends_with(end) && (!end.is_empty() || shape.is_empty()),
        call.name,
        "weight has shape {end:?}, but must have the last axes of x, which has {shape:?}"
    );
    non_negative(call.name, "eps", eps)
}

/// CANN needs an axis to normalise, so a view of rank 0 gets one.
pub(super) fn with_an_axis<'a>(view: &DynView<'a>) -> Result<DynView<'a>> {
    if view.shape().is_empty() { view.reshape(&[1]) } else { Ok(view.clone()) }
}

pub(super) fn with_an_axis_mut(view: DynViewMut<'_>) -> Result<DynViewMut<'_>> {
    if view.shape().is_empty() { view.reshape(&[1]) } else { Ok(view) }
}

/// The shape of `x`, with 1 for each axis that is normalised.
pub(super) fn statistics_shape(x: &DynView<'_>, weight: &DynView<'_>) -> Shape {
    let mut shape: Shape = x.shape().iter().copied().collect();
    shape[x.shape().len() - weight.shape().len()..].fill(1);
    shape
}

/// `(x - mean) / sqrt(variance + eps) * weight + bias`, over the last axes of `x`.
///
/// `weight` and `bias` have the shape of those axes, and so select them: `[hidden]` for the usual
/// `[batch, tokens, hidden]`. For a layer without one, pass a tensor of ones or of zeros. The
/// variance is the biased one. The result is computed in `f32` and rounded once.
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1.0f32, 5.0, 8.0, 0.0], &[2, 2])?;
/// let weight = stream.upload(&[1.0, 10.0], &[2])?;
/// let no_bias = stream.zeros(&[2])?;
/// let y = ops::layer_norm(&stream, &x, &weight, &no_bias, 0.0)?;
/// assert_eq!(stream.download(&y)?, [-1.0, 10.0, 1.0, -10.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `weight`'s shape is not the end of `x`'s, or has rank 0 although `x`'s has not. `bias` has
/// another shape than `weight`. `eps` is negative or NaN.
#[doc = table::facts!(layer_norm)]
pub fn layer_norm<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    bias: &impl Input<Elem = T>,
    eps: f32,
) -> Result<T::Tensor> {
    allocating::<T>(|out| layer(stream, &x.as_dyn(), &weight.as_dyn(), &bias.as_dyn(), eps, out))
}

/// [`layer_norm`] into `out`, which has `x`'s shape.
pub fn layer_norm_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    bias: &impl Input<Elem = T>,
    eps: f32,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    layer(stream, &x.as_dyn(), &weight.as_dyn(), &bias.as_dyn(), eps, out.into())
}

fn layer(
    stream: &Stream,
    x: &DynView<'_>,
    weight: &DynView<'_>,
    bias: &DynView<'_>,
    eps: f32,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::LAYER_NORM, stream, "x", x)?;
    check(call, x, weight, eps)?;
    call.input_shaped("bias", bias, weight.shape())?;
    let out = with_an_axis_mut(call.output("out", out, x.shape())?)?;
    let (x, weight, bias) = (&with_an_axis(x)?, &with_an_axis(weight)?, &with_an_axis(bias)?);
    let end: ArrayVec<i64, MAX_RANK> = weight.shape().iter().map(|&len| len as i64).collect();
    let no_statistic = None::<&DynViewMut<'_>>;
    let arguments =
        (x, end, Some(weight), Some(bias), f64::from(eps), &out, no_statistic, no_statistic);
    // SAFETY: `weight` and `bias` have the end of `x`'s shape, and `out` has all of it.
    unsafe { LAYER_NORM.launch(stream, arguments) }
}

/// `x / sqrt(mean(x²) + eps) * weight`, over the last axes of `x`.
///
/// `weight` has the shape of those axes, and so selects them: `[hidden]` for the usual
/// `[batch, tokens, hidden]`. For a layer without one, pass a tensor of ones. The result is
/// computed in `f32` and rounded once.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[2.0f32, -2.0, 8.0, 8.0], &[2, 2])?;
/// let weight = stream.upload(&[1.0, 10.0], &[2])?;
/// let y = aclnn::ops::rms_norm(&stream, &x, &weight, 0.0)?;
/// assert_eq!(stream.download(&y)?, [1.0, -10.0, 1.0, 10.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `weight`'s shape is not the end of `x`'s, or has rank 0 although `x`'s has not. `eps` is negative
/// or NaN.
#[doc = table::facts!(rms_norm)]
pub fn rms_norm<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    eps: f32,
) -> Result<T::Tensor> {
    allocating::<T>(|out| rms(stream, &x.as_dyn(), &weight.as_dyn(), eps, out))
}

/// [`rms_norm`] into `out`, which has `x`'s shape. One that is not contiguous costs a copy.
pub fn rms_norm_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    eps: f32,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    rms(stream, &x.as_dyn(), &weight.as_dyn(), eps, out.into())
}

fn rms(
    stream: &Stream,
    x: &DynView<'_>,
    weight: &DynView<'_>,
    eps: f32,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::RMS_NORM, stream, "x", x)?;
    check(call, x, weight, eps)?;
    let mut out = with_an_axis_mut(call.output("out", out, x.shape())?)?;
    if x.is_empty() {
        // There is nothing to write, and CANN refuses an empty weight.
        return stream.check_usable();
    }
    let (x, weight) = (&with_an_axis(x)?, &with_an_axis(weight)?);
    let normalise_into = |dense: DynViewMut<'_>| {
        // The kernel writes an rstd for each normalised group, whether there is room or not.
        let mut rstd = call.scratch(DType::F32, &statistics_shape(x, weight))?;
        // SAFETY: `weight` has the end of `x`'s shape. `dense` has all of it and is contiguous, and
        // `rstd` has room for every group.
        unsafe { RMS_NORM.launch(stream, (x, weight, f64::from(eps), &dense, &mut rstd)) }
    };
    if out.is_contiguous() {
        return normalise_into(out);
    }
    // The kernel would ignore the strides.
    COPY.library(stream.device())?;
    let mut dense = call.scratch(call.dtype, x.shape())?;
    stream.as_one(&[reads(x), reads(weight), writes(&out)]).run(|| {
        normalise_into(dense.view_mut())?;
        copy_into(stream, &dense, &mut out)
    })
}
