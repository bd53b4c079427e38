//! The base-2 exponential and logarithm behind Cdist with a general p.
//!
//! The polynomials are minimax fits. Their error bounds hold with or without a fused multiply-add.
//! Both functions take `N` vectors through each step together, since one alone would wait on
//! itself.

use fearless_simd::prelude::*;

use super::ROUNDER;
use crate::simd::Isa;

/// log2(1 + z) / z for 1 + z in √½ ..= √2, highest power first.
const LOG2: [f32; 9] = [
    0.129_264_2,
    -0.208_933_77,
    0.215_212_27,
    -0.238_675_68,
    0.287_939_1,
    -0.360_716_25,
    0.480_910_27,
    -0.721_347_2,
    std::f32::consts::LOG2_E,
];

/// 2^z for z in -½ ..= ½, highest power first.
const EXP2: [f32; 7] = [
    1.546_973_5e-4,
    1.339_086_7e-3,
    9.618_031e-3,
    5.550_357e-2,
    0.240_226_5,
    std::f32::consts::LN_2,
    1.0,
];

/// The bits of an f32 below its exponent.
const FRACTION_BITS: u32 = f32::MANTISSA_DIGITS - 1;

/// A logarithm in two parts, so that the difference of two large ones loses nothing.
#[derive(Clone, Copy)]
pub(crate) struct Log2<S: Isa> {
    pub(crate) whole: S::f32s,
    /// At most ½ in magnitude.
    pub(crate) fraction: S::f32s,
}

/// The logarithm of a positive finite number, subnormal or not. Its absolute error is below 2^-23,
/// and it is exact for a power of two.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn log2<S: Isa, const N: usize>(s: S, x: [S::f32s; N]) -> [Log2<S>; N] {
    let mut logs = [Log2 { whole: x[0], fraction: x[0] }; N];
    let mut z = x;
    for i in 0..N {
        // A subnormal number is first scaled up to a normal one.
        let tiny = x[i].simd_lt(f32::MIN_POSITIVE);
        let bits: S::i32s = tiny.select(x[i] * (1 << FRACTION_BITS) as f32, x[i]).bitcast();
        let exponent = (bits - std::f32::consts::FRAC_1_SQRT_2.to_bits() as i32) >> FRACTION_BITS;
        z[i] = (bits - (exponent << FRACTION_BITS)).bitcast::<S::f32s>() - 1.0;
        logs[i].whole = (exponent - (tiny.to_vector() & FRACTION_BITS as i32)).to_float();
    }
    let quotients = polynomials(s, z, &LOG2);
    for i in 0..N {
        logs[i].fraction = quotients[i] * z[i];
    }
    logs
}

/// 2^x for x in -125 ..= 127. Its relative error is below 2^-23, and it is exact for a whole x.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn exp2<S: Isa, const N: usize>(s: S, x: [S::f32s; N]) -> [S::f32s; N] {
    let mut z = x;
    for i in 0..N {
        z[i] = x[i] - ((x[i] + ROUNDER) - ROUNDER);
    }
    let mut powers = polynomials(s, z, &EXP2);
    for i in 0..N {
        powers[i] = (powers[i].to_bits() + ((x[i] + ROUNDER).to_bits() << FRACTION_BITS)).bitcast();
    }
    powers
}

/// One polynomial at each of `z`, by Horner's rule.
#[cfg_attr(optimised, inline(always))]
fn polynomials<S: Isa, const N: usize>(
    s: S,
    z: [S::f32s; N],
    coefficients: &[f32],
) -> [S::f32s; N] {
    let mut sums = [s.splat(coefficients[0]); N];
    for &coefficient in &coefficients[1..] {
        for i in 0..N {
            sums[i] = sums[i].mul_add(z[i], coefficient);
        }
    }
    sums
}
