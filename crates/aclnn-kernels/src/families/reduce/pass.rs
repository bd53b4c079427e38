//! One pass over a block of f32, which gives one number for each of its lines.
//!
//! The loops choose the kind of pass at every step, so all kinds share one loop for each direction. Only
//! the commonest short kinds also have a loop of their own along lines.

use std::cell::Cell;

use fearless_simd::prelude::*;

use super::rows::{Padding, Rows, prefetch_ahead};
use super::tiling::Direction;
use crate::simd::elementary::{exp, power_of_magnitude};
use crate::simd::{Float, Isa, Level, MAX_PAIR, both, bulky, dispatch, load, store};
use crate::tiles::Matrix;

/// The most lines in a block.
pub(super) const BLOCK_LINES: usize = 32 * MAX_PAIR;

/// One number for each line of a block, and room for a whole pair with the last.
pub(super) type PerLine = [f32];

/// What a pass computes from the elements `x` of a line. `centre` is a number that comes with the line.
#[derive(Clone, Copy)]
pub(super) enum Pass {
    /// The sum of `x - centre`.
    Differences,
    /// The sum of `(x - centre)²`.
    Squares,
    /// The sum of `e^(x - centre)`.
    Exponentials,
    /// The sum of `|x|`.
    Magnitudes,
    /// The sum of `|x|³`.
    Cubes,
    /// The sum of `|x|` to this power.
    Powers(f32),
    /// The number of elements that are not 0.
    NonZeros,
    Product,
    /// The largest `x`. With a NaN among them it is unspecified.
    Largest,
    /// The largest `|x|`, or NaN if there is one.
    LargestMagnitude,
    /// The smallest `|x|`, or NaN if there is one.
    SmallestMagnitude,
}

impl Pass {
    /// The result for no elements.
    fn start(self) -> f32 {
        match self {
            Self::Product => 1.0,
            Self::Largest => f32::NEG_INFINITY,
            Self::SmallestMagnitude => f32::INFINITY,
            _ => 0.0,
        }
    }

    /// The result for two parts of a line, from theirs.
    #[inline]
    pub(super) fn join(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Product => a * b,
            Self::Largest | Self::LargestMagnitude => {
                if a > b || a.is_nan() {
                    a
                } else {
                    b
                }
            }
            Self::SmallestMagnitude => {
                if a < b || a.is_nan() {
                    a
                } else {
                    b
                }
            }
            _ => a + b,
        }
    }

    /// The same for all lanes of a pair.
    #[cfg_attr(optimised, inline(always))]
    fn join_lanes<S: Isa>(self, [low, high]: [S::f32s; 2]) -> f32 {
        match self {
            Self::Product => (low * high).reduce_product(),
            Self::Largest => low.max(high).reduce_max(),
            Self::LargestMagnitude => {
                f32::from_bits(low.to_bits().max(high.to_bits()).reduce_max())
            }
            Self::SmallestMagnitude if (low.is_nan() | high.is_nan()).any_true() => f32::NAN,
            Self::SmallestMagnitude => low.min(high).reduce_min(),
            _ => (low + high).reduce_sum(),
        }
    }

    /// The results for some elements at the start of a line, and how many those are.
    #[cfg_attr(optimised, inline(always))]
    fn head_start<S: Isa>(self, s: S, line: &[Cell<f32>], centre: f32) -> ([S::f32s; 2], usize) {
        let start = s.splat(self.start());
        let steps = line.chunks_exact(4 * S::LANES);
        let len = line.len() - steps.remainder().len();
        macro_rules! in_four {
            (|$x:ident| $term:expr, |$a:ident, $b:ident| $join:expr) => {{
                let mut results = [start; 4];
                for step in steps {
                    prefetch_ahead(step);
                    for i in 0..4 {
                        let $x: S::f32s = load(s, &step[i * S::LANES..]);
                        let ($a, $b) = (results[i], $term);
                        results[i] = $join;
                    }
                }
                for i in 0..2 {
                    let ($a, $b) = (results[i], results[i + 2]);
                    results[i] = $join;
                }
                ([results[0], results[1]], len)
            }};
        }
        match self {
            _ if S::IS_LAST_RESORT => ([start; 2], 0),
            Self::Differences => in_four!(|x| x - centre, |a, b| a + b),
            Self::Squares => in_four!(|x| (x - centre) * (x - centre), |a, b| a + b),
            Self::Product => in_four!(|x| x, |a, b| a * b),
            Self::Largest => in_four!(|x| x, |a, b| a.max(b)),
            _ => ([start; 2], 0),
        }
    }

    /// The results so far, with one more element in each lane.
    #[cfg_attr(optimised, inline(always))]
    fn step<S: Isa>(
        self,
        s: S,
        results: [S::f32s; 2],
        elements: [S::f32s; 2],
        centres: [S::f32s; 2],
    ) -> [S::f32s; 2] {
        macro_rules! in_both {
            (|$so_far:ident, $x:ident, $centre:pat_param| $next:expr) => {
                both!(results, elements, centres => {
                    let ($so_far, $x, $centre) = (results, elements, centres);
                    $next
                })
            };
        }
        match self {
            Self::Differences => in_both!(|sum, x, centre| sum + (x - centre)),
            Self::Squares => in_both!(|sum, x, centre| sum + (x - centre) * (x - centre)),
            Self::Exponentials => {
                let powers = bulky!(s, exp::<S>(both!(elements, centres => elements - centres)));
                both!(results, powers => results + powers)
            }
            Self::Magnitudes => in_both!(|sum, x, _| sum + x.abs()),
            Self::Cubes => in_both!(|sum, x, _| sum + x * x * x.abs()),
            Self::Powers(p) => in_both!(|sum, x, _| sum + power::<S>(s, x, p)),
            Self::NonZeros => {
                in_both!(|sum, x, _| sum + s.zero_where(x.simd_eq(0.0), s.splat(1.0)))
            }
            Self::Product => in_both!(|product, x, _| product * x),
            Self::Largest => in_both!(|most, x, _| most.max(x)),
            // Without a sign, the bits of floats are in order, and those of NaN come last.
            Self::LargestMagnitude => {
                in_both!(|most, x, _| most.to_bits().max(x.abs().to_bits()).bitcast())
            }
            Self::SmallestMagnitude => {
                in_both!(|least, x, _| (x.abs().simd_lt(least) | x.is_nan()).select(x.abs(), least))
            }
        }
    }
}

