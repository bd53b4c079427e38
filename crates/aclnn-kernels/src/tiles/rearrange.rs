//! Moves elements from one layout to another, without changing their dtype.

use std::cell::Cell;
use std::slice;

use bytemuck::Pod;
use fearless_simd::{prelude::*, u16x8, u32x4};

use super::matrix::{Matrix, copy_cells};
use crate::base::{spans, with_bits};
use crate::simd::{Isa, Level, dispatch, load, store};

/// Rows shorter than this cost more to set up than to move element by element.
pub(crate) const SHORT_ROW: usize = 16;

/// Copies `from` into `to`, which has its shape and dtype, and is not empty.
pub(crate) fn rearrange(from: Matrix, to: Matrix) {
    with_bits!(from.dtype(), T => rearrange_as::<T>(from, to))
}

/// As [`rearrange`], but with vectors if that is a transposition.
pub(super) fn transpose_or_rearrange(level: Level, from: Matrix, to: Matrix) {
    match from.dtype().size() {
        2 if is_transposition(from, to, 8) => {
            dispatch!(level, s => transpose::<_, u16x8<_>, 8>(s, from, to))
        }
        4 if is_transposition(from, to, 4) => transpose_words(level, from, to),
        _ => rearrange(from, to),
    }
}

/// `T` has the size of an element.
fn rearrange_as<T: Pod>(from: Matrix, to: Matrix) {
    /// Short rows are moved column by column, this many at a time, which stay in the cache meanwhile.
    const SHORT_ROWS_AT_ONCE: usize = 256;
    let (rows, cols) = (from.rows(), from.cols());
    // The elements in the narrowest vector.
    let piece = 16 / size_of::<T>();
    if (piece..SHORT_ROW).contains(&cols) && from.has_dense_rows() && to.has_dense_rows() {
        for row in 0..rows {
            let [from, to] = [from.row::<T>(row), to.row(row)];
            // The last piece overlaps the one before it.
            for start in (0..cols).step_by(piece).map(|start| start.min(cols - piece)) {
                copy_cells(&from[start..][..piece], &to[start..][..piece]);
            }
        }
    } else if cols < SHORT_ROW && cols < rows {
        for rows in spans(rows, SHORT_ROWS_AT_ONCE) {
            let [from, to] =
                [from, to].map(|matrix| matrix.part(rows.clone(), 0..cols).transposed());
            move_each::<T>(from, to);
        }
    } else if (cols >= SHORT_ROW || rows == 1) && to.has_dense_rows() && from.has_dense_rows() {
        (0..rows).for_each(|row| copy_cells::<T>(from.row(row), to.row(row)));
    } else if to.has_dense_rows() && from.strides()[1] == 0 {
        for row in 0..rows {
            let value = from.at::<T>(row, 0).get();
            to.row(row).iter().for_each(|cell| cell.set(value));
        }
    } else {
        move_each::<T>(from, to);
    }
}

#[inline]
fn move_each<T: Pod>(from: Matrix, to: Matrix) {
    for row in 0..from.rows().min(to.rows()) {
        for (from, to) in from.strided_row::<T>(row).zip(to.strided_row(row)) {
            to.set(from.get());
        }
    }
}

/// Whether `from` has dense columns and `to` dense rows, with room for a square of this side.
fn is_transposition(from: Matrix, to: Matrix, side: usize) -> bool {
    from.strides()[0] == 1 && to.strides()[1] == 1 && from.rows().min(from.cols()) >= side
}

fn transpose_words(level: Level, from: Matrix, to: Matrix) {
    // Only AVX-512 interleaves its widest vectors in one instruction.
    #[cfg(target_arch = "x86_64")]
    if let Level::Avx512(s) = level
        && is_transposition(from, to, 16)
    {
        return dispatch!(@on s, transpose::<_, fearless_simd::u32x16<_>, 16>(s, from, to));
    }
    dispatch!(level, s => transpose::<_, u32x4<_>, 4>(s, from, to));
}

/// Moves squares of `SIDE` vectors, which is the length of `V`. The last squares overlap.
#[cfg_attr(optimised, inline(always))]
fn transpose<S: Isa, V: SimdBase<S, Element: Pod>, const SIDE: usize>(
    s: S,
    from: Matrix,
    to: Matrix,
) {
    assert!(
        is_transposition(from, to, SIDE) && [from.rows(), from.cols()] == [to.rows(), to.cols()]
    );
    let from = from.transposed();
    assert!([from, to].iter().all(|it| it.dtype().size() == size_of::<V::Element>()));
    let vector_at = |first: *const Cell<V::Element>, stride: isize, row: usize, col: usize| {
        // SAFETY: both matrices have dense rows, and each square lies within them.
        unsafe { slice::from_raw_parts(first.offset(stride * row as isize).add(col), SIDE) }
    };
    let source = |row, col| vector_at(from.first().cast(), from.strides()[0], row, col);
    let target = |row, col| vector_at(to.first().cast(), to.strides()[0], row, col);
    for lines in spans(from.rows(), SIDE) {
        let col = lines.end - SIDE;
        for rows in spans(from.cols(), SIDE) {
            let row = rows.end - SIDE;
            let mut square = [load::<S, V>(s, source(col, row)); SIDE];
            for i in 1..SIDE {
                square[i] = load(s, source(col + i, row));
            }
            for _ in 0..SIDE.ilog2() {
                let before = square;
                for i in 0..SIDE / 2 {
                    (square[2 * i], square[2 * i + 1]) = before[i].interleave(before[i + SIDE / 2]);
                }
            }
            for i in 0..SIDE {
                store(square[i], target(row + i, col));
            }
        }
    }
}
