//! Turns the bits of any number into a *key*: a signed integer of the same size that is larger for
//! a better element. So one loop for each size serves every dtype and both ends of the order.

use std::ops::{Add, BitAnd, BitXor, Sub};

use bytemuck::Pod;
use half::{bf16, f16};

use super::End;
use crate::DType;

pub(super) trait Key:
    Pod
    + Ord
    + Sync
    + Into<i64>
    + BitAnd<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    const MIN: Self;
    const MAX: Self;

    /// The low bits of `wide`.
    fn wrapping_from(wide: i64) -> Self;

    /// All ones if it is negative, and else 0.
    fn sign_mask(self) -> Self;
}

macro_rules! keys {
    ($($type:ty),*) => {$(
        impl Key for $type {
            const MIN: Self = Self::MIN;
            const MAX: Self = Self::MAX;

            #[inline(always)]
            fn wrapping_from(wide: i64) -> Self {
                wide as Self
            }

            #[inline(always)]
            fn sign_mask(self) -> Self {
                self >> (Self::BITS - 1)
            }
        }
    )*};
}
keys!(i16, i32, i64);

/// The dtype in which elements of `dtype` are ranked. There are no keys of one byte.
pub(super) fn ranked_as(dtype: DType) -> DType {
    if dtype.size() == 1 { DType::I16 } else { dtype }
}

/// The order of one dtype. Its choices are masks, so that a key takes no branch.
#[derive(Clone, Copy)]
pub(super) struct Ranking<K> {
    /// All bits but the sign for a float, which stores a magnitude. 0 for an integer.
    magnitude: K,
    /// All ones if -0 ranks as +0.
    zeros_tie: K,
    /// The bits to invert last: the sign for an unsigned type, and all to prefer small elements.
    inverted: K,
    /// A magnitude above this gets the best key.
    wins_above: K,
}

impl<K: Key> Ranking<K> {
    /// Floats are in IEEE 754's total order: -0 is below +0, and a NaN lies beyond the infinity of
    /// its sign. `dtype` has the size of `K`.
    pub(super) fn new(dtype: DType, end: End) -> Self {
        let is_unsigned = matches!(dtype, DType::U16 | DType::U32 | DType::U64);
        let offset = if is_unsigned { K::MIN } else { K::zeroed() };
        Self {
            magnitude: if dtype.is_float() { K::MAX } else { K::zeroed() },
            zeros_tie: K::zeroed(),
            inverted: offset ^ K::wrapping_from(if end == End::Smallest { !0 } else { 0 }),
            wins_above: K::MAX,
        }
    }

    pub(super) fn with_equal_zeros(self) -> Self {
        let is_float = self.magnitude == K::MAX;
        Self { zeros_tie: K::wrapping_from(if is_float { !0 } else { 0 }), ..self }
    }

    pub(super) fn with_nan_first(self, dtype: DType) -> Self {
        let infinity = match dtype {
            DType::F16 => f16::INFINITY.to_bits().into(),
            DType::Bf16 => bf16::INFINITY.to_bits().into(),
            DType::F32 => f32::INFINITY.to_bits().into(),
            DType::F64 => f64::INFINITY.to_bits() as i64,
            _ => return self,
        };
        Self { wins_above: K::wrapping_from(infinity), ..self }
    }

    #[inline(always)]
    pub(super) fn key(self, bits: K) -> K {
        let negative = bits.sign_mask();
        // Inverting the magnitude of a negative float puts -0 at -1. Subtracting -1 closes the gap.
        let ordered = (bits ^ (negative & self.magnitude)) - (negative & self.zeros_tie);
        if bits & self.magnitude > self.wins_above { K::MAX } else { ordered ^ self.inverted }
    }

    /// The bits of the element that has this key, where zeros do not tie and NaN comes first.
    #[inline(always)]
    pub(super) fn bits(self, key: K) -> K {
        // The best key of a float, read as bits, is a positive NaN.
        if self.magnitude == K::MAX && key == K::MAX {
            return key;
        }
        let ordered = key ^ self.inverted;
        ordered ^ (ordered.sign_mask() & self.magnitude)
    }
}
