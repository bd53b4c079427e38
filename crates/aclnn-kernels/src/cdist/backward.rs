//! The gradient of Cdist for `x1`: each element is a sum over the rows of `x2`.

use std::marker::PhantomData;

use half::{bf16, f16};

use super::gradient::{self, Block};
use super::slope::{Chebyshev, Euclidean, Manhattan, Minkowski, Slope};
use super::{TASK_NANOS, batches, clear, even_part, even_span, narrowing, widened};
use crate::DType;
use crate::Failure;
use crate::cpu::Cpu;
use crate::grid::{Grid, Tile};
use crate::matrix::{Matrix, Scratch, spans};
use crate::operands::{Operands, Stack};
use crate::simd::{Level, MAX_LANES, dispatch};

/// The rows of `x2` in one pass of [`gradient::by_rows`].
const DEPTH_BY_ROWS: usize = 1024;

pub(crate) fn backward(cpu: &Cpu, operands: Operands, p: f32) -> Result<(), Failure> {
    let slope: &dyn Methods = if p == 1.0 {
        &Manhattan
    } else if p == 2.0 {
        &Euclidean
    } else if p == f32::INFINITY || p == -1.0 {
        // The C interface takes -1 for infinity here.
        match operands.dtype(0) {
            DType::F16 => &Chebyshev::<f16>(PhantomData),
            DType::Bf16 => &Chebyshev::<bf16>(PhantomData),
            _ => &Chebyshev::<f32>(PhantomData),
        }
    } else {
        &Minkowski(p)
    };
    let stack = &operands.batches();
    // A count is flat wherever it has a derivative, so its gradient is a sum of no terms.
    run(cpu, stack, slope, if p == 0.0 { 0 } else { stack.matrix(2, 0).rows() })
}

/// The inner loops for one norm. Only these are compiled once for each.
trait Methods: Sync {
    fn cost(&self) -> usize;
    fn batches(&self, level: Level, size: [usize; 3], group: &[Matrix]);
    fn by_coordinates(&self, level: Level, block: &Block);
    fn by_rows(&self, level: Level, block: &Block);
}

impl<T: Slope> Methods for T {
    fn cost(&self) -> usize {
        T::COST
    }

    fn batches(&self, level: Level, size: [usize; 3], group: &[Matrix]) {
        dispatch!(level, s => batches::gradient(s, *self, size, group));
    }

    fn by_coordinates(&self, level: Level, block: &Block) {
        dispatch!(level, s => gradient::by_coordinates(s, *self, *block));
    }

    fn by_rows(&self, level: Level, block: &Block) {
        dispatch!(level, s => gradient::by_rows(s, *self, *block));
    }
}

/// Sums over the first `r` rows of `x2`.
fn run(cpu: &Cpu, stack: &Stack, slope: &dyn Methods, r: usize) -> Result<(), Failure> {
    let (level, out) = (cpu.level, stack.matrix(4, 0));
    let (p, m) = (out.rows(), out.cols());
    let by_rows = m < MAX_LANES;
    // Rows that fill vectors by themselves are rarely worth transposing.
    if batches::suit(stack, [p, r, m], if by_rows { 256 } else { 8 }) {
        let nanos = (p * r * m * slope.cost() / 4 + (2 * p + r) * m + 2 * p * r).div_ceil(3);
        let compute = |group: &[Matrix]| slope.batches(level, [p, r, m], group);
        return batches::for_each_group::<5>(cpu, stack, nanos, &compute);
    }
    // With few coordinates and few rows in `x2`, only the rows of `x1` can fill the lanes.
    if by_rows && (1..=24).contains(&r) && p >= 32 {
        return run(cpu, &stack.row_by_row(2), slope, r);
    }

    let nanos = estimate([p, r, m], slope).saturating_mul(stack.len());
    let grid = blocks(stack.len(), [p, r, m], slope, cpu.threads_for(nanos));
    cpu.share(grid.tasks(), nanos, &|tasks| {
        let [mut grads, mut rows1, mut rows2, mut cdists, mut sums, mut factors] =
            <[Scratch; 6]>::default();
        let factors = factors.matrix(gradient::FACTORS, gradient::DEPTH)?;
        for Tile { matrix, rows, cols: strip } in grid.tiles(tasks) {
            let [grad, x1, x2, cdist, out] = stack.matrices(matrix);
            let cols = even_span(m, grid.shape[1], strip.start);
            let x1 = widened(level, x1.part(rows.clone(), cols.clone()), &mut rows1)?;
            narrowing(level, out.part(rows.clone(), cols.clone()), &mut sums, |sums| {
                clear(sums);
                for others in spans(r, if by_rows { DEPTH_BY_ROWS } else { gradient::DEPTH }) {
                    let x2 = x2.part(others.clone(), cols.clone());
                    let x2 =
                        widened(level, if by_rows { x2.transposed() } else { x2 }, &mut rows2)?;
                    let grad = widened(level, grad.part(rows.clone(), others.clone()), &mut grads)?;
                    let distances = widened(level, cdist.part(rows.clone(), others), &mut cdists)?;
                    let block = Block { grad, x1, x2, distances, sums, factors };
                    if by_rows {
                        slope.by_rows(level, &block)
                    } else {
                        slope.by_coordinates(level, &block)
                    }
                }
                Ok(())
            })?;
        }
        Ok(())
    })
}

/// The rough nanoseconds for one block.
fn estimate([p, r, m]: [usize; 3], slope: &dyn Methods) -> usize {
    (p * m).saturating_mul(r * slope.cost() + 16) / 12 + 100
}

/// Blocks of the output. A column of the grid is one of some even strips of coordinates, so that
/// none is shorter than a vector.
fn blocks(matrices: usize, [p, r, m]: [usize; 3], slope: &dyn Methods, threads: usize) -> Grid {
    let shares = (8 * threads).div_ceil(matrices);
    let height = even_part(p, p.div_ceil(shares).clamp(8, 64), gradient::ROWS);
    // Each strip repeats the work on a pair of rows, so narrow ones serve only to occupy threads.
    let wanted = m.div_ceil(256).max(threads.div_ceil(matrices * p.div_ceil(height)));
    let strips = wanted.min(m / (2 * MAX_LANES)).max(1);
    let tiles_per_task = TASK_NANOS.div_ceil(estimate([height, r, m / strips], slope));
    Grid { matrices, shape: [p, strips], tile: [height, 1], tiles_per_task }
}
