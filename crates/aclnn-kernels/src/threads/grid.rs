//! Cuts a stack of matrices into tiles, and the tiles into tasks.

use std::ops::Range;

use super::tasks::Tasks;
use crate::base::span;

/// The least work in a task, in nanoseconds, which repays taking it from a shared list.
pub(crate) const TASK_NANOS: usize = 4_000;

pub(crate) struct Grid {
    pub(crate) matrices: usize,
    /// The rows and columns of a matrix.
    pub(crate) shape: [usize; 2],
    /// The rows and columns of a tile. Those at the edges are smaller.
    pub(crate) tile: [usize; 2],
    pub(crate) tiles_per_task: usize,
}

pub(crate) struct Tile {
    pub(crate) matrix: usize,
    pub(crate) rows: Range<usize>,
    pub(crate) cols: Range<usize>,
}

impl Grid {
    /// The number of tiles.
    pub(crate) fn len(&self) -> usize {
        self.matrices * self.along(0) * self.along(1)
    }

    pub(crate) fn tasks(&self) -> usize {
        self.len().div_ceil(self.tiles_per_task)
    }

    /// The tiles of the tasks that this thread gets.
    pub(crate) fn tiles(&self, tasks: &Tasks) -> impl Iterator<Item = Tile> {
        let mut rest_of_task = 0..0;
        std::iter::from_fn(move || self.next_tile(tasks, &mut rest_of_task))
    }

    fn next_tile(&self, mut tasks: &Tasks, rest_of_task: &mut Range<usize>) -> Option<Tile> {
        if Range::is_empty(rest_of_task) {
            *rest_of_task = span(self.len(), self.tiles_per_task, tasks.next()?);
        }
        let index = rest_of_task.next()?;
        if self.tile == self.shape {
            // This spares small matrices five divisions.
            return Some(Tile { matrix: index, rows: 0..self.shape[0], cols: 0..self.shape[1] });
        }
        let (down, across) = (self.along(0), self.along(1));
        Some(Tile {
            matrix: index / across / down,
            rows: span(self.shape[0], self.tile[0], index / across % down),
            cols: span(self.shape[1], self.tile[1], index % across),
        })
    }

    /// The number of tiles along an axis of one matrix.
    fn along(&self, axis: usize) -> usize {
        self.shape[axis].div_ceil(self.tile[axis])
    }
}
