//! Filters of 3 by 3 with a stride of 1, by Winograd's F(2×2, 3×3), as Lavin and Gray describe it.
//!
//! A *square* of 2 by 2 outputs reads 4 by 4 pixels. Those pixels and the filter are each transformed
//! into 16 *points*, and 16 matrix products take the place of 36 terms. Larger squares would save
//! more, but mix the rounding errors of pixels into outputs whose window does not hold them.
//!
//! The points are too many to keep, so they are made where they are used. A tile takes a *block* of
//! channels at a time, and for each of those a *band* of filters at a time.

mod filters;
mod outputs;
mod pixels;

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use self::filters::Filters;
pub(super) use self::filters::Weight;
pub(super) use self::pixels::pixel_points;
use super::ahead::Ahead;
use super::direct::{Tile, Tiles};
use super::images::{Images, runs};
use super::patch::Chunk;
use super::picked::{Picked, STRIP, Update, panel_width};
use super::{Layer, carve, row_as_matrix, shifted};
use crate::base::{CACHE_LINE, Result, even_span, even_step, spans};
use crate::families::product::{Panels, Workspace};
use crate::simd::{Level, MAX_LANES};
use crate::threads::Cpu;

pub(super) const POINTS: usize = 16;
pub(super) const TAPS: usize = 9;

/// With fewer channels on either side, or fewer squares, the transforms cost what the products save.
const LEAST_CHANNELS: usize = 32;
const LEAST_SQUARES: usize = 16;

/// The most channels in a block, and the squares of a tile then. Their points take 512 KiB. A tile with
/// fewer channels has more squares.
const BLOCK: usize = 64;
const SQUARES: usize = 128;

/// The filters of a band, whose points take up to 128 KiB, and the most in a tile, whose outputs take
/// about 512 KiB.
const BAND: usize = 4 * STRIP;
const MOST_FILTERS: usize = 11 * BAND;

/// The matrices of the points lie this much further apart than they need, or they would all compete for
/// the same sets of the cache.
pub(super) const GAP: usize = CACHE_LINE / size_of::<f32>();

pub(super) fn suits(layer: &Layer) -> bool {
    let [down, across] = squares(layer);
    layer.window == [3, 3]
        && layer.axes.iter().all(|axis| axis.stride == 1 && axis.dilation == 1)
        && layer.channels_per_group().min(layer.filters_per_group()) >= LEAST_CHANNELS
        && down.min(across) > 1
        && layer.out.count() * down * across >= LEAST_SQUARES
}

/// The squares down and across an image.
fn squares(layer: &Layer) -> [usize; 2] {
    layer.out.size().map(|side| side.div_ceil(2))
}

fn block_len(layer: &Layer) -> usize {
    even_step(layer.channels_per_group(), BLOCK, MAX_LANES)
}

/// Whether all outputs are finite. If not, they are of no use: the transforms subtract, and so turn
/// infinities into NaN.
pub(super) fn convolve(cpu: &Cpu, layer: &Layer, weight: Weight) -> Result<bool> {
    let [down, across] = squares(layer);
    let count = layer.out.count() * down * across;
    let nanos = Panels::nanos(layer.out.channels(), POINTS * layer.channels_per_group(), count);
    let shape = [layer.groups, layer.filters_per_group(), count];
    let largest = [MOST_FILTERS, BLOCK / block_len(layer) * SQUARES];
    let tiles = Tiles::new(cpu, nanos, shape, count, largest);
    let is_finite = AtomicBool::new(true);
    cpu.share(tiles.len(), nanos, &|tasks| {
        let mut ahead = Ahead::default();
        Workspace::with(|workspace| {
            for task in tasks.take_while(|_| is_finite.load(Relaxed)) {
                // A thread mostly takes its tasks in order.
                let next = (task + 1 < tiles.len()).then(|| tiles.get(task + 1));
                let task = Task { level: cpu.level, layer, weight, tile: tiles.get(task), next };
                is_finite.fetch_and(task.compute(workspace, &mut ahead)?, Relaxed);
            }
            Ok(())
        })
    })?;
    Ok(is_finite.into_inner())
}

struct Task<'a> {
    level: Level,
    layer: &'a Layer<'a>,
    weight: Weight,
    tile: Tile,
    next: Option<Tile>,
}

