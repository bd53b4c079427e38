//! Sine and cosine. A large angle is reduced in f64, so that little is lost near a multiple of π/2.

use std::f64::consts::FRAC_2_PI;

use fearless_simd::prelude::*;

use super::{F64_ROUNDER, ROUNDER, exceeds, polynomial};
use crate::simd::{Isa, Pair, both, rarely};

/// π/2 as a sum of three f32, which serves for angles up to [`LARGE`].
const QUARTER_TURN: [f32; 3] = [std::f32::consts::FRAC_PI_2, -4.371_139e-8, -1.715_124_5e-15];
const LARGE: f32 = 4096.0;

/// π/2 in two parts. The first has 28 bits, so its product with a number below [`HUGE`] is exact.
const QUARTER_TURN_HIGH: f64 = 1.570_796_325_802_803;
const QUARTER_TURN_LOW: f64 = 9.920_935_796_805_404e-10;

/// Angles from here on need more bits of π, and go through the standard library one by one.
const HUGE: f32 = (1 << 24) as f32;

/// (sin r - r) / r³ and (cos r - 1) / r², in powers of r², for |r| up to π/4.
const SINE: [f32; 3] = [-1.951_81e-4, 8.332_188e-3, -0.166_666_55];
const COSINE: [f32; 4] = [2.443_255_3e-5, -1.388_731_1e-3, 4.166_664_6e-2, -0.5];

#[cfg_attr(optimised, inline(always))]
pub(crate) fn sin<S: Isa>(x: Pair<S>) -> Pair<S> {
    let sine = turned_sine::<S>(x, 0, f64::sin);
    // The polynomial would lose the sign of -0.
    both!(x, sine => x.simd_eq(0.0).select(x, sine))
}

#[cfg_attr(optimised, inline(always))]
pub(crate) fn cos<S: Isa>(x: Pair<S>) -> Pair<S> {
    turned_sine::<S>(x, 1, f64::cos)
}

/// `sin(x + quarter_turns * π/2)`, which is `function`.
#[cfg_attr(optimised, inline(always))]
fn turned_sine<S: Isa>(x: Pair<S>, quarter_turns: i32, function: fn(f64) -> f64) -> Pair<S> {
    let rounded = both!(x => x.mul_add(FRAC_2_PI as f32, ROUNDER));
    let mut turns: [S::i32s; 2] = both!(rounded => rounded.bitcast());
    let mut rest = x;
    for part in QUARTER_TURN {
        rest = both!(rounded, rest => (rounded - ROUNDER).mul_add_precise(-part, rest));
    }
    let has_large = exceeds::<S>(x, LARGE);
    if has_large {
        rarely();
        for i in 0..2 {
            let (low, high) = x[i].widen();
            let (low_turns, low_rest) = reduce::<S>(low);
            let (high_turns, high_rest) = reduce::<S>(high);
            let is_large = x[i].abs().simd_gt(LARGE);
            turns[i] = is_large.select(low_turns.narrow(high_turns).to_int::<S::i32s>(), turns[i]);
            rest[i] = is_large.select(low_rest.narrow(high_rest), rest[i]);
        }
    }
    let sine = sine_in_quadrant::<S>(both!(turns => turns + quarter_turns), rest);
    if !has_large {
        return sine;
    }
    rarely();
    both!(x, sine => mend_huge::<S>(x, sine, function))
}

/// `sin(quadrant * π/2 + rest)`, for |rest| up to π/4.
#[cfg_attr(optimised, inline(always))]
fn sine_in_quadrant<S: Isa>(quadrant: [S::i32s; 2], rest: Pair<S>) -> Pair<S> {
    let square = both!(rest => rest * rest);
    let (sine, cosine) = (polynomial(square, &SINE), polynomial(square, &COSINE));
    both!(quadrant, rest, square, sine, cosine => {
        let is_odd = (quadrant << 31).simd_lt(0);
        let value = is_odd.select(square.mul_add(cosine, 1.0), (rest * square).mul_add(sine, rest));
        (value.bitcast::<S::i32s>() ^ ((quadrant & 2) << 30)).bitcast()
    })
}

/// The nearest number of quarter turns, and the angle that is left.
#[cfg_attr(optimised, inline(always))]
fn reduce<S: Isa>(x: S::f64s) -> (S::f64s, S::f64s) {
    let turns = x.mul_add(FRAC_2_PI, F64_ROUNDER) - F64_ROUNDER;
    (turns, turns.mul_add(-QUARTER_TURN_LOW, turns.mul_add(-QUARTER_TURN_HIGH, x)))
}

/// `results`, with `function`'s in the lanes whose angle is huge.
#[cfg_attr(optimised, inline(always))]
fn mend_huge<S: Isa>(x: S::f32s, results: S::f32s, function: fn(f64) -> f64) -> S::f32s {
    #[cold]
    #[inline(never)]
    fn apply(angles: &mut [f32], function: fn(f64) -> f64) {
        angles.iter_mut().for_each(|angle| *angle = function(f64::from(*angle)) as f32);
    }

    let is_huge = x.abs().simd_ge(HUGE);
    if !is_huge.any_true() {
        return results;
    }
    let mut exact = x;
    apply(exact.as_mut_slice(), function);
    is_huge.select(exact, results)
}
