//! How a fold cuts up its work. It depends on the operands alone, never on the number of threads,
//! because it fixes the order of a sum.

use super::lines::Lines;
use crate::threads::Grid;
use crate::tiles::SHORT_ROW;

/// The most lines in a tile. Four bytes for each fill a third of the first-level cache.
pub(super) const MAX_LINES: usize = 4096;

/// The elements in a tile that is copied before it is folded.
pub(super) const STAGED_TILE: usize = 8192;

/// The most lines in such a tile, so that it has several elements of each.
const MAX_STAGED_LINES: usize = 512;

/// The elements that a thread takes at a time, and the most in a tile. Across lines it takes more,
/// since each tile ends with a pass over all its lines. So it does along lines, if enough tasks remain.
const TASK_ALONG: usize = 32 << 10;
const TASK_ACROSS: usize = 256 << 10;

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
        let is_along = lines.are_compact() && len >= count.min(SHORT_ROW);
        let direction = if is_along { Direction::Along } else { Direction::Across };
        let oriented = if is_along { matrix } else { matrix.transposed() };
        let is_staged = needs_cast || !oriented.has_dense_rows();

        let elements = lines.batches() * lines.runs() * count * len;
        let least_task = if is_along { TASK_ALONG } else { TASK_ACROSS };
        let task = (elements / ENOUGH_TASKS).clamp(least_task, TASK_ACROSS);
        let (capacity, max_lines) =
            if is_staged { (STAGED_TILE, MAX_STAGED_LINES) } else { (task, MAX_LINES) };
        let wanted = if is_along { capacity / len } else { count };
        let group = wanted.clamp(1, count.min(max_lines));
        let depth = len.min(capacity / group);

        let steps_per_run = len.div_ceil(depth);
        let steps = steps_per_run * lines.runs();
        let groups = lines.batches() * count.div_ceil(group);
        let steps_per_task = task / (group * depth);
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
