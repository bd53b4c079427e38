//! The exponential.

use std::f32::consts::{LN_2, LOG2_E};

use fearless_simd::prelude::*;

use super::{ROUNDER, polynomial};
use crate::simd::Isa;

/// ln 2 in two parts. The first has 15 bits, so its product with any exponent of f32 is exact.
pub(super) const LN_2_HIGH: f32 = 22713.0 / 32768.0;
pub(super) const LN_2_LOW: f32 = 1.428_606_8e-6;

/// e to this power is far outside f32, and its root is still inside.
const LIMIT: f32 = 170.0;

/// (e^r - 1 - r) / r² for |r| up to ln 2 / 2.
const CURVE: [f32; 5] = [1.387_072_4e-3, 8.366_277e-3, 4.166_743_5e-2, 0.166_665_46, 0.499_999_97];

/// e^x as `2^exponent * (1 + excess)`, where the second factor lies between √½ and √2.
#[derive(Clone, Copy)]
pub(super) struct Exp<S: Isa> {
    /// Whole.
    pub(super) exponent: S::f32s,
    pub(super) excess: S::f32s,
}

impl<S: Isa> Exp<S> {
    /// For |x| up to [`LIMIT`]. Beyond that both parts are junk, and NaN gives NaN.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn of(x: S::f32s) -> Self {
        let exponent = x.mul_add(LOG2_E, ROUNDER) - ROUNDER;
        let rest = exponent.mul_add(-LN_2_LOW, exponent.mul_add(-LN_2_HIGH, x));
        Self { exponent, excess: (rest * rest).mul_add(polynomial(rest, &CURVE), rest) }
    }
}

#[cfg_attr(optimised, inline(always))]
pub(crate) fn exp<S: Isa>(x: S::f32s) -> S::f32s {
    let s = x.token();
    x.simd_gt(LIMIT).select(s.splat(f32::INFINITY), times_exp::<S>(s.splat(1.0), x))
}

/// `factor * e^x` for x up to [`LIMIT`]. Only the product underflows, not the power by itself.
/// Below `-LIMIT` the power counts as 0.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn times_exp<S: Isa>(factor: S::f32s, x: S::f32s) -> S::f32s {
    let Exp { exponent, excess } = Exp::<S>::of(x);
    let product = x.token().times_power_of_two(factor.mul_add(excess, factor), exponent);
    x.simd_lt(-LIMIT).select(factor * 0.0, product)
}

/// e^x for x up to 0, in fewer steps than [`exp`]. It gives 0 where that would be nearly subnormal. Its
/// relative error grows with |x|, which matters little to a sum that also has e⁰.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn exp_of_negative<S: Isa>(x: S::f32s) -> S::f32s {
    const LEAST: f32 = -87.0;
    /// Adding this leaves the biased exponent in the low bits.
    const SHIFT: f32 = ROUNDER + 127.0;
    let s = x.token();
    let shifted = x.mul_add(LOG2_E, SHIFT);
    let rest = (shifted - SHIFT).mul_add(-LN_2, x);
    let mut sum = s.splat(CURVE[0]);
    for coefficient in [CURVE[1], CURVE[2], CURVE[3], CURVE[4], 1.0, 1.0] {
        sum = sum.mul_add(rest, coefficient);
    }
    s.zero_where(x.simd_lt(LEAST), sum * S::f32s::from_bits(shifted.to_bits() << 23))
}
