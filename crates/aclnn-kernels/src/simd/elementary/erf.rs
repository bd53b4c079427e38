//! The error function.

use fearless_simd::prelude::*;

use super::{exp2, polynomial};
use crate::simd::{Isa, Pair, both};

/// erf(x) / x - 1, in powers of x², for |x| up to 1.
const NEAR_ZERO: [f32; 7] = [
    7.888_946e-5,
    -8.020_795_6e-4,
    5.189_531e-3,
    -2.685_444_2e-2,
    0.112_836,
    -0.376_126_26,
    0.128_379_17,
];

/// log2(1 - erf(x)), in powers of x - 1, for x from 1 to [`SATURATED`].
const LOG2_OF_TAIL: [f32; 7] = [
    2.675_447e-4,
    -2.633_996e-3,
    1.426_884_7e-2,
    -5.987_249_7e-2,
    -1.216_362_7,
    -3.807_224_3,
    -2.668_416_7,
];

/// From here on the result rounds to 1.
const SATURATED: f32 = 4.0;

#[cfg_attr(optimised, inline(always))]
pub(crate) fn erf<S: Isa>(x: Pair<S>) -> Pair<S> {
    let s = x[0].token();
    let tail = exp2(s, polynomial(both!(x => x.abs().min(SATURATED) - 1.0), &LOG2_OF_TAIL));
    let curve = polynomial(both!(x => x * x), &NEAR_ZERO);
    both!(x, tail, curve => {
        x.abs().simd_ge(1.0).select((s.splat(1.0) - tail).copysign(x), x.mul_add(curve, x))
    })
}
