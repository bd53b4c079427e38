//! The method for many tiny batches, forward and backward: each lane holds a batch.
//!
//! One batch is too little to fill a vector or to repay a call. So a group of them is transposed
//! into a matrix with a row for each element and a column for each batch.

use super::Size;
use super::norm::Norm;
use super::slope::{term, weigh, with_slope};
use crate::base::{Result, span};
use crate::simd::{Isa, MAX_LANES, load, store};
use crate::threads::{Cpu, Grid, TASK_NANOS, Tile};
use crate::tiles::{Matrices, Matrix, Scratch, Stack, copy};

/// The vectors in flight.
const VECTORS: usize = 4;

/// The batches in a group. The last group is padded with arbitrary values.
const GROUP: usize = VECTORS * MAX_LANES;

/// With fewer batches in a run, a group would be mostly padding.
const LEAST_BATCHES: usize = GROUP / 4;

/// The most elements of `x1` and `x2` in a batch. A group of them takes 128 KiB.
const MOST_INPUTS: usize = 512;

/// Whether this method is the best for batches of this size.
pub(super) fn suit(stack: &Stack, size: Size, most_distances: usize) -> bool {
    stack.run() >= LEAST_BATCHES
        && (1..=most_distances).contains(&size.distances())
        && (1..=MOST_INPUTS).contains(&size.inputs())
}

/// Calls `compute` on each group of the operands, of which it writes the last.
pub(super) fn for_each_group(
    cpu: &Cpu,
    stack: &Stack,
    nanos_per_batch: usize,
    compute: &(dyn Fn(&[Matrix]) + Sync),
) -> Result {
    const MOST_OPERANDS: usize = 5;
    let out = stack.operands() - 1;
    let grid = Grid {
        matrices: stack.len() / stack.run(),
        shape: [1, stack.run()],
        tile: [1, GROUP],
        tiles_per_task: TASK_NANOS.div_ceil(GROUP * nanos_per_batch),
    };
    cpu.share(grid.tasks(), stack.len().saturating_mul(nanos_per_batch), &|tasks| {
        let mut scratch = <[Scratch; MOST_OPERANDS]>::default();
        let mut group = Matrices::new();
        for (operand, scratch) in scratch[..=out].iter_mut().enumerate() {
            let matrix = stack.matrix(operand, 0);
            group.push(scratch.matrix(matrix.rows() * matrix.cols(), GROUP)?);
        }
        for Tile { matrix: run, cols: batches, .. } in grid.tiles(tasks) {
            let first = run * stack.run() + batches.start;
            // Pieces of one operand's batches, each with its place in the group.
            let pieces = |operand: usize| {
                let transposed = group[operand];
                let count = batches.len();
                stack.across(operand, first, count).enumerate().map(move |(index, memory)| {
                    let elements = span(transposed.rows(), memory.rows(), index);
                    (memory, transposed.part(elements, 0..count))
                })
            };
            for (memory, place) in (0..out).flat_map(pieces) {
                copy(cpu.level, memory, place);
            }
            compute(&group);
            for (memory, place) in pieces(out) {
                copy(cpu.level, place, memory);
            }
        }
        Ok(())
    })
}

/// Cdist of the group `[x1, x2, out]`.
#[cfg_attr(optimised, inline(always))]
pub(super) fn distances<S: Isa>(s: S, norm: Norm, size: Size, group: &[Matrix]) {
    let Size { rows1, rows2, coordinates: m } = size;
    let [x1, x2, out] = [group[0], group[1], group[2]];
    for lane in (0..GROUP).step_by(VECTORS * S::LANES) {
        let lanes = lane..lane + VECTORS * S::LANES;
        for i in 0..rows1 {
            let point = x1.part(i * m..(i + 1) * m, lanes.clone());
            for j in 0..rows2 {
                let other = x2.part(j * m..(j + 1) * m, lanes.clone());
                let partial = norm.fold(
                    s,
                    [s.splat(0.0); VECTORS],
                    m,
                    #[cfg_attr(optimised, inline(always))]
                    |k, v| vector(s, point, k, v) - vector(s, other, k, v),
                );
                let distances = norm.finish(s, partial);
                let out = &out.row(i * rows2 + j)[lanes.clone()];
                for v in 0..VECTORS {
                    store(distances[v], &out[v * S::LANES..]);
                }
            }
        }
    }
}

/// The gradient of the group `[grad, x1, x2, cdist, out]`. It overwrites `grad` and `cdist`.
#[cfg_attr(optimised, inline(always))]
pub(super) fn gradient<S: Isa>(s: S, norm: Norm, size: Size, group: &[Matrix]) {
    let Size { rows1, rows2, coordinates: m } = size;
    let [grad, x1, x2, cdist, out] = [group[0], group[1], group[2], group[3], group[4]];
    let grads = grad.flattened().row(0).chunks_exact(S::LANES);
    for (grad, cdist) in grads.zip(cdist.flattened().row(0).chunks_exact(S::LANES)) {
        let [weight, prepared] = weigh(s, norm, load(s, grad), load(s, cdist));
        store(weight, grad);
        store(prepared, cdist);
    }
    for lane in (0..GROUP).step_by(VECTORS * S::LANES) {
        let lanes = lane..lane + VECTORS * S::LANES;
        let x1 = x1.part(0..rows1 * m, lanes.clone());
        let x2 = x2.part(0..rows2 * m, lanes.clone());
        for i in 0..rows1 {
            let weights = grad.part(i * rows2..(i + 1) * rows2, lanes.clone());
            let prepared = cdist.part(i * rows2..(i + 1) * rows2, lanes.clone());
            for k in 0..m {
                let mut sums = [s.splat(0.0); VECTORS];
                with_slope!(norm, slope => for j in 0..rows2 {
                    for v in 0..VECTORS {
                        let d = vector(s, x1, i * m + k, v) - vector(s, x2, j * m + k, v);
                        let factors = [vector(s, weights, j, v), vector(s, prepared, j, v)];
                        sums[v] += term(s, slope, factors, d);
                    }
                });
                let out = &out.row(i * m + k)[lanes.clone()];
                for v in 0..VECTORS {
                    store(sums[v], &out[v * S::LANES..]);
                }
            }
        }
    }
}

#[cfg_attr(optimised, inline(always))]
fn vector<S: Isa>(s: S, matrix: Matrix, row: usize, index: usize) -> S::f32s {
    load(s, &matrix.row(row)[index * S::LANES..])
}
