//! A tensor plus a scalar, which is rounded to the dtype that the sum is computed in.

use super::arithmetic::{self, Arithmetic, Unary};
use crate::base::{DType, Number};
use crate::kernel::Kernel;
use crate::tiles::cast_number;

/// `[x, out]`, any arithmetic dtypes: `x + other * alpha`, with all three cast to `compute`
/// first and the sum rounded to `compute` before its cast to `out`. Integers wrap. For `bool`,
/// adding is OR and multiplying is AND.
pub fn adds(compute: DType, other: Number, alpha: Number) -> Kernel {
    Kernel::in_place(move |cpu, operands| {
        let rounded = |scalar| {
            Number::Float(cast_number::<f32>(cpu.level, scalar, compute, DType::F32).into())
        };
        let [a, b] = if compute.is_half() { [other, alpha].map(rounded) } else { [other, alpha] };
        // A fused multiply-add would give the same result, but is slow on a CPU that has none.
        let sum =
            if b.to_f64() == 1.0 { Unary::Add { term: a } } else { Unary::AddProduct { a, b } };

        // Halves are computed in f32 anyway, so they need no staging for that.
        let x = operands.dtype(0);
        let out = operands.dtype(1);
        let compute = if compute == DType::F32 && x == out && x.is_half() { x } else { compute };
        arithmetic::run(cpu, operands, Arithmetic::Unary(sum), compute)
    })
}
