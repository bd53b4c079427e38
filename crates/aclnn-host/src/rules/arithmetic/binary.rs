//! `aclnnAdd`, `aclnnSub`, `aclnnMul`, `aclnnDiv`, `aclnnMaximum` and `aclnnMinimum`.

use aclnn_kernels::DType::{self, *};
use aclnn_kernels::{Arithmetic, Binary, Number};

use super::{Operands, Route, USUAL, USUALLY_ON_AI_CPU, in_any_rank};
use crate::base::error::*;
use crate::rules::Job;
use crate::rules::add::{check_alpha, effective_alpha};
use crate::rules::promotion::promote;
use crate::state::data::descriptor::{Scalar, Tensor};

/// Above this rank, Mul makes its inputs dense first.
pub(super) const MAX_STRIDED_MUL_RANK: usize = 4;

/// Add and Mul have kernels for f32 with a half, and so do not cast these.
fn has_mixed_kernel(x: DType, y: DType) -> bool {
    matches!((x, y), (F32, F16 | Bf16) | (F16 | Bf16, F32))
}

/// The dtype that a sum or a difference is computed in, and `alpha` unless it counts as 1.
fn check_sum(operands: &Operands, alpha: Scalar) -> Result<(DType, Option<Number>)> {
    let compute = promote(operands.dtype(0), operands.dtype(1));
    check_alpha(compute, alpha)?;
    operands.require_output_to_hold(compute)?;
    Ok((compute, effective_alpha(compute, alpha)))
}

pub(crate) fn add(x: &Tensor, y: &Tensor, alpha: Scalar, out: &Tensor) -> Result<Job> {
    let inputs = [x, y];
    let operands = Operands::new(&inputs, USUAL, out)?;
    let (compute, alpha) = check_sum(&operands, alpha)?;
    let (x, y) = (operands.dtype(0), operands.dtype(1));
    let has_kernel = has_mixed_kernel(x, y) || (x == y && !USUALLY_ON_AI_CPU.contains(&x));
    let sum = alpha.map_or(Binary::Add, |alpha| Binary::AddScaled { alpha });
    let route = Route::new(Arithmetic::Binary(sum), compute, USUALLY_ON_AI_CPU);
    operands.job(Route { unstaged: [has_kernel && alpha.is_none(); 2], ..route })
}

pub(crate) fn sub(x: &Tensor, y: &Tensor, alpha: Scalar, out: &Tensor) -> Result<Job> {
    let inputs = [x, y];
    let operands = Operands::new(&inputs, USUAL, out)?;
    let (compute, alpha) = check_sum(&operands, alpha)?;
    let difference = alpha.map_or(Binary::Sub, |alpha| Binary::SubScaled { alpha });
    operands.job(Route::new(Arithmetic::Binary(difference), compute, USUALLY_ON_AI_CPU))
}

/// Unlike the others, it casts its result to any output, even a float to an integer.
fn mul_route(operands: &Operands) -> Result<Route> {
    operands.require_output_among(USUAL)?;
    let compute = promote(operands.dtype(0), operands.dtype(1));
    Ok(Route::new(Arithmetic::Binary(Binary::Mul), compute, &[]))
}

pub(crate) fn mul(x: &Tensor, y: &Tensor, out: &Tensor) -> Result<Job> {
    let inputs = [x, y];
    let operands = Operands::new(&inputs, USUAL, out)?;
    let route = mul_route(&operands)?;
    let has_low_rank = out.shape.len() <= MAX_STRIDED_MUL_RANK;
    let (x, y) = (operands.dtype(0), operands.dtype(1));
    let follows_strides = has_mixed_kernel(x, y) || (x == y && has_low_rank);
    operands.job(Route { unstaged: [follows_strides; 2], ..route })
}

pub(crate) fn mul_in_place(x: &Tensor, y: &Tensor) -> Result<Job> {
    in_any_rank([x, y], |inputs| {
        let operands = Operands::new(&inputs, USUAL, inputs[0])?;
        let route = mul_route(&operands)?;
        operands.job(route)
    })
}

/// Integers give a quotient in f32.
pub(crate) fn div(x: &Tensor, y: &Tensor, out: &Tensor) -> Result<Job> {
    let inputs = [x, y];
    let operands = Operands::new(&inputs, USUAL, out)?;
    let promoted = promote(operands.dtype(0), operands.dtype(1));
    let compute = if promoted.is_float() { promoted } else { F32 };
    operands.require_output_to_hold(compute)?;
    let has_kernel = matches!(promoted, F32 | F16 | Bf16 | I32 | Bool);
    let unstaged = [0, 1].map(|input| has_kernel && operands.dtype(input) == promoted);
    operands.job(Route { unstaged, ..Route::new(Arithmetic::Binary(Binary::Div), compute, &[F64]) })
}

pub(crate) fn maximum(x: &Tensor, y: &Tensor, out: &Tensor) -> Result<Job> {
    extreme(Binary::Maximum, [x, y], out)
}

pub(crate) fn minimum(x: &Tensor, y: &Tensor, out: &Tensor) -> Result<Job> {
    extreme(Binary::Minimum, [x, y], out)
}

fn extreme(binary: Binary, inputs: [&Tensor; 2], out: &Tensor) -> Result<Job> {
    let operands = Operands::new(&inputs, USUAL, out)?;
    operands.require_output_among(USUAL)?;
    let promoted = operands.promoted_by_rank()?;
    operands.require_output_to_hold(promoted)?;
    let out = operands.out().dtype;
    let casts_first = operands.dtype(0) == operands.dtype(1) && may_reorder(promoted, out);
    let compute = if casts_first { out } else { promoted };
    operands.job(Route::new(Arithmetic::Binary(binary), compute, USUALLY_ON_AI_CPU))
}

/// Whether CANN expects a cast between these dtypes to change which value is the larger.
fn may_reorder(from: DType, to: DType) -> bool {
    let changes_sign = (from == U8) != (to == U8);
    from != Bool && !to.is_float() && (changes_sign || from.size() > to.size())
}
