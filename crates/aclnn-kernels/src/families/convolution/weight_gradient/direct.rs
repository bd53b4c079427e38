//! The general method: the windows of a patch times their gradients. A vector's lanes hold filters, or
//! neighbouring windows if a group has few filters.

use std::cell::Cell;

use fearless_simd::prelude::*;

use super::{Method, Problem, Task};
use crate::base::{Result, even_step, spans};
use crate::families::convolution::ahead::Ahead;
use crate::families::convolution::patch::{Chunk, Chunks, Patch, Side};
use crate::families::convolution::picked::{Picked, STRIP, Update, in_whole_strips, panel_width};
use crate::families::convolution::{carve, row_as_matrix, shifted};
use crate::simd::{Isa, Level, MAX_LANES, dispatch, load_up_to};
use crate::tiles::{Scratch, copy};

/// The most taps of all channels, and the most filters, in a task. Its sums then take 384 KiB.
const MOST_ROWS: usize = 384;
const MOST_FILTERS: usize = 256;

/// The windows of a chunk. Their gradients take up to 256 KiB.
const WINDOWS: usize = 256;

/// Up to this many filters would leave most of a vector empty.
const FEW_FILTERS: usize = 3;
/// The windows of a chunk then, and the most pixels that their taps may name in all.
const MANY_WINDOWS: usize = 4096;
const MOST_TERMS: usize = 1 << 18;

pub(super) fn method(problem: &Problem) -> Method {
    let channels = even_step(problem.channels_per_group(), MOST_ROWS / problem.taps(), 1);
    let filters = even_step(problem.filters_per_group(), MOST_FILTERS, 4 * MAX_LANES);
    let is_few = problem.filters_per_group() <= FEW_FILTERS;
    let windows = if is_few { MANY_WINDOWS } else { WINDOWS };
    let windows = windows.min(MOST_TERMS / (channels * problem.taps()));
    Method {
        tile: [channels, filters],
        chunks: Chunks::new(problem.grad.count(), problem.grad.size(), windows),
        least_windows: 2048,
        compute: if is_few { along_windows } else { along_filters },
    }
}

/// Where each tap of each channel lies in a patch, from the start of its window.
fn taps(problem: &Problem, task: &Task, sides: [Side; 2]) -> Vec<usize> {
    let [down, across] = sides;
    let [height, width] = problem.window;
    let plane = Patch::len(task.chunks, sides);
    let rows = (0..task.channels.len()).flat_map(|channel| {
        (0..height).map(move |row| channel * plane + row * down.tap_step() * across.len())
    });
    in_whole_strips(rows.flat_map(|row| (0..width).map(move |col| row + col * across.tap_step())))
}

/// The whole rows of `x` that the windows of a chunk lie in.
fn rows_read(problem: &Problem, chunk: &Chunk) -> Chunk {
    let [height, width] = problem.x.size();
    let inside = |row: isize| row.clamp(0, height as isize) as usize;
    let first = problem.axes[0].source(chunk.rows.start, 0);
    let last = problem.axes[0].source(chunk.rows.end - 1, problem.window[0] - 1);
    Chunk { images: chunk.images.clone(), rows: inside(first)..inside(last + 1), cols: 0..width }
}

