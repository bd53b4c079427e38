//! Softshrink, which moves each value toward zero by λ, and its gradient.

use fearless_simd::prelude::*;

use crate::kernel::Kernel;
use crate::simd::Isa;
use crate::tiles::{Formula, map, map_as};

/// `[x, out]`, floats. The result is rounded to `x`'s dtype before `out`'s. NaN stays NaN.
pub fn softshrink(lambda: f32) -> Kernel {
    shrinking(Shrink { lambda: threshold(lambda), keeps_nan: true })
}

/// As [`softshrink`], but NaN gives 0.
pub fn softshrink_zeroing_nan(lambda: f32) -> Kernel {
    shrinking(Shrink { lambda: threshold(lambda), keeps_nan: false })
}

/// `[grad, x, out]`, floats: `grad` where `|x| > lambda` or `x` is NaN, else 0.
pub fn softshrink_backward(lambda: f32) -> Kernel {
    Kernel::in_place(move |cpu, operands| map(cpu, operands, Gradient(threshold(lambda))))
}

fn shrinking(formula: Shrink) -> Kernel {
    Kernel::in_place(move |cpu, operands| map_as(cpu, operands, operands.dtype(0), formula))
}

/// Both formulas test `|x| <= λ`, which lets a NaN `x` through. A NaN λ must stop all the others.
fn threshold(lambda: f32) -> f32 {
    if lambda.is_nan() { f32::INFINITY } else { lambda }
}

#[derive(Clone, Copy)]
struct Shrink {
    lambda: f32,
    keeps_nan: bool,
}

impl Formula<1, 1> for Shrink {
    #[cfg_attr(optimised, inline(always))]
    fn compute<S: Isa>(self, s: S, [x]: [S::f32s; 1]) -> [S::f32s; 1] {
        let lambda = s.splat(self.lambda);
        let shrunk = if (0.0..f32::INFINITY).contains(&self.lambda) {
            x - s.clamp(x, -lambda, lambda)
        } else {
            s.zero_where(x.abs().simd_le(lambda), x - lambda.copysign(x))
        };
        [if self.keeps_nan { shrunk } else { s.zero_where(x.is_nan(), shrunk) }]
    }
}

#[derive(Clone, Copy)]
struct Gradient(f32);

impl Formula<2, 1> for Gradient {
    #[cfg_attr(optimised, inline(always))]
    fn compute<S: Isa>(self, s: S, [grad, x]: [S::f32s; 2]) -> [S::f32s; 1] {
        [s.zero_where(x.abs().simd_le(self.0), grad)]
    }
}
