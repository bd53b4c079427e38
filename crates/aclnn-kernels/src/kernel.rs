//! The list of kernels: what each computes, and which of its operands may share memory.

use crate::adamax::{self, Adamax};
use crate::arithmetic::{self, Arithmetic};
use crate::elementwise::{self, map, map_as};
use crate::indexing::Indexing;
use crate::operands::Operands;
use crate::softshrink::{Softshrink, SoftshrinkBackward, ZeroingNan};
use crate::{
    Cpu, DType, Elementwise, Number, View, adds, bernoulli, cdist, dropout, fill, probabilities,
};

/// A computation with its scalars. Each variant lists its operands, inputs before outputs.
///
/// "Float" is f32, f16 or bf16: operands are widened to f32, and the result is narrowed once, to
/// nearest even. All operands have one shape, unless the variant says otherwise.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Kernel {
    /// `[x, out]`, where [`DType::casts_to`] holds. Equal dtypes keep every bit. Integers wrap into
    /// integers. A float is truncated toward zero with NaN as 0, saturates into i32 and i64, and wraps
    /// from there into other integers. f16 and bf16 are reached through f32. Non-zero is `true`.
    /// The one-byte floats are reached through f32 too, and do not saturate: beyond its range, e5m2
    /// gives infinity and e4m3 gives NaN.
    Cast,
    /// `[out]`, any arithmetic dtype: `value` everywhere, converted as by [`Kernel::Cast`].
    Fill { value: Number },
    /// `[out]`, a float, f64, i32 or i64. Halves are computed in f32.
    Arange(crate::Arange),
    /// `[inputs.., out]`, none of them empty: the inputs side by side along `axis`, each cast to
    /// `common` and then to `out`'s dtype. They have `out`'s extents on the other axes.
    Cat { axis: usize, common: DType },
    /// `[x, out]`, any arithmetic dtypes: `x + other * alpha`, with all three cast to `compute`
    /// first and the sum rounded to `compute` before its cast to `out`. Integers wrap. For `bool`,
    /// adding is OR and multiplying is AND.
    Adds { compute: DType, other: Number, alpha: Number },
    /// The operands that `operation` lists, any arithmetic dtypes, computed in `compute`.
    Arithmetic { operation: Arithmetic, compute: DType },
    /// `[inputs.., out]`, any arithmetic dtypes: one of the [`formulas`](crate::formulas).
    Elementwise(Elementwise),
    /// `[x, out]`, any arithmetic dtypes: `x` to the power of `exponent`, with both cast to `compute`
    /// first and the power rounded to `compute` before its cast to `out`. Integers wrap, and their
    /// exponent is not negative. A float is within 0.51 ULP of f32, so a power that f32 holds is exact.
    Power { compute: DType, exponent: Number },
    /// `[x, out]`, floats. The result is rounded to `x`'s dtype before `out`'s. NaN stays NaN.
    Softshrink { lambda: f32 },
    /// As [`Kernel::Softshrink`], but NaN gives 0.
    SoftshrinkZeroingNan { lambda: f32 },
    /// `[grad, x, out]`, floats: `grad` where `|x| > lambda` or `x` is NaN, else 0.
    SoftshrinkBackward { lambda: f32 },
    /// A softmax or a norm. Each variant lists its operands.
    Network(crate::Network),
    /// Reads or writes at the positions that an operand holds.
    Indexing(Indexing),
    /// Sums, extremes and the best `k` along axes.
    Reduction(crate::Reduction),
    /// `[x1, x2, out]`, one float dtype, shaped `[B.., P, M]`, `[B.., R, M]` and `[B.., P, R]`.
    /// `M` alone may be 0.
    Cdist { p: f32 },
    /// `[grad, x1, x2, cdist, out]`, one float dtype, shaped as for [`Kernel::Cdist`], with `grad`
    /// like `cdist` and `out` like `x1`.
    CdistBackward { p: f32 },
    /// A matrix product, which lists its operands itself.
    Product(crate::Product),
    /// `[out]`, any arithmetic dtype: Philox4x32-10 in the scalar layout, 1 where `u < p`.
    Bernoulli { p: f32, seed: u64, offset: u64 },
    /// `[prob, out]`, f64 or a float to any dtype: the tensor layout, 1 where `u <= f32(prob)`.
    /// `prob` may have any shape with at least as many elements, and is read in row-major order.
    BernoulliTensor { seed: u64, offset: u64 },
    /// `[out]`: as [`Kernel::BernoulliTensor`], with `p` for every element.
    BernoulliAsTensor { p: f32, seed: u64, offset: u64 },
    /// `[seed, offset, mask]`: one i64 each, and bytes of any shape. Bit `i` of the mask is 1 where
    /// `u < keep`, for word `i % 4` of Philox4x32-10 at the counter
    /// (`offset + i / 4`, `offset + host_offset`).
    DropoutMask { keep: f32, host_offset: u64 },
    /// `[mask, x, out]`: bytes of any shape with a bit for each element, a float, and a float or f64.
    /// `x * scale` where the bit is 1, and else 0, rounded to `x`'s dtype before `out`'s.
    Dropout { scale: f32 },
    /// `[var, m, v, grad, var_out, m_out, v_out]`, all f32 or all f16.
    Adamax { beta1_power: f32, lr: f32, beta1: f32, beta2: f32, epsilon: f32 },
    /// As [`Kernel::Adamax`], with its five numbers in that order. For each that is not `known`, an
    /// operand of rank 0 comes before the others.
    AdamaxOfOperands { known: [Option<f32>; 5] },
}

