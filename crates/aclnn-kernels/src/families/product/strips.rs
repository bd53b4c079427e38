//! The innermost loops of [the general method](super::panels). The sums of one *strip* of `a` and one
//! panel stay in registers while their terms stream by.

use std::cell::Cell;
use std::ops::Range;

use fearless_simd::prelude::*;

use crate::base::{CACHE_LINE, Cache, prefetch, spans};
use crate::simd::{Isa, load, load_up_to, store};
use crate::tiles::Matrix;

/// The rows of a strip. Their sums take 24 of 32 registers, or 12 of 16.
pub(super) const STRIP: usize = 6;

/// The rows of `a` that meet all panels before the next ones do.
pub(super) const BAND: usize = 8 * STRIP;

/// Up to this many columns take less time as dot products than as a vector.
pub(super) const FEW_COLUMNS: usize = 4;

/// The elements in a cache line.
const STEP: usize = CACHE_LINE / size_of::<f32>();

/// The columns of a panel.
pub(super) const fn panel_width<S: Isa>(_: S) -> usize {
    S::LANES * if S::HAS_32_REGISTERS { 4 } else { 2 }
}

/// One band of `a`, with its sums for one panel. All are f32.
#[derive(Clone, Copy)]
pub(super) struct Block<'a> {
    /// Dense rows.
    pub(super) a: Matrix<'a>,
    /// Dense rows, or rows that repeat one element.
    pub(super) earlier: Option<Matrix<'a>>,
    /// Dense rows.
    pub(super) sums: Matrix<'a>,
    /// The first panel has to wait for `a`, so it asks for the next band meanwhile.
    pub(super) is_first_panel: bool,
}

impl Block<'_> {
    /// The same band, with only these columns of the sums.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn columns(self, cols: Range<usize>) -> Self {
        let rows = 0..self.a.rows();
        Self {
            a: self.a,
            is_first_panel: cols.start == 0,
            earlier: self.earlier.map(|earlier| earlier.part(rows.clone(), cols.clone())),
            sums: self.sums.part(rows, cols),
        }
    }

    /// Writes `earlier + a · panel`, given the memory that starts with the panel.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn add_panel<S: Isa>(self, s: S, panel: &[Cell<f32>]) {
        match self.sums.cols().div_ceil(S::LANES) {
            4 if const { S::HAS_32_REGISTERS } => self.add_strips::<S, 4>(s, panel),
            2 => self.add_strips::<S, 2>(s, panel),
            _ => self.add_strips::<S, 1>(s, panel),
        }
    }

    #[cfg_attr(optimised, inline(always))]
    fn add_strips<S: Isa, const VECTORS: usize>(self, s: S, panel: &[Cell<f32>]) {
        let width = VECTORS * S::LANES;
        // A short strip repeats its last row, in all three matrices.
        for top in (0..self.a.rows()).step_by(STRIP) {
            // The sums' memory then arrives while they are computed.
            for row in self.sums.rows_from::<f32, STRIP>(top) {
                for line in 0..width.div_ceil(STEP) {
                    prefetch(
                        Cache::SecondLevel,
                        row.as_ptr().wrapping_add(width - 1 - line * STEP),
                    );
                }
            }
            let mut sums = self.multiply::<S, VECTORS>(s, top, panel);
            if let Some(earlier) = self.earlier {
                add_earlier(s, earlier, top, &mut sums);
            }
            let rows = self.sums.rows_from::<f32, STRIP>(top);
            // The bounds are constants, so that the loops unroll and `sums` stays in registers.
            for v in 0..VECTORS {
                if (v + 1) * S::LANES <= self.sums.cols() {
                    for i in 0..STRIP {
                        store(sums[i][v], &rows[i][v * S::LANES..]);
                    }
                } else {
                    for i in 0..STRIP {
                        s.store_short(sums[i][v], &rows[i][v * S::LANES..]);
                    }
                }
            }
        }
    }

    /// The product of the panel with the strip that starts at the row `top`.
    #[cfg_attr(optimised, inline(always))]
    fn multiply<S: Isa, const VECTORS: usize>(
        &self,
        s: S,
        top: usize,
        panel: &[Cell<f32>],
    ) -> [[S::f32s; VECTORS]; STRIP] {
        let width = panel_width(s);
        let strip = self.a.rows_from::<f32, STRIP>(top);
        let to_next_band = self.a.strides()[0].wrapping_mul(BAND as isize);
        let steps = if S::IS_LAST_RESORT { 0 } else { self.a.cols() / STEP };
        let mut sums = [[s.splat(0.0); VECTORS]; STRIP];
        for (step, factors) in panel[..steps * STEP * width].chunks_exact(STEP * width).enumerate()
        {
            let mut weights = strip;
            for i in 0..STRIP {
                weights[i] = &strip[i].as_chunks::<STEP>().0[step];
            }
            if self.is_first_panel {
                for row in weights {
                    prefetch(Cache::SecondLevel, row.as_ptr().wrapping_offset(to_next_band));
                }
            }
            for term in 0..STEP {
                add_term(s, weights, term, &factors[term * width..], &mut sums);
            }
        }
        for term in steps * STEP..self.a.cols() {
            add_term(s, strip, term, &panel[term * width..], &mut sums);
        }
        sums
    }

    /// Writes `earlier + a · columnsᵀ`. `columns` has dense rows of f32.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn add_dots<S: Isa>(self, s: S, columns: Matrix) {
        let depth = self.a.cols();
        for rows in spans(self.a.rows(), STRIP) {
            let strip = self.a.rows_from::<f32, STRIP>(rows.start);
            for col in 0..columns.rows() {
                let column = &columns.row::<f32>(col)[..depth];
                let mut sums = [s.splat(0.0); STRIP];
                let mut at = 0;
                while at + S::LANES <= depth {
                    let factors: S::f32s = load(s, &column[at..at + S::LANES]);
                    for i in 0..STRIP {
                        let weights: S::f32s = load(s, &strip[i][at..at + S::LANES]);
                        sums[i] = factors.mul_add(weights, sums[i]);
                    }
                    at += S::LANES;
                }
                let mut totals = [0.0; STRIP];
                for i in 0..STRIP {
                    totals[i] = sums[i].reduce_sum();
                }
                for (i, row) in rows.clone().enumerate() {
                    let rest = (at..depth).map(|term| strip[i][term].get() * column[term].get());
                    let earlier = self.earlier.map_or(0.0, |earlier| earlier.at(row, col).get());
                    self.sums.at(row, col).set(totals[i] + rest.sum::<f32>() + earlier);
                }
            }
        }
    }
}

