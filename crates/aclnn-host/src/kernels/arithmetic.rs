//! The stock operators from which AdaMax can be composed.

use fearless_simd::prelude::*;

use super::formula::Formula;
use super::simd::Isa;

#[derive(Clone, Copy)]
pub(super) struct Add {
    pub(super) alpha: f32,
}

impl Formula<2, 1> for Add {
    #[inline(always)]
    fn compute<S: Isa>(self, _: S, [x, y]: [S::f32s; 2]) -> [S::f32s; 1] {
        [y.mul_add_precise(self.alpha, x)]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Muls {
    pub(super) factor: f32,
}

impl Formula<1, 1> for Muls {
    #[inline(always)]
    fn compute<S: Isa>(self, _: S, [x]: [S::f32s; 1]) -> [S::f32s; 1] {
        [x * self.factor]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Abs;

impl Formula<1, 1> for Abs {
    #[inline(always)]
    fn compute<S: Isa>(self, _: S, [x]: [S::f32s; 1]) -> [S::f32s; 1] {
        [x.abs()]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Maximum;

impl Formula<2, 1> for Maximum {
    /// The instruction sets' own maxima disagree about NaN and the two zeros.
    #[inline(always)]
    fn compute<S: Isa>(self, _: S, [x, y]: [S::f32s; 2]) -> [S::f32s; 1] {
        [(x.simd_gt(y) | x.is_nan()).select(x, y)]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Addcdiv {
    pub(super) value: f32,
}

impl Formula<3, 1> for Addcdiv {
    #[inline(always)]
    fn compute<S: Isa>(self, _: S, [x, a, b]: [S::f32s; 3]) -> [S::f32s; 1] {
        [(a / b).mul_add_precise(self.value, x)]
    }
}
