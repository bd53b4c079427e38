//! One side of a diagonal, with zeros on the other.

use std::cell::Cell;
use std::ops::Range;

use bytemuck::Pod;

use super::{fill_with_bits, for_each_tile};
use crate::base::with_bits;
use crate::kernel::Kernel;
use crate::threads::Tile;
use crate::tiles::{copy, copy_cells};

/// The side of a diagonal that is kept, together with that diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Triangle {
    /// Where `col - row <= diagonal`.
    Lower,
    /// Where `col - row >= diagonal`.
    Upper,
}

/// `[x, out]` of one shape and one dtype, with rank 2 or more: a triangle of each matrix.
pub fn triangle(kept: Triangle, diagonal: i64) -> Kernel {
    // The first column of row 0 that lies on the right side.
    let border = diagonal.saturating_add((kept == Triangle::Lower).into());
    Kernel::in_place(move |cpu, operands| {
        let stack = operands.batches();
        for_each_tile(cpu, stack.len(), stack.matrix(1, 0), &|Tile { matrix, rows, cols }| {
            let [x, out] = stack.matrices(matrix);
            for row in rows {
                let border = border.saturating_add(row as i64);
                let border = border.clamp(cols.start as i64, cols.end as i64) as usize;
                let (copied, zeroed) = match kept {
                    Triangle::Lower => (cols.start..border, border..cols.end),
                    Triangle::Upper => (border..cols.end, cols.start..border),
                };
                if x.has_dense_rows() && out.has_dense_rows() {
                    with_bits!(out.dtype(), T => write_row::<T>(x.row(row), out.row(row), copied, zeroed));
                    continue;
                }
                let row = row..row + 1;
                let [from, to] = [x, out].map(|it| it.part(row.clone(), copied.clone()));
                copy(cpu.level, from, to);
                fill_with_bits(out.part(row, zeroed), 0);
            }
        })
    })
}

/// A general copy takes longer to set up than a short row takes to write.
#[inline]
fn write_row<T: Pod>(x: &[Cell<T>], out: &[Cell<T>], copied: Range<usize>, zeroed: Range<usize>) {
    copy_cells(&x[copied.clone()], &out[copied]);
    out[zeroed].iter().for_each(|cell| cell.set(T::zeroed()));
}