fn along_filters(level: Level, problem: &Problem, task: &Task, room: &mut Scratch) -> Result<bool> {
    let sides = task.sides(problem.axes, problem.window);
    let rows = taps(problem, task, sides);
    let width = panel_width(level, task.filters.len());
    let [pixels, panel, sums] = carve(
        room,
        [
            [task.channels.len(), Patch::len(task.chunks, sides)],
            [task.chunks.most_windows(), width],
            [task.filters.len().div_ceil(width), rows.len() * width],
        ],
    )?;
    let sums_of = |index: usize| row_as_matrix(sums, index, [rows.len(), width]);
    if !task.filters.len().is_multiple_of(width) {
        // Junk could be subnormal, and so slow.
        panel.clear();
    }
    let mut patch = Patch::new(pixels, sides);
    let mut starts = Vec::new();
    let mut update = Update::Overwrite;
    let mut ahead = Ahead::default();
    for (index, chunk) in task.segment.clone().zip(task.chunks()) {
        patch.fill(level, problem.x, task.channels.clone(), &chunk);
        patch.starts(&chunk, &mut starts);
        let windows = Picked { cells: pixels.flattened().row(0), rows: &rows, terms: &starts };
        let pixels = |chunk: &Chunk| [rows_read(problem, chunk), chunk.clone()];
        task.list_what_follows(problem, index, pixels, &mut ahead);
        ahead.spread_over(sums.rows() * windows.steps());
        for (index, filters) in spans(task.filters.len(), width).enumerate() {
            let to = panel.part(0..chunk.len(), 0..filters.len()).transposed();
            problem.grad.read(level, shifted(filters, task.filters.start), &chunk, to);
            windows.multiply(level, panel, sums_of(index), update, &mut ahead);
        }
        update = Update::Add;
    }
    let taps = 0..task.out.rows();
    for (index, filters) in spans(task.filters.len(), width).enumerate() {
        let from = sums_of(index).part(taps.clone(), 0..filters.len());
        copy(level, from, task.out.part(taps.clone(), filters));
    }
    Ok(true)
}

fn along_windows(level: Level, problem: &Problem, task: &Task, room: &mut Scratch) -> Result<bool> {
    let [down, across] = task.sides(problem.axes, problem.window);
    let sides = [down, across.with_adjacent_windows()];
    let rows = taps(problem, task, sides);
    let filters = task.filters.len();
    let [pixels, grads, sums] = carve(
        room,
        [
            [task.channels.len(), Patch::len(task.chunks, sides)],
            [filters, task.chunks.most_windows()],
            [filters, rows.len()],
        ],
    )?;
    sums.clear();
    let mut patch = Patch::new(pixels, sides);
    let mut lines = Vec::new();
    for mut chunk in task.chunks() {
        patch.fill(level, problem.x, task.channels.clone(), &chunk);
        let grads = grads.part(0..filters, 0..chunk.len());
        problem.grad.read(level, task.filters.clone(), &chunk, grads);
        // Only the first window of each row is listed.
        chunk.cols.end = chunk.cols.start + 1;
        patch.starts(&chunk, &mut lines);
        let windows = Picked { cells: pixels.flattened().row(0), rows: &rows, terms: &lines };
        for filter in 0..filters {
            dispatch!(level, s => add_dots(s, windows, grads.row(filter), sums.row(filter)));
        }
    }
    copy(level, sums.part(0..filters, 0..task.out.rows()).transposed(), task.out);
    Ok(true)
}

/// Each term of `windows` starts a line of pixels, and `grads` has such a line for each term. Adds the
/// products of each row's lines with those to that row's sum.
#[cfg_attr(optimised, inline(always))]
fn add_dots<S: Isa>(s: S, windows: Picked, grads: &[Cell<f32>], out: &[Cell<f32>]) {
    let len = grads.len() / windows.terms.len();
    for (rows, out) in windows.rows.as_chunks::<STRIP>().0.iter().zip(out.chunks_exact(STRIP)) {
        let mut sums = [s.splat(0.0); STRIP];
        for (&start, grads) in windows.terms.iter().zip(grads.chunks_exact(len)) {
            let mut lines = [grads; STRIP];
            for i in 0..STRIP {
                lines[i] = &windows.cells[rows[i] + start..][..len];
            }
            for at in (0..len).step_by(S::LANES) {
                let grad = load_up_to(s, &grads[at..]);
                for i in 0..STRIP {
                    sums[i] = load_up_to(s, &lines[i][at..]).mul_add(grad, sums[i]);
                }
            }
        }
        for i in 0..STRIP {
            out[i].set(out[i].get() + sums[i].reduce_sum());
        }
    }
}
