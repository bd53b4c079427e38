//! Evenly spaced numbers.

use std::cell::Cell;

use crate::base::{DType, Number, Result};
use crate::kernel::Kernel;
use crate::simd::dispatch;
use crate::threads::{Cpu, Grid, Tile};
use crate::tiles::{Matrix, Stage, copy};

/// The elements that are computed at a time. Of the widest type, they fit the first-level cache.
const TILE: usize = 2048;
const TILES_PER_TASK: usize = 32;
const ELEMENTS_PER_NANO: usize = 4;

/// `[out]`, a float, f64, i32 or i64: the first `count` elements in row-major order become
/// `start + index * step`, and any others stay as they are. The scalars are integers for an integer
/// output. Halves are computed in f32.
pub fn arange(start: Number, step: Number, count: usize) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let stack = operands.in_order();
        let first = stack.matrix(0, 0);
        let (height, width) = (first.rows(), first.cols());
        let grid = Grid {
            matrices: stack.len(),
            shape: [height, width],
            tile: [1, TILE],
            tiles_per_task: TILES_PER_TASK,
        };
        let dtype = match first.dtype() {
            DType::F16 | DType::Bf16 => DType::F32,
            other => other,
        };
        cpu.share(grid.tasks(), count / ELEMENTS_PER_NANO, &|tasks| {
            let mut stage = Stage::<{ TILE * size_of::<u64>() }>::new();
            for Tile { matrix, rows, cols } in grid.tiles(tasks) {
                let index = (matrix * height + rows.start) * width + cols.start;
                let len = cols.len().min(count.saturating_sub(index));
                let out = stack.matrix(0, matrix).part(rows, cols.start..cols.start + len);
                if len == 0 {
                    continue;
                } else if out.has_rows_of(dtype) {
                    write(cpu, start, step, index, out)?;
                } else {
                    let staged = stage.matrix(dtype, 1, len);
                    write(cpu, start, step, index, staged)?;
                    copy(cpu.level, staged, out);
                }
            }
            Ok(())
        })
    })
}

/// Writes one dense row, whose first element has this index.
fn write(cpu: &Cpu, start: Number, step: Number, index: usize, row: Matrix) -> Result {
    match (row.dtype(), start, step) {
        (DType::F32, ..) => {
            let (start, step) = (start.to_f32(), step.to_f32());
            // Vectors convert only i32.
            if i32::try_from(index + row.cols()).is_ok() {
                let at = |offset| start + (index as i32 + offset) as f32 * step;
                dispatch!(cpu.level, _s => write_each(row.row(0), at));
            } else {
                write_each(row.row(0), |offset| start + (index + offset as usize) as f32 * step);
            }
        }
        (DType::F64, ..) => write_each(row.row(0), |offset| {
            start.to_f64() + (index as f64 + f64::from(offset)) * step.to_f64()
        }),
        (DType::I32 | DType::I64, Number::Int(start), Number::Int(step)) => {
            let first = start.wrapping_add(step.wrapping_mul(index as i64));
            let at = |offset| first.wrapping_add(step.wrapping_mul(i64::from(offset)));
            if row.dtype() == DType::I32 {
                write_each(row.row(0), |offset| at(offset) as i32);
            } else {
                write_each(row.row(0), at);
            }
        }
        _ => return Err("a range has no such type"),
    }
    Ok(())
}

#[cfg_attr(optimised, inline(always))]
fn write_each<T>(cells: &[Cell<T>], value_at: impl Fn(i32) -> T) {
    for (offset, cell) in cells.iter().enumerate() {
        cell.set(value_at(offset as i32));
    }
}
