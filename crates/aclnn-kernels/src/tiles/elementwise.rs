//! Cuts operands of one shape into tiles with dense rows, and shares the tiles among threads.

use super::blocks::Compute;
use super::copy::copy;
use super::formula::{PairFormula, apply};
use super::matrix::{Matrix, Stage};
use super::operands::{Matrices, Operands};
use super::staging::{STAGE_BYTES, Staging};
use crate::base::{CACHE_LINE, DType, Result, even_step};
use crate::threads::{Cpu, Grid, Tile};

/// The bytes of all operands that a thread takes at a time.
const TASK_BYTES: usize = 256 << 10;

/// What one thread moves through its caches in a nanosecond.
const BYTES_PER_NANO: usize = 48;

/// The same, for a cast that changes the dtype.
const CAST_BYTES_PER_NANO: usize = 8;

/// Staging an operand moves it twice more.
const STAGING_EFFORT: usize = 2;

/// Shorter rows than a page are not worth streaming.
const LEAST_STREAMED_BYTES: usize = 4096;

/// [`cast`](crate::cast).
pub(crate) fn cast_operands(cpu: &Cpu, operands: Operands) -> Result {
    if !operands.dtype(0).casts_to(operands.dtype(1)) {
        return Err("there is no cast between these dtypes");
    }
    let size = operands.dtype(0).size().max(operands.dtype(1).size());
    let compute = |tile: &[Matrix], _| copy(cpu.level, tile[0], tile[1]);
    match (operands.dense(0), operands.dense(1)) {
        (Some(from), Some(to)) if cpu.is_small(from.cols() * size / CAST_BYTES_PER_NANO) => {
            compute(&[from, to], false)
        }
        _ => for_each_tile(cpu, operands, size, None, &compute)?,
    }
    Ok(())
}

/// Applies `formula` in f32 to operands of any arithmetic dtypes, with no rounding but that into each
/// output's dtype.
pub(crate) fn map<const I: usize, const O: usize>(
    cpu: &Cpu,
    operands: Operands,
    formula: impl PairFormula<I, O>,
) -> Result {
    let first = operands.dtype(0);
    let is_shared = (1..I + O).all(|operand| operands.dtype(operand) == first);
    map_as(cpu, operands, if is_shared && first.is_half() { first } else { DType::F32 }, formula)
}

/// Applies `formula` with the inputs cast to the float `dtype`, and the outputs cast from it.
pub(crate) fn map_as<F: PairFormula<I, O>, const I: usize, const O: usize>(
    cpu: &Cpu,
    operands: Operands,
    dtype: DType,
    formula: F,
) -> Result {
    let staging = Staging { effort: F::EFFORT, takes_repeats: true, ..Staging::uniform(I, dtype) };
    staging.run(cpu, operands, &|tile, streamed| apply(cpu.level, formula, tile, streamed))
}

impl Staging {
    /// Calls `compute` on tiles in this form.
    pub(crate) fn run(self, cpu: &Cpu, operands: Operands, compute: &Compute) -> Result {
        let size = self.dtype.size();
        let mut rows = Matrices::new();
        for operand in 0..operands.count() {
            match operands.dense(operand) {
                Some(row) if self.needs_no_cast(operand, row.dtype()) => rows.push(row),
                _ => break,
            }
        }
        if rows.len() == operands.count()
            && cpu.is_small(rows[0].cols() * rows.len() * size / BYTES_PER_NANO * self.effort)
        {
            compute(&rows, false);
            return Ok(());
        }
        for_each_tile(cpu, operands, size, Some(self), compute)
    }
}

/// `size` is that of the elements that `compute` handles. Without `staging` it takes any operands.
#[inline(never)]
fn for_each_tile(
    cpu: &Cpu,
    operands: Operands,
    size: usize,
    staging: Option<Staging>,
    compute: &Compute,
) -> Result {
    let stack = operands.in_any_order();
    let first: Matrices = (0..operands.count()).map(|operand| stack.matrix(operand, 0)).collect();
    let (rows, cols) = (first[0].rows(), first[0].cols());
    let bytes = size * operands.count();
    let wanted = staging.unwrap_or(Staging::uniform(1, first[0].dtype()));
    let is_direct = first.iter().enumerate().all(|(operand, &it)| wanted.is_usable(operand, it));
    let has_transposed = first.iter().any(|matrix| {
        let [down, across] = matrix.strides().map(isize::unsigned_abs);
        rows > 1 && (1..across).contains(&down)
    });

    // Streaming needs long rows, and saves nothing if the output is an input too.
    let output = first[first.len() - 1];
    let inputs = &first[..first.len() - 1];
    let in_place = inputs.iter().any(|input| input.first() == output.first());
    let streamed = !in_place
        && cpu.outgrows_caches(operands.len().saturating_mul(bytes))
        && cols * size >= LEAST_STREAMED_BYTES;

    let effort = if is_direct { wanted.effort } else { wanted.effort + STAGING_EFFORT };
    let nanos = (operands.len() / BYTES_PER_NANO).saturating_mul(effort * bytes);
    let mut task_len = TASK_BYTES / bytes;
    if is_direct && operands.len() > task_len {
        // Each thread gets equally many tasks.
        let tasks = operands.len().div_ceil(task_len).next_multiple_of(cpu.threads_for(nanos));
        task_len = operands.len().div_ceil(tasks);
    }
    let [height, width] = if !is_direct {
        // A transposed operand needs a tile that is whole cache lines in both directions.
        let capacity = STAGE_BYTES / bytes;
        let least_rows = if has_transposed { rows.min(CACHE_LINE).min(capacity) } else { 1 };
        let width = cols.min(1 << (capacity / least_rows).ilog2());
        [rows.min(capacity / width), width]
    } else if cols > task_len {
        [1, even_step(cols, task_len, CACHE_LINE)]
    } else {
        [rows.min(task_len.div_ceil(cols)), cols]
    };
    let tiles_per_task = (task_len / (height * width)).max(1);
    let grid =
        Grid { matrices: stack.len(), shape: [rows, cols], tile: [height, width], tiles_per_task };

    cpu.share(grid.tasks(), nanos, &|tasks| {
        let mut stage = Stage::new();
        for Tile { matrix, rows, cols } in grid.tiles(tasks) {
            let part = |operand| stack.matrix(operand, matrix).part(rows.clone(), cols.clone());
            let tile: Matrices = (0..operands.count()).map(part).collect();
            match staging {
                Some(staging) if !is_direct => {
                    staging.compute(cpu.level, &mut stage, &tile, compute)
                }
                _ => compute(&tile, streamed),
            }
        }
        Ok(())
    })
}
