//! Cdist: chooses the norm and the method, and cuts the output into blocks.

use super::norm::{Chebyshev, Euclidean, Hamming, Manhattan, Minkowski, Norm};
use super::panels::Panels;
use super::{
    Pass, TASK_NANOS, batches, clear, even_part, even_span, narrowing, pairs, panels, widened,
};
use crate::DType;
use crate::Failure;
use crate::cpu::Cpu;
use crate::grid::{Grid, Tile};
use crate::matrix::{Matrix, Scratch};
use crate::operands::{Operands, Stack};
use crate::simd::{Level, MAX_LANES, dispatch};

/// The most coordinates in one pass.
const DEPTH: usize = 512;

/// Fewer rows than this do not repay packing the other side into panels.
const FEW_ROWS: usize = 8;

/// The elements in a block of `x2`, which is read over and over from the second-level cache.
const BLOCK: usize = 32 << 10;

pub(crate) fn forward(cpu: &Cpu, operands: Operands, p: f32) -> Result<(), Failure> {
    let stack = &operands.batches();
    if p == 0.0 {
        run(cpu, stack, &Hamming)
    } else if p == 1.0 || stack.matrix(0, 0).cols() == 1 {
        // Every norm of one difference is its magnitude, which cannot overflow.
        run(cpu, stack, &Manhattan)
    } else if p == 2.0 {
        run(cpu, stack, &Euclidean)
    } else if p == f32::INFINITY {
        run(cpu, stack, &Chebyshev)
    } else {
        run(cpu, stack, &Minkowski(p))
    }
}

/// The inner loops for one norm. Only these are compiled once for each.
trait Methods: Sync {
    fn cost(&self) -> usize;
    fn batches(&self, level: Level, size: [usize; 3], group: &[Matrix]);
    fn panels(&self, level: Level, x1: Matrix, x2: Panels, pass: Pass, out: Matrix);
    fn pairs(&self, level: Level, x1: Matrix, x2: Matrix, pass: Pass, out: Matrix);
}

impl<N: Norm> Methods for N {
    fn cost(&self) -> usize {
        N::COST
    }

    fn batches(&self, level: Level, size: [usize; 3], group: &[Matrix]) {
        dispatch!(level, s => batches::distances(s, *self, size, group));
    }

    fn panels(&self, level: Level, x1: Matrix, x2: Panels, pass: Pass, out: Matrix) {
        dispatch!(level, s => panels::distances(s, *self, x1, x2, pass, out));
    }

    fn pairs(&self, level: Level, x1: Matrix, x2: Matrix, pass: Pass, out: Matrix) {
        dispatch!(level, s => pairs::distances(s, *self, x1, x2, pass, out));
    }
}

fn run(cpu: &Cpu, stack: &Stack, norm: &dyn Methods) -> Result<(), Failure> {
    let (level, [x1, _, out]) = (cpu.level, stack.matrices(0));
    let size @ [p, r, m] = [out.rows(), out.cols(), x1.cols()];
    if batches::suit(stack, size, 128) {
        let nanos = (p * r * m * norm.cost() / 16 + (p + r) * m + p * r).div_ceil(3);
        let compute = |group: &[Matrix]| norm.batches(level, size, group);
        return batches::for_each_group::<3>(cpu, stack, nanos, &compute);
    }
    let few_rows = p.min(r) < FEW_ROWS;
    // Distance is symmetric, and the methods want many rows in `x2` and dense rows in `out`.
    let swapped = if few_rows {
        r < p
    } else if is_worth_packing_alone(p.min(r), p.max(r), m) {
        p < r
    } else {
        out.strides()[0] == 1
    };
    let batch = |index| match stack.matrices(index) {
        [x1, x2, out] if swapped => [x2, x1, out.transposed()],
        matrices => matrices,
    };
    let passes = m.div_ceil(DEPTH);
    let nanos = estimate([p.min(r), p.max(r)], m, norm).saturating_mul(stack.len());
    let grid = blocks(stack.len(), batch(0)[2], m, norm, cpu.threads_for(nanos));

    cpu.share(grid.tasks(), nanos, &|tasks| {
        let [mut rows1, mut rows2, mut sums] = <[Scratch; 3]>::default();
        for Tile { matrix, rows, cols } in grid.tiles(tasks) {
            let [x1, x2, out] = batch(matrix);
            narrowing(level, out.part(rows.clone(), cols.clone()), &mut sums, |sums| {
                if m == 0 {
                    clear(sums);
                }
                for index in 0..passes {
                    let pass = Pass { first: index == 0, last: index + 1 == passes };
                    // Even passes, so that none is shorter than a vector.
                    let span = even_span(m, passes, index);
                    let x1 = widened(level, x1.part(rows.clone(), span.clone()), &mut rows1)?;
                    let x2 = x2.part(cols.clone(), span);
                    if few_rows && m >= MAX_LANES {
                        norm.pairs(level, x1, widened(level, x2, &mut rows2)?, pass, sums);
                    } else {
                        norm.panels(level, x1, Panels::pack(level, x2, &mut rows2)?, pass, sums);
                    }
                }
                Ok(())
            })?;
        }
        Ok(())
    })
}

/// Whether the side with `few` rows should be the packed one, even if the results then have to be
/// transposed. So it is for a batch of queries against many points, which are then read only once.
fn is_worth_packing_alone(few: usize, many: usize, m: usize) -> bool {
    let fills_its_panels = 5 * few >= 4 * few.next_multiple_of(2 * MAX_LANES);
    fills_its_panels && 4 * few <= m.min(many)
}

/// The rough nanoseconds for one block: its arithmetic, its packing and its setting up.
fn estimate([rows, cols]: [usize; 2], m: usize, norm: &dyn Methods) -> usize {
    (rows * cols.div_ceil(16)).saturating_mul(m * norm.cost() + 8) / 3 + (rows + cols) * m / 8 + 50
}

/// Blocks of `out` that fit the caches, and enough of them that the threads finish together.
fn blocks(matrices: usize, out: Matrix, m: usize, norm: &dyn Methods, threads: usize) -> Grid {
    const PANEL: usize = 2 * MAX_LANES;
    let shape @ [p, r] = [out.rows(), out.cols()];
    let depth = m.div_ceil(m.div_ceil(DEPTH).max(1)).max(16);
    let width = even_part(r, BLOCK / depth, PANEL);
    // Results that need converting pass through scratch space.
    let most_rows = if out.has_rows_of(DType::F32) { 512 } else { 512.min(4 * BLOCK / width) };
    let tile = [even_part(p, most_rows, panels::ROWS), width];

    let mut grid = Grid { matrices, shape, tile, tiles_per_task: 1 };
    while threads > 1 && grid.len() < 16 * threads {
        // Each block packs its own rows of `x2`, so a narrow block wastes less than a low one.
        grid.tile = match grid.tile {
            [height, width] if width > PANEL && width * m >= 8 * height => {
                [height, (width / 2).next_multiple_of(PANEL)]
            }
            [height, width] if height > panels::ROWS => {
                [(height / 2).next_multiple_of(panels::ROWS), width]
            }
            _ => break,
        };
    }
    let nanos = estimate([grid.tile[0].min(p), grid.tile[1].min(r)], m, norm);
    Grid { tiles_per_task: TASK_NANOS.div_ceil(nanos), ..grid }
}