/// Adds the strip of `earlier` that starts at the row `top`.
#[cfg_attr(optimised, inline(always))]
fn add_earlier<S: Isa, const VECTORS: usize>(
    s: S,
    earlier: Matrix,
    top: usize,
    sums: &mut [[S::f32s; VECTORS]; STRIP],
) {
    if earlier.has_dense_rows() {
        let rows = earlier.rows_from::<f32, STRIP>(top);
        for v in 0..VECTORS {
            for i in 0..STRIP {
                sums[i][v] += load_up_to(s, &rows[i][v * S::LANES..]);
            }
        }
    } else {
        let rows = earlier.part(0..earlier.rows(), 0..1).rows_from::<f32, STRIP>(top);
        for v in 0..VECTORS {
            for i in 0..STRIP {
                sums[i][v] += s.splat(rows[i][0].get());
            }
        }
    }
}

/// Adds to each row of `sums` the row of the panel at the start of `factors`, times its own weight.
#[cfg_attr(optimised, inline(always))]
fn add_term<S: Isa, const VECTORS: usize>(
    s: S,
    weights: [&[Cell<f32>]; STRIP],
    term: usize,
    factors: &[Cell<f32>],
    sums: &mut [[S::f32s; VECTORS]; STRIP],
) {
    let mut vectors = [s.splat(0.0); VECTORS];
    for v in 0..VECTORS {
        vectors[v] = load(s, &factors[v * S::LANES..]);
    }
    for i in 0..STRIP {
        let weight = s.splat(weights[i][term].get());
        for v in 0..VECTORS {
            sums[i][v] = vectors[v].mul_add(weight, sums[i][v]);
        }
    }
}
