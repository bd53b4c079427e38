//! The general method. `b` is packed into *panels* of a few vectors' width, which stay in the
//! second-level cache. `a` is read where it lies, a *strip* of a few rows at a time. The sums of one
//! strip and one panel stay in registers while their terms stream by.

use std::cell::Cell;
use std::ops::Range;

use fearless_simd::prelude::*;

use super::Workspace;
use crate::base::{CACHE_LINE, Cache, Result, prefetch, spans};
use crate::simd::{Isa, Level, dispatch, load, load_up_to, store_up_to};
use crate::tiles::{Matrix, copy, widened};

/// The rows of a strip. Their sums take 24 of 32 registers, or 12 of 16.
const STRIP: usize = 6;

/// The rows of `a` that meet all panels before the next ones do.
const BAND: usize = 4 * STRIP;

/// The elements in a cache line.
const STEP: usize = CACHE_LINE / size_of::<f32>();

/// Writes `earlier + a · b` to `sums`. Those two have dense rows of f32, and may be one matrix.
pub(super) fn add_product(
    level: Level,
    [a, b]: [Matrix; 2],
    earlier: Option<Matrix>,
    sums: Matrix,
    workspace: &mut Workspace,
) -> Result {
    let depth = b.rows();
    let lanes = level.lanes();
    let widest = lanes * dispatch!(level, s => widest_panel(s));
    // What pads the last panel reaches no sum.
    let packed = workspace.b.matrix(1, depth * b.cols().next_multiple_of(lanes))?;
    let panel = |cols: &Range<usize>| {
        let width = cols.len().next_multiple_of(lanes);
        packed.part(0..1, cols.start * depth..(cols.start + width) * depth).reshaped(depth, width)
    };
    let panels = || panel_columns(b.cols(), lanes, widest);
    for cols in panels() {
        copy(level, b.part(0..depth, cols.clone()), panel(&cols).part(0..depth, 0..cols.len()));
    }
    for band in spans(a.rows(), BAND) {
        let a = widened(level, a.part(band.clone(), 0..depth), &mut workspace.a)?;
        for cols in panels() {
            let block = Block {
                a,
                is_first_panel: cols.start == 0,
                panel: panel(&cols),
                earlier: earlier.map(|earlier| earlier.part(band.clone(), cols.clone())),
                sums: sums.part(band.clone(), cols),
            };
            dispatch!(level, s => block.add(s));
        }
    }
    Ok(())
}

/// The most vectors across a panel.
const fn widest_panel<S: Isa>(_: S) -> usize {
    if S::HAS_32_REGISTERS { 4 } else { 2 }
}

/// Cuts `0..count` into panels of `widest` columns, and what is left into two vectors and one.
fn panel_columns(count: usize, lanes: usize, widest: usize) -> impl Iterator<Item = Range<usize>> {
    spans(count, widest).flat_map(move |cols| {
        let has_three_vectors = cols.len().div_ceil(lanes) == 3;
        let width = if has_three_vectors { 2 * lanes } else { widest };
        spans(cols.len(), width).map(move |part| cols.start + part.start..cols.start + part.end)
    })
}

/// One band of `a` and one panel, with their part of the sums. All have dense rows of f32.
#[derive(Clone, Copy)]
struct Block<'a> {
    a: Matrix<'a>,
    panel: Matrix<'a>,
    earlier: Option<Matrix<'a>>,
    sums: Matrix<'a>,
    /// The first panel has to wait for `a`, so it asks for the next band meanwhile.
    is_first_panel: bool,
}

impl Block<'_> {
    #[cfg_attr(optimised, inline(always))]
    fn add<S: Isa>(&self, s: S) {
        match self.panel.cols() / S::LANES {
            4 if const { S::HAS_32_REGISTERS } => self.add_strips::<S, 4>(s),
            2 => self.add_strips::<S, 2>(s),
            _ => self.add_strips::<S, 1>(s),
        }
    }

    #[cfg_attr(optimised, inline(always))]
    fn add_strips<S: Isa, const VECTORS: usize>(&self, s: S) {
        for rows in spans(self.a.rows(), STRIP) {
            // The sums' memory then arrives while they are computed.
            for row in rows.clone() {
                for cells in self.sums.row::<f32>(row).chunks(STEP) {
                    prefetch(Cache::SecondLevel, cells.as_ptr());
                }
            }
            let products = self.multiply::<S, VECTORS>(s, rows.start);
            // The bounds are constants, so that the loops unroll and `products` stays in registers.
            for i in 0..STRIP {
                if i < rows.len() {
                    self.store(s, rows.start + i, products[i]);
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
    ) -> [[S::f32s; VECTORS]; STRIP] {
        let width = VECTORS * S::LANES;
        let strip = self.a.rows_from::<f32, STRIP>(top);
        let panel = self.panel.flattened().row(0);
        let to_next_band = self.a.strides()[0].wrapping_mul(BAND as isize);
        let steps = if S::IS_LAST_RESORT { 0 } else { self.a.cols() / STEP };
        let mut sums = [[s.splat(0.0); VECTORS]; STRIP];
        for (step, factors) in (0..steps).zip(panel.chunks_exact(STEP * width)) {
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

    #[cfg_attr(optimised, inline(always))]
    fn store<S: Isa, const VECTORS: usize>(&self, s: S, row: usize, mut sums: [S::f32s; VECTORS]) {
        if let Some(earlier) = self.earlier {
            let earlier = earlier.row(row);
            for v in 0..VECTORS {
                sums[v] += load_up_to(s, &earlier[v * S::LANES..]);
            }
        }
        let cells = self.sums.row(row);
        for v in 0..VECTORS {
            store_up_to::<S>(sums[v], &cells[v * S::LANES..]);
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
