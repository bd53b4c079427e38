//! `aclnnSoftmax` and `aclnnLogSoftmax`.

use aclnn_kernels::DType::{self, *};
use aclnn_kernels::{self as kernels, Kernel};
use smallvec::SmallVec;

use crate::base::error::*;
use crate::rules::operand::{axis, same_shape};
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
