//! Layer norm and RMS norm. A shape, usually the weight's, selects the axes that they normalise.

pub(crate) mod backward;
pub(super) mod layer;
pub(super) mod rms;

use super::call::{Call, Row};
use super::check::non_negative;
use super::table;
use crate::error::ensure;
use crate::tensor::{Shape, UniqueTensor};
use crate::{DType, DynTensor, DynView, DynViewMut, Input, Result};

/// What a layer norm or an RMS norm found out about each group of elements that it normalised. Its
/// backward operator needs that.
///
/// It holds one or two `f32` for each group, on the device. A clone shares them.
#[derive(Clone, Debug)]
pub struct NormStatistics {
    /// That of the norm's input.
    shape: Shape,
    /// How many of its last axes were normalised.
    axes: usize,
    /// Only for a layer norm.
    mean: Option<DynTensor>,
    /// The reciprocal of the standard deviation, or of the root mean square.
    rstd: DynTensor,
}

impl NormStatistics {
    /// The tensors are from [`new_statistic`], and the norm of `x` has written them.
    pub(super) fn new(
        x: &[usize],
        axes: usize,
        mean: Option<UniqueTensor>,
        rstd: UniqueTensor,
    ) -> Self {
        let mean = mean.map(UniqueTensor::into_shared);
        Self { shape: x.iter().copied().collect(), axes, mean, rstd: rstd.into_shared() }
    }

    /// The shape of the normalised axes.
    fn end(&self) -> &[usize] {
        &self.shape[self.shape.len() - self.axes..]
    }
}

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
}

/// The shape of the normalised axes, for operands that have passed [`with_an_axis`].
fn end_with_an_axis(end: &[usize]) -> &[usize] {
    if end.is_empty() { &[1] } else { end }
}

/// CANN needs an axis to normalise, so a view of rank 0 gets one.
pub(super) fn with_an_axis<'a>(view: &DynView<'a>) -> Result<DynView<'a>> {
    if view.shape().is_empty() { view.reshape(&[1]) } else { Ok(view.clone()) }
}

pub(super) fn with_an_axis_mut(view: DynViewMut<'_>) -> Result<DynViewMut<'_>> {
    if view.shape().is_empty() { view.reshape(&[1]) } else { Ok(view) }
}

/// Room for one statistic of a norm over the last `axes` axes of `x`. It has `x`'s shape, with 1 for each
/// of those. An empty `x` needs none.
pub(super) fn new_statistic(call: Call<'_>, x: &DynView<'_>, axes: usize) -> Result<UniqueTensor> {
    if x.is_empty() {
        return call.scratch(DType::F32, &[0]);
    }
    let mut shape: Shape = x.shape().iter().copied().collect();
    shape.truncate(shape.len() - axes);
    shape.extend(std::iter::repeat_n(1, axes.max(1)));
    call.scratch(DType::F32, &shape)
}
