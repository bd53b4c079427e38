//! Sums, means and Euclidean norms.
//!
//! f32, f16 and bf16 are added in blocks, in f32, and the blocks' sums in f64. No term passes
//! through more than 70 roundings in f32, so the error does not grow with the length of a line.

use std::cell::Cell;

use bytemuck::Pod;
use fearless_simd::prelude::*;
use half::{bf16, f16};

use super::End;
use super::extreme::{self, Answer};
use super::fold::{self, Fold};
use super::rows::{Padding, Rows, prefetch_ahead};
use super::tiling::{Direction, MAX_LINES};
use crate::base::{DType, spans};
use crate::kernel::Kernel;
use crate::simd::{Float, Isa, Level, Pair, both, dispatch, load, store};
use crate::threads::Cpu;
use crate::tiles::{Matrix, Stage, copy_through};

/// The terms that one lane adds in f32 before its sum moves to f64.
const BLOCK: usize = 64;

/// The sum of the elements, each cast to `compute`, rounded once to `compute`. Integers wrap,
/// and for `bool` adding is OR.
pub fn sum(compute: DType) -> Kernel {
    Kernel::disjoint(move |cpu, operands| match compute {
        DType::Bool => extreme::run(cpu, operands, compute, End::Largest, Answer::Value),
        _ => {
            let counts = operands.dtype(0) == DType::Bool && !compute.is_float();
            let read = if counts { DType::Bool } else { compute };
            fold::run(cpu, operands, read, &Sum { counts, ..Sum::plain(cpu, compute) })
        }
    })
}

/// The sum in f32 times the reciprocal of the count, rounded to `compute`, which is not `bool`.
/// f64 is divided instead, and so are integers, toward zero.
pub fn mean(compute: DType) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let divisor = operands.len() / operands.view(1).len();
        fold::run(cpu, operands, compute, &Sum { divisor, ..Sum::plain(cpu, compute) })
    })
}

/// The root of the sum of the squares, in f32.
pub(super) fn euclidean_norm() -> Kernel {
    Kernel::disjoint(|cpu, operands| {
        let read = if operands.dtype(0).is_half() { operands.dtype(0) } else { DType::F32 };
        fold::run(cpu, operands, read, &Sum { is_norm: true, ..Sum::plain(cpu, read) })
    })
}

/// A line's word is its total: the bits of an f64, or of a wrapping integer.
struct Sum {
    level: Level,
    compute: DType,
    divisor: usize,
    /// Whether it takes `bool` as it is, and counts.
    counts: bool,
    /// Whether it adds squares, and gives the root in f32.
    is_norm: bool,
}

impl Fold for Sum {
    fn dtype(&self) -> DType {
        if self.counts { DType::Bool } else { self.total_dtype() }
    }

    fn words(&self) -> usize {
        1
    }

    fn add(&self, direction: Direction, tile: Matrix, _: usize, totals: &mut [u64]) {
        match tile.dtype() {
            DType::F32 => add_floats::<f32>(self, direction, tile, totals),
            DType::F16 => add_floats::<f16>(self, direction, tile, totals),
            DType::Bf16 => add_floats::<bf16>(self, direction, tile, totals),
            DType::Bool if direction == Direction::Along => {
                for (row, total) in totals.iter_mut().enumerate() {
                    *total += count_true(tile.row(row)) as u64;
                }
            }
            DType::Bool => {
                add_plainly(direction, tile, totals, |n, flag: u8| n + u64::from(flag != 0))
            }
            DType::F64 => add_plainly(direction, tile, totals, plus),
            _ => add_plainly(direction, tile, totals, u64::wrapping_add),
        }
    }

    fn merge(&self, totals: &mut [u64], later: &[u64]) {
        for (total, &later) in totals.iter_mut().zip(later) {
            *total = match self.compute.is_float() {
                true => plus(*total, f64::from_bits(later)),
                false => total.wrapping_add(later),
            };
        }
    }

    fn finish(&self, totals: &[u64], out: Matrix) {
        let mut stage = Stage::<{ MAX_LINES * size_of::<u64>() }>::new();
        let through = if self.is_norm { DType::F32 } else { self.compute };
        copy_through(self.level, self.results(totals, &mut stage), through, out);
    }
}

impl Sum {
    fn plain(cpu: &Cpu, compute: DType) -> Self {
        Self { level: cpu.level, compute, divisor: 1, counts: false, is_norm: false }
    }

    fn total_dtype(&self) -> DType {
        if self.compute.is_float() { self.compute } else { DType::I64 }
    }

    /// The result for each total, as a row of f32, f64 or i64.
    fn results<'s>(
        &self,
        totals: &[u64],
        stage: &'s mut Stage<{ MAX_LINES * size_of::<u64>() }>,
    ) -> Matrix<'s> {
        fn fill<T: Pod>(row: Matrix, totals: &[u64], of: impl Fn(u64) -> T) {
            row.row(0).iter().zip(totals).for_each(|(cell, &total)| cell.set(of(total)));
        }
        let is_narrow_float = matches!(self.compute, DType::F32 | DType::F16 | DType::Bf16);
        let dtype = if is_narrow_float { DType::F32 } else { self.total_dtype() };
        let row = stage.matrix(dtype, 1, totals.len());
        let divisor = self.divisor as f64;
        let reciprocal = (1.0 / divisor) as f32;
        match dtype {
            _ if self.is_norm => fill(row, totals, |total| (f64::from_bits(total) as f32).sqrt()),
            DType::F32 => fill(row, totals, |total| f64::from_bits(total) as f32 * reciprocal),
            DType::F64 => fill(row, totals, |total| f64::from_bits(total) / divisor),
            _ if self.divisor == 1 => fill(row, totals, |total| total),
            _ => fill(row, totals, |total| total as i64 / self.divisor as i64),
        }
        row
    }
}

