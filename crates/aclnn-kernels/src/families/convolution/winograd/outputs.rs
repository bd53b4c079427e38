//! Turns the sums at the points into outputs. Those first form two *lines* for each filter: the upper and
//! the lower row of all squares.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::{POINTS, squares};
use crate::families::convolution::Layer;
use crate::families::convolution::images::{Run, runs};
use crate::families::convolution::picked::Update;
use crate::families::product::element;
use crate::simd::{Isa, Level, dispatch, load, store};
use crate::tiles::{Matrix, copy};

/// `sums` has a row for each point, with one panel of squares for each filter. Lines that are overwritten
/// get the biases too. Tells whether all is finite.
pub(super) fn transform(
    level: Level,
    sums: Matrix,
    biases: Option<Matrix>,
    lines: [Matrix; 2],
    update: Update,
) -> bool {
    dispatch!(level, s => transform_sums(s, sums, biases, lines, update))
}

#[cfg_attr(optimised, inline(always))]
fn transform_sums<S: Isa>(
    s: S,
    sums: Matrix,
    biases: Option<Matrix>,
    lines: [Matrix; 2],
    update: Update,
) -> bool {
    let width = lines[0].cols() / 2;
    let sums = sums.rows_from::<f32, POINTS>(0);
    // Only an infinity or a NaN, times 0, is not 0.
    let mut zeros = s.splat(0.0);
    for filter in 0..lines[0].rows() {
        let bias = biases.map_or(0.0, |biases| element(biases, filter, 0));
        let lines = [lines[0].row::<f32>(filter), lines[1].row(filter)];
        for col in (0..width).step_by(S::LANES) {
            let at = filter * width + col;
            let mut rows = [[s.splat(0.0); 2]; 4];
            for row in 0..4 {
                let mut points = [s.splat(0.0); 4];
                for col in 0..4 {
                    points[col] = load(s, &sums[4 * row + col][at..at + S::LANES]);
                }
                rows[row] = outputs::<S>(points);
            }
            let left = outputs::<S>([rows[0][0], rows[1][0], rows[2][0], rows[3][0]]);
            let right = outputs::<S>([rows[0][1], rows[1][1], rows[2][1], rows[3][1]]);
            for line in 0..2 {
                zeros += (left[line] + right[line]) * 0.0;
                let (low, high) = left[line].interleave(right[line]);
                let cells = &lines[line][2 * col..][..2 * S::LANES];
                for (outputs, cells) in [(low, cells), (high, &cells[S::LANES..])] {
                    let earlier =
                        if update == Update::Add { load(s, cells) } else { s.splat(bias) };
                    store(outputs + earlier, cells);
                }
            }
        }
    }
    zeros.reduce_sum() == 0.0
}

/// The transform along one axis.
#[cfg_attr(optimised, inline(always))]
fn outputs<S: Isa>([a, b, c, d]: [S::f32s; 4]) -> [S::f32s; 2] {
    [a + b + c, b - c - d]
}

/// Copies the squares' lines to the output, but for what overhangs an odd side.
pub(super) fn write(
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
