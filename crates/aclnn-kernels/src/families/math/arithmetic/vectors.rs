//! The formulas for f32, f16 and bf16.
//!
//! Each chooses its operation at every step, so all operations with the same operands share one loop
//! for each instruction set. The branch always goes the same way, and costs less than the step's loads.

use fearless_simd::prelude::*;

use super::{Binary, Test, Unary};
use crate::simd::Isa;
use crate::tiles::Formula;

/// A [`Unary`] with no optional bound. The compiler would test such an `Option` before the loop,
/// also for the operations that have none, and valgrind would report that as uninitialised.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Abs,
    Sign,
    Add { term: f32 },
    AddProduct { a: f32, b: f32 },
    Scale { factor: f32 },
    Clamp { min: f32, max: f32 },
}

impl Step {
    pub(super) fn of(unary: Unary<f32>) -> Self {
        match unary {
            Unary::Abs => Self::Abs,
            Unary::Sign => Self::Sign,
            Unary::Add { term } => Self::Add { term },
            Unary::AddProduct { a, b } => Self::AddProduct { a, b },
            Unary::Scale { factor } => Self::Scale { factor },
            Unary::Clamp { min, max } => {
                let min = min.unwrap_or(f32::NEG_INFINITY);
                let max = max.unwrap_or(f32::INFINITY);
                // A NaN bound makes every result NaN.
                if min.is_nan() || max.is_nan() {
                    Self::Add { term: f32::NAN }
                } else {
                    Self::Clamp { min, max }
                }
            }
        }
    }
}

impl Formula<1, 1> for Step {
    #[cfg_attr(optimised, inline(always))]
    fn compute<S: Isa>(self, s: S, [x]: [S::f32s; 1]) -> [S::f32s; 1] {
        [match self {
            Self::Abs => x.abs(),
            Self::Sign => s.zero_where(!s.has_magnitude(x), s.splat(1.0).copysign(x)),
            Self::Add { term } => x + term,
            Self::AddProduct { a, b } => s.splat(a).mul_add_precise(b, x),
            Self::Scale { factor } => x * factor,
            Self::Clamp { min, max } => s.clamp(x, s.splat(min), s.splat(max)),
        }]
    }
}

impl Formula<2, 1> for Binary<f32> {
    #[cfg_attr(optimised, inline(always))]
    fn compute<S: Isa>(self, _: S, [x, y]: [S::f32s; 2]) -> [S::f32s; 1] {
        [match self {
            Self::Add => x + y,
            Self::Sub => x - y,
            Self::AddScaled { alpha } | Self::SubScaled { alpha } => {
                let is_sum = matches!(self, Self::AddScaled { .. });
                y.mul_add_precise(if is_sum { alpha } else { -alpha }, x)
            }
            Self::Mul => x * y,
            Self::Div => x / y,
            Self::Maximum => maximum::<S>(x, y),
            Self::Minimum => minimum::<S>(x, y),
        }]
    }
}

impl Formula<2, 1> for Test {
    const GIVES_BOOL: bool = true;

    #[cfg_attr(optimised, inline(always))]
    fn compute<S: Isa>(self, s: S, [x, y]: [S::f32s; 2]) -> [S::f32s; 1] {
        let fails = match self {
            Self::Equal => !x.simd_eq(y),
            Self::NotEqual => x.simd_eq(y),
            Self::Less => !x.simd_lt(y),
            Self::LessOrEqual => !x.simd_le(y),
        };
        [s.zero_where(fails, s.splat(f32::from_bits(1)))]
    }
}

/// The instruction sets' own maxima and minima disagree about NaN and the two zeros.
#[cfg_attr(optimised, inline(always))]
fn maximum<S: Isa>(x: S::f32s, y: S::f32s) -> S::f32s {
    x.is_nan().select(x, x.simd_gt(y).select(x, y))
}

#[cfg_attr(optimised, inline(always))]
fn minimum<S: Isa>(x: S::f32s, y: S::f32s) -> S::f32s {
    x.is_nan().select(x, x.simd_lt(y).select(x, y))
}
