//! The elementary functions on pairs or single vectors of f32. Each takes any f32, unless it says otherwise.
//!
//! A polynomial is a minimax fit unless it is called a series.
//! [`formulas`](crate::formulas) states the errors.

mod activation;
mod base_two;
mod erf;
mod exp;
mod log;
mod power;
mod sine;

use fearless_simd::prelude::*;

pub(crate) use self::activation::{
    normal_cdf, normal_cdf_and_density, sigmoid_and_slope, tanh, times_sigmoid,
};
pub(crate) use self::base_two::{exp2, log2};
pub(crate) use self::erf::erf;
pub(crate) use self::exp::{EXP_SCALE, exp, exp_of_negative, scaled_exp};
pub(crate) use self::log::log;
pub(crate) use self::power::power_of_magnitude;
pub(crate) use self::sine::{cos, sin};
use super::{Isa, Pair, both};

/// Adding this rounds to a whole number, and leaves that number in the low bits.
const ROUNDER: f32 = (3 << 22) as f32;
/// The same for an f64.
pub(crate) const F64_ROUNDER: f64 = (3u64 << 51) as f64;

/// `coefficients` start with that of the highest power.
///
/// It is a polynomial in x² whose coefficients are linear in x. That halves the number of steps that
/// wait for each other.
#[cfg_attr(optimised, inline(always))]
fn polynomial<S: Simd, V: SimdFloat<S>>(x: [V; 2], coefficients: &[V::Element]) -> [V; 2] {
    let square = both!(x => x * x);
    let (mut sum, rest) = match coefficients.len() % 2 {
        0 => (both!(x => x.mul_add(coefficients[0], coefficients[1])), &coefficients[2..]),
        _ => ([V::simd_from(x[0].token(), coefficients[0]); 2], &coefficients[1..]),
    };
    for step in 0..rest.len() / 2 {
        let linear = both!(x => x.mul_add(rest[2 * step], rest[2 * step + 1]));
        sum = both!(sum, square, linear => sum.mul_add(square, linear));
    }
    sum
}

/// Whether any magnitude is above `limit`, or NaN.
#[cfg_attr(optimised, inline(always))]
fn exceeds<S: Isa>([low, high]: Pair<S>, limit: f32) -> bool {
    // Without a sign, the bits of floats are in order, and those of NaN come last.
    let largest = low.abs().bitcast::<S::i32s>().max(high.abs().bitcast::<S::i32s>());
    largest.simd_gt(limit.to_bits().cast_signed()).any_true()
}
