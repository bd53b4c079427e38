//! RMS norm.

use super::{
    NormStatistics, Parameters, end_with_an_axis, new_statistic, with_an_axis, with_an_axis_mut,
};
use crate::ops::call::{Call, Destination, NewTensor, allocating};
use crate::ops::dense::write_densely;
use crate::ops::entry::RMS_NORM;
use crate::ops::table;
use crate::tensor::UniqueTensor;
use crate::{DynTensor, DynView, FloatKind, Input, Output, Result, Stream};

/// `x / sqrt(mean(x²) + eps) * weight`, over the last axes of `x`.
///
/// `weight` has the shape of those axes, and so selects them: `[hidden]` for the usual
/// `[batch, tokens, hidden]`. For a layer without one, see [`rms_norm_over`]. The result is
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
    allocating::<T>(|out| {
        rms(stream, &x.as_dyn(), &Parameters::of(&table::RMS_NORM, weight, None, eps), out)
            .map(drop)
    })
}

/// [`rms_norm`] into `out`, which has `x`'s shape. One that is not contiguous costs a copy.
pub fn rms_norm_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    eps: f32,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    rms(stream, &x.as_dyn(), &Parameters::of(&table::RMS_NORM, weight, None, eps), out.into())
        .map(drop)
}

/// [`rms_norm`] over the last axes of `x` that have this `shape`, with or without a weight.
///
/// CANN needs a weight, so without one a further launch makes ones.
/// [`layer_norm_over`](crate::ops::layer_norm_over) has an example.
///
/// # Errors
///
/// `shape` is not the end of `x`'s, or is empty although `x`'s is not. `weight` has another shape.
/// `eps` is negative or NaN.
#[doc = table::facts!(rms_norm_over)]
pub fn rms_norm_over<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    shape: &[usize],
    weight: Option<T::View<'_>>,
    eps: f32,
) -> Result<T::Tensor> {
    let parameters = Parameters::over(
        &table::RMS_NORM_OVER,
        shape,
        weight.as_ref().map(Input::as_dyn),
        None,
        eps,
    );
    allocating::<T>(|out| rms(stream, &x.as_dyn(), &parameters, out).map(drop))
}

/// [`rms_norm_over`] into `out`, which has `x`'s shape. One that is not contiguous costs a copy.
pub fn rms_norm_over_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    shape: &[usize],
    weight: Option<T::View<'_>>,
    eps: f32,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    let parameters = Parameters::over(
        &table::RMS_NORM_OVER,
        shape,
        weight.as_ref().map(Input::as_dyn),
        None,
        eps,
    );
    rms(stream, &x.as_dyn(), &parameters, out.into()).map(drop)
}

/// [`rms_norm_over`], with what [`rms_norm_backward`](crate::ops::rms_norm_backward) needs, in the same
/// launches. That function has an example.
///
/// # Errors
///
/// As for [`rms_norm_over`].
#[doc = table::facts!(rms_norm_with_statistics)]
pub fn rms_norm_with_statistics<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    shape: &[usize],
    weight: Option<T::View<'_>>,
    eps: f32,
) -> Result<(T::Tensor, NormStatistics)> {
    let weight = weight.as_ref().map(Input::as_dyn);
    let parameters = Parameters::over(&table::RMS_NORM_WITH_STATISTICS, shape, weight, None, eps);
    let mut result = NewTensor::default();
    let rstd = rms(stream, &x.as_dyn(), &parameters, result.destination())?;
    Ok((result.finish::<T>()?, NormStatistics::new(x.shape(), shape.len(), None, rstd)))
}

/// Gives the rstd of each normalised group.
fn rms(
    stream: &Stream,
    x: &DynView<'_>,
    parameters: &Parameters<'_>,
    out: Destination<'_>,
) -> Result<UniqueTensor> {
    let call = Call::begin(parameters.row, stream, "x", x)?;
    parameters.check(call, x.shape())?;
    let out = with_an_axis_mut(call.output("out", out, x.shape())?)?;
    // The kernel writes an rstd for each normalised group, whether there is room or not.
    let mut rstd = new_statistic(call, x, parameters.end.len())?;
    if x.is_empty() {
        // There is nothing to write, and CANN refuses an empty weight.
        return Ok(rstd);
    }
    let x = &with_an_axis(x)?;
    let ones;
    let weight = &match &parameters.weight {
        Some(weight) => with_an_axis(weight)?,
        None => {
            ones = DynTensor::full(stream, call.dtype, end_with_an_axis(parameters.end), 1)?;
            ones.view()
        }
    };
    let eps = f64::from(parameters.eps);
    // The kernel would ignore the output's strides.
    write_densely(call, &[x, weight], out, |dense| {
        // SAFETY: `weight` has the end of `x`'s shape. `dense` has all of it and is contiguous, and
        // `rstd` has room for every group.
        unsafe { RMS_NORM.launch(stream, (x, weight, eps, dense, &mut rstd)) }
    })?;
    Ok(rstd)
}
