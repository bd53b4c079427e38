//! The gradient of Cdist for `x1`: each element is a sum over the rows of `x2`.

use std::cell::Cell;
use std::marker::PhantomData;

use fearless_simd::prelude::*;
use half::{bf16, f16};

use super::slope::{Chebyshev, Euclidean, Manhattan, Minkowski, Slope};
use super::{even_part, narrowing, widened};
use crate::kernels::Failure;
use crate::kernels::cpu::Cpu;
use crate::kernels::float::cells;
use crate::kernels::matrix::{Matrix, Scratch, span, spans};
use crate::kernels::operands::{Operands, Stack};
use crate::kernels::simd::{Isa, Level, MAX_LANES, dispatch, load, load_up_to, store, store_up_to};
use crate::view::DType;

/// The rows of `x2` in one pass, with lanes for coordinates and with lanes for those rows.
const DEPTH: usize = 128;
const DEPTH_BY_ROWS: usize = 1024;

/// The least work in a task, in nanoseconds.
const TASK_NANOS: usize = 4_000;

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
    run(
        cpu,
        stack,
        slope,
        if p == 0.0 {
            0
        } else {
            stack.matrix(2, 0).rows()
        },
    )
}

/// One pass over a block of the output. All have dense rows of f32.
#[derive(Clone, Copy)]
struct Block<'a> {
    grad: Matrix<'a>,
    x1: Matrix<'a>,
    /// Transposed for [`by_rows`].
    x2: Matrix<'a>,
    distances: Matrix<'a>,
    sums: Matrix<'a>,
}

/// The inner loops for one norm. Only these are compiled once for each.
trait Methods: Sync {
    fn cost(&self) -> usize;
    fn by_coordinates(&self, level: Level, block: &Block);
    fn by_rows(&self, level: Level, block: &Block);
}

impl<T: Slope> Methods for T {
    fn cost(&self) -> usize {
        T::COST
    }

    fn by_coordinates(&self, level: Level, block: &Block) {
        dispatch!(level, s => by_coordinates(s, *self, *block));
    }

    fn by_rows(&self, level: Level, block: &Block) {
        dispatch!(level, s => by_rows(s, *self, *block));
    }
}

/// Sums over the first `r` rows of `x2`.
fn run(cpu: &Cpu, stack: &Stack, slope: &dyn Methods, r: usize) -> Result<(), Failure> {
    let (level, out) = (cpu.level, stack.matrix(4, 0));
    let (p, m) = (out.rows(), out.cols());
    let by_rows = m < MAX_LANES;

    let nanos_for =
        |rows: usize, cols: usize| (rows * cols).saturating_mul(r * slope.cost() + 16) / 12 + 100;
    let nanos = nanos_for(p, m).saturating_mul(stack.len());
    let shares = (8 * cpu.threads_for(nanos)).div_ceil(stack.len());
    let height = even_part(p, p.div_ceil(shares).clamp(8, 64), 1);
    // Narrow blocks repeat the work on each pair of rows, so they serve only to occupy threads.
    let strips = m.div_ceil(256).max(
        cpu.threads_for(nanos)
            .div_ceil(stack.len() * p.div_ceil(height)),
    );
    let strips = strips.min(m / (2 * MAX_LANES)).max(1);
    let down = p.div_ceil(height);
    let blocks = stack.len() * down * strips;
    let blocks_per_task = TASK_NANOS.div_ceil(nanos_for(height, m / strips));

    cpu.share(blocks.div_ceil(blocks_per_task), nanos, &|tasks| {
        let [mut grads, mut rows1, mut rows2, mut distances, mut sums] = <[Scratch; 5]>::default();
        for block in tasks.flat_map(|task| span(blocks, blocks_per_task, task)) {
            let [grad, x1, x2, cdist, out] =
                [0, 1, 2, 3, 4].map(|operand| stack.matrix(operand, block / strips / down));
            let start = |strip: usize| strip * (m / strips) + strip.min(m % strips);
            let (rows, cols) = (
                span(p, height, block / strips % down),
                start(block % strips)..start(block % strips + 1),
            );
            let x1 = widened(level, x1.part(rows.clone(), cols.clone()), &mut rows1)?;
            narrowing(
                level,
                out.part(rows.clone(), cols.clone()),
                &mut sums,
                |sums| {
                    (0..sums.rows())
                        .flat_map(|row| sums.row(row))
                        .for_each(|sum| sum.set(0f32));
                    for others in spans(r, if by_rows { DEPTH_BY_ROWS } else { DEPTH }) {
                        let x2 = x2.part(others.clone(), cols.clone());
                        let block = Block {
                            grad: widened(
                                level,
                                grad.part(rows.clone(), others.clone()),
                                &mut grads,
                            )?,
                            x1,
                            x2: widened(
                                level,
                                if by_rows { x2.transposed() } else { x2 },
                                &mut rows2,
                            )?,
                            distances: widened(
                                level,
                                cdist.part(rows.clone(), others),
                                &mut distances,
                            )?,
                            sums,
                        };
                        if by_rows {
                            slope.by_rows(level, &block)
                        } else {
                            slope.by_coordinates(level, &block)
                        }
                    }
                    Ok(())
                },
            )?;
        }
        Ok(())
    })
}

