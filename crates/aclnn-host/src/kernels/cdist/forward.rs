//! Cdist: chooses the norm and the method, and cuts the output into blocks.

use super::norm::{Chebyshev, Euclidean, Hamming, Manhattan, Minkowski, Norm};
use super::panels::Panels;
use super::{Pass, TASK_NANOS, batches, clear, even_part, narrowing, pairs, panels, widened};
use crate::kernels::Failure;
use crate::kernels::cpu::Cpu;
use crate::kernels::matrix::{Matrix, Scratch, span};
use crate::kernels::operands::{Operands, Stack};
use crate::kernels::simd::{Level, MAX_LANES, dispatch};

/// The most coordinates in one pass.
const DEPTH: usize = 512;

/// The elements in a block of `x2`, which is read over and over from the second-level cache.
const BLOCK: usize = 32 << 10;

pub(in crate::kernels) fn forward(cpu: &Cpu, operands: Operands, p: f32) -> Result<(), Failure> {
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
    let (level, out) = (cpu.level, stack.matrix(2, 0));
    let size = [out.rows(), out.cols(), stack.matrix(0, 0).cols()];
    if batches::suit(stack, size, 128) {
        let [p, r, m] = size;
        let nanos = (p * r * m * norm.cost() / 16 + (p + r) * m + p * r).div_ceil(3);
        return batches::for_each_group::<3>(cpu, stack, nanos, &|group| {
            norm.batches(level, size, group)
        });
    }
    // Distance is symmetric, and the methods want many rows in `x2` and dense rows in `out`.
    let swapped = if out.rows().min(out.cols()) < 8 {
        out.cols() < out.rows()
    } else {
        out.strides()[0] == 1
    };
    let batch = |index| match stack.matrices(index) {
        [x1, x2, out] if swapped => [x2, x1, out.transposed()],
        matrices => matrices,
    };
    let [x1, x2, _] = batch(0);
    let (p, r, m) = (x1.rows(), x2.rows(), x1.cols());
    let by_pairs = m >= MAX_LANES && p.min(r) < 8;

    let passes = m.div_ceil(DEPTH);
    let depth = m.div_ceil(passes.max(1));
    let nanos_for = |rows: usize, cols: usize| {
        (rows * cols.next_multiple_of(16) / 16).saturating_mul(m * norm.cost() + 8) / 3
            + (rows + cols) * m / 8
            + 50
    };
    let nanos = nanos_for(p, r).saturating_mul(stack.len());
    let (mut height, mut width) = (
        even_part(p, 512, panels::ROWS),
        even_part(r, (BLOCK / depth.max(1)).min(2048), 2 * MAX_LANES),
    );
    if !out.has_rows_of(crate::view::DType::F32) || swapped {
        height = height.min(even_part(p, 4 * BLOCK / width, panels::ROWS));
    }
    // Enough blocks that the threads finish together.
    let threads = cpu.threads_for(nanos);
    while threads > 1 && stack.len() * p.div_ceil(height) * r.div_ceil(width) < 16 * threads {
        if width > 2 * MAX_LANES && width * m >= 8 * height {
            width = (width / 2).next_multiple_of(2 * MAX_LANES);
        } else if height > panels::ROWS {
            height = (height / 2).next_multiple_of(panels::ROWS);
        } else {
            break;
        }
    }
    let (down, across) = (p.div_ceil(height), r.div_ceil(width));
    let blocks = stack.len() * down * across;
    let blocks_per_task = TASK_NANOS.div_ceil(nanos_for(height.min(p), width.min(r)));

    cpu.share(blocks.div_ceil(blocks_per_task), nanos, &|tasks| {
        let [mut rows1, mut rows2, mut sums] = <[Scratch; 3]>::default();
        for block in tasks.flat_map(|task| span(blocks, blocks_per_task, task)) {
            let [x1, x2, out] = batch(block / across / down);
            let (rows, cols) =
                (span(p, height, block / across % down), span(r, width, block % across));
            narrowing(level, out.part(rows.clone(), cols.clone()), &mut sums, |sums| {
                if m == 0 {
                    clear(sums);
                }
                for index in 0..passes {
                    // Even passes, so that none is shorter than a vector.
                    let start = |index: usize| index * (m / passes) + index.min(m % passes);
                    let coordinates = start(index)..start(index + 1);
                    let pass = Pass { first: index == 0, last: index + 1 == passes };
                    let x1 =
                        widened(level, x1.part(rows.clone(), coordinates.clone()), &mut rows1)?;
                    let x2 = x2.part(cols.clone(), coordinates);
                    if by_pairs {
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
