//! Which keys a query sees, and whether the values of the others can be passed over.

use std::ops::Range;

use fearless_simd::{prelude::*, u8x16};

use super::problem::{Fetcher, Problem};
use crate::base::{CACHE_LINE, Cache, DType, spans};
use crate::simd::{Float, Isa, Level, MAX_PAIR, dispatch, load, with_float};
use crate::tiles::{Matrix, Stage, copy};

/// The keys whose visibility fits one word. A *tile* is that many, from a multiple of it on.
pub(super) const TILE: usize = u64::BITS as usize;

/// A bit for each key of the tile that starts at `first`, set for those in `keys`.
#[inline]
pub(super) fn bits_of(keys: &Range<usize>, first: usize) -> u64 {
    let below = |key: usize| match key.saturating_sub(first) {
        TILE.. => u64::MAX,
        count => (1 << count) - 1,
    };
    below(keys.end) & !below(keys.start)
}

/// From the lowest bit that is set to the highest.
#[inline]
pub(super) fn extent_of(bits: u64) -> Range<usize> {
    if bits == 0 { 0..0 } else { bits.trailing_zeros() as usize..bits.ilog2() as usize + 1 }
}

/// The bits of the keys that a row of the mask lets through, in the tile that starts at `first`.
#[cfg_attr(optimised, inline(always))]
pub(super) fn unmasked<S: Isa>(s: S, mask: Matrix, row: usize, first: usize) -> u64 {
    const STEP: usize = 16;
    if !mask.has_dense_rows() || first + TILE > mask.cols() {
        return unmasked_one_by_one(mask, row, first);
    }
    let flags = &mask.row::<u8>(row)[first..first + TILE];
    let mut bits = 0;
    for step in 0..TILE / STEP {
        let flags: u8x16<S> = load(s, &flags[step * STEP..]);
        bits |= flags.simd_eq(0).to_bitmask() << (step * STEP);
    }
    bits
}

fn unmasked_one_by_one(mask: Matrix, row: usize, first: usize) -> u64 {
    let keys = first..mask.cols().min(first + TILE);
    keys.fold(0, |bits, key| bits | u64::from(mask.at::<u8>(row, key).get() == 0) << (key - first))
}

/// Decides whether keys that the mask hides can be passed over.
#[derive(Default)]
pub(super) struct Skipping {
    /// The address and the rows of the last values that were finite. The unused end of a window names
    /// one page again and again.
    finite: Option<(usize, usize)>,
}

impl Skipping {
    pub(super) fn allows(
        &mut self,
        problem: &Problem,
        sequence: usize,
        group: usize,
        keys: Range<usize>,
    ) -> bool {
        problem.skips_hidden
            && problem.pieces(sequence, group, keys).all(|piece| {
                let place = Some((piece.values.first().addr(), piece.values.rows()));
                let is_finite = place == self.finite || is_finite(problem.level, piece.values);
                if is_finite {
                    self.finite = place;
                }
                is_finite
            })
    }
}

fn is_finite(level: Level, values: Matrix) -> bool {
    if values.has_dense_rows() && values.cols().is_multiple_of(2 * level.lanes()) {
        return with_float!(values.dtype(), F => dispatch!(level, s => rows_are_finite::<_, F>(s, values)));
    }
    let mut stage = Stage::<{ TILE * MAX_PAIR * size_of::<f32>() }>::new();
    let padded = stage.matrix(DType::F32, TILE, MAX_PAIR);
    spans(values.rows(), TILE).all(|rows| {
        spans(values.cols(), MAX_PAIR).all(|cols| {
            let part = values.part(rows.clone(), cols);
            copy(level, part, padded.part(0..part.rows(), 0..part.cols()));
            is_finite(level, padded.part(0..part.rows(), 0..MAX_PAIR))
        })
    })
}

#[cfg_attr(optimised, inline(always))]
fn rows_are_finite<S: Isa, F: Float>(s: S, values: Matrix) -> bool {
    // The rows have not been read for long, so all of them are asked for at once.
    let fetcher = Fetcher::of(values);
    for row in 0..values.rows() {
        for line in 0..(values.cols() * size_of::<F::Stored>()).div_ceil(CACHE_LINE) {
            fetcher.line(Cache::SecondLevel, row, line);
        }
    }
    // A finite number less itself has no bit set.
    let mut bits = S::u32s::splat(s, 0);
    for row in 0..values.rows() {
        for cells in values.row(row).chunks_exact(2 * S::LANES) {
            let [low, high] = F::load(s, cells);
            #[expect(clippy::eq_op, reason = "the difference is NaN unless the number is finite")]
            let differences = (low - low).to_bits() | (high - high).to_bits();
            bits |= differences;
        }
    }
    bits.simd_eq(0).all_true()
}
