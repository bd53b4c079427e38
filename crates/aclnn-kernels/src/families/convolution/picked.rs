//! A matrix product whose first factor is picked out of a buffer by two lists of offsets. The windows
//! of a [patch](super::patch) are such a matrix, so they need not be written out.

use std::cell::Cell;

use fearless_simd::prelude::*;

use super::ahead::Ahead;
use crate::simd::{Isa, Level, dispatch, load, store};
use crate::tiles::Matrix;

/// The rows whose sums stay in registers together.
pub(super) const STRIP: usize = 6;

/// The terms from one call of [`Ahead::fetch_some`] to the next.
const STEP: usize = 16;

/// A matrix whose element `[i, k]` is `cells[rows[i] + terms[k]]`.
#[derive(Clone, Copy)]
pub(super) struct Picked<'a> {
    pub(super) cells: &'a [Cell<f32>],
    /// From [`in_whole_strips`].
    pub(super) rows: &'a [usize],
    pub(super) terms: &'a [usize],
}

/// Repeats the first row until the last strip is full.
pub(super) fn in_whole_strips(rows: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut rows: Vec<usize> = rows.collect();
    rows.resize(rows.len().next_multiple_of(STRIP), rows[0]);
    rows
}

/// What a product does to the sums.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Update {
    Overwrite,
    Add,
}

const fn widest_panel<S: Isa>(_: S) -> usize {
    S::LANES * if S::HAS_32_REGISTERS { 4 } else { 2 }
}

/// The width of the panels that a second factor with so many columns is cut into.
pub(super) fn panel_width(level: Level, cols: usize) -> usize {
    let widest = dispatch!(level, s => widest_panel(s));
    if cols > widest / 2 { widest } else { level.lanes() }
}

impl Picked<'_> {
    /// How often [`Self::multiply`] calls [`Ahead::fetch_some`].
    pub(super) fn steps(self) -> usize {
        self.rows.len() / STRIP * self.terms.len().div_ceil(STEP)
    }

    /// Multiplies by one panel. It and the sums are dense f32, and [`panel_width`] wide.
    pub(super) fn multiply(
        self,
        level: Level,
        panel: Matrix,
        sums: Matrix,
        update: Update,
        ahead: &mut Ahead,
    ) {
        assert!(panel.rows() >= self.terms.len() && sums.rows() == self.rows.len());
        let is_narrow = panel.cols() == level.lanes();
        let [panel, sums] = [panel, sums].map(|matrix| matrix.flattened().row(0));
        dispatch!(level, s => match is_narrow {
            true => self.multiply_strips::<_, 1>(s, panel, sums, update, ahead),
            false => self.multiply_widest(s, panel, sums, update, ahead),
        });
    }

    #[cfg_attr(optimised, inline(always))]
    fn multiply_widest<S: Isa>(
        self,
        s: S,
        panel: &[Cell<f32>],
        out: &[Cell<f32>],
        update: Update,
        ahead: &mut Ahead,
    ) {
        if const { S::HAS_32_REGISTERS } {
            self.multiply_strips::<S, 4>(s, panel, out, update, ahead)
        } else {
            self.multiply_strips::<S, 2>(s, panel, out, update, ahead)
        }
    }

    #[cfg_attr(optimised, inline(always))]
    fn multiply_strips<S: Isa, const VECTORS: usize>(
        self,
        s: S,
        panel: &[Cell<f32>],
        out: &[Cell<f32>],
        update: Update,
        ahead: &mut Ahead,
    ) {
        let width = VECTORS * S::LANES;
        let reach = self.terms.iter().max().map_or(0, |last| last + 1);
        let strips = self.rows.as_chunks::<STRIP>().0;
        for (rows, out) in strips.iter().zip(out.chunks_exact(STRIP * width)) {
            let mut strip = [&self.cells[..reach]; STRIP];
            for i in 0..STRIP {
                strip[i] = &self.cells[rows[i]..][..reach];
            }
            let mut sums = [[s.splat(0.0); VECTORS]; STRIP];
            for (terms, panel) in self.terms.chunks(STEP).zip(panel.chunks(STEP * width)) {
                ahead.fetch_some();
                for (&term, factors) in terms.iter().zip(panel.chunks_exact(width)) {
                    let mut vectors = [s.splat(0.0); VECTORS];
                    for v in 0..VECTORS {
                        vectors[v] = load(s, &factors[v * S::LANES..]);
                    }
                    for i in 0..STRIP {
                        let picked = s.splat(strip[i][term].get());
                        for v in 0..VECTORS {
                            sums[i][v] = vectors[v].mul_add(picked, sums[i][v]);
                        }
                    }
                }
            }
            for i in 0..STRIP {
                for v in 0..VECTORS {
                    let cells = &out[i * width + v * S::LANES..];
                    if update == Update::Add {
                        sums[i][v] += load::<S, S::f32s>(s, cells);
                    }
                    store(sums[i][v], cells);
                }
            }
        }
    }
}
