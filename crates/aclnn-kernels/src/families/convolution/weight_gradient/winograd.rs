//! Filters of 3 by 3 with a stride of 1, by the transpose of [the forward method](super::super::winograd).
//!
//! The pixels that a square reads and its 2 by 2 gradients each become 16 points. Their products are
//! summed over all squares, and only those 16 sums are turned into the 9 taps. A vector's lanes hold
//! channels or filters throughout.

use std::cell::Cell;

use fearless_simd::prelude::*;

use super::{Method, Problem, Task};
use crate::base::{Result, spans};
use crate::families::convolution::patch::{Chunks, Patch};
use crate::families::convolution::picked::{Picked, Update, in_whole_strips, panel_width};
use crate::families::convolution::winograd::{GAP, POINTS, TAPS, pixel_points};
use crate::families::convolution::{ConvolutionAxis, carve, row_as_matrix};
use crate::simd::{Isa, Level, MAX_LANES, dispatch, load, store};
use crate::tiles::{Matrix, Scratch, copy};

/// With fewer channels on either side, or fewer squares, the transforms cost what the products save.
const LEAST_CHANNELS: usize = 32;
const LEAST_SQUARES: usize = 32;

/// The channels and filters of a task, and the squares of a chunk. The sums, the pixels' points and
/// the gradients' points then take 256 KiB each.
const TILE: [usize; 2] = [64, 64];
const SQUARES: usize = 64;

pub(super) fn suits(problem: &Problem) -> bool {
    let [down, across] = squares(problem);
    problem.window == [3, 3]
        && problem.axes.iter().all(|axis| axis.stride == 1 && axis.dilation == 1)
        && problem.channels_per_group().min(problem.filters_per_group()) >= LEAST_CHANNELS
        && down.min(across) > 1
        && problem.grad.count() * down * across >= LEAST_SQUARES
}

/// The squares down and across an image.
fn squares(problem: &Problem) -> [usize; 2] {
    problem.grad.size().map(|side| side.div_ceil(2))
}

pub(super) fn method(problem: &Problem) -> Method {
    let chunks = Chunks::new(problem.grad.count(), squares(problem), SQUARES);
    Method { tile: TILE, chunks, least_windows: 512, compute }
}

/// Tells whether all results are finite. If not, they are of no use: the transforms subtract, and so
/// turn infinities into NaN.
fn compute(level: Level, problem: &Problem, task: &Task, room: &mut Scratch) -> Result<bool> {
    let pixel_sides =
        task.sides(problem.axes.map(|axis| ConvolutionAxis { stride: 2, ..axis }), [4, 4]);
    let grad_sides =
        task.sides([ConvolutionAxis { stride: 2, dilation: 1, padding: 0 }; 2], [2, 2]);
    let most = task.chunks.most_windows();
    let channels = task.channels.len().next_multiple_of(MAX_LANES);
    let width = panel_width(level, task.filters.len());
    let panels = task.filters.len().div_ceil(width);
    // The pixels' points lie in blocks of `MAX_LANES` channels, each with a row for each square.
    let block_len = most * MAX_LANES;
    let rows = (0..task.channels.len()).map(|it| it / MAX_LANES * block_len + it % MAX_LANES);
    let rows = in_whole_strips(rows);
    let terms: Vec<usize> = (0..most).map(|square| square * MAX_LANES).collect();
    let [pixels, grads, pixel_points, grad_points, sums, taps] = carve(
        room,
        [
            [Patch::len(task.chunks, pixel_sides), channels],
            [Patch::len(task.chunks, grad_sides), panels * width],
            [POINTS, most * channels + GAP],
            [POINTS, most * width + GAP],
            [panels * POINTS, rows.len() * width + GAP],
            [task.out.rows(), width],
        ],
    )?;

    let mut pixel_patch = Patch::new(pixels.transposed(), pixel_sides);
    let mut grad_patch = Patch::new(grads.transposed(), grad_sides);
    let mut starts = Vec::new();
    let mut update = Update::Overwrite;
    for chunk in task.chunks() {
        pixel_patch.fill(level, problem.x, task.channels.clone(), &chunk);
        pixel_patch.starts(&chunk, &mut starts);
        let squares = Squares { patch: pixels, row_len: pixel_sides[1].len(), starts: &starts };
        for block in 0..channels / MAX_LANES {
            let to = pixel_points.part(0..POINTS, block * block_len..(block + 1) * block_len);
            dispatch!(level, s => squares.transform_pixels(s, block * MAX_LANES, to));
        }

        grad_patch.fill(level, problem.grad, task.filters.clone(), &chunk);
        grad_patch.starts(&chunk, &mut starts);
        let squares = Squares { patch: grads, row_len: grad_sides[1].len(), starts: &starts };
        for panel in 0..panels {
            dispatch!(level, s => squares.transform_grads(s, panel * width, width, grad_points));
            for point in 0..POINTS {
                let terms = &terms[..chunk.len()];
                Picked { cells: pixel_points.row(point), rows: &rows, terms }.multiply(
                    level,
                    row_as_matrix(grad_points, point, [most, width]),
                    row_as_matrix(sums, panel * POINTS + point, [rows.len(), width]),
                    update,
                );
            }
        }
        update = Update::Add;
    }

    let mut is_finite = true;
    for (panel, filters) in spans(task.filters.len(), width).enumerate() {
        let sums = sums.rows_from::<f32, POINTS>(panel * POINTS);
        is_finite &= dispatch!(level, s => transform_sums(s, sums, taps));
        let all = 0..taps.rows();
        copy(level, taps.part(all.clone(), 0..filters.len()), task.out.part(all, filters));
    }
    Ok(is_finite)
}

