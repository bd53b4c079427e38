//! The remainder that has the sign of the divisor.

use std::ops::{Add, Rem};

use fearless_simd::prelude::*;

use super::plain::{BLOCK, pairs};
use crate::base::DType;
use crate::simd::elementary::F64_ROUNDER;
use crate::simd::{Isa, Level};
use crate::tiles::{Formula, LONG_FORMULA, Matrix, apply, in_blocks};

/// An integer divisor of 0 gives this. A device reports no error either.
const UNDEFINED: i8 = -1;

/// Below this, a quotient in f32 is less than 1 from the true one.
const LARGE_QUOTIENT: f32 = (1 << 23) as f32;

/// Computes one tile of `[x, y, out]`.
pub(super) fn remainder(level: Level, tile: &[Matrix], streamed: bool) {
    let y = tile[1];
    let is_one_number = y.strides() == [0, 0];
    let is_power_of_two = |y: i64| y > 0 && y.count_ones() == 1;
    let body: fn(&[Matrix]) = match y.dtype() {
        DType::I32 if is_one_number && is_power_of_two(y.at::<i32>(0, 0).get().into()) => {
            |tile| pairs(tile, |x: i32, y| x & y.wrapping_sub(1))
        }
        DType::I64 if is_one_number && is_power_of_two(y.at::<i64>(0, 0).get()) => {
            |tile| pairs(tile, |x: i64, y| x & y.wrapping_sub(1))
        }
        DType::I64 if is_one_number && y.at::<i64>(0, 0).get() > 0 => |tile| {
            let divisor = tile[1].at::<u64>(0, 0).get().max(1);
            let reciprocal = u64::MAX / divisor;
            pairs(tile, |x: i64, _| by_reciprocal(x, divisor, reciprocal));
        },
        DType::I32 => |tile| pairs(tile, of_i32),
        DType::I64 => |tile| pairs(tile, of_i64),
        DType::F64 => |tile| pairs(tile, one_by_one::<f64>),
        _ => return apply(level, OfFloats, tile, streamed),
    };
    in_blocks(tile, 2, BLOCK, false, &|tile, _| body(tile));
}

/// The definition: Rust's `%` has the sign of `x`.
#[inline]
fn one_by_one<T>(x: T, y: T) -> T
where
    T: Copy + Default + PartialOrd + Add<Output = T> + Rem<Output = T>,
{
    let zero = T::default();
    let rest = x % y;
    if rest != zero && (rest < zero) != (y < zero) { rest + y } else { rest }
}

#[inline]
fn of_i64(x: i64, y: i64) -> i64 {
    match y {
        0 => UNDEFINED.into(),
        // The quotient of the lowest integer would overflow.
        -1 => 0,
        _ => one_by_one(x, y),
    }
}

/// [`of_i64`] without a division. `reciprocal` is `u64::MAX / divisor`.
#[inline]
fn by_reciprocal(x: i64, divisor: u64, reciprocal: u64) -> u64 {
    // A negative `x` is mirrored to `-1 - x`, and its remainder is mirrored back.
    let mirror = (x >> 63).cast_unsigned();
    let magnitude = x.cast_unsigned() ^ mirror;
    // The quotient is right, or too small by 1.
    let quotient = ((u128::from(magnitude) * u128::from(reciprocal)) >> 64) as u64;
    let rest = magnitude - quotient * divisor;
    let rest = rest.min(rest.wrapping_sub(divisor));
    (rest ^ mirror).wrapping_add(divisor & mirror)
}

/// Vectors cannot divide integers, but f64 holds each step exactly.
#[inline]
fn of_i32(x: i32, y: i32) -> i32 {
    let (x, divisor) = (f64::from(x), f64::from(y));
    let nearest_quotient = (x / divisor + F64_ROUNDER) - F64_ROUNDER;
    let rest = x - nearest_quotient * divisor;
    let rest = if rest * divisor < 0.0 { rest + divisor } else { rest };
    if y == 0 { UNDEFINED.into() } else { (rest + F64_ROUNDER).to_bits() as i32 }
}

/// It gives the bits of [`one_by_one`].
#[derive(Clone, Copy)]
struct OfFloats;

impl Formula<2, 1> for OfFloats {
    const EFFORT: usize = LONG_FORMULA;

    #[cfg_attr(optimised, inline(always))]
    fn compute<S: Isa>(self, _: S, [x, y]: [S::f32s; 2]) -> [S::f32s; 1] {
        #[cold]
        #[inline(never)]
        fn in_each_lane(x: &mut [f32], y: &[f32]) {
            x.iter_mut().zip(y).for_each(|(x, &y)| *x = one_by_one(*x, y));
        }

        let quotient = (x / y).floor();
        if !(quotient.abs().simd_lt(LARGE_QUOTIENT) & y.abs().simd_lt(f32::INFINITY)).all_true() {
            let mut exact = x;
            in_each_lane(exact.as_mut_slice(), y.as_slice());
            return [exact];
        }
        let rest = (-quotient).mul_add_precise(y, x);
        // The division may have rounded up to a whole number, which leaves `rest` on the wrong side.
        let is_on_wrong_side = rest.simd_lt(0.0) ^ y.simd_lt(0.0);
        [rest.simd_eq(0.0).select(rest.copysign(x), is_on_wrong_side.select(rest + y, rest))]
    }
}
