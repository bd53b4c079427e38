//! A matrix times one with few columns. Packing the first would take about as long as multiplying,
//! so it is read where it lies, a few rows at a time.

use fearless_simd::prelude::*;

use super::Sums;
use super::vectors::STEP;
use crate::copy::{copy, widened};
use crate::float::Float;
use crate::matrix::{Matrix, Scratch, spans};
use crate::simd::{Isa, Level, dispatch, load_up_to, store_up_to};
use crate::{DType, Failure};

/// The rows whose sums stay in registers, as two vectors each. AVX2 has room for no more.
const ROWS: usize = 6;

/// The rows of `a` that are widened at a time.
const BAND: usize = 4 * ROWS;

/// Adds `a · b` to `sums`, which are dense rows of f32.
pub(super) fn add_product(
    level: Level,
    [a, b]: [Matrix; 2],
    sums: Matrix,
    state: Sums,
    [a_scratch, b_scratch]: [&mut Scratch; 2],
) -> Result<(), Failure> {
    let (depth, cols) = (b.rows(), b.cols());
    let width = cols.next_multiple_of(STEP);
    let b = if b.dtype() == DType::F32 && b.is_dense() && cols == width {
        b
    } else {
        // What the padding holds reaches no sum.
        let padded = b_scratch.matrix(depth, width)?;
        copy(level, b, padded.part(0..depth, 0..cols));
        padded
    };
    for band in spans(a.rows(), BAND) {
        let a = widened(level, a.part(band.clone(), 0..depth), a_scratch)?;
        let sums = sums.part(band, 0..cols);
        dispatch!(level, s => add_band(s, a, b, sums, state));
    }
    Ok(())
}

#[inline(always)]
fn add_band<S: Isa>(s: S, a: Matrix, b: Matrix, sums: Matrix, state: Sums) {
    let (depth, width, step) = (a.cols(), b.cols(), 2 * S::LANES);
    let lines = b.flattened().row(0);
    for cols in spans(sums.cols(), step) {
        for rows in spans(a.rows(), ROWS) {
            // The last group repeats a row to fill up.
            let mut weights = [&a.row::<f32>(rows.start)[..depth]; ROWS];
            for i in 1..ROWS {
                weights[i] = &a.row((rows.start + i).min(rows.end - 1))[..depth];
            }
            let mut partial = [[s.splat(0.0); 2]; ROWS];
            for term in 0..depth {
                let first = term * width + cols.start;
                let [low, high] = f32::load(s, &lines[first..first + step]);
                for i in 0..ROWS {
                    let weight = s.splat(weights[i][term].get());
                    partial[i][0] = low.mul_add(weight, partial[i][0]);
                    partial[i][1] = high.mul_add(weight, partial[i][1]);
                }
            }
            for (row, partial) in rows.zip(partial) {
                for (cells, partial) in sums.row(row)[cols.clone()].chunks(S::LANES).zip(partial) {
                    let is_added = state == Sums::Partial;
                    let total = if is_added { load_up_to(s, cells) + partial } else { partial };
                    store_up_to::<S>(total, cells);
                }
            }
        }
    }
}
