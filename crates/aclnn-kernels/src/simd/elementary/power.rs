//! `x^y` as `2^(y log2 x)`. The steps are in f64, because the power magnifies their errors.

use std::f64::consts::{LN_2, LOG2_E};

use fearless_simd::prelude::*;

use super::log::Factors;
use super::{F64_ROUNDER, polynomial};
use crate::simd::{Isa, both};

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
    let logarithm = log2::<S>(exponent.widen().into(), excess.widen().into());
    let [low, high] = exp2::<S>(both!(logarithm => logarithm * f64::from(y)));
    let s = x.token();
    (x.abs().simd_eq(1.0) | s.splat(y).simd_eq(0.0)).select(s.splat(1.0), low.narrow(high))
}

/// Of `2^exponent * (1 + excess)`.
#[cfg_attr(optimised, inline(always))]
fn log2<S: Isa>(exponent: [S::f64s; 2], excess: [S::f64s; 2]) -> [S::f64s; 2] {
    // ln(1 + excess) is 2 atanh(s).
    let s = both!(excess => excess / (excess + 2.0));
    let series = polynomial(both!(s => s * s), &ATANH);
    both!(s, series, exponent => (s * (2.0 * LOG2_E)).mul_add(series, exponent))
}

#[cfg_attr(optimised, inline(always))]
fn exp2<S: Isa>(x: [S::f64s; 2]) -> [S::f64s; 2] {
    let limit = S::f64s::splat(x[0].token(), OUT_OF_RANGE);
    let x = both!(x => x.abs().simd_gt(limit).select(limit.copysign(x), x));
    let rounded = both!(x => x + F64_ROUNDER);
    let series = polynomial(both!(x, rounded => (x - (rounded - F64_ROUNDER)) * LN_2), &EXP);
    both!(series, rounded => series * ((rounded.to_bits() + 1023) << 52).bitcast::<S::f64s>())
}
