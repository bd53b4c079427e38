//! Gives Bernoulli's kernel the one probability for each output that it expects.

use crate::dense_copy::{DenseCopy, cast_view};
use crate::fill::repeated;
use crate::operands::Operands;
use crate::{Cpu, DType, Failure};

/// Calls `draw` with a `prob` that is `p` everywhere, before the only operand.
pub(crate) fn constant(
    mut p: f32,
    operands: Operands,
    draw: impl FnOnce(Operands) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let out = operands.view(0);
    let prob = repeated((&raw mut p).cast(), DType::F32, &out.shape);
    let views = [prob, out.clone()];
    // SAFETY: every element of `prob` is `p`, which outlives the call.
    draw(unsafe { Operands::new(&views) })
}

/// Calls `draw` with `[prob, out]`, after giving the first elements of `prob` the shape of `out`.
pub(crate) fn in_flat_order(
    cpu: &Cpu,
    operands: Operands,
    draw: impl FnOnce(Operands) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let prob = operands.view(0);
    let out = operands.view(1);
    if prob.shape == out.shape {
        return draw(operands);
    }
    if prob.len() < out.len() {
        return Err("there are fewer probabilities than outputs");
    }
    let flat = DenseCopy::new(DType::F32, &prob.shape)?;
    // SAFETY: `flat` has as many elements as `prob`, and so no fewer than `out`.
    unsafe {
        cast_view(cpu, prob, &flat.view)?;
        draw(Operands::new(&[flat.reshaped(&out.shape), out.clone()]))
    }
}
