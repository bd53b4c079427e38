//! The elementary functions on vectors of f32, each for every f32 there is.
//!
//! The polynomials are minimax fits. An error is given in ULP: the distance between neighbouring
//! f32 values at the true result. Each bound holds with or without a fused multiply-add.

mod exp;

use fearless_simd::prelude::*;

pub(crate) use self::exp::exp_of_non_positive;
pub(crate) use self::log::log;

mod log;

/// `coefficients` start with that of the highest power.
#[inline(always)]
fn polynomial<S: Simd, V: SimdFloat<S>>(x: V, coefficients: &[V::Element]) -> V {
    let mut sum = V::simd_from(x.token(), coefficients[0]);
    for &coefficient in &coefficients[1..] {
        sum = sum.mul_add(x, coefficient);
    }
    sum
}
