//! Cuts a stack of matrices into tiles, and the tiles into tasks.

use std::ops::Range;

use super::cpu::Tasks;
use super::matrix::span;

pub(super) struct Grid {
    pub(super) matrices: usize,
    /// The rows and columns of a matrix.
    pub(super) shape: [usize; 2],
    /// The rows and columns of a tile. Those at the edges are smaller.
    pub(super) tile: [usize; 2],
    pub(super) tiles_per_task: usize,
}

pub(super) struct Tile {
    pub(super) matrix: usize,
    pub(super) rows: Range<usize>,
    pub(super) cols: Range<usize>,
}

impl Grid {
    /// The number of tiles.
    pub(super) fn len(&self) -> usize {
        self.matrices * self.along(0) * self.along(1)
    }

    pub(super) fn tasks(&self) -> usize {
        self.len().div_ceil(self.tiles_per_task)
    }

    /// The tiles of the tasks that this thread gets.
    #[inline]
    pub(super) fn tiles(&self, tasks: &Tasks) -> impl Iterator<Item = Tile> {
        let (len, down, across) = (self.len(), self.along(0), self.along(1));
        tasks.flat_map(move |task| span(len, self.tiles_per_task, task)).map(move |index| Tile {
            matrix: index / across / down,
            rows: span(self.shape[0], self.tile[0], index / across % down),
            cols: span(self.shape[1], self.tile[1], index % across),
        })
    }

    fn along(&self, axis: usize) -> usize {
        self.shape[axis].div_ceil(self.tile[axis])
    }
}
