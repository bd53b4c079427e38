//! The derivatives of the p-norms by one difference.

use std::marker::PhantomData;

use fearless_simd::prelude::*;

use crate::elementary::{log2, times_exp2};
use crate::float::Float;
use crate::simd::Isa;

/// A term of the gradient, in two steps, since one pair of rows serves every coordinate.
pub(super) trait Slope: Copy + Sync {
    /// The rough cost of a term, relative to the Euclidean norm's.
    const COST: usize = 1;

    /// Whether a term is `grad * prepared * d`.
    const LINEAR: bool = false;

    /// What [`Self::term`] needs to know of a distance that is not 0.
    #[inline(always)]
    fn prepare<S: Isa>(self, _: S, distance: S::f32s) -> S::f32s {
        distance
    }

    /// `grad` times the derivative at a difference `d` that is not 0.
    fn term<S: Isa>(self, s: S, grad: S::f32s, prepared: S::f32s, d: S::f32s) -> S::f32s;
}

/// The factors that the terms of a pair of rows share. A distance of 0 gets no gradient.
#[inline(always)]
pub(super) fn weigh<S: Isa>(
    s: S,
    slope: impl Slope,
    grad: S::f32s,
    distance: S::f32s,
) -> [S::f32s; 2] {
    let equal = distance.simd_eq(0.0);
    [s.zero_where(equal, grad), slope.prepare(s, equal.select(s.splat(1.0), distance))]
}

/// The term of a difference. It is 0 where that is, whatever the factors.
#[inline(always)]
pub(super) fn term<S: Isa>(
    s: S,
    slope: impl Slope,
    [grad, prepared]: [S::f32s; 2],
    d: S::f32s,
) -> S::f32s {
    s.zero_where(d.simd_eq(0.0), slope.term(s, grad, prepared, d))
}

#[inline(always)]
fn with_sign_of<S: Isa>(d: S::f32s, grad: S::f32s) -> S::f32s {
    (grad.to_bits() ^ (d.to_bits() & (1 << 31))).bitcast()
}

/// p = 1: `g * sign(d)`.
#[derive(Clone, Copy)]
pub(super) struct Manhattan;

impl Slope for Manhattan {
    #[inline(always)]
    fn term<S: Isa>(self, _: S, grad: S::f32s, _: S::f32s, d: S::f32s) -> S::f32s {
        d.is_nan().select(d, with_sign_of::<S>(d, grad))
    }
}

/// p = 2: `g * d / (c + 1e-38)`.
#[derive(Clone, Copy)]
pub(super) struct Euclidean;

impl Slope for Euclidean {
    const LINEAR: bool = true;

    #[inline(always)]
    fn prepare<S: Isa>(self, _: S, distance: S::f32s) -> S::f32s {
        (distance + 1e-38).recip()
    }

    /// `d / c` is at most 1, whereas `g / c` could overflow.
    #[inline(always)]
    fn term<S: Isa>(self, _: S, grad: S::f32s, reciprocal: S::f32s, d: S::f32s) -> S::f32s {
        grad * (d * reciprocal)
    }
}

/// p = ∞: `g * sign(d)` where `|d|`, rounded to `F` as the distance was, equals it.
#[derive(Clone, Copy)]
pub(super) struct Chebyshev<F>(pub(super) PhantomData<F>);

impl<F: Float> Slope for Chebyshev<F> {
    #[inline(always)]
    fn term<S: Isa>(self, s: S, grad: S::f32s, distance: S::f32s, d: S::f32s) -> S::f32s {
        s.zero_where(F::round(s, d.abs()).simd_ne(distance), with_sign_of::<S>(d, grad))
    }
}

/// Any other p: `g * sign(d) * (|d| / c)^(p - 1)`.
#[derive(Clone, Copy)]
pub(super) struct Minkowski(pub(super) f32);

impl Slope for Minkowski {
    const COST: usize = 10;

    #[inline(always)]
    fn term<S: Isa>(self, s: S, grad: S::f32s, distance: S::f32s, d: S::f32s) -> S::f32s {
        let ratio = d.abs() / distance;
        let [log] = log2(s, [ratio]);
        let log = ratio.is_finite().select(log.whole + log.fraction, ratio);
        let mut log = ratio.simd_eq(0.0).select(s.splat(f32::NEG_INFINITY), log);
        // The quotient of two finite numbers can underflow where its power does not.
        let lost = ratio.simd_lt(f32::MIN_POSITIVE) & d.simd_ne(0.0) & distance.is_finite();
        if lost.any_true() {
            let [top, bottom] = log2(s, [d.abs(), distance]);
            log = lost.select((top.whole - bottom.whole) + (top.fraction - bottom.fraction), log);
        }
        times_exp2(s, with_sign_of::<S>(d, grad), log * (self.0 - 1.0))
    }
}
