//! The rule of the operators whose row names a formula.

use std::ffi::CStr;

use aclnn_kernels::DType::{self, F32, F64, I64};
use aclnn_kernels::{Elementwise, MAX_RANK, Mapping, View, formulas};

use crate::base::error::*;
use crate::rules::elementwise::operands;
use crate::rules::operand::{FLOATS, same_dtype};
use crate::rules::promotion::promote;
use crate::rules::{Job, ai_cpu};
use crate::state::data::descriptor::{Dims, Scalar, Tensor};

/// What the row of such an operator says about its operands.
#[derive(Clone, Copy)]
pub(crate) struct Accepts {
    /// The dtypes of the inputs. The output has one of the floats among them.
    pub(crate) dtypes: &'static [DType],
    /// Whether the inputs and the output must all have one dtype.
    pub(crate) same_dtype: bool,
    pub(crate) integers: Integers,
    /// Whether one input and the output may have a rank above 8.
    pub(crate) any_rank: bool,
}

/// What an input of integers or bools is computed in.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Integers {
    InF32,
    /// In f32, but on the AI CPU.
    OnAiCpu,
    /// In f32, but i64 in f64.
    I64InF64,
    /// In the output's dtype.
    LikeOutput,
}

/// The inputs broadcast to the shape of `out`.
pub(crate) fn apply<const INPUTS: usize>(
    formula: Mapping<INPUTS>,
    inputs: [&Tensor; INPUTS],
    out: &Tensor,
    accepts: Accepts,
) -> Result<Job> {
    if let [x] = inputs[..]
        && accepts.any_rank
        && x.shape.len() > MAX_RANK
    {
        let [x, out] = with_fewest_axes(x, out)?;
        return job(formula.into(), &[&x], &out, accepts);
    }
    job(formula.into(), &inputs, out, accepts)
}

/// `aclnnGeluV2`. Any other `approximate` than that for tanh selects the exact form.
pub(crate) fn gelu(x: &Tensor, approximate: i64, out: &Tensor) -> Result<Job> {
    const WITH_TANH: i64 = 1;
    let formula =
        if approximate == WITH_TANH { formulas::gelu_tanh() } else { formulas::gelu_erf() };
    let accepts =
        Accepts { dtypes: FLOATS, same_dtype: true, integers: Integers::InF32, any_rank: true };
    apply(formula, [x], out, accepts)
}

/// Any floats, which are promoted.
const ANY_FLOATS: Accepts =
    Accepts { dtypes: FLOATS, same_dtype: false, integers: Integers::InF32, any_rank: false };

/// `aclnnGeluBackwardV2`.
pub(crate) fn gelu_backward(
    grad: &Tensor,
    x: &Tensor,
    approximate: Option<&CStr>,
    out: &Tensor,
) -> Result<Job> {
    let formula = match approximate.map(CStr::to_bytes) {
        Some(b"none") => formulas::gelu_erf_backward(),
        Some(b"tanh") => formulas::gelu_tanh_backward(),
        Some(_) => {
            return Err(Error::new(ACLNN_INVALID, format!("approximate is {approximate:?}")));
        }
        None => return Err(Error::new(ACLNN_NULL, "approximate is null")),
    };
    out.require_dtype("gradInput", &[promote(grad.view()?.dtype, x.view()?.dtype)])?;
    apply(formula, [grad, x], out, ANY_FLOATS)
}

/// `aclnnLeakyReluBackward`.
pub(crate) fn leaky_relu_backward(
    grad: &Tensor,
    x: &Tensor,
    slope: Scalar,
    x_is_result: bool,
    out: &Tensor,
) -> Result<Job> {
    let slope = slope.value.to_f32();
    let is_ambiguous = x_is_result && slope < 0.0;
    ensure!(!is_ambiguous, ACLNN_INVALID, "self is the result, and the slope {slope} is negative");
    apply(formulas::leaky_relu_backward(slope), [grad, x], out, ANY_FLOATS)
}

fn job(formula: Elementwise, inputs: &[&Tensor], out: &Tensor, accepts: Accepts) -> Result<Job> {
    let out = out.view_of("the output", accepts.dtypes)?;
    ensure!(out.dtype.is_float(), ACLNN_INVALID, "the output is {:?}, not a float", out.dtype);
    if accepts.same_dtype {
        inputs.iter().try_for_each(|input| same_dtype(&[&input.view()?, &out]))?;
    }
    let Some(views) = operands(inputs, accepts.dtypes, out)? else {
        return Ok(Job::default());
    };
    let (inputs, out) = (&views[..inputs.len()], &views[inputs.len()]);
    let promoted = inputs.iter().map(|input| input.dtype).fold(DType::Bool, promote);
    let compute = match accepts.integers {
        _ if promoted.is_float() => promoted,
        Integers::LikeOutput => out.dtype,
        Integers::I64InF64 if promoted == I64 => F64,
        _ => F32,
    };
    let prepares = |input: &View| ai_cpu::reads(input) || ai_cpu::casts(input.dtype, compute);
    let on_ai_cpu = compute == F64
        || accepts.integers == Integers::OnAiCpu && !promoted.is_float()
        || inputs.iter().any(prepares)
        || ai_cpu::casts(compute, out.dtype)
        || ai_cpu::writes(out);
    Ok(Job { on_ai_cpu, ..Job::kernel(formula.computed_in(compute), views) })
}

/// The same elements, with each axis joined to the one before it wherever both tensors allow that.
fn with_fewest_axes(x: &Tensor, out: &Tensor) -> Result<[Tensor; 2]> {
    ensure!(
        x.shape == out.shape,
        ACLNN_INVALID,
        "the shapes {:?} and {:?} differ",
        x.shape,
        out.shape
    );
    let mut joined = [x, out].map(|it| Tensor { shape: Dims::new(), strides: Dims::new(), ..*it });
    let is_empty = x.shape.contains(&0);
    for (axis, &extent) in x.shape.iter().enumerate().filter(|&(_, &extent)| extent != 1) {
        let strides = [x.strides[axis], out.strides[axis]];
        let continues = joined.iter().zip(strides).all(|(tensor, stride)| {
            tensor
                .strides
                .last()
                .is_some_and(|&last| is_empty || last == stride.wrapping_mul(extent))
        });
        for (tensor, stride) in joined.iter_mut().zip(strides) {
            let mut outer_extent = 1;
            if continues {
                outer_extent = tensor.shape.pop().unwrap_or(1);
                tensor.strides.pop();
            }
            tensor.shape.push(extent.saturating_mul(outer_extent));
            tensor.strides.push(stride);
        }
    }
    Ok(joined)
}
