//! Fetches the next operands into the cache while a product keeps the arithmetic units busy. They are
//! short runs of memory, one for each channel or filter, which the CPU does not fetch ahead by itself.

use std::ops::Range;

use super::images::{Images, Run, runs};
use crate::base::{CACHE_LINE, Cache, prefetch};
use crate::tiles::Matrix;

/// More would push out of the cache what the product is using.
const MOST_LINES: usize = (256 << 10) / CACHE_LINE;

/// The cache lines that are wanted next.
#[derive(Default)]
pub(super) struct Ahead {
    lines: Vec<*const u8>,
    fetched: usize,
    at_a_time: usize,
}

impl Ahead {
    pub(super) fn clear(&mut self) {
        self.lines.clear();
        self.fetched = 0;
    }

    /// It leaves out a matrix that has no dense rows, or is too large.
    pub(super) fn add(&mut self, matrix: Matrix) {
        let bytes = matrix.cols() * matrix.dtype().size();
        let count = matrix.rows() * bytes.div_ceil(CACHE_LINE);
        if !matrix.has_dense_rows() || self.lines.len() + count > MOST_LINES {
            return;
        }
        for row in 0..matrix.rows() {
            let first = matrix.part(row..row + 1, 0..0).first().cast_const();
            let lines = (first.addr() % CACHE_LINE + bytes).div_ceil(CACHE_LINE);
            self.lines.extend((0..lines).map(|line| first.wrapping_add(line * CACHE_LINE)));
        }
    }

    pub(super) fn add_pixels(
        &mut self,
        x: Images,
        channels: Range<usize>,
        positions: Range<usize>,
    ) {
        for Run { image, cols, .. } in runs([1, x.area()], positions) {
            let first = image * x.area();
            if let Some(part) = x.part(channels.clone(), first + cols.start..first + cols.end) {
                self.add(part);
            }
        }
    }

    /// Makes all lines take so many calls of [`Self::fetch_some`]. A CPU stalls if asked for many at once.
    pub(super) fn spread_over(&mut self, calls: usize) {
        self.at_a_time = self.lines.len().div_ceil(calls);
    }

    #[cfg_attr(optimised, inline(always))]
    pub(super) fn fetch_some(&mut self) {
        let end = self.lines.len().min(self.fetched + self.at_a_time);
        for &line in &self.lines[self.fetched..end] {
            prefetch(Cache::SecondLevel, line);
        }
        self.fetched = end;
    }
}
