//! `aclnnSoftshrink` and its backward.

use super::Job;
use super::elementwise::operands;
use super::operand::FLOATS;
use crate::context;
use crate::descriptor::{Scalar, Tensor};
use crate::error::*;
use crate::kernels::Kernel;
use crate::view::DType;
use crate::work::Action;

fn threshold(lambda: Scalar) -> Result<f32> {
    let lambda = lambda.value.to_f32();
    ensure!(lambda >= 0.0 || lambda.is_nan(), ACLNN_INVALID, "lambda is {lambda}, below 0");
    Ok(lambda)
}

pub(crate) fn forward(x: &Tensor, lambda: Scalar, out: &Tensor) -> Result<Job> {
    let lambda = threshold(lambda)?;
    let kernel = match context::release() {
        Some(_) => Kernel::SoftshrinkZeroingNan { lambda },
        None => Kernel::Softshrink { lambda },
    };
    Ok(operands(&[x], out, FLOATS)?
        .map_or_else(Job::default, |views| Job::light(Action::Kernel(kernel), views, 1)))
}

pub(crate) fn backward(grad: &Tensor, x: &Tensor, lambda: Scalar, out: &Tensor) -> Result<Job> {
    let kernel = Kernel::SoftshrinkBackward { lambda: threshold(lambda)? };
    let Some(views) = operands(&[grad, x], out, FLOATS)? else {
        return Ok(Job::default());
    };
    let dtype = if grad.dtype == x.dtype { views[0].dtype } else { DType::F32 };
    out.receive(dtype, &views[0].shape)?;
    Ok(Job::kernel(kernel, views))
}
