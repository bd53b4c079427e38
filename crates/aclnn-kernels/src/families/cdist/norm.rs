//! The p-norms, as reductions of differences lane by lane.

use fearless_simd::prelude::*;

use crate::simd::Isa;
use crate::simd::elementary::{exp2, log2};

/// A norm in three steps: fold differences into partial results, merge those, and finish. The
/// partial result of no differences is 0, and a difference of 0 changes none.
pub(super) trait Norm: Copy + Sync {
    /// The rough cost of a difference, relative to the Euclidean norm's.
    const COST: usize;

    /// Folds `difference(k, i)` into `partial[i]`, for each `k` below `len`.
    fn fold<S: Isa, const N: usize>(
        self,
        s: S,
        partial: [S::f32s; N],
        len: usize,
        difference: impl Fn(usize, usize) -> S::f32s,
    ) -> [S::f32s; N];

    fn merge<S: Isa>(self, s: S, a: S::f32s, b: S::f32s) -> S::f32s;

    fn finish<S: Isa>(self, s: S, partial: S::f32s) -> S::f32s;
}

/// A norm that takes one difference at a time.
trait Running: Copy + Sync {
    const COST: usize = 2;

    fn step<S: Isa>(s: S, partial: S::f32s, difference: S::f32s) -> S::f32s;

    #[inline(always)]
    fn merge<S: Isa>(_: S, a: S::f32s, b: S::f32s) -> S::f32s {
        a + b
    }

    #[inline(always)]
    fn finish<S: Isa>(_: S, partial: S::f32s) -> S::f32s {
        partial
    }
}

impl<R: Running> Norm for R {
    const COST: usize = R::COST;

    #[inline(always)]
    fn fold<S: Isa, const N: usize>(
        self,
        s: S,
        mut partial: [S::f32s; N],
        len: usize,
        difference: impl Fn(usize, usize) -> S::f32s,
    ) -> [S::f32s; N] {
        for k in 0..len {
            for i in 0..N {
                partial[i] = R::step(s, partial[i], difference(k, i));
            }
        }
        partial
    }

    #[inline(always)]
    fn merge<S: Isa>(self, s: S, a: S::f32s, b: S::f32s) -> S::f32s {
        R::merge(s, a, b)
    }

    #[inline(always)]
    fn finish<S: Isa>(self, s: S, partial: S::f32s) -> S::f32s {
        R::finish(s, partial)
    }
}

/// p = 0: the number of differences that are not zero.
#[derive(Clone, Copy)]
pub(super) struct Hamming;

impl Running for Hamming {
    #[inline(always)]
    fn step<S: Isa>(s: S, count: S::f32s, difference: S::f32s) -> S::f32s {
        // What is not counted is 0 or NaN.
        count + s.has_magnitude(difference).select(s.splat(1.0), difference)
    }
}

/// p = 1.
#[derive(Clone, Copy)]
pub(super) struct Manhattan;

impl Running for Manhattan {
    #[inline(always)]
    fn step<S: Isa>(_: S, sum: S::f32s, difference: S::f32s) -> S::f32s {
        sum + difference.abs()
    }
}

/// p = 2.
#[derive(Clone, Copy)]
pub(super) struct Euclidean;

impl Running for Euclidean {
    const COST: usize = 1;

    #[inline(always)]
    fn step<S: Isa>(_: S, sum: S::f32s, difference: S::f32s) -> S::f32s {
        difference.mul_add(difference, sum)
    }

    #[inline(always)]
    fn finish<S: Isa>(_: S, sum: S::f32s) -> S::f32s {
        sum.sqrt()
    }
}

/// p = ∞.
#[derive(Clone, Copy)]
pub(super) struct Chebyshev;

impl Running for Chebyshev {
    #[inline(always)]
    fn step<S: Isa>(s: S, largest: S::f32s, difference: S::f32s) -> S::f32s {
        <Self as Running>::merge(s, largest, difference.abs())
    }

    /// Without their signs, floats are ordered like their bits, with NaN above infinity.
    #[inline(always)]
    fn merge<S: Isa>(_: S, a: S::f32s, b: S::f32s) -> S::f32s {
        a.bitcast::<S::i32s>().max(b.bitcast::<S::i32s>()).bitcast()
    }
}

/// Any other p. As on a device, the powers are not scaled, so their sum can overflow or vanish.
#[derive(Clone, Copy)]
pub(super) struct Minkowski(pub(super) f32);

impl Norm for Minkowski {
    const COST: usize = 24;

    #[inline(always)]
    fn fold<S: Isa, const N: usize>(
        self,
        s: S,
        mut sums: [S::f32s; N],
        len: usize,
        difference: impl Fn(usize, usize) -> S::f32s,
    ) -> [S::f32s; N] {
        for k in 0..len {
            let mut magnitudes = sums;
            for i in 0..N {
                magnitudes[i] = difference(k, i).abs();
            }
            let terms = powers(s, magnitudes, self.0);
            for i in 0..N {
                sums[i] += terms[i];
            }
        }
        sums
    }

    #[inline(always)]
    fn merge<S: Isa>(self, _: S, a: S::f32s, b: S::f32s) -> S::f32s {
        a + b
    }

    #[inline(always)]
    fn finish<S: Isa>(self, s: S, sum: S::f32s) -> S::f32s {
        // The reciprocal of a subnormal p is infinite, which would make the root of 1 NaN.
        let [root] = powers(s, [sum], self.0.recip().min(f32::MAX));
        root
    }
}

/// Each of `magnitudes` to the power of `exponent`, as `2^(exponent * log2(magnitude))`.
#[inline(always)]
pub(super) fn powers<S: Isa, const N: usize>(
    s: S,
    magnitudes: [S::f32s; N],
    exponent: f32,
) -> [S::f32s; N] {
    /// 2 to this power, or to its negative, is far outside f32.
    const OUT_OF_RANGE: f32 = 200.0;
    let logs = log2(s, magnitudes);
    let [mut products, mut wholes, mut fractions] = [magnitudes; 3];
    for i in 0..N {
        let log = magnitudes[i].is_finite().select(logs[i].whole + logs[i].fraction, magnitudes[i]);
        products[i] = magnitudes[i].simd_eq(0.0).select(s.splat(f32::NEG_INFINITY), log) * exponent;
        let bounded = products[i].max(-OUT_OF_RANGE).min(OUT_OF_RANGE);
        wholes[i] = bounded.to_int::<S::i32s>().to_float();
        fractions[i] = bounded - wholes[i];
    }
    let mut powers = exp2(s, fractions);
    for i in 0..N {
        let power = s.times_power_of_two(powers[i], wholes[i]);
        powers[i] = products[i].is_nan().select(products[i], power);
    }
    powers
}
