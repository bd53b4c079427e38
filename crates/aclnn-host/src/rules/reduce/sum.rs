//! `aclnnReduceSum` and `aclnnMean`.

use aclnn_kernels::DType::{self, *};
use aclnn_kernels::{self as kernels, Number, View};
use smallvec::smallvec;

use super::Input;
use crate::base::dtype;
use crate::base::error::*;
use crate::rules::operand::FLOATS;
use crate::rules::promotion::can_cast;
use crate::rules::{Job, ai_cpu, copy};
use crate::state::data::descriptor::Tensor;

const AVERAGED: &[DType] = &[F32, F16, Bf16, F64, I8, U8, I16, I32, I64];

pub(crate) fn sum(x: &Tensor, dims: &[i64], keep: bool, dtype: i32, out: &Tensor) -> Result<Job> {
    let input = Input::new(x, x.view()?, dims, keep)?;
    let given = out.view()?;
    let compute = dtype::from_code(dtype)?;
    ensure!(given.dtype == compute, ACLNN_INVALID, "out is {:?}, not {compute:?}", given.dtype);
    if input.view.is_empty() {
        return Ok(filling(given, 0.0));
    }
    if input.view.shape.is_empty() {
        let out = out.view_for_result(compute, &input.view.shape)?;
        return copy::convert(input.view, out);
    }
    let on_ai_cpu =
        matches!(compute, I8 | U8 | I16 | F64) || ai_cpu::casts(input.view.dtype, compute);
    input.job(kernels::sum(compute), &given, on_ai_cpu)
}

pub(crate) fn mean(x: &Tensor, dims: &[i64], keep: bool, dtype: i32, out: &Tensor) -> Result<Job> {
    let input = Input::new(x, x.view_of("self", AVERAGED)?, dims, keep)?;
    let out = out.view_of("out", AVERAGED)?;
    let own = input.view.dtype;
    let compute = dtype::from_code(dtype)?;
    ensure!(AVERAGED.contains(&compute), ACLNN_INVALID, "there is no mean in {compute:?}");
    for (from, to) in [(own, compute), (compute, out.dtype)] {
        ensure!(can_cast(from, to), ACLNN_INVALID, "{from:?} cannot be cast to {to:?}");
    }
    if input.view.is_empty() {
        return Ok(filling(out, f64::NAN));
    }
    // For rank 0, only the casts and the final copy are left.
    let is_single = input.view.shape.is_empty();
    let on_ai_cpu = (!is_single && !FLOATS.contains(&compute))
        || ai_cpu::casts(own, compute)
        || ai_cpu::casts(compute, out.dtype);
    let is_memcpy = is_single && own == compute && compute == out.dtype;
    Ok(Job { is_memcpy, ..input.job(kernels::mean(compute), &out, on_ai_cpu)? })
}

/// What an empty input gives. The shape of `out` is not checked.
pub(super) fn filling(out: View, value: f64) -> Job {
    if out.is_empty() {
        return Job::default();
    }
    let on_ai_cpu = matches!(out.dtype, U8 | I16 | F64);
    Job { on_ai_cpu, ..Job::kernel(kernels::fill(Number::Float(value)), smallvec![out]) }
}
