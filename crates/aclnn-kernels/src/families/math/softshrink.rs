//! Softshrink, which moves each value toward zero by λ, and its gradient.

use fearless_simd::prelude::*;

use crate::formula::Formula;
use crate::simd::Isa;

/// Both formulas test `|x| <= λ`, which lets a NaN `x` through. A NaN λ must stop all the others.
fn threshold(lambda: f32) -> f32 {
    if lambda.is_nan() { f32::INFINITY } else { lambda }
}

#[derive(Clone, Copy)]
pub(crate) struct Softshrink(f32);

impl Softshrink {
    pub(crate) fn new(lambda: f32) -> Self {
        Self(threshold(lambda))
    }
}

impl Formula<1, 1> for Softshrink {
    #[inline(always)]
    fn compute<S: Isa>(self, s: S, [x]: [S::f32s; 1]) -> [S::f32s; 1] {
        let shrunk = x - s.splat(self.0).copysign(x);
        [s.zero_where(x.abs().simd_le(self.0), shrunk)]
    }
}

#[derive(Clone, Copy)]
pub(crate) struct ZeroingNan(pub(crate) Softshrink);

impl Formula<1, 1> for ZeroingNan {
    #[inline(always)]
    fn compute<S: Isa>(self, s: S, [x]: [S::f32s; 1]) -> [S::f32s; 1] {
        let [shrunk] = self.0.compute(s, [x]);
        [s.zero_where(x.is_nan(), shrunk)]
    }
}

#[derive(Clone, Copy)]
pub(crate) struct SoftshrinkBackward(f32);

impl SoftshrinkBackward {
    pub(crate) fn new(lambda: f32) -> Self {
        Self(threshold(lambda))
    }
}

impl Formula<2, 1> for SoftshrinkBackward {
    #[inline(always)]
    fn compute<S: Isa>(self, s: S, [grad, x]: [S::f32s; 2]) -> [S::f32s; 1] {
        [s.zero_where(x.abs().simd_le(self.0), grad)]
    }
}
