//! Rows that differ from one value only where an index points.

use super::{fill_with_bits, for_each_tile, widened};
use crate::base::{DType, Result, View, with_bits};
use crate::kernel::Kernel;
use crate::threads::{Cpu, Tile};
use crate::tiles::{Operands, with_stand_ins};

const INDEX: usize = 0;
const ON: usize = 1;
const OFF: usize = 2;
const OUT: usize = 3;

/// `[index, on, off, out]`: `out` has the shape of the integers `index`, and then the classes. It gets
/// the first element of `on` at each index that is a class, and that of `off` elsewhere. Those three
/// have one dtype.
pub fn one_hot() -> Kernel {
    Kernel::disjoint(|cpu, operands| {
        let stand_in = |operand| {
            let view: &View = operands.view(operand);
            let dtype = if operand == INDEX { DType::I64 } else { view.dtype };
            (view.dtype != dtype || !view.is_dense()).then_some(dtype)
        };
        with_stand_ins(cpu, operands, OUT, &stand_in, &|operands| run_dense(cpu, operands))
    })
}

fn run_dense(cpu: &Cpu, operands: Operands) -> Result {
    let dense = |operand| operands.dense(operand).ok_or("an operand has gaps");
    let first_element = |operand| -> Result<u64> {
        let row = dense(operand)?;
        Ok(with_bits!(row.dtype(), T => widened::<T>(row.at(0, 0).get())))
    };
    let on = first_element(ON)?;
    let off = first_element(OFF)?;
    let samples = operands.len();
    let classes = operands.view(OUT).len() / samples;
    let out = dense(OUT)?.reshaped(samples, classes);
    for_each_tile(cpu, 1, out, &|Tile { rows, cols, .. }| {
        let (Ok(index), Ok(out)) = (dense(INDEX), dense(OUT)) else { return };
        let out = out.reshaped(samples, classes);
        let tile = out.part(rows.clone(), cols.clone());
        fill_with_bits(if tile.is_dense() { tile.flattened() } else { tile }, off);
        with_bits!(out.dtype(), T => {
            let on: T = bytemuck::pod_read_unaligned(&on.to_ne_bytes()[..size_of::<T>()]);
            for row in rows {
                // A negative index becomes too large.
                let class = index.at::<i64>(0, row).get() as usize;
                if cols.contains(&class) {
                    out.at(row, class).set(on);
                }
            }
        });
    })
}
