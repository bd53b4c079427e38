//! Layer norm and RMS norm. A shape, usually the weight's, selects the axes that they normalise.

mod layer;
mod rms;

pub use self::layer::*;
pub use self::rms::*;
use super::call::{Call, Row};
use super::check::non_negative;
use super::table;
use crate::error::ensure;
use crate::tensor::Shape;
use crate::{DynView, DynViewMut, Input, Result};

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
