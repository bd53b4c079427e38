//! Filters of 3 by 3 with a stride of 1, by the transpose of [the forward method](super::super::winograd).
//!
//! The pixels that a square reads and its 2 by 2 gradients each become 16 points. Their products are
//! summed over all squares, and only those 16 sums are turned into the 9 taps. A vector's lanes hold
//! channels or filters throughout.

use std::cell::Cell;
use std::ops::Range;

use fearless_simd::prelude::*;

use super::{Method, Problem, Task};
use crate::base::{Result, spans};
use crate::families::convolution::ahead::Ahead;
use crate::families::convolution::images::Images;
use crate::families::convolution::patch::{Chunk, Chunks};
use crate::families::convolution::picked::{Picked, Update, in_whole_strips, panel_width};
use crate::families::convolution::winograd::{GAP, POINTS, Reach, TAPS, pixel_points};
use crate::families::convolution::{carve, row_as_matrix};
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
    let padding = problem.axes.map(|axis| axis.padding);
    let pixel_reach = Reach { side: 4, padding, size: problem.x.size() };
    let grad_reach = Reach { side: 2, padding: [0; 2], size: problem.grad.size() };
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
            [Squares::rows(task.chunks, pixel_reach), channels],
            [Squares::rows(task.chunks, grad_reach), panels * width],
            [POINTS, most * channels + GAP],
            [POINTS, most * width + GAP],
            [panels * POINTS, rows.len() * width + GAP],
            [task.out.rows(), width],
        ],
    )?;

    let mut pixels = Squares::new(pixels, pixel_reach, task.channels.len());
    let mut grads = Squares::new(grads, grad_reach, task.filters.len());
    let mut ahead = Ahead::default();
    let mut update = Update::Overwrite;
    for (index, chunk) in task.segment.clone().zip(task.chunks()) {
        pixels.read(level, problem.x, task.channels.clone(), &chunk);
        for block in 0..channels / MAX_LANES {
            let to = pixel_points.part(0..POINTS, block * block_len..(block + 1) * block_len);
            dispatch!(level, s => pixels.transform_pixels(s, block * MAX_LANES, to));
        }

        grads.read(level, problem.grad, task.filters.clone(), &chunk);
        let terms = &terms[..chunk.len()];
        let points = |point: usize| Picked { cells: pixel_points.row(point), rows: &rows, terms };
        let read = |chunk: &Chunk| [pixel_reach.pixels(chunk), grad_reach.pixels(chunk)];
        task.list_what_follows(problem, index, read, &mut ahead);
        ahead.spread_over(panels * POINTS * points(0).steps());
        for panel in 0..panels {
            dispatch!(level, s => grads.transform_grads(s, panel * width, width, grad_points));
            for point in 0..POINTS {
                points(point).multiply(
                    level,
                    row_as_matrix(grad_points, point, [most, width]),
                    row_as_matrix(sums, panel * POINTS + point, [rows.len(), width]),
                    update,
                    &mut ahead,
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
struct Squares<'a> {
    /// Dense, with a row for each pixel. Before those comes a row of zeros, which stands for all padding.
    memory: Matrix<'a>,
    reach: Reach,
    /// Where each pixel of each square starts in it.
    starts: Vec<usize>,
}

impl<'a> Squares<'a> {
    /// The rows of memory that any of the chunks needs.
    fn rows(chunks: Chunks, reach: Reach) -> usize {
        let [images, rows, cols] = chunks.largest;
        1 + images * (2 * rows + reach.side) * (2 * cols + reach.side)
    }

    fn new(memory: Matrix<'a>, reach: Reach, channels: usize) -> Self {
        // Any columns beyond the channels hold zeros too.
        let rows = if channels < memory.cols() { memory.rows() } else { 1 };
        memory.part(0..rows, 0..memory.cols()).clear();
        Self { memory, reach, starts: Vec::new() }
    }

    fn read(&mut self, level: Level, x: Images, channels: Range<usize>, chunk: &Chunk) {
        let Self { memory, reach, .. } = *self;
        let pixels = reach.pixels(chunk);
        let to = memory.part(1..1 + pixels.len(), 0..channels.len());
        x.read(level, channels, &pixels, to.transposed());

        // The places that the pixels of each square have along one axis, if they are no padding.
        let places = |axis: usize, squares: &Range<usize>, inside: &Range<usize>| -> Vec<_> {
            let first = reach.start(axis, squares.start) - inside.start as isize;
            (first..first + (2 * squares.len() + reach.side) as isize)
                .map(|place| usize::try_from(place).ok().filter(|&place| place < inside.len()))
                .collect()
        };
        let rows = places(0, &chunk.rows, &pixels.rows);
        let cols = places(1, &chunk.cols, &pixels.cols);
        self.starts.clear();
        for image in 0..chunk.images.len() {
            for rows in rows.windows(reach.side).step_by(2).take(chunk.rows.len()) {
                for cols in cols.windows(reach.side).step_by(2).take(chunk.cols.len()) {
                    for row in rows {
                        let first =
                            row.map(|row| (image * pixels.rows.len() + row) * pixels.cols.len());
                        self.starts.extend(cols.iter().map(|&col| {
                            first
                                .zip(col)
                                .map_or(0, |(first, col)| (1 + first + col) * memory.cols())
                        }));
                    }
                }
            }
        }
    }

    /// Gives each row of `points` the values of `MAX_LANES` channels for each square.
    #[cfg_attr(optimised, inline(always))]
    fn transform_pixels<S: Isa>(&self, s: S, first_channel: usize, points: Matrix) {
        let memory = &self.memory.flattened().row::<f32>(0)[first_channel..];
        let to = points.rows_from::<f32, POINTS>(0);
        for (square, starts) in self.starts.as_chunks::<POINTS>().0.iter().enumerate() {
            for lane in (0..MAX_LANES).step_by(S::LANES) {
                let mut rows = [[s.splat(0.0); 4]; 4];
                for row in 0..4 {
                    let mut pixels = [s.splat(0.0); 4];
                    for col in 0..4 {
                        pixels[col] = load(s, &memory[starts[4 * row + col] + lane..]);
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
    fn transform_grads<S: Isa>(&self, s: S, first_filter: usize, width: usize, points: Matrix) {
        let to = points.rows_from::<f32, POINTS>(0);
        let memory = &self.memory.flattened().row::<f32>(0)[first_filter..];
        for (square, starts) in self.starts.as_chunks::<4>().0.iter().enumerate() {
            for lane in (0..width).step_by(S::LANES) {
                let mut grads = [s.splat(0.0); 4];
                for pixel in 0..4 {
                    grads[pixel] = load(s, &memory[starts[pixel] + lane..]);
                }
                let upper = grad_points::<S>(grads[0], grads[1]);
                let lower = grad_points::<S>(grads[2], grads[3]);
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

// The transforms along one axis that the forward method lacks.

#[cfg_attr(optimised, inline(always))]
fn grad_points<S: Isa>(a: S::f32s, b: S::f32s) -> [S::f32s; 4] {
    [a, a + b, a - b, b]
}

#[cfg_attr(optimised, inline(always))]
fn three_taps<S: Isa>([a, b, c, d]: [S::f32s; 4]) -> [S::f32s; 3] {
    let mean = (b + c) * 0.5;
    [a + mean, (b - c) * 0.5, mean - d]
}
