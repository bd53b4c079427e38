//! Sums and means.
//!
//! f32, f16 and bf16 are added in blocks, in f32, and the blocks' sums in f64. No term passes
//! through more than 70 roundings in f32, so the error does not grow with the length of a line.

use std::cell::Cell;

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use half::{bf16, f16};

use super::fold::{self, Fold, Partial};
use super::tiling::{Direction, MAX_LINES};
use crate::copy::copy;
use crate::float::{Float, cells};
use crate::matrix::{Matrix, Stage, copy_cells, spans};
use crate::operands::Operands;
use crate::simd::{Isa, Level, MAX_LANES, dispatch, load, load_up_to, store};
use crate::{Cpu, DType, Failure};

/// The terms that one lane adds in f32 before its sum moves to f64.
const BLOCK: usize = 64;

/// The rows that are read side by side. More would be too many streams for the prefetcher.
const ROWS_AT_ONCE: usize = 8;

/// The sum of each line, with its elements cast to `compute`, over `divisor`.
pub(super) fn run(
    cpu: &Cpu,
    operands: Operands,
    compute: DType,
    divisor: usize,
) -> Result<(), Failure> {
    fold::run(cpu, operands, compute, &Sum { level: cpu.level, compute, divisor })
}

/// A partial result's value is the bits of an f64, or of a wrapping integer.
struct Sum {
    level: Level,
    compute: DType,
    divisor: usize,
}

impl Fold for Sum {
    fn dtype(&self) -> DType {
        if self.compute.is_float() { self.compute } else { DType::I64 }
    }

    fn add(&self, direction: Direction, tile: Matrix, _: usize, partials: &mut [Partial]) {
        match tile.dtype() {
            DType::F32 => add_floats::<f32>(self.level, direction, tile, partials),
            DType::F16 => add_floats::<f16>(self.level, direction, tile, partials),
            DType::Bf16 => add_floats::<bf16>(self.level, direction, tile, partials),
            DType::F64 => add_plainly(direction, tile, partials, plus),
            _ => add_plainly(direction, tile, partials, u64::wrapping_add),
        }
    }

    fn merge(&self, partials: &mut [Partial], later: &[Partial]) {
        for (partial, later) in partials.iter_mut().zip(later) {
            partial.value = match self.compute.is_float() {
                true => plus(partial.value, f64::from_bits(later.value)),
                false => partial.value.wrapping_add(later.value),
            };
        }
    }

    fn finish(&self, partials: &[Partial], out: Matrix) {
        let mut stage = Stage::<{ 8 * MAX_LINES }>::new();
        let results = self.quotients(partials, &mut stage);
        if out.dtype() == self.compute {
            return copy(self.level, results, out);
        }
        let mut stage = Stage::<{ 8 * MAX_LINES }>::new();
        let rounded = stage.matrix(self.compute, 1, partials.len());
        copy(self.level, results, rounded);
        copy(self.level, rounded, out);
    }
}

impl Sum {
    /// Each total over the divisor, as a row of f32, f64 or i64.
    fn quotients<'s>(
        &self,
        partials: &[Partial],
        stage: &'s mut Stage<{ 8 * MAX_LINES }>,
    ) -> Matrix<'s> {
        fn fill<T: Pod>(row: Matrix, partials: &[Partial], of: impl Fn(u64) -> T) {
            row.row(0).iter().zip(partials).for_each(|(cell, partial)| cell.set(of(partial.value)));
        }
        let is_narrow_float = matches!(self.compute, DType::F32 | DType::F16 | DType::Bf16);
        let dtype = if is_narrow_float { DType::F32 } else { self.dtype() };
        let row = stage.matrix(dtype, 1, partials.len());
        let divisor = self.divisor as f64;
        let reciprocal = (1.0 / divisor) as f32;
        match dtype {
            DType::F32 => fill(row, partials, |total| f64::from_bits(total) as f32 * reciprocal),
            DType::F64 => fill(row, partials, |total| f64::from_bits(total) / divisor),
            _ if self.divisor == 1 => fill(row, partials, |total| total),
            _ => fill(row, partials, |total| total as i64 / self.divisor as i64),
        }
        row
    }
}

/// Adds to the bits of an f64.
#[inline(always)]
fn plus(total: u64, term: f64) -> u64 {
    (f64::from_bits(total) + term).to_bits()
}

