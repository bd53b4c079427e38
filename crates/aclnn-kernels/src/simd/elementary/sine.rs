//! Sine and cosine. An angle is reduced in f64, so that little is lost near a multiple of π/2.

use std::f64::consts::FRAC_2_PI;

use fearless_simd::prelude::*;

use super::{F64_ROUNDER, polynomial};
use crate::simd::Isa;

/// π/2 in two parts. The first has 28 bits, so its product with a number below [`HUGE`] is exact.
const QUARTER_TURN_HIGH: f64 = 1.570_796_325_802_803;
const QUARTER_TURN_LOW: f64 = 9.920_935_796_805_404e-10;

/// Angles from here on need more bits of π, and go through the standard library one by one.
const HUGE: f32 = (1 << 24) as f32;

/// (sin r - r) / r³ and (cos r - 1) / r², in powers of r², for |r| up to π/4.
const SINE: [f32; 3] = [-1.951_81e-4, 8.332_188e-3, -0.166_666_55];
const COSINE: [f32; 4] = [2.443_255_3e-5, -1.388_731_1e-3, 4.166_664_6e-2, -0.5];

#[cfg_attr(optimised, inline(always))]
pub(crate) fn sin<S: Isa>(x: S::f32s) -> S::f32s {
    // The polynomial would lose the sign of -0.
    let sine = x.simd_eq(0.0).select(x, turned_sine::<S>(x, 0));
    mend_huge::<S>(x, sine, f64::sin)
}

#[cfg_attr(optimised, inline(always))]
pub(crate) fn cos<S: Isa>(x: S::f32s) -> S::f32s {
    mend_huge::<S>(x, turned_sine::<S>(x, 1), f64::cos)
}

/// `sin(x + quarter_turns * π/2)`, for |x| below [`HUGE`].
#[cfg_attr(optimised, inline(always))]
fn turned_sine<S: Isa>(x: S::f32s, quarter_turns: i32) -> S::f32s {
    let (low, high) = x.widen();
    let (low_turns, low_rest) = reduce::<S>(low);
    let (high_turns, high_rest) = reduce::<S>(high);
    let quadrant = low_turns.narrow(high_turns).to_int::<S::i32s>() + quarter_turns;
    let rest = low_rest.narrow(high_rest);

    let square = rest * rest;
    let sine = (rest * square).mul_add(polynomial(square, &SINE), rest);
    let cosine = square.mul_add(polynomial(square, &COSINE), 1.0);
    let value = (quadrant & 1).simd_eq(0).select(sine, cosine);
    (quadrant & 2).simd_eq(0).select(value, -value)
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
