//! The gradient of Cdist for `x1`: each element is a sum over the rows of `x2`.

use super::gradient::{self, Block};
use super::norm::Norm;
use super::slope::cost;
use super::{STEPS_PER_NANO, Size, batches, write_as_f32};
use crate::base::{Result, even_span, even_step, spans};
use crate::kernel::Kernel;
use crate::simd::{MAX_LANES, MAX_PAIR, dispatch};
use crate::threads::{Cpu, Grid, TASK_NANOS, Tile};
use crate::tiles::{Matrix, Scratch, Stack, widened};

// The places of the operands `[grad, x1, x2, cdist, out]`.
const X2: usize = 2;
const OUT: usize = 4;

/// The rows of `x2` in one pass of [`gradient::by_rows`]. Their copy takes at most 60 KiB.
const DEPTH_BY_ROWS: usize = 1024;

/// A batch with up to this many distances is too small to repay a call of its own.
const FEW_DISTANCES: usize = 256;

/// The same, for rows that fill vectors by themselves, and so are rarely worth transposing.
const FEW_DISTANCES_OF_LONG_ROWS: usize = 64;

/// Up to this many rows of `x2` spend more on adding up a vector's lanes than on their terms.
const FEW_ROWS: usize = 24;

/// The terms that take as long as one step of the forward pass.
const TERMS_PER_STEP: usize = 4;

/// `[grad, x1, x2, cdist, out]`, one float dtype, shaped as for [`cdist`](crate::cdist), with `grad`
/// like `cdist` and `out` like `x1`.
pub fn cdist_backward(p: f32) -> Kernel {
    // The C interface takes -1 for infinity here.
    let norm = if p == -1.0 { Norm::Chebyshev } else { Norm::of(p) };
    Kernel::disjoint(move |cpu, operands| {
        let stack = &operands.batches();
        // A count is flat wherever it has a derivative, so its gradient is a sum of no terms.
        let rows2 = if norm == Norm::Hamming { 0 } else { stack.matrix(X2, 0).rows() };
        run(cpu, stack, norm, rows2)
    })
}

/// Sums over the first `rows2` rows of `x2`.
fn run(cpu: &Cpu, stack: &Stack, norm: Norm, rows2: usize) -> Result {
    let level = cpu.level;
    let out = stack.matrix(OUT, 0);
    let size = Size { rows1: out.rows(), rows2, coordinates: out.cols() };
    let by_rows = size.coordinates < MAX_LANES;
    let few_distances = if by_rows { FEW_DISTANCES } else { FEW_DISTANCES_OF_LONG_ROWS };
    if batches::suit(stack, size, few_distances) {
        let arithmetic = size.distances() * size.coordinates * cost(norm) / TERMS_PER_STEP;
        let moved = size.inputs() + size.rows1 * size.coordinates + 2 * size.distances();
        let nanos = (arithmetic + moved).div_ceil(STEPS_PER_NANO);
        let compute =
            |group: &[Matrix]| dispatch!(level, s => batches::gradient(s, norm, size, group));
        return batches::for_each_group(cpu, stack, nanos, &compute);
    }
    // With few coordinates and few rows in `x2`, only the rows of `x1` can fill the lanes.
    if by_rows && (1..=FEW_ROWS).contains(&rows2) && size.rows1 >= MAX_PAIR {
        return run(cpu, &stack.row_by_row(X2), norm, rows2);
    }

    let depth = if by_rows { DEPTH_BY_ROWS } else { gradient::DEPTH };
    let nanos = estimate(size, norm).saturating_mul(stack.len());
    let grid = blocks(stack.len(), size, norm, cpu.threads_for(nanos));
    cpu.share(grid.tasks(), nanos, &|tasks| {
        let [mut grads, mut copy1, mut copy2, mut cdists, mut staged, mut factors] =
            <[Scratch; 6]>::default();
        let factors = factors.matrix(gradient::FACTORS, gradient::DEPTH)?;
        for Tile { matrix, rows, cols: slice } in grid.tiles(tasks) {
            let [grad, x1, x2, cdist, out] = stack.matrices(matrix);
            let cols = even_span(size.coordinates, grid.shape[1], slice.start);
            let x1 = widened(level, x1.part(rows.clone(), cols.clone()), &mut copy1)?;
            write_as_f32(level, out.part(rows.clone(), cols.clone()), &mut staged, |sums| {
                sums.clear();
                for others in spans(rows2, depth) {
                    let x2 = x2.part(others.clone(), cols.clone());
                    let x2 = if by_rows { x2.transposed() } else { x2 };
                    let x2 = widened(level, x2, &mut copy2)?;
                    let grad = widened(level, grad.part(rows.clone(), others.clone()), &mut grads)?;
                    let distances = widened(level, cdist.part(rows.clone(), others), &mut cdists)?;
                    let block = Block { grad, x1, x2, distances, sums, factors };
                    if by_rows {
                        dispatch!(level, s => gradient::by_rows(s, norm, block))
                    } else {
                        gradient::by_coordinates(level, norm, block)
                    }
                }
                Ok(())
            })?;
        }
        Ok(())
    })
}

/// The rough nanoseconds for one block.
fn estimate(Size { rows1, rows2, coordinates }: Size, norm: Norm) -> usize {
    const TERMS_TO_FINISH: usize = 16;
    const SETUP_NANOS: usize = 100;
    let terms = (rows1 * coordinates).saturating_mul(rows2 * cost(norm) + TERMS_TO_FINISH);
    terms / (TERMS_PER_STEP * STEPS_PER_NANO) + SETUP_NANOS
}

/// Blocks of the output. A column of the grid is one of some even *slices* of the coordinates, so
/// that none is shorter than a vector.
fn blocks(matrices: usize, size: Size, norm: Norm, threads: usize) -> Grid {
    /// With this many blocks each, the threads finish close together.
    const BLOCKS_PER_THREAD: usize = 8;
    /// Fewer rows do not repay fetching `x2`.
    const LEAST_ROWS: usize = 8;
    /// With no more rows and coordinates, a block and its pass of `x2` fit the second-level cache.
    const MOST_ROWS: usize = 64;
    const MOST_COORDINATES: usize = 256;
    let Size { rows1, coordinates, .. } = size;
    let blocks_per_matrix = (BLOCKS_PER_THREAD * threads).div_ceil(matrices);
    let most_rows = rows1.div_ceil(blocks_per_matrix).clamp(LEAST_ROWS, MOST_ROWS);
    let height = even_step(rows1, most_rows, gradient::ROWS);
    // Each slice repeats the work on a pair of rows, so narrow ones serve only to occupy threads.
    let to_occupy_threads = threads.div_ceil(matrices * rows1.div_ceil(height));
    let wanted = coordinates.div_ceil(MOST_COORDINATES).max(to_occupy_threads);
    let slices = wanted.min(coordinates / MAX_PAIR).max(1);
    let block = Size { rows1: height, coordinates: coordinates / slices, ..size };
    let tiles_per_task = TASK_NANOS.div_ceil(estimate(block, norm));
    Grid { matrices, shape: [rows1, slices], tile: [height, 1], tiles_per_task }
}
