//! The elementary functions on vectors of f32. Each takes any f32, unless it says otherwise.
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

pub(crate) use self::activation::{normal_cdf, tanh, times_sigmoid};
pub(crate) use self::base_two::{exp2, log2};
pub(crate) use self::erf::erf;
pub(crate) use self::exp::{exp, exp_of_negative, times_exp};
pub(crate) use self::log::log;
pub(crate) use self::power::power_of_magnitude;
pub(crate) use self::sine::{cos, sin};

/// Adding this rounds to a whole number, and leaves that number in the low bits.
const ROUNDER: f32 = (3 << 22) as f32;
/// The same for an f64.
pub(crate) const F64_ROUNDER: f64 = (3u64 << 51) as f64;

/// `coefficients` start with that of the highest power.
///
/// It is a polynomial in x² whose coefficients are linear in x. That halves the number of steps that
/// wait for each other.
#[cfg_attr(optimised, inline(always))]
fn polynomial<S: Simd, V: SimdFloat<S>>(x: V, coefficients: &[V::Element]) -> V {
    let s = x.token();
    let square = x * x;
    let (mut sum, pairs) = match coefficients.len() % 2 {
        0 => (x.mul_add(coefficients[0], coefficients[1]), &coefficients[2..]),
        _ => (V::simd_from(s, coefficients[0]), &coefficients[1..]),
    };
    for pair in 0..pairs.len() / 2 {
        sum = sum.mul_add(square, x.mul_add(pairs[2 * pair], pairs[2 * pair + 1]));
    }
    sum
}
