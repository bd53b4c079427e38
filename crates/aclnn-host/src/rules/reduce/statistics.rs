//! `aclnnVarCorrection`, `aclnnStd`, `aclnnNorm`, `aclnnLogSumExp`, `aclnnProdDim`, `aclnnAny` and
//! `aclnnAll`.

use aclnn_kernels::DType::*;
use aclnn_kernels::{self as kernels, Kernel, View};
use smallvec::smallvec;

use super::Input;
use super::sum::filling;
use crate::base::dtype;
use crate::base::error::*;
use crate::rules::operand::require_result_shape;
use crate::rules::{Job, ai_cpu};
use crate::state::data::descriptor::{Scalar, Tensor};
use crate::state::data::work::Action;

/// The input and the output of a reduction that checks the output's shape before all else.
fn checked<'a>(x: &'a Tensor, dims: &[i64], keep: bool, out: &Tensor) -> Result<(Input<'a>, View)> {
    let input = Input::new(x, x.view()?, dims, keep)?;
    let out = out.view()?;
    require_result_shape(&input.result_shape(), &out)?;
    Ok((input, out))
}

pub(crate) fn var(
    x: &Tensor,
    dims: &[i64],
    correction: i64,
    keep: bool,
    out: &Tensor,
) -> Result<Job> {
    let (input, out) = checked(x, dims, keep, out)?;
    spread(kernels::variance(correction), input, correction, out)
}

pub(crate) fn std(
    x: &Tensor,
    dims: &[i64],
    correction: i64,
    keep: bool,
    out: &Tensor,
) -> Result<Job> {
    let (input, out) = checked(x, dims, keep, out)?;
    spread(kernels::standard_deviation(correction), input, correction, out)
}

/// With no more elements than `correction` it reads none, so even equal ones give an infinity.
fn spread(kernel: Kernel, input: Input, correction: i64, out: View) -> Result<Job> {
    if input.view.is_empty() {
        return Ok(filling(out, f64::NAN));
    }
    match input.line_len() as i64 {
        count if count > correction => input.job(kernel, &out, false),
        1 => Ok(filling(out, f64::NAN)),
        _ => Ok(filling(out, f64::INFINITY)),
    }
}

/// It does not scale, so the powers of a large `p` overflow or vanish. An empty input gives 0 for any `p`.
pub(crate) fn norm(x: &Tensor, p: Scalar, dims: &[i64], keep: bool, out: &Tensor) -> Result<Job> {
    let (input, out) = checked(x, dims, keep, out)?;
    let (from, to) = (input.view.dtype, out.dtype);
    if input.view.is_empty() {
        return Ok(filling(out, 0.0));
    }
    ensure!(to == from || to == F32, ACLNN_INNER_STEP, "no kernel makes {to:?} from {from:?}");
    // Lines of one element take the kernel for p = 1.
    let p = p.value.to_f32();
    let p = if p != 0.0 && input.line_len() == 1 { 1.0 } else { p };
    input.job(kernels::vector_norm(p), &out, false)
}

pub(crate) fn logsumexp(x: &Tensor, dims: &[i64], keep: bool, out: &Tensor) -> Result<Job> {
    let (input, out) = checked(x, dims, keep, out)?;
    if out.is_empty() {
        return Ok(Job::default());
    }
    if input.view.is_empty() {
        let cause = "for an empty input it asks for no workspace, but queues a fill that needs one";
        return Ok(Job::new(Action::Defect(cause.into()), smallvec![out], 0, 0));
    }
    // CANN keeps the input less its maxima in f32, and before that the cast input.
    let copies = if input.view.dtype == F32 { 1 } else { 2 };
    let bytes = (input.view.len() as u64).saturating_mul(copies * F32.size() as u64);
    let mut job = input.job(kernels::logsumexp(), &out, false)?;
    job.reserve(bytes);
    Ok(job)
}

pub(crate) fn prod(x: &Tensor, dim: i64, keep: bool, dtype: i32, out: &Tensor) -> Result<Job> {
    let input = Input::new(x, x.view()?, &[dim], keep)?;
    let out = out.view()?;
    let compute = dtype::from_code(dtype)?;
    ensure!(out.dtype == compute, ACLNN_INVALID, "out is {:?}, not {compute:?}", out.dtype);
    if input.view.is_empty() {
        return Ok(filling(out, 1.0));
    }
    let on_ai_cpu = matches!(compute, I16 | F64) || ai_cpu::casts(input.view.dtype, compute);
    input.job(kernels::prod(compute), &out, on_ai_cpu)
}

pub(crate) fn any(x: &Tensor, dims: &[i64], keep: bool, out: &Tensor) -> Result<Job> {
    let input = Input::new(x, x.view()?, dims, keep)?;
    flags(kernels::any(), input, false, out.view()?)
}

pub(crate) fn all(x: &Tensor, dims: &[i64], keep: bool, out: &Tensor) -> Result<Job> {
    let (input, out) = checked(x, dims, keep, out)?;
    x.require_plain_format()?;
    flags(kernels::all(), input, true, out)
}

fn flags(kernel: Kernel, input: Input, if_empty: bool, out: View) -> Result<Job> {
    if input.view.is_empty() {
        return Ok(filling(out, if_empty.into()));
    }
    let on_ai_cpu = ai_cpu::casts(input.view.dtype, Bool);
    input.job(kernel, &out, on_ai_cpu)
}
