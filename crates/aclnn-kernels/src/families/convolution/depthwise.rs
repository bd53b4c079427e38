//! Groups of one channel with a few filters, which would not repay packing. The pixels that a tile
//! reads are copied into a *patch* with their padding, and a vector holds neighbouring sums.

use std::cell::Cell;
use std::ops::Range;

use fearless_simd::prelude::*;

use super::Layer;
use crate::base::{Result, even_step};
use crate::families::product::{Panels, Workspace, element};
use crate::simd::{Isa, Level, MAX_LANES, MAX_PAIR, dispatch, load, store};
use crate::threads::{Cpu, Grid, TASK_NANOS, Tile};
use crate::tiles::{Matrix, copy, widened};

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
            let mut patch = Patch::new(cpu.level, layer, tile);
            grid.tiles(tasks).try_for_each(|tile| patch.compute(cpu.level, layer, tile, workspace))
        })
    })
}

/// What one thread keeps from tile to tile.
struct Patch {
    size: [usize; 2],
    /// Where each tap lies, from the start of its window.
    taps: Vec<usize>,
    /// Where the first window of each vector of sums starts. Zeros fill the last step.
    starts: Vec<usize>,
    /// The rows and columns that hold pixels. The others hold zeros.
    filled: Option<[Range<usize>; 2]>,
}

impl Patch {
    fn new(level: Level, layer: &Layer, tile: [usize; 2]) -> Self {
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
        Self { size, taps, starts, filled: None }
    }

    fn compute(
        &mut self,
        level: Level,
        layer: &Layer,
        tile: Tile,
        workspace: &mut Workspace,
    ) -> Result {
        let Tile { matrix, rows, cols } = tile;
        let image = matrix / layer.groups;
        let channel = matrix % layer.groups;
        // The lanes past the end of the last row need something to read too.
        let len = self.size[0] * self.size[1];
        let memory = workspace.b.matrix(1, len + MAX_PAIR)?;
        let patch = memory.part(0..1, 0..len).reshaped(self.size[0], self.size[1]);
        let corner = [layer.axes[0].source(rows.start, 0), layer.axes[1].source(cols.start, 0)];
        self.fill(level, layer.x.plane(image, channel), corner, patch);

        let [height, width] = tile_size(layer);
        let pitch = width.next_multiple_of(level.lanes());
        let sums = workspace.sums.matrix(1, self.starts.len() * level.lanes())?;
        let result = sums.part(0..1, 0..height * pitch).reshaped(height, pitch);
        let count = layer.filters_per_group();
        for filter in channel * count..(channel + 1) * count {
            let weights = widened(level, layer.filters(filter..filter + 1), &mut workspace.a)?;
            let bias = layer.biases(filter..filter + 1, 1).map_or(0.0, |bias| element(bias, 0, 0));
            let [patch, weights, sums] = [memory, weights, sums].map(|matrix| matrix.row(0));
            dispatch!(level, s => match layer.axes[1].stride {
                1 => self.sum::<_, 1>(s, patch, weights, bias, sums),
                _ => self.sum::<_, 2>(s, patch, weights, bias, sums),
            });
            let out = layer.out.plane(image, filter).part(rows.clone(), cols.clone());
            copy(level, result.part(0..rows.len(), 0..cols.len()), out);
        }
        Ok(())
    }

    /// Copies the part of `plane` that starts at `corner`, which may lie outside.
    fn fill(&mut self, level: Level, plane: Matrix, corner: [isize; 2], patch: Matrix) {
        let overlap = |start: isize, len: usize, other_len: usize| {
            let clip = |place: isize| place.clamp(0, other_len as isize) as usize;
            clip(start)..clip(start + len as isize)
        };
        let plane_size = [plane.rows(), plane.cols()];
        let from = [0, 1].map(|axis| overlap(corner[axis], self.size[axis], plane_size[axis]));
        let to = [0, 1].map(|axis| overlap(-corner[axis], plane_size[axis], self.size[axis]));
        if self.filled.as_ref() != Some(&to) {
            patch.clear();
            self.filled = Some(to.clone());
        }
        let [from, to] =
            [(plane, from), (patch, to)].map(|(matrix, [rows, cols])| matrix.part(rows, cols));
        copy(level, from, to);
    }

    #[cfg_attr(optimised, inline(always))]
    fn sum<S: Isa, const STRIDE: usize>(
        &self,
        s: S,
        patch: &[Cell<f32>],
        weights: &[Cell<f32>],
        bias: f32,
        out: &[Cell<f32>],
    ) {
        let steps = self.starts.as_chunks::<SIDE_BY_SIDE>().0;
        // From its start, each vector of windows reads this far.
        let reach = self.taps[self.taps.len() - 1] + STRIDE * S::LANES;
        for (starts, out) in steps.iter().zip(out.chunks_exact(SIDE_BY_SIDE * S::LANES)) {
            let mut windows = [&patch[..reach]; SIDE_BY_SIDE];
            for i in 0..SIDE_BY_SIDE {
                windows[i] = &patch[starts[i]..][..reach];
            }
            let mut sums = [s.splat(bias); SIDE_BY_SIDE];
            for (&tap, weight) in self.taps.iter().zip(weights) {
                let weight = s.splat(weight.get());
                for i in 0..SIDE_BY_SIDE {
                    let cells = &windows[i][tap..];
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
