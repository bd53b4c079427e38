//! Random whole numbers, in the layout of a GPU's threads.

use std::cell::Cell;

use fearless_simd::prelude::*;

use super::bernoulli::{pieces, steps, width};
use crate::base::{DType, Failure, span};
use crate::kernel::Kernel;
use crate::simd::{Isa, MAX_LANES, dispatch, philox, store};
use crate::tiles::{Stage, copy};

/// The counters that a task encrypts.
const GROUP: usize = 1024;
/// Vectors of counters in flight.
const UNROLL: usize = 2;
const WORDS_PER_COUNTER: usize = 4;

/// `[seed, offset, out]`: one i64 each, and any arithmetic dtype. Each element is a word of
/// Philox4x32-10 modulo `modulus`, or for i64 two words without the top bit.
///
/// Each step of the counter, from `(offset + host_offset) / 4` on, fills consecutive runs of `out`,
/// one with each word or pair of words. An element's place in its run is its subsequence.
pub fn random_whole_numbers(modulus: u32, host_offset: i64) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let read = |operand| {
            let only = operands.dense(operand).ok_or("a seed or an offset is not one number")?;
            Ok::<i64, Failure>(only.at(0, 0).get())
        };
        let seed = read(0)?.cast_unsigned();
        let first_step = read(1)?.wrapping_add(host_offset).wrapping_add(3) / 4;
        let out = operands.starting_at(2);
        let stack = out.in_order();
        let dtype = if out.dtype(0) == DType::I64 { DType::I64 } else { DType::I32 };
        let runs = WORDS_PER_COUNTER * size_of::<u32>() / dtype.size();
        let element_size = out.dtype(0).size().min(dtype.size());
        for piece in pieces(out.len(), element_size, runs, first_step.cast_unsigned())? {
            let width = width(piece.len);
            let groups_per_step = width.div_ceil(GROUP);
            cpu.share(steps(piece.len, runs) * groups_per_step, piece.len, &|groups| {
                let mut word_stage = Stage::<{ WORDS_PER_COUNTER * GROUP * size_of::<u32>() }>::new();
                let mut number_stage = Stage::<{ GROUP * size_of::<i64>() }>::new();
                for group in groups {
                    let step = group / groups_per_step;
                    let subsequences = span(width, GROUP, group % groups_per_step);
                    let start = runs * width * step + subsequences.start;
                    let count = subsequences.len().min(piece.len.saturating_sub(start));
                    if count == 0 {
                        continue;
                    }
                    let padded = count.next_multiple_of(UNROLL * MAX_LANES);
                    let words = word_stage.matrix(DType::U32, WORDS_PER_COUNTER, padded);
                    let words = words.rows_from::<u32, WORDS_PER_COUNTER>(0);
                    let step = piece.step.wrapping_add(step as u64);
                    dispatch!(cpu.level, s => fill(s, seed, step, subsequences.start as u32, words));

                    for (run, start) in (start..piece.len).step_by(width).take(runs).enumerate() {
                        let numbers = number_stage.matrix(dtype, 1, count.min(piece.len - start));
                        match dtype {
                            DType::I64 => join(words[2 * run], words[2 * run + 1], numbers.row(0)),
                            _ => reduce(words[run], modulus, numbers.row(0)),
                        }
                        let first = piece.start + start;
                        stack.for_each_part(first..first + numbers.cols(), &mut |within, [out]| {
                            let part = numbers.part(0..1, within).reshaped(out.rows(), out.cols());
                            copy(cpu.level, part, out);
                        });
                    }
                }
                Ok(())
            })?;
        }
        Ok(())
    })
}

/// Fills a row for each word, with the counters of one step and the subsequences from `first` on.
#[cfg_attr(optimised, inline(always))]
fn fill<S: Isa>(s: S, seed: u64, step: u64, first: u32, words: [&[Cell<u32>]; WORDS_PER_COUNTER]) {
    let step_low = S::u32s::splat(s, step as u32);
    let step_high = S::u32s::splat(s, (step >> 32) as u32);
    for start in (0..words[0].len()).step_by(UNROLL * S::LANES) {
        let mut counters = [[step_low, step_high, s.lane_indices(), S::u32s::splat(s, 0)]; UNROLL];
        for u in 0..UNROLL {
            counters[u][2] += first + (start + u * S::LANES) as u32;
        }
        let encrypted = philox(s, seed, counters);
        for u in 0..UNROLL {
            for word in 0..WORDS_PER_COUNTER {
                store(encrypted[u][word], &words[word][start + u * S::LANES..]);
            }
        }
    }
}

fn join(high: &[Cell<u32>], low: &[Cell<u32>], numbers: &[Cell<i64>]) {
    for ((high, low), number) in high.iter().zip(low).zip(numbers) {
        number.set(((i64::from(high.get()) << 32) | i64::from(low.get())) & i64::MAX);
    }
}

fn reduce(words: &[Cell<u32>], modulus: u32, numbers: &[Cell<u32>]) {
    let pairs = words.iter().zip(numbers);
    if modulus.is_power_of_two() {
        pairs.for_each(|(word, number)| number.set(word.get() & (modulus - 1)));
    } else {
        pairs.for_each(|(word, number)| number.set(word.get() % modulus));
    }
}