/// Which operands of a kernel may share memory. No output may ever overlap itself or another
/// output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aliasing {
    /// No output may overlap an input.
    Disjoint,
    /// An output may be the very view of an input, because each element is read only for the
    /// element at the same indices, and before that is written.
    InPlace,
}

/// Why a kernel could not finish, such as a lack of scratch memory.
pub type Failure = &'static str;

pub(crate) const NO_SCRATCH_MEMORY: Failure = "no memory for a kernel's scratch space";

impl Kernel {
    /// The overlap between operands that leaves the result defined.
    #[deny(clippy::wildcard_enum_match_arm, reason = "a new kernel must state its own")]
    pub fn aliasing(&self) -> Aliasing {
        match self {
            Self::Cast
            | Self::Adds { .. }
            | Self::Arithmetic { .. }
            | Self::Elementwise(_)
            | Self::Power { .. }
            | Self::Softshrink { .. }
            | Self::SoftshrinkZeroingNan { .. }
            | Self::SoftshrinkBackward { .. }
            | Self::BernoulliTensor { .. }
            | Self::Dropout { .. }
            | Self::AdamaxOfOperands { .. }
            | Self::Adamax { .. } => Aliasing::InPlace,
            Self::Fill { .. }
            | Self::Arange(_)
            | Self::Cat { .. }
            | Self::Cdist { .. }
            | Self::CdistBackward { .. }
            | Self::Network(_)
            | Self::Product(_)
            | Self::Indexing(_)
            | Self::Reduction(_)
            | Self::DropoutMask { .. }
            | Self::Bernoulli { .. }
            | Self::BernoulliAsTensor { .. } => Aliasing::Disjoint,
        }
    }

    /// Computes the outputs, and returns when they are written.
    ///
    /// # Safety
    ///
    /// `operands` are as the variant lists them, and no output is empty. Every element is aligned
    /// and valid to read, or to write for an output, and no other thread touches an output or
    /// writes an input meanwhile. Overlap beyond [`Self::aliasing`] gives unspecified values,
    /// and still touches only the operands' elements.
    pub unsafe fn run(&self, cpu: &Cpu, operands: &[View]) -> Result<(), Failure> {
        // SAFETY: the caller promises the same.
        let operands = unsafe { Operands::new(operands) };
        match *self {
            Self::Cast => elementwise::cast(cpu, operands),
            Self::Fill { value } => fill::fill(cpu, operands, value),
            Self::Arange(range) => range.run(cpu, operands),
            Self::Cat { axis, common } => crate::cat::cat(cpu, operands, axis, common),
            Self::Adds { compute, other, alpha } => {
                adds::adds(cpu, operands, compute, other, alpha)
            }
            Self::Arithmetic { operation, compute } => {
                arithmetic::run(cpu, operands, operation, compute)
            }
            Self::Elementwise(ref formula) => formula.run(cpu, operands),
            Self::Power { compute, exponent } => {
                crate::power::power(cpu, operands, compute, exponent)
            }
            Self::Softshrink { lambda } => {
                map_as(cpu, operands, operands.dtype(0), Softshrink::new(lambda))
            }
            Self::SoftshrinkZeroingNan { lambda } => {
                map_as(cpu, operands, operands.dtype(0), ZeroingNan(Softshrink::new(lambda)))
            }
            Self::SoftshrinkBackward { lambda } => {
                map(cpu, operands, SoftshrinkBackward::new(lambda))
            }
            Self::Network(ref layer) => layer.run(cpu, operands),
            Self::Indexing(ref indexing) => indexing.run(cpu, operands),
            Self::Cdist { p } => cdist::forward(cpu, operands, p),
            Self::CdistBackward { p } => cdist::backward(cpu, operands, p),
            Self::Product(ref product) => product.run(cpu, operands),
            Self::Reduction(reduction) => reduction.run(cpu, operands),
            Self::Bernoulli { p, seed, offset } => {
                bernoulli::with_scalar(cpu, operands, p, seed, offset)
            }
            Self::BernoulliTensor { seed, offset } => {
                let draw = |operands: Operands| bernoulli::with_tensor(cpu, operands, seed, offset);
                probabilities::in_flat_order(cpu, operands, draw)
            }
            Self::BernoulliAsTensor { p, seed, offset } => {
                let draw = |operands: Operands| bernoulli::with_tensor(cpu, operands, seed, offset);
                probabilities::constant(p, operands, draw)
            }
            Self::DropoutMask { keep, host_offset } => {
                dropout::draw(cpu, operands, keep, host_offset)
            }
            Self::Dropout { scale } => dropout::apply(cpu, operands, scale),
            Self::Adamax { beta1_power, lr, beta1, beta2, epsilon } => {
                map(cpu, operands, Adamax::new(beta1_power, lr, beta1, beta2, epsilon))
            }
            Self::AdamaxOfOperands { known } => adamax::of_operands(cpu, operands, known),
        }
    }
}
