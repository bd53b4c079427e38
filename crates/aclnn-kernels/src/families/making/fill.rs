//! Sets every element to one value.

use bytemuck::Pod;

use crate::convert::cast_number;
use crate::matrix::Matrix;
use crate::operands::Operands;
use crate::simd::dispatch;
use crate::{Cpu, DType, Failure, Number, View, elementwise};

/// [`Kernel::Fill`](crate::Kernel::Fill).
pub(crate) fn fill(cpu: &Cpu, operands: Operands, value: Number) -> Result<(), Failure> {
    match operands.dtype(0).size() {
        1 => fill_as::<u8>(cpu, operands, value),
        2 => fill_as::<u16>(cpu, operands, value),
        4 => fill_as::<u32>(cpu, operands, value),
        _ => fill_as::<u64>(cpu, operands, value),
    }
}

/// `T` has the size of an element.
fn fill_as<T: Pod + Sync>(cpu: &Cpu, operands: Operands, value: Number) -> Result<(), Failure> {
    let dtype = operands.dtype(0);
    let bits: T = cast_number(cpu.level, value, dtype, dtype);
    elementwise::run(cpu, operands, 0, dtype, &|tile, _| {
        dispatch!(cpu.level, _s => set_all(tile[0], bits));
    })
}

#[inline(always)]
fn set_all<T: Pod>(out: Matrix, bits: T) {
    for row in 0..out.rows() {
        for cell in out.row(row) {
            cell.set(bits);
        }
    }
}

/// One element, at every index of `shape`.
pub(crate) fn repeated(element: *mut u8, dtype: DType, shape: &[usize]) -> View {
    View {
        first: element,
        dtype,
        shape: shape.iter().copied().collect(),
        strides: shape.iter().map(|_| 0).collect(),
    }
}
