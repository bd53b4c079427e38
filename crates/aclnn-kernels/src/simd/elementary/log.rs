//! The natural logarithm.

use std::f32::consts::FRAC_1_SQRT_2;

use fearless_simd::prelude::*;

use super::exp::{LN_2_HIGH, LN_2_LOW};
use super::polynomial;
use crate::simd::{Isa, Pair, both, rarely};

/// (ln(1 + z) - z) / z² for 1 + z between √½ and √2.
const CURVE: [f32; 8] = [
    8.740_538e-2,
    -0.143_098_68,
    0.149_167_63,
    -0.165_700_3,
    0.199_621_57,
    -0.250_017_85,
    0.333_339_48,
    -0.499_999_9,
];

/// A number as `2^exponent * (1 + excess)`, where the second factor lies between √½ and √2.
#[derive(Clone, Copy)]
pub(super) struct Factors<S: Isa> {
    /// Whole. For a number with no finite logarithm it is that logarithm: an infinity or NaN.
    pub(super) exponent: S::f32s,
    pub(super) excess: S::f32s,
}

impl<S: Isa> Factors<S> {
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn of(x: S::f32s) -> Self {
        if (x.simd_ge(f32::MIN_POSITIVE) & x.simd_lt(f32::INFINITY)).all_true() {
            return Self::of_normal(x);
        }
        rarely();
        let s = x.token();
        let is_tiny = x.simd_lt(f32::MIN_POSITIVE);
        let Self { exponent, excess } = Self::of_normal(is_tiny.select(x * (1 << 23) as f32, x));
        let exponent = is_tiny.select(exponent - 23.0, exponent);
        let of_positive = x.simd_eq(f32::INFINITY).select(x, exponent);
        let of_other = x.simd_eq(0.0).select(s.splat(f32::NEG_INFINITY), s.splat(f32::NAN));
        Self { exponent: x.simd_gt(0.0).select(of_positive, of_other), excess }
    }

    #[cfg_attr(optimised, inline(always))]
    fn of_normal(x: S::f32s) -> Self {
        let bits: S::i32s = x.bitcast();
        let shift = (bits - FRAC_1_SQRT_2.to_bits() as i32) >> 23;
        let excess = (bits - (shift << 23)).bitcast::<S::f32s>() - 1.0;
        Self { exponent: shift.to_float(), excess }
    }
}

#[cfg_attr(optimised, inline(always))]
pub(crate) fn log<S: Isa>(x: Pair<S>) -> Pair<S> {
    let factors = both!(x => Factors::<S>::of(x));
    let curve = polynomial(both!(factors => factors.excess), &CURVE);
    both!(factors, curve => {
        let Factors { exponent, excess } = factors;
        // The terms are added from the smallest to the largest.
        let small = (excess * excess).mul_add(curve, exponent * LN_2_LOW);
        exponent.mul_add(LN_2_HIGH, small + excess)
    })
}
