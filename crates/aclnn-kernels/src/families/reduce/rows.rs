//! Reads rows of any length in whole vectors.
//!
//! The last vector of a row reaches into the next row where the tile is dense, and is a padded copy
//! where it is not. Either way, the caller ignores the lanes beyond the row.

use std::cell::Cell;
use std::marker::PhantomData;
use std::ops::Range;

use bytemuck::Pod;

use crate::base::{CACHE_LINE, Cache, prefetch, spans};
use crate::simd::MAX_PAIR;
use crate::tiles::{Matrix, copy_cells};

/// A loop across lines reads this many rows side by side, since more would be too many streams for
/// the prefetcher. Short rows form one stream, so it reads more of them, up to these bytes.
const ROWS_AT_ONCE: usize = 8;
const BYTES_AT_ONCE: usize = 4096;

/// The dense rows of a tile, each with all of the tile that follows it without a gap.
#[derive(Clone)]
pub(super) struct Rows<'a, T> {
    first: *const Cell<T>,
    count: usize,
    stride: isize,
    /// The elements that can be read from `first` on, and how many fewer from each next row.
    reach: usize,
    reach_lost: usize,
    tile: PhantomData<&'a Cell<T>>,
}

impl<'a, T: Pod> Rows<'a, T> {
    #[inline]
    pub(super) fn new(tile: Matrix<'a>) -> Self {
        let first_row = if tile.is_dense() { tile.flattened().row(0) } else { tile.row::<T>(0) };
        Self {
            first: tile.first().cast(),
            count: tile.rows(),
            stride: tile.strides()[0],
            reach: first_row.len(),
            reach_lost: if tile.is_dense() { tile.cols() } else { 0 },
            tile: PhantomData,
        }
    }

    /// The rows of `range`, which counts from the next one.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn within(&self, range: Range<usize>) -> Self {
        assert!(range.start <= range.end && range.end <= self.count);
        Self {
            first: self.first.wrapping_offset(self.stride.wrapping_mul(range.start as isize)),
            count: range.len(),
            reach: self.reach - range.start * self.reach_lost,
            ..*self
        }
    }

    /// The ranges of rows that a loop across lines should read side by side.
    #[inline]
    pub(super) fn parts(&self) -> impl Iterator<Item = Range<usize>> {
        let row_bytes = self.stride.unsigned_abs().saturating_mul(size_of::<T>());
        spans(self.count, ROWS_AT_ONCE.max(BYTES_AT_ONCE / row_bytes.max(1)))
    }
}

impl<'a, T: Pod> Iterator for Rows<'a, T> {
    type Item = &'a [Cell<T>];

    #[cfg_attr(optimised, inline(always))]
    fn next(&mut self) -> Option<&'a [Cell<T>]> {
        self.count = self.count.checked_sub(1)?;
        // SAFETY: this is a row of the tile, with the later rows only if the tile is dense.
        // `Matrix::row` has checked the size of `T` and that rows have no gaps.
        let row = unsafe { std::slice::from_raw_parts(self.first, self.reach) };
        self.first = self.first.wrapping_offset(self.stride);
        self.reach -= self.reach_lost;
        Some(row)
    }
}

/// Asks for as much memory as `step` has, a little further on. That keeps the reads going while a
/// loop finishes a row.
#[cfg_attr(optimised, inline(always))]
pub(super) fn prefetch_ahead<T>(step: &[Cell<T>]) {
    const DISTANCE: usize = 1024;
    for line in 0..size_of_val(step).div_ceil(CACHE_LINE) {
        prefetch(Cache::FirstLevel, step.as_ptr().wrapping_byte_add(DISTANCE + line * CACHE_LINE));
    }
}

/// Room for one load: a vector of halves, or a pair of vectors of f32.
pub(super) struct Padding<T>([T; MAX_PAIR]);

impl<T: Pod> Padding<T> {
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn new() -> Self {
        Self([T::zeroed(); MAX_PAIR])
    }

    /// At least `len` elements, which start with those of `row` from `first` on.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn read<'a>(
        &'a mut self,
        row: &'a [Cell<T>],
        first: usize,
        len: usize,
    ) -> &'a [Cell<T>] {
        match row.get(first..first + len) {
            Some(elements) => elements,
            None => self.padded(&row[first..]),
        }
    }

    #[cold]
    fn padded(&mut self, tail: &[Cell<T>]) -> &[Cell<T>; MAX_PAIR] {
        let cells = Cell::from_mut(&mut self.0[..]).as_slice_of_cells();
        copy_cells(tail, cells);
        &cells.as_chunks().0[0]
    }
}
