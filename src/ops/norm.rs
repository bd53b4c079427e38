//! Layer norm and RMS norm. The weight's shape selects the axes that they normalise.

use arrayvec::ArrayVec;

use super::check::{non_negative, on_device, shaped};
use super::copy_into;
use super::entry::{COPY, LAYER_NORM, RMS_NORM};
use crate::error::ensure;
use crate::launch::Untyped;
use crate::ops::access::{reads, writes};
use crate::tensor::{MAX_RANK, Shape};
use crate::{AsView, AsViewMut, Float, Result, Stream, Tensor};

const LAYER: &str = "layer_norm";
const RMS: &str = "rms_norm";

fn check(
    operator: &str,
    stream: &Stream,
    x: &impl AsView,
    weight: &impl AsView,
    eps: f32,
) -> Result<()> {
    on_device(operator, stream, "x", x)?;
    on_device(operator, stream, "weight", weight)?;
    let shape = x.shape();
    let end = weight.shape();
    ensure!(
        shape.ends_with(end) && (!end.is_empty() || shape.is_empty()),
        operator,
        "weight has shape {end:?}, but must have the last axes of x, which has {shape:?}"
    );
    non_negative(operator, "eps", eps)
}

/// CANN needs an axis to normalise, so a view of rank 0 gets one.
fn with_an_axis(view: &impl AsView) -> Result<Untyped<'_>> {
    let mut view = Untyped::of(view);
    if view.layout.shape().is_empty() {
        view.layout = view.layout.reshape(&[1])?;
    }
    Ok(view)
}

/// `(x - mean) / sqrt(variance + eps) * weight + bias`, over the last axes of `x`.
///
/// `weight` and `bias` have the shape of those axes, and so select them: `[hidden]` for the usual
/// `[batch, tokens, hidden]`. For a layer without one, pass a tensor of ones or of zeros. The
/// variance is the biased one. For `f32`, `f16` and `bf16`, computed in `f32` and rounded once.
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
pub fn layer_norm<T: Float>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    weight: &impl AsView<Elem = T>,
    bias: &impl AsView<Elem = T>,
    eps: f32,
) -> Result<Tensor<T>> {
    check(LAYER, stream, x, weight, eps)?;
    shaped(LAYER, stream, "bias", bias, weight.shape())?;
    let mut out = stream.allocate_for(LAYER, x.shape())?;
    layer_norm_into(stream, x, weight, bias, eps, &mut out)?;
    Ok(out)
}

/// [`layer_norm`] into `out`, which has `x`'s shape.
pub fn layer_norm_into<T: Float>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    weight: &impl AsView<Elem = T>,
    bias: &impl AsView<Elem = T>,
    eps: f32,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    check(LAYER, stream, x, weight, eps)?;
    shaped(LAYER, stream, "bias", bias, weight.shape())?;
    shaped(LAYER, stream, "out", out, x.shape())?;
    let inputs = [with_an_axis(x)?, with_an_axis(weight)?, with_an_axis(bias)?];
    // SAFETY: the shapes were checked, and `out` is ours to write.
    unsafe { launch_layer_norm(stream, &inputs, eps, &with_an_axis(out)?) }
}

/// # Safety
///
/// `weight` and `bias` have the end of `x`'s shape. `out` has all of it, and may be written.
unsafe fn launch_layer_norm(
    stream: &Stream,
    [x, weight, bias]: &[Untyped; 3],
    eps: f32,
    out: &Untyped,
) -> Result<()> {
    let end: ArrayVec<i64, MAX_RANK> =
        weight.layout.shape().iter().map(|&len| len as i64).collect();
    let no_statistic = None::<&Untyped>;
    let arguments =
        (x, end, Some(weight), Some(bias), f64::from(eps), out, no_statistic, no_statistic);
    // SAFETY: the caller's promise.
    unsafe { LAYER_NORM.launch(stream, arguments) }
}

/// `x / sqrt(mean(x²) + eps) * weight`, over the last axes of `x`.
///
/// `weight` has the shape of those axes, and so selects them: `[hidden]` for the usual
/// `[batch, tokens, hidden]`. For a layer without one, pass a tensor of ones. For `f32`, `f16` and
/// `bf16`, computed in `f32` and rounded once.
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
pub fn rms_norm<T: Float>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    weight: &impl AsView<Elem = T>,
    eps: f32,
) -> Result<Tensor<T>> {
    check(RMS, stream, x, weight, eps)?;
    let mut out = stream.allocate_for(RMS, x.shape())?;
    rms_norm_into(stream, x, weight, eps, &mut out)?;
    Ok(out)
}

/// [`rms_norm`] into `out`, which has `x`'s shape. One that is not contiguous costs a copy.
pub fn rms_norm_into<T: Float>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    weight: &impl AsView<Elem = T>,
    eps: f32,
    out: &mut impl AsViewMut<Elem = T>,
) -> Result<()> {
    check(RMS, stream, x, weight, eps)?;
    shaped(RMS, stream, "out", out, x.shape())?;
    if x.shape().contains(&0) {
        // There is nothing to write, and CANN refuses an empty weight.
        return stream.check_usable();
    }
    let inputs = [with_an_axis(x)?, with_an_axis(weight)?];
    if out.view().is_contiguous() {
        // SAFETY: the shapes were checked, and `out` is contiguous and ours to write.
        return unsafe { launch_rms_norm(stream, &inputs, eps, &with_an_axis(out)?) };
    }
    // The kernel would ignore the strides.
    COPY.library(stream.device())?;
    let dense = stream.allocate_for::<T>(RMS, x.shape())?;
    stream.as_one(&[reads(x), reads(weight), writes(out)]).run(|| {
        // SAFETY: as above, with `dense` for `out`.
        unsafe { launch_rms_norm(stream, &inputs, eps, &with_an_axis(&dense)?) }?;
        copy_into(stream, &dense, out)
    })
}

/// # Safety
///
/// `weight` has the end of `x`'s shape. `out` has all of it, is contiguous, and may be written.
unsafe fn launch_rms_norm(
    stream: &Stream,
    [x, weight]: &[Untyped; 2],
    eps: f32,
    out: &Untyped,
) -> Result<()> {
    // The kernel writes an rstd for each group of normalised elements, whether there is room or not.
    let mut rstd_shape: Shape = x.layout.shape().iter().copied().collect();
    let outer_rank = rstd_shape.len() - weight.layout.shape().len();
    rstd_shape[outer_rank..].fill(1);
    let mut rstd = stream.allocate_for::<f32>(RMS, &rstd_shape)?;
    // SAFETY: `rstd` has room for every group, and the caller vouches for the rest.
    unsafe { RMS_NORM.launch(stream, (x, weight, f64::from(eps), out, &mut rstd)) }
}
