//! The two inner loops of the gradient: one for many coordinates, and one for few.

use fearless_simd::prelude::*;

use super::norm::Norm;
use super::slope::{term, weigh, with_slope};
use crate::base::spans;
use crate::simd::{Isa, Level, MAX_LANES, dispatch, load, load_up_to, store};
use crate::tiles::Matrix;

/// The most rows of `x2` that [`by_coordinates`] takes.
pub(super) const DEPTH: usize = 128;

/// The rows of `x1` in a strip. They choose their arithmetic together, so a block must start on a
/// multiple of this for results to be independent of the threads.
pub(super) const ROWS: usize = 3;

/// Each row of a strip has three: its weights, its prepared distances, and their products.
pub(super) const FACTORS: usize = 3 * ROWS;

/// Some rows of `x2` against a block of `x1`, to be added to `sums`. All have dense rows of f32.
#[derive(Clone, Copy)]
pub(super) struct Block<'a> {
    pub(super) grad: Matrix<'a>,
    pub(super) x1: Matrix<'a>,
    /// Transposed for [`by_rows`].
    pub(super) x2: Matrix<'a>,
    pub(super) distances: Matrix<'a>,
    pub(super) sums: Matrix<'a>,
    /// Scratch space of [`FACTORS`] rows of [`DEPTH`].
    pub(super) factors: Matrix<'a>,
}

/// Each lane holds a coordinate. Rows are at least a vector long.
pub(super) fn by_coordinates(level: Level, norm: Norm, block: Block) {
    let whole = block.x1.rows() - block.x1.rows() % ROWS;
    dispatch!(level, s => for top in (0..whole).step_by(ROWS) {
        strip::<_, ROWS, 2>(s, norm, block, top);
    });
    dispatch!(level, s => for row in whole..block.x1.rows() {
        strip::<_, 1, 4>(s, norm, block, row);
    });
}

/// `H` rows from `top` on, in tiles of `W` vectors.
#[cfg_attr(optimised, inline(always))]
fn strip<S: Isa, const H: usize, const W: usize>(s: S, norm: Norm, block: Block, top: usize) {
    let depth = block.x2.rows();
    let [mut all_weights, mut all_prepared, mut all_products] = [[&[][..]; H]; 3];
    let mut inexact = S::mask32s::splat(s, false);
    for i in 0..H {
        let scratch = block.factors.part(3 * i..3 * i + 3, 0..DEPTH);
        let [weights, prepared, products] = [scratch.row(0), scratch.row(1), scratch.row(2)];
        let grad = block.grad.row(top + i);
        let distances = block.distances.row(top + i);
        for at in (0..depth).step_by(S::LANES) {
            let [weight, ready] =
                weigh(s, norm, load_up_to(s, &grad[at..]), load_up_to(s, &distances[at..]));
            store(weight, &weights[at..]);
            store(ready, &prepared[at..]);
            if matches!(norm, Norm::Euclidean) {
                let product = weight * ready;
                store(product, &products[at..]);
                inexact |= !(product.is_normal() | (product.simd_eq(0.0) & weight.simd_eq(0.0)));
            }
        }
        all_weights[i] = &weights[..depth];
        all_prepared[i] = &prepared[..depth];
        all_products[i] = &products[..depth];
    }
    // A Euclidean term is one multiply-add, unless its factor leaves the range of f32.
    let is_linear = norm == Norm::Euclidean && !inexact.any_true();
    let len = block.x2.cols();
    for cols in spans(len, W * S::LANES) {
        // The last vectors end with the row, and so repeat lanes that are done.
        let mut starts = [0; W];
        for v in 0..W {
            starts[v] = (cols.start + v * S::LANES).min(len - S::LANES);
        }
        let mut partial = [[s.splat(0.0); W]; H];
        if is_linear {
            partial = tile(
                s,
                block,
                top,
                starts,
                #[cfg_attr(optimised, inline(always))]
                |sum, i, j, d| d.mul_add(all_products[i][j].get(), sum),
            );
        } else {
            with_slope!(norm, slope => partial = tile(
                s,
                block,
                top,
                starts,
                #[cfg_attr(optimised, inline(always))]
                |sum, i, j, d| {
                    let (weight, prepared) = (all_weights[i][j].get(), all_prepared[i][j].get());
                    sum + term(s, slope, [s.splat(weight), s.splat(prepared)], d)
                },
            ));
        }
        for v in 0..W {
            let done = s.lane_indices().simd_lt((cols.start + v * S::LANES - starts[v]) as u32);
            for i in 0..H {
                let sums = &block.sums.row(top + i)[starts[v]..];
                store(load::<S, S::f32s>(s, sums) + s.zero_where(done, partial[i][v]), sums);
            }
        }
    }
}

/// The sums of `H` rows from `top` on, in the vectors at `starts`. `add(sum, i, j, d)` adds the term of
/// the strip's row `i` and row `j` of `x2`.
#[cfg_attr(optimised, inline(always))]
fn tile<S: Isa, const H: usize, const W: usize>(
    s: S,
    block: Block,
    top: usize,
    starts: [usize; W],
    add: impl Fn(S::f32s, usize, usize, S::f32s) -> S::f32s,
) -> [[S::f32s; W]; H] {
    let mut own = [[s.splat(0.0); W]; H];
    for i in 0..H {
        let row = block.x1.row(top + i);
        for v in 0..W {
            own[i][v] = load(s, &row[starts[v]..]);
        }
    }
    // Checking the first row spares the loop its checks of the others.
    for v in 0..W {
        assert!(block.x2.row::<f32>(0)[starts[v]..].len() >= S::LANES);
    }
    let mut partial = [[s.splat(0.0); W]; H];
    for j in 0..block.x2.rows() {
        let others = block.x2.row(j);
        for v in 0..W {
            let other: S::f32s = load(s, &others[starts[v]..]);
            for i in 0..H {
                partial[i][v] = add(partial[i][v], i, j, own[i][v] - other);
            }
        }
    }
    partial
}

/// Each lane holds a row of `x2`. There are fewer than [`MAX_LANES`] coordinates.
#[cfg_attr(optimised, inline(always))]
pub(super) fn by_rows<S: Isa>(s: S, norm: Norm, block: Block) {
    for row in 0..block.x1.rows() {
        let point = block.x1.row::<f32>(row);
        let sums = block.sums.row::<f32>(row);
        let grad = block.grad.row(row);
        let distances = block.distances.row(row);
        let mut partial = [s.splat(0.0); MAX_LANES];
        with_slope!(norm, slope => for at in (0..distances.len()).step_by(S::LANES) {
            // Lanes past the end have a distance of 0.
            let distance = load_up_to(s, &distances[at..]);
            let factors = weigh(s, norm, load_up_to(s, &grad[at..]), distance);
            for (k, (own, partial)) in point.iter().zip(&mut partial).enumerate() {
                let d = s.splat(own.get()) - load_up_to(s, &block.x2.row(k)[at..]);
                *partial += term(s, slope, factors, s.zero_where(distance.simd_eq(0.0), d));
            }
        });
        for (sum, partial) in sums.iter().zip(&partial) {
            sum.set(sum.get() + partial.reduce_sum());
        }
    }
}
