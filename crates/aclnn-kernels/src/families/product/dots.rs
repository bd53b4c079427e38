//! A few rows times a matrix with dense columns, such as a weight. The matrix is read from memory
//! once, in its own dtype, and a vector holds several terms of one sum.
//!
//! The order of a sum's terms does not depend on the number of rows.

use std::cell::Cell;
use std::hint::black_box;
use std::sync::atomic::{Ordering, compiler_fence};

use bytemuck::Pod;
use fearless_simd::{f32x4, prelude::*};
use half::{bf16, f16};

use super::Workspace;
use crate::base::{CACHE_LINE, Cache, DType, Result, prefetch};
use crate::simd::{Float, Isa, Level, MAX_PAIR, dispatch, load, store, with_float};
use crate::tiles::{Matrix, copy, widened};

/// The terms in one step of the innermost loop.
const STEP: usize = MAX_PAIR;

/// The most rows and columns whose sums are in registers at once.
const MOST: usize = 4;

/// What the elements of `b` may be.
trait Factor {
    type Element: Pod;

    /// One of the vectors of a step. `upper_halves` is the mask of the upper half of each lane.
    fn vector<S: Isa>(
        step: &[Cell<Self::Element>],
        index: usize,
        upper_halves: &S::u32s,
    ) -> S::f32s;
}

impl Factor for f32 {
    type Element = f32;

    #[cfg_attr(optimised, inline(always))]
    fn vector<S: Isa>(step: &[Cell<f32>], index: usize, upper_halves: &S::u32s) -> S::f32s {
        load(upper_halves.token(), &step[index * S::LANES..])
    }
}

impl Factor for f16 {
    type Element = u16;

    #[cfg_attr(optimised, inline(always))]
    fn vector<S: Isa>(step: &[Cell<u16>], index: usize, upper_halves: &S::u32s) -> S::f32s {
        f16::load(upper_halves.token(), &step[index / 2 * 2 * S::LANES..])[index % 2]
    }
}

/// Two elements lie in each lane, so one instruction widens the even ones, and one the odd ones.
/// [`sort_by_parity`] gives `a` that order too.
impl Factor for bf16 {
    type Element = u16;

    #[cfg_attr(optimised, inline(always))]
    fn vector<S: Isa>(step: &[Cell<u16>], index: usize, upper_halves: &S::u32s) -> S::f32s {
        let elements: S::u16s = load(upper_halves.token(), &step[index / 2 * 2 * S::LANES..]);
        let lanes: S::u32s = elements.bitcast();
        let is_lower = index.is_multiple_of(2) == cfg!(target_endian = "little");
        (if is_lower { lanes << 16 } else { lanes & *upper_halves }).bitcast()
    }
}

impl Factor for i8 {
    type Element = i8;

    #[cfg_attr(optimised, inline(always))]
    fn vector<S: Isa>(step: &[Cell<i8>], index: usize, upper_halves: &S::u32s) -> S::f32s {
        upper_halves.token().widen_i8(&step[index * S::LANES..])
    }
}

/// Adds `a · b` to `sums`, which has dense rows of f32. `b` holds floats or i8. The terms fill whole
/// pairs of vectors.
pub(super) fn add_product(
    level: Level,
    [a, b]: [Matrix; 2],
    sums: Matrix,
    workspace: &mut Workspace,
) -> Result {
    let room = &mut workspace.a;
    let a = if b.dtype() == DType::Bf16 {
        let sorted = room.matrix(a.rows(), a.cols())?;
        if a.has_rows_of(DType::Bf16) {
            dispatch!(level, s => widen_by_parity(s, a, sorted));
        } else {
            copy(level, a, sorted);
            dispatch!(level, s => sort_by_parity(s, sorted.flattened().row(0)));
        }
        sorted
    } else {
        widened(level, a, room)?
    };
    let columns = b.transposed();
    // The totals have a row for each column, so that those of a strip are stored as one vector. There
    // is room for the rows and columns that only fill up.
    let width = if a.rows() == 1 { 1 } else { a.rows().next_multiple_of(MOST) };
    let totals = workspace.b.matrix(b.cols() + MOST, width)?;
    match b.dtype() {
        DType::I8 => dispatch!(level, s => multiply::<_, i8>(s, a, columns, totals)),
        dtype => {
            with_float!(dtype, F => dispatch!(level, s => multiply::<_, F>(s, a, columns, totals)))
        }
    }
    let totals = totals.part(0..sums.cols(), 0..sums.rows()).transposed();
    let totals = widened(level, totals, &mut workspace.a)?;
    for row in 0..sums.rows() {
        for (sum, total) in sums.row::<f32>(row).iter().zip(totals.row::<f32>(row)) {
            sum.set(sum.get() + total.get());
        }
    }
    Ok(())
}

/// Puts the even elements of each pair of vectors into the first, and the odd ones into the second.
#[cfg_attr(optimised, inline(always))]
fn sort_by_parity<S: Isa>(s: S, cells: &[Cell<f32>]) {
    for pair in cells.chunks_exact(2 * S::LANES) {
        let [first, second] = f32::load(s, pair);
        let (even, odd) = first.deinterleave(second);
        store(even, pair);
        store(odd, &pair[S::LANES..]);
    }
}

