//! The largest or the smallest element of each line, or its index.

use std::cell::Cell;
use std::ops::Range;

use fearless_simd::prelude::*;

use super::End;
use super::fold::{self, Fold};
use super::ranking::{Key, Ranking, lanes, ranked_as, splat};
use super::rows::{Padding, Rows};
use super::tiling::{Direction, MAX_LINES};
use crate::base::{DType, Result, spans};
use crate::kernel::Kernel;
use crate::simd::{Isa, Level, MAX_PAIR, dispatch, load, store};
use crate::threads::Cpu;
use crate::tiles::{Matrix, Operands, Stage, copy};

/// The elements of a line that are searched at a time. An index among them fits every key type,
/// and they are still in the first-level cache for a second pass.
const BLOCK: usize = 4096;

/// The largest or the smallest element, or NaN if there is one. -0 is below +0.
pub fn extreme(end: End) -> Kernel {
    Kernel::disjoint(move |cpu, operands| run(cpu, operands, operands.dtype(0), end, Answer::Value))
}

/// The index of the first NaN, or else of the first extreme, along at most one axis.
pub fn arg_extreme(end: End) -> Kernel {
    Kernel::disjoint(move |cpu, operands| run(cpu, operands, operands.dtype(0), end, Answer::Index))
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Answer {
    Value,
    Index,
}

/// Finds the extreme of each line, with its elements cast to `compute`.
pub(super) fn run(
    cpu: &Cpu,
    operands: Operands,
    compute: DType,
    end: End,
    answer: Answer,
) -> Result {
    let level = cpu.level;
    let dtype = ranked_as(compute);
    let fold: &dyn Fold = match dtype.size() {
        2 => &Extreme::<i16>::new(level, dtype, end, answer),
        4 => &Extreme::<i32>::new(level, dtype, end, answer),
        _ => &Extreme::<i64>::new(level, dtype, end, answer),
    };
    fold::run(cpu, operands, compute, fold)
}

/// The partial results are the [`score`] of each line's best key so far. If indices are asked for,
/// those of the lines follow.
struct Extreme<K> {
    level: Level,
    dtype: DType,
    ranking: Ranking<K>,
    answer: Answer,
}

/// A key counted up from the worst one, so that 0 beats nothing.
#[cfg_attr(optimised, inline(always))]
fn score(key: impl Key) -> u64 {
    key.into().abs_diff(i64::MIN)
}

impl<K: Key> Extreme<K> {
    fn new(level: Level, dtype: DType, end: End, answer: Answer) -> Self {
        let ranking = Ranking::new(dtype, end).with_nan_first(dtype);
        let ranking = if answer == Answer::Index { ranking.with_equal_zeros() } else { ranking };
        Self { level, dtype, ranking, answer }
    }

    /// Searches each row: first for the best key, then for where it is.
    #[cfg_attr(optimised, inline(always))]
    fn search_rows<S: Isa>(&self, s: S, tile: Matrix, first: usize, partials: &mut [u64]) {
        let ranking = self.ranking;
        let rows = Rows::new(tile);
        let (scores, indices) = partials.split_at_mut(tile.rows());
        let mut padding = Padding::new();
        for (number, (row, best_score)) in rows.zip(scores).enumerate() {
            for block in spans(tile.cols(), BLOCK) {
                let elements = &row[block.start..];
                let best =
                    ranking.best_in_lanes(s, elements, block.len(), &mut padding).reduce_max();
                if let Some(index) = indices.get_mut(number)
                    && score(best) > *best_score
                {
                    let within = position(s, ranking, elements, best, &mut padding);
                    *index = (first + block.start + within) as u64;
                }
                *best_score = score(best).max(*best_score);
            }
        }
    }

    fn search_columns(&self, tile: Matrix, first: usize, partials: &mut [u64]) {
        let (scores, indices) = partials.split_at_mut(tile.cols());
        let mut stage = Stage::<{ 2 * MAX_LINES * size_of::<u64>() }>::new();
        let best = stage.matrix(self.dtype, 2, tile.cols().next_multiple_of(MAX_PAIR));
        let keys = best.row::<K>(0);
        let offsets = best.row::<K>(1);
        for block in spans(tile.rows(), BLOCK) {
            let first = (first + block.start) as u64;
            dispatch!(self.level, s => {
                best_of_columns(s, self.ranking, tile, block.clone(), keys, offsets);
                keep_better(keys, offsets, first, scores, indices);
            })
        }
    }
}

/// Takes over each key that beats its line's score, and its index if `indices` is not empty.
#[cfg_attr(optimised, inline(always))]
fn keep_better<K: Key>(
    keys: &[Cell<K>],
    offsets: &[Cell<K>],
    first: u64,
    scores: &mut [u64],
    indices: &mut [u64],
) {
    let found = keys.iter().zip(offsets);
    for ((index, &so_far), (key, offset)) in indices.iter_mut().zip(&*scores).zip(found) {
        let candidate = first + offset.get().into() as u64;
        *index = if score(key.get()) > so_far { candidate } else { *index };
    }
    for (so_far, key) in scores.iter_mut().zip(keys) {
        *so_far = score(key.get()).max(*so_far);
    }
}

/// The index of the first element that has this key, which some element has.
#[cfg_attr(optimised, inline(always))]
fn position<S: Isa, K: Key>(
    s: S,
    ranking: Ranking<K>,
    elements: &[Cell<K>],
    key: K,
    padding: &mut Padding<K>,
) -> usize {
    let mut start = 0;
    loop {
        let keys = ranking.keys(s, padding.read(elements, start, lanes::<S, K>()));
        let matches = keys.simd_eq(splat(s, key)).to_bitmask();
        // An output that overlaps the input may have changed the element.
        if matches != 0 || start + lanes::<S, K>() >= elements.len() {
            return start + matches.trailing_zeros() as usize;
        }
        start += lanes::<S, K>();
    }
}

/// Finds each column's best key in the rows of `block`, and its first offset within the block.
/// `keys` and `offsets` are padded to whole vectors.
#[cfg_attr(optimised, inline(always))]
fn best_of_columns<S: Isa, K: Key>(
    s: S,
    ranking: Ranking<K>,
    tile: Matrix,
    block: Range<usize>,
    keys: &[Cell<K>],
    offsets: &[Cell<K>],
) {
    let rows = Rows::new(tile).within(block);
    let mut padding = Padding::new();
    for part in rows.parts() {
        for col in (0..tile.cols()).step_by(lanes::<S, K>()) {
            let (mut best, mut best_offset) = match part.start {
                0 => (splat(s, K::MIN), splat(s, K::zeroed())),
                _ => (load(s, &keys[col..]), load(s, &offsets[col..])),
            };
            let mut offset = splat(s, K::wrapping_from(part.start as i64));
            for row in rows.within(part.clone()) {
                let key = ranking.keys(s, padding.read(row, col, lanes::<S, K>()));
                best_offset = key.simd_gt(best).select(offset, best_offset);
                best = best.max(key);
                offset += splat(s, K::wrapping_from(1));
            }
            store(best, &keys[col..]);
            store(best_offset, &offsets[col..]);
        }
    }
}

impl<K: Key> Fold for Extreme<K> {
    fn dtype(&self) -> DType {
        self.dtype
    }

    fn words(&self) -> usize {
        if self.answer == Answer::Index { 2 } else { 1 }
    }

    fn add(&self, direction: Direction, tile: Matrix, first: usize, partials: &mut [u64]) {
        match direction {
            Direction::Along => {
                dispatch!(self.level, s => self.search_rows(s, tile, first, partials))
            }
            Direction::Across => self.search_columns(tile, first, partials),
        }
    }

    fn merge(&self, partials: &mut [u64], later: &[u64]) {
        merge(partials, later, partials.len() / self.words());
    }

    fn finish(&self, partials: &[u64], out: Matrix) {
        let (scores, indices) = partials.split_at(out.cols());
        let mut stage = Stage::<{ MAX_LINES * size_of::<u64>() }>::new();
        let dtype = if self.answer == Answer::Index { DType::I64 } else { self.dtype };
        let results = stage.matrix(dtype, 1, out.cols());
        if self.answer == Answer::Index {
            results.row(0).iter().zip(indices).for_each(|(cell, &index)| cell.set(index));
        } else {
            let ranking = self.ranking;
            for (cell, &score) in results.row(0).iter().zip(scores) {
                cell.set(ranking.bits(K::wrapping_from(i64::MIN.wrapping_add_unsigned(score))));
            }
        }
        copy(self.level, results, out);
    }
}

/// Takes over each of `count` later scores that is better, with its index if there are any.
fn merge(partials: &mut [u64], later: &[u64], count: usize) {
    let (scores, indices) = partials.split_at_mut(count);
    let (later_scores, later_indices) = later.split_at(count);
    for (line, index) in indices.iter_mut().enumerate() {
        if later_scores[line] > scores[line] {
            *index = later_indices[line];
        }
    }
    scores.iter_mut().zip(later_scores).for_each(|(score, &later)| *score = later.max(*score));
}
