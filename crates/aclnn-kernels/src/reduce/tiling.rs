//! How a fold cuts up its work. It depends on the operands alone, never on the number of threads,
//! because it fixes the order of a sum.

use super::lines::{Lines, SHORT_AXIS};
use crate::copy::SHORT_ROW;
use crate::grid::Grid;

/// The most lines in a tile. Their partial results fit the first-level cache.
pub(super) const MAX_LINES: usize = 2048;

/// The elements in a tile that is copied before it is folded.
pub(super) const STAGED_TILE: usize = 4096;

/// The most lines in such a tile, so that it has several elements of each.
const MAX_STAGED_LINES: usize = STAGED_TILE / SHORT_ROW;

/// The elements that a thread takes at a time, and the most in a tile.
const TASK: usize = 128 << 10;

/// Lines are split among threads only where there would be fewer tasks than this.
const ENOUGH_TASKS: usize = 32;

/// The direction in which a tile is dense, and so in which vectors run.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    /// A tile has a row for each line.
    Along,
    /// A tile has a column for each line.
    Across,
}

/// A *group* is neighbouring lines that are folded together, one tile at each *step*. Where there
/// are few groups, the steps of each are split into *segments*, which are merged in their order.
pub(super) struct Tiling {
    pub(super) direction: Direction,
    pub(super) is_staged: bool,
    /// The elements of each line in a tile.
    pub(super) depth: usize,
    pub(super) steps_per_run: usize,
    pub(super) steps_per_segment: usize,
    /// For each batch, a row for each line and a column for each segment.
    pub(super) grid: Grid,
}

impl Tiling {
    pub(super) fn new(lines: &Lines, needs_cast: bool) -> Self {
        let matrix = lines.input(0, 0);
        let count = matrix.rows();
        let len = matrix.cols();
        let is_along = match (count < SHORT_AXIS, len < SHORT_ROW) {
            (true, true) => len >= count,
            (true, false) => true,
            (false, true) => false,
            (false, false) => lines.are_compact(),
        };
        let direction = if is_along { Direction::Along } else { Direction::Across };
        let oriented = if is_along { matrix } else { matrix.transposed() };
        let is_staged = needs_cast || !oriented.has_dense_rows();

        let (capacity, max_lines) =
            if is_staged { (STAGED_TILE, MAX_STAGED_LINES) } else { (TASK, MAX_LINES) };
        // Lines that share cache lines go into one tile.
        let wanted = if is_along && lines.are_compact() { capacity / len } else { count };
        let group = wanted.clamp(1, count.min(max_lines));
        let depth = len.min(capacity / group);

        let steps_per_run = len.div_ceil(depth);
        let steps = steps_per_run * lines.runs();
        let groups = lines.batches() * count.div_ceil(group);
        let steps_per_task = TASK / (group * depth);
        let steps_per_segment = steps.div_ceil(ENOUGH_TASKS.div_ceil(groups)).max(steps_per_task);
        let grid = Grid {
            matrices: lines.batches(),
            shape: [count, steps.div_ceil(steps_per_segment)],
            tile: [group, 1],
            tiles_per_task: (steps_per_task / steps).max(1),
        };
        Self { direction, is_staged, depth, steps_per_run, steps_per_segment, grid }
    }

    pub(super) fn segments(&self) -> usize {
        self.grid.shape[1]
    }
}
