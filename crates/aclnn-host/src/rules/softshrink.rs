//! `aclnnSoftshrink` and its backward.

use crate::base::error::*;
use crate::rules::Job;
use crate::rules::elementwise::operands;
use crate::rules::operand::FLOATS;
use crate::state::data::descriptor::{Scalar, Tensor};
use crate::state::machine::context;
use aclnn_kernels::{self as kernels, DType};

fn threshold(lambda: Scalar) -> Result<f32> {
    let lambda = lambda.value.to_f32();
    ensure!(lambda >= 0.0 || lambda.is_nan(), ACLNN_INVALID, "lambda is {lambda}, below 0");
    Ok(lambda)
}

pub(crate) fn forward(x: &Tensor, lambda: Scalar, out: &Tensor) -> Result<Job> {
    let lambda = threshold(lambda)?;
    let kernel = match context::release() {
        Some(_) => kernels::softshrink_zeroing_nan(lambda),
        None => kernels::softshrink(lambda),
    };
    let views = operands(&[x], FLOATS, out.view_of("the output", FLOATS)?)?;
    Ok(views.map_or_else(Job::default, |views| Job::with_little_workspace(kernel, views, 1)))
}

pub(crate) fn backward(grad: &Tensor, x: &Tensor, lambda: Scalar, out: &Tensor) -> Result<Job> {
    let kernel = kernels::softshrink_backward(threshold(lambda)?);
    let Some(views) = operands(&[grad, x], FLOATS, out.view_of("the output", FLOATS)?)? else {
        return Ok(Job::default());
    };
    let dtype = if grad.dtype == x.dtype { views[0].dtype } else { DType::F32 };
    out.view_for_result(dtype, &views[0].shape)?;
    Ok(Job::kernel(kernel, views))
}
