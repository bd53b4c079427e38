//! The two rare kinds of operand that pass through a whole copy: a factor that has to be narrowed,
//! and an output of another shape than the product's.

use crate::operands::Operands;
use crate::{Cpu, DType, Failure, View, elementwise};

type Multiply<'a> = dyn Fn(Operands) -> Result<(), Failure> + 'a;

/// Calls `multiply` with factors whose values are those of the dtype `factors`, and with an output
/// of the product's shape.
pub(super) fn with_plain_operands(
    cpu: &Cpu,
    operands: Operands,
    factors: DType,
    multiply: &Multiply,
) -> Result<(), Failure> {
    let last = operands.count() - 1;
    let (a, b, out) = (operands.view(0), operands.view(1), operands.view(last));
    let needs_narrowing =
        |view: &View| factors != DType::F32 && view.dtype != factors && !view.is_empty();
    let columns = b.shape.len() - 1;
    let mut shape = a.shape.clone();
    shape[columns] = b.shape[columns];
    if !needs_narrowing(a) && !needs_narrowing(b) && out.shape == shape {
        return multiply(operands);
    }

    let mut views: Vec<View> = (0..=last).map(|operand| operands.view(operand).clone()).collect();
    let mut memory = Vec::new();
    for factor in views[..2].iter_mut().filter(|view| needs_narrowing(view)) {
        let narrowed = View::dense(allocate(&mut memory, factor.len())?, factors, &factor.shape);
        let into_copy = [factor.clone(), narrowed.clone()];
        // SAFETY: the copy has the factor's shape, and lies in `memory`.
        elementwise::cast(cpu, unsafe { Operands::new(&into_copy) })?;
        *factor = narrowed;
    }
    let result = allocate(&mut memory, out.len())?;
    views[last] = View::dense(result, out.dtype, &shape);
    let into_out = [View::dense(result, out.dtype, &out.shape), out.clone()];
    // SAFETY: each view is an operand or lies in `memory`, and the product has as many elements as
    // `out`.
    unsafe {
        multiply(Operands::new(&views))?;
        elementwise::cast(cpu, Operands::new(&into_out))
    }
}

/// Room for `len` elements of any float dtype, which lasts as long as `memory`.
fn allocate(memory: &mut Vec<Vec<f32>>, len: usize) -> Result<*mut u8, Failure> {
    let mut room = Vec::new();
    room.try_reserve_exact(len).map_err(|_| "no memory for a kernel's scratch space")?;
    room.resize(len, 0.0);
    let first = room.as_mut_ptr().cast();
    memory.push(room);
    Ok(first)
}
