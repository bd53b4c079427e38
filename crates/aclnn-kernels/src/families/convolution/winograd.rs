//! Filters of 3 by 3 with a stride of 1, by Winograd's F(2×2, 3×3), as Lavin and Gray describe it.
//!
//! A *square* of 2 by 2 outputs reads 4 by 4 pixels. Those pixels and the filter are each transformed
//! into 16 *points*, and 16 matrix products take the place of 36 terms. Larger squares would save
//! more, but mix the rounding errors of pixels into outputs whose window does not hold them.

use std::cell::Cell;
use std::ops::{Add, Mul, Range, Sub};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fearless_simd::{f32x4, prelude::*};

use super::direct::{Tile, Tiles};
use super::gather::{Gather, Terms};
use super::images::{Run, runs};
use super::{ConvolutionAxis, Layer, row_as_matrix};
use crate::base::{CACHE_LINE, Result, spans};
use crate::families::product::{Panels, Workspace, element};
use crate::simd::{Isa, Level, MAX_LANES, dispatch, load, load_up_to, store};
use crate::threads::Cpu;
use crate::tiles::{Matrix, Scratch, copy, widened};

pub(super) const POINTS: usize = 16;
pub(super) const TAPS: usize = 9;

/// With fewer channels on either side, or fewer squares, the transforms cost what the products save.
const LEAST_CHANNELS: usize = 32;
const LEAST_SQUARES: usize = 16;

/// The most elements in the panels of one point. All of them then take 2 MiB.
const PANEL_LEN: usize = 1 << 15;

/// The filters that are transformed at a time. With many channels it is half as many, so that their
/// points stay near the cache.
const BAND: usize = 8 * Panels::STRIP;
const MANY_CHANNELS: usize = 256;

/// The matrices of the points lie this much further apart than they need, or they would all compete for
/// the same sets of the cache.
pub(super) const GAP: usize = CACHE_LINE / size_of::<f32>();

/// What a layer's dense weight holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Weight {
    AsFilters,
    /// That of a transposed convolution: one channel after the other, with the taps in reverse.
    Transposed,
}

pub(super) fn suits(layer: &Layer) -> bool {
    let [down, across] = squares(layer);
    layer.window == [3, 3]
        && layer.axes.iter().all(|axis| axis.stride == 1 && axis.dilation == 1)
        && (LEAST_CHANNELS..=Panels::DEPTH).contains(&layer.channels_per_group())
        && layer.filters_per_group() >= LEAST_CHANNELS
        && down.min(across) > 1
        && layer.out.count() * down * across >= LEAST_SQUARES
}

/// The squares down and across an image.
fn squares(layer: &Layer) -> [usize; 2] {
    layer.out.size().map(|side| side.div_ceil(2))
}

/// Whether all outputs are finite. If not, they are of no use: the transforms subtract, and so turn
/// infinities into NaN.
pub(super) fn convolve(cpu: &Cpu, layer: &Layer, weight: Weight) -> Result<bool> {
    let [down, across] = squares(layer);
    let count = layer.out.count() * down * across;
    let nanos = Panels::nanos(layer.out.channels(), POINTS * layer.channels_per_group(), count);
    let shape = [layer.groups, layer.filters_per_group(), count];
    let [height, width] = Panels::LARGEST_TILE;
    let width = width.min(PANEL_LEN / layer.channels_per_group());
    let tiles = Tiles::new(cpu, nanos, shape, count, [height, width]);
    let is_finite = AtomicBool::new(true);
    cpu.share(tiles.len(), nanos, &|tasks| {
        Workspace::with(|workspace| {
            for task in tasks.take_while(|_| is_finite.load(Relaxed)) {
                is_finite.fetch_and(
                    compute(cpu.level, layer, weight, tiles.get(task), workspace)?,
                    Relaxed,
                );
            }
            Ok(())
        })
    })?;
    Ok(is_finite.into_inner())
}

