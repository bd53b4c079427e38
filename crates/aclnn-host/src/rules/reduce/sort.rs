//! `aclnnSort`, whose three routes each misplace NaN in their own way.

use aclnn_kernels::DType::*;
use aclnn_kernels::{self as kernels, End, View};

use super::topk::{copying, sorts_by_insertion, with_two_outputs};
use crate::base::error::*;
use crate::rules::Job;
use crate::rules::operand::{axis, same_shape};
use crate::state::data::descriptor::Tensor;

/// Ascend950 sorts stably whatever `stable` says.
pub(crate) fn sort(
    input: &Tensor,
    _stable: bool,
    dim: i64,
    descending: bool,
    values_out: &Tensor,
    indices_out: &Tensor,
) -> Result<Job> {
    let mut views = [input.view()?, values_out.view()?, indices_out.view()?];
    let [x, values, indices] = &views;
    let axis = axis(dim, x.shape.len())?;
    same_shape(x, values)?;
    same_shape(x, indices)?;
    if x.is_empty() {
        return Ok(Job::default());
    }
    input.check_storage(x)?;

    if x.shape.get(axis).is_none_or(|&len| len == 1) {
        // Of the two shortcuts, only that for rank 0 casts the values.
        let is_copyable = x.shape.is_empty() || values.dtype == x.dtype;
        ensure!(is_copyable, ACLNN_NULL, "valuesOut is {:?}, not {:?}", values.dtype, x.dtype);
        if x.shape.is_empty() {
            views =
                views.map(|view| View::dense(view.first, view.dtype, &[1].into_iter().collect()));
        }
        return Ok(copying(kernels::numbered(1, 1), views));
    }
    let end = if descending { End::Largest } else { End::Smallest };
    let kernel = match sorts_by_insertion(x, axis) && values.dtype == x.dtype {
        true => kernels::insertion_sort(axis, end),
        false => kernels::sort(axis, end, padding(x, axis)),
    };
    Ok(with_two_outputs(kernel, views))
}

/// CANN merges short lines of floats, which it first pads to whole blocks. The source does not show how
/// its instruction orders NaN. By bits is the worst case: the padding then displaces a negative NaN.
fn padding(x: &View, axis: usize) -> usize {
    const BLOCK: usize = 32;
    let longest_merged = match x.dtype {
        F32 => 4096,
        F16 | Bf16 => 1024,
        _ => 0,
    };
    let len = x.shape[axis];
    if len <= longest_merged { len.next_multiple_of(BLOCK) - len } else { 0 }
}
