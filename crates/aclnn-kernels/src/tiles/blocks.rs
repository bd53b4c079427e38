//! Cuts tiles into rows of whole *blocks*, so that a loop needs no code for the end of a row.
//!
//! An input that repeats one element along each row, such as a broadcast column or scalar, becomes
//! rows of a single block, which the loop reads over and over. So it is never written out in full.

use super::matrix::{Matrix, Stage};
use super::operands::Matrices;
use super::rearrange::rearrange;
use crate::base::spans;

/// Computes one tile, given a matrix of each operand, and whether the output should be streamed.
pub(crate) type Compute<'a> = dyn Fn(&[Matrix], bool) + Sync + 'a;

/// The most rows for which blocks are staged at a time: enough to repay the call of a loop.
const ROWS: usize = 16;

/// The room for the blocks of all operands.
const BYTES: usize = 16 << 10;

/// Calls `body` on parts of `tile` whose outputs have rows of whole blocks of `block` elements. The
/// rows of the first `inputs` matrices are as long, or are one block.
#[inline]
pub(crate) fn in_blocks(
    tile: &[Matrix],
    inputs: usize,
    block: usize,
    streamed: bool,
    body: &Compute,
) {
    assert!(block.is_power_of_two());
    if tile[0].cols() & (block - 1) == 0 && tile.iter().all(|matrix| matrix.has_dense_rows()) {
        body(tile, streamed)
    } else {
        with_staged_blocks(tile, inputs, block, streamed, body)
    }
}

#[inline(never)]
fn with_staged_blocks(
    tile: &[Matrix],
    inputs: usize,
    block: usize,
    streamed: bool,
    body: &Compute,
) {
    let cols = tile[0].cols();
    let whole = cols & !(block - 1);
    let dtypes = tile.iter().map(|matrix| matrix.dtype());
    let widest = dtypes.fold(tile[0].dtype(), |a, b| if a.size() < b.size() { b } else { a });
    let mut stage = Stage::<BYTES>::new();
    for rows in spans(tile[0].rows(), ROWS.min(BYTES / (tile.len() * block * widest.size()))) {
        let height = rows.len();
        let stage = stage.matrix(widest, tile.len() * height, block);
        let part = |operand: usize, cols| tile[operand].part(rows.clone(), cols);
        let blocks = |operand: usize| {
            let room = stage.part(operand * height..(operand + 1) * height, 0..block);
            room.reused_for(tile[operand].dtype())
        };
        let mut parts = Matrices::from_slice(tile);
        if whole > 0 {
            for operand in 0..tile.len() {
                parts[operand] = part(operand, 0..whole);
                if !parts[operand].has_dense_rows() {
                    parts[operand] = blocks(operand);
                    rearrange(part(operand, 0..block), parts[operand]);
                }
            }
            body(&parts, streamed);
        }
        // The ends of the rows run through the same loop, so they cannot disagree with the rest.
        if whole < cols {
            for operand in 0..tile.len() {
                parts[operand] = blocks(operand);
            }
            let used = |operand: usize| parts[operand].part(0..height, 0..cols - whole);
            (0..inputs).for_each(|input| rearrange(part(input, whole..cols), used(input)));
            body(&parts, false);
            (inputs..tile.len()).for_each(|out| rearrange(used(out), part(out, whole..cols)));
        }
    }
}
