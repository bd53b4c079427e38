//! The general method, which is the crate `matrixmultiply`'s. It runs on the calling thread, and
//! picks its instruction set itself.

use super::Sums;
use crate::copy::widened;
use crate::matrix::{Matrix, Scratch};
use crate::simd::Level;
use crate::{DType, Failure};

/// The terms that `matrixmultiply` packs at a time. Widening no more keeps them in the cache.
pub(super) const DEPTH: usize = 256;

/// `matrix` if it is f32, or else a copy in f32 whose elements lie in the same order.
pub(super) fn as_f32<'a>(
    level: Level,
    matrix: Matrix<'a>,
    scratch: &'a mut Scratch,
) -> Result<Matrix<'a>, Failure> {
    if matrix.dtype() == DType::F32 {
        Ok(matrix)
    } else if matrix.strides()[0] == 1 {
        Ok(widened(level, matrix.transposed(), scratch)?.transposed())
    } else {
        widened(level, matrix, scratch)
    }
}

/// Adds `a · b` to `sums`. All are f32, with any strides.
pub(super) fn add_product(a: Matrix, b: Matrix, sums: Matrix, state: Sums) {
    let (rows, depth, cols) = (a.rows(), a.cols(), b.cols());
    assert!([a, b, sums].iter().all(|matrix| matrix.dtype() == DType::F32));
    assert_eq!([b.rows(), sums.rows(), sums.cols()], [depth, rows, cols]);
    let [a_down, a_across] = a.strides();
    let [b_down, b_across] = b.strides();
    let [sums_down, sums_across] = sums.strides();
    // With a factor of 0, the sums are not read.
    let kept = if state == Sums::Unset { 0.0 } else { 1.0 };
    // SAFETY: the three matrices are valid f32 of these shapes and strides. `sgemm` reaches them only
    // through raw pointers, so where they overlap, only the values are unspecified.
    unsafe {
        matrixmultiply::sgemm(
            rows,
            depth,
            cols,
            1.0,
            a.first().cast(),
            a_down,
            a_across,
            b.first().cast(),
            b_down,
            b_across,
            kept,
            sums.first().cast(),
            sums_down,
            sums_across,
        );
    }
}
