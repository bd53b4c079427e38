//! The arithmetic of every operator, on SIMD and threads.
//!
//! [`operands`] turns the views into [`matrix`] handles, on which the kernels are safe code. Each
//! is written once, for any instruction set of [`simd`], and hands its tasks to the [`cpu`]. How
//! work is cut up never changes a result.

#![allow(clippy::needless_range_loop, reason = "counted loops over vectors unroll into registers")]

mod adamax;
mod adds;
mod arithmetic;
mod bernoulli;
mod cdist;
mod convert;
mod copy;
mod cpu;
mod elementwise;
mod exp_log;
mod float;
mod formula;
mod grid;
mod matrix;
mod operands;
mod philox;
mod simd;
mod softshrink;
#[cfg(test)]
mod tests;

use self::adamax::Adamax;
use self::cpu::Cpu;
use self::elementwise::{map, map_as};
use self::operands::Operands;
use self::softshrink::{Softshrink, SoftshrinkBackward, ZeroingNan};
use crate::view::{DType, Number, View};

/// A computation with its scalars. Each variant lists its operands, inputs before outputs.
///
/// "Float" is f32, f16 or bf16: operands are widened to f32, and the result is narrowed once, to
/// nearest even. All operands have one shape, except in the two Cdist kernels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kernel {
    /// `[x, out]`, any two dtypes. Equal dtypes keep every bit. Integers wrap into integers. A
    /// float is truncated toward zero with NaN as 0, saturates into i32 and i64, and wraps from
    /// there into other integers. f16 and bf16 are reached through f32. Non-zero is `true`.
    Cast,
    /// `[x, out]`, any two dtypes: `x + other * alpha`, with all three cast to `compute` first and
    /// the sum rounded to `compute` before its cast to `out`. Integers wrap; `bool` is or and and.
    Adds { compute: DType, other: Number, alpha: Number },
    /// `[x, y, out]`, floats: `fma(y, alpha, x)`.
    Add { alpha: f32 },
    /// `[x, out]`, floats: `x * factor`.
    Muls { factor: f32 },
    /// `[x, out]`, floats.
    Abs,
    /// `[x, y, out]`, floats. NaN propagates.
    Maximum,
    /// `[x, a, b, out]`, floats: `fma(a / b, value, x)`.
    Addcdiv { value: f32 },
    /// `[x, out]`, floats. The result is rounded to `x`'s dtype before `out`'s. NaN stays NaN.
    Softshrink { lambda: f32 },
    /// As [`Kernel::Softshrink`], but NaN gives 0.
    SoftshrinkZeroingNan { lambda: f32 },
    /// `[grad, x, out]`, floats: `grad` where `|x| > lambda` or `x` is NaN, else 0.
    SoftshrinkBackward { lambda: f32 },
    /// `[x1, x2, out]`, one float dtype, shaped `[B.., P, M]`, `[B.., R, M]` and `[B.., P, R]`.
    /// `M` alone may be 0.
    Cdist { p: f32 },
    /// `[grad, x1, x2, cdist, out]`, one float dtype, shaped as for [`Kernel::Cdist`], with `grad`
    /// like `cdist` and `out` like `x1`.
    CdistBackward { p: f32 },
    /// `[out]`, any dtype: Philox4x32-10 in the scalar layout, 1 where `u < p`.
    Bernoulli { p: f32, seed: u64, offset: u64 },
    /// `[prob, out]`, f64 or a float to any dtype: the tensor layout, 1 where `u <= f32(prob)`.
    BernoulliTensor { seed: u64, offset: u64 },
    /// `[out]`: as [`Kernel::BernoulliTensor`], with `p` for every element.
    BernoulliAsTensor { p: f32, seed: u64, offset: u64 },
    /// `[var, m, v, grad, var_out, m_out, v_out]`, all f32 or all f16.
    Adamax { beta1_power: f32, lr: f32, beta1: f32, beta2: f32, epsilon: f32 },
}

/// Why a kernel could not finish, such as a lack of scratch memory.
pub(crate) type Failure = &'static str;

impl Kernel {
    /// Computes the outputs, and returns when they are written.
    ///
    /// # Safety
    ///
    /// `operands` are as the variant lists them, and no output is empty. Every element is aligned
    /// and valid to read, or to write for an output, and no other thread touches an output or
    /// writes an input meanwhile. An element-wise output may be the very view of an input. Any
    /// other overlap gives unspecified values, and still touches only the operands' elements.
    pub(crate) unsafe fn run(&self, operands: &[View]) -> Result<(), Failure> {
        // SAFETY: the caller promises the same.
        self.run_on(Cpu::shared()?, unsafe { Operands::new(operands) })
    }

    fn run_on(&self, cpu: &Cpu, operands: Operands) -> Result<(), Failure> {
        match *self {
            Self::Cast => elementwise::cast(cpu, operands),
            Self::Adds { compute, other, alpha } => {
                adds::adds(cpu, operands, compute, other, alpha)
            }
            Self::Add { alpha } => map(cpu, operands, arithmetic::Add { alpha }),
            Self::Muls { factor } => map(cpu, operands, arithmetic::Muls { factor }),
            Self::Abs => map(cpu, operands, arithmetic::Abs),
            Self::Maximum => map(cpu, operands, arithmetic::Maximum),
            Self::Addcdiv { value } => map(cpu, operands, arithmetic::Addcdiv { value }),
            Self::Softshrink { lambda } => {
                map_as(cpu, operands, operands.dtype(0), Softshrink::new(lambda))
            }
            Self::SoftshrinkZeroingNan { lambda } => {
                map_as(cpu, operands, operands.dtype(0), ZeroingNan(Softshrink::new(lambda)))
            }
            Self::SoftshrinkBackward { lambda } => {
                map(cpu, operands, SoftshrinkBackward::new(lambda))
            }
            Self::Cdist { p } => cdist::forward(cpu, operands, p),
            Self::CdistBackward { p } => cdist::backward(cpu, operands, p),
            Self::Bernoulli { p, seed, offset } => {
                bernoulli::with_scalar(cpu, operands, p, seed, offset)
            }
            Self::BernoulliTensor { seed, offset } => {
                bernoulli::with_tensor(cpu, operands, seed, offset)
            }
            Self::BernoulliAsTensor { p, seed, offset } => operands
                .after_constant(p, |operands| bernoulli::with_tensor(cpu, operands, seed, offset)),
            Self::Adamax { beta1_power, lr, beta1, beta2, epsilon } => {
                map(cpu, operands, Adamax::new(beta1_power, lr, beta1, beta2, epsilon))
            }
        }
    }
}
