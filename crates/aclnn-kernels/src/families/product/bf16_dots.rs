//! Dot products of bf16 with AVX-512's instruction for them, which multiplies two pairs in each lane
//! and so does twice the work of one for f32. It takes subnormal numbers for 0.

use std::arch::x86_64::*;
use std::cell::Cell;

use super::Workspace;
use crate::base::{DType, Result, spans};
use crate::simd::Level;
use crate::tiles::{Matrix, Scratch, copy};

/// The elements in a vector.
const STEP: usize = 32;

/// The products of this many rows and columns are summed side by side, which takes 24 of the 32
/// registers.
const ROWS: usize = 6;
const COLUMNS: usize = 4;

type Rows<'a, const N: usize> = [&'a [Cell<u16>]; N];

/// Whether this CPU has the instruction, and the kernels may use AVX-512.
pub(super) fn are_available(level: Level) -> bool {
    matches!(level, Level::Avx512(_)) && is_x86_feature_detected!("avx512bf16")
}

/// Adds `a · b` to `sums`, which are dense rows of f32. `a` and `b` are bf16, with any strides.
pub(super) fn add_product(
    level: Level,
    [a, b]: [Matrix; 2],
    sums: Matrix,
    workspace: &mut Workspace,
) -> Result {
    assert!(are_available(level));
    let rows = with_dense_rows(level, a, &mut workspace.a)?;
    let columns = with_dense_rows(level, b.transposed(), &mut workspace.b)?;
    // SAFETY: the CPU has the instructions.
    unsafe { add_dots(rows, columns, sums) };
    Ok(())
}

fn with_dense_rows<'a>(
    level: Level,
    matrix: Matrix<'a>,
    scratch: &'a mut Scratch,
) -> Result<Matrix<'a>> {
    if matrix.has_dense_rows() {
        return Ok(matrix);
    }
    let (rows, cols) = (matrix.rows(), matrix.cols());
    // Rows that are an odd number of cache lines apart do not push each other out of the cache.
    let stride = (cols.div_ceil(STEP) | 1) * STEP;
    let room = scratch.matrix(rows, stride / 2)?;
    // SAFETY: each row of f32 has room for `stride` elements of half the size.
    let dense =
        unsafe { Matrix::new(room.first(), DType::Bf16, [rows, cols], [stride as isize, 1]) };
    copy(level, matrix, dense);
    Ok(dense)
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512bf16")]
fn add_dots(rows: Matrix, columns: Matrix, sums: Matrix) {
    for down in spans(rows.rows(), ROWS) {
        let left = rows.rows_from(down.start);
        for across in spans(columns.rows(), COLUMNS) {
            let totals = dots(left, columns.rows_from(across.start));
            for (row, totals) in down.clone().zip(totals) {
                add_to(&sums.row(row)[across.clone()], totals);
            }
        }
    }
}

/// For each row of `left`, its dot products with the rows of `right`.
#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512bf16")]
fn dots(left: Rows<ROWS>, right: Rows<COLUMNS>) -> [__m128; ROWS] {
    let depth = left[0].len();
    assert!(left.iter().chain(&right).all(|row| row.len() == depth));
    let mut partial = [[_mm512_setzero_ps(); COLUMNS]; ROWS];
    for terms in spans(depth, STEP) {
        let mask = u32::MAX >> (STEP - terms.len());
        // SAFETY: the mask keeps the load within `terms`, which every row has. Both types are 64
        // plain bytes.
        let load = |row: &[Cell<u16>]| unsafe {
            let bits = _mm512_maskz_loadu_epi16(mask, row.as_ptr().add(terms.start).cast());
            std::mem::transmute::<__m512i, __m512bh>(bits)
        };
        let columns = [load(right[0]), load(right[1]), load(right[2]), load(right[3])];
        for i in 0..ROWS {
            let row = load(left[i]);
            for j in 0..COLUMNS {
                partial[i][j] = _mm512_dpbf16_ps(partial[i][j], row, columns[j]);
            }
        }
    }
    let mut all = [_mm_setzero_ps(); ROWS];
    for i in 0..ROWS {
        all[i] = totals(partial[i]);
    }
    all
}

/// The sum of each vector's lanes. Interleaving them first lets them share the additions.
#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512bf16")]
fn totals([a, b, c, d]: [__m512; COLUMNS]) -> __m128 {
    let interleaved = |x, y| _mm512_add_ps(_mm512_unpacklo_ps(x, y), _mm512_unpackhi_ps(x, y));
    // Each quarter now holds a partial sum of `a`, `b`, `c` and `d`, in that order.
    let quarters = interleaved(interleaved(a, c), interleaved(b, d));
    let halves = _mm512_add_ps(quarters, _mm512_shuffle_f32x4::<0b11_10>(quarters, quarters));
    _mm_add_ps(_mm512_castps512_ps128(halves), _mm512_extractf32x4_ps::<1>(halves))
}

/// Adds the first lanes of `totals` to up to [`COLUMNS`] sums.
#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512bf16")]
fn add_to(sums: &[Cell<f32>], totals: __m128) {
    let mask = (1 << sums.len().min(COLUMNS)) - 1;
    let first = sums.as_ptr().cast_mut().cast::<f32>();
    // SAFETY: the mask keeps both accesses within `sums`, and cells may be written through a shared
    // reference.
    unsafe { _mm_mask_storeu_ps(first, mask, _mm_add_ps(_mm_maskz_loadu_ps(mask, first), totals)) }
}
