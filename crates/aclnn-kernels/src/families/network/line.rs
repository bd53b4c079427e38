//! A line as a run of vectors, with the passes that the layers make over it.

use std::cell::Cell;
use std::ops::Range;
use std::slice::ChunksExact;

use fearless_simd::prelude::*;

use crate::base::spans;
use crate::simd::{Isa, Pair, both, load, rarely, store};
use crate::tiles::Matrix;

/// The fewest vectors that a sum adds up before it starts a new partial sum.
const LEAST_BLOCK: usize = 64;

/// The vectors that a loop takes at a time. An addition takes about as many cycles.
pub(super) const GROUP: usize = 4;

/// How lines lie in a matrix.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    /// Each row is a line, so a vector holds neighbours in one line.
    Along,
    /// Each column is a line, so a vector holds one element of several lines. The matrix is dense,
    /// and a whole number of vectors wide.
    Across,
}

/// One line of f32, or as many lines side by side as a vector has lanes.
#[derive(Clone, Copy)]
pub(super) struct Line<'a, S: Isa> {
    s: S,
    cells: &'a [Cell<f32>],
    direction: Direction,
    /// The elements from one vector to the next.
    step: usize,
    pub(super) vectors: usize,
    /// How many of them lie wholly within `cells`: all, or all but the last.
    whole: usize,
}

impl<'a, S: Isa> Line<'a, S> {
    /// The number of indices that [`Self::new`] takes.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn count(_: S, matrix: Matrix, direction: Direction) -> usize {
        match direction {
            Direction::Along => matrix.rows(),
            Direction::Across => matrix.cols() / S::LANES,
        }
    }

    #[cfg_attr(optimised, inline(always))]
    pub(super) fn new(s: S, matrix: Matrix<'a>, direction: Direction, index: usize) -> Self {
        match direction {
            Direction::Along => {
                let vectors = matrix.cols().div_ceil(S::LANES);
                let whole = matrix.cols() / S::LANES;
                Self { s, cells: matrix.row(index), direction, step: S::LANES, vectors, whole }
            }
            Direction::Across => {
                assert!(index < matrix.cols() / S::LANES);
                let cells = &matrix.flattened().row(0)[index * S::LANES..];
                let vectors = matrix.rows();
                Self { s, cells, direction, step: matrix.cols(), vectors, whole: vectors }
            }
        }
    }

    /// The cells of a vector. `index` is below [`Self::whole`].
    #[cfg_attr(optimised, inline(always))]
    unsafe fn whole_vector(self, index: usize) -> &'a [Cell<f32>] {
        let first = index * self.step;
        // SAFETY: so many vectors lie within the cells.
        unsafe { self.cells.get_unchecked(first..first + S::LANES) }
    }

    /// The cells that the line has of any later vector.
    #[cfg_attr(optimised, inline(always))]
    fn short_vector(self, index: usize) -> &'a [Cell<f32>] {
        &self.cells[self.cells.len().min(index * self.step)..]
    }

    /// A vector, with `filler` in the lanes beyond the line's end.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn get(self, index: usize, filler: S::f32s) -> S::f32s {
        if index < self.whole {
            // SAFETY: the index was just checked.
            return load(self.s, unsafe { self.whole_vector(index) });
        }
        rarely();
        let cells = self.short_vector(index);
        if cells.is_empty() {
            return filler;
        }
        let is_inside = self.s.lane_indices().simd_lt(cells.len() as u32);
        is_inside.select(self.s.load_short(cells), filler)
    }

    /// Lanes beyond the line's end are dropped.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn set(self, index: usize, vector: S::f32s) {
        if index < self.whole {
            // SAFETY: the index was just checked.
            return store(vector, unsafe { self.whole_vector(index) });
        }
        rarely();
        self.s.store_short(vector, self.short_vector(index));
    }

    /// Sets each vector to a short `function` of that of `from`, which is as long.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn set_each(self, from: Self, function: impl Fn(S::f32s) -> S::f32s) {
        let whole = self.whole.min(from.whole);
        for index in 0..whole {
            self.set(index, function(from.get(index, self.s.splat(0.0))));
        }
        if whole < self.vectors {
            self.set(whole, function(from.get(whole, self.s.splat(0.0))));
        }
    }

    /// In each lane, the greatest element of its line. It may overlook NaN.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn greatest(self) -> S::f32s {
        let least = self.s.splat(f32::NEG_INFINITY);
        let mut greatest = least;
        for index in self.whole / 2 * 2..self.vectors {
            greatest = greatest.max(self.get(index, least));
        }
        for pair in 0..self.whole / 2 {
            // SAFETY: both indices are below `whole`.
            let cells = unsafe { [self.whole_vector(2 * pair), self.whole_vector(2 * pair + 1)] };
            let [low, high]: Pair<S> = both!(cells => load(self.s, cells));
            greatest = greatest.max(low.max(high));
        }
        match self.direction {
            Direction::Along => self.s.splat(greatest.reduce_max()),
            Direction::Across => greatest,
        }
    }

    /// The groups of [`GROUP`] whole vectors in a line that runs along a row.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn groups(self) -> ChunksExact<'a, Cell<f32>> {
        self.cells.chunks_exact(GROUP * S::LANES)
    }

    /// The indices of the vectors that follow the [groups](Self::groups).
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn rest(self) -> Range<usize> {
        self.groups().len() * GROUP..self.vectors
    }

    /// [`Self::sum`] for a line that runs along a row, with a sum for each vector of a group, so that
    /// no addition waits for the last. `term` is given each vector, and makes 0 of `filler`.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn sum_along(self, filler: S::f32s, term: impl Fn(S::f32s) -> S::f32s) -> S::f32s {
        let zero = self.s.splat(0.0);
        let mut total = zero;
        for index in self.rest() {
            total += term(self.get(index, filler));
        }
        let mut groups = self.groups();
        while groups.len() > 0 {
            let mut partials = [zero; GROUP];
            for group in groups.by_ref().take(self.block()) {
                for i in 0..GROUP {
                    partials[i] += term(load(self.s, &group[i * S::LANES..]));
                }
            }
            for partial in partials {
                total += partial;
            }
        }
        self.s.splat(total.reduce_sum())
    }

    /// How many terms a partial sum takes.
    #[cfg_attr(optimised, inline(always))]
    fn block(self) -> usize {
        LEAST_BLOCK.max(1 << (self.vectors.ilog2() / 2))
    }

    /// In each lane, the sum of its line's terms. `term` is given each index of a vector once.
    ///
    /// It adds in blocks, so that the error grows only with the root of the length.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn sum(self, term: impl FnMut(usize) -> S::f32s) -> S::f32s {
        self.sum_of(self.vectors, term)
    }

    /// The same for `count` terms, which may each stand for several vectors.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn sum_of(self, count: usize, mut term: impl FnMut(usize) -> S::f32s) -> S::f32s {
        let mut total = self.s.splat(0.0);
        for indices in spans(count, self.block()) {
            let mut partial = self.s.splat(0.0);
            for index in indices {
                partial += term(index);
            }
            total += partial;
        }
        match self.direction {
            Direction::Along => self.s.splat(total.reduce_sum()),
            Direction::Across => total,
        }
    }
}
