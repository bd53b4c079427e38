//! Shares the lines among threads, and stages those that are not dense f32.

use super::line::Direction;
use crate::base::{DType, Result};
use crate::simd::MAX_LANES;
use crate::threads::{Cpu, Grid, Tile};
use crate::tiles::{Matrix, Scratch, Stack, copy};

/// The most lines in a tile.
pub(super) const MOST_LINES: usize = 256;

/// The elements in a tile, unless its lines are longer. It stays in the first-level cache.
pub(super) const TILE_LEN: usize = 4 << 10;

/// The fewest lines in a tile that runs across them: two cache lines of f32 from each row.
const LEAST_LINES_ACROSS: usize = 32;

/// Lines shorter than this spend more on combining a vector's lanes than on being transposed.
const SHORT_LINE: usize = 24;

/// The elements that a thread takes at a time.
const TASK_LEN: usize = 32 << 10;

/// What one thread normalises in a nanosecond.
const ELEMENTS_PER_NANO: usize = 3;

/// Whole lines of f32, and where their results go. Both may be one matrix.
pub(super) struct Lines<'a> {
    pub(super) from: Matrix<'a>,
    pub(super) to: Matrix<'a>,
    /// The same lines in the operands, with a row for each.
    pub(super) unstaged: [Matrix<'a>; 2],
    /// Which rows of the operands they are.
    pub(super) tile: Tile,
}

/// The direction that suits the first two operands.
pub(super) fn best_direction(stack: &Stack) -> Direction {
    let [x, out] = stack.matrices(0);
    let is_transposed = |matrix: Matrix| matrix.strides()[0] == 1 && !matrix.has_dense_rows();
    let pays = x.cols() < SHORT_LINE || is_transposed(x) && is_transposed(out);
    if pays && x.rows() >= MAX_LANES / 2 { Direction::Across } else { Direction::Along }
}

/// Calls `compute` on all rows of the first operand, whose results go to those of the second.
pub(super) fn for_each(
    cpu: &Cpu,
    stack: &Stack,
    direction: Direction,
    compute: &(dyn Fn(&Lines) + Sync),
) -> Result {
    for_each_unstaged(cpu, stack, direction, &|scratch, matrices, tile| match direction {
        Direction::Along => along(cpu, scratch, matrices, tile, compute),
        Direction::Across => across(cpu, scratch, matrices, tile, compute),
    })
}

/// Gets its thread's scratch memory, and a tile of the first two operands.
type Visit<'a> = dyn Fn(&mut Scratch, [Matrix; 2], Tile) -> Result + Sync + 'a;

/// As [`for_each`], with the rows where they lie.
pub(super) fn for_each_unstaged(
    cpu: &Cpu,
    stack: &Stack,
    direction: Direction,
    visit: &Visit,
) -> Result {
    let first = stack.matrix(0, 0);
    let shape = [first.rows(), first.cols()];
    let len = first.cols();
    let fitting = (TILE_LEN / len).clamp(1, MOST_LINES);
    let height = match direction {
        Direction::Along => fitting,
        Direction::Across => fitting.next_multiple_of(LEAST_LINES_ACROSS),
    };
    let height = height.min(first.rows());
    let nanos = stack.len() * first.rows() * len / ELEMENTS_PER_NANO;
    let tiles_per_task = (TASK_LEN / (height * len)).max(1);
    let grid = Grid { matrices: stack.len(), shape, tile: [height, len], tiles_per_task };

    cpu.share(grid.tasks(), nanos, &|tasks| {
        let mut scratch = Scratch::default();
        for tile in grid.tiles(tasks) {
            let [x, out] = stack.matrices(tile.matrix).map(|it| it.part(tile.rows.clone(), 0..len));
            visit(&mut scratch, [x, out], tile)?;
        }
        Ok(())
    })
}

fn along(
    cpu: &Cpu,
    scratch: &mut Scratch,
    [x, out]: [Matrix; 2],
    tile: Tile,
    compute: &dyn Fn(&Lines),
) -> Result {
    let stages_x = !x.has_rows_of(DType::F32);
    let stages_out = !out.has_rows_of(DType::F32);
    let stage = if stages_x || stages_out { scratch.matrix(x.rows(), x.cols())? } else { out };
    if stages_x {
        copy(cpu.level, x, stage);
    }
    let from = if stages_x { stage } else { x };
    let to = if stages_out { stage } else { out };
    compute(&Lines { from, to, unstaged: [x, out], tile });
    if stages_out {
        copy(cpu.level, stage, out);
    }
    Ok(())
}

fn across(
    cpu: &Cpu,
    scratch: &mut Scratch,
    [x, out]: [Matrix; 2],
    tile: Tile,
    compute: &dyn Fn(&Lines),
) -> Result {
    // The columns that only fill the last vector are computed too, and then ignored.
    let stage = scratch.matrix(x.cols(), x.rows().next_multiple_of(MAX_LANES))?;
    let used = stage.part(0..x.cols(), 0..x.rows());
    copy(cpu.level, x.transposed(), used);
    compute(&Lines { from: stage, to: stage, unstaged: [x, out], tile });
    copy(cpu.level, used, out.transposed());
    Ok(())
}

/// Calls `compute` with dense rows of f32 in place of two inputs and any output, which have one shape.
/// The output that it gets may be one of the inputs.
pub(super) fn both_along(
    cpu: &Cpu,
    scratch: &mut Scratch,
    inputs: [Matrix; 2],
    out: Option<Matrix>,
    compute: &dyn Fn([Matrix; 2], Option<Matrix>),
) -> Result {
    let is_ready = |matrix: &Matrix| matrix.has_rows_of(DType::F32);
    if inputs.iter().chain(&out).all(is_ready) {
        compute(inputs, out);
        return Ok(());
    }
    let (rows, cols) = (inputs[0].rows(), inputs[0].cols());
    let stage = scratch.matrix(2 * rows, cols)?;
    let stages = [0..rows, rows..2 * rows].map(|rows| stage.part(rows, 0..cols));
    let mut from = inputs;
    for (input, stage) in from.iter_mut().zip(stages).filter(|(input, _)| !is_ready(input)) {
        copy(cpu.level, *input, stage);
        *input = stage;
    }
    match out {
        Some(out) if !is_ready(&out) => {
            compute(from, Some(stages[0]));
            copy(cpu.level, stages[0], out);
        }
        _ => compute(from, out),
    }
    Ok(())
}

/// As [`both_along`], with a column for each line.
pub(super) fn both_across(
    cpu: &Cpu,
    scratch: &mut Scratch,
    inputs: [Matrix; 2],
    out: Matrix,
    compute: &dyn Fn([Matrix; 2], Matrix),
) -> Result {
    let (lines, len) = (out.rows(), out.cols());
    let stage = scratch.matrix(2 * len, lines.next_multiple_of(MAX_LANES))?;
    let stages = [0..len, len..2 * len].map(|rows| stage.part(rows, 0..stage.cols()));
    let used = stages.map(|stage| stage.part(0..len, 0..lines));
    copy(cpu.level, inputs[0].transposed(), used[0]);
    copy(cpu.level, inputs[1].transposed(), used[1]);
    compute(stages, stages[0]);
    copy(cpu.level, used[0], out.transposed());
    Ok(())
}
