//! A few rows times a matrix with dense columns, such as a weight. The matrix is read from memory
//! once, in its own dtype, and a vector holds neighbouring terms of one sum.

use std::cell::Cell;

use fearless_simd::prelude::*;

use crate::base::{Cache, DType, prefetch};
use crate::simd::{Float, Isa, Level, MAX_LANES, dispatch, with_float};
use crate::tiles::Matrix;

/// The columns of `b` that are read side by side.
const COLUMNS: usize = 4;

/// What the elements of `b` may be.
trait Factor {
    type Element: bytemuck::Pod;

    fn widen<S: Isa>(s: S, cells: &[Cell<Self::Element>]) -> [S::f32s; 2];
}

impl<F: Float> Factor for F {
    type Element = F::Stored;

    #[cfg_attr(optimised, inline(always))]
    fn widen<S: Isa>(s: S, cells: &[Cell<F::Stored>]) -> [S::f32s; 2] {
        F::load(s, cells)
    }
}

impl Factor for i8 {
    type Element = i8;

    #[cfg_attr(optimised, inline(always))]
    fn widen<S: Isa>(s: S, cells: &[Cell<i8>]) -> [S::f32s; 2] {
        [s.widen_i8(cells), s.widen_i8(&cells[S::LANES..])]
    }
}

/// Adds `a · b` to `sums`, which like `a` are dense rows of f32. The terms fill whole pairs of vectors.
pub(super) fn add_product(level: Level, a: Matrix, b: Matrix, sums: Matrix) {
    let columns = b.transposed();
    if b.dtype() == DType::I8 {
        return dispatch!(level, s => add_all::<_, i8>(s, a, columns, sums));
    }
    with_float!(b.dtype(), F => dispatch!(level, s => add_all::<_, F>(s, a, columns, sums)));
}

#[cfg_attr(optimised, inline(always))]
fn add_all<S: Isa, F: Factor>(s: S, a: Matrix, columns: Matrix, sums: Matrix) {
    match a.rows() {
        _ if const { S::IS_LAST_RESORT } => add_in_strips::<S, F, 1>(s, a, columns, sums),
        1 => add_in_strips::<S, F, 1>(s, a, columns, sums),
        _ if const { S::HAS_32_REGISTERS } => add_in_strips::<S, F, 4>(s, a, columns, sums),
        _ => add_in_strips::<S, F, 2>(s, a, columns, sums),
    }
}

/// Takes `ROWS` rows of `a` at a time.
#[cfg_attr(optimised, inline(always))]
fn add_in_strips<S: Isa, F: Factor, const ROWS: usize>(
    s: S,
    a: Matrix,
    columns: Matrix,
    sums: Matrix,
) {
    // The columns of a group lie far apart, so that from group to group each continues a long run of
    // memory, which the hardware's prefetcher can follow.
    let groups = columns.rows().div_ceil(COLUMNS);
    let strips = a.rows().div_ceil(ROWS);
    for group in 0..groups {
        // Past the end, the last column is repeated to fill up.
        let mut own = [columns.row(group); COLUMNS];
        for i in 1..COLUMNS {
            own[i] = columns.row((group + i * groups).min(columns.rows() - 1));
        }
        let mut ahead = Ahead { offset: columns.strides()[0], step: 2 * S::LANES / strips };
        for top in (0..a.rows()).step_by(ROWS) {
            let totals = dots::<S, F, ROWS>(s, a.rows_from(top), own, &mut ahead);
            for (row, totals) in (top..a.rows()).zip(totals.chunks_exact(COLUMNS).take(ROWS)) {
                let cells = sums.row::<f32>(row);
                for i in 0..COLUMNS {
                    if let Some(sum) = cells.get(group + i * groups) {
                        sum.set(sum.get() + totals[i]);
                    }
                }
            }
        }
    }
}

/// While the strips pass one group of columns, the next group is fetched at an even pace.
struct Ahead {
    /// The elements from the start of a column to the next ones to fetch.
    offset: isize,
    /// How far that moves with each pair of vectors.
    step: usize,
}

/// The dot product of each row with each column, row by row.
#[cfg_attr(optimised, inline(always))]
fn dots<S: Isa, F: Factor, const ROWS: usize>(
    s: S,
    rows: [&[Cell<f32>]; ROWS],
    columns: [&[Cell<F::Element>]; COLUMNS],
    ahead: &mut Ahead,
) -> [f32; MAX_LANES] {
    let pair = 2 * S::LANES;
    let depth = rows[0].len();
    let mut partial = [s.splat(0.0); MAX_LANES];
    for step in 0..depth / pair {
        let terms = step * pair..(step + 1) * pair;
        let mut left = [[s.splat(0.0); 2]; ROWS];
        for i in 0..ROWS {
            left[i] = f32::load(s, &rows[i][..depth][terms.clone()]);
        }
        for j in 0..COLUMNS {
            prefetch(Cache::SecondLevel, columns[j].as_ptr().wrapping_offset(ahead.offset));
            let [low, high] = F::widen(s, &columns[j][..depth][terms.clone()]);
            for i in 0..ROWS {
                let sum = &mut partial[i * COLUMNS + j];
                *sum = high.mul_add(left[i][1], low.mul_add(left[i][0], *sum));
            }
        }
        ahead.offset = ahead.offset.wrapping_add_unsigned(ahead.step);
    }
    lane_totals::<S>(partial, ROWS * COLUMNS)
}

/// The sum of the lanes of each of the first `count` vectors, which is a power of two.
#[cfg_attr(optimised, inline(always))]
fn lane_totals<S: Isa>(mut vectors: [S::f32s; MAX_LANES], count: usize) -> [f32; MAX_LANES] {
    // Each round halves the lanes that a sum is spread over, and so the vectors that hold them all.
    for round in 1..S::LANES.ilog2() + 1 {
        for i in 0..MAX_LANES / 2 {
            if i < count.div_ceil(1 << round) {
                let (even, odd) = vectors[2 * i].deinterleave(vectors[2 * i + 1]);
                vectors[i] = even + odd;
            }
        }
    }
    let mut totals = [0.0; MAX_LANES];
    for i in 0..count.div_ceil(S::LANES) {
        totals[i * S::LANES..][..S::LANES].copy_from_slice(vectors[i].as_slice());
    }
    totals
}
