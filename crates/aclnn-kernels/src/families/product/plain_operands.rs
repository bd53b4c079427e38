//! The two rare kinds of operand that pass through a whole copy: a factor that has to be narrowed,
//! and an output of another shape than the product's.

use crate::base::{DType, Result, View};
use crate::threads::Cpu;
use crate::tiles::{DenseCopy, Operands, cast_view};

type Multiply<'a> = dyn Fn(Operands) -> Result + 'a;

/// Calls `multiply` with factors whose values are those of the dtype `factors`, and with an output
/// of the product's shape.
pub(super) fn with_plain_operands(
    cpu: &Cpu,
    operands: Operands,
    factors: DType,
    multiply: &Multiply,
) -> Result {
    let last = operands.count() - 1;
    let a = operands.view(0);
    let b = operands.view(1);
    let out = operands.view(last);
    let needs_narrowing =
        |view: &View| factors != DType::F32 && view.dtype != factors && !view.is_empty();
    let columns = b.shape.len() - 1;
    let mut shape = a.shape.clone();
    shape[columns] = b.shape[columns];
    if !needs_narrowing(a) && !needs_narrowing(b) && out.shape == shape {
        return multiply(operands);
    }

    let mut views: Vec<View> = (0..=last).map(|operand| operands.view(operand).clone()).collect();
    let mut copies = Vec::new();
    for factor in views[..2].iter_mut().filter(|view| needs_narrowing(view)) {
        let narrowed = DenseCopy::new(factors, &factor.shape)?;
        // SAFETY: the copy has the factor's shape.
        unsafe { cast_view(cpu, factor, &narrowed.view)? };
        *factor = narrowed.view.clone();
        copies.push(narrowed);
    }
    let result = DenseCopy::new(out.dtype, &shape)?;
    views[last] = result.view.clone();
    // SAFETY: each view is an operand, one of `copies` or `result`, which has as many elements as
    // `out`.
    unsafe {
        multiply(Operands::new(&views))?;
        cast_view(cpu, &result.reshaped(&out.shape), out)
    }
}
