//! Sorting. Each value hands its gradient back to the place that it came from.

use aclnn::{DynTensor, Indices, Order, Result, Stream, ops as plain};

use super::indexing::scatter;
use crate::{Operation, Var};

/// [`aclnn::ops::sort`].
pub fn sort(stream: &Stream, x: &Var, axis: usize, order: Order) -> Result<(Var, Indices)> {
    let (values, indices) = plain::sort(stream, x.value(), axis, order)?;
    let (shape, saved) = (x.shape().to_vec(), indices.clone());
    let rule = move |s: &Stream, grad: &DynTensor| match shape[..] {
        [] => Ok(grad.clone()),
        _ => scatter(s, grad, axis, &saved, &shape),
    };
    Ok((Operation::new("sort").input(x, rule).finish(values), indices))
}

/// [`aclnn::ops::topk`]. The positions are `i64`.
pub fn topk(
    stream: &Stream,
    x: &Var,
    k: usize,
    axis: usize,
    order: Order,
) -> Result<(Var, DynTensor)> {
    let (values, positions) = plain::topk(stream, x.value(), k, axis, order)?;
    let positions = DynTensor::from(positions);
    let (shape, saved) = (x.shape().to_vec(), positions.clone());
    let rule = move |s: &Stream, grad: &DynTensor| match shape[..] {
        [] => Ok(grad.clone()),
        _ => scatter(s, grad, axis, &plain::clamp_indices(s, &saved, shape[axis])?, &shape),
    };
    Ok((Operation::new("topk").input(x, rule).finish(values), positions))
}
