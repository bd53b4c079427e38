//! The gradient of Cdist for `x1`: each element is a sum over the rows of `x2`.

use std::marker::PhantomData;

use half::{bf16, f16};

use super::gradient::{self, Block};
use super::slope::{Chebyshev, Euclidean, Manhattan, Minkowski, Slope};
use super::{TASK_NANOS, batches, clear, even_part, narrowing, widened};
use crate::kernels::Failure;
use crate::kernels::cpu::Cpu;
use crate::kernels::matrix::{Matrix, Scratch, span, spans};
use crate::kernels::operands::{Operands, Stack};
use crate::kernels::simd::{Level, MAX_LANES, dispatch};
use crate::view::DType;

/// The rows of `x2` in one pass of [`gradient::by_rows`].
const DEPTH_BY_ROWS: usize = 1024;

pub(in crate::kernels) fn backward(cpu: &Cpu, operands: Operands, p: f32) -> Result<(), Failure> {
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
        return batches::for_each_group::<5>(cpu, stack, nanos, &|group| {
            slope.batches(level, [p, r, m], group)
        });
    }
    // With few coordinates and few rows in `x2`, only the rows of `x1` can fill the lanes.
    if by_rows && (1..=24).contains(&r) && p >= 32 {
        return run(cpu, &stack.row_by_row(2), slope, r);
    }

    let nanos_for =
        |rows: usize, cols: usize| (rows * cols).saturating_mul(r * slope.cost() + 16) / 12 + 100;
    let nanos = nanos_for(p, m).saturating_mul(stack.len());
    let shares = (8 * cpu.threads_for(nanos)).div_ceil(stack.len());
    let height = even_part(p, p.div_ceil(shares).clamp(8, 64), gradient::ROWS);
    // Narrow blocks repeat the work on each pair of rows, so they serve only to occupy threads.
    let strips =
        m.div_ceil(256).max(cpu.threads_for(nanos).div_ceil(stack.len() * p.div_ceil(height)));
    let strips = strips.min(m / (2 * MAX_LANES)).max(1);
    let down = p.div_ceil(height);
    let blocks = stack.len() * down * strips;
    let blocks_per_task = TASK_NANOS.div_ceil(nanos_for(height, m / strips));

    cpu.share(blocks.div_ceil(blocks_per_task), nanos, &|tasks| {
        let [mut grads, mut rows1, mut rows2, mut distances, mut sums, mut factors] =
            <[Scratch; 6]>::default();
        let factors = factors.matrix(gradient::FACTORS, gradient::DEPTH)?;
        for block in tasks.flat_map(|task| span(blocks, blocks_per_task, task)) {
            let [grad, x1, x2, cdist, out] = stack.matrices(block / strips / down);
            let start = |strip: usize| strip * (m / strips) + strip.min(m % strips);
            let (rows, cols) = (
                span(p, height, block / strips % down),
                start(block % strips)..start(block % strips + 1),
            );
            let x1 = widened(level, x1.part(rows.clone(), cols.clone()), &mut rows1)?;
            narrowing(level, out.part(rows.clone(), cols.clone()), &mut sums, |sums| {
                clear(sums);
                for others in spans(r, if by_rows { DEPTH_BY_ROWS } else { gradient::DEPTH }) {
                    let x2 = x2.part(others.clone(), cols.clone());
                    let block = Block {
                        grad: widened(level, grad.part(rows.clone(), others.clone()), &mut grads)?,
                        x1,
                        x2: widened(level, if by_rows { x2.transposed() } else { x2 }, &mut rows2)?,
                        distances: widened(
                            level,
                            cdist.part(rows.clone(), others),
                            &mut distances,
                        )?,
                        sums,
                        factors,
                    };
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
