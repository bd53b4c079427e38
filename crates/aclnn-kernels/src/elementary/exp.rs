//! The exponential.

use std::f32::consts::LOG2_E;

use fearless_simd::prelude::*;

use super::polynomial;
use crate::simd::Isa;

/// ln 2 in two parts. The first has 15 bits, so its product with any exponent of f32 is exact.
pub(super) const LN_2_HIGH: f32 = 22713.0 / 32768.0;
pub(super) const LN_2_LOW: f32 = 1.428_606_8e-6;

/// Adding this rounds to a whole number, and leaves that number in the low bits.
const ROUNDER: f32 = (3 << 22) as f32;

/// e to this power is far outside f32, and its root is still inside.
const LIMIT: f32 = 170.0;

/// (e^r - 1 - r) / r² for |r| up to ln 2 / 2.
const CURVE: [f32; 5] = [1.387_072_4e-3, 8.366_277e-3, 4.166_743_5e-2, 0.166_665_46, 0.499_999_97];

/// e^x as `2^exponent * (1 + excess)`, where the second factor lies between √½ and √2.
#[derive(Clone, Copy)]
pub(super) struct Exp<S: Isa> {
    pub(super) exponent: S::i32s,
    pub(super) excess: S::f32s,
}

impl<S: Isa> Exp<S> {
    /// For |x| up to [`LIMIT`]. NaN gives a NaN `excess`.
    #[inline(always)]
    pub(super) fn of(x: S::f32s) -> Self {
        let rounded = x.mul_add(LOG2_E, ROUNDER);
        let whole = rounded - ROUNDER;
        let rest = whole.mul_add(-LN_2_LOW, whole.mul_add(-LN_2_HIGH, x));
        Self {
            exponent: rounded.bitcast::<S::i32s>() - ROUNDER.to_bits() as i32,
            excess: (rest * rest).mul_add(polynomial(rest, &CURVE), rest),
        }
    }
}

/// For an exponent from -126 to 127.
#[inline(always)]
pub(super) fn power_of_two<S: Isa>(exponent: S::i32s) -> S::f32s {
    ((exponent + 127) << 23).bitcast()
}

/// e^x for x up to 0. It is 0 where it would be subnormal, which is quicker.
#[inline(always)]
pub(crate) fn exp_of_non_positive<S: Isa>(x: S::f32s) -> S::f32s {
    /// The logarithm of the least normal f32, rounded up.
    const LEAST: f32 = -87.336_54;
    let Exp { exponent, excess } = Exp::<S>::of(x);
    x.token().zero_where(x.simd_lt(LEAST), (excess + 1.0) * power_of_two::<S>(exponent))
}

/// `factor * e^x` for a `factor` of moderate size. Only the product overflows or underflows, not
/// the power by itself.
#[inline(always)]
pub(crate) fn times_exp<S: Isa>(factor: S::f32s, x: S::f32s) -> S::f32s {
    let s = x.token();
    let x = x.simd_gt(LIMIT).select(s.splat(LIMIT), x);
    let vanishes = x.simd_lt(-LIMIT);
    let Exp { exponent, excess } = Exp::<S>::of(s.zero_where(vanishes, x));
    // The power of two may be beyond f32, but its two halves are not.
    let half = exponent >> 1;
    let unscaled = factor * s.zero_where(vanishes, excess + 1.0);
    unscaled * power_of_two::<S>(half) * power_of_two::<S>(exponent - half)
}
