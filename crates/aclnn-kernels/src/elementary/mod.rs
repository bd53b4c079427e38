//! The elementary functions on vectors of f32, each for every f32 there is.
//!
//! A polynomial is a minimax fit unless it is called a series.
//! [`formulas`](crate::formulas) states the errors.

mod activation;
mod exp;
mod log;
mod power;
mod sine;

use fearless_simd::prelude::*;

pub(crate) use self::activation::{normal_cdf, tanh, times_sigmoid};
pub(crate) use self::exp::{exp_of_non_positive, times_exp};
pub(crate) use self::log::log;
pub(crate) use self::power::power_of_magnitude;
pub(crate) use self::sine::{cos, sin};

/// Adding this to an f64 rounds to a whole number, and leaves that number in the low bits.
const F64_ROUNDER: f64 = (3u64 << 51) as f64;

/// `coefficients` start with that of the highest power.
#[inline(always)]
fn polynomial<S: Simd, V: SimdFloat<S>>(x: V, coefficients: &[V::Element]) -> V {
    let mut sum = V::simd_from(x.token(), coefficients[0]);
    for &coefficient in &coefficients[1..] {
        sum = sum.mul_add(x, coefficient);
    }
    sum
}
