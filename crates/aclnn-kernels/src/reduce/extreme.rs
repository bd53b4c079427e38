//! The largest or the smallest element of each line, or its index.
//!
//! The loops are plain maxima of integer keys, which the compiler turns into vector code.

use std::cell::Cell;

use super::End;
use super::fold::{self, Fold, Partial};
use super::ranking::{Key, Ranking, ranked_as};
use super::tiling::{Direction, MAX_LINES};
use crate::copy::copy;
use crate::matrix::{Matrix, Stage, spans};
use crate::operands::Operands;
use crate::simd::{Level, dispatch};
use crate::{Cpu, DType, Failure};

/// The elements of a line that are searched at a time. An index among them fits every key type,
/// and they are still in the first-level cache for a second pass.
const BLOCK: usize = 2048;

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
) -> Result<(), Failure> {
    let (level, dtype) = (cpu.level, ranked_as(compute));
    let fold: &dyn Fold = match dtype.size() {
        2 => &Extreme::<i16>::new(level, dtype, end, answer),
        4 => &Extreme::<i32>::new(level, dtype, end, answer),
        _ => &Extreme::<i64>::new(level, dtype, end, answer),
    };
    fold::run(cpu, operands, compute, fold)
}

/// A partial result's value is the [`score`] of the best key so far.
struct Extreme<K> {
    level: Level,
    dtype: DType,
    ranking: Ranking<K>,
    answer: Answer,
}

/// A key counted up from the worst one, so that 0 beats nothing.
#[inline(always)]
fn score(key: impl Key) -> u64 {
    key.into().abs_diff(i64::MIN)
}

impl<K: Key> Extreme<K> {
    fn new(level: Level, dtype: DType, end: End, answer: Answer) -> Self {
        let ranking = Ranking::new(dtype, end).with_nan_first(dtype);
        let ranking = if answer == Answer::Index { ranking.with_equal_zeros() } else { ranking };
        Self { level, dtype, ranking, answer }
    }

    #[inline(always)]
    fn search_rows(&self, tile: Matrix, first: usize, partials: &mut [Partial]) {
        let ranking = self.ranking;
        for (row, partial) in partials.iter_mut().enumerate() {
            for (number, block) in tile.row::<K>(row).chunks(BLOCK).enumerate() {
                let mut best = K::MIN;
                for bits in block {
                    best = best.max(ranking.key(bits.get()));
                }
                if score(best) <= partial.value {
                    continue;
                }
                partial.value = score(best);
                if self.answer == Answer::Index {
                    partial.index = first + number * BLOCK + position(ranking, block, best);
                }
            }
        }
    }

    #[inline(always)]
    fn search_columns(&self, tile: Matrix, first: usize, partials: &mut [Partial]) {
        let ranking = self.ranking;
        let mut best_keys = [K::MIN; MAX_LINES];
        let mut best_rows = [K::zeroed(); MAX_LINES];
        for block in spans(tile.rows(), BLOCK) {
            for row in block.clone() {
                let in_block = K::wrapping_from((row - block.start) as i64);
                let leaders = best_keys.iter_mut().zip(&mut best_rows);
                for ((best_key, best_row), bits) in leaders.zip(tile.row::<K>(row)) {
                    let key = ranking.key(bits.get());
                    *best_row = if key > *best_key { in_block } else { *best_row };
                    *best_key = key.max(*best_key);
                }
            }
            keep_better(partials, &best_keys, &best_rows, first + block.start);
        }
    }
}

/// The index of the first element that has this key. It reads them all, since a loop that may stop
/// early does not become vector code.
#[inline(always)]
fn position<K: Key>(ranking: Ranking<K>, block: &[Cell<K>], key: K) -> usize {
    let mut least = K::MAX;
    let mut index = K::zeroed();
    for bits in block {
        least = least.min(if ranking.key(bits.get()) == key { index } else { K::MAX });
        index = index + K::wrapping_from(1);
    }
    least.into() as usize
}

/// Takes over each key that beats its line's, with its index, which counts from `first`.
#[inline(never)]
fn keep_better<K: Key>(partials: &mut [Partial], keys: &[K], indices: &[K], first: usize) {
    for ((partial, &key), &index) in partials.iter_mut().zip(keys).zip(indices) {
        let found = Partial { value: score(key), index: first + index.into() as usize };
        *partial = std::hint::select_unpredictable(found.value > partial.value, found, *partial);
    }
}

impl<K: Key> Fold for Extreme<K> {
    fn dtype(&self) -> DType {
        self.dtype
    }

    fn add(&self, direction: Direction, tile: Matrix, first: usize, partials: &mut [Partial]) {
        match direction {
            Direction::Along => {
                dispatch!(self.level, _s => self.search_rows(tile, first, partials))
            }
            Direction::Across => {
                dispatch!(self.level, _s => self.search_columns(tile, first, partials))
            }
        }
    }

    fn merge(&self, partials: &mut [Partial], later: &[Partial]) {
        for (partial, later) in partials.iter_mut().zip(later) {
            if later.value > partial.value {
                *partial = *later;
            }
        }
    }

    fn finish(&self, partials: &[Partial], out: Matrix) {
        let mut stage = Stage::<{ 8 * MAX_LINES }>::new();
        let dtype = if self.answer == Answer::Index { DType::I64 } else { self.dtype };
        let results = stage.matrix(dtype, 1, partials.len());
        if self.answer == Answer::Index {
            for (cell, partial) in results.row(0).iter().zip(partials) {
                cell.set(partial.index as i64);
            }
        } else {
            for (cell, partial) in results.row(0).iter().zip(partials) {
                let key = K::wrapping_from(i64::MIN.wrapping_add_unsigned(partial.value));
                cell.set(self.ranking.bits(key));
            }
        }
        copy(self.level, results, out);
    }
}
