//! Groups of one channel with a few filters, which would not repay packing. The pixels that a tile
//! reads are copied into a *patch* with their padding, and a vector holds neighbouring sums.

use std::cell::Cell;
use std::ops::Range;

use fearless_simd::prelude::*;

use super::{Layer, row_as_matrix};
use crate::base::{Result, even_step};
use crate::families::product::{Panels, Workspace, element};
use crate::simd::{Isa, Level, MAX_LANES, MAX_PAIR, dispatch, load, store};
use crate::threads::{Cpu, Grid, TASK_NANOS, Tile};
use crate::tiles::{Matrix, Scratch, copy, widened};

/// The vectors of sums that are computed side by side.
const SIDE_BY_SIDE: usize = 8;

/// The most sums in a tile, and in one of its rows. A usual patch then fits the first-level cache.
const TILE_LEN: usize = 2048;
const TILE_WIDTH: usize = 1024;

/// The most elements of a patch. Only a huge dilation or stride needs more.
const LARGEST_PATCH: usize = 1 << 18;

pub(super) fn suits(layer: &Layer) -> bool {
    layer.channels_per_group() == 1
        && layer.filters_per_group() < Panels::STRIP
        && layer.taps() > 0
        && layer.axes[1].stride <= 2
        && matches!(patch_size(layer, tile_size(layer)), [rows, cols] if rows <= LARGEST_PATCH / cols)
}

fn tile_size(layer: &Layer) -> [usize; 2] {
    let [height, width] = layer.out.size();
    let width = even_step(width, TILE_WIDTH, 1);
    [even_step(height, TILE_LEN / width.max(MAX_LANES), 1), width]
}

fn patch_size(layer: &Layer, tile: [usize; 2]) -> [usize; 2] {
    [0, 1].map(|axis| {
        let along = layer.axes[axis];
        (tile[axis] - 1) * along.stride + (layer.window[axis] - 1) * along.dilation + 1
    })
}

pub(super) fn convolve(cpu: &Cpu, layer: &Layer) -> Result {
    const TERMS_PER_NANO: usize = 8;
    const SETUP_NANOS: usize = 50;
    let tile = tile_size(layer);
    let terms = (tile[0] * tile[1] * layer.filters_per_group()).saturating_mul(layer.taps());
    let tile_nanos = terms / TERMS_PER_NANO + SETUP_NANOS;
    let grid = Grid {
        matrices: layer.x.count() * layer.groups,
        shape: layer.out.size(),
        tile,
        tiles_per_task: TASK_NANOS.div_ceil(tile_nanos),
    };
    cpu.share(grid.tasks(), tile_nanos.saturating_mul(grid.len()), &|tasks| {
        Workspace::with(|workspace| {
            let mut patch = Patch::new(cpu.level, layer, tile, workspace)?;
            grid.tiles(tasks).try_for_each(|tile| patch.compute(cpu.level, layer, tile))
        })
    })
}

/// What one thread keeps from tile to tile.
struct Patch<'a> {
    pixels: Matrix<'a>,
    /// The pixels and a little more, which the lanes past the end of the last row read.
    cells: &'a [Cell<f32>],
    /// A tile, with whole vectors in each row.
    sums: Matrix<'a>,
    /// The sums and a little more, which fills the last step.
    vectors: &'a [Cell<f32>],
    filters: Matrix<'a>,
    biases: Option<Matrix<'a>>,
    room_for_filters: &'a mut Scratch,
    /// Where each tap lies, from the start of its window.
    taps: Vec<usize>,
    /// Where the first window of each vector of sums starts. Zeros fill the last step.
    starts: Vec<usize>,
    /// The rows and columns that hold pixels. The others hold zeros.
    filled: Option<[Range<usize>; 2]>,
}

impl<'a> Patch<'a> {
    fn new(
        level: Level,
        layer: &Layer<'a>,
        tile: [usize; 2],
        workspace: &'a mut Workspace,
    ) -> Result<Self> {
        let size = patch_size(layer, tile);
        let [down, across] = layer.axes;
        let mut taps = Vec::new();
        for row in 0..layer.window[0] {
            let cols = (0..layer.window[1]).map(|col| col * across.dilation);
            taps.extend(cols.map(|col| row * down.dilation * size[1] + col));
        }
        let mut starts = Vec::new();
        for row in 0..tile[0] {
            let cols = (0..tile[1]).step_by(level.lanes()).map(|col| col * across.stride);
            starts.extend(cols.map(|col| row * down.stride * size[1] + col));
        }
        starts.resize(starts.len().next_multiple_of(SIDE_BY_SIDE), 0);

        let cells = workspace.b.matrix(1, size[0] * size[1] + MAX_PAIR)?;
        let vectors = workspace.sums.matrix(1, starts.len() * level.lanes())?;
        let all_filters = 0..layer.out.channels();
        Ok(Self {
            pixels: row_as_matrix(cells, 0, size),
            cells: cells.row(0),
            sums: row_as_matrix(vectors, 0, [tile[0], tile[1].next_multiple_of(level.lanes())]),
            vectors: vectors.row(0),
            filters: layer.filters(all_filters.clone()),
            biases: layer.biases(all_filters, 1),
            room_for_filters: &mut workspace.a,
            taps,
            starts,
            filled: None,
        })
    }

