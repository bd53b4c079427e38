//! A tensor to the power of a scalar.

use fearless_simd::prelude::*;

use super::mapping::map_one_by_one;
use crate::base::{DType, Number};
use crate::kernel::Kernel;
use crate::simd::Isa;
use crate::simd::elementary::power_of_magnitude;
use crate::tiles::{Formula, LONG_FORMULA, cast_number, computing_in, map};

/// `[x, out]`, any arithmetic dtypes: `x` to the power of `exponent`, with both cast to `compute`
/// first and the power rounded to `compute` before its cast to `out`. Integers wrap, and their
/// exponent is not negative. A float is within 0.51 ULP of f32, so a power that f32 holds is exact.
pub fn power(compute: DType, exponent: Number) -> Kernel {
    Kernel::in_place(move |cpu, operands| {
        computing_in(cpu, operands, 1, compute, &|operands| match compute {
            DType::F32 | DType::F16 | DType::Bf16 => {
                match cast_number(cpu.level, exponent, compute, DType::F32) {
                    2.0 => map(cpu, operands, Square),
                    exponent => map(cpu, operands, Power::new(exponent)),
                }
            }
            DType::F64 => {
                map_one_by_one(cpu, operands, compute, |x: f64| x.powf(exponent.to_f64()))
            }
            _ => {
                // What wraps in 64 bits has wrapped in fewer too.
                let exponent: u64 = cast_number(cpu.level, exponent, DType::I64, DType::U64);
                map_one_by_one(cpu, operands, DType::I64, |x| wrapping_power(x, exponent))
            }
        })
    })
}

/// By repeated squaring. The standard library's takes only 32 bits of exponent.
fn wrapping_power(mut base: i64, mut exponent: u64) -> i64 {
    let mut power: i64 = 1;
    while exponent != 0 {
        if exponent & 1 == 1 {
            power = power.wrapping_mul(base);
        }
        base = base.wrapping_mul(base);
        exponent >>= 1;
    }
    power
}

#[derive(Clone, Copy)]
struct Square;

impl Formula<1, 1> for Square {
    #[cfg_attr(optimised, inline(always))]
    fn compute<S: Isa>(self, _: S, [x]: [S::f32s; 1]) -> [S::f32s; 1] {
        [x * x]
    }
}

/// C's `powf`, with all its special values.
#[derive(Clone, Copy)]
struct Power {
    exponent: f32,
    /// An odd power keeps the sign of its base.
    is_odd: bool,
    /// A finite negative base then has no real power.
    is_fractional: bool,
}

impl Power {
    fn new(exponent: f32) -> Self {
        let is_odd = (exponent % 2.0).abs() == 1.0;
        Self { exponent, is_odd, is_fractional: exponent.trunc() != exponent }
    }
}

impl Formula<1, 1> for Power {
    const EFFORT: usize = LONG_FORMULA;

    #[cfg_attr(optimised, inline(always))]
    fn compute<S: Isa>(self, s: S, [x]: [S::f32s; 1]) -> [S::f32s; 1] {
        let power = power_of_magnitude::<S>(x, self.exponent);
        if self.is_fractional {
            let is_undefined = x.simd_lt(0.0) & x.simd_gt(f32::NEG_INFINITY);
            return [is_undefined.select(s.splat(f32::NAN), power)];
        }
        [if self.is_odd { power.copysign(x) } else { power }]
    }
}
