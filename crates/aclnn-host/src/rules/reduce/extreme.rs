//! `aclnnAmax`, `aclnnAmin`, `aclnnArgMax` and `aclnnArgMin`.

use aclnn_kernels::DType::*;
use aclnn_kernels::{self as kernels, End};
use smallvec::smallvec;

use super::Input;
use crate::base::error::*;
use crate::base::release::Release;
use crate::rules::operand::same_dtype;
use crate::rules::{Job, ai_cpu, copy};
use crate::state::data::descriptor::Tensor;
use crate::state::data::work::Action;
use crate::state::machine::context;

pub(crate) fn amax(x: &Tensor, dims: &[i64], keep: bool, out: &Tensor) -> Result<Job> {
    extreme(x, dims, keep, out, End::Largest)
}

pub(crate) fn amin(x: &Tensor, dims: &[i64], keep: bool, out: &Tensor) -> Result<Job> {
    extreme(x, dims, keep, out, End::Smallest)
}

/// Only an axis that is listed must have elements. With no list, an empty input leaves the one
/// element of `out` unwritten.
fn extreme(x: &Tensor, dims: &[i64], keep: bool, out: &Tensor, end: End) -> Result<Job> {
    let input = Input::new(x, x.view()?, dims, keep)?;
    let out = out.view()?;
    same_dtype(&[&input.view, &out])?;
    if !dims.is_empty() {
        input.require_no_empty_line()?;
    }
    let shape = input.result_shape();
    ensure!(out.shape == shape, ACLNN_INVALID, "out has shape {:?}, not {shape:?}", out.shape);
    if input.view.is_empty() {
        return Ok(Job::default());
    }
    if input.view.shape.is_empty() {
        return copy::convert(input.view, out);
    }
    input.job(kernels::extreme(end), &out, matches!(out.dtype, I16 | F64))
}

/// An empty input leaves `out` unwritten, even where that has elements.
pub(crate) fn argmax(x: &Tensor, dim: i64, keep: bool, out: &Tensor) -> Result<Job> {
    let input = Input::new(x, x.view()?, &[dim], keep)?;
    let out = out.any_view()?;
    if input.view.is_empty() || out.is_empty() {
        return Ok(Job::default());
    }
    // The first releases compute i32 and cast it. Later ones look for a kernel that writes `out`.
    let casts_result = context::release().is_some_and(|release| release < Release::V9_2_0Beta2);
    let has_kernel = match casts_result {
        true => !out.dtype.is_one_byte_float(),
        false => matches!(out.dtype, I32 | I64),
    };
    ensure!(has_kernel, ACLNN_INNER_STEP, "no kernel writes indices of {:?}", out.dtype);
    let on_ai_cpu =
        matches!(input.view.dtype, I8 | U8 | I16 | U16 | F64) || ai_cpu::casts(I32, out.dtype);
    input.job(kernels::arg_extreme(End::Largest), &out, on_ai_cpu)
}

pub(crate) fn argmin(x: &Tensor, dim: i64, keep: bool, out: &Tensor) -> Result<Job> {
    let input = Input::new(x, x.view()?, &[dim], keep)?;
    let given = out.view()?;
    x.require_plain_format()?;
    out.require_plain_format()?;
    input.require_no_empty_line()?;
    if input.view.is_empty() {
        return Ok(Job::default());
    }
    if input.view.shape.is_empty() {
        let out = out.view_for_result(given.dtype, &input.view.shape)?;
        let cause = "for rank 0 it asks for no workspace, but queues a fill that needs one";
        return Ok(Job::new(Action::Defect(cause.into()), smallvec![out], 0, 0));
    }
    let on_ai_cpu = input.view.dtype == F64;
    input.job(kernels::arg_extreme(End::Smallest), &given, on_ai_cpu)
}
