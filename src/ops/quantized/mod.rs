//! Linear layers with 8-bit weights, and perhaps 8-bit inputs.
//!
//! | File | Job |
//! |---|---|
//! | `scaled` | a matrix of 8-bit values with a scale for each block, and the composed conversions |
//! | `weight`, `stored` | a layer's weight, from floats or from a checkpoint |
//! | `input` | a layer's input, from CANN's quantisers |
//! | `linear` | their product |

mod input;
mod linear;
mod scaled;
mod stored;
mod weight;

pub use self::input::*;
pub use self::linear::*;
pub use self::weight::*;
use crate::error::ensure;
use crate::{DType, Result};

/// The side of a block of [`Quantization::Fp8Blocks`].
const FP8_BLOCK: usize = 128;
/// The elements that share a scale in [`Quantization::MxFp8`].
const MX_BLOCK: usize = 32;

/// How a linear layer's numbers are held in 8 bits. Each number is a value times a scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Quantization {
    /// `i8` weights with a scale for each output. The input stays as it is.
    Int8Weights,
    /// The same, with a scale for each group of this many inputs of an output.
    Int8WeightGroups(usize),
    /// `i8` weights with a scale for each output, and an `i8` input with one for each row.
    Int8,
    /// As [`Self::Int8`], in [`F8E4M3`](crate::F8E4M3).
    Fp8,
    /// `F8E4M3` with a scale for each 128 × 128 weights, and for each 128 elements of an input's row.
    Fp8Blocks,
    /// `F8E4M3` with a power of two for each 32 elements of a row, in the weight and in the input.
    MxFp8,
}

impl Quantization {
    fn check(self, operator: &str) -> Result<()> {
        ensure!(self != Self::Int8WeightGroups(0), operator, "{self:?} has groups of no inputs");
        Ok(())
    }

    fn is_for_weights_alone(self) -> bool {
        matches!(self, Self::Int8Weights | Self::Int8WeightGroups(_))
    }

    fn value_dtype(self) -> DType {
        match self {
            Self::Int8Weights | Self::Int8WeightGroups(_) | Self::Int8 => DType::I8,
            Self::Fp8 | Self::Fp8Blocks | Self::MxFp8 => DType::F8E4M3,
        }
    }

    /// What CANN takes the scales in, for a layer of this dtype. `U8` holds the bits of `F8E8M0`, which
    /// CANN can hardly copy.
    fn scale_dtype(self, layer: DType) -> DType {
        match self {
            Self::Int8Weights | Self::Int8WeightGroups(_) => layer,
            Self::Int8 | Self::Fp8 | Self::Fp8Blocks => DType::F32,
            Self::MxFp8 => DType::U8,
        }
    }

    /// The elements of a row that share a scale, unless all do.
    fn block_width(self) -> Option<usize> {
        match self {
            Self::Int8Weights | Self::Int8 | Self::Fp8 => None,
            Self::Int8WeightGroups(size) => Some(size),
            Self::Fp8Blocks => Some(FP8_BLOCK),
            Self::MxFp8 => Some(MX_BLOCK),
        }
    }

    /// The rows of a weight that share a scale. Each row of an input has its own.
    fn weight_block_height(self) -> usize {
        if self == Self::Fp8Blocks { FP8_BLOCK } else { 1 }
    }

    /// The blocks in a row of this length.
    fn blocks_across(self, length: usize) -> usize {
        self.block_width().map_or(1, |width| length.div_ceil(width))
    }

    /// The scales that are kept for such a row. CANN takes those of MXFP8 in pairs.
    fn scales_across(self, length: usize) -> usize {
        let unit = if self == Self::MxFp8 { 2 } else { 1 };
        self.blocks_across(length).next_multiple_of(unit)
    }
}
