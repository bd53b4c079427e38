//! The general method. `b` is packed into *panels* of a few vectors' width, which stay in the
//! second-level cache. `a` is read where it lies, a [strip](super::strips) of a few rows at a time.

use std::cell::Cell;
use std::ops::Range;

use super::Workspace;
use super::method::Method;
use super::strips::{BAND, Block, FEW_COLUMNS, STRIP, panel_width};
use crate::base::{DType, Result, spans};
use crate::simd::{Isa, Level, dispatch, load, load_up_to, store};
use crate::tiles::{Matrix, Scratch, Stage, copy, widened};

/// Writes `earlier + a · b` to `sums`, as [`Panels::multiply`] does.
pub(super) fn add_product(
    level: Level,
    [a, b]: [Matrix; 2],
    earlier: Option<Matrix>,
    sums: Matrix,
    workspace: &mut Workspace,
) -> Result {
    let panels = Panels::new(level, b.rows(), b.cols(), &mut workspace.b)?;
    panels.pack(b, &mut workspace.a)?;
    panels.multiply(a, earlier, sums, &mut workspace.a)
}

/// A matrix of f32, one panel after the other. What pads the last panel reaches no sum.
#[derive(Clone, Copy)]
pub(crate) struct Panels<'a> {
    level: Level,
    /// The rows of all panels. Each has a spare one, or they would all compete for the same sets of
    /// the cache.
    memory: Matrix<'a>,
    /// The rows from the start of one panel to that of the next.
    height: usize,
    depth: usize,
    cols: usize,
}

impl<'a> Panels<'a> {
    /// The rows that are worth packing at a time. The panels of a tile then take 512 KiB.
    pub(crate) const DEPTH: usize = 512;

    /// The rows and columns of the sums. Each tile packs its own panels, which so many rows repay.
    pub(crate) const LARGEST_TILE: [usize; 2] = [1024, 256];

    /// The rows of `a` are best a multiple of this.
    pub(crate) const STRIP: usize = STRIP;

    /// The columns of a panel.
    pub(crate) fn width(level: Level) -> usize {
        dispatch!(level, s => panel_width(s))
    }

    /// The rough time of a product on one thread.
    pub(crate) fn nanos(rows: usize, depth: usize, cols: usize) -> usize {
        Method::Panels.nanos(rows, depth, cols)
    }

    /// Room for a matrix of this shape, with unspecified values.
    pub(crate) fn new(
        level: Level,
        depth: usize,
        cols: usize,
        room: &'a mut Scratch,
    ) -> Result<Self> {
        let [panels] = Self::several(level, depth, cols, room)?;
        Ok(panels)
    }

    /// [`Self::new`], `N` times.
    pub(crate) fn several<const N: usize>(
        level: Level,
        depth: usize,
        cols: usize,
        room: &'a mut Scratch,
    ) -> Result<[Self; N]> {
        let width = Self::width(level);
        let height = depth + 1;
        let rows = cols.div_ceil(width) * height;
        let all = room.matrix(N * rows, width)?;
        let memory = |index: usize| all.part(index * rows..(index + 1) * rows, 0..width);
        Ok(std::array::from_fn(|index| Self { level, memory: memory(index), height, depth, cols }))
    }

    /// Only the first rows and columns.
    pub(crate) fn corner(self, depth: usize, cols: usize) -> Self {
        assert!(depth <= self.depth && cols <= self.cols);
        Self { depth, cols, ..self }
    }

