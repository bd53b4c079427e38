//! Layer norm and RMS norm. The weight's shape selects the axes that they normalise.

use arrayvec::ArrayVec;

use super::check::{non_negative, on_device, shaped};
use super::entry::{COPY, LAYER_NORM, RMS_NORM};
use crate::error::ensure;
use crate::tensor::{MAX_RANK, Shape};
use crate::{AsView, AsViewMut, Float, Result, Stream, Tensor, TensorView, TensorViewMut};

const LAYER: &str = "layer_norm";
const RMS: &str = "rms_norm";

fn check<T: Float>(
    operator: &str,
    stream: &Stream,
    x: &TensorView<T>,
    weight: &TensorView<T>,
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
    check(LAYER, stream, &x.view(), &weight.view(), eps)?;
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
    launch_layer_norm(stream, x.view(), weight.view(), bias.view(), eps, out.view_mut())
}

fn launch_layer_norm<T: Float>(
    stream: &Stream,
    x: TensorView<T>,
    weight: TensorView<T>,
    bias: TensorView<T>,
    eps: f32,
    out: TensorViewMut<T>,
) -> Result<()> {
    check(LAYER, stream, &x, &weight, eps)?;
    shaped(LAYER, stream, "bias", &bias, weight.shape())?;
    shaped(LAYER, stream, "out", &out, x.shape())?;
    if x.shape().is_empty() {
        // CANN needs an axis to normalise.
        let (weight, bias) = (weight.unsqueeze(0)?, bias.unsqueeze(0)?);
        return launch_layer_norm(stream, x.unsqueeze(0)?, weight, bias, eps, out.unsqueeze(0)?);
    }
    let axes: ArrayVec<i64, MAX_RANK> = weight.shape().iter().map(|&len| len as i64).collect();
    let no_statistic = None::<&TensorViewMut<f32>>;
    let eps = f64::from(eps);
    let arguments = (&x, axes, Some(&weight), Some(&bias), eps, &out, no_statistic, no_statistic);
    // SAFETY: `weight`, `bias` and `axes` are the end of the shape that `x` and `out` have.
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
    check(RMS, stream, &x.view(), &weight.view(), eps)?;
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
    launch_rms_norm(stream, x.view(), weight.view(), eps, out.view_mut())
}

fn launch_rms_norm<T: Float>(
    stream: &Stream,
    x: TensorView<T>,
    weight: TensorView<T>,
    eps: f32,
    out: TensorViewMut<T>,
) -> Result<()> {
    check(RMS, stream, &x, &weight, eps)?;
    shaped(RMS, stream, "out", &out, x.shape())?;
    if x.is_empty() {
        // There is nothing to write, and CANN refuses an empty weight.
        return Ok(());
    }
    if x.shape().is_empty() {
        // CANN needs an axis to normalise.
        return launch_rms_norm(
            stream,
            x.unsqueeze(0)?,
            weight.unsqueeze(0)?,
            eps,
            out.unsqueeze(0)?,
        );
    }
    // The kernel writes an rstd for each group of normalised elements, whether there is room or not.
    let mut rstd_shape: Shape = x.shape().iter().copied().collect();
    rstd_shape[x.shape().len() - weight.shape().len()..].fill(1);
    let mut rstd = stream.allocate_for::<f32>(RMS, &rstd_shape)?;
    let eps = f64::from(eps);
    if out.is_contiguous() {
        // SAFETY: `out` is dense and has `x`'s shape, and `rstd` has room for every group.
        return unsafe { RMS_NORM.launch(stream, (&x, &weight, eps, &out, &mut rstd)) };
    }
    // The kernel would ignore the strides.
    COPY.library(stream.device())?;
    let mut dense = stream.allocate_for::<T>(RMS, x.shape())?;
    // SAFETY: as above, with `dense` for `out`. The copy is between equal shapes.
    unsafe {
        RMS_NORM.launch(stream, (&x, &weight, eps, &mut dense, &mut rstd))?;
        COPY.launch(stream, (&out, &dense))
    }
}
