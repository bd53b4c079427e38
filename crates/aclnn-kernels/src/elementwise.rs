//! Cuts operands of one shape into tiles with dense rows, and shares the tiles among threads.

use half::{bf16, f16};

use crate::DType;
use crate::Failure;
use crate::copy::{SHORT_ROW, copy};
use crate::cpu::Cpu;
use crate::formula::{Formula, apply};
use crate::grid::{Grid, Tile};
use crate::matrix::{Matrix, Stage};
use crate::operands::{Matrices, Operands};
use crate::simd::{Level, dispatch};

/// Holds one tile of every operand, and fits the first-level cache.
const STAGE_BYTES: usize = 32 << 10;

/// The bytes of all operands that a thread takes at a time.
const TASK_BYTES: usize = 256 << 10;

/// What one thread moves through its caches in a nanosecond.
const BYTES_PER_NANO: usize = 48;

/// Computes one tile, given a matrix of each operand, and whether the output should be streamed.
type Compute<'a> = dyn Fn(&[Matrix], bool) + Sync + 'a;

/// [`Kernel::Cast`](crate::Kernel::Cast).
pub(crate) fn cast(cpu: &Cpu, operands: Operands) -> Result<(), Failure> {
    if !operands.dtype(0).casts_to(operands.dtype(1)) {
        return Err("there is no cast between these dtypes");
    }
    let size = operands.dtype(0).size().max(operands.dtype(1).size());
    let compute = |tile: &[Matrix], _| copy(cpu.level, tile[0], tile[1]);
    match (operands.dense(0), operands.dense(1)) {
        (Some(from), Some(to)) if cpu.is_small(from.cols() * size / 8) => {
            compute(&[from, to], false)
        }
        _ => for_each_tile(cpu, operands, size, None, &compute)?,
    }
    Ok(())
}

/// Applies `formula` to float operands, with no rounding but that into each output's dtype.
#[inline]
pub(crate) fn map<const I: usize, const O: usize>(
    cpu: &Cpu,
    operands: Operands,
    formula: impl Formula<I, O>,
) -> Result<(), Failure> {
    let dtype = operands.dtype(0);
    let shared = (1..I + O).all(|operand| operands.dtype(operand) == dtype);
    map_as(cpu, operands, if shared { dtype } else { DType::F32 }, formula)
}

/// Applies `formula` with the inputs cast to the float `dtype`, and the outputs cast from it.
#[inline]
pub(crate) fn map_as<const I: usize, const O: usize>(
    cpu: &Cpu,
    operands: Operands,
    dtype: DType,
    formula: impl Formula<I, O>,
) -> Result<(), Failure> {
    run(cpu, operands, I, dtype, &|tile, streamed| match dtype {
        DType::F16 => {
            dispatch!(cpu.level, s => apply::<_, f16, f16, I, O>(s, formula, tile, streamed))
        }
        DType::Bf16 => {
            dispatch!(cpu.level, s => apply::<_, bf16, bf16, I, O>(s, formula, tile, streamed))
        }
        _ => dispatch!(cpu.level, s => apply::<_, f32, f32, I, O>(s, formula, tile, streamed)),
    })
}

/// Applies `formula` in f32, with every operand of another dtype staged. It is slower on halves
/// than [`map`], but compiles to a third of the code.
#[inline]
pub(crate) fn map_in_f32<const I: usize, const O: usize>(
    cpu: &Cpu,
    operands: Operands,
    formula: impl Formula<I, O>,
) -> Result<(), Failure> {
    run(
        cpu,
        operands,
        I,
        DType::F32,
        &|tile, streamed| dispatch!(cpu.level, s => apply::<_, f32, f32, I, O>(s, formula, tile, streamed)),
    )
}

/// Calls `compute` on tiles with dense rows of `dtype`. The first `inputs` operands are read.
#[inline]
pub(crate) fn run(
    cpu: &Cpu,
    operands: Operands,
    inputs: usize,
    dtype: DType,
    compute: &Compute,
) -> Result<(), Failure> {
    let mut rows = Matrices::new();
    for operand in 0..operands.count() {
        match operands.dense(operand) {
            Some(row) if row.dtype() == dtype => rows.push(row),
            _ => break,
        }
    }
    if rows.len() == operands.count()
        && cpu.is_small(rows[0].cols() * rows.len() * dtype.size() / BYTES_PER_NANO)
    {
        compute(&rows, false);
        return Ok(());
    }
    for_each_tile(cpu, operands, dtype.size(), Some(Staging { inputs, dtype }), compute)
}

