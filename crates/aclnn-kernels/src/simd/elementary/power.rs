//! `x^y` as `2^(y log2 x)`. The steps are in f64, because the power magnifies their errors.

use std::f64::consts::{LN_2, LOG2_E};

use fearless_simd::prelude::*;

use super::log::Factors;
use super::{F64_ROUNDER, polynomial};
use crate::simd::Isa;

/// The series of `atanh(s) / s`, in powers of s². It is cut off below 2^-39 for |s| up to 0.172.
const ATANH: [f64; 7] = [1.0 / 13.0, 1.0 / 11.0, 1.0 / 9.0, 1.0 / 7.0, 1.0 / 5.0, 1.0 / 3.0, 1.0];

/// The series of e^r. It is cut off below 2^-31 for |r| up to ln 2 / 2.
const EXP: [f64; 9] =
    [1.0 / 40320.0, 1.0 / 5040.0, 1.0 / 720.0, 1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0];

/// 2 to this power, or to its negative, is far outside f32 and well inside f64.
const OUT_OF_RANGE: f64 = 200.0;

/// `|x|^y`. `x^0` and `1^y` are always 1.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn power_of_magnitude<S: Isa>(x: S::f32s, y: f32) -> S::f32s {
    let Factors { exponent, excess } = Factors::<S>::of(x.abs());
    let (low_exponent, high_exponent) = exponent.widen();
    let (low_excess, high_excess) = excess.widen();
    let low = exp2::<S>(log2::<S>(low_exponent, low_excess) * f64::from(y));
    let high = exp2::<S>(log2::<S>(high_exponent, high_excess) * f64::from(y));
    let s = x.token();
    (x.abs().simd_eq(1.0) | s.splat(y).simd_eq(0.0)).select(s.splat(1.0), low.narrow(high))
}

/// Of `2^exponent * (1 + excess)`.
#[cfg_attr(optimised, inline(always))]
fn log2<S: Isa>(exponent: S::f64s, excess: S::f64s) -> S::f64s {
    // ln(1 + excess) is 2 atanh(s).
    let s = excess / (excess + 2.0);
    (s * (2.0 * LOG2_E)).mul_add(polynomial(s * s, &ATANH), exponent)
}

#[cfg_attr(optimised, inline(always))]
fn exp2<S: Isa>(x: S::f64s) -> S::f64s {
    let limit = S::f64s::splat(x.token(), OUT_OF_RANGE);
    let x = x.abs().simd_gt(limit).select(limit.copysign(x), x);
    let rounded = x + F64_ROUNDER;
    let rest = x - (rounded - F64_ROUNDER);
    let power_of_two: S::f64s = ((rounded.to_bits() + 1023) << 52).bitcast();
    polynomial(rest * LN_2, &EXP) * power_of_two
}
