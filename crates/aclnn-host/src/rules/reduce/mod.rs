//! The operators that reduce axes, and what their rules share.

pub(crate) mod cumsum;
pub(crate) mod extreme;
pub(crate) mod sort;
pub(crate) mod statistics;
pub(crate) mod sum;
pub(crate) mod topk;

use aclnn_kernels::{Kernel, MAX_RANK, View};
use smallvec::smallvec;

use crate::base::error::*;
use crate::rules::operand::{Shape, named_axes};
use crate::rules::{Job, ai_cpu};
use crate::state::data::descriptor::Tensor;

/// The input of a reduction, and which of its axes are reduced.
struct Input<'a> {
    tensor: &'a Tensor,
    view: View,
    is_reduced: [bool; MAX_RANK],
    /// Whether the output has an axis of extent 1 for each reduced one.
    keeps_axes: bool,
}

impl<'a> Input<'a> {
    /// An empty list of dims stands for every axis.
    fn new(tensor: &'a Tensor, view: View, dims: &[i64], keeps_axes: bool) -> Result<Self> {
        let is_reduced = named_axes(dims, view.shape.len())?.map(|it| it || dims.is_empty());
        Ok(Self { tensor, view, is_reduced, keeps_axes })
    }

    /// Each extent, and whether its axis is reduced.
    fn axes(&self) -> impl Iterator<Item = (usize, bool)> {
        self.view.shape.iter().copied().zip(self.is_reduced)
    }

    fn require_no_empty_line(&self) -> Result {
        let has_empty_line = self.axes().any(|(extent, is_reduced)| is_reduced && extent == 0);
        let shape = &self.view.shape;
        ensure!(!has_empty_line, ACLNN_INVALID, "an empty axis of {shape:?} has no extreme");
        Ok(())
    }

    fn result_shape(&self) -> Shape {
        let result = |(extent, is_reduced)| match is_reduced {
            true => self.keeps_axes.then_some(1),
            false => Some(extent),
        };
        self.axes().filter_map(result).collect()
    }

    /// The elements that each result is reduced from.
    fn line_len(&self) -> usize {
        self.axes().filter(|&(_, is_reduced)| is_reduced).map(|(extent, _)| extent).product()
    }

    /// The reduction of an input that is not empty, if `out` can take the result.
    fn job(self, reduction: Kernel, out: &View, on_ai_cpu: bool) -> Result<Job> {
        self.tensor.check_storage(&self.view)?;
        let out = fitted(out, &self.result_shape())?;
        let on_ai_cpu = on_ai_cpu || ai_cpu::reads(&self.view) || ai_cpu::writes(&out);
        let out = if self.keeps_axes { out } else { self.with_axes_put_back(&out) };
        Ok(Job { on_ai_cpu, ..Job::kernel(reduction, smallvec![self.view, out]) })
    }

    /// `out` with an axis of extent 1 for each reduced one, as the kernels take it.
    fn with_axes_put_back(&self, out: &View) -> View {
        let mut out = out.clone();
        for (axis, _) in self.axes().enumerate().filter(|&(_, (_, is_reduced))| is_reduced) {
            out.shape.insert(axis, 1);
            out.strides.insert(axis, 0);
        }
        out
    }
}

/// `out` in the shape of a result. It must have that already, unless both have one element.
fn fitted(out: &View, shape: &Shape) -> Result<View> {
    if out.shape == *shape {
        return Ok(out.clone());
    }
    ensure!(
        out.len() == 1 && shape.iter().all(|&extent| extent == 1),
        ACLNN_INVALID,
        "the result has shape {shape:?}, but its output has {:?}",
        out.shape
    );
    Ok(View::dense(out.first, out.dtype, shape))
}
