//! The best `k` elements of each line, in order.
//!
//! This file walks the lines and writes the results. [`leaders`](super::leaders) finds them.

use std::ops::Range;

use super::End;
use super::leaders::{Leaders, Offer, offering};
use super::lines::Lines;
use super::ranking::ranked_as;
use crate::base::{DType, spans, with_bits};
use crate::kernel::Kernel;
use crate::simd::Level;
use crate::threads::Grid;
use crate::tiles::{Matrix, Stage, cast_view, copy};

/// Lines that are not dense are copied this many at a time, which uses whole cache lines if they
/// lie side by side.
const STAGED_LINES: usize = 16;
/// The elements of each that are copied at a time, so that the copy fits the first-level cache.
const STAGED_DEPTH: usize = 256;

/// What one thread takes at a time.
const NANOS_PER_TASK: usize = 10_000;

/// Rough costs on one thread: most elements are only skipped, and each result takes a few gathered
/// elements and their sorting.
const SKIPPED_PER_NANO: usize = 8;
const NANOS_PER_RESULT: usize = 20;

/// `[x, values, indices]`: the `k` elements nearest to `end`, starting there, and their i64
/// indices. The outputs have `k` for `axis`, and `values` has `x`'s dtype. Equal elements come
/// in the order of their indices. A NaN lies beyond the infinity of its sign.
pub fn topk(axis: usize, end: End) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let lines = Lines::new(operands, &|other| other == axis);
        let dtype = ranked_as(operands.dtype(0));
        let offer: &Offer = match dtype.size() {
            2 => &offering::<i16>(cpu.level, dtype, end),
            4 => &offering::<i32>(cpu.level, dtype, end),
            _ => &offering::<i64>(cpu.level, dtype, end),
        };
        let reader = Reader { level: cpu.level, dtype, offer };

        let matrix = lines.input(0, 0);
        let line_len = matrix.cols();
        let k = lines.output(1, 0).cols();
        let group = if matrix.has_rows_of(dtype) { 1 } else { matrix.rows().min(STAGED_LINES) };
        let nanos_per_line = line_len / SKIPPED_PER_NANO + k.saturating_mul(NANOS_PER_RESULT);
        let lines_per_tile = (NANOS_PER_TASK / nanos_per_line).max(1).next_multiple_of(group);
        let grid = Grid {
            matrices: lines.batches(),
            shape: [matrix.rows(), 1],
            tile: [lines_per_tile, 1],
            tiles_per_task: (lines_per_tile / matrix.rows()).max(1),
        };
        let nanos = nanos_per_line.saturating_mul(lines.batches() * matrix.rows());
        cpu.share(grid.tasks(), nanos, &|tasks| {
            let mut stage = Stage::new();
            let mut all_leaders = Vec::new();
            for _ in 0..group {
                all_leaders.push(Leaders::new(k, line_len)?);
            }
            for tile in grid.tiles(tasks) {
                let x = lines.input(tile.matrix, 0);
                let values = lines.output(1, tile.matrix);
                let indices = lines.output(2, tile.matrix);
                for first in tile.rows.clone().step_by(group) {
                    let rows = first..tile.rows.end.min(first + group);
                    reader.read(x, rows.clone(), &mut all_leaders, &mut stage);
                    for (row, leaders) in rows.zip(&mut all_leaders) {
                        write(
                            leaders.sorted().iter().map(|entry| entry.index()),
                            [x, values, indices],
                            row,
                        );
                    }
                }
            }
            Ok(())
        })
    })
}

/// Offers lines to their leaders, as dense rows of `dtype`.
struct Reader<'a> {
    level: Level,
    dtype: DType,
    offer: &'a Offer,
}

impl Reader<'_> {
    fn read(
        &self,
        x: Matrix,
        rows: Range<usize>,
        all_leaders: &mut [Leaders],
        stage: &mut Stage<{ STAGED_LINES * STAGED_DEPTH * size_of::<u64>() }>,
    ) {
        if x.has_rows_of(self.dtype) {
            for (row, leaders) in rows.zip(all_leaders) {
                (self.offer)(leaders, x, row, 0);
            }
            return;
        }
        for cols in spans(x.cols(), STAGED_DEPTH) {
            let staged = stage.matrix(self.dtype, rows.len(), cols.len());
            copy(self.level, x.part(rows.clone(), cols.clone()), staged);
            for (row, leaders) in all_leaders[..rows.len()].iter_mut().enumerate() {
                (self.offer)(leaders, staged, row, cols.start);
            }
        }
    }
}

/// Writes one line's results, given their indices. The values are copied from `x`, so that they keep
/// every bit.
pub(super) fn write(
    best: impl Iterator<Item = usize>,
    [x, values, indices]: [Matrix; 3],
    row: usize,
) {
    with_bits!(x.dtype(), T => {
        let places = values.strided_row::<T>(row).zip(indices.strided_row(row));
        for (best, (value, index)) in best.zip(places) {
            value.set(x.at(row, best).get());
            index.set(best as i64);
        }
    })
}

/// `[x, values, indices]`: `values` is a copy of `x`. The i64 `indices` may have any shape, and
/// count from 0 to `count - 1` again and again in row-major order, each `repeats` times.
pub fn numbered(count: usize, repeats: usize) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        // SAFETY: these are the caller's `x` and `values`, which have one shape.
        unsafe { cast_view(cpu, operands.view(0), operands.view(1))? };
        let stack = operands.starting_at(2).in_order();
        let mut position = 0;
        for index in 0..stack.len() {
            let indices = stack.matrix(0, index);
            for row in 0..indices.rows() {
                for col in 0..indices.cols() {
                    indices.at(row, col).set((position / repeats % count) as i64);
                    position += 1;
                }
            }
        }
        Ok(())
    })
}