    /// Some columns of one panel.
    #[inline]
    pub(crate) fn columns(self, cols: Range<usize>) -> Matrix<'a> {
        let width = self.memory.cols();
        let top = (cols.start >> width.ilog2()) * self.height;
        let left = cols.start & (width - 1);
        self.memory.part(top..top + self.depth, left..left + cols.len())
    }

    /// The memory from the start of a row on. [`Self::offset_of`] finds the row's columns in it.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn cells_from(self, row: usize) -> &'a [Cell<f32>] {
        &self.memory.flattened().row(0)[row * self.memory.cols()..]
    }

    /// How far a column lies from the start of its row.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn offset_of<S: Isa>(self, s: S, col: usize) -> usize {
        let width = panel_width(s);
        col / width * self.height * width + col % width
    }

    /// Fills them with a matrix of their shape.
    pub(crate) fn pack(self, b: Matrix, room: &mut Scratch) -> Result {
        if b.has_rows_of(DType::F32) {
            dispatch!(self.level, s => self.pack_rows(s, b));
            return Ok(());
        }
        for cols in spans(self.cols, self.memory.cols()) {
            let mut part = b.part(0..self.depth, cols.clone());
            if !part.has_dense_rows() && part.transposed().has_dense_rows() {
                // The columns of a weight are widened whole, in the order of their memory.
                part = widened(self.level, part.transposed(), room)?.transposed();
            }
            copy(self.level, part, self.columns(cols));
        }
        Ok(())
    }

    /// Reads `b` in the order of its memory.
    #[cfg_attr(optimised, inline(always))]
    fn pack_rows<S: Isa>(self, s: S, b: Matrix) {
        let width = panel_width(s);
        for row in 0..self.depth {
            let to = self.cells_from(row);
            let whole = b.row::<f32>(row).chunks_exact(width);
            let rest = whole.remainder();
            let mut at = 0;
            for from in whole {
                let to = &to[at..at + width];
                for lane in (0..width).step_by(S::LANES) {
                    store(load::<S, S::f32s>(s, &from[lane..]), &to[lane..]);
                }
                at += self.offset_of(s, width);
            }
            for from in rest.chunks(S::LANES) {
                store(load_up_to(s, from), &to[at..]);
                at += S::LANES;
            }
        }
    }

    /// Writes `earlier + a · self` to `sums`, which has dense rows of f32. So has `earlier`, unless each
    /// of its rows repeats one f32. The two may be one matrix.
    pub(crate) fn multiply(
        self,
        a: Matrix,
        earlier: Option<Matrix>,
        sums: Matrix,
        room_for_a: &mut Scratch,
    ) -> Result {
        let Self { level, depth, .. } = self;
        let lanes = level.lanes();
        // A vector would be wasted on a few last columns, so they become rows, for dot products.
        let left_over = self.cols % lanes;
        let suits_dots = left_over <= FEW_COLUMNS && (4 * lanes..=Self::DEPTH).contains(&depth);
        let last = self.cols - if suits_dots { left_over } else { 0 }..self.cols;
        let mut stage = Stage::<{ FEW_COLUMNS * Panels::DEPTH * size_of::<f32>() }>::new();
        let last_as_rows = stage.matrix(DType::F32, last.len(), depth);
        if !last.is_empty() {
            copy(level, self.columns(last.clone()).transposed(), last_as_rows);
        }

        for band in spans(a.rows(), BAND) {
            let a = widened(level, a.part(band.clone(), 0..depth), room_for_a)?;
            let earlier = earlier.map(|earlier| earlier.part(band.clone(), 0..self.cols));
            let whole =
                Block { a, earlier, sums: sums.part(band, 0..self.cols), is_first_panel: true };
            let memory = self.cells_from(0);
            dispatch!(level, s => {
                for cols in panel_columns(last.start, lanes, panel_width(s)) {
                    let panel = &memory[self.offset_of(s, cols.start)..];
                    whole.columns(cols).add_panel(s, panel);
                }
            });
            if !last.is_empty() {
                dispatch!(level, s => whole.columns(last.clone()).add_dots(s, last_as_rows));
            }
        }
        Ok(())
    }
}

/// Cuts `0..count` into panels of `widest` columns, and what is left into two vectors and one.
#[inline]
fn panel_columns(count: usize, lanes: usize, widest: usize) -> impl Iterator<Item = Range<usize>> {
    spans(count, widest).flat_map(move |cols| {
        let has_three_vectors = (2 * lanes + 1..=3 * lanes).contains(&cols.len());
        let width = if has_three_vectors { 2 * lanes } else { widest };
        spans(cols.len(), width).map(move |part| cols.start + part.start..cols.start + part.end)
    })
}
