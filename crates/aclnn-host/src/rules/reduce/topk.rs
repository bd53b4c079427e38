//! `aclnnTopk`, with its two shortcuts for a `k` that takes the whole axis.

use std::ops::Range;

use aclnn_kernels::DType::*;
use aclnn_kernels::{self as kernels, End, Kernel, View};
use smallvec::smallvec;

use super::fitted;
use crate::base::error::*;
use crate::base::release::Release;
use crate::rules::operand::axis;
use crate::rules::{Job, ai_cpu, copy};
use crate::state::data::descriptor::Tensor;
use crate::state::machine::context;

pub(crate) fn topk(
    input: &Tensor,
    k: i64,
    dim: i64,
    largest: bool,
    sorted: bool,
    values_out: &Tensor,
    indices_out: &Tensor,
) -> Result<Job> {
    let mut x = input.view()?;
    let values = values_out.view_of("valuesOut", &[x.dtype])?;
    let indices = indices_out.view()?;
    let axis = axis(dim, x.shape.len())?;
    let has_axes = !x.shape.is_empty();
    if !has_axes {
        x = View::dense(x.first, x.dtype, &[1].into_iter().collect());
    }
    let len = x.shape[axis];
    ensure!((0..=len as i64).contains(&k), ACLNN_INVALID, "k is {k}, not from 0 to {len}");
    // One empty output is enough to leave the other unwritten.
    if x.is_empty() || values.is_empty() || indices.is_empty() {
        return Ok(Job::default());
    }
    input.check_storage(&x)?;

    let takes_all = has_axes && k as usize == len;
    if takes_all && len == 1 && !is_first_release() {
        let values = values_out.view_for_result(x.dtype, &x.shape)?;
        return Ok(copying(kernels::numbered(1, 1), [x, values, indices]));
    }
    if takes_all && !sorted {
        return unsorted(x, axis, &values, &indices);
    }
    let mut shape = x.shape.clone();
    shape[axis] = k as usize;
    let on_ai_cpu = selects_on_ai_cpu(&x, axis, sorted);
    let end = if largest { End::Largest } else { End::Smallest };
    let reduction = match takes_all && sorts_by_insertion(&x, axis) {
        true => kernels::insertion_sort(axis, end),
        false => kernels::topk(axis, end),
    };
    let views = [x, fitted(&values, &shape)?, fitted(&indices, &shape)?];
    let job = with_two_outputs(reduction, views);
    Ok(Job { on_ai_cpu: on_ai_cpu || job.on_ai_cpu, ..job })
}

fn is_first_release() -> bool {
    context::presents(Release::V9_0_0)
}

/// From 9.1.0, CANN sorts a middling number of very short rows by insertion. That leaves a row with
/// a NaN unsorted.
pub(super) fn sorts_by_insertion(x: &View, axis: usize) -> bool {
    /// Chips differ in this, which only moves the number of rows that take the route.
    const VECTOR_CORES: usize = 64;
    let rows_per_core = match x.shape[axis] {
        2..=4 => 16..64,
        5..=8 => 48..64,
        _ => return false,
    };
    let rows = x.len() / x.shape[axis];
    !is_first_release()
        && matches!(x.dtype, F32 | F16 | Bf16)
        && axis + 1 == x.shape.len()
        && rows_per_core.contains(&rows.div_ceil(VECTOR_CORES))
}

/// The whole axis in its own order. CANN stops at the first output that has the wrong shape, and
/// still reports success.
fn unsorted(x: View, axis: usize, values: &View, indices: &View) -> Result<Job> {
    let Ok(values) = fitted(values, &x.shape) else {
        return Ok(Job::default());
    };
    let Ok(indices) = fitted(indices, &x.shape) else {
        return copy::convert(x, values);
    };
    // The first release numbers the elements as if `axis` were the last.
    let repeats = if is_first_release() { 1 } else { x.shape[axis + 1..].iter().product() };
    let numbered = kernels::numbered(x.shape[axis], repeats);
    Ok(with_two_outputs(numbered, [x, values, indices]))
}

/// A shortcut that moves the values with a plain copy, which a small memcpy may do.
pub(super) fn copying(reduction: Kernel, views: [View; 3]) -> Job {
    let is_memcpy = copy::is_memcpy(&views[0], &views[1]);
    Job { is_memcpy, ..with_two_outputs(reduction, views) }
}

pub(super) fn with_two_outputs(reduction: Kernel, views: [View; 3]) -> Job {
    let [x, values, indices] = views;
    let on_ai_cpu = ai_cpu::reads(&x) || ai_cpu::writes(&values);
    let job = Job::kernel(reduction, smallvec![x, values, indices]);
    Job { inputs: 1, on_ai_cpu, ..job }
}

/// f64 has no vector kernel. Nor has a middling i64 input with a short last axis, unless CANN sorts
/// it instead, as it does with short integer lines that it has made the last axis.
fn selects_on_ai_cpu(x: &View, axis: usize, sorted: bool) -> bool {
    const MIDDLING: Range<usize> = 65_001..25_000_000;
    const SHORT: usize = 22;
    if x.dtype != I64 {
        return x.dtype == F64;
    }
    let has_short_last_axis = match stays_in_place(x, axis) {
        true => x.shape[x.shape.len() - 1] < SHORT,
        false => !sorted && x.shape[axis] < SHORT,
    };
    MIDDLING.contains(&x.len()) && has_short_last_axis
}

/// Whether CANN selects along an inner axis of i64 without moving it last.
fn stays_in_place(x: &View, axis: usize) -> bool {
    const LONGEST: usize = 2048;
    const FEW_AFTER: usize = 4;
    const MANY_BEFORE: usize = 1024;
    let before: usize = x.shape[..axis].iter().product();
    let after: usize = x.shape[axis + 1..].iter().product();
    let is_worth_it = after >= FEW_AFTER || before < MANY_BEFORE;
    !is_first_release() && axis + 1 < x.shape.len() && x.shape[axis] <= LONGEST && is_worth_it
}