    fn compute(
        &mut self,
        level: Level,
        layer: &Layer,
        Tile { matrix, rows, cols }: Tile,
    ) -> Result {
        let image = matrix / layer.groups;
        let channel = matrix % layer.groups;
        let corner = [layer.axes[0].source(rows.start, 0), layer.axes[1].source(cols.start, 0)];
        self.fill(level, layer.x.plane(image, channel), corner);

        let count = layer.filters_per_group();
        for filter in channel * count..(channel + 1) * count {
            let weights = self.filters.part(filter..filter + 1, 0..self.taps.len());
            let weights = widened(level, weights, self.room_for_filters)?.row(0);
            let bias = self.biases.map_or(0.0, |biases| element(biases, filter, 0));
            let window = Window { taps: &self.taps, weights, bias };
            dispatch!(level, s => match layer.axes[1].stride {
                1 => window.sum::<_, 1>(s, self.cells, &self.starts, self.vectors),
                _ => window.sum::<_, 2>(s, self.cells, &self.starts, self.vectors),
            });
            let out = layer.out.plane(image, filter).part(rows.clone(), cols.clone());
            copy(level, self.sums.part(0..rows.len(), 0..cols.len()), out);
        }
        Ok(())
    }

    /// Copies the part of `plane` that starts at `corner`, which may lie outside.
    fn fill(&mut self, level: Level, plane: Matrix, corner: [isize; 2]) {
        let overlap = |start: isize, len: usize, other_len: usize| {
            let clip = |place: isize| place.max(0).min(other_len as isize) as usize;
            clip(start)..clip(start + len as isize)
        };
        let rows = overlap(corner[0], self.pixels.rows(), plane.rows());
        let cols = overlap(corner[1], self.pixels.cols(), plane.cols());
        let to_rows = overlap(-corner[0], plane.rows(), self.pixels.rows());
        let to_cols = overlap(-corner[1], plane.cols(), self.pixels.cols());
        let filled = Some([to_rows.clone(), to_cols.clone()]);
        if self.filled != filled {
            self.pixels.clear();
            self.filled = filled;
        }
        copy(level, plane.part(rows, cols), self.pixels.part(to_rows, to_cols));
    }
}

/// One filter, with the places of its taps.
#[derive(Clone, Copy)]
struct Window<'a> {
    taps: &'a [usize],
    weights: &'a [Cell<f32>],
    bias: f32,
}

impl Window<'_> {
    /// Writes a vector of sums for each of `starts`.
    #[cfg_attr(optimised, inline(always))]
    fn sum<S: Isa, const STRIDE: usize>(
        self,
        s: S,
        patch: &[Cell<f32>],
        starts: &[usize],
        out: &[Cell<f32>],
    ) {
        let Self { taps, weights, bias } = self;
        let steps = starts.as_chunks::<SIDE_BY_SIDE>().0;
        // From its start, each vector of windows reads this far.
        let reach = taps[taps.len() - 1] + STRIDE * S::LANES;
        for (starts, out) in steps.iter().zip(out.chunks_exact(SIDE_BY_SIDE * S::LANES)) {
            let mut windows = [&patch[..reach]; SIDE_BY_SIDE];
            for i in 0..SIDE_BY_SIDE {
                windows[i] = &patch[starts[i]..][..reach];
            }
            let mut sums = [s.splat(bias); SIDE_BY_SIDE];
            for (&tap, weight) in taps.iter().zip(weights) {
                let weight = s.splat(weight.get());
                for i in 0..SIDE_BY_SIDE {
                    let cells = &windows[i][tap..tap + STRIDE * S::LANES];
                    let mut pixels: S::f32s = load(s, cells);
                    if STRIDE == 2 {
                        pixels = pixels.deinterleave(load::<S, S::f32s>(s, &cells[S::LANES..])).0;
                    }
                    sums[i] = pixels.mul_add(weight, sums[i]);
                }
            }
            for i in 0..SIDE_BY_SIDE {
                store(sums[i], &out[i * S::LANES..]);
            }
        }
    }
}
