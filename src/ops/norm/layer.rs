//! Layer norm.

use arrayvec::ArrayVec;

use super::{
    NormStatistics, Parameters, end_with_an_axis, new_statistic, with_an_axis, with_an_axis_mut,
};
use crate::ops::call::{Call, Destination, NewTensor, allocating};
use crate::ops::entry::LAYER_NORM;
use crate::ops::table;
use crate::tensor::{MAX_RANK, UniqueTensor};
use crate::{DynView, FloatKind, Input, Output, Result, Stream};

/// `(x - mean) / sqrt(variance + eps) * weight + bias`, over the last axes of `x`.
///
/// `weight` and `bias` have the shape of those axes, and so select them: `[hidden]` for the usual
/// `[batch, tokens, hidden]`. For a layer without one, see [`layer_norm_over`]. The
/// variance is the biased one. The result is computed in `f32` and rounded once.
///
/// ```
/// use aclnn::ops;
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1.0f32, 5.0, 8.0, 0.0], &[2, 2])?;
/// let weight = stream.upload(&[1.0, 10.0], &[2])?;
/// let bias = stream.upload(&[0.5, 0.0], &[2])?;
/// let y = ops::layer_norm(&stream, &x, &weight, &bias, 0.0)?;
/// assert_eq!(stream.download(&y)?, [-0.5, 10.0, 1.5, -10.0]);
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
    let parameters = Parameters::of(&table::LAYER_NORM, weight, Some(bias.as_dyn()), eps);
    allocating::<T>(|out| layer(stream, &x.as_dyn(), &parameters, out))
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
    layer(
        stream,
        &x.as_dyn(),
        &Parameters::of(&table::LAYER_NORM, weight, Some(bias.as_dyn()), eps),
        out.into(),
    )
}

/// [`layer_norm`] over the last axes of `x` that have this `shape`, with or without a weight and a bias.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1.0f32, 5.0, 8.0, 0.0], &[2, 2])?;
/// let weight = stream.upload(&[1.0, 10.0], &[2])?;
/// let y = aclnn::ops::layer_norm_over(&stream, &x, &[2], Some(weight.view()), None, 0.0)?;
/// assert_eq!(stream.download(&y)?, [-1.0, 10.0, 1.0, -10.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `shape` is not the end of `x`'s, or is empty although `x`'s is not. `weight` or `bias` has another
/// shape. `eps` is negative or NaN.
#[doc = table::facts!(layer_norm_over)]
pub fn layer_norm_over<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    shape: &[usize],
    weight: Option<T::View<'_>>,
    bias: Option<T::View<'_>>,
    eps: f32,
) -> Result<T::Tensor> {
    let weight = weight.as_ref().map(Input::as_dyn);
    let bias = bias.as_ref().map(Input::as_dyn);
    let parameters = Parameters::over(&table::LAYER_NORM_OVER, shape, weight, bias, eps);
    allocating::<T>(|out| layer(stream, &x.as_dyn(), &parameters, out))
}

/// [`layer_norm_over`] into `out`, which has `x`'s shape.
pub fn layer_norm_over_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    shape: &[usize],
    weight: Option<T::View<'_>>,
    bias: Option<T::View<'_>>,
    eps: f32,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    let weight = weight.as_ref().map(Input::as_dyn);
    let bias = bias.as_ref().map(Input::as_dyn);
    layer(
        stream,
        &x.as_dyn(),
        &Parameters::over(&table::LAYER_NORM_OVER, shape, weight, bias, eps),
        out.into(),
    )
}

/// [`layer_norm_over`], with what [`layer_norm_backward`](crate::ops::layer_norm_backward) needs, in the
/// same launch. That function has an example.
///
/// # Errors
///
/// As for [`layer_norm_over`].
#[doc = table::facts!(layer_norm_with_statistics)]
pub fn layer_norm_with_statistics<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    shape: &[usize],
    weight: Option<T::View<'_>>,
    bias: Option<T::View<'_>>,
    eps: f32,
) -> Result<(T::Tensor, NormStatistics)> {
    let weight = weight.as_ref().map(Input::as_dyn);
    let bias = bias.as_ref().map(Input::as_dyn);
    let parameters = Parameters::over(&table::LAYER_NORM_WITH_STATISTICS, shape, weight, bias, eps);
    let mut result = NewTensor::default();
    let statistics = with_statistics(stream, &x.as_dyn(), &parameters, result.destination())?;
    Ok((result.finish::<T>()?, statistics))
}

fn layer(
    stream: &Stream,
    x: &DynView<'_>,
    parameters: &Parameters<'_>,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(parameters.row, stream, "x", x)?;
    parameters.check(call, x.shape())?;
    launch(call, x, parameters, out, [None, None])
}

fn with_statistics(
    stream: &Stream,
    x: &DynView<'_>,
    parameters: &Parameters<'_>,
    out: Destination<'_>,
) -> Result<NormStatistics> {
    let call = Call::begin(parameters.row, stream, "x", x)?;
    parameters.check(call, x.shape())?;
    let axes = parameters.end.len();
    let mut mean = new_statistic(call, x, axes)?;
    let mut rstd = new_statistic(call, x, axes)?;
    let written = [&mut mean, &mut rstd].map(|statistic| (!x.is_empty()).then_some(statistic));
    launch(call, x, parameters, out, written)?;
    Ok(NormStatistics::new(x.shape(), axes, Some(mean), rstd))
}

/// The parameters have been checked, and any statistics are from [`new_statistic`].
fn launch(
    call: Call<'_>,
    x: &DynView<'_>,
    parameters: &Parameters<'_>,
    out: Destination<'_>,
    [mean, rstd]: [Option<&mut UniqueTensor>; 2],
) -> Result<()> {
    let out = with_an_axis_mut(call.output("out", out, x.shape())?)?;
    let x = &with_an_axis(x)?;
    let weight = parameters.weight.as_ref().map(with_an_axis).transpose()?;
    let bias = parameters.bias.as_ref().map(with_an_axis).transpose()?;
    let end: ArrayVec<i64, MAX_RANK> =
        end_with_an_axis(parameters.end).iter().map(|&len| len as i64).collect();
    let eps = f64::from(parameters.eps);
    let arguments = (x, end, weight.as_ref(), bias.as_ref(), eps, &out, mean, rstd);
    // SAFETY: `weight` and `bias` have the end of `x`'s shape, and `out` has all of it. The statistics
    // have room for every group.
    unsafe { LAYER_NORM.launch(call.stream, arguments) }
}
