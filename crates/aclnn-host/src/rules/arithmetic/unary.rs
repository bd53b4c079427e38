//! `aclnnMuls`, `aclnnClamp`, `aclnnNeg`, `aclnnAbs`, `aclnnSign` and `aclnnRelu`.

use aclnn_kernels::DType::{self, *};
use aclnn_kernels::{Arithmetic, Number, Unary};

use super::binary::MAX_STRIDED_MUL_RANK;
use super::{Operands, Route, USUAL, in_any_rank, promote_with_scalar};
use crate::base::error::*;
use crate::rules::add::survives_rounding;
use crate::rules::operand::same_dtype;
use crate::rules::promotion::try_promote;
use crate::rules::{Job, copy};
use crate::state::data::descriptor::{Scalar, Tensor};

const CLAMPED: &[DType] = &[F32, F16, Bf16, F64, I8, U8, I16, I32, I64];
const NEGATED: &[DType] = &[F32, F16, Bf16, F64, I8, I32, I64];
const RECTIFIED: &[DType] = &[F32, F16, Bf16, I8, U8, I32, I64];

/// In promotion, every float scalar counts as f32.
pub(super) fn kind_of(scalar: Scalar) -> DType {
    if scalar.dtype.is_float() { F32 } else { scalar.dtype }
}

pub(crate) fn muls(x: &Tensor, factor: Scalar, out: &Tensor) -> Result<Job> {
    let is_in_place = std::ptr::eq(x, out);
    in_any_rank([x, out], |[x, out]| {
        let inputs = [x];
        let operands = Operands::new(&inputs, USUAL, out)?;
        operands.require_output_among(USUAL)?;
        let dtype = operands.dtype(0);
        // Halves have a kernel of their own for a float scalar, which stays f32 there.
        let has_scalar_kernel = matches!(dtype, F16 | Bf16) && factor.dtype.is_float();
        let compute = if has_scalar_kernel || survives_rounding(dtype, factor) {
            promote_with_scalar(dtype, kind_of(factor))?
        } else {
            F32
        };
        operands.require_output_to_hold(compute)?;
        let follows_strides = !is_in_place
            && !has_scalar_kernel
            && compute == dtype
            && x.shape.len() <= MAX_STRIDED_MUL_RANK;
        let scale = Arithmetic::Unary(Unary::Scale { factor: factor.value });
        operands.job(Route { unstaged: [follows_strides; 2], ..Route::new(scale, compute, &[]) })
    })
}

/// The bounds are cast to the dtype that it computes in, with no check of their range.
pub(crate) fn clamp(
    x: &Tensor,
    min: Option<Scalar>,
    max: Option<Scalar>,
    out: &Tensor,
) -> Result<Job> {
    let bounds_kind = match (min.map(kind_of), max.map(kind_of)) {
        (None, None) => return Err(Error::new(ACLNN_NULL, "both bounds are null")),
        (Some(min), Some(max)) => try_promote(min, max).ok(),
        (only, None) | (None, only) => only,
    };
    let inputs = [x];
    let operands = Operands::new(&inputs, CLAMPED, out)?;
    operands.require_output_among(CLAMPED)?;
    if operands.out().is_empty() {
        return Ok(Job::default());
    }
    let dtype = operands.dtype(0);
    let compute = bounds_kind.map_or(Ok(dtype), |kind| promote_with_scalar(dtype, kind))?;
    operands.require_output_to_hold(compute)?;
    let [min, max] = [min, max].map(|bound| bound.map(|bound| bound.value));
    let clamp = Arithmetic::Unary(Unary::Clamp { min, max });
    operands.job(Route::new(clamp, compute, &[I8, U8, I16, F64]))
}

pub(crate) fn neg(x: &Tensor, out: &Tensor) -> Result<Job> {
    let inputs = [x];
    let operands = Operands::new(&inputs, NEGATED, out)?;
    let compute = operands.dtype(0);
    operands.require_output_to_hold(compute)?;
    let negate = Arithmetic::Unary(Unary::Scale { factor: Number::Int(-1) });
    operands.job(Route::new(negate, compute, &[F64]))
}

pub(crate) fn abs(x: &Tensor, out: &Tensor) -> Result<Job> {
    change_negatives(Unary::Abs, x, USUAL, out)
}

pub(crate) fn sign(x: &Tensor, out: &Tensor) -> Result<Job> {
    in_any_rank([x, out], |[x, out]| {
        let inputs = [x];
        let operands = Operands::new(&inputs, &[F32, F16, Bf16, F64, I32, I64, Bool], out)?;
        same_dtype(&[&operands.views[0], operands.out()])?;
        let compute = operands.dtype(0);
        operands.job(Route::new(Arithmetic::Unary(Unary::Sign), compute, &[F64]))
    })
}

pub(crate) fn relu(x: &Tensor, out: &Tensor) -> Result<Job> {
    let relu = Unary::Clamp { min: Some(Number::Int(0)), max: None };
    let job = change_negatives(relu, x, RECTIFIED, out)?;
    let has_nothing_to_do = std::ptr::eq(x, out) && x.any_view()?.dtype == U8;
    Ok(if has_nothing_to_do { Job::default() } else { job })
}

/// An operator that keeps the dtype, and is a plain copy for a dtype without negative values.
fn change_negatives(unary: Unary, x: &Tensor, dtypes: &[DType], out: &Tensor) -> Result<Job> {
    let inputs = [x];
    let operands = Operands::new(&inputs, dtypes, out)?;
    same_dtype(&[&operands.views[0], operands.out()])?;
    match operands.dtype(0) {
        U8 | Bool => copy::copy(out, x),
        compute => operands.job(Route::new(Arithmetic::Unary(unary), compute, &[F64])),
    }
}
