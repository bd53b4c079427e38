//! Packs the panels of a matrix product straight from the images.
//!
//! A column of the panels stands for one window, and a row for one tap in one channel. Neighbouring
//! windows read evenly spaced pixels, so each vector is put together from a few masked loads.

use std::cell::Cell;
use std::ops::Range;

use bytemuck::Zeroable;
use fearless_simd::prelude::*;

use super::ConvolutionAxis;
use super::images::{Images, Run, runs};
use crate::base::{Cache, prefetch};
use crate::families::product::Panels;
use crate::simd::{Float, Isa, Level, MAX_PAIR, dispatch, store, with_float};
use crate::tiles::copy;

/// The windows of one tile.
pub(super) struct Gather<'a> {
    level: Level,
    x: Images<'a>,
    axes: [ConvolutionAxis; 2],
    /// None of them spans two vectors.
    runs: Vec<Run>,
}

/// The rows of the panels that one tap fills: one for each of some channels, at even distances.
pub(super) struct Terms {
    pub(super) channels: Range<usize>,
    pub(super) first: usize,
    pub(super) step: usize,
}

/// One masked load for the first channel. The pieces of one vector follow each other.
#[derive(Clone, Copy)]
struct Piece<S: Isa> {
    /// The element of `x` that lane 0 would get. It may lie outside.
    source: isize,
    /// The vector's place in the panels.
    target: usize,
    mask: S::i32s,
    /// All ones if the last piece belongs to the same vector, and else zeros.
    continues: S::i32s,
}

impl<'a> Gather<'a> {
    /// `windows` are positions in images of the size `grid`.
    pub(super) fn new(
        level: Level,
        x: Images<'a>,
        axes: [ConvolutionAxis; 2],
        grid: [usize; 2],
        windows: Range<usize>,
    ) -> Self {
        let lanes = level.lanes();
        let mut cut = Vec::with_capacity(windows.len() / lanes + windows.len() / grid[1] + 2);
        for Run { image, row, mut cols, mut before } in runs(grid, windows) {
            while !cols.is_empty() {
                let len = cols.len().min(lanes - before % lanes);
                cut.push(Run { image, row, cols: cols.start..cols.start + len, before });
                cols.start += len;
                before += len;
            }
        }
        Self { level, x, axes, runs: cut }
    }

    /// Packs what the windows have at one tap.
    pub(super) fn pack(&self, tap: [usize; 2], terms: &Terms, panels: Panels) {
        match self.x.dense() {
            Some(x) if self.axes[1].stride <= 2 => with_float!(x.dtype(), F => {
                dispatch!(self.level, s => self.pack_vectors::<_, F>(s, x.row(0), tap, terms, panels))
            }),
            _ => self.pack_any(tap, terms, panels),
        }
    }

    /// Each run, with the columns of those of its windows whose tap is no padding.
    #[inline]
    fn clipped(&self, tap: [usize; 2]) -> impl Iterator<Item = (&Run, Range<usize>)> {
        let [rows, cols] =
            [0, 1].map(|axis| self.axes[axis].windows_inside(tap[axis], self.x.size()[axis]));
        self.runs.iter().map(move |run| {
            let clip = |col: usize| col.max(run.cols.start).min(run.cols.end);
            let end = if rows.contains(&run.row) { cols.end } else { cols.start };
            (run, clip(cols.start)..clip(end))
        })
    }

    /// For any layout and any stride.
    fn pack_any(&self, tap: [usize; 2], terms: &Terms, panels: Panels) {
        let [down, across] = self.axes;
        for (run, inside) in self.clipped(tap) {
            let target = |cols: &Range<usize>| {
                let start = run.before + cols.start - run.cols.start;
                let panel = panels.columns(start..start + cols.len());
                panel.every([terms.first, 0], [terms.step, 1], [terms.channels.len(), cols.len()])
            };
            if inside != run.cols {
                target(&run.cols).clear();
            }
            if !inside.is_empty() {
                let line = self.x.line(run.image, down.source(run.row, tap[0]) as usize);
                let first = [terms.channels.start, across.source(inside.start, tap[1]) as usize];
                let shape = [terms.channels.len(), inside.len()];
                copy(self.level, line.every(first, [1, across.stride], shape), target(&inside));
            }
        }
    }

    /// For dense images, and a stride of 1 or 2 across them.
    #[cfg_attr(optimised, inline(always))]
    fn pack_vectors<S: Isa, F: Float>(
        &self,
        s: S,
        x: &[Cell<F::Stored>],
        tap: [usize; 2],
        terms: &Terms,
        panels: Panels,
    ) {
        /// Each channel is too short a run of memory for the CPU to fetch ahead by itself.
        const CHANNELS_AHEAD: usize = 4;
        let pieces = self.pieces(s, tap, panels);
        let area = self.x.area();
        let skips = self.axes[1].stride == 2;
        let mut vector = S::i32s::splat(s, 0);
        for (index, channel) in terms.channels.clone().enumerate() {
            let row = panels.cells_from(terms.first + index * terms.step);
            for piece in &pieces {
                let start = (channel * area).wrapping_add_signed(piece.source);
                prefetch(
                    Cache::FirstLevel,
                    x.as_ptr().wrapping_add(start).wrapping_add(CHANNELS_AHEAD * area),
                );
                let spare;
                let cells = match x.get(start..).and_then(|rest| rest.get(..2 * S::LANES)) {
                    Some(cells) => cells,
                    None => {
                        spare = overhanging::<F>(x, start);
                        &spare[..2 * S::LANES]
                    }
                };
                let [low, high] = F::load(s, cells);
                let loaded = if skips { low.deinterleave(high).0 } else { low };
                vector = (vector & piece.continues) | (loaded.bitcast::<S::i32s>() & piece.mask);
                store(vector.bitcast::<S::f32s>(), &row[piece.target..]);
            }
        }
    }

    #[cfg_attr(optimised, inline(always))]
    fn pieces<S: Isa>(&self, s: S, tap: [usize; 2], panels: Panels) -> Vec<Piece<S>> {
        let [down, across] = self.axes;
        let width = self.x.size()[1] as isize;
        let image_len = self.x.channels() * self.x.area();
        let lanes = s.lane_indices().cast_signed();
        let mut pieces: Vec<Piece<S>> = Vec::with_capacity(self.runs.len());
        for (run, inside) in self.clipped(tap) {
            let lane = run.before % S::LANES;
            let target = panels.offset_of(s, run.before - lane);
            let source = (run.image * image_len) as isize
                + down.source(run.row, tap[0]) * width
                + across.source(run.cols.start, tap[1])
                - (lane * across.stride) as isize;
            let first = (lane + inside.start - run.cols.start) as i32;
            let end = first + inside.len() as i32;
            let mask = (lanes.simd_ge(first) & lanes.simd_lt(end)).to_vector();
            match pieces.last_mut() {
                Some(last) if lane > 0 && (last.source == source || inside.is_empty()) => {
                    last.mask |= mask;
                }
                _ => {
                    let continues = S::i32s::splat(s, -i32::from(lane > 0));
                    pieces.push(Piece { source, target, mask, continues });
                }
            }
        }
        pieces
    }
}

/// The elements from `start` on, which may have wrapped below 0, with zeros for those outside `x`.
#[cold]
fn overhanging<F: Float>(x: &[Cell<F::Stored>], start: usize) -> [Cell<F::Stored>; MAX_PAIR] {
    std::array::from_fn(|i| x.get(start.wrapping_add(i)).cloned().unwrap_or_else(Cell::zeroed))
}