/// The squares of one chunk.
#[derive(Clone, Copy)]
struct Squares<'a> {
    /// Dense, with a row for each pixel.
    patch: Matrix<'a>,
    /// The pixels from one row of an image to the next.
    row_len: usize,
    /// The first pixel of each square.
    starts: &'a [usize],
}

impl Squares<'_> {
    /// Gives each row of `points` the values of `MAX_LANES` channels for each square.
    #[cfg_attr(optimised, inline(always))]
    fn transform_pixels<S: Isa>(self, s: S, first_channel: usize, points: Matrix) {
        let pitch = self.patch.cols();
        let patch = &self.patch.flattened().row::<f32>(0)[first_channel..];
        let to = points.rows_from::<f32, POINTS>(0);
        for (square, &start) in self.starts.iter().enumerate() {
            for lane in (0..MAX_LANES).step_by(S::LANES) {
                let mut rows = [[s.splat(0.0); 4]; 4];
                for row in 0..4 {
                    let line = &patch[(start + row * self.row_len) * pitch + lane..];
                    let mut pixels = [s.splat(0.0); 4];
                    for col in 0..4 {
                        pixels[col] = load(s, &line[col * pitch..]);
                    }
                    rows[row] = pixel_points::<S>(pixels);
                }
                let at = square * MAX_LANES + lane;
                for col in 0..4 {
                    let column =
                        pixel_points::<S>([rows[0][col], rows[1][col], rows[2][col], rows[3][col]]);
                    for row in 0..4 {
                        store(column[row], &to[4 * row + col][at..at + S::LANES]);
                    }
                }
            }
        }
    }

    /// Gives each row of `points` the values of `width` filters for each square.
    #[cfg_attr(optimised, inline(always))]
    fn transform_grads<S: Isa>(self, s: S, first_filter: usize, width: usize, points: Matrix) {
        let to = points.rows_from::<f32, POINTS>(0);
        for (square, &start) in self.starts.iter().enumerate() {
            let upper = self.patch.rows_from::<f32, 2>(start);
            let lower = self.patch.rows_from::<f32, 2>(start + self.row_len);
            for lane in (0..width).step_by(S::LANES) {
                let from = first_filter + lane;
                let upper =
                    grad_points::<S>(load(s, &upper[0][from..]), load(s, &upper[1][from..]));
                let lower =
                    grad_points::<S>(load(s, &lower[0][from..]), load(s, &lower[1][from..]));
                let at = square * width + lane;
                for col in 0..4 {
                    let column = grad_points::<S>(upper[col], lower[col]);
                    for row in 0..4 {
                        store(column[row], &to[4 * row + col][at..at + S::LANES]);
                    }
                }
            }
        }
    }
}

/// Turns the sums at the points into a row of `taps` for each tap of each channel. Tells whether all
/// are finite.
#[cfg_attr(optimised, inline(always))]
fn transform_sums<S: Isa>(s: S, sums: [&[Cell<f32>]; POINTS], taps: Matrix) -> bool {
    // Only an infinity or a NaN, times 0, is not 0.
    let mut zeros = s.splat(0.0);
    for channel in 0..taps.rows() / TAPS {
        let to = taps.rows_from::<f32, TAPS>(channel * TAPS);
        for lane in (0..taps.cols()).step_by(S::LANES) {
            let at = channel * taps.cols() + lane;
            let mut rows = [[s.splat(0.0); 3]; 4];
            for row in 0..4 {
                let mut points = [s.splat(0.0); 4];
                for col in 0..4 {
                    points[col] = load(s, &sums[4 * row + col][at..at + S::LANES]);
                }
                rows[row] = three_taps::<S>(points);
            }
            for col in 0..3 {
                let column =
                    three_taps::<S>([rows[0][col], rows[1][col], rows[2][col], rows[3][col]]);
                zeros += (column[0] + column[1] + column[2]) * 0.0;
                for row in 0..3 {
                    store(column[row], &to[3 * row + col][lane..]);
                }
            }
        }
    }
    zeros.reduce_sum() == 0.0
}

// The two new transforms along one axis.

#[cfg_attr(optimised, inline(always))]
fn grad_points<S: Isa>(a: S::f32s, b: S::f32s) -> [S::f32s; 4] {
    [a, a + b, a - b, b]
}

#[cfg_attr(optimised, inline(always))]
fn three_taps<S: Isa>([a, b, c, d]: [S::f32s; 4]) -> [S::f32s; 3] {
    let mean = (b + c) * 0.5;
    [a + mean, (b - c) * 0.5, mean - d]
}
