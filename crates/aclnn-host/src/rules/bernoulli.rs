//! `aclnnBernoulli` and `aclnnBernoulliTensor`.

use smallvec::smallvec;

use crate::base::error::*;
use crate::base::release::Release;
use crate::rules::operand::{require_probability, same_dtype, same_shape};
use crate::rules::{Job, ai_cpu};
use crate::state::data::descriptor::{Scalar, Tensor};
use crate::state::data::work::Action;
use crate::state::machine::context;
use aclnn_kernels::{self as kernels, DType, View};

const PROBABILITIES: &[DType] = &[DType::F32, DType::F16, DType::Bf16, DType::F64];
/// Philox gives so many random values for each step of its counter.
const VALUES_PER_COUNTER: i64 = 4;

/// `like` and `out`, of which the first gives only the shape and the dtype.
fn output(like: &Tensor, out: &Tensor) -> Result<(View, View)> {
    let template = like.view()?;
    let out = out.view()?;
    same_dtype(&[&template, &out])?;
    same_shape(&template, &out)?;
    like.require_plain_format()?;
    Ok((template, out))
}

/// Only the kernel's *tiling*, the code that plans its share for each core, looks at the offset. Phase
/// 1 discards its refusal, so only phase 2 fails. An f64 output goes to a kernel without tiling.
fn with_offset(job: Job, offset: i64) -> Job {
    if offset % VALUES_PER_COUNTER == 0
        || job.views.last().is_some_and(|out| out.dtype == DType::F64)
    {
        return job;
    }
    let message = format!("the offset is {offset}, no multiple of {VALUES_PER_COUNTER}");
    let error = Error::new(ACLNN_INNER_STEP, message);
    Job { late_error: Some(error), ..Job::default() }
}

pub(crate) fn scalar(
    like: &Tensor,
    prob: Scalar,
    seed: i64,
    offset: i64,
    out: &Tensor,
) -> Result<Job> {
    let (template, out) = output(like, out)?;
    let p = prob.value.to_f64();
    ensure!(prob.dtype.is_float(), ACLNN_INVALID, "prob is {:?}, not a float", prob.dtype);
    require_probability(p)?;
    if out.is_empty() {
        return Ok(Job::default());
    }
    like.check_storage(&template)?;
    let p = p as f32;
    // Every release lays the samples out as it does for a tensor of probabilities.
    let kernel = match context::release() {
        Some(_) => kernels::bernoulli_as_tensor(p, seed as u64, offset as u64),
        None => kernels::bernoulli(p, seed as u64, offset as u64),
    };
    let on_ai_cpu = out.dtype == DType::F64;
    let job = Job::with_little_workspace(kernel, smallvec![out], 0);
    Ok(with_offset(Job { on_ai_cpu, ..job }, offset))
}

/// Released versions of CANN do not broadcast `prob`: they read one value, or one for each output.
pub(crate) fn tensor(
    like: &Tensor,
    prob: &Tensor,
    seed: i64,
    offset: i64,
    out: &Tensor,
) -> Result<Job> {
    let (template, out) = output(like, out)?;
    let values = prob.view_of("prob", PROBABILITIES)?;
    prob.require_plain_format()?;
    if out.is_empty() || values.is_empty() {
        return Ok(Job::default());
    }
    like.check_storage(&template)?;
    prob.check_storage(&values)?;
    // Later releases cast `prob` to f32 first.
    let keeps_f64 = values.dtype == DType::F64 && context::presents(Release::V9_0_0);
    let on_ai_cpu = out.dtype == DType::F64 || keeps_f64 || ai_cpu::reads(&values);
    let kernel = kernels::bernoulli_tensor(seed as u64, offset as u64);
    let given = values.len();
    let needed = out.len();
    let shape = out.shape.clone();
    let mut job =
        Job { on_ai_cpu, ..Job::with_little_workspace(kernel, smallvec![values, out], 1) };
    if given == 1 {
        // The kernel reads it where it lies, so this takes no workspace.
        job.views[0].strides = shape.iter().map(|_| 0).collect();
        job.views[0].shape = shape;
    } else if given < needed {
        let cause = format!("the kernel reads {needed} probabilities, and prob has {given}");
        job.action = Some(Action::Defect(cause));
    }
    Ok(with_offset(job, offset))
}
