//! Packs the panels of a matrix product straight from the images.
//!
//! A column of the panels stands for one window, and a row for one tap in one channel. Neighbouring
//! windows read evenly spaced pixels, so each vector is put together from a few masked loads.

use std::cell::Cell;
use std::ops::Range;

use fearless_simd::prelude::*;

use super::ConvolutionAxis;
use super::images::{Images, Run, runs};
use crate::base::{Cache, prefetch};
use crate::families::product::Panels;
use crate::simd::{Float, Isa, Level, dispatch, store, with_float};
use crate::tiles::copy;

/// The terms that are packed side by side.
const SIDE_BY_SIDE: usize = 4;

/// The windows of one tile.
pub(super) struct Gather<'a> {
    level: Level,
    x: Images<'a>,
    axes: [ConvolutionAxis; 2],
    /// None of them spans two vectors.
    runs: Vec<Run>,
}

/// Some terms of each window's sum, and the rows of the panels that they fill. They are one tap, and
/// perhaps those below it, in each of some channels.
#[derive(Clone)]
pub(super) struct Terms {
    pub(super) tap: [usize; 2],
    /// The taps in all. With more than one, no window has padding above or below the image at any.
    pub(super) height: usize,
    pub(super) channels: Range<usize>,
    pub(super) first_row: usize,
    /// The rows from one channel to the next, and from one tap to the one below it.
    pub(super) steps: [usize; 2],
}

impl Terms {
    #[inline]
    fn row_of(&self, channel: usize, below: usize) -> usize {
        self.first_row + (channel - self.channels.start) * self.steps[0] + below * self.steps[1]
    }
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

    /// Whether windows of this height reach above or below the images.
    pub(super) fn has_padding_rows(&self, height: usize) -> bool {
        let [top, bottom] =
            [0, height - 1].map(|tap| self.axes[0].windows_inside(tap, self.x.size()[0]));
        self.runs.iter().any(|run| !top.contains(&run.row) || !bottom.contains(&run.row))
    }

    pub(super) fn pack(&self, terms: &Terms, panels: Panels) {
        let packed = match self.x.dense() {
            Some(x) if self.axes[1].stride <= 2 => with_float!(x.dtype(), F => {
                dispatch!(self.level, s => self.pack_vectors::<_, F>(s, x.row(0), terms, panels))
            }),
            _ => terms.channels.start..terms.channels.start,
        };
        for channels in [terms.channels.start..packed.start, packed.end..terms.channels.end] {
            if !channels.is_empty() {
                for below in 0..terms.height {
                    let tap = [terms.tap[0] + below, terms.tap[1]];
                    let first_row = terms.row_of(channels.start, below);
                    let channels = channels.clone();
                    self.pack_any(&Terms { tap, height: 1, channels, first_row, ..*terms }, panels);
                }
            }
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

    /// One tap, for any layout and any stride.
    fn pack_any(&self, terms: &Terms, panels: Panels) {
        let tap = terms.tap;
        let [down, across] = self.axes;
        for (run, inside) in self.clipped(tap) {
            let target = |cols: &Range<usize>| {
                let start = run.before + cols.start - run.cols.start;
                let panel = panels.columns(start..start + cols.len());
                panel.every(
                    [terms.first_row, 0],
                    [terms.steps[0], 1],
                    [terms.channels.len(), cols.len()],
                )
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

    /// For dense images, and a stride of 1 or 2 across them. Gives the channels that it has packed:
    /// all but those at the ends of `x`, where a whole vector would reach outside.
    #[cfg_attr(optimised, inline(always))]
    fn pack_vectors<S: Isa, F: Float>(
        &self,
        s: S,
        x: &[Cell<F::Stored>],
        terms: &Terms,
        panels: Panels,
    ) -> Range<usize> {
        let pieces = self.pieces(s, terms.tap, panels);
        let area = self.x.area();
        let sources = || pieces.iter().map(|piece| piece.source);
        let lowest = sources().min().unwrap_or(0);
        let reach = sources().max().unwrap_or(0).abs_diff(lowest) + 2 * S::LANES;
        let start_of = |channel: usize| (channel * area) as isize + lowest;
        let to_tap_below = self.axes[0].dilation * self.x.size()[1];
        let whole_reach = (terms.height - 1) * to_tap_below + reach;
        let mut channels = terms.channels.clone();
        while !channels.is_empty() && start_of(channels.start) < 0 {
            channels.start += 1;
        }
        while !channels.is_empty() && start_of(channels.end - 1) as usize + whole_reach > x.len() {
            channels.end -= 1;
        }

        let skips = self.axes[1].stride == 2;
        let memory = panels.cells_from(0);
        let row_len = pieces[pieces.len() - 1].target + S::LANES;
        let mut channel = channels.start;
        let mut below = 0;
        while channel < channels.end {
            let mut from = [x; SIDE_BY_SIDE];
            let mut to = [memory; SIDE_BY_SIDE];
            let mut start = 0;
            let mut row = 0;
            for i in 0..SIDE_BY_SIDE {
                // Past the last term, that one is repeated.
                if channel < channels.end {
                    start = start_of(channel) as usize + below * to_tap_below;
                    row = terms.row_of(channel, below);
                    below += 1;
                    if below == terms.height {
                        below = 0;
                        channel += 1;
                    }
                }
                from[i] = &x[start..][..reach];
                to[i] = &panels.cells_from(row)[..row_len];
            }
            let mut vectors = [S::i32s::splat(s, 0); SIDE_BY_SIDE];
            for &Piece { source, target, mask, continues } in &pieces {
                let start = (source - lowest) as usize;
                for i in 0..SIDE_BY_SIDE {
                    let cells = &from[i][start..start + 2 * S::LANES];
                    // A channel is too short a run of memory for the CPU to fetch ahead by itself.
                    prefetch(Cache::SecondLevel, cells.as_ptr().wrapping_add(SIDE_BY_SIDE * area));
                    let [low, high] = F::load(s, cells);
                    let loaded = if skips { low.deinterleave(high).0 } else { low };
                    vectors[i] = (vectors[i] & continues) | (loaded.bitcast::<S::i32s>() & mask);
                    store(vectors[i].bitcast::<S::f32s>(), &to[i][target..target + S::LANES]);
                }
            }
        }
        channels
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
                    // Mere padding may lie far outside, and any pixels will do for it.
                    let source = if inside.is_empty() { 0 } else { source };
                    pieces.push(Piece { source, target, mask, continues });
                }
            }
        }
        pieces
    }
}
