//! From scores to weights.

use fearless_simd::prelude::*;

use crate::base::DType;
use crate::simd::Isa;

/// The score of a hidden key.
pub(super) const HIDDEN: f32 = f32::MIN;

/// Rounds weights, which lie from 0 to 1, to a dtype. It adds and subtracts a number whose last place
/// is that of the rounded weight, so one loop serves every dtype.
#[derive(Clone, Copy)]
pub(super) struct Rounding {
    /// 2 to the power of the bits that go.
    factor: f32,
    /// The number for weights that are subnormal in the dtype.
    least: f32,
}

impl Rounding {
    pub(super) fn to(dtype: DType) -> Self {
        match dtype {
            DType::F16 => Self { factor: (1 << 13) as f32, least: 0.5 },
            DType::Bf16 => Self { factor: (1 << 16) as f32, least: 0.0 },
            _ => Self { factor: 0.0, least: 0.0 },
        }
    }

    #[cfg_attr(optimised, inline(always))]
    pub(super) fn apply<S: Isa>(self, weights: S::f32s) -> S::f32s {
        let large = (weights * self.factor).max(self.least);
        (weights + large) - large
    }
}