fn add_plainly<T: Pod>(
    direction: Direction,
    tile: Matrix,
    partials: &mut [Partial],
    add: impl Fn(u64, T) -> u64,
) {
    for row in 0..tile.rows() {
        let terms = tile.row::<T>(row).iter().map(Cell::get);
        match direction {
            Direction::Along => partials[row].value = terms.fold(partials[row].value, &add),
            Direction::Across => {
                partials.iter_mut().zip(terms).for_each(|(it, term)| it.value = add(it.value, term))
            }
        }
    }
}

/// A float format whose rows can end anywhere in a pair of vectors.
trait Term: Float {
    /// Fewer values than a pair of vectors holds, then zeros.
    #[inline(always)]
    fn load_tail<S: Isa>(s: S, tail: &[Cell<Self::Stored>]) -> [S::f32s; 2] {
        let mut padded = [Self::Stored::zeroed(); 2 * MAX_LANES];
        copy_cells(tail, cells(&mut padded));
        Self::load(s, cells(&mut padded))
    }
}

impl Term for f16 {}
impl Term for bf16 {}

impl Term for f32 {
    #[inline(always)]
    fn load_tail<S: Isa>(s: S, tail: &[Cell<f32>]) -> [S::f32s; 2] {
        [load_up_to(s, tail), load_up_to(s, &tail[tail.len().min(S::LANES)..])]
    }
}

/// Adds the start of `terms` to a pair of vectors.
#[inline(always)]
fn add_pair<S: Isa, F: Term>(s: S, sums: &mut [S::f32s; 2], terms: &[Cell<F::Stored>]) {
    let is_whole = terms.len() >= 2 * S::LANES;
    let [low, high] = if is_whole { F::load(s, terms) } else { F::load_tail(s, terms) };
    *sums = [sums[0] + low, sums[1] + high];
}

fn add_floats<F: Term>(level: Level, direction: Direction, tile: Matrix, partials: &mut [Partial]) {
    match direction {
        Direction::Along => dispatch!(level, s => add_rows::<_, F>(s, tile, partials)),
        Direction::Across => dispatch!(level, s => add_columns::<_, F>(s, tile, partials)),
    }
}

#[inline(always)]
fn add_rows<S: Isa, F: Term>(s: S, tile: Matrix, partials: &mut [Partial]) {
    let pair = 2 * S::LANES;
    for (row, partial) in partials.iter_mut().enumerate() {
        for block in tile.row(row).chunks(BLOCK * pair) {
            let mut sums = [s.splat(0.0); 2];
            let mut pairs = block.chunks_exact(pair);
            for terms in &mut pairs {
                add_pair::<S, F>(s, &mut sums, terms);
            }
            if !pairs.remainder().is_empty() {
                add_pair::<S, F>(s, &mut sums, pairs.remainder());
            }
            partial.value = plus(partial.value, (sums[0] + sums[1]).reduce_sum().into());
        }
    }
}

#[inline(always)]
fn add_columns<S: Isa, F: Term>(s: S, tile: Matrix, partials: &mut [Partial]) {
    let pair = 2 * S::LANES;
    let mut stage = Stage::<{ 4 * MAX_LINES }>::new();
    // A new stage holds zeros.
    let block_sums = stage.matrix(DType::F32, 1, tile.cols().next_multiple_of(pair)).row::<f32>(0);
    for block in spans(tile.rows(), BLOCK) {
        for part in spans(block.len(), ROWS_AT_ONCE) {
            let mut rows = [&[][..]; ROWS_AT_ONCE];
            for (row, index) in rows.iter_mut().zip(part.clone()) {
                *row = tile.row(block.start + index);
            }
            for (index, stored) in block_sums.chunks_exact(pair).enumerate() {
                let mut sums = [load(s, stored), load(s, &stored[S::LANES..])];
                for row in &rows[..part.len()] {
                    add_pair::<S, F>(s, &mut sums, &row[index * pair..]);
                }
                store(sums[0], stored);
                store(sums[1], &stored[S::LANES..]);
            }
        }
        move_to_totals(block_sums, partials);
    }
}

/// Adds each sum to its line's total, and leaves 0 in its place.
#[inline(never)]
fn move_to_totals(sums: &[Cell<f32>], partials: &mut [Partial]) {
    for (partial, sum) in partials.iter_mut().zip(sums) {
        partial.value = plus(partial.value, sum.take().into());
    }
}
