//! Cdist: chooses the norm and the method, and cuts the output into blocks.

use super::norm::Norm;
use super::panels::Panels;
use super::{Pass, STEPS_PER_NANO, Size, batches, coordinates, panels, write_as_f32};
use crate::base::{DType, Result, even_span, even_step};
use crate::kernel::Kernel;
use crate::simd::{MAX_LANES, MAX_PAIR, dispatch};
use crate::threads::{Cpu, Grid, TASK_NANOS, Tile};
use crate::tiles::{Matrix, Scratch, Stack, widened};

/// The most coordinates in one pass. A strip of `x1` then stays in the first-level cache.
const DEPTH: usize = 512;

/// A batch with up to this many distances is too small to repay a call of its own.
const FEW_DISTANCES: usize = 128;

/// Fewer rows than this do not repay packing the other side into panels.
const FEW_ROWS: usize = 8;

/// The elements in a block of `x2`, which is read over and over from the second-level cache.
const BLOCK: usize = 32 << 10;

/// The most rows of `x1` in a block, which are enough to repay packing `x2`.
const BLOCK_ROWS: usize = 512;

/// The most results of a block, where they pass through scratch memory. They take 512 KiB.
const STAGED_RESULTS: usize = 128 << 10;

/// With this many blocks each, the threads finish close together.
const BLOCKS_PER_THREAD: usize = 16;

/// `[x1, x2, out]`, one float dtype, shaped `[B.., P, M]`, `[B.., R, M]` and `[B.., P, R]`.
/// `M` alone may be 0.
pub fn cdist(p: f32) -> Kernel {
    Kernel::disjoint(move |cpu, operands| run(cpu, &operands.batches(), Norm::of(p)))
}

fn run(cpu: &Cpu, stack: &Stack, norm: Norm) -> Result {
    let level = cpu.level;
    let [x1, x2, out] = stack.matrices(0);
    let given = Size { rows1: x1.rows(), rows2: x2.rows(), coordinates: x1.cols() };
    if batches::suit(stack, given, FEW_DISTANCES) {
        let arithmetic = given.distances() * given.coordinates * norm.cost() / MAX_LANES;
        let nanos = (arithmetic + given.inputs() + given.distances()).div_ceil(STEPS_PER_NANO);
        let compute =
            |group: &[Matrix]| dispatch!(level, s => batches::distances(s, norm, given, group));
        return batches::for_each_group(cpu, stack, nanos, &compute);
    }
    let swaps = should_swap(given, out);
    let size = if swaps { Size { rows1: given.rows2, rows2: given.rows1, ..given } } else { given };
    let batch = |index| match stack.matrices(index) {
        [x1, x2, out] if swaps => [x2, x1, out.transposed()],
        matrices => matrices,
    };
    let by_coordinates = size.rows1 < FEW_ROWS && size.coordinates >= MAX_LANES;
    let passes = size.coordinates.div_ceil(DEPTH);
    let nanos = estimate(size, norm).saturating_mul(stack.len());
    let [_, _, out] = batch(0);
    let grid = blocks(stack.len(), size, out, norm, cpu.threads_for(nanos));

    cpu.share(grid.tasks(), nanos, &|tasks| {
        let [mut copy1, mut copy2, mut staged] = <[Scratch; 3]>::default();
        for Tile { matrix, rows, cols } in grid.tiles(tasks) {
            let [x1, x2, out] = batch(matrix);
            write_as_f32(level, out.part(rows.clone(), cols.clone()), &mut staged, |sums| {
                if passes == 0 {
                    sums.clear();
                }
                for index in 0..passes {
                    let pass = Pass { is_first: index == 0, is_last: index + 1 == passes };
                    // Even passes, so that none is shorter than a vector.
                    let span = even_span(size.coordinates, passes, index);
                    let x1 = widened(level, x1.part(rows.clone(), span.clone()), &mut copy1)?;
                    let x2 = x2.part(cols.clone(), span);
                    if by_coordinates {
                        let x2 = widened(level, x2, &mut copy2)?;
                        dispatch!(level, s => coordinates::distances(s, norm, x1, x2, pass, sums));
                    } else {
                        panels::distances(
                            level,
                            norm,
                            x1,
                            Panels::pack(level, x2, &mut copy2)?,
                            pass,
                            sums,
                        );
                    }
                }
                Ok(())
            })?;
        }
        Ok(())
    })
}

/// Distance is symmetric, so `x1` and `x2` can change places if `out` is transposed.
fn should_swap(size: Size, out: Matrix) -> bool {
    /// Transposing a result takes about as long as packing this many coordinates.
    const RESULT_COST: usize = 4;
    let fewer = size.rows1.min(size.rows2);
    let more = size.rows1.max(size.rows2);
    let padding = fewer.next_multiple_of(MAX_PAIR) - fewer;
    let fills_panels = padding <= fewer / 4;
    if fewer < FEW_ROWS {
        // The few rows belong in `x1`.
        size.rows2 < size.rows1
    } else if fills_panels && fewer * RESULT_COST <= size.coordinates.min(more) {
        // Some queries against many points. Only the queries are packed, so they belong in `x2`.
        size.rows1 < size.rows2
    } else {
        // The methods write dense rows.
        out.strides()[0] == 1
    }
}

/// The rough nanoseconds for one block: its arithmetic, its packing and its setting up.
fn estimate(size: Size, norm: Norm) -> usize {
    const STEPS_TO_FINISH: usize = 8;
    const PACKED_PER_NANO: usize = 8;
    const SETUP_NANOS: usize = 50;
    let vectors = size.rows1 * size.rows2.div_ceil(MAX_LANES);
    let steps = vectors.saturating_mul(size.coordinates * norm.cost() + STEPS_TO_FINISH);
    steps / STEPS_PER_NANO + size.inputs() / PACKED_PER_NANO + SETUP_NANOS
}

/// Blocks of `out` that fit the caches, and enough of them that the threads finish together.
fn blocks(matrices: usize, size: Size, out: Matrix, norm: Norm, threads: usize) -> Grid {
    /// A block stays wide once it has fewer elements of `x2` than this for each row of `x1`.
    const LEAST_PER_ROW: usize = 8;
    let Size { rows1, rows2, coordinates } = size;
    let depth = even_step(coordinates.max(MAX_LANES), DEPTH, 1);
    let width = even_step(rows2, BLOCK / depth, MAX_PAIR);
    let is_staged = !out.has_rows_of(DType::F32);
    let most_rows = if is_staged { BLOCK_ROWS.min(STAGED_RESULTS / width) } else { BLOCK_ROWS };
    let tile = [even_step(rows1, most_rows, panels::ROWS), width];

    let mut grid = Grid { matrices, shape: [rows1, rows2], tile, tiles_per_task: 1 };
    while threads > 1 && grid.len() < BLOCKS_PER_THREAD * threads {
        // Each block packs its own rows of `x2`, so a narrow block wastes less than a low one.
        let [height, width] = &mut grid.tile;
        if *width > MAX_PAIR && *width * coordinates >= LEAST_PER_ROW * *height {
            *width = (*width / 2).next_multiple_of(MAX_PAIR);
        } else if *height > panels::ROWS {
            *height = (*height / 2).next_multiple_of(panels::ROWS);
        } else {
            break;
        }
    }
    let [height, width] = grid.tile;
    let block = Size { rows1: height.min(rows1), rows2: width.min(rows2), coordinates };
    Grid { tiles_per_task: TASK_NANOS.div_ceil(estimate(block, norm)), ..grid }
}
