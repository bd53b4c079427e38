//! Distances between the rows of two matrices, from direct differences, and their gradient.
//!
//! A method is chosen by the operands' layout alone, and tasks only ever split the outputs, so the
//! order of each sum is the same on any number of threads.

mod backward;
mod batches;
mod forward;
mod gradient;
mod norm;
mod pairs;
mod panels;
mod slope;

use std::ops::Range;

pub(super) use self::backward::backward;
pub(super) use self::forward::forward;
use super::Failure;
use super::copy::{copy, widened};
use super::matrix::{Matrix, Scratch};
use super::simd::Level;
use crate::DType;

/// The least work in a task, in nanoseconds.
const TASK_NANOS: usize = 4_000;

/// Lets `compute` write dense rows of f32, and sees them into `out`.
#[inline]
fn narrowing(
    level: Level,
    out: Matrix,
    scratch: &mut Scratch,
    compute: impl FnOnce(Matrix) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let direct = out.has_rows_of(DType::F32);
    let wide = if direct { out } else { scratch.matrix(out.rows(), out.cols())? };
    compute(wide)?;
    if !direct {
        copy(level, wide, out);
    }
    Ok(())
}

/// Zeroes dense rows of f32.
#[inline]
fn clear(sums: Matrix) {
    let sums = if sums.is_dense() { sums.flattened() } else { sums };
    (0..sums.rows()).flat_map(|row| sums.row(row)).for_each(|sum| sum.set(0f32));
}

/// The multiple of `unit` that cuts `len` into the fewest even parts of at most about `most`.
fn even_part(len: usize, most: usize, unit: usize) -> usize {
    len.div_ceil(len.div_ceil(most.max(1))).next_multiple_of(unit)
}

/// One of `count` parts of `0..len`, whose lengths differ by 1 at most.
fn even_span(len: usize, count: usize, index: usize) -> Range<usize> {
    let start = |index: usize| index * (len / count) + index.min(len % count);
    start(index)..start(index + 1)
}

/// Where a run of terms lies in the whole sum.
#[derive(Clone, Copy)]
struct Pass {
    first: bool,
    last: bool,
}
