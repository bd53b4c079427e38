//! Bernoulli samples in the device's two layouts.
//!
//! A Philox counter is a 64-bit step and a 64-bit subsequence, and yields four words. A layout
//! says which word decides which row-major element.

use std::cell::Cell;

use arrayvec::ArrayVec;
use bytemuck::Pod;
use fearless_simd::prelude::*;

use crate::base::{DType, Result, span, spans, with_bits};
use crate::kernel::Kernel;
use crate::simd::{Isa, Level, MAX_LANES, dispatch, philox, store, to_unit};
use crate::threads::Cpu;
use crate::tiles::{Matrix, Operands, Stage, copy};

/// The counters that are encrypted at a time. A power of two, so that a group shares the high
/// word of its subsequences.
const GROUP: usize = 512;
const GROUPS_PER_TASK: usize = 8;

/// Vectors of counters in flight.
const UNROLL: usize = 2;

/// The scalar layout is that of a GPU's threads, each with a subsequence. They come in blocks.
const THREADS_IN_A_BLOCK: usize = 256;
const MOST_BLOCKS: usize = 624;

/// The device refuses an output that needs more pieces.
const MOST_PIECES: usize = 8;

/// What one thread draws in a nanosecond in the tensor layout. The scalar layout draws about one.
const SAMPLES_PER_NANO: usize = 2;

/// The tensor layout: element `i` takes word `i % 4` of subsequence `i / 4`.
pub(super) fn with_tensor(cpu: &Cpu, operands: Operands, seed: u64, offset: u64) -> Result {
    let len = operands.len();
    let stack = operands.in_order();
    let groups = len.div_ceil(4 * GROUP);
    cpu.share(groups.div_ceil(GROUPS_PER_TASK), len / SAMPLES_PER_NANO, &|tasks| {
        let mut variates = Variates::new();
        let mut probabilities = Variates::new();
        let mut samples = Samples::new();
        for group in tasks.flat_map(|task| span(groups, GROUPS_PER_TASK, task)) {
            let elements = span(len, 4 * GROUP, group);
            let variates = draw::<true>(
                cpu.level,
                &mut variates,
                seed,
                offset / 4,
                group * GROUP,
                elements.len().div_ceil(4),
            );
            let variates = variates.flattened().row(0);
            stack.for_each_part(elements, &mut |within, [prob, out]| {
                let mut limits = prob;
                if !prob.is_dense() || prob.dtype() != DType::F32 {
                    limits = probabilities.matrix(DType::F32, prob.rows(), prob.cols());
                    copy(cpu.level, prob, limits);
                }
                decide(cpu.level, &mut samples, &variates[within], limits.flattened().row(0), out);
            });
        }
        Ok(())
    })
}

/// `[out]`, any arithmetic dtype: Philox4x32-10, 1 where `u < p`. It has the scalar layout: each step
/// fills four consecutive runs, one with each word of its counters.
pub fn bernoulli(p: f32, seed: u64, offset: u64) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let stack = operands.in_order();
        for piece in pieces(operands.len(), operands.dtype(0).size(), 4, offset / 4)? {
            let width = width(piece.len);
            let groups_per_step = width.div_ceil(GROUP);
            let groups = steps(piece.len, 4) * groups_per_step;
            cpu.share(groups.div_ceil(GROUPS_PER_TASK), piece.len, &|tasks| {
                let mut variates = Variates::new();
                let mut limits = Stage::<{ GROUP * size_of::<f32>() }>::new();
                let mut samples = Samples::new();
                // This layout tests `u < p`, which is `u <= ` the f32 before `p`.
                let limits = limits.matrix(DType::F32, 1, GROUP.min(piece.len)).row(0);
                limits.iter().for_each(|limit| limit.set(p.next_down()));
                for group in tasks.flat_map(|task| span(groups, GROUPS_PER_TASK, task)) {
                    let step = group / groups_per_step;
                    let subsequences = span(width, GROUP, group % groups_per_step);
                    let start = 4 * width * step + subsequences.start;
                    let count = subsequences.len().min(piece.len.saturating_sub(start));
                    let variates = draw::<false>(
                        cpu.level,
                        &mut variates,
                        seed,
                        piece.step + step as u64,
                        subsequences.start,
                        count,
                    );
                    for (word, start) in (start..piece.len).step_by(width).take(4).enumerate() {
                        let variates = &variates.row(word)[..count.min(piece.len - start)];
                        let first = piece.start + start;
                        stack.for_each_part(first..first + variates.len(), &mut |within, [out]| {
                            decide(cpu.level, &mut samples, &variates[within], limits, out);
                        });
                    }
                }
                Ok(())
            })?;
        }
        Ok(())
    })
}

/// The subsequences that the scalar layout spreads `len` elements over.
pub(super) fn width(len: usize) -> usize {
    THREADS_IN_A_BLOCK * len.div_ceil(THREADS_IN_A_BLOCK).min(MOST_BLOCKS)
}

/// The steps that the scalar layout takes for `len` elements, if a counter gives `per_counter` of them.
pub(super) fn steps(len: usize, per_counter: usize) -> usize {
    len.div_ceil(per_counter * width(len))
}

/// Consecutive elements that the scalar layout treats as an output of their own.
pub(super) struct Piece {
    pub(super) start: usize,
    pub(super) len: usize,
    pub(super) step: u64,
}

