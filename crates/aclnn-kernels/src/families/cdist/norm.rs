//! The p-norms, as reductions of differences lane by lane.

use fearless_simd::prelude::*;

use crate::simd::elementary::{exp2, log2};
use crate::simd::{Isa, bulky};

/// The most vectors that [`Norm::fold`] takes with any norm.
pub(super) const FEW_VECTORS: usize = 4;

/// A norm in three steps: fold differences into partial results, merge those, and finish. The
/// partial result of no differences is 0, and a difference of 0 changes none.
///
/// It is chosen around the innermost loop, so that the code outside is compiled once for all norms.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Norm {
    /// p = 0: the number of differences that are not zero.
    Hamming,
    /// p = 1.
    Manhattan,
    /// p = 2.
    Euclidean,
    /// p = ∞.
    Chebyshev,
    /// Any other p. As on a device, the powers are not scaled, so their sum can overflow or vanish.
    Minkowski(f32),
}

impl Norm {
    pub(super) fn of(p: f32) -> Self {
        match p {
            0.0 => Self::Hamming,
            1.0 => Self::Manhattan,
            2.0 => Self::Euclidean,
            f32::INFINITY => Self::Chebyshev,
            _ => Self::Minkowski(p),
        }
    }

    /// The rough cost of a difference, relative to the Euclidean norm's.
    pub(super) fn cost(self) -> usize {
        match self {
            Self::Euclidean => 1,
            Self::Hamming | Self::Manhattan | Self::Chebyshev => 2,
            Self::Minkowski(_) => 24,
        }
    }

    /// The vectors to fold side by side. The less a step costs, the more of AVX2's sixteen registers
    /// are left for them.
    pub(super) fn best_vectors(self) -> usize {
        match self {
            Self::Euclidean => 12,
            Self::Hamming | Self::Manhattan | Self::Chebyshev => 8,
            Self::Minkowski(_) => FEW_VECTORS,
        }
    }

    /// Folds `difference(k, i)` into `partial[i]`, for each `k` below `len`. `N` is at most
    /// [`FEW_VECTORS`], or else [`Self::best_vectors`].
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn fold<S: Isa, const N: usize>(
        self,
        s: S,
        mut partial: [S::f32s; N],
        len: usize,
        difference: impl Fn(usize, usize) -> S::f32s,
    ) -> [S::f32s; N] {
        macro_rules! steps {
            (|$so_far:ident, $d:ident| $step:expr) => {
                for k in 0..len {
                    for i in 0..N {
                        let ($so_far, $d) = (partial[i], difference(k, i));
                        partial[i] = $step;
                    }
                }
            };
        }
        match self {
            Self::Euclidean if const { N != 8 } => steps!(|sum, d| d.mul_add(d, sum)),
            // What is not counted is 0 or NaN.
            Self::Hamming if const { N <= 8 } => {
                steps!(|count, d| count + s.has_magnitude(d).select(s.splat(1.0), d))
            }
            Self::Manhattan if const { N <= 8 } => steps!(|sum, d| sum + d.abs()),
            Self::Chebyshev if const { N <= 8 } => {
                steps!(|largest, d| larger::<S>(largest, d.abs()))
            }
            Self::Minkowski(p) if const { N <= FEW_VECTORS } => {
                for k in 0..len {
                    let mut magnitudes = partial;
                    for i in 0..N {
                        magnitudes[i] = difference(k, i).abs();
                    }
                    let terms = powers(s, magnitudes, p);
                    for i in 0..N {
                        partial[i] += terms[i];
                    }
                }
            }
            _ => unreachable!("the norm has no loop for so many vectors"),
        }
        partial
    }

    #[cfg_attr(optimised, inline(always))]
    pub(super) fn merge<S: Isa>(self, a: S::f32s, b: S::f32s) -> S::f32s {
        if matches!(self, Self::Chebyshev) { larger::<S>(a, b) } else { a + b }
    }

    /// `N` is as for [`Self::fold`].
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn finish<S: Isa, const N: usize>(
        self,
        s: S,
        mut partial: [S::f32s; N],
    ) -> [S::f32s; N] {
        match self {
            Self::Euclidean => {
                for i in 0..N {
                    partial[i] = partial[i].sqrt();
                }
                partial
            }
            // The reciprocal of a subnormal p is infinite, which would make the root of 1 NaN.
            Self::Minkowski(p) if const { N <= FEW_VECTORS } => {
                powers(s, partial, p.recip().min(f32::MAX))
            }
            _ => partial,
        }
    }
}

/// Without their signs, floats are ordered like their bits, with NaN above infinity.
#[cfg_attr(optimised, inline(always))]
fn larger<S: Isa>(a: S::f32s, b: S::f32s) -> S::f32s {
    a.bitcast::<S::i32s>().max(b.bitcast::<S::i32s>()).bitcast()
}

/// Each of `magnitudes` to the power of `exponent`, as `2^(exponent * log2(magnitude))`.
#[cfg_attr(optimised, inline(always))]
pub(super) fn powers<S: Isa, const N: usize>(
    s: S,
    magnitudes: [S::f32s; N],
    exponent: f32,
) -> [S::f32s; N] {
    bulky!(s, powers_by_logs(s, magnitudes, exponent))
}

#[cfg_attr(optimised, inline(always))]
fn powers_by_logs<S: Isa, const N: usize>(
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
