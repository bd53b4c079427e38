//! Sets every element to one value.

use bytemuck::Pod;

use crate::base::{Number, with_bits};
use crate::kernel::Kernel;
use crate::simd::dispatch;
use crate::tiles::{Matrix, Staging, cast_number};

/// `[out]`, any arithmetic dtype: `value` everywhere, converted as by [`cast`](crate::cast).
pub fn fill(value: Number) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let dtype = operands.dtype(0);
        with_bits!(dtype, T => {
            let bits: T = cast_number(cpu.level, value, dtype, dtype);
            let set = |tile: &[Matrix], _| dispatch!(cpu.level, _s => set_all(tile[0], bits));
            Staging::uniform(0, dtype).run(cpu, operands, &set)
        })
    })
}

/// Any number of outputs, of any shapes: 0 everywhere.
pub fn zeros() -> Kernel {
    let zero = fill(Number::Int(0));
    Kernel::disjoint(move |cpu, operands| {
        (0..operands.count()).try_for_each(|out| zero.call(cpu, operands.starting_at(out).first(1)))
    })
}

#[cfg_attr(optimised, inline(always))]
fn set_all<T: Pod>(out: Matrix, bits: T) {
    for row in 0..out.rows() {
        for cell in out.row(row) {
            cell.set(bits);
        }
    }
}
