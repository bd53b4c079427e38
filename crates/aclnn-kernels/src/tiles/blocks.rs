//! Cuts tiles into rows of whole blocks.
//!
//! An input that repeats one element along each row, such as a broadcast column or scalar, becomes
//! rows of a single block, which the loops read over and over. So it is never written out in full.

use std::cell::Cell;

use arrayvec::ArrayVec;

use crate::copy::copy;
use crate::elementwise::{self, Compute};
use crate::matrix::{Matrix, Stage};
use crate::operands::Operands;
use crate::simd::{Level, MAX_PAIR};
use crate::spans::spans;
use crate::staging::Staging;
use crate::{Cpu, Failure};

/// The elements in a block: the two vectors that a loop moves at a time, at the widest level.
pub(super) const BLOCK: usize = MAX_PAIR;

/// Selection has the most: a condition, two inputs and the output.
const MAX_OPERANDS: usize = 4;

/// The rows for which blocks are staged at a time: enough to repay the call of a loop.
const ROWS: usize = 16;

/// Room for one block of each of those rows, in the widest dtype.
type Blocks = Stage<{ ROWS * BLOCK * size_of::<u64>() }>;

type Parts<'a> = ArrayVec<Matrix<'a>, MAX_OPERANDS>;

/// Calls `body` on tiles whose output has rows of whole blocks. The rows of an input are as long,
/// or are one block. Read them with [`window`].
pub(super) fn run(
    cpu: &Cpu,
    operands: Operands,
    staging: Staging,
    body: &Compute,
) -> Result<(), Failure> {
    elementwise::run_staged(cpu, operands, staging, &|tile, streamed| {
        run_tile(cpu.level, tile, streamed, body)
    })
}

/// [`run`] for one tile.
#[inline]
pub(super) fn run_tile(level: Level, tile: &[Matrix], streamed: bool, body: &Compute) {
    let (rows, cols) = (tile[0].rows(), tile[0].cols());
    let whole = cols - cols % BLOCK;
    if whole == cols && tile.iter().all(|matrix| matrix.has_dense_rows()) {
        return body(tile, streamed);
    }
    let mut stages = [Blocks::new(), Blocks::new(), Blocks::new(), Blocks::new()];
    for rows in spans(rows, ROWS) {
        let part = |cols: std::ops::Range<usize>| -> Parts {
            tile.iter().map(|matrix| matrix.part(rows.clone(), cols.clone())).collect()
        };
        if whole > 0 {
            body(&with_repeats_as_blocks(level, &part(0..whole), &mut stages), streamed);
        }
        if whole < cols {
            run_padded(level, &part(whole..cols), &mut stages, body);
        }
    }
}

/// The `len` elements from `at` on. Past the end of a row, its last ones repeat.
#[inline(always)]
pub(super) fn window<T>(row: &[Cell<T>], at: usize, len: usize) -> &[Cell<T>] {
    let start = at.min(row.len() - len);
    &row[start..start + len]
}

fn with_repeats_as_blocks<'a>(
    level: Level,
    tile: &[Matrix<'a>],
    stages: &'a mut [Blocks],
) -> Parts<'a> {
    let readable = |(&matrix, stage): (&Matrix<'a>, &'a mut Blocks)| {
        if matrix.has_dense_rows() {
            return matrix;
        }
        let blocks = stage.matrix(matrix.dtype(), matrix.rows(), BLOCK);
        copy(level, matrix.part(0..matrix.rows(), 0..BLOCK), blocks);
        blocks
    };
    tile.iter().zip(stages).map(readable).collect()
}

/// Runs rows that are shorter than a block through the same loop, so that they cannot disagree with
/// the others.
fn run_padded(level: Level, tile: &[Matrix], stages: &mut [Blocks], body: &Compute) {
    let (rows, cols) = (tile[0].rows(), tile[0].cols());
    let dtypes = tile.iter().map(|matrix| matrix.dtype());
    let pad = |(dtype, stage)| Blocks::matrix(stage, dtype, rows, BLOCK);
    let padded: Parts = dtypes.zip(stages).map(pad).collect();
    let out = tile.len() - 1;
    for input in 0..out {
        copy(level, tile[input], padded[input].part(0..rows, 0..cols));
    }
    body(&padded, false);
    copy(level, padded[out].part(0..rows, 0..cols), tile[out]);
}
