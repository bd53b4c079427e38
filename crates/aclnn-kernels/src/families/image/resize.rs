//! Nearest and bilinear resizing. A row of the input is stretched across once, for all rows that need it.

use std::cell::Cell;
use std::ops::Range;

use super::bands::{Band, for_each_band, plane_shape, table};
use crate::base::Result;
use crate::kernel::Kernel;
use crate::simd::{Isa, MAX_LANES, dispatch, load, store_up_to};
use crate::tiles::{Scratch, copy_cells};

/// Where element `i` of the result lies on an axis of the input. It is computed in f32.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sampling {
    /// The distance between two elements of the result.
    pub step: f32,
    /// It lies at `(i + shift) * step - shift`, or at the nearer end if that is outside.
    pub shift: f32,
}

/// The two elements that a position lies between.
#[derive(Clone, Copy)]
pub(super) struct Neighbours {
    pub(super) before: usize,
    pub(super) after: usize,
    /// The weight of `after`.
    pub(super) fraction: f32,
}

impl Sampling {
    pub(super) fn list(self, len: usize, count: usize) -> Result<Vec<Neighbours>> {
        table(count, |index| {
            let position = ((index as f32 + self.shift) * self.step - self.shift).max(0.0);
            let before = (position as usize).min(len - 1);
            let fraction = (position - before as f32).clamp(0.0, 1.0);
            Neighbours { before, after: (before + 1).min(len - 1), fraction }
        })
    }
}

/// `[x, out]`, floats: the element at or before each position.
///
/// `samplings` are those down and across the last two axes, and the other axes are alike.
pub fn resize_nearest(samplings: [Sampling; 2]) -> Kernel {
    resize(samplings, false)
}

/// `[x, out]`, floats: interpolates between the four elements around each position. The shapes are as for
/// [`resize_nearest`].
pub fn resize_bilinear(samplings: [Sampling; 2]) -> Kernel {
    resize(samplings, true)
}

fn resize([down, across]: [Sampling; 2], interpolates: bool) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let [height, width] = plane_shape(operands, 0);
        let [out_height, out_width] = plane_shape(operands, 1);
        let down = down.list(height, out_height)?;
        let across = across.list(width, out_width)?;
        let rows_read = |rows: Range<usize>| down[rows.start].before..down[rows.end - 1].after + 1;
        for_each_band(cpu, operands, &rows_read, &|band, scratch| {
            let down = &down[band.rows.clone()];
            if interpolates {
                return dispatch!(cpu.level, s => interpolate(s, band, down, &across, scratch));
            }
            pick(band, down, &across);
            Ok(())
        })
    })
}

fn pick(band: &Band, down: &[Neighbours], across: &[Neighbours]) {
    for (place, row) in down.iter().enumerate() {
        let out = band.out.row::<f32>(place);
        if place > 0 && down[place - 1].before == row.before {
            copy_cells(band.out.row(place - 1), out);
            continue;
        }
        let source = band.source_row(row.before);
        for (out, col) in out.iter().zip(across) {
            out.set(source[col.before].get());
        }
    }
}

#[cfg_attr(optimised, inline(always))]
fn interpolate<S: Isa>(
    s: S,
    band: &Band,
    down: &[Neighbours],
    across: &[Neighbours],
    scratch: &mut Scratch,
) -> Result {
    // The first line holds the latest even row of the input, and the second the latest odd one.
    let lines = scratch.matrix(2, across.len().next_multiple_of(MAX_LANES))?;
    let mut held = [None; 2];
    for (place, &Neighbours { before, after, fraction }) in down.iter().enumerate() {
        for row in [before, after] {
            if held[row % 2].replace(row) != Some(row) {
                stretch(band.source_row(row), across, lines.row(row % 2));
            }
        }
        let upper = lines.row::<f32>(before % 2).chunks_exact(S::LANES);
        let lower = lines.row::<f32>(after % 2).chunks_exact(S::LANES);
        for ((upper, lower), out) in upper.zip(lower).zip(band.out.row(place).chunks(S::LANES)) {
            let upper: S::f32s = load(s, upper);
            let lower: S::f32s = load(s, lower);
            store_up_to::<S>(upper * (1.0 - fraction) + lower * fraction, out);
        }
    }
    Ok(())
}

#[inline(never)]
fn stretch(source: &[Cell<f32>], across: &[Neighbours], line: &[Cell<f32>]) {
    for (cell, &Neighbours { before, after, fraction }) in line.iter().zip(across) {
        cell.set(source[before].get() * (1.0 - fraction) + source[after].get() * fraction);
    }
}