fn compute(
    level: Level,
    layer: &Layer,
    weight: Weight,
    tile: Tile,
    workspace: &mut Workspace,
) -> Result<bool> {
    let Tile { group, filters, windows } = tile;
    let depth = layer.channels_per_group();
    let pixels = Panels::several::<POINTS>(level, depth, windows.len(), &mut workspace.b)?;
    pack_pixels(level, layer, group, windows.clone(), &pixels);

    let pitch = windows.len().next_multiple_of(MAX_LANES);
    let mut wide = Scratch::default();
    let mut is_finite = true;
    let step = if depth > MANY_CHANNELS { BAND / 2 } else { BAND };
    for band in spans(filters.len(), step) {
        let band = filters.start + band.start..filters.start + band.end;
        let rows = band.len();
        let weights = workspace.a.matrix(POINTS, rows * depth + GAP)?;
        if weight == Weight::AsFilters {
            let given = widened(level, layer.filters(band.clone()), &mut wide)?.flattened().row(0);
            dispatch!(level, s => transform_filters(s, given, weights));
        } else {
            let taps =
                workspace.sums.matrix(rows * TAPS, depth + GAP)?.part(0..rows * TAPS, 0..depth);
            copy(level, transposed_taps(layer, group, band.clone()), taps);
            dispatch!(level, s => transform_reversed_taps(s, taps, weights));
        }

        // After the points comes room for the squares' upper and lower rows, each twice as long.
        let memory = workspace.sums.matrix(POINTS + 2, 2 * rows * pitch + GAP)?;
        let sums: [_; POINTS] = std::array::from_fn(|point| {
            row_as_matrix(memory, point, [rows, pitch]).part(0..rows, 0..windows.len())
        });
        for point in 0..POINTS {
            let weights = row_as_matrix(weights, point, [rows, depth]);
            pixels[point].multiply(weights, None, sums[point], &mut wide)?;
        }
        let lines = [0, 1].map(|line| row_as_matrix(memory, POINTS + line, [rows, 2 * pitch]));
        let biases = layer.biases(band.clone(), 1);
        is_finite &= dispatch!(level, s => transform_sums(s, &sums, biases, lines));
        write(level, layer, lines, band, windows.clone());
    }
    Ok(is_finite)
}

/// Fills each point's panels, with a row for each channel and a column for each square.
fn pack_pixels(
    level: Level,
    layer: &Layer,
    group: usize,
    windows: Range<usize>,
    points: &[Panels; POINTS],
) {
    /// So many channels are still in the cache when they are transformed.
    const CHANNELS: usize = 32;
    let axes = layer.axes.map(|axis| ConvolutionAxis { stride: 2, ..axis });
    let count = windows.len();
    let gather = Gather::new(level, layer.x, axes, squares(layer), windows);
    let first_channel = group * layer.channels_per_group();
    for rows in spans(layer.channels_per_group(), CHANNELS) {
        let channels = first_channel + rows.start..first_channel + rows.end;
        for (point, &panels) in points.iter().enumerate() {
            let tap = [point / 4, point % 4];
            let channels = channels.clone();
            gather.pack(
                &Terms { tap, height: 1, channels, first_row: rows.start, steps: [1, 0] },
                panels,
            );
        }
        for cols in spans(count, Panels::width(level)) {
            let cells = points.each_ref().map(|panels| panels.cells_of(rows.clone(), cols.start));
            dispatch!(level, s => transform_pixels(s, cells));
        }
    }
}

/// Replaces each 16 pixels, one from each slice, by their points.
#[cfg_attr(optimised, inline(always))]
fn transform_pixels<S: Isa>(s: S, cells: [&[Cell<f32>]; POINTS]) {
    for at in (0..cells[0].len()).step_by(S::LANES) {
        let mut rows = [[s.splat(0.0); 4]; 4];
        for row in 0..4 {
            let mut pixels = [s.splat(0.0); 4];
            for col in 0..4 {
                pixels[col] = load(s, &cells[4 * row + col][at..at + S::LANES]);
            }
            rows[row] = pixel_points::<S>(pixels);
        }
        for col in 0..4 {
            let points =
                pixel_points::<S>([rows[0][col], rows[1][col], rows[2][col], rows[3][col]]);
            for row in 0..4 {
                store(points[row], &cells[4 * row + col][at..at + S::LANES]);
            }
        }
    }
}

/// Turns each 9 taps of `given` into a column of `points`.
#[cfg_attr(optimised, inline(always))]
fn transform_filters<S: Isa>(s: S, given: &[Cell<f32>], points: Matrix) {
    // Four filters are taken at a time, since wider vectors are slow to transpose. The last overlap.
    for filters in spans(given.len() / TAPS, 4) {
        let first = filters.end - 4;
        let given = &given[first * TAPS..][..4 * TAPS];
        let [a, b, c, d] = transposed(s, given, 0);
        let [e, f, g, h] = transposed(s, given, 4);
        let [.., i] = transposed(s, given, 5);
        let rows = [filter_points([a, b, c]), filter_points([d, e, f]), filter_points([g, h, i])];
        for col in 0..4 {
            let column = filter_points([rows[0][col], rows[1][col], rows[2][col]]);
            for row in 0..4 {
                store(column[row], &points.row(4 * row + col)[first..first + 4]);
            }
        }
    }
}

/// Of a [`Weight::Transposed`], a row for each tap of each of these filters, and a column for each
/// channel of their group.
fn transposed_taps<'a>(layer: &Layer<'a>, group: usize, filters: Range<usize>) -> Matrix<'a> {
    let [channels, count] = [layer.channels_per_group(), layer.filters_per_group()];
    let all = layer.filters(0..layer.out.channels()).reshaped(layer.x.channels(), count * TAPS);
    let first = filters.start - group * count;
    let taps = first * TAPS..(first + filters.len()) * TAPS;
    all.part(group * channels..(group + 1) * channels, taps).transposed()
}

