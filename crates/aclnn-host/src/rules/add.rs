//! `aclnnAdds`, with its rules for scalars, which the other sums and products share.

use half::{bf16, f16};
use smallvec::SmallVec;

use crate::base::error::*;
use crate::rules::operand::{USUAL, same_shape};
use crate::rules::promotion::{can_cast, require_can_cast};
use crate::rules::{Job, ai_cpu};
use crate::state::data::descriptor::{Scalar, Tensor};
use aclnn_kernels::DType::{self, *};
use aclnn_kernels::{self as kernels, Number};

const ONE: Number = Number::Int(1);

/// Whether a tensor of halves keeps its type beside this scalar: it does if rounding to that type
/// changes the scalar by no more than an absolute bound. True for any other tensor.
#[inline]
pub(super) fn survives_rounding(tensor: DType, scalar: Scalar) -> bool {
    let value = scalar.value.to_f32();
    let rounded: f32 = match tensor {
        F16 => f16::from_f32(value).into(),
        Bf16 => bf16::from_f32(value).into(),
        _ => return true,
    };
    (rounded - value).abs() <= f32::EPSILON
}

fn compute_type(x: DType, other: Scalar, alpha: Scalar) -> DType {
    match x {
        _ if !survives_rounding(x, other) || !survives_rounding(x, alpha) => F32,
        _ if x.is_float() => x,
        _ if other.dtype.is_float() => F32,
        Bool => other.dtype,
        _ => x,
    }
}

#[inline]
pub(super) fn check_alpha(compute: DType, alpha: Scalar) -> Result {
    let alpha_fits =
        if compute == Bool { !alpha.dtype.is_float() } else { can_cast(alpha.dtype, compute) };
    ensure!(
        alpha_fits,
        ACLNN_INVALID,
        "alpha is {:?}, which cannot be cast to {compute:?}",
        alpha.dtype
    );
    Ok(())
}

#[inline]
fn check_types(compute: DType, alpha: Scalar, out: DType) -> Result {
    ensure!(USUAL.contains(&compute), ACLNN_INVALID, "cannot add in {compute:?}");
    check_alpha(compute, alpha)?;
    require_can_cast("the sum", compute, out)
}

/// None if it counts as 1. CANN asks only whether `alpha` is above or below 1, so NaN counts as 1.
#[inline]
pub(super) fn effective_alpha(compute: DType, alpha: Scalar) -> Option<Number> {
    let factor = if compute == F64 { alpha.value.to_f64() } else { alpha.value.to_f32().into() };
    if factor == 1.0 || factor.is_nan() { None } else { Some(alpha.value) }
}

#[inline]
pub(crate) fn adds(input: &Tensor, other: Scalar, alpha: Scalar, out: &Tensor) -> Result<Job> {
    let x = input.view_of("self", USUAL)?;
    let out = out.view()?;
    let compute = compute_type(x.dtype, other, alpha);
    check_types(compute, alpha, out.dtype)?;
    same_shape(&x, &out)?;
    if x.is_empty() {
        return Ok(Job::default());
    }
    let alpha = effective_alpha(compute, alpha).unwrap_or(ONE);
    // Only the plain vector kernel follows the strides of its input.
    let is_staged = alpha != ONE || compute != x.dtype || ai_cpu::adds(compute);
    if is_staged {
        input.check_storage(&x)?;
    }
    let on_ai_cpu = ai_cpu::casts(x.dtype, compute)
        || ai_cpu::adds(compute)
        || ai_cpu::casts(compute, out.dtype)
        || ai_cpu::reads(&x)
        || ai_cpu::writes(&out);
    let kernel = kernels::adds(compute, other.value, alpha);
    Ok(Job { on_ai_cpu, ..Job::kernel(kernel, SmallVec::from_buf([x, out])) })
}