pub(super) fn count_true(flags: &[Cell<u8>]) -> usize {
    /// Whole vectors, whose count still fits a byte.
    const RUN: usize = 224;
    let count = |run: &[Cell<u8>]| run.iter().map(|flag| u8::from(flag.get() != 0)).sum::<u8>();
    flags.chunks(RUN).map(|run| usize::from(count(run))).sum()
}

/// Adds to the bits of an f64.
#[cfg_attr(optimised, inline(always))]
fn plus(total: u64, term: f64) -> u64 {
    (f64::from_bits(total) + term).to_bits()
}

pub(super) fn add_plainly<T: Pod>(
    direction: Direction,
    tile: Matrix,
    totals: &mut [u64],
    add: impl Fn(u64, T) -> u64,
) {
    for row in 0..tile.rows() {
        let terms = tile.row::<T>(row).iter().map(Cell::get);
        if direction == Direction::Along {
            totals[row] = terms.fold(totals[row], &add);
        } else {
            totals.iter_mut().zip(terms).for_each(|(total, term)| *total = add(*total, term));
        }
    }
}

fn add_floats<F: Float>(sum: &Sum, direction: Direction, tile: Matrix, totals: &mut [u64]) {
    let Sum { level, is_norm: squares, .. } = *sum;
    let rows = Rows::new(tile);
    if direction == Direction::Along {
        return dispatch!(level, s => add_rows::<_, F>(s, rows, tile.cols(), squares, totals));
    }
    let mut stage = Stage::<{ MAX_LINES * size_of::<f32>() }>::new();
    // A new stage holds zeros.
    let sums = stage.matrix(DType::F32, 1, tile.cols().next_multiple_of(2 * level.lanes())).row(0);
    for block in spans(tile.rows(), BLOCK) {
        let block = rows.within(block);
        dispatch!(level, s => add_columns::<_, F>(s, &block, squares, sums));
        move_to_totals(level, sums, totals);
    }
}

#[cfg_attr(optimised, inline(always))]
fn terms<S: Isa>(elements: Pair<S>, squares: bool) -> Pair<S> {
    if squares { both!(elements => elements * elements) } else { elements }
}

/// Adds the `len` elements of each row to its total.
#[cfg_attr(optimised, inline(always))]
fn add_rows<S: Isa, F: Float>(
    s: S,
    rows: Rows<F::Stored>,
    len: usize,
    squares: bool,
    totals: &mut [u64],
) {
    let pair = 2 * S::LANES;
    let tail_len = len % pair;
    let beyond_low = s.lane_indices().simd_ge(tail_len as u32);
    let beyond_high = (s.lane_indices() + S::LANES as u32).simd_ge(tail_len as u32);
    let mut padding = Padding::new();
    for (row, total) in rows.zip(totals) {
        let mut sums = [s.splat(0.0); 2];
        if tail_len > 0 {
            let [low, high] =
                terms::<S>(F::load(s, padding.read(row, len - tail_len, pair)), squares);
            sums = [s.zero_where(beyond_low, low), s.zero_where(beyond_high, high)];
        }
        for block in spans(len, BLOCK * pair) {
            // Two pairs at a time halve the chain of additions that wait for each other.
            let steps = row[block].chunks_exact(2 * pair);
            if steps.remainder().len() >= pair {
                let last = terms::<S>(F::load_shuffled(s, steps.remainder()), squares);
                sums = both!(sums, last => sums + last);
            }
            for step in steps {
                prefetch_ahead(step);
                let first = terms::<S>(F::load_shuffled(s, step), squares);
                let second = terms::<S>(F::load_shuffled(s, &step[pair..]), squares);
                sums = both!(sums, first, second => sums + (first + second));
            }
            *total = plus(*total, (sums[0] + sums[1]).reduce_sum().into());
            sums = [s.splat(0.0); 2];
        }
    }
}

/// Adds the rows of `block` to `all_sums`, which is padded to whole pairs of vectors.
#[cfg_attr(optimised, inline(always))]
fn add_columns<S: Isa, F: Float>(
    s: S,
    block: &Rows<F::Stored>,
    squares: bool,
    all_sums: &[Cell<f32>],
) {
    let pair = 2 * S::LANES;
    let mut padding = Padding::new();
    for part in block.parts() {
        for (index, stored) in all_sums.chunks_exact(pair).enumerate() {
            let mut sums: [S::f32s; 2] = [load(s, stored), load(s, &stored[S::LANES..])];
            for row in block.within(part.clone()) {
                let [low, high] =
                    terms::<S>(F::load(s, padding.read(row, index * pair, pair)), squares);
                sums = [sums[0] + low, sums[1] + high];
            }
            store(sums[0], stored);
            store(sums[1], &stored[S::LANES..]);
        }
    }
}

/// Adds each sum to its line's total, and leaves 0 in its place.
#[inline(never)]
fn move_to_totals(level: Level, sums: &[Cell<f32>], totals: &mut [u64]) {
    dispatch!(level, _s => for (total, sum) in totals.iter_mut().zip(sums) {
        *total = plus(*total, sum.take().into());
    })
}
