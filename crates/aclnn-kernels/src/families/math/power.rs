//! A tensor to the power of a scalar.

use fearless_simd::prelude::*;

use crate::convert::cast_number;
use crate::elementary::power_of_magnitude;
use crate::formula::Formula;
use crate::formula_loop::map_in_f32;
use crate::mapping::map_one_by_one;
use crate::operands::Operands;
use crate::simd::Isa;
use crate::stand_in::computing_in;
use crate::{Cpu, DType, Failure, Number};

/// [`Kernel::Power`](crate::Kernel::Power).
pub(crate) fn power(
    cpu: &Cpu,
    operands: Operands,
    compute: DType,
    exponent: Number,
) -> Result<(), Failure> {
    computing_in(cpu, operands, 1, compute, &|operands| match compute {
        DType::F32 | DType::F16 | DType::Bf16 => {
            match cast_number(cpu.level, exponent, compute, DType::F32) {
                2.0 => map_in_f32(cpu, operands, Square),
                exponent => map_in_f32(cpu, operands, Power::new(exponent)),
            }
        }
        DType::F64 => map_one_by_one(cpu, operands, compute, |x: f64| x.powf(exponent.to_f64())),
        _ => {
            // What wraps in 64 bits has wrapped in fewer too.
            let exponent: u64 = cast_number(cpu.level, exponent, DType::I64, DType::U64);
            map_one_by_one(cpu, operands, DType::I64, |x| wrapping_power(x, exponent))
        }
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
    #[inline(always)]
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
    #[inline(always)]
    fn compute<S: Isa>(self, s: S, [x]: [S::f32s; 1]) -> [S::f32s; 1] {
        let power = power_of_magnitude::<S>(x, self.exponent);
        if self.is_fractional {
            let is_undefined = x.simd_lt(0.0) & x.simd_gt(f32::NEG_INFINITY);
            return [is_undefined.select(s.splat(f32::NAN), power)];
        }
        [if self.is_odd { power.copysign(x) } else { power }]
    }
}
