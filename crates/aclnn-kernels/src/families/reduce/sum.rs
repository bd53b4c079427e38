//! Sums and means.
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
use super::rows::{Padding, Rows};
use super::tiling::{Direction, MAX_LINES};
use crate::base::{DType, spans};
use crate::kernel::Kernel;
use crate::simd::{Float, Isa, Level, dispatch, load, store};
use crate::tiles::{Matrix, Stage, copy_through};

/// The terms that one lane adds in f32 before its sum moves to f64.
const BLOCK: usize = 64;

/// The sum of the elements, each cast to `compute`, rounded once to `compute`. Integers wrap,
/// and for `bool` adding is OR.
pub fn sum(compute: DType) -> Kernel {
    Kernel::disjoint(move |cpu, operands| match compute {
        DType::Bool => extreme::run(cpu, operands, compute, End::Largest, Answer::Value),
        _ => fold::run(cpu, operands, compute, &Sum { level: cpu.level, compute, divisor: 1 }),
    })
}

/// The sum in f32 times the reciprocal of the count, rounded to `compute`, which is not `bool`.
/// f64 is divided instead, and so are integers, toward zero.
pub fn mean(compute: DType) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let divisor = operands.len() / operands.view(1).len();
        fold::run(cpu, operands, compute, &Sum { level: cpu.level, compute, divisor })
    })
}

/// A line's word is its total: the bits of an f64, or of a wrapping integer.
struct Sum {
    level: Level,
    compute: DType,
    divisor: usize,
}

impl Fold for Sum {
    fn dtype(&self) -> DType {
        if self.compute.is_float() { self.compute } else { DType::I64 }
    }

    fn words(&self) -> usize {
        1
    }

    fn add(&self, direction: Direction, tile: Matrix, _: usize, totals: &mut [u64]) {
        match tile.dtype() {
            DType::F32 => add_floats::<f32>(self.level, direction, tile, totals),
            DType::F16 => add_floats::<f16>(self.level, direction, tile, totals),
            DType::Bf16 => add_floats::<bf16>(self.level, direction, tile, totals),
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
        copy_through(self.level, self.quotients(totals, &mut stage), self.compute, out);
    }
}

impl Sum {
    /// Each total over the divisor, as a row of f32, f64 or i64.
    fn quotients<'s>(
        &self,
        totals: &[u64],
        stage: &'s mut Stage<{ MAX_LINES * size_of::<u64>() }>,
    ) -> Matrix<'s> {
        fn fill<T: Pod>(row: Matrix, totals: &[u64], of: impl Fn(u64) -> T) {
            row.row(0).iter().zip(totals).for_each(|(cell, &total)| cell.set(of(total)));
        }
        let is_narrow_float = matches!(self.compute, DType::F32 | DType::F16 | DType::Bf16);
        let dtype = if is_narrow_float { DType::F32 } else { self.dtype() };
        let row = stage.matrix(dtype, 1, totals.len());
        let divisor = self.divisor as f64;
        let reciprocal = (1.0 / divisor) as f32;
        match dtype {
            DType::F32 => fill(row, totals, |total| f64::from_bits(total) as f32 * reciprocal),
            DType::F64 => fill(row, totals, |total| f64::from_bits(total) / divisor),
            _ if self.divisor == 1 => fill(row, totals, |total| total),
            _ => fill(row, totals, |total| total as i64 / self.divisor as i64),
        }
        row
    }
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

fn add_floats<F: Float>(level: Level, direction: Direction, tile: Matrix, totals: &mut [u64]) {
    let rows = Rows::new(tile);
    if direction == Direction::Along {
        return dispatch!(level, s => add_rows::<_, F>(s, rows, tile.cols(), totals));
    }
    let mut stage = Stage::<{ MAX_LINES * size_of::<f32>() }>::new();
    // A new stage holds zeros.
    let sums = stage.matrix(DType::F32, 1, tile.cols().next_multiple_of(2 * level.lanes())).row(0);
    for block in spans(tile.rows(), BLOCK) {
        let block = rows.within(block);
        dispatch!(level, s => add_columns::<_, F>(s, &block, sums));
        move_to_totals(level, sums, totals);
    }
}

/// Adds the `len` elements of each row to its total.
#[cfg_attr(optimised, inline(always))]
fn add_rows<S: Isa, F: Float>(s: S, rows: Rows<F::Stored>, len: usize, totals: &mut [u64]) {
    let pair = 2 * S::LANES;
    let tail_len = len % pair;
    let beyond_low = s.lane_indices().simd_ge(tail_len as u32);
    let beyond_high = (s.lane_indices() + S::LANES as u32).simd_ge(tail_len as u32);
    let mut padding = Padding::new();
    for (row, total) in rows.zip(totals) {
        let mut sums = [s.splat(0.0); 2];
        if tail_len > 0 {
            let [low, high] = F::load(s, padding.read(row, len - tail_len, pair));
            sums = [s.zero_where(beyond_low, low), s.zero_where(beyond_high, high)];
        }
        for block in spans(len, BLOCK * pair) {
            for terms in row[block].chunks_exact(pair) {
                let [low, high] = F::load(s, terms);
                sums = [sums[0] + low, sums[1] + high];
            }
            *total = plus(*total, (sums[0] + sums[1]).reduce_sum().into());
            sums = [s.splat(0.0); 2];
        }
    }
}

/// Adds the rows of `block` to `all_sums`, which is padded to whole pairs of vectors.
#[cfg_attr(optimised, inline(always))]
fn add_columns<S: Isa, F: Float>(s: S, block: &Rows<F::Stored>, all_sums: &[Cell<f32>]) {
    let pair = 2 * S::LANES;
    let mut padding = Padding::new();
    for part in block.parts() {
        for (index, stored) in all_sums.chunks_exact(pair).enumerate() {
            let mut sums: [S::f32s; 2] = [load(s, stored), load(s, &stored[S::LANES..])];
            for row in block.within(part.clone()) {
                let [low, high] = F::load(s, padding.read(row, index * pair, pair));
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
