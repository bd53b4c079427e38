//! The rule of the operators whose row names a formula.

use aclnn_kernels::{DType, Mapping};

use crate::base::error::*;
use crate::rules::elementwise::operands;
use crate::rules::operand::{FLOATS, same_dtype};
use crate::rules::{Job, ai_cpu};
use crate::state::descriptor::Tensor;

/// What the row of such an operator says about its dtypes.
pub(crate) struct Accepts {
    pub(crate) inputs: &'static [DType],
    /// Whether the inputs and the output must all have one dtype.
    pub(crate) same_dtype: bool,
}

/// The inputs broadcast to the shape of `out`, which is f32, f16 or bf16.
pub(crate) fn apply<const INPUTS: usize>(
    formula: Mapping<INPUTS>,
    inputs: [&Tensor; INPUTS],
    out: &Tensor,
    accepts: Accepts,
) -> Result<Job> {
    if accepts.same_dtype {
        inputs.iter().try_for_each(|input| same_dtype(&[&input.view()?, &out.view()?]))?;
    }
    let Some(views) = operands(&inputs, accepts.inputs, out.view_of("the output", FLOATS)?)? else {
        return Ok(Job::default());
    };
    let on_ai_cpu = views[..INPUTS].iter().any(ai_cpu::reads);
    Ok(Job { on_ai_cpu, ..Job::kernel(formula.into(), views) })
}
