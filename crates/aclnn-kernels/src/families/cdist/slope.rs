//! The derivatives of the p-norms by one difference.

use fearless_simd::prelude::*;

use super::norm::{Norm, powers};
use crate::simd::Isa;

/// The derivative of one norm. A term of the gradient takes two steps, since one pair of rows serves
/// every coordinate: [`weigh`] and [`term`].
pub(super) trait Slope: Copy {
    /// `grad` times the derivative at a difference `d` that is not 0.
    fn term<S: Isa>(self, s: S, grad: S::f32s, prepared: S::f32s, d: S::f32s) -> S::f32s;
}

/// Evaluates `$body`, an innermost loop, with `$slope` as the [`Slope`] of `$norm`.
macro_rules! with_slope {
    ($norm:expr, $slope:ident => $body:expr) => {{
        use super::slope::{Chebyshev, Euclidean, Manhattan, Minkowski};
        match $norm {
            // A count has no terms.
            Norm::Hamming => {}
            Norm::Manhattan => with_slope!(@as $slope = Manhattan, $body),
            Norm::Euclidean => with_slope!(@as $slope = Euclidean, $body),
            Norm::Chebyshev => with_slope!(@as $slope = Chebyshev, $body),
            Norm::Minkowski(p) => with_slope!(@as $slope = Minkowski(p), $body),
        }
    }};
    (@as $slope:ident = $value:expr, $body:expr) => {{
        let $slope = $value;
        $body
    }};
}
pub(super) use with_slope;

/// The rough cost of a term, relative to the Euclidean norm's.
pub(super) fn cost(norm: Norm) -> usize {
    if matches!(norm, Norm::Minkowski(_)) { 10 } else { 1 }
}

/// The factors that the terms of a pair of rows share: the gradient, and the distance as [`term`] needs
/// it *prepared*. A distance of 0 gets no gradient.
#[cfg_attr(optimised, inline(always))]
pub(super) fn weigh<S: Isa>(s: S, norm: Norm, grad: S::f32s, distance: S::f32s) -> [S::f32s; 2] {
    let equal = distance.simd_eq(0.0);
    let distance = equal.select(s.splat(1.0), distance);
    let prepared = match norm {
        Norm::Euclidean => (distance + 1e-38).recip(),
        Norm::Minkowski(p) => powers(s, [distance], p - 1.0)[0],
        _ => distance,
    };
    [s.zero_where(equal, grad), prepared]
}

/// The term of a difference. It is 0 where that is, whatever the factors.
#[cfg_attr(optimised, inline(always))]
pub(super) fn term<S: Isa>(
    s: S,
    slope: impl Slope,
    [grad, prepared]: [S::f32s; 2],
    d: S::f32s,
) -> S::f32s {
    s.zero_where(d.simd_eq(0.0), slope.term(s, grad, prepared, d))
}

#[cfg_attr(optimised, inline(always))]
fn with_sign_of<S: Isa>(d: S::f32s, grad: S::f32s) -> S::f32s {
    (grad.to_bits() ^ (d.to_bits() & (1 << 31))).bitcast()
}

/// p = 1: `g * sign(d)`.
#[derive(Clone, Copy)]
pub(super) struct Manhattan;

impl Slope for Manhattan {
    #[cfg_attr(optimised, inline(always))]
    fn term<S: Isa>(self, _: S, grad: S::f32s, _: S::f32s, d: S::f32s) -> S::f32s {
        d.is_nan().select(d, with_sign_of::<S>(d, grad))
    }
}

/// p = 2: `g * d / (c + 1e-38)`.
#[derive(Clone, Copy)]
pub(super) struct Euclidean;

impl Slope for Euclidean {
    /// `d / c` is at most 1, whereas `g / c` could overflow.
    #[cfg_attr(optimised, inline(always))]
    fn term<S: Isa>(self, _: S, grad: S::f32s, reciprocal: S::f32s, d: S::f32s) -> S::f32s {
        grad * (d * reciprocal)
    }
}

/// p = ∞: `g * sign(d)` where `|d|` equals the distance. As on a device, `d` is not rounded to the
/// type of the distance, so in 16 bits there may be no such `d`.
#[derive(Clone, Copy)]
pub(super) struct Chebyshev;

impl Slope for Chebyshev {
    #[cfg_attr(optimised, inline(always))]
    fn term<S: Isa>(self, s: S, grad: S::f32s, distance: S::f32s, d: S::f32s) -> S::f32s {
        s.zero_where(d.abs().simd_ne(distance), with_sign_of::<S>(d, grad))
    }
}

/// Any other p: `g * sign(d) * |d|^(p - 1) / c^(p - 1)`. As on a device, either power can overflow
/// or vanish.
#[derive(Clone, Copy)]
pub(super) struct Minkowski(pub(super) f32);

impl Slope for Minkowski {
    #[cfg_attr(optimised, inline(always))]
    fn term<S: Isa>(self, s: S, grad: S::f32s, divisor: S::f32s, d: S::f32s) -> S::f32s {
        let [power] = powers(s, [d.abs()], self.0 - 1.0);
        with_sign_of::<S>(d, grad) * power / divisor
    }
}
