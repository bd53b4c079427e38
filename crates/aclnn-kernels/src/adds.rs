//! A tensor plus a scalar, which is rounded to the dtype that the sum is computed in.

use crate::arithmetic::{self, Arithmetic, Unary};
use crate::convert::cast_number;
use crate::operands::Operands;
use crate::{Cpu, DType, Failure, Number};

/// [`Kernel::Adds`](crate::Kernel::Adds).
pub(crate) fn adds(
    cpu: &Cpu,
    operands: Operands,
    compute: DType,
    other: Number,
    alpha: Number,
) -> Result<(), Failure> {
    let is_half = |dtype| matches!(dtype, DType::F16 | DType::Bf16);
    let rounded =
        |scalar| Number::Float(cast_number::<f32>(cpu.level, scalar, compute, DType::F32).into());
    let [a, b] = if is_half(compute) { [other, alpha].map(rounded) } else { [other, alpha] };
    // A fused multiply-add would give the same result, but is slow on a CPU that has none.
    let sum = if b.to_f64() == 1.0 { Unary::Add { term: a } } else { Unary::AddProduct { a, b } };

    // Halves are computed in f32 anyway, so they need no staging for that.
    let x = operands.dtype(0);
    let out = operands.dtype(1);
    let compute = if compute == DType::F32 && x == out && is_half(x) { x } else { compute };
    arithmetic::run(cpu, operands, Arithmetic::Unary(sum), compute)
}
