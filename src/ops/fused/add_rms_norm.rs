//! A residual connection, and the RMS norm that follows it.

use crate::ops::call::{Call, Destination, NewTensor, Row};
use crate::ops::entry::ADD_RMS_NORM;
use crate::ops::norm::{NormStatistics, check, new_statistic, with_an_axis, with_an_axis_mut};
use crate::ops::table;
use crate::tensor::UniqueTensor;
use crate::{DynView, FloatKind, Input, Output, Result, Stream};

/// The [`rms_norm`](crate::ops::rms_norm) of `x + residual`, and that sum itself, in one launch.
///
/// `x` and `residual` have one shape. The norm may be taken of the sum in `f32`, before that is
/// rounded, so in `f16` and `bf16` it can differ in the last place from two separate calls.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1.0f32, -3.0], &[2])?;
/// let residual = stream.upload(&[1.0, 1.0], &[2])?;
/// let weight = stream.upload(&[1.0, 10.0], &[2])?;
/// let (normed, sum) = aclnn::ops::add_rms_norm(&stream, &x, &residual, &weight, 0.0)?;
/// assert_eq!(stream.download(&sum)?, [2.0, -2.0]);
/// assert_eq!(stream.download(&normed)?, [1.0, -10.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `residual` has another shape than `x`, or as for [`rms_norm`](crate::ops::rms_norm).
#[doc = table::facts!(add_rms_norm)]
pub fn add_rms_norm<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    residual: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    eps: f32,
) -> Result<(T::Tensor, T::Tensor)> {
    let mut normed = NewTensor::default();
    let mut sum = NewTensor::default();
    let outputs = [normed.destination(), sum.destination()];
    let inputs = [x.as_dyn(), residual.as_dyn(), weight.as_dyn()];
    body(&table::ADD_RMS_NORM, stream, &inputs, eps, outputs)?;
    Ok((normed.finish::<T>()?, sum.finish::<T>()?))
}

/// [`add_rms_norm`] into `normed` and `sum`, which have `x`'s shape.
pub fn add_rms_norm_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    residual: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    eps: f32,
    normed: &mut impl Output<Elem = T>,
    sum: &mut impl Output<Elem = T>,
) -> Result<()> {
    let outputs = [normed.into(), sum.into()];
    let inputs = [x.as_dyn(), residual.as_dyn(), weight.as_dyn()];
    body(&table::ADD_RMS_NORM, stream, &inputs, eps, outputs).map(drop)
}

/// [`add_rms_norm`], with what [`rms_norm_backward`](crate::ops::rms_norm_backward) needs, in the same
/// launch. It gives the norm, the sum and the statistics.
///
/// # Errors
///
/// As for [`add_rms_norm`].
#[doc = table::facts!(add_rms_norm_with_statistics)]
pub fn add_rms_norm_with_statistics<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    residual: &impl Input<Elem = T>,
    weight: &impl Input<Elem = T>,
    eps: f32,
) -> Result<(T::Tensor, T::Tensor, NormStatistics)> {
    let mut normed = NewTensor::default();
    let mut sum = NewTensor::default();
    let outputs = [normed.destination(), sum.destination()];
    let inputs = [x.as_dyn(), residual.as_dyn(), weight.as_dyn()];
    let rstd = body(&table::ADD_RMS_NORM_WITH_STATISTICS, stream, &inputs, eps, outputs)?;
    let statistics = NormStatistics::new(x.shape(), weight.shape().len(), None, rstd);
    Ok((normed.finish::<T>()?, sum.finish::<T>()?, statistics))
}

/// Gives the rstd of each normalised group.
fn body(
    row: &Row,
    stream: &Stream,
    [x, residual, weight]: &[DynView<'_>; 3],
    eps: f32,
    [normed, sum]: [Destination<'_>; 2],
) -> Result<UniqueTensor> {
    let call = Call::begin(row, stream, "x", x)?;
    call.input_shaped("residual", residual, x.shape())?;
    check(call, x, weight, eps)?;
    let normed = with_an_axis_mut(call.output("normed", normed, x.shape())?)?;
    let sum = with_an_axis_mut(call.output("sum", sum, x.shape())?)?;
    let mut rstd = new_statistic(call, x, weight.shape().len())?;
    if x.is_empty() {
        return Ok(rstd);
    }
    let x = &with_an_axis(x)?;
    let residual = &with_an_axis(residual)?;
    let weight = &with_an_axis(weight)?;
    let arguments = (x, residual, weight, f64::from(eps), &normed, &mut rstd, &sum);
    // SAFETY: `weight` has the end of `x`'s shape, `rstd` has room for every group, and the other
    // operands have all of that shape.
    unsafe { ADD_RMS_NORM.launch(stream, arguments)? };
    Ok(rstd)
}
