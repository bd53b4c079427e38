//! Dense copies of whole operands, for the dtypes and layouts that are too rare for a fast path.

use smallvec::SmallVec;

use super::dense_copy::{DenseCopy, cast_view};
use super::operands::Operands;
use crate::base::{DType, Result, View};
use crate::threads::Cpu;

/// A kernel, given its operands.
type Run<'a> = dyn Fn(Operands) -> Result + 'a;

/// Runs a kernel with a dense copy in place of each operand that `wanted` gives a dtype for. The
/// first `inputs` operands are read. The others are written, and are cast from their copies.
pub(crate) fn with_stand_ins(
    cpu: &Cpu,
    operands: Operands,
    inputs: usize,
    wanted: &dyn Fn(usize) -> Option<DType>,
    run: &Run,
) -> Result {
    let replaced = (0..operands.count()).filter_map(|operand| Some((operand, wanted(operand)?)));
    if replaced.clone().next().is_none() {
        return run(operands);
    }
    let mut views: SmallVec<[View; 6]> =
        (0..operands.count()).map(|operand| operands.view(operand).clone()).collect();
    let mut copies = SmallVec::<[DenseCopy; 6]>::new();
    for (operand, dtype) in replaced.clone() {
        let copy = DenseCopy::new(dtype, &views[operand].shape)?;
        views[operand] = copy.view.clone();
        copies.push(copy);
    }
    // SAFETY: one is an operand and the other its stand-in, whose memory lives until the end.
    let copy = |from: &View, to: &View| unsafe { cast_view(cpu, from, to) };
    for (input, _) in replaced.clone().filter(|&(operand, _)| operand < inputs) {
        copy(operands.view(input), &views[input])?;
    }
    // SAFETY: each view is an operand, or has its shape and is one of `copies`.
    run(unsafe { Operands::new(&views) })?;
    for (output, _) in replaced.filter(|&(operand, _)| operand >= inputs) {
        copy(&views[output], operands.view(output))?;
    }
    Ok(())
}

/// Runs a kernel as if its inputs were cast to `compute` first, and its outputs from `compute` last.
/// The kernel gets operands of `compute`, or any if that is f32: it must convert those itself.
pub(crate) fn computing_in(
    cpu: &Cpu,
    operands: Operands,
    inputs: usize,
    compute: DType,
    run: &Run,
) -> Result {
    let differs = |operand| compute != DType::F32 && operands.dtype(operand) != compute;
    with_stand_ins(cpu, operands, inputs, &|operand| differs(operand).then_some(compute), run)
}
