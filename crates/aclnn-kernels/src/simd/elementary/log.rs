//! The natural logarithm.

use std::f32::consts::FRAC_1_SQRT_2;

use fearless_simd::prelude::*;

use super::exp::{LN_2_HIGH, LN_2_LOW};
use super::polynomial;
use crate::simd::Isa;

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
        let s = x.token();
        let is_tiny = x.simd_lt(f32::MIN_POSITIVE);
        let bits: S::i32s = is_tiny.select(x * (1 << 23) as f32, x).bitcast();
        let shift = (bits - FRAC_1_SQRT_2.to_bits() as i32) >> 23;
        let excess = (bits - (shift << 23)).bitcast::<S::f32s>() - 1.0;

        let exponent = shift.to_float::<S::f32s>();
        let exponent = is_tiny.select(exponent - 23.0, exponent);
        let of_positive = x.simd_eq(f32::INFINITY).select(x, exponent);
        let of_other = x.simd_eq(0.0).select(s.splat(f32::NEG_INFINITY), s.splat(f32::NAN));
        Self { exponent: x.simd_gt(0.0).select(of_positive, of_other), excess }
    }
}

#[cfg_attr(optimised, inline(always))]
pub(crate) fn log<S: Isa>(x: S::f32s) -> S::f32s {
    let Factors { exponent, excess } = Factors::<S>::of(x);
    // The terms are added from the smallest to the largest.
    let small = (excess * excess).mul_add(polynomial(excess, &CURVE), exponent * LN_2_LOW);
    exponent.mul_add(LN_2_HIGH, small + excess)
}
