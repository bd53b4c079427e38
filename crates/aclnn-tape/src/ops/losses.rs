//! Losses. Each is `f32`, whatever its operand is.

use aclnn::{DynTensor, Indices, Reduction, Result, Stream, ops as plain};

use crate::{Operation, Var};

/// [`aclnn::ops::cross_entropy`].
pub fn cross_entropy(
    stream: &Stream,
    logits: &Var,
    targets: &Indices,
    reduction: Reduction,
) -> Result<Var> {
    let (saved, targets) = (logits.value().clone(), targets.clone());
    let loss = plain::cross_entropy(stream, &saved, &targets, reduction)?;
    let rule = move |s: &Stream, grad: &DynTensor| {
        plain::cross_entropy_backward(s, grad, &saved, &targets, reduction)
    };
    Ok(Operation::new("cross_entropy").input(logits, rule).finish(loss))
}

/// [`aclnn::ops::cross_entropy_ignoring`]. `targets` are `i64`.
pub fn cross_entropy_ignoring(
    stream: &Stream,
    logits: &Var,
    targets: &DynTensor,
    ignore_index: i64,
    reduction: Reduction,
) -> Result<Var> {
    let (saved, targets) = (logits.value().clone(), targets.clone());
    let loss = plain::cross_entropy_ignoring(stream, &saved, &targets, ignore_index, reduction)?;
    let rule = move |s: &Stream, grad: &DynTensor| {
        plain::cross_entropy_ignoring_backward(s, grad, &saved, &targets, ignore_index, reduction)
    };
    Ok(Operation::new("cross_entropy_ignoring").input(logits, rule).finish(loss))
}
