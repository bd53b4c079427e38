//! Turns the taps of filters into points. A vector's lanes hold the sets of 9 taps that are neighbours in
//! the weight: those of different channels, or of different filters if it is transposed.

use std::cell::Cell;
use std::ops::Range;

use fearless_simd::prelude::*;

use super::{POINTS, TAPS};
use crate::base::{DType, Result};
use crate::families::convolution::picked::in_whole_strips;
use crate::families::convolution::{Layer, shifted};
use crate::simd::{Isa, Level, MAX_LANES, dispatch, load, store};
use crate::tiles::{Matrix, Scratch, copy_cells, widened};

/// The most cells that are read for one vector of sets.
const MOST_CELLS: usize = TAPS * MAX_LANES + MAX_LANES;

/// What a layer's dense weight holds.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::families::convolution) enum Weight {
    AsFilters,
    /// That of a transposed convolution: one channel after the other, with the taps in reverse.
    Transposed,
}

impl Weight {
    /// Where [`Filters::transform`] puts a point. Reversing three taps exchanges their first and their
    /// last point.
    pub(super) fn place_of(self, point: usize) -> usize {
        const REVERSED: [usize; 4] = [3, 1, 2, 0];
        match self {
            Self::AsFilters => point,
            Self::Transposed => 4 * REVERSED[point / 4] + REVERSED[point % 4],
        }
    }
}

/// A band of filters in a block of channels.
pub(super) struct Filters<'a> {
    pub(super) layer: &'a Layer<'a>,
    pub(super) weight: Weight,
    pub(super) group: usize,
    pub(super) band: Range<usize>,
    /// These count from the group's first channel.
    pub(super) block: Range<usize>,
}

impl<'a> Filters<'a> {
    /// The weight as it lies in memory, and the rows and the sets of taps in them that are meant.
    fn place(&self) -> (Matrix<'a>, Range<usize>, Range<usize>) {
        let layer = self.layer;
        let all = layer.filters(0..layer.out.channels());
        if self.weight == Weight::AsFilters {
            return (all, self.band.clone(), self.block.clone());
        }
        let count = layer.filters_per_group();
        let first = self.band.start - self.group * count;
        (
            all.reshaped(layer.x.channels(), count * TAPS),
            shifted(self.block.clone(), self.group * layer.channels_per_group()),
            first..first + self.band.len(),
        )
    }

    /// Their taps, and those after them that the last vector of each row reaches.
    pub(super) fn taps_read(&self) -> Matrix<'a> {
        let (all, rows, sets) = self.place();
        let end = (sets.start + sets.len().next_multiple_of(MAX_LANES) + 1) * TAPS;
        all.part(rows, sets.start * TAPS..end.min(all.cols()))
    }

    /// Fills a row of `points` for each point. Gives the offsets of the filters and of the channels there.
    pub(super) fn transform(
        &self,
        level: Level,
        points: Matrix,
        room: &mut Scratch,
    ) -> Result<[Vec<usize>; 2]> {
        let (mut all, rows, sets) = self.place();
        let mut first = rows.start * all.cols() + sets.start * TAPS;
        if all.dtype() != DType::F32 {
            all = widened(level, all.part(rows.clone(), sets.start * TAPS..sets.end * TAPS), room)?;
            first = 0;
        }
        let given = &all.flattened().row(0)[first..];
        let pitch = sets.len().next_multiple_of(MAX_LANES);
        dispatch!(level, s => {
            let points = points.rows_from::<f32, POINTS>(0);
            for row in 0..rows.len() {
                for set in (0..sets.len()).step_by(level.lanes()) {
                    transform_sets(s, &given[row * all.cols() + set * TAPS..], &points, row * pitch + set);
                }
            }
        });
        let [filter_step, channel_step] =
            if self.weight == Weight::AsFilters { [pitch, 1] } else { [1, pitch] };
        Ok([
            in_whole_strips((0..self.band.len()).map(|filter| filter * filter_step)),
            (0..self.block.len()).map(|channel| channel * channel_step).collect(),
        ])
    }
}

/// Transforms a vector's worth of sets from the start of `given`, to the place `at` of each point. Those
/// beyond the last that is meant become points that nothing reads.
#[cfg_attr(optimised, inline(always))]
fn transform_sets<S: Isa>(s: S, given: &[Cell<f32>], points: &[&[Cell<f32>]; POINTS], at: usize) {
    let padded;
    let given = match given.first_chunk::<MOST_CELLS>() {
        Some(given) => given,
        None => {
            padded = [const { Cell::new(0.0) }; MOST_CELLS];
            copy_cells(given, &padded);
            &padded
        }
    };
    let taps = taps_of_sets(s, given);
    let mut rows = [[s.splat(0.0); 4]; 3];
    for row in 0..3 {
        rows[row] = filter_points::<S>([taps[3 * row], taps[3 * row + 1], taps[3 * row + 2]]);
    }
    for col in 0..4 {
        let column = filter_points::<S>([rows[0][col], rows[1][col], rows[2][col]]);
        for row in 0..4 {
            store(column[row], &points[4 * row + col][at..at + S::LANES]);
        }
    }
}

/// A vector for each tap, with a lane for each set.
#[cfg_attr(optimised, inline(always))]
fn taps_of_sets<S: Isa>(s: S, given: &[Cell<f32>; MOST_CELLS]) -> [S::f32s; TAPS] {
    const LAST: usize = TAPS - 1;
    let mut taps = [s.splat(0.0); TAPS];
    for part in 0..LAST.div_ceil(S::LANES) {
        let first = part * S::LANES;
        let mut square = [s.splat(0.0); MAX_LANES];
        for set in 0..S::LANES {
            square[set] = load(s, &given[set * TAPS + first..]);
        }
        // These rounds transpose it.
        for _ in 0..S::LANES.ilog2() {
            let before = square;
            for i in 0..S::LANES / 2 {
                (square[2 * i], square[2 * i + 1]) = before[i].interleave(before[i + S::LANES / 2]);
            }
        }
        let count = S::LANES.min(TAPS);
        taps[first..first + count].copy_from_slice(&square[..count]);
    }
    if S::LANES < TAPS {
        taps[LAST] = S::f32s::from_fn(s, |set| given[set * TAPS + LAST].get());
    }
    taps
}

/// The transform along one axis.
#[cfg_attr(optimised, inline(always))]
fn filter_points<S: Isa>([a, b, c]: [S::f32s; 3]) -> [S::f32s; 4] {
    [a, (a + c + b) * 0.5, (a + c - b) * 0.5, c]
}
