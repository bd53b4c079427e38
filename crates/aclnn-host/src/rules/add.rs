//! `aclnnAdds` and `aclnnAdd`, with their rules for the type that they compute in.

use half::{bf16, f16};
use smallvec::SmallVec;

use crate::base::error::*;
use crate::rules::elementwise::operands;
use crate::rules::operand::same_shape;
use crate::rules::promotion::{can_cast, promote};
use crate::rules::{Job, ai_cpu};
use crate::state::descriptor::{Scalar, Tensor};
use aclnn_kernels::DType::{self, *};
use aclnn_kernels::Kernel;
use aclnn_kernels::Number;

const TAKEN: &[DType] = &[F32, F16, Bf16, F64, I8, U8, I16, I32, I64, Bool];

const ONE: Number = Number::Int(1);

/// A 16-bit tensor keeps its type if both scalars survive rounding to it, within an absolute bound.
fn compute_type(x: DType, other: Scalar, alpha: Scalar) -> DType {
    let survive = |round: fn(f32) -> f32| {
        [other, alpha]
            .map(|scalar| scalar.value.to_f32())
            .iter()
            .all(|&value| (round(value) - value).abs() <= f32::EPSILON)
    };
    match x {
        F16 if !survive(|value| f16::from_f32(value).into()) => F32,
        Bf16 if !survive(|value| bf16::from_f32(value).into()) => F32,
        _ if x.is_float() => x,
        _ if other.dtype.is_float() => F32,
        Bool => other.dtype,
        _ => x,
    }
}

#[inline]
fn check_types(compute: DType, alpha: Scalar, out: DType) -> Result {
    let alpha_fits =
        if compute == Bool { !alpha.dtype.is_float() } else { can_cast(alpha.dtype, compute) };
    ensure!(TAKEN.contains(&compute), ACLNN_INVALID, "cannot add in {compute:?}");
    ensure!(
        alpha_fits,
        ACLNN_INVALID,
        "alpha is {:?}, which cannot be cast to {compute:?}",
        alpha.dtype
    );
    ensure!(
        can_cast(compute, out),
        ACLNN_INVALID,
        "the sum is {compute:?}, which cannot be cast to {:?}",
        out
    );
    Ok(())
}

/// CANN asks only whether `alpha` is above or below 1, so NaN counts as 1.
#[inline]
fn effective_alpha(compute: DType, alpha: Scalar) -> Number {
    let factor = if compute == F64 { alpha.value.to_f64() } else { alpha.value.to_f32().into() };
    if factor == 1.0 || factor.is_nan() { ONE } else { alpha.value }
}

#[inline]
pub(crate) fn adds(input: &Tensor, other: Scalar, alpha: Scalar, out: &Tensor) -> Result<Job> {
    let (x, out) = (input.view_of("self", TAKEN)?, out.view()?);
    let compute = compute_type(x.dtype, other, alpha);
    check_types(compute, alpha, out.dtype)?;
    same_shape(&x, &out)?;
    if x.is_empty() {
        return Ok(Job::default());
    }
    let alpha = effective_alpha(compute, alpha);
    if alpha != ONE || compute != x.dtype || matches!(compute, I16 | F64) {
        input.check_storage(&x)?;
    }
    let on_ai_cpu = ai_cpu::casts(x.dtype, compute)
        || ai_cpu::adds(compute)
        || ai_cpu::casts(compute, out.dtype)
        || ai_cpu::reads(&x)
        || ai_cpu::writes(&out);
    let kernel = Kernel::Adds { compute, other: other.value, alpha };
    Ok(Job { on_ai_cpu, ..Job::kernel(kernel, SmallVec::from_buf([x, out])) })
}

pub(crate) fn add(x: &Tensor, y: &Tensor, alpha: Scalar, out: &Tensor) -> Result<Job> {
    let inputs = [x.view_of("self", TAKEN)?, y.view_of("other", TAKEN)?];
    let out = out.view()?;
    let compute = promote(inputs[0].dtype, inputs[1].dtype);
    check_types(compute, alpha, out.dtype)?;
    let on_ai_cpu = inputs.iter().any(|it| ai_cpu::reads(it) || ai_cpu::casts(it.dtype, compute))
        || ai_cpu::adds(compute)
        || ai_cpu::casts(compute, out.dtype)
        || ai_cpu::writes(&out);
    let Some(views) = operands(&[x, y], TAKEN, out)? else {
        return Ok(Job::default());
    };
    let kernel = Kernel::Add { compute, alpha: effective_alpha(compute, alpha) };
    Ok(Job { on_ai_cpu, ..Job::kernel(kernel, views) })
}
