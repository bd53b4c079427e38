//! Turns the pixels of squares into points. A vector's lanes hold neighbouring squares.
//!
//! Each channel is first transformed down the image, into four short *lines* that have the padding. Those
//! are then transformed across.

use std::cell::Cell;
use std::ops::Range;

use fearless_simd::prelude::*;

use super::{POINTS, Reach, squares};
use crate::base::{DType, Result};
use crate::families::convolution::images::{Run, runs};
use crate::families::convolution::{Layer, carve};
use crate::simd::{Isa, Level, MAX_PAIR, dispatch, load, load_up_to, store, store_up_to};
use crate::tiles::{Matrix, Scratch};

/// The pixels of the squares in one row of an image, without the padding.
struct Source<'a> {
    /// Dense rows of f32, one for each channel.
    channels: Matrix<'a>,
    /// Where the four rows of pixels lie in those. A row of padding is empty.
    rows: [Range<usize>; 4],
    width: usize,
    /// Where they start in the lines.
    place: usize,
}

/// Up to a vector of neighbouring squares.
struct Piece {
    /// Where their pixels start in the lines.
    place: usize,
    panel: usize,
    cols: Range<usize>,
}

/// `points` has a row for each point of each panel of squares. It gets `width` squares for each channel.
pub(super) fn transform(
    level: Level,
    layer: &Layer,
    channels: Range<usize>,
    windows: Range<usize>,
    width: usize,
    points: Matrix,
    room: &mut Scratch,
) -> Result {
    let x = layer.x;
    let reach = Reach { side: 4, padding: layer.axes.map(|axis| axis.padding), size: x.size() };
    let runs: Vec<Run> = runs(squares(layer), windows.clone()).collect();
    let line_len = 2 * (windows.len() + runs.len());
    let in_place = |image: usize| {
        let planes = x.part(channels.clone(), image * x.area()..(image + 1) * x.area());
        planes.filter(|planes| planes.has_rows_of(DType::F32))
    };
    let copied_channels = if in_place(0).is_some() { 0 } else { channels.len() };
    let [lines, copies] =
        carve(room, [[4, line_len + 2 * MAX_PAIR], [copied_channels, 4 * line_len]])?;
    lines.clear();

    let mut sources = Vec::with_capacity(runs.len());
    let mut pieces = Vec::with_capacity(runs.len() + windows.len() / level.lanes());
    for (index, run) in runs.iter().enumerate() {
        let place = 2 * (run.before + index);
        let mut done = 0;
        while done < run.cols.len() {
            let (panel, col) = ((run.before + done) / width, (run.before + done) % width);
            let len = (run.cols.len() - done).min(level.lanes()).min(width - col);
            pieces.push(Piece { place: place + 2 * done, panel, cols: col..col + len });
            done += len;
        }

        let pixels = reach.pixels(&run.chunk());
        if pixels.len() == 0 {
            continue;
        }
        let (planes, first, pitch) = match in_place(run.image) {
            Some(planes) => {
                (planes, pixels.rows.start * x.size()[1] + pixels.cols.start, x.size()[1])
            }
            None => {
                let copy = copies.part(0..channels.len(), 4 * place..4 * place + pixels.len());
                x.read(level, channels.clone(), &pixels, copy);
                (copy, 0, pixels.cols.len())
            }
        };
        let rows = [0, 1, 2, 3].map(|below| {
            let row = reach.start(0, run.row) + below - pixels.rows.start as isize;
            if !(0..pixels.rows.len() as isize).contains(&row) {
                return first..first;
            }
            let start = first + row as usize * pitch;
            start..start + pixels.cols.len()
        });
        let padding = reach.start(1, run.cols.start).abs_diff(pixels.cols.start as isize);
        let place = place + padding;
        sources.push(Source { channels: planes, rows, width: pixels.cols.len(), place });
    }

    dispatch!(level, s => {
        let lines = lines.rows_from::<f32, 4>(0);
        for channel in 0..channels.len() {
            for source in &sources {
                source.transform_down(s, channel, lines);
            }
            for piece in &pieces {
                piece.transform_across(s, lines, points, channel * width);
            }
        }
    });
    Ok(())
}

impl Source<'_> {
    /// What it writes beyond its pixels is zeros, so the padding stays.
    #[cfg_attr(optimised, inline(always))]
    fn transform_down<S: Isa>(&self, s: S, channel: usize, lines: [&[Cell<f32>]; 4]) {
        let plane = self.channels.row::<f32>(channel);
        let mut rows = [plane; 4];
        for row in 0..4 {
            rows[row] = &plane[self.rows[row].clone()];
        }
        for at in (0..self.width).step_by(S::LANES) {
            let mut pixels = [s.splat(0.0); 4];
            for row in 0..4 {
                if at < rows[row].len() {
                    pixels[row] = load_up_to(s, &rows[row][at..]);
                }
            }
            let points = pixel_points::<S>(pixels);
            for row in 0..4 {
                store(points[row], &lines[row][self.place + at..]);
            }
        }
    }
}

impl Piece {
    /// The channel's squares start at the column `first` of `points`.
    #[cfg_attr(optimised, inline(always))]
    fn transform_across<S: Isa>(
        &self,
        s: S,
        lines: [&[Cell<f32>]; 4],
        points: Matrix,
        first: usize,
    ) {
        let rows = self.panel * POINTS..(self.panel + 1) * POINTS;
        let to = points.part(rows, first + self.cols.start..first + self.cols.end);
        for row in 0..4 {
            let line = &lines[row][self.place..][..2 * S::LANES + 2];
            let (a, b) = even_and_odd(s, line);
            let (c, d) = even_and_odd(s, &line[2..]);
            let points = pixel_points::<S>([a, b, c, d]);
            for col in 0..4 {
                store_up_to::<S>(points[col], to.row(4 * row + col));
            }
        }
    }
}

#[cfg_attr(optimised, inline(always))]
fn even_and_odd<S: Isa>(s: S, cells: &[Cell<f32>]) -> (S::f32s, S::f32s) {
    load::<S, S::f32s>(s, cells).deinterleave(load::<S, S::f32s>(s, &cells[S::LANES..]))
}

/// The transform along one axis.
#[cfg_attr(optimised, inline(always))]
pub(in crate::families::convolution) fn pixel_points<S: Isa>(
    [a, b, c, d]: [S::f32s; 4],
) -> [S::f32s; 4] {
    [a - c, b + c, c - b, b - d]
}