#[cfg_attr(optimised, inline(always))]
fn power<S: Isa>(s: S, x: S::f32s, p: f32) -> S::f32s {
    bulky!(s, power_of_magnitude::<S>(x, p))
}

/// A part of a tile with dense rows of f32, and at most [`BLOCK_LINES`] lines.
#[derive(Clone, Copy)]
pub(super) struct Block<'a> {
    pub(super) level: Level,
    pub(super) direction: Direction,
    pub(super) elements: Matrix<'a>,
}

impl Block<'_> {
    /// Writes each line's result.
    pub(super) fn pass(self, pass: Pass, centres: &PerLine, results: &mut PerLine) {
        let elements = self.elements;
        match self.direction {
            Direction::Along => {
                dispatch!(self.level, s => along(s, pass, elements, centres, results))
            }
            Direction::Across => {
                dispatch!(self.level, s => across(s, pass, elements, centres, results))
            }
        }
    }
}

#[cfg_attr(optimised, inline(always))]
fn along<S: Isa>(s: S, pass: Pass, elements: Matrix, centres: &PerLine, results: &mut PerLine) {
    let (len, pair) = (elements.cols(), 2 * S::LANES);
    let in_low_tail = s.lane_indices().simd_lt((len % pair) as u32);
    let in_high_tail = (s.lane_indices() + S::LANES as u32).simd_lt((len % pair) as u32);
    let mut padding = Padding::new();
    for ((row, &centre), result) in Rows::new(elements).zip(centres).zip(results) {
        let centres = [s.splat(centre); 2];
        let (mut so_far, mut first) = pass.head_start(s, &row[..len], centre);
        while first < len {
            let next = pass.step(s, so_far, f32::load(s, padding.read(row, first, pair)), centres);
            first += pair;
            so_far = if first <= len {
                next
            } else {
                [in_low_tail.select(next[0], so_far[0]), in_high_tail.select(next[1], so_far[1])]
            };
        }
        *result = pass.join_lanes::<S>(so_far);
    }
}

#[cfg_attr(optimised, inline(always))]
fn across<S: Isa>(s: S, pass: Pass, elements: Matrix, centres: &PerLine, results: &mut PerLine) {
    let pair = 2 * S::LANES;
    let results = &mut results[..elements.cols().next_multiple_of(pair)];
    results.fill(pass.start());
    let results: &[Cell<f32>] = Cell::from_mut(results).as_slice_of_cells();
    let rows = Rows::new(elements);
    let mut padding = Padding::new();
    for part in rows.parts() {
        for (index, stored) in results.chunks_exact(pair).enumerate() {
            let first = index * pair;
            let (low, high) = centres[first..first + pair].split_at(S::LANES);
            let centres = [S::f32s::from_slice(s, low), S::f32s::from_slice(s, high)];
            let mut so_far = f32::load(s, stored);
            for row in rows.within(part.clone()) {
                so_far =
                    pass.step(s, so_far, f32::load(s, padding.read(row, first, pair)), centres);
            }
            store(so_far[0], stored);
            store(so_far[1], &stored[S::LANES..]);
        }
    }
}
