//! Copies between matrices of any strides and dtypes. The other kernels stage operands with it.

use bytemuck::Pod;

use super::convert::{convert, detour};
use super::matrix::{Matrix, Scratch, Stage};
use super::rearrange::{SHORT_ROW, transpose_or_rearrange};
use crate::base::{DType, Number, Result, spans};
use crate::simd::Level;

/// Copies `from` into `to`, which has its shape, as [`cast`](crate::cast) does.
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
    let has_long_rows = from.rows() == 1 || from.cols() >= SHORT_ROW;
    if from.dtype() == to.dtype() {
        transpose_or_rearrange(level, from, to);
    } else if !(from.has_dense_rows() && to.has_dense_rows() && has_long_rows) {
        // The layout and the dtype change in separate steps.
        copy_in_steps(level, from, &[from.dtype(), to.dtype()], to);
    } else if let Some(between) = detour(from.dtype(), to.dtype()) {
        copy_in_steps(level, from, &[between], to);
    } else {
        convert(level, from, to);
    }
}

/// As [`copy`], with a cast to `through` on the way.
pub(crate) fn copy_through(level: Level, from: Matrix, through: DType, to: Matrix) {
    if through == from.dtype() || through == to.dtype() {
        copy(level, from, to);
    } else {
        copy_in_steps(level, from, &[through], to);
    }
}

/// `matrix` with dense rows of f32: itself if it has them, or else a copy.
#[inline]
pub(crate) fn widened<'a>(
    level: Level,
    matrix: Matrix<'a>,
    scratch: &'a mut Scratch,
) -> Result<Matrix<'a>> {
    if matrix.has_rows_of(DType::F32) {
        return Ok(matrix);
    }
    let wide = scratch.matrix(matrix.rows(), matrix.cols())?;
    copy(level, matrix, wide);
    Ok(wide)
}

/// Copies a part at a time, by way of a dense copy in each of the one or two dtypes `between`.
#[inline(never)]
fn copy_in_steps(level: Level, from: Matrix, between: &[DType], to: Matrix) {
    /// The elements of a part. Its copies fit the first-level cache.
    const LEN: usize = 512;
    /// With this many rows in a part, a transposed operand gives whole cache lines.
    const ROWS_IF_TRANSPOSED: usize = 16;
    let mut stages = [Stage::<{ LEN * size_of::<u64>() }>::new(), Stage::new()];
    let has_dense_rows = from.has_dense_rows() && to.has_dense_rows();
    let least_rows = if has_dense_rows { 1 } else { from.rows().min(ROWS_IF_TRANSPOSED) };
    let width = from.cols().min(LEN / least_rows);
    for rows in spans(from.rows(), LEN / width) {
        for cols in spans(from.cols(), width) {
            let mut last = from.part(rows.clone(), cols.clone());
            for (stage, &dtype) in stages.iter_mut().zip(between) {
                let next = stage.matrix(dtype, rows.len(), cols.len());
                copy(level, last, next);
                last = next;
            }
            copy(level, last, to.part(rows.clone(), cols));
        }
    }
}

/// `number` cast to `dtype`, and from there to `T`, which is `wanted`.
pub(crate) fn cast_number<T: Pod>(level: Level, number: Number, dtype: DType, wanted: DType) -> T {
    let mut stages = [Stage::<8>::new(), Stage::new(), Stage::new()];
    let [given, between, result] = &mut stages;
    let (own, bits) = match number {
        Number::Int(value) => (DType::I64, value as u64),
        Number::Float(value) => (DType::F64, value.to_bits()),
    };
    let given = given.matrix(own, 1, 1);
    let between = between.matrix(dtype, 1, 1);
    let result = result.matrix(wanted, 1, 1);
    given.at(0, 0).set(bits);
    copy(level, given, between);
    copy(level, between, result);
    result.at(0, 0).get()
}