/// Turns each 9 rows of `taps`, which are a filter's in reverse, into that filter's part of each row of
/// `points`.
#[cfg_attr(optimised, inline(always))]
fn transform_reversed_taps<S: Isa>(s: S, taps: Matrix, points: Matrix) {
    let depth = taps.cols();
    for filter in 0..taps.rows() / TAPS {
        let from = taps.rows_from::<f32, TAPS>(filter * TAPS);
        let to = points.part(0..POINTS, filter * depth..(filter + 1) * depth);
        let to = to.rows_from::<f32, POINTS>(0);
        // The last vector overlaps the one before it.
        for channels in spans(depth, S::LANES) {
            let at = channels.end - S::LANES..channels.end;
            let mut rows = [[s.splat(0.0); 4]; 3];
            for row in 0..3 {
                let mut three = [s.splat(0.0); 3];
                for col in 0..3 {
                    three[col] = load(s, &from[TAPS - 1 - 3 * row - col][at.clone()]);
                }
                rows[row] = filter_points(three);
            }
            for col in 0..4 {
                let column = filter_points([rows[0][col], rows[1][col], rows[2][col]]);
                for row in 0..4 {
                    store(column[row], &to[4 * row + col][at.clone()]);
                }
            }
        }
    }
}

/// Four taps from `first` on, each with a lane for each of four filters.
#[cfg_attr(optimised, inline(always))]
fn transposed<S: Isa>(s: S, filters: &[Cell<f32>], first: usize) -> [f32x4<S>; 4] {
    let mut taps = [f32x4::splat(s, 0.0); 4];
    for filter in 0..4 {
        taps[filter] = load(s, &filters[filter * TAPS + first..]);
    }
    let (even_low, even_high) = taps[0].interleave(taps[2]);
    let (odd_low, odd_high) = taps[1].interleave(taps[3]);
    let (first, second) = even_low.interleave(odd_low);
    let (third, fourth) = even_high.interleave(odd_high);
    [first, second, third, fourth]
}

/// Turns the sums at the points into the upper and the lower line of each square. Tells whether all
/// are finite.
#[cfg_attr(optimised, inline(always))]
fn transform_sums<S: Isa>(
    s: S,
    sums: &[Matrix; POINTS],
    biases: Option<Matrix>,
    lines: [Matrix; 2],
) -> bool {
    // Only an infinity or a NaN, times 0, is not 0.
    let mut zeros = s.splat(0.0);
    for filter in 0..lines[0].rows() {
        let bias = biases.map_or(0.0, |biases| element(biases, filter, 0));
        let mut cells = [sums[0].row::<f32>(filter); POINTS];
        for point in 1..POINTS {
            cells[point] = &sums[point].row(filter)[..cells[0].len()];
        }
        for at in (0..cells[0].len()).step_by(S::LANES) {
            let mut rows = [[s.splat(0.0); 2]; 4];
            for row in 0..4 {
                let mut points = [s.splat(0.0); 4];
                for col in 0..4 {
                    points[col] = load_up_to(s, &cells[4 * row + col][at..]);
                }
                rows[row] = outputs::<S>(points);
            }
            let left = outputs::<S>([rows[0][0], rows[1][0], rows[2][0], rows[3][0]]);
            let right = outputs::<S>([rows[0][1], rows[1][1], rows[2][1], rows[3][1]]);
            for line in 0..2 {
                zeros += (left[line] + right[line]) * 0.0;
                let (low, high) = (left[line] + bias).interleave(right[line] + bias);
                let cells = &lines[line].row(filter)[2 * at..];
                store(low, cells);
                store(high, &cells[S::LANES..]);
            }
        }
    }
    zeros.reduce_sum() == 0.0
}

/// Copies the squares' lines to the output, but for what overhangs an odd side.
fn write(
    level: Level,
    layer: &Layer,
    lines: [Matrix; 2],
    filters: Range<usize>,
    windows: Range<usize>,
) {
    let [height, width] = layer.out.size();
    for Run { image, row, cols, before } in runs(squares(layer), windows) {
        let cols = 2 * cols.start..width.min(2 * cols.end);
        for (line, row) in lines.iter().zip(2 * row..height) {
            let from = line.part(0..filters.len(), 2 * before..2 * before + cols.len());
            copy(level, from, layer.out.line(image, row).part(filters.clone(), cols.clone()));
        }
    }
}

// The three transforms along one axis.

#[cfg_attr(optimised, inline(always))]
pub(super) fn pixel_points<S: Isa>([a, b, c, d]: [S::f32s; 4]) -> [S::f32s; 4] {
    [a - c, b + c, c - b, b - d]
}

#[cfg_attr(optimised, inline(always))]
fn filter_points<V>([a, b, c]: [V; 3]) -> [V; 4]
where
    V: Copy + Add<Output = V> + Sub<Output = V> + Mul<f32, Output = V>,
{
    [a, (a + c + b) * 0.5, (a + c - b) * 0.5, c]
}

#[cfg_attr(optimised, inline(always))]
fn outputs<S: Isa>([a, b, c, d]: [S::f32s; 4]) -> [S::f32s; 2] {
    [a + b + c, b - c - d]
}
