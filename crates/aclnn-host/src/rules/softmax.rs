//! `aclnnSoftmax`, `aclnnLogSoftmax` and their backward operators.

use aclnn_kernels::DType::{self, *};
use aclnn_kernels::{self as kernels, Kernel};
use smallvec::{SmallVec, smallvec};

use crate::base::error::*;
use crate::rules::operand::{axis, same_dtype, same_shape};
use crate::rules::{Job, ai_cpu};
use crate::state::data::descriptor::Tensor;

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
    Ok(Job { on_ai_cpu, ..Job::kernel(kernel, SmallVec::from_buf([x, out])) }.along(axis))
}

pub(crate) fn softmax_backward(grad: &Tensor, y: &Tensor, dim: i64, out: &Tensor) -> Result<Job> {
    backward(kernels::softmax_backward(), [grad, y], dim, out)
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
    Ok(Job { on_ai_cpu, ..Job::kernel(kernel, smallvec![grad, y, out]) }.along(axis))
}
