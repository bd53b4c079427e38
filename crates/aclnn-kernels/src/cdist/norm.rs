//! The p-norms, as reductions of differences lane by lane.

use fearless_simd::prelude::*;

use crate::elementary::{exp2, log2, times_exp2};
use crate::simd::Isa;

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

/// Any other p, as `c * (Σ (|d| / c)^p)^(1/p)` with `c` the largest `|d|`. The sum then lies
/// between 1 and the number of terms, whatever p and the scale of the data.
///
/// A partial result is itself a distance, and so enters the next fold as one more difference.
#[derive(Clone, Copy)]
pub(super) struct Minkowski(pub(super) f32);

impl Norm for Minkowski {
    const COST: usize = 32;

    #[inline(always)]
    fn fold<S: Isa, const N: usize>(
        self,
        s: S,
        partial: [S::f32s; N],
        len: usize,
        difference: impl Fn(usize, usize) -> S::f32s,
    ) -> [S::f32s; N] {
        #[expect(
            clippy::redundant_closure,
            reason = "a call through a reference may not be inlined"
        )]
        let largest = Chebyshev.fold(
            s,
            partial,
            len,
            #[inline(always)]
            |k, i| difference(k, i),
        );
        let scales = log2(s, largest);
        let mut sums = [s.splat(0.0); N];
        let mut resumed = false;
        for i in 0..N {
            resumed |= partial[i].simd_ne(0.0).any_true();
        }
        for k in 0..len + usize::from(resumed) {
            let mut magnitudes = partial;
            if k < len {
                for i in 0..N {
                    magnitudes[i] = difference(k, i).abs();
                }
            }
            let logs = log2(s, magnitudes);
            let mut exponents = partial;
            for i in 0..N {
                let log =
                    (logs[i].whole - scales[i].whole) + (logs[i].fraction - scales[i].fraction);
                // A term below 2^-100 is lost in the sum anyway.
                exponents[i] = (log * self.0).max(-100.0).min(0.0);
            }
            let terms = exp2(s, exponents);
            for i in 0..N {
                sums[i] += s.zero_where(magnitudes[i].simd_eq(0.0), terms[i]);
            }
        }
        for i in 0..N {
            let [log] = log2(s, [sums[i]]);
            let distance = times_exp2(s, largest[i], (log.whole + log.fraction) / self.0);
            sums[i] =
                (largest[i].simd_gt(0.0) & largest[i].is_finite()).select(distance, largest[i]);
        }
        sums
    }

    #[inline(always)]
    fn merge<S: Isa>(self, s: S, a: S::f32s, b: S::f32s) -> S::f32s {
        self.fold(
            s,
            [a],
            1,
            #[inline(always)]
            |_, _| b,
        )[0]
    }

    #[inline(always)]
    fn finish<S: Isa>(self, _: S, distance: S::f32s) -> S::f32s {
        distance
    }
}
