//! Layer norm and RMS norm. A shape, usually the weight's, selects the axes that they normalise.

use arrayvec::ArrayVec;

use super::access::{reads, writes};
use super::call::{Call, Destination, Row, allocating};
use super::check::non_negative;
use super::entry::{COPY, LAYER_NORM, RMS_NORM};
use super::{copy_into, table};
use crate::error::ensure;
use crate::tensor::{MAX_RANK, Shape};
use crate::{DType, DynTensor, DynView, DynViewMut, FloatKind, Input, Output, Result, Stream};

/// Checks the arguments of an RMS norm, whose `weight` selects the axes.
pub(super) fn check(call: Call<'_>, x: &DynView<'_>, weight: &DynView<'_>, eps: f32) -> Result<()> {
    Parameters::of(&table::RMS_NORM, weight, None, eps).check(call, x.shape())
}

/// What both norms take beside `x`. An RMS norm has no bias.
struct Parameters<'a> {
    row: &'static Row,
    /// The shape of the last axes, which are normalised, and the argument that it comes from.
    end: &'a [usize],
    end_name: &'static str,
    weight: Option<DynView<'a>>,
    bias: Option<DynView<'a>>,
    eps: f32,
}

impl<'a> Parameters<'a> {
    fn of(row: &'static Row, weight: &'a impl Input, bias: Option<DynView<'a>>, eps: f32) -> Self {
        Self {
            row,
            end: weight.shape(),
            end_name: "weight",
            weight: Some(weight.as_dyn()),
            bias,
            eps,
        }
    }

    fn over(
        row: &'static Row,
        end: &'a [usize],
        weight: Option<DynView<'a>>,
        bias: Option<DynView<'a>>,
        eps: f32,
    ) -> Self {
        Self { row, end, end_name: "the normalised part", weight, bias, eps }
    }

    fn check(&self, call: Call<'_>, shape: &[usize]) -> Result<()> {
        let Self { end, end_name, .. } = *self;
        ensure!(
            shape.ends_with(end) && (!end.is_empty() || shape.is_empty()),
            call.name,
            "{end_name} has shape {end:?}, but must have the last axes of x, which has {shape:?}"
        );
        for (name, parameter) in [("weight", &self.weight), ("bias", &self.bias)] {
            parameter.iter().try_for_each(|it| call.input_shaped(name, it, end))?;
        }
        non_negative(call.name, "eps", self.eps)
    }

    /// `end`, for operands that have passed [`with_an_axis`].
    fn end_with_an_axis(&self) -> &[usize] {
        if self.end.is_empty() { &[1] } else { self.end }
    }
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

fn layer(
    stream: &Stream,
    x: &DynView<'_>,
    parameters: &Parameters<'_>,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(parameters.row, stream, "x", x)?;
    parameters.check(call, x.shape())?;
    let out = with_an_axis_mut(call.output("out", out, x.shape())?)?;
    let x = &with_an_axis(x)?;
    let weight = parameters.weight.as_ref().map(with_an_axis).transpose()?;
    let bias = parameters.bias.as_ref().map(with_an_axis).transpose()?;
    let end: ArrayVec<i64, MAX_RANK> =
        parameters.end_with_an_axis().iter().map(|&len| len as i64).collect();
    let eps = f64::from(parameters.eps);
    let no_statistic = None::<&DynViewMut<'_>>;
    let arguments = (x, end, weight.as_ref(), bias.as_ref(), eps, &out, no_statistic, no_statistic);
    // SAFETY: `weight` and `bias` have the end of `x`'s shape, and `out` has all of it.
    unsafe { LAYER_NORM.launch(stream, arguments) }
}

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
}

/// [`rms_norm`] over the last axes of `x` that have this `shape`, with or without a weight.
///
/// CANN needs a weight, so without one a further launch makes ones. [`layer_norm_over`] has an example.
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
    allocating::<T>(|out| rms(stream, &x.as_dyn(), &parameters, out))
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
    rms(stream, &x.as_dyn(), &parameters, out.into())
}

fn rms(
    stream: &Stream,
    x: &DynView<'_>,
    parameters: &Parameters<'_>,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(parameters.row, stream, "x", x)?;
    parameters.check(call, x.shape())?;
    let mut out = with_an_axis_mut(call.output("out", out, x.shape())?)?;
    if x.is_empty() {
        // There is nothing to write, and CANN refuses an empty weight.
        return Ok(());
    }
    let x = &with_an_axis(x)?;
    let ones;
    let weight = &match &parameters.weight {
        Some(weight) => with_an_axis(weight)?,
        None => {
            ones = DynTensor::full(stream, call.dtype, parameters.end_with_an_axis(), 1)?;
            ones.view()
        }
    };
    let eps = parameters.eps;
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
