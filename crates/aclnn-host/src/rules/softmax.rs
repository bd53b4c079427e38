//! `aclnnSoftmax`, `aclnnLogSoftmax` and their backward operators.

use aclnn_kernels::DType::{self, *};
use aclnn_kernels::{self as kernels, Kernel, View};
use smallvec::{SmallVec, smallvec};

use crate::base::error::*;
use crate::base::release::Release;
use crate::rules::operand::{axis, same_dtype, same_shape};
use crate::rules::{Job, ai_cpu};
use crate::state::data::descriptor::Tensor;
use crate::state::data::work::Action;
use crate::state::machine::context;

const TAKEN: &[DType] = &[F32, F16, Bf16, F64];

/// It computes in `self`'s dtype, so a wider output gains nothing.
pub(crate) fn softmax(x: &Tensor, dim: i64, out: &Tensor) -> Result<Job> {
    // CANN checks nothing then, so an output that has elements stays unwritten.
    if x.shape.contains(&0) {
        return Ok(Job::default());
    }
    let compute = x.view_of("self", TAKEN)?.dtype;
    along_axis(kernels::softmax(compute), compute, x, dim, out)
}

/// It casts `self` to the output's dtype first.
pub(crate) fn log_softmax(x: &Tensor, dim: i64, out: &Tensor) -> Result<Job> {
    let compute = out.view_of("out", TAKEN)?.dtype;
    along_axis(kernels::log_softmax(compute), compute, x, dim, out)
}

fn along_axis(
    kernel: Kernel,
    compute: DType,
    input: &Tensor,
    dim: i64,
    out: &Tensor,
) -> Result<Job> {
    let x = input.view_of("self", TAKEN)?;
    let out = out.view_of("out", TAKEN)?;
    let axis = axis(dim, x.shape.len())?;
    same_shape(&x, &out)?;
    if x.is_empty() {
        return Ok(Job::default());
    }
    input.check_storage(&x)?;
    let on_ai_cpu = compute == F64
        || ai_cpu::reads(&x)
        || ai_cpu::casts(x.dtype, compute)
        || ai_cpu::casts(compute, out.dtype)
        || ai_cpu::writes(&out);
    // Two buffers each for the input and the output, and one of f32.
    let defect = overrun(&x, axis, 4 * compute.size() + F32.size());
    let job = Job { on_ai_cpu, ..Job::kernel(kernel, SmallVec::from_buf([x, out])) }.along(axis);
    Ok(with_defect(job, defect))
}

/// The length of the lines along `axis`, if each is contiguous in CANN's dense copy.
fn length_of_rows(x: &View, axis: usize) -> Option<usize> {
    let (&len, later) = x.shape.get(axis..)?.split_first()?;
    later.iter().all(|&extent| extent == 1).then_some(len)
}

/// Before 9.2.0-beta.2, a core fills its memory with whole rows, at `bytes` for an element, and keeps too
/// little for their partial sums.
fn overrun(x: &View, axis: usize, bytes: usize) -> Option<&'static str> {
    const CORES: usize = 56;
    const MEMORY: usize = 248 * 1024;
    const KEPT: usize = 1536;
    /// The sums of a row take one block of 32 bytes. Shorter rows need none, and of longer ones few fit.
    const LENGTHS: std::ops::RangeInclusive<usize> = 129..=1024;
    const BLOCK: usize = 32;
    context::release().filter(|&release| release < Release::V9_2_0Beta2)?;
    let len = length_of_rows(x, axis).filter(|len| LENGTHS.contains(len))?;
    let row = len.next_multiple_of(BLOCK / x.dtype.size()) * bytes;
    let rows = ((MEMORY - KEPT) / row).min((x.len() / len).div_ceil(CORES));
    (rows * (row + BLOCK) > MEMORY).then_some("the rows' partial sums overrun the core's memory")
}

fn with_defect(mut job: Job, cause: Option<&str>) -> Job {
    if let Some(cause) = cause {
        job.action = Some(Action::Defect(cause.into()));
    }
    job
}

pub(crate) fn softmax_backward(grad: &Tensor, y: &Tensor, dim: i64, out: &Tensor) -> Result<Job> {
    const LONGEST_ROW: usize = 16384;
    let job = backward(kernels::softmax_backward(), [grad, y], dim, out)?;
    let y = y.view()?;
    let is_inexact = context::presents(Release::V9_0_0)
        && !y.is_empty()
        && length_of_rows(&y, axis(dim, y.shape.len())?) > Some(LONGEST_ROW);
    Ok(with_defect(job, is_inexact.then_some("the sum of so long a row is wrong")))
}

pub(crate) fn log_softmax_backward(
    grad: &Tensor,
    y: &Tensor,
    dim: i64,
    out: &Tensor,
) -> Result<Job> {
    backward(kernels::log_softmax_backward(), [grad, y], dim, out)
}

fn backward(kernel: Kernel, inputs: [&Tensor; 2], dim: i64, out: &Tensor) -> Result<Job> {
    let [grad, y] = [inputs[0].view()?, inputs[1].view()?];
    let out = out.view_of("out", TAKEN)?;
    same_dtype(&[&grad, &y])?;
    let axis = axis(dim, grad.shape.len())?;
    same_shape(&grad, &y)?;
    same_shape(&grad, &out)?;
    if grad.is_empty() {
        return Ok(Job::default());
    }
    inputs[0].check_storage(&grad)?;
    inputs[1].check_storage(&y)?;
    let on_ai_cpu = ai_cpu::casts(grad.dtype, out.dtype) || ai_cpu::writes(&out);
    // Two buffers for each operand.
    let defect = overrun(&grad, axis, 6 * grad.dtype.size());
    let job = Job { on_ai_cpu, ..Job::kernel(kernel, smallvec![grad, y, out]) }.along(axis);
    Ok(with_defect(job, defect))
}
