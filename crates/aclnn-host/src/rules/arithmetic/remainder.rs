//! `aclnnRemainderTensorTensor` and `aclnnRemainderTensorScalar`.
//!
//! Neither reports an integer divisor of 0, and the value that it gives means nothing.

use aclnn_kernels::Arithmetic;
use aclnn_kernels::DType::{self, *};

use super::{Operands, Route, USUAL, promote_with_scalar, require_among};
use crate::base::error::*;
use crate::rules::Job;
use crate::rules::promotion::promote;
use crate::state::data::descriptor::{Scalar, Tensor};

pub(crate) fn by_tensor(x: &Tensor, y: &Tensor, out: &Tensor) -> Result<Job> {
    let inputs = [x, y];
    let operands = Operands::new(&inputs, USUAL, out)?;
    let route = route(&operands, promote(operands.dtype(0), operands.dtype(1)))?;
    operands.job(route)
}

/// The scalar is cast to the dtype that it computes in, with no check of its range.
pub(crate) fn by_scalar(x: &Tensor, y: Scalar, out: &Tensor) -> Result<Job> {
    let inputs = [x];
    let operands = Operands::new(&inputs, USUAL, out)?;
    let route = route(&operands, promote_with_scalar(operands.dtype(0), y.dtype)?)?;
    operands.job(Route { scalar: Some(y.value), ..route })
}

fn route(operands: &Operands, compute: DType) -> Result<Route> {
    require_among("the common dtype", compute, &[F32, F16, Bf16, F64, I32, I64])?;
    operands.require_output_to_hold(compute)?;
    Ok(Route::new(Arithmetic::Remainder, compute, &[F64]))
}
