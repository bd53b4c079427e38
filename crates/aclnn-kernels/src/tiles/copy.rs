//! Copies between matrices of any strides and dtypes. The other kernels stage operands with it.

use bytemuck::Pod;
use fearless_simd::{prelude::*, u16x8, u32x4};

use crate::convert::convert;
use crate::matrix::{Matrix, Scratch, Stage, copy_cells};
use crate::simd::{Isa, Level, dispatch, load, store};
use crate::spans::spans;
use crate::{DType, Failure};

/// Rows shorter than this cost more to set up than to move element by element.
pub(crate) const SHORT_ROW: usize = 16;

/// Copies `from` into `to`, which has its shape, as [`Kernel::Cast`](crate::Kernel::Cast) does.
pub(crate) fn copy(level: Level, from: Matrix, to: Matrix) {
    if from.rows() == 0 || from.cols() == 0 {
        return;
    }
    let (from, to) = if from.is_dense() && to.is_dense() {
        (from.flattened(), to.flattened())
    } else if from.cols() == 1 || (!to.has_dense_rows() && to.strides()[0] == 1 && to.rows() > 1) {
        (from.transposed(), to.transposed())
    } else {
        (from, to)
    };
    if from.dtype() == to.dtype() {
        match from.dtype().size() {
            1 => rearrange::<u8>(from, to),
            2 if is_transposition(from, to, 8) => {
                dispatch!(level, s => transpose::<_, u16x8<_>, 8>(s, from, to))
            }
            2 => rearrange::<u16>(from, to),
            4 if is_transposition(from, to, 4) => transpose_words(level, from, to),
            4 => rearrange::<u32>(from, to),
            _ => rearrange::<u64>(from, to),
        }
    } else if from.has_dense_rows()
        && to.has_dense_rows()
        && (from.rows() == 1 || from.cols() >= SHORT_ROW)
    {
        convert(level, from, to);
    } else {
        convert_staged(level, from, to);
    }
}

/// `matrix` with dense rows of f32: itself if it has them, or else a copy.
#[inline]
pub(crate) fn widened<'a>(
    level: Level,
    matrix: Matrix<'a>,
    scratch: &'a mut Scratch,
) -> Result<Matrix<'a>, Failure> {
    if matrix.has_rows_of(DType::F32) {
        return Ok(matrix);
    }
    let wide = scratch.matrix(matrix.rows(), matrix.cols())?;
    copy(level, matrix, wide);
    Ok(wide)
}

/// Changes the layout and the dtype in separate steps.
#[inline(never)]
fn convert_staged(level: Level, from: Matrix, to: Matrix) {
    /// The elements of a part. Both of its copies fit the first-level cache.
    const LEN: usize = 512;
    /// A part has this many rows if it can, so that a transposed operand gives whole cache lines.
    const LEAST_ROWS: usize = 16;
    let mut before = Stage::<{ LEN * size_of::<u64>() }>::new();
    let mut after = Stage::<{ LEN * size_of::<u64>() }>::new();
    let width = from.cols().min(LEN / from.rows().min(LEAST_ROWS));
    for rows in spans(from.rows(), LEN / width) {
        for cols in spans(from.cols(), width) {
            let before = before.matrix(from.dtype(), rows.len(), cols.len());
            let after = after.matrix(to.dtype(), rows.len(), cols.len());
            copy(level, from.part(rows.clone(), cols.clone()), before);
            copy(level, before, after);
            copy(level, after, to.part(rows.clone(), cols));
        }
    }
}

/// Copies elements of the size of `T` from one layout to another.
fn rearrange<T: Pod>(from: Matrix, to: Matrix) {
    /// Short rows are moved column by column, this many at a time, which stay in the cache meanwhile.
    const SHORT_ROWS_AT_ONCE: usize = 256;
    let (rows, cols) = (from.rows(), from.cols());
    if cols < SHORT_ROW && cols < rows {
        for rows in spans(rows, SHORT_ROWS_AT_ONCE) {
            let [from, to] =
                [from, to].map(|matrix| matrix.part(rows.clone(), 0..cols).transposed());
            move_each::<T>(from, to);
        }
    } else if cols >= SHORT_ROW && to.has_dense_rows() && from.has_dense_rows() {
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
        for col in 0..from.cols().min(to.cols()) {
            to.at::<T>(row, col).set(from.at(row, col).get());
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
#[inline(always)]
fn transpose<S: Isa, V: SimdBase<S, Element: Pod>, const SIDE: usize>(
    s: S,
    from: Matrix,
    to: Matrix,
) {
    let from = from.transposed();
    for lines in spans(from.rows(), SIDE) {
        let col = lines.end - SIDE;
        let mut sources = [from.row(col); SIDE];
        for i in 0..SIDE {
            sources[i] = from.row(col + i);
        }
        for rows in spans(from.cols(), SIDE) {
            let row = rows.end - SIDE;
            let mut square = [load::<S, V>(s, &sources[0][row..]); SIDE];
            for i in 1..SIDE {
                square[i] = load(s, &sources[i][row..]);
            }
            for _ in 0..SIDE.ilog2() {
                let before = square;
                for i in 0..SIDE / 2 {
                    (square[2 * i], square[2 * i + 1]) = before[i].interleave(before[i + SIDE / 2]);
                }
            }
            for i in 0..SIDE {
                store(square[i], &to.row(row + i)[col..]);
            }
        }
    }
}
