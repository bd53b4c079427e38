//! Cuts the result's planes into bands of rows, and stages what is not dense f32.

use std::ops::Range;

use crate::base::{DType, NO_SCRATCH_MEMORY, Result};
use crate::threads::{Cpu, Grid, Tile};
use crate::tiles::{Matrix, Operands, Scratch, copy, widened};

/// The elements that a band reads or writes, unless one row needs more.
const BAND_LEN: usize = 4 << 10;

/// The elements that a thread takes at a time.
const TASK_LEN: usize = 32 << 10;

/// What one thread reads or writes in a nanosecond.
const ELEMENTS_PER_NANO: usize = 3;

/// Some rows of one plane of the result, and the rows of the input that they come from.
pub(super) struct Band<'a> {
    /// Dense rows of f32, from row `top` of the input on.
    source: Matrix<'a>,
    top: usize,
    /// Which rows of the result they are.
    pub(super) rows: Range<usize>,
    /// Those rows, as dense rows of f32.
    pub(super) out: Matrix<'a>,
    /// The same rows of a third operand, as they are.
    pub(super) indices: Option<Matrix<'a>>,
}

impl<'a> Band<'a> {
    /// A row of the input, by its place in the whole plane.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn source_row(&self, row: usize) -> &'a [std::cell::Cell<f32>] {
        self.source.row(row - self.top)
    }
}

/// The height and the width of an operand's planes.
pub(super) fn plane_shape(operands: Operands, operand: usize) -> [usize; 2] {
    let shape = &operands.view(operand).shape;
    [shape[shape.len() - 2], shape[shape.len() - 1]]
}

/// An entry for each row or column of the result.
pub(super) fn table<T>(len: usize, entry: impl Fn(usize) -> T) -> Result<Vec<T>> {
    let mut table = Vec::new();
    table.try_reserve_exact(len).map_err(|_| NO_SCRATCH_MEMORY)?;
    table.extend((0..len).map(entry));
    Ok(table)
}

/// Calls `compute` on each band of `[x, out]` or `[x, out, indices]`, with scratch memory of its thread.
/// `rows_read` tells which rows of `x` some rows of `out` need.
pub(super) fn for_each_band(
    cpu: &Cpu,
    operands: Operands,
    rows_read: &(dyn Fn(Range<usize>) -> Range<usize> + Sync),
    compute: &(dyn Fn(&Band, &mut Scratch) -> Result + Sync),
) -> Result {
    let stack = operands.batches();
    let [height, width] = plane_shape(operands, 0);
    let [out_height, out_width] = plane_shape(operands, 1);
    let row_len = out_width.max((height * width).div_ceil(out_height));
    let band_height = (BAND_LEN / row_len).clamp(1, out_height);
    let grid = Grid {
        matrices: stack.len(),
        shape: [out_height, out_width],
        tile: [band_height, out_width],
        tiles_per_task: (TASK_LEN / (band_height * row_len)).max(1),
    };
    let nanos = (stack.len() * out_height).saturating_mul(row_len) / ELEMENTS_PER_NANO;

    cpu.share(grid.tasks(), nanos, &|tasks| {
        let [mut for_source, mut for_out, mut for_compute] = <[Scratch; 3]>::default();
        for Tile { matrix, rows, cols } in grid.tiles(tasks) {
            let [x, out] = stack.matrices(matrix);
            let read = rows_read(rows.clone());
            let top = read.start;
            let source = widened(cpu.level, x.part(read, 0..width), &mut for_source)?;
            let out = out.part(rows.clone(), cols.clone());
            let is_staged = !out.has_rows_of(DType::F32);
            let wide = if is_staged { for_out.matrix(rows.len(), out_width)? } else { out };
            let indices =
                (stack.operands() > 2).then(|| stack.matrix(2, matrix).part(rows.clone(), cols));
            compute(&Band { source, top, rows, out: wide, indices }, &mut for_compute)?;
            if is_staged {
                copy(cpu.level, wide, out);
            }
        }
        Ok(())
    })
}