impl Task<'_> {
    fn compute(&self, workspace: &mut Workspace, ahead: &mut Ahead) -> Result<bool> {
        let Self { level, layer, weight, .. } = *self;
        let Tile { group, filters, windows } = &self.tile;
        let (depth, block_len) = (layer.channels_per_group(), block_len(layer));
        let width = panel_width(level, windows.len());
        let panels = windows.len().div_ceil(width);
        // The outputs of a band are kept only if another block adds to them.
        let has_blocks = depth > block_len;
        let lines = [if has_blocks { filters.len() } else { BAND }, 2 * panels * width];
        let [pixel_points, filter_points, sums, upper, lower] = carve(
            &mut workspace.b,
            [
                [panels * POINTS, block_len * width + GAP],
                [POINTS, block_len * BAND.next_multiple_of(MAX_LANES) + GAP],
                [POINTS, BAND * width + GAP],
                lines,
                lines,
            ],
        )?;
        let panel_points = |panel: usize| {
            pixel_points.part(shifted(0..POINTS, panel * POINTS), 0..block_len * width)
        };
        if !windows.len().is_multiple_of(width) {
            // Junk could be infinite, or subnormal and so slow.
            panel_points(panels - 1).clear();
        }

        let mut is_finite = true;
        for block in spans(depth, block_len) {
            let channels = shifted(block.clone(), group * depth);
            let room = &mut workspace.a;
            pixels::transform(level, layer, channels, windows.clone(), width, pixel_points, room)?;
            for own in spans(filters.len(), BAND) {
                let band = shifted(own.clone(), filters.start);
                let part = Filters { layer, weight, group: *group, band, block: block.clone() };
                let [rows, terms] = part.transform(level, filter_points, &mut workspace.a)?;
                let weights = |point: usize| Picked {
                    cells: filter_points.row(weight.place_of(point)),
                    rows: &rows,
                    terms: &terms,
                };
                self.list_what_follows(&part, ahead);
                ahead.spread_over(panels * POINTS * weights(0).steps());

                let kept = if has_blocks { own.clone() } else { 0..own.len() };
                let lines = [upper, lower].map(|line| line.part(kept.clone(), 0..line.cols()));
                let update = if block.start == 0 { Update::Overwrite } else { Update::Add };
                for (panel, cols) in spans(upper.cols(), 2 * width).enumerate() {
                    for point in 0..POINTS {
                        let pixels = row_as_matrix(panel_points(panel), point, [block_len, width]);
                        let sums = row_as_matrix(sums, point, [rows.len(), width]);
                        weights(point).multiply(level, pixels, sums, Update::Overwrite, ahead);
                    }
                    let lines = lines.map(|line| line.part(0..line.rows(), cols.clone()));
                    let biases = layer.biases(part.band.clone(), 1);
                    is_finite &= outputs::transform(level, sums, biases, lines, update);
                }
                if block.end == depth {
                    outputs::write(level, layer, lines, part.band, windows.clone());
                }
            }
        }
        Ok(is_finite)
    }

    /// Lists the memory that is needed after the products of `part`.
    fn list_what_follows(&self, part: &Filters, ahead: &mut Ahead) {
        let Self { layer, tile, .. } = self;
        let depth = layer.channels_per_group();
        let from = |first: usize, len: usize, end: usize| first..end.min(first + len);
        ahead.clear();
        if part.block.end == depth {
            let positions = self.positions_of(tile, layer.out, 2, [0; 2]);
            ahead.add_pixels(layer.out, part.band.clone(), positions);
        }
        let is_last_band = part.band.end == tile.filters.end;
        if !is_last_band {
            let band = from(part.band.end, BAND, tile.filters.end);
            ahead.add(Filters { band, block: part.block.clone(), ..*part }.taps_read());
        }

        let (next, first_channel) = match &self.next {
            _ if part.block.end < depth => (tile, part.block.end),
            Some(next) => (next, 0),
            None => return,
        };
        let block = from(first_channel, block_len(layer), depth);
        // Each band fetches its share of the next block's pixels.
        let bands = tile.filters.len().div_ceil(BAND);
        let share = even_span(block.len(), bands, (part.band.start - tile.filters.start) / BAND);
        let positions = self.positions_of(next, layer.x, 4, layer.axes.map(|axis| axis.padding));
        ahead.add_pixels(layer.x, shifted(share, next.group * depth + block.start), positions);
        if is_last_band {
            let band = from(next.filters.start, BAND, next.filters.end);
            ahead.add(Filters { group: next.group, band, block, ..*part }.taps_read());
        }
    }

    /// The positions from the first to the last pixel that the squares of a tile have in `images`.
    fn positions_of(
        &self,
        tile: &Tile,
        images: Images,
        side: usize,
        padding: [isize; 2],
    ) -> Range<usize> {
        let reach = Reach { side, padding, size: images.size() };
        let mut parts = runs(squares(self.layer), tile.windows.clone())
            .map(|run| reach.pixels(&run.chunk()).positions(images.size()));
        let first = parts.next().unwrap_or_default();
        first.start..parts.last().map_or(first.end, |last| last.end)
    }
}

/// The pixels that belong to each square, in images of some size.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// So many lie down and across.
    pub(super) side: usize,
    /// How far before the image those of the first square start.
    pub(super) padding: [isize; 2],
    pub(super) size: [usize; 2],
}

impl Reach {
    /// Where the pixels of a square start along one axis, inside the image or outside it.
    pub(super) fn start(self, axis: usize, square: usize) -> isize {
        2 * square as isize - self.padding[axis]
    }

    /// Those of some squares, without the padding. There may be none.
    pub(super) fn pixels(self, squares: &Chunk) -> Chunk {
        let [rows, cols] = [(0, &squares.rows), (1, &squares.cols)].map(|(axis, squares)| {
            let inside = |pixel: isize| pixel.clamp(0, self.size[axis] as isize) as usize;
            let end = self.start(axis, squares.end - 1) + self.side as isize;
            inside(self.start(axis, squares.start))..inside(end)
        });
        Chunk { images: squares.images.clone(), rows, cols }
    }
}
