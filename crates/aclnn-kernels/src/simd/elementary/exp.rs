//! The exponential.

use std::f32::consts::{LN_2, LOG2_E};

use fearless_simd::prelude::*;

use super::{ROUNDER, exceeds, polynomial};
use crate::simd::{Isa, Pair, both, rarely};

/// ln 2 in two parts. The first has 15 bits, so its product with any exponent of f32 is exact.
pub(super) const LN_2_HIGH: f32 = 22713.0 / 32768.0;
pub(super) const LN_2_LOW: f32 = 1.428_606_8e-6;

/// e to this power is far outside f32, and its root is still inside.
const LIMIT: f32 = 170.0;

/// (e^r - 1 - r) / r² for |r| up to ln 2 / 2.
const CURVE: [f32; 5] = [1.387_072_4e-3, 8.366_277e-3, 4.166_743_5e-2, 0.166_665_46, 0.499_999_97];

/// e to this power, and to its negative, is a normal f32.
pub(super) const NORMAL_LIMIT: f32 = 87.0;

/// [`scaled_exp`] is larger than the exponential by 2 to this power.
const SCALE_BITS: u8 = 64;
pub(crate) const EXP_SCALE: f32 = (1u128 << SCALE_BITS) as f32;

/// e^x as `2^exponent * (1 + excess)`, where the second factor lies between √½ and √2.
#[derive(Clone, Copy)]
pub(super) struct Exp<S: Isa> {
    /// Whole.
    exponent: Pair<S>,
    /// `2^exponent` times any scale, if that is a normal f32.
    pub(super) power: Pair<S>,
    pub(super) excess: Pair<S>,
}

impl<S: Isa> Exp<S> {
    /// For |x| up to [`LIMIT`]. Beyond that all parts are junk, and NaN gives an `excess` of NaN.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn of(x: Pair<S>) -> Self {
        Self::scaled(x, 0)
    }

    #[cfg_attr(optimised, inline(always))]
    fn scaled(x: Pair<S>, scale_bits: u8) -> Self {
        // The sum's low bits are those of the power's biased exponent.
        let rounder = ROUNDER + 127.0 + f32::from(scale_bits);
        let rounded = both!(x => x.mul_add(LOG2_E, rounder));
        let exponent = both!(rounded => rounded - rounder);
        let rest = both!(exponent, x => exponent.mul_add(-LN_2_HIGH, x));
        let rest = both!(exponent, rest => exponent.mul_add(-LN_2_LOW, rest));
        let curve = polynomial(rest, &CURVE);
        Self {
            exponent,
            power: both!(rounded => S::f32s::from_bits(rounded.to_bits() << 23)),
            excess: both!(rest, curve => (rest * rest).mul_add(curve, rest)),
        }
    }

    /// `factor * e^x`, for the `x` that this is of. Only the product underflows, not the power by
    /// itself. Below `-LIMIT` the power counts as 0.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn times(self, factor: Pair<S>, x: Pair<S>) -> Pair<S> {
        let Self { exponent, excess, .. } = self;
        both!(factor, x, exponent, excess => {
            let product = x.token().times_power_of_two(factor.mul_add(excess, factor), exponent);
            x.simd_lt(-LIMIT).select(factor * 0.0, product)
        })
    }
}

#[cfg_attr(optimised, inline(always))]
pub(crate) fn exp<S: Isa>(x: Pair<S>) -> Pair<S> {
    let s = x[0].token();
    let parts @ Exp { power, excess, .. } = Exp::<S>::of(x);
    if !exceeds::<S>(x, NORMAL_LIMIT) {
        return both!(power, excess => (excess + 1.0) * power);
    }
    rarely();
    // The other lanes get the same bits as above.
    let finite = parts.times([s.splat(1.0); 2], x);
    both!(x, finite => x.simd_gt(LIMIT).select(s.splat(f32::INFINITY), finite))
}

/// e^x for x up to 0, in fewer steps than [`exp`]. It gives 0 where that would be nearly subnormal. Its
/// relative error grows with |x|, which matters little to a sum that also has e⁰.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn exp_of_negative<S: Isa>(x: S::f32s) -> S::f32s {
    /// Adding this leaves the biased exponent in the low bits.
    const SHIFT: f32 = ROUNDER + 127.0;
    let s = x.token();
    let shifted = x.mul_add(LOG2_E, SHIFT);
    let rest = (shifted - SHIFT).mul_add(-LN_2, x);
    let mut sum = s.splat(CURVE[0]);
    for coefficient in [CURVE[1], CURVE[2], CURVE[3], CURVE[4], 1.0, 1.0] {
        sum = sum.mul_add(rest, coefficient);
    }
    s.zero_where(x.simd_lt(-NORMAL_LIMIT), sum * S::f32s::from_bits(shifted.to_bits() << 23))
}

/// e^x times [`EXP_SCALE`], for x up to 0. It is as accurate as [`exp`] without a branch, and gives 0
/// only far below the subnormal numbers.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn scaled_exp<S: Isa>(x: Pair<S>) -> Pair<S> {
    const LEAST: f32 = -120.0;
    let Exp { power, excess, .. } = Exp::<S>::scaled(x, SCALE_BITS);
    both!(x, power, excess => x.token().zero_where(x.simd_lt(LEAST), power.mul_add(excess, power)))
}
