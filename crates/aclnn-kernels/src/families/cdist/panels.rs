//! The method for many rows on both sides, or few coordinates: each lane holds a row of `x2`.
//!
//! As in a matrix product, a tile of results stays in registers while the coordinates stream by.

use fearless_simd::prelude::*;

use super::Pass;
use super::norm::{FEW_VECTORS, Norm};
use crate::base::{Cache, Result, prefetch, spans};
use crate::simd::{Isa, Level, dispatch, load, load_up_to, store, store_up_to};
use crate::tiles::{Matrix, Scratch, copy};

/// A multiple of every tile's height. A tile is two vectors wide.
pub(super) const ROWS: usize = 12;

/// Panels of up to this many coordinates lie side by side, where one copy fills them all.
const SHALLOW: usize = 8;

/// Rows of `x2`, widened and transposed, in panels of two vectors. The last panel is padded with
/// arbitrary values.
#[derive(Clone, Copy)]
pub(super) struct Panels<'a> {
    values: Matrix<'a>,
    depth: usize,
    /// The rows and columns from one panel to the next.
    step: [usize; 2],
}

impl<'a> Panels<'a> {
    pub(super) fn pack(level: Level, x2: Matrix, scratch: &'a mut Scratch) -> Result<Self> {
        let width = 2 * level.lanes();
        let depth = x2.cols();
        let count = x2.rows().div_ceil(width);
        if depth <= SHALLOW {
            let values = scratch.matrix(depth, count * width)?;
            copy(level, x2.transposed(), values.part(0..depth, 0..x2.rows()));
            return Ok(Self { values, depth, step: [0, width] });
        }
        let values = scratch.matrix(count * depth, width)?;
        for (index, rows) in spans(x2.rows(), width).enumerate() {
            let panel = values.part(index * depth..(index + 1) * depth, 0..rows.len());
            copy(level, x2.part(rows, 0..depth).transposed(), panel);
        }
        Ok(Self { values, depth, step: [depth, 0] })
    }

    #[cfg_attr(optimised, inline(always))]
    fn panel(self, index: usize, width: usize) -> Matrix<'a> {
        let (row, col) = (index * self.step[0], index * self.step[1]);
        self.values.part(row..row + self.depth, col..col + width)
    }
}

/// Folds one pass of coordinates into `out`. `x1` and `out` have dense rows of f32.
pub(super) fn distances(level: Level, norm: Norm, x1: Matrix, x2: Panels, pass: Pass, out: Matrix) {
    let block = Block { norm, x1, x2, pass, out };
    let mut top = 0;
    if norm.best_vectors() == 12 {
        top = dispatch!(level, s => tall_strips::<_, 6, 12>(s, block));
    } else if norm.best_vectors() == 8 {
        top = dispatch!(level, s => tall_strips::<_, 4, 8>(s, block));
    }
    dispatch!(level, s => for top in (top..x1.rows()).step_by(2) {
        strip::<_, 2, FEW_VECTORS>(s, block, top);
    });
}

#[derive(Clone, Copy)]
struct Block<'a> {
    norm: Norm,
    x1: Matrix<'a>,
    x2: Panels<'a>,
    pass: Pass,
    out: Matrix<'a>,
}

/// Whole strips from the top on. Tells how many rows they had.
#[cfg_attr(optimised, inline(always))]
fn tall_strips<S: Isa, const H: usize, const N: usize>(s: S, block: Block) -> usize {
    if const { S::IS_LAST_RESORT } {
        return 0;
    }
    let strips = block.x1.rows() / H;
    for index in 0..strips {
        strip::<S, H, N>(s, block, index * H);
    }
    strips * H
}

/// `H` rows of `out` from `top` on, in tiles of `N = 2 * H` vectors. Past the last row, that one is
/// repeated.
///
/// Vector `i` of a tile belongs to row `i / 2`, and to the half `i % 2` of a panel.
#[cfg_attr(optimised, inline(always))]
fn strip<S: Isa, const H: usize, const N: usize>(s: S, block: Block, top: usize) {
    let Block { norm, x1, x2, pass, out } = block;
    let mut points = [&[][..]; H];
    let mut results = [&[][..]; H];
    for i in 0..H {
        let row = (top + i).min(x1.rows() - 1);
        points[i] = &x1.row::<f32>(row)[..x2.depth];
        results[i] = &out.row(row)[..out.cols()];
    }
    // The norms with tiles of 8 leave the multipliers idle, which then take half of the subtractions,
    // as `a * 1 - b`.
    let idle_multipliers = S::SEPARATE_ADDERS && N == 8;
    let one = s.splat(if idle_multipliers { std::hint::black_box(1.0) } else { 1.0 });
    // With few panels, `x1` comes from memory about as fast as it is used, so it is fetched ahead.
    let next_strip = points[0].as_ptr().wrapping_offset(x1.strides()[0].wrapping_mul(H as isize));
    for index in 0..out.cols().div_ceil(2 * S::LANES) {
        let panel = x2.panel(index, 2 * S::LANES);
        let starts = [2 * index * S::LANES, out.cols().min((2 * index + 1) * S::LANES)];
        let mut tile = norm.fold(
            s,
            [s.splat(0.0); N],
            x2.depth,
            #[cfg_attr(optimised, inline(always))]
            |k, i| {
                if i == 0 {
                    prefetch(Cache::SecondLevel, next_strip.wrapping_add(k * H));
                }
                let own = s.splat(points[i / 2][k].get());
                let other: S::f32s = load(s, &panel.row(k)[i % 2 * S::LANES..]);
                if idle_multipliers && i % 2 == 1 { own.mul_sub(one, other) } else { own - other }
            },
        );
        // Each pass sums from zero, so that a long row's small terms are not lost in a large sum.
        if !pass.is_first {
            for i in 0..N {
                tile[i] = norm.merge::<S>(load_up_to(s, &results[i / 2][starts[i % 2]..]), tile[i]);
            }
        }
        if pass.is_last {
            tile = norm.finish(s, tile);
        }
        if starts[0] + 2 * S::LANES <= out.cols() {
            for i in 0..N {
                let cells = &results[i / 2][starts[0]..starts[0] + 2 * S::LANES];
                store(tile[i], &cells[i % 2 * S::LANES..]);
            }
        } else {
            // A copy, since this loop is not unrolled and would keep every tile out of registers.
            let mut edge = [s.splat(0.0); N];
            #[expect(clippy::manual_memcpy, reason = "so would a copy of the whole array")]
            for i in 0..N {
                edge[i] = tile[i];
            }
            for i in 0..N {
                store_up_to::<S>(edge[i], &results[i / 2][starts[i % 2]..]);
            }
        }
    }
}
