//! Vector times matrix, for a few vectors. The matrix is read from memory once, in its own dtype.

use fearless_simd::prelude::*;
use half::{bf16, f16};

use crate::DType;
use crate::float::Float;
use crate::matrix::Matrix;
use crate::simd::{Cached, Isa, Level, MAX_LANES, dispatch};

/// The loops take a multiple of this many elements from each dense line of the matrix.
pub(super) const STEP: usize = 2 * MAX_LANES;

/// The rows that [`add_rows`] reads side by side. It takes a multiple of them.
pub(super) const LINES: usize = 8;

/// The columns that [`add_dots`] reads side by side.
const COLUMNS: usize = 4;

/// Adds `a · b` to `sums`, which like `a` are dense rows of f32.
pub(super) type Loops = fn(level: Level, a: Matrix, b: Matrix, sums: Matrix);

/// For a `b` with dense columns.
pub(super) fn add_dots(level: Level, a: Matrix, b: Matrix, sums: Matrix) {
    let columns = b.transposed();
    match b.dtype() {
        DType::F16 => dispatch!(level, s => dots::<_, f16>(s, a, columns, sums)),
        DType::Bf16 => dispatch!(level, s => dots::<_, bf16>(s, a, columns, sums)),
        _ => dispatch!(level, s => dots::<_, f32>(s, a, columns, sums)),
    }
}

/// For a `b` with dense rows.
pub(super) fn add_rows(level: Level, a: Matrix, b: Matrix, sums: Matrix) {
    match b.dtype() {
        DType::F16 => dispatch!(level, s => rows::<_, f16>(s, a, b, sums)),
        DType::Bf16 => dispatch!(level, s => rows::<_, bf16>(s, a, b, sums)),
        _ => dispatch!(level, s => rows::<_, f32>(s, a, b, sums)),
    }
}

#[inline(always)]
fn dots<S: Isa, F: Float>(s: S, a: Matrix, columns: Matrix, sums: Matrix) {
    let (depth, step) = (a.cols(), 2 * S::LANES);
    // The columns of a group lie far apart, so that from group to group each continues a long run of
    // memory, which the prefetcher can follow.
    let groups = columns.rows().div_ceil(COLUMNS);
    for group in 0..groups {
        // Past the end, the last column is repeated to fill up.
        let mut lines = [&columns.row(group)[..depth]; COLUMNS];
        for i in 1..COLUMNS {
            lines[i] = &columns.row((group + i * groups).min(columns.rows() - 1))[..depth];
        }
        for row in 0..a.rows() {
            let vector = a.row(row);
            let mut partial = [[s.splat(0.0); 2]; COLUMNS];
            let mut at = 0;
            while at + step <= depth {
                let [low, high] = f32::load(s, &vector[at..at + step]);
                for i in 0..COLUMNS {
                    let line = F::load(s, &lines[i][at..at + step]);
                    partial[i][0] = line[0].mul_add(low, partial[i][0]);
                    partial[i][1] = line[1].mul_add(high, partial[i][1]);
                }
                at += step;
            }
            let mut totals = [0.0; COLUMNS];
            for i in 0..COLUMNS {
                totals[i] = (partial[i][0] + partial[i][1]).reduce_sum();
            }
            for (sum, total) in sums.row::<f32>(row)[group..].iter().step_by(groups).zip(totals) {
                sum.set(sum.get() + total);
            }
        }
    }
}

#[inline(always)]
fn rows<S: Isa, F: Float>(s: S, a: Matrix, b: Matrix, sums: Matrix) {
    let (width, step) = (sums.cols(), 2 * S::LANES);
    for first in (0..b.rows()).step_by(LINES) {
        let mut lines = [&b.row(first)[..width]; LINES];
        for i in 1..LINES {
            lines[i] = &b.row(first + i)[..width];
        }
        for row in 0..a.rows() {
            let vector = &a.row::<f32>(row)[first..first + LINES];
            let mut weights = [s.splat(0.0); LINES];
            for i in 0..LINES {
                weights[i] = s.splat(vector[i].get());
            }
            let sums = sums.row(row);
            let mut at = 0;
            while at + step <= width {
                let [mut low, mut high] = f32::load(s, &sums[at..at + step]);
                for i in 0..LINES {
                    let line = F::load(s, &lines[i][at..at + step]);
                    low = line[0].mul_add(weights[i], low);
                    high = line[1].mul_add(weights[i], high);
                }
                f32::store(s, &Cached, [low, high], &sums[at..at + step]);
                at += step;
            }
        }
    }
}