/// A term where the distance or the difference is 0 is 0, whatever the other factors.
#[inline(always)]
fn term<S: Isa>(s: S, slope: impl Slope, grad: S::f32s, prepared: S::f32s, d: S::f32s) -> S::f32s {
    d.simd_eq(0.0)
        .select(s.splat(0.0), slope.term(s, grad, prepared, d))
}

/// The method for many coordinates: each lane holds one. Rows are at least a vector long.
#[inline(always)]
fn by_coordinates<S: Isa>(s: S, slope: impl Slope, block: Block) {
    const VECTORS: usize = 4;
    let (len, mut prepared) = (block.x1.cols(), [0.0; DEPTH]);
    let prepared = cells(&mut prepared);
    for row in 0..block.x1.rows() {
        let (point, sums) = (block.x1.row(row), block.sums.row(row));
        let (grad, distances) = (block.grad.row::<f32>(row), block.distances.row::<f32>(row));
        for others in spans(distances.len(), S::LANES) {
            store(
                slope.prepare(s, load_up_to(s, &distances[others.start..])),
                &prepared[others.start..],
            );
        }
        for cols in spans(len, VECTORS * S::LANES) {
            // The last vectors overlap. Lanes that the group before has done are not stored again.
            let (mut starts, mut own, mut partial) = (
                [0; VECTORS],
                [s.splat(0.0); VECTORS],
                [s.splat(0.0); VECTORS],
            );
            for i in 0..VECTORS {
                starts[i] = (cols.start + i * S::LANES).min(len - S::LANES);
                own[i] = load(s, &point[starts[i]..]);
            }
            for (j, ((grad, distance), prepared)) in
                grad.iter().zip(distances).zip(prepared).enumerate()
            {
                if distance.get() != 0.0 {
                    let (other, grad, prepared) = (
                        &block.x2.row(j)[..len],
                        s.splat(grad.get()),
                        s.splat(prepared.get()),
                    );
                    for i in 0..VECTORS {
                        partial[i] += term(
                            s,
                            slope,
                            grad,
                            prepared,
                            own[i] - load::<S, S::f32s>(s, &other[starts[i]..]),
                        );
                    }
                }
            }
            for i in 0..cols.len().div_ceil(S::LANES) {
                let fresh = s
                    .lane_indices()
                    .simd_ge((cols.start + i * S::LANES - starts[i]) as u32);
                let before: S::f32s = load(s, &sums[starts[i]..]);
                store_up_to::<S>(
                    fresh.select(before + partial[i], before),
                    &sums[starts[i]..],
                );
            }
        }
    }
}

/// The method for few coordinates: each lane holds a row of `x2`.
#[inline(always)]
fn by_rows<S: Isa>(s: S, slope: impl Slope, block: Block) {
    for row in 0..block.x1.rows() {
        let (point, sums): (&[Cell<f32>], &[Cell<f32>]) = (block.x1.row(row), block.sums.row(row));
        let (grad, distances) = (block.grad.row(row), block.distances.row(row));
        let mut partial = [s.splat(0.0); MAX_LANES];
        for others in spans(distances.len(), S::LANES) {
            // Lanes past the end have a distance of 0.
            let (grad, distance) = (
                load_up_to(s, &grad[others.start..]),
                load_up_to(s, &distances[others.start..]),
            );
            let (apart, prepared) = (distance.simd_ne(0.0), slope.prepare(s, distance));
            for (k, (own, partial)) in point.iter().zip(&mut partial).enumerate() {
                let d = s.splat(own.get()) - load_up_to(s, &block.x2.row(k)[others.start..]);
                *partial += term(s, slope, grad, prepared, apart.select(d, s.splat(0.0)));
            }
        }
        for (sum, partial) in sums.iter().zip(partial) {
            sum.set(sum.get() + partial.reduce_sum());
        }
    }
}
