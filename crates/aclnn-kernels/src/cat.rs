//! Joins tensors along an axis.

use crate::operands::Operands;
use crate::{Cpu, DType, Failure, View, elementwise};

/// [`Kernel::Cat`](crate::Kernel::Cat).
pub(crate) fn cat(
    cpu: &Cpu,
    operands: Operands,
    axis: usize,
    common: DType,
) -> Result<(), Failure> {
    let inputs = operands.count() - 1;
    let mut part = operands.view(inputs).clone();
    for input in (0..inputs).map(|index| operands.view(index)) {
        part.shape[axis] = input.shape[axis];
        // SAFETY: the inputs' extents add up to the output's, so `part` lies within that.
        unsafe { cast_through(cpu, input, common, &part)? };
        let elements = part.strides[axis] * input.shape[axis] as isize;
        part.first = part.first.wrapping_offset(elements * part.dtype.size() as isize);
    }
    Ok(())
}

/// # Safety
///
/// Both views are valid for a kernel, and have one shape.
unsafe fn cast_through(cpu: &Cpu, from: &View, common: DType, to: &View) -> Result<(), Failure> {
    let cast = |from: &View, to: &View| {
        // SAFETY: the caller's promise, and `between` below has room for the shape.
        unsafe { elementwise::cast(cpu, Operands::new(&[from.clone(), to.clone()])) }
    };
    if common == from.dtype || common == to.dtype {
        return cast(from, to);
    }
    let mut storage = Vec::<u64>::new();
    storage.try_reserve_exact(from.len()).map_err(|_| "out of host memory")?;
    storage.resize(from.len(), 0);
    let between = View::dense(storage.as_mut_ptr().cast(), common, &from.shape);
    cast(from, &between)?;
    cast(&between, to)
}
