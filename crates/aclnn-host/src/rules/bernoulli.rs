//! `aclnnBernoulli` and `aclnnBernoulliTensor`.

use smallvec::smallvec;

use crate::base::error::*;
use crate::base::release::Release;
use crate::rules::operand::{same_dtype, same_shape};
use crate::rules::{Job, ai_cpu};
use crate::state::context;
use crate::state::descriptor::{Scalar, Tensor};
use crate::state::work::Action;
use aclnn_kernels::Kernel;
use aclnn_kernels::{DType, View};

const PROBABILITIES: &[DType] = &[DType::F32, DType::F16, DType::Bf16, DType::F64];

/// `like` and `out`, of which the first gives only the shape and the dtype.
fn output(like: &Tensor, out: &Tensor) -> Result<(View, View)> {
    let views = (like.view()?, out.view()?);
    same_dtype(&[&views.0, &views.1])?;
    same_shape(&views.0, &views.1)?;
    like.require_plain_format()?;
    Ok(views)
}

/// Only the kernel's tiling looks at the offset, and phase 1 discards what it says. An f64 output
/// goes to a kernel without tiling.
fn with_offset(job: Job, offset: i64) -> Job {
    if offset % 4 == 0 || job.views.last().is_some_and(|out| out.dtype == DType::F64) {
        return job;
    }
    let error = Error::new(ACLNN_INNER_STEP, format!("the offset is {offset}, no multiple of 4"));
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
    ensure!((0.0..=1.0).contains(&p) || p.is_nan(), ACLNN_INVALID, "prob is {p}, not from 0 to 1");
    if out.is_empty() {
        return Ok(Job::default());
    }
    like.check_storage(&template)?;
    let p = p as f32;
    // Every release lays the samples out as it does for a tensor of probabilities.
    let kernel = match context::release() {
        Some(_) => Kernel::BernoulliAsTensor { p, seed: seed as u64, offset: offset as u64 },
        None => Kernel::Bernoulli { p, seed: seed as u64, offset: offset as u64 },
    };
    let on_ai_cpu = out.dtype == DType::F64;
    let job = Job::light(kernel, smallvec![out], 0);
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
    let keeps_f64 = values.dtype == DType::F64 && context::release() == Some(Release::V9_0_0);
    let on_ai_cpu = out.dtype == DType::F64 || keeps_f64 || ai_cpu::reads(&values);
    let kernel = Kernel::BernoulliTensor { seed: seed as u64, offset: offset as u64 };
    let given = values.len();
    let needed = out.len();
    let shape = out.shape.clone();
    let mut job = Job { on_ai_cpu, ..Job::light(kernel, smallvec![values, out], 1) };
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
