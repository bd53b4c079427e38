//! The list, its indices and their partners in the table, row by row.

use std::cell::Cell;
use std::marker::PhantomData;

use bytemuck::Pod;

use super::{INDEX_OUT_OF_RANGE, Indexing, Stray};
use crate::base::{DType, Result, View};
use crate::threads::{Cpu, Grid};
use crate::tiles::{Matrix, Operands, Stack};

/// What one thread copies in a nanosecond, in rows that lie far apart.
const BYTES_PER_NANO: usize = 16;

/// What it takes to find a row.
const NANOS_PER_ROW: usize = 4;

/// The table's indexed axis.
#[derive(Clone, Copy)]
struct Positions {
    extent: usize,
    stride: isize,
    stray: Stray,
}

/// The operands of an indexing kernel, over the list's shape.
pub(super) struct Pairing<'a> {
    /// The index, the partners for position 0, and the list.
    views: [View; 3],
    positions: Positions,
    memory: PhantomData<Operands<'a>>,
}

/// A [`Pairing`] as a stack of matrices.
pub(super) struct Walk<'a> {
    stack: Stack<'a>,
    positions: Positions,
    pub(super) dtype: DType,
    /// The rows and the columns of each matrix.
    pub(super) shape: [usize; 2],
    /// Whether all elements of a row have the same index.
    pub(super) moves_rows: bool,
}

/// One matrix of each operand.
#[derive(Clone, Copy)]
pub(super) struct Sheet<'a> {
    pub(super) index: Matrix<'a>,
    pub(super) list: Matrix<'a>,
    first_partners: Matrix<'a>,
    positions: Positions,
}

impl<'a> Pairing<'a> {
    /// `list` and `table` are the numbers of those operands. The index is the first.
    pub(super) fn new(operands: Operands<'a>, list: usize, table: usize, of: &Indexing) -> Self {
        let list = operands.view(list);
        let table = operands.view(table);
        let Indexing { axis, stray, .. } = *of;
        let mut first_partners = over_shape_of(list, table);
        first_partners.strides[axis] = 0;
        Self {
            views: [over_shape_of(list, operands.view(0)), first_partners, list.clone()],
            positions: Positions { extent: table.shape[axis], stride: table.strides[axis], stray },
            memory: PhantomData,
        }
    }

    pub(super) fn walk(&self) -> Walk<'_> {
        // SAFETY: the views have one shape, and name only elements of the operands. No operand is
        // empty, so the table has a position 0.
        let stack = unsafe { Operands::new(&self.views) }.in_any_order();
        let [index, _, list] = stack.matrices(0);
        Walk {
            stack,
            positions: self.positions,
            dtype: list.dtype(),
            shape: [list.rows(), list.cols()],
            moves_rows: index.strides()[1] == 0,
        }
    }
}

impl<'a> Walk<'a> {
    pub(super) fn sheets(&self) -> usize {
        self.stack.len()
    }

    #[inline]
    pub(super) fn sheet(&self, number: usize) -> Sheet<'a> {
        let [index, first_partners, list] = self.stack.matrices(number);
        Sheet { index, list, first_partners, positions: self.positions }
    }

    /// Tiles of `height` rows and `width` columns, in one task for each thread. When a call is
    /// repeated, each thread then finds its part of the operands in its own caches.
    pub(super) fn grid(&self, cpu: &Cpu, [height, width]: [usize; 2]) -> Grid {
        let threads = cpu.threads_for(self.nanos());
        let tile = [height, width];
        let grid = Grid { matrices: self.sheets(), shape: self.shape, tile, tiles_per_task: 1 };
        Grid { tiles_per_task: grid.len().div_ceil(threads), ..grid }
    }

    /// About how long one thread would take for all of it.
    pub(super) fn nanos(&self) -> usize {
        let [rows, cols] = self.shape;
        let per_row = if self.moves_rows {
            NANOS_PER_ROW + cols * self.dtype.size() / BYTES_PER_NANO
        } else {
            cols
        };
        (self.sheets() * rows).saturating_mul(per_row)
    }
}

/// `view`, repeated along its axes of extent 1 and cut short along the others.
fn over_shape_of(list: &View, view: &View) -> View {
    let axes = view.shape.iter().zip(&view.strides);
    let strides = axes.map(|(&extent, &stride)| if extent == 1 { 0 } else { stride }).collect();
    View { shape: list.shape.clone(), strides, ..*view }
}

impl<'a> Sheet<'a> {
    /// The possible partners of one row of the list, with a row for each position.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn partners(self, row: usize) -> Matrix<'a> {
        let cols = self.list.cols();
        let first = self.first_partners.part(row..row + 1, 0..cols);
        let shape = [self.positions.extent, cols];
        let strides = [self.positions.stride, first.strides()[1]];
        // SAFETY: these are elements of the table, at each position of its indexed axis.
        unsafe { Matrix::new(first.first(), first.dtype(), shape, strides) }
    }

    /// Whether the rows of the list and of the index are dense, and the latter are of i64.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn has_usual_rows(self) -> bool {
        self.index.has_rows_of(DType::I64) && self.list.has_dense_rows()
    }

    /// [`Self::partners`] as a slice, if the row's elements all choose among the same ones, and
    /// those lie side by side. So it is along the last axis of a dense table.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn shared_partners<T: Pod>(self, row: usize) -> Option<&'a [Cell<T>]> {
        let are_shared = self.positions.stride == 1 && self.first_partners.strides()[1] == 0;
        are_shared.then(|| self.partners(row).transposed().row(0))
    }

    /// The position that an element's index names. None if it is to be ignored.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn position(self, row: usize, col: usize) -> Result<Option<usize>> {
        let index: i64 = match self.index.dtype() {
            DType::I32 => self.index.at::<i32>(row, col).get().into(),
            _ => self.index.at(row, col).get(),
        };
        // A negative index becomes too large.
        if (index as usize) < self.positions.extent {
            return Ok(Some(index as usize));
        }
        stray_position(index, self.positions)
    }
}

#[cold]
fn stray_position(index: i64, positions: Positions) -> Result<Option<usize>> {
    let Positions { extent, stray, .. } = positions;
    let from_the_end = extent.checked_add_signed(index as isize).filter(|_| index < 0);
    match (stray, from_the_end) {
        (Stray::Ignored, _) => Ok(None),
        (Stray::WrapsOrFails, Some(position)) => Ok(Some(position)),
        (Stray::WrapsOrFails | Stray::Fails, _) => Err(INDEX_OUT_OF_RANGE),
    }
}
