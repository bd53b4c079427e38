//! The functions that are an exponential and a division.

use fearless_simd::prelude::*;

use super::exp::{Exp, times_exp};
use super::polynomial;
use crate::simd::Isa;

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
pub(crate) fn tanh<S: Isa>(x: S::f32s) -> S::f32s {
    /// From here on the result rounds to 1.
    const SATURATED: f32 = 10.0;
    let s = x.token();
    let Exp { exponent, excess } = Exp::<S>::of(x.abs() * 2.0);
    let power = s.times_power_of_two(s.splat(1.0), exponent);
    // Near 0 this is `excess` itself, so nothing cancels.
    let numerator = power.mul_add(excess, power - 1.0);
    x.abs().simd_gt(SATURATED).select(s.splat(1.0), numerator / (numerator + 2.0)).copysign(x)
}

/// `factor / (1 + e^-x)`. It is NaN if `factor` and `x` are both -∞.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn times_sigmoid<S: Isa>(factor: S::f32s, x: S::f32s) -> S::f32s {
    // Below 0, both sides of the fraction are multiplied by e^x, so that no power overflows.
    let numerator = x.simd_lt(0.0).select(times_exp::<S>(factor, -x.abs()), factor);
    numerator / (times_exp::<S>(x.token().splat(1.0), -x.abs()) + 1.0)
}

/// The share of the standard normal distribution that lies below `x`.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn normal_cdf<S: Isa>(x: S::f32s) -> S::f32s {
    let one = x.token().splat(1.0);
    let t = one / x.abs().mul_add(0.25, 1.0);
    let tail = times_exp::<S>(t, x * (x * -0.5)) * polynomial(t, &NORMAL_TAIL);
    x.simd_lt(0.0).select(tail, one - tail)
}
