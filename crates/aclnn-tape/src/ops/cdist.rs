//! Distances between rows.

use aclnn::{DynTensor, Result, Stream, ops as plain};

use crate::{Operation, Var};

/// [`aclnn::ops::cdist`], with a gradient for both operands. That needs CANN 9.1.0.
pub fn cdist(stream: &Stream, x1: &Var, x2: &Var, p: f32) -> Result<Var> {
    let distances = plain::cdist(stream, x1.value(), x2.value(), p)?;
    let saved = || [x1.value(), x2.value(), &distances].map(DynTensor::clone);
    let (for_first, for_second) = (saved(), saved());
    Ok(Operation::new("cdist")
        .input(x1, move |s, grad| {
            let [x1, x2, distances] = &for_first;
            plain::cdist_backward(s, grad, x1, x2, distances, p)
        })
        .input(x2, move |s, grad| {
            // A distance is the same both ways, so the operands can change places.
            let [x1, x2, distances] = &for_second;
            let [grad, distances] = [grad, distances].map(super::matrices::transposed);
            plain::cdist_backward(s, &grad?, x2, x1, &distances?, p)
        })
        .finish(distances))
}
