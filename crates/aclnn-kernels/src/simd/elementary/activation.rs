//! The functions that are an exponential and a division.

use fearless_simd::prelude::*;

use super::exp::{EXP_SCALE, Exp, NORMAL_LIMIT, scaled_exp};
use super::{exceeds, polynomial};
use crate::simd::{Isa, Pair, both, rarely};

/// Q(a) e^(a²/2) / t for t = 1 / (1 + a/4) and a up to 15, where Q is the upper tail of the normal
/// distribution. Beyond 15, Q is too small for f32.
const NORMAL_TAIL: [f32; 9] = [
    2.464_886_4e-2,
    -0.147_535_82,
    0.285_106_06,
    -0.193_018_72,
    0.192_805_05,
    3.681_167_2e-2,
    0.102_731_355,
    9.866_284_6e-2,
    9.978_865e-2,
];

/// tanh x, as `(e^2x - 1) / (e^2x + 1)`.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn tanh<S: Isa>(x: Pair<S>) -> Pair<S> {
    /// From here on the result rounds to 1.
    const SATURATED: f32 = 10.0;
    let one = x[0].token().splat(1.0);
    let Exp { power, excess, .. } = Exp::<S>::of(both!(x => x.abs() * 2.0));
    // Near 0 this is `excess` itself, so nothing cancels.
    let numerator = both!(power, excess => power.mul_add(excess, power - 1.0));
    let quotient = both!(numerator => numerator / (numerator + 2.0));
    both!(x, quotient => x.abs().simd_gt(SATURATED).select(one, quotient).copysign(x))
}

/// `factor / (1 + e^-x)`. It is NaN if `factor` and `x` are both -∞.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn times_sigmoid<S: Isa>(factor: Pair<S>, x: Pair<S>) -> Pair<S> {
    let Exp { power, excess, .. } = Exp::<S>::of(both!(x => -x));
    let usual = both!(factor, power, excess => factor / power.mul_add(excess, power + 1.0));
    if !exceeds::<S>(x, NORMAL_LIMIT) {
        return usual;
    }
    rarely();
    // Out here, one term of the denominator is too small to count.
    let below = Exp::<S>::of(x).times(factor, x);
    both!(x, below, usual, factor => {
        x.simd_lt(-NORMAL_LIMIT).select(below, x.simd_gt(NORMAL_LIMIT).select(factor, usual))
    })
}

/// `1 / (1 + e^-x)`, and its derivative.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn sigmoid_and_slope<S: Isa>(x: Pair<S>) -> [Pair<S>; 2] {
    let one = x[0].token().splat(1.0);
    // The sigmoids of x and -x add up to 1. The smaller is computed, so that nothing cancels.
    let smaller = times_sigmoid::<S>([one; 2], both!(x => -x.abs()));
    [
        both!(x, smaller => x.simd_lt(0.0).select(smaller, one - smaller)),
        both!(smaller => smaller * (one - smaller)),
    ]
}

/// The share of the standard normal distribution that lies below `x`.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn normal_cdf<S: Isa>(x: Pair<S>) -> Pair<S> {
    normal_cdf_and_density::<S>(x)[0]
}

/// [`normal_cdf`], and its derivative.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn normal_cdf_and_density<S: Isa>(x: Pair<S>) -> [Pair<S>; 2] {
    /// 1 / √(2π).
    const PEAK: f32 = 0.398_942_3;
    let one = x[0].token().splat(1.0);
    let t = both!(x => one / x.abs().mul_add(0.25, 1.0));
    let bell = scaled_exp::<S>(both!(x => x * (x * -0.5)));
    let curve = polynomial(t, &NORMAL_TAIL);
    let tail = both!(t, bell, curve => (bell * curve) * (t * EXP_SCALE.recip()));
    [
        both!(x, tail => x.simd_lt(0.0).select(tail, one - tail)),
        both!(bell => bell * (PEAK / EXP_SCALE)),
    ]
}