/// Stands dense copies in for the operands that a computation cannot use where they lie.
#[derive(Clone, Copy)]
struct Staging {
    inputs: usize,
    dtype: DType,
}

/// Whether a computation in `dtype` does best to use `matrix` where it lies.
fn is_usable(matrix: Matrix, dtype: DType) -> bool {
    matrix.has_rows_of(dtype) && (matrix.is_dense() || matrix.cols() >= 2 * SHORT_ROW)
}

impl Staging {
    fn compute(
        self,
        level: Level,
        stage: &mut Stage<STAGE_BYTES>,
        tile: &[Matrix],
        compute: &Compute,
    ) {
        let (rows, cols) = (tile[0].rows(), tile[0].cols());
        let staged = tile.iter().filter(|&&matrix| !is_usable(matrix, self.dtype)).count();
        let stage = stage.matrix(self.dtype, staged * rows, cols);
        let (mut usable, mut taken) = (Matrices::new(), 0);
        for (operand, &matrix) in tile.iter().enumerate() {
            if is_usable(matrix, self.dtype) {
                usable.push(matrix);
                continue;
            }
            usable.push(stage.part(taken..taken + rows, 0..cols));
            taken += rows;
            if operand < self.inputs {
                copy(level, matrix, usable[operand]);
            }
        }
        if usable.iter().all(|matrix| matrix.is_dense()) {
            compute(&usable.iter().map(|matrix| matrix.flattened()).collect::<Matrices>(), false);
        } else {
            compute(&usable, false);
        }
        for operand in self.inputs..tile.len() {
            if !is_usable(tile[operand], self.dtype) {
                copy(level, usable[operand], tile[operand]);
            }
        }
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
) -> Result<(), Failure> {
    let stack = operands.in_any_order();
    let first: Matrices = (0..operands.count()).map(|operand| stack.matrix(operand, 0)).collect();
    let (rows, cols) = (first[0].rows(), first[0].cols());
    let bytes = size * operands.count();
    let dtype = staging.map_or(first[0].dtype(), |staging| staging.dtype);
    let direct = first.iter().all(|&matrix| is_usable(matrix, dtype));
    let transposed = first.iter().any(|matrix| {
        let [down, across] = matrix.strides().map(isize::unsigned_abs);
        rows > 1 && (1..across).contains(&down)
    });

    // Streaming needs long rows, and saves nothing if the output is an input too.
    let (output, inputs) = (first[first.len() - 1], &first[..first.len() - 1]);
    let in_place = inputs.iter().any(|input| input.first() == output.first());
    let streamed = !in_place
        && cpu.outgrows_caches(operands.len().saturating_mul(bytes))
        && cols * size >= 4096;

    // A transposed operand needs a tile that is whole cache lines in both directions.
    let capacity = if direct { TASK_BYTES } else { STAGE_BYTES } / bytes;
    let least_rows = if transposed { rows.min(64).min(capacity) } else { 1 };
    let width = cols.min(1 << (capacity / least_rows).ilog2());
    let height = rows.min(capacity / width);
    let tiles_per_task = (TASK_BYTES / (bytes * height * width)).max(1);
    let grid =
        Grid { matrices: stack.len(), shape: [rows, cols], tile: [height, width], tiles_per_task };
    let nanos =
        (operands.len() / BYTES_PER_NANO).saturating_mul(if direct { bytes } else { 3 * bytes });

    cpu.share(grid.tasks(), nanos, &|tasks| {
        let mut stage = Stage::new();
        for Tile { matrix, rows, cols } in grid.tiles(tasks) {
            let part = |operand| stack.matrix(operand, matrix).part(rows.clone(), cols.clone());
            let tile: Matrices = (0..operands.count()).map(part).collect();
            match staging {
                Some(staging) if !direct => staging.compute(cpu.level, &mut stage, &tile, compute),
                _ => compute(&tile, streamed),
            }
        }
        Ok(())
    })
}
