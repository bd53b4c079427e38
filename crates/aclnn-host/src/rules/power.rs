//! `aclnnPowTensorScalar`.

use aclnn_kernels::DType::{self, *};
use aclnn_kernels::{self as kernels, Number};
use half::{bf16, f16};
use smallvec::SmallVec;

use crate::base::error::*;
use crate::rules::operand::{USUAL, same_shape};
use crate::rules::promotion::{can_cast, promote};
use crate::rules::{Job, ai_cpu};
use crate::state::data::descriptor::{Scalar, Tensor};

/// The exponent is rounded to the type that the power is computed in, which is a float tensor's own.
pub(crate) fn tensor_scalar(input: &Tensor, exponent: Scalar, out: &Tensor) -> Result<Job> {
    let x = input.view_of("self", USUAL)?;
    let out = out.view()?;
    ensure!(USUAL.contains(&exponent.dtype), ACLNN_INVALID, "the exponent is {:?}", exponent.dtype);
    let compute = match x.dtype {
        dtype if dtype.is_float() => dtype,
        _ if exponent.dtype.is_float() => F32,
        Bool => exponent.dtype,
        dtype => dtype,
    };
    ensure!(compute != Bool, ACLNN_INVALID, "self and the exponent are both Bool");
    ensure!(
        can_cast(promote(x.dtype, exponent.dtype), out.dtype),
        ACLNN_INVALID,
        "the power is {compute:?}, which cannot be cast to {:?}",
        out.dtype
    );
    same_shape(&x, &out)?;
    if x.is_empty() {
        return Ok(Job::default());
    }
    let exponent = exponent.value;
    ensure!(takes(compute, exponent), ACLNN_INVALID, "{compute:?} has no power of {exponent:?}");
    input.check_storage(&x)?;

    let is_square = exponent.to_f32() == 2.0;
    let on_ai_cpu = compute == F64
        || compute == I64 && !is_square
        || ai_cpu::reads(&x)
        || ai_cpu::casts(x.dtype, compute)
        || ai_cpu::casts(compute, out.dtype)
        || ai_cpu::writes(&out);
    let kernel = kernels::power(compute, exponent);
    Ok(Job { on_ai_cpu, ..Job::kernel(kernel, SmallVec::from_buf([x, out])) })
}

/// An exponent must lie in the type's range, and an integer has no negative power.
fn takes(compute: DType, exponent: Number) -> bool {
    let greatest: f64 = match compute {
        F32 => f32::MAX.into(),
        F16 => f16::MAX.into(),
        Bf16 => bf16::MAX.into(),
        I8 => i8::MAX.into(),
        U8 => u8::MAX.into(),
        I16 => i16::MAX.into(),
        I32 => i32::MAX.into(),
        _ => f64::INFINITY,
    };
    let exponent = exponent.to_f64();
    if compute.is_float() {
        !exponent.is_finite() || exponent.abs() <= greatest
    } else {
        (0.0..=greatest).contains(&exponent)
    }
}
