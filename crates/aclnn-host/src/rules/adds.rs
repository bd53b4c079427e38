//! `aclnnAdds`, with its rules for the type that it computes in.

use half::{bf16, f16};
use smallvec::SmallVec;

use super::operand::same_shape;
use super::{Job, ai_cpu};
use crate::descriptor::{Scalar, Tensor};
use crate::error::*;
use crate::kernels::Kernel;
use crate::view::DType::{self, *};
use crate::view::Number;

const TAKEN: &[DType] = &[F32, F16, Bf16, F64, I8, U8, I16, I32, I64, Bool];

fn can_cast(from: DType, to: DType) -> bool {
    if to == Bool { from == Bool } else { to.is_float() || !from.is_float() }
}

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
pub(crate) fn adds(input: &Tensor, other: Scalar, alpha: Scalar, out: &Tensor) -> Result<Job> {
    let (x, out) = (input.view_of("self", TAKEN)?, out.view()?);
    let compute = compute_type(x.dtype, other, alpha);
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
        can_cast(compute, out.dtype),
        ACLNN_INVALID,
        "the sum is {compute:?}, which cannot be cast to {:?}",
        out.dtype
    );
    same_shape(&x, &out)?;
    if x.len() == 0 {
        return Ok(Job::default());
    }
    let factor = if compute == F64 { alpha.value.to_f64() } else { alpha.value.to_f32().into() };
    let is_one = factor == 1.0 || factor.is_nan();
    if !is_one || compute != x.dtype || matches!(compute, I16 | F64) {
        input.stage(&x)?;
    }
    let alpha = if is_one { Number::Int(1) } else { alpha.value };
    let on_ai_cpu = ai_cpu::casts(x.dtype, compute)
        || ai_cpu::adds(compute)
        || ai_cpu::casts(compute, out.dtype)
        || ai_cpu::reads(&x)
        || ai_cpu::writes(&out);
    let kernel = Kernel::Adds { compute, other: other.value, alpha };
    Ok(Job { on_ai_cpu, ..Job::kernel(kernel, SmallVec::from_buf([x, out])) })
}
