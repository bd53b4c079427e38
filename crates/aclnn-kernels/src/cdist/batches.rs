//! The method for many tiny batches, forward and backward: each lane holds a batch.
//!
//! One batch is too little to fill a vector or to repay a call. So a group of them is transposed
//! into a matrix with a row for each element and a column for each batch.

use super::norm::Norm;
use super::slope::{Slope, term, weigh};
use crate::Failure;
use crate::copy::copy;
use crate::cpu::Cpu;
use crate::grid::{Grid, Tile};
use crate::matrix::{Matrix, Scratch, span};
use crate::operands::{Matrices, Stack};
use crate::simd::{Isa, MAX_LANES, load, store};

/// The vectors in flight.
const VECTORS: usize = 4;

/// The batches in a group. The last group is padded with arbitrary values.
const GROUP: usize = VECTORS * MAX_LANES;

/// Whether this method is the best for batches of `p` and `r` rows of `m` coordinates.
pub(super) fn suit(stack: &Stack, [p, r, m]: [usize; 3], most_pairs: usize) -> bool {
    stack.run() >= GROUP / 4
        && (1..=most_pairs).contains(&(p * r))
        && (1..=512).contains(&((p + r) * m))
}

/// Calls `compute` on each group of `N` operands, of which it writes the last.
pub(super) fn for_each_group<const N: usize>(
    cpu: &Cpu,
    stack: &Stack,
    nanos_per_batch: usize,
    compute: &(dyn Fn(&[Matrix]) + Sync),
) -> Result<(), Failure> {
    let grid = Grid {
        matrices: stack.len() / stack.run(),
        shape: [1, stack.run()],
        tile: [1, GROUP],
        tiles_per_task: super::TASK_NANOS.div_ceil(GROUP * nanos_per_batch),
    };
    cpu.share(grid.tasks(), stack.len().saturating_mul(nanos_per_batch), &|tasks| {
        let mut scratch = [(); N].map(|()| Scratch::default());
        let mut group = Matrices::new();
        for (operand, scratch) in scratch.iter_mut().enumerate() {
            let matrix = stack.matrix(operand, 0);
            group.push(scratch.matrix(matrix.rows() * matrix.cols(), GROUP)?);
        }
        for Tile { matrix: run, cols: batches, .. } in grid.tiles(tasks) {
            let first = run * stack.run() + batches.start;
            for (operand, &transposed) in group.iter().enumerate() {
                if operand == N - 1 {
                    compute(&group);
                }
                for (line, memory) in stack.across(operand, first, batches.len()).enumerate() {
                    let part = transposed
                        .part(span(transposed.rows(), memory.rows(), line), 0..batches.len());
                    if operand == N - 1 {
                        copy(cpu.level, part, memory)
                    } else {
                        copy(cpu.level, memory, part)
                    }
                }
            }
        }
        Ok(())
    })
}

/// Cdist of the group `[x1, x2, out]`.
#[inline(always)]
pub(super) fn distances<S: Isa>(s: S, norm: impl Norm, [p, r, m]: [usize; 3], group: &[Matrix]) {
    for lane in (0..GROUP).step_by(VECTORS * S::LANES) {
        let lanes = lane..lane + VECTORS * S::LANES;
        for i in 0..p {
            let point = group[0].part(i * m..(i + 1) * m, lanes.clone());
            for j in 0..r {
                let other = group[1].part(j * m..(j + 1) * m, lanes.clone());
                let partial = norm.fold(
                    s,
                    [s.splat(0.0); VECTORS],
                    m,
                    #[inline(always)]
                    |k, v| vector(s, point, k, v) - vector(s, other, k, v),
                );
                let out = &group[2].row(i * r + j)[lanes.clone()];
                for v in 0..VECTORS {
                    store(norm.finish(s, partial[v]), &out[v * S::LANES..]);
                }
            }
        }
    }
}

/// The gradient of the group `[grad, x1, x2, cdist, out]`. It overwrites `grad` and `cdist`.
#[inline(always)]
pub(super) fn gradient<S: Isa>(s: S, slope: impl Slope, [p, r, m]: [usize; 3], group: &[Matrix]) {
    let (grad, cdist) = (group[0].flattened().row(0), group[3].flattened().row(0));
    for (grad, cdist) in grad.chunks_exact(S::LANES).zip(cdist.chunks_exact(S::LANES)) {
        let [weight, prepared] = weigh(s, slope, load(s, grad), load(s, cdist));
        store(weight, grad);
        store(prepared, cdist);
    }
    for lane in (0..GROUP).step_by(VECTORS * S::LANES) {
        let lanes = lane..lane + VECTORS * S::LANES;
        let (x1, x2) =
            (group[1].part(0..p * m, lanes.clone()), group[2].part(0..r * m, lanes.clone()));
        for i in 0..p {
            let weights = group[0].part(i * r..(i + 1) * r, lanes.clone());
            let prepared = group[3].part(i * r..(i + 1) * r, lanes.clone());
            for k in 0..m {
                let mut sums = [s.splat(0.0); VECTORS];
                for j in 0..r {
                    for v in 0..VECTORS {
                        let d = vector(s, x1, i * m + k, v) - vector(s, x2, j * m + k, v);
                        sums[v] += term(
                            s,
                            slope,
                            [vector(s, weights, j, v), vector(s, prepared, j, v)],
                            d,
                        );
                    }
                }
                let out = &group[4].row(i * m + k)[lanes.clone()];
                for v in 0..VECTORS {
                    store(sums[v], &out[v * S::LANES..]);
                }
            }
        }
    }
}

#[inline(always)]
fn vector<S: Isa>(s: S, matrix: Matrix, row: usize, index: usize) -> S::f32s {
    load(s, &matrix.row(row)[index * S::LANES..])
}