/// Widens dense rows of bf16 straight into that order.
#[cfg_attr(optimised, inline(always))]
fn widen_by_parity<S: Isa>(s: S, from: Matrix, to: Matrix) {
    let upper_halves = S::u32s::splat(s, 0xFFFF_0000);
    let pair = 2 * S::LANES;
    for row in 0..from.rows() {
        for (from, to) in from.row(row).chunks_exact(pair).zip(to.row(row).chunks_exact(pair)) {
            for index in 0..2 {
                store(bf16::vector::<S>(from, index, &upper_halves), &to[index * S::LANES..]);
            }
        }
    }
}

#[cfg_attr(optimised, inline(always))]
fn multiply<S: Isa, F: Factor>(s: S, a: Matrix, columns: Matrix, totals: Matrix) {
    match a.rows() {
        _ if const { S::IS_LAST_RESORT } => in_strips::<S, F, 1, MOST>(s, a, columns, totals),
        1 => in_strips::<S, F, 1, MOST>(s, a, columns, totals),
        _ if const { S::HAS_32_REGISTERS } => in_strips::<S, F, MOST, MOST>(s, a, columns, totals),
        // Twelve sums, three vectors of `b` and one of `a` fill the sixteen registers.
        _ => in_strips::<S, F, MOST, 3>(s, a, columns, totals),
    }
}

/// Takes `ROWS` rows of `a` and a group of `COLUMNS` columns at a time.
#[cfg_attr(optimised, inline(always))]
fn in_strips<S: Isa, F: Factor, const ROWS: usize, const COLUMNS: usize>(
    s: S,
    a: Matrix,
    columns: Matrix,
    totals: Matrix,
) {
    // The compiler must not know the mask, or it would keep it in a register instead of a sum.
    let upper_halves = S::u32s::splat(s, 0xFFFF_0000);
    let upper_halves = black_box(&upper_halves);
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
        let mut ahead = Ahead { offset: columns.strides()[0], step: STEP.div_ceil(strips) };
        for strip in 0..strips {
            let top = strip * ROWS;
            let partial =
                dots::<S, F, ROWS, COLUMNS>(a.rows_from(top), own, &mut ahead, upper_halves);
            // The bounds are constants, so that the loops unroll and `partial` stays in registers.
            if ROWS == 1 {
                let of_row = s.lane_totals(partial[0]);
                for j in 0..COLUMNS {
                    totals.at(group + j * groups, top).set(of_row[j]);
                }
            } else {
                for j in 0..COLUMNS {
                    let mut vectors = [s.splat(0.0); MOST];
                    for i in 0..ROWS {
                        vectors[i] = partial[i][j];
                    }
                    let of_column = f32x4::from_slice(s, &s.lane_totals(vectors));
                    store(of_column, &totals.row(group + j * groups)[top..]);
                }
            }
        }
    }
}

/// While the strips pass one group of columns, the next group is fetched at an even pace.
struct Ahead {
    /// The elements from the start of a column to the next ones to fetch.
    offset: isize,
    /// How far that moves with each step.
    step: usize,
}

/// For each row and each column, a vector whose lanes add up to their dot product.
#[cfg_attr(optimised, inline(always))]
fn dots<S: Isa, F: Factor, const ROWS: usize, const COLUMNS: usize>(
    rows: [&[Cell<f32>]; ROWS],
    columns: [&[Cell<F::Element>]; COLUMNS],
    ahead: &mut Ahead,
    upper_halves: &S::u32s,
) -> [[S::f32s; MOST]; ROWS] {
    let s = upper_halves.token();
    let steps = rows[0].len() / STEP;
    let mut left = [&rows[0].as_chunks::<STEP>().0[..steps]; ROWS];
    for i in 1..ROWS {
        left[i] = &rows[i].as_chunks().0[..steps];
    }
    let mut right = [&columns[0].as_chunks::<STEP>().0[..steps]; COLUMNS];
    for j in 1..COLUMNS {
        right[j] = &columns[j].as_chunks().0[..steps];
    }

    let mut partial = [[s.splat(0.0); MOST]; ROWS];
    for step in 0..steps {
        for j in 0..COLUMNS {
            let next = columns[j].as_ptr().wrapping_offset(ahead.offset);
            for line in 0..(STEP * size_of::<F::Element>()).div_ceil(CACHE_LINE) {
                prefetch(Cache::SecondLevel, next.wrapping_byte_add(line * CACHE_LINE));
            }
        }
        ahead.offset = ahead.offset.wrapping_add_unsigned(ahead.step);
        for index in 0..STEP / S::LANES {
            let mut factors = [s.splat(0.0); COLUMNS];
            for j in 0..COLUMNS {
                factors[j] = F::vector::<S>(&right[j][step], index, upper_halves);
            }
            for i in 0..ROWS {
                let terms: S::f32s = load(s, &left[i][step][index * S::LANES..]);
                for j in 0..COLUMNS {
                    partial[i][j] = factors[j].mul_add(terms, partial[i][j]);
                }
            }
            if const { ROWS > 1 && !S::HAS_32_REGISTERS } {
                // No register is left for what the compiler would load early, or keep for later.
                compiler_fence(Ordering::SeqCst);
            }
        }
    }
    partial
}