/// Halves an output until the device can address each piece with 31 bits.
pub(super) fn pieces(
    len: usize,
    element_size: usize,
    per_counter: usize,
    step: u64,
) -> Result<ArrayVec<Piece, MOST_PIECES>> {
    let mut lens = ArrayVec::new();
    halve(len, element_size, &mut lens)?;
    // An output that is cut first skips the steps that it would have taken whole.
    let mut step =
        if lens.len() > 1 { step.wrapping_add(steps(len, per_counter) as u64) } else { step };
    let mut start = 0;
    let mut pieces = ArrayVec::new();
    for len in lens {
        pieces.push(Piece { start, len, step });
        start += len;
        step = step.wrapping_add(steps(len, per_counter) as u64);
    }
    Ok(pieces)
}

/// Appends the lengths of the pieces of `len` elements.
fn halve(len: usize, element_size: usize, lens: &mut ArrayVec<usize, MOST_PIECES>) -> Result {
    let last_address = (len - 1).saturating_mul(element_size);
    if last_address < i32::MAX as usize {
        let too_large = "a draw in the scalar layout fills at most 16 GiB";
        return lens.try_push(len).map_err(|_| too_large);
    }
    halve(len / 2, element_size, lens)?;
    halve(len.div_ceil(2), element_size, lens)
}

/// A *variate* is a word as a number in (0, 1]. This has room for a group's.
type Variates = Stage<{ 4 * GROUP * size_of::<f32>() }>;
/// Room for a group's samples in any dtype.
type Samples = Stage<{ 4 * GROUP * size_of::<u64>() }>;

/// The variates of at least `count` subsequences from `first` on, in four rows: a row for each
/// word, or, if `INTERLEAVED`, counter after counter.
fn draw<const INTERLEAVED: bool>(
    level: Level,
    stage: &mut Variates,
    seed: u64,
    step: u64,
    first: usize,
    count: usize,
) -> Matrix<'_> {
    let variates = stage.matrix(DType::F32, 4, count.next_multiple_of(UNROLL * MAX_LANES));
    if count > 0 {
        let all = variates.flattened().row(0);
        let start = [step, first as u64];
        dispatch!(level, s => fill::<_, INTERLEAVED>(s, seed, start, count, all));
    }
    variates
}

#[cfg_attr(optimised, inline(always))]
fn fill<S: Isa, const INTERLEAVED: bool>(
    s: S,
    seed: u64,
    [step, first]: [u64; 2],
    count: usize,
    variates: &[Cell<f32>],
) {
    let words = [step as u32, (step >> 32) as u32, first as u32, (first >> 32) as u32];
    for range in spans(count, UNROLL * S::LANES) {
        let mut counters = [[s.lane_indices(); 4]; UNROLL];
        for u in 0..UNROLL {
            for word in 0..4 {
                counters[u][word] = S::u32s::splat(s, words[word]);
            }
            counters[u][2] += s.lane_indices() + (range.start + u * S::LANES) as u32;
        }
        let encrypted = philox(s, seed, counters);
        for u in 0..UNROLL {
            let mut vectors = encrypted[u];
            let at = range.start + u * S::LANES;
            if INTERLEAVED {
                let (even, odd) =
                    (vectors[0].interleave(vectors[2]), vectors[1].interleave(vectors[3]));
                (vectors[0], vectors[1]) = even.0.interleave(odd.0);
                (vectors[2], vectors[3]) = even.1.interleave(odd.1);
            }
            for i in 0..4 {
                let at =
                    if INTERLEAVED { 4 * at + i * S::LANES } else { at + i * (variates.len() / 4) };
                store(to_unit::<S>(vectors[i]), &variates[at..]);
            }
        }
    }
}

/// Writes 1 where a variate is at most its limit, and 0 elsewhere.
fn decide(
    level: Level,
    stage: &mut Samples,
    variates: &[Cell<f32>],
    limits: &[Cell<f32>],
    out: Matrix,
) {
    #[cfg_attr(optimised, inline(always))]
    fn write<T: Pod>(variates: &[Cell<f32>], limits: &[Cell<f32>], out: Matrix, one: T) {
        for ((variate, limit), out) in variates.iter().zip(limits).zip(out.row(0)) {
            out.set(if variate.get() <= limit.get() { one } else { T::zeroed() });
        }
    }

    let dtype = out.dtype();
    let dense = if out.is_dense() { out } else { stage.matrix(dtype, out.rows(), out.cols()) };
    let one: u64 = match dtype {
        DType::F16 => half::f16::ONE.to_bits().into(),
        DType::Bf16 => half::bf16::ONE.to_bits().into(),
        DType::F32 => 1f32.to_bits().into(),
        DType::F64 => 1f64.to_bits(),
        _ => 1,
    };
    let row = dense.flattened();
    with_bits!(dtype, T => dispatch!(level, _s => write(variates, limits, row, one as T)));
    if !out.is_dense() {
        copy(level, dense, out);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::{Piece, pieces};

    /// Against `tests/vectors/bernoulli.py`, a model in NumPy.
    #[test]
    fn an_output_of_two_gibibytes_is_halved_into_at_most_eight_pieces() {
        let lines = include_str!("../../../../../tests/vectors/bernoulli.jsonl").lines();
        let rows = lines.map(|line| serde_json::from_str::<Value>(line).unwrap());
        let rows = Vec::from_iter(rows.filter(|row| row["op"] == "pieces"));
        assert!(!rows.is_empty());
        for row in rows {
            let number = |key: &str| row[key].as_u64().unwrap();
            let got =
                pieces(number("len") as usize, number("element_size") as usize, 4, number("step"));
            let described = |piece: &Piece| json!([piece.start, piece.len, piece.step]);
            let got = got.map_or(Value::Null, |pieces| pieces.iter().map(described).collect());
            assert_eq!(got, row["pieces"], "{row}");
        }
        assert!(pieces(usize::MAX, 8, 4, 0).is_err());
    }
}
