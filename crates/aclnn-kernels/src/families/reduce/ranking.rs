//! Turns the bits of any number into a *key*: a signed integer of the same size that is larger for
//! a better element. So one loop for each size serves every dtype and both ends of the order.

use std::cell::Cell;
use std::ops::{BitAnd, BitXor, Shr};

use bytemuck::Pod;
use fearless_simd::{SimdIntElement, prelude::*};
use half::{bf16, f16};

use super::End;
use super::rows::Padding;
use crate::base::DType;
use crate::simd::{Isa, load};

pub(super) trait Key:
    SimdIntElement
    + Pod
    + Ord
    + Sync
    + Into<i64>
    + BitAnd<Output = Self>
    + BitXor<Output = Self>
    + Shr<u32, Output = Self>
{
    type Vector<S: Isa>: SimdInt<S, Element = Self>;

    const MIN: Self;
    const MAX: Self;
    /// A shift by this gives all ones for a negative number, and else 0.
    const SIGN_BIT: u32 = 8 * size_of::<Self>() as u32 - 1;

    /// The low bits of `wide`.
    fn wrapping_from(wide: i64) -> Self;
}

macro_rules! keys {
    ($($type:ty: $vector:ident),*) => {$(
        impl Key for $type {
            type Vector<S: Isa> = S::$vector;

            const MIN: Self = Self::MIN;
            const MAX: Self = Self::MAX;

            #[cfg_attr(optimised, inline(always))]
            fn wrapping_from(wide: i64) -> Self {
                wide as Self
            }
        }
    )*};
}
keys!(i16: i16s, i32: i32s, i64: i64s);

/// The number of keys in a vector.
#[cfg_attr(optimised, inline(always))]
pub(super) const fn lanes<S: Isa, K: Key>() -> usize {
    K::Vector::<S>::LEN
}

#[cfg_attr(optimised, inline(always))]
pub(super) fn splat<S: Isa, K: Key>(s: S, key: K) -> K::Vector<S> {
    K::Vector::<S>::splat(s, key)
}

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

    /// The key of one element, for an order without [`Self::with_nan_first`].
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn key(self, bits: K) -> i64 {
        let negative = bits >> K::SIGN_BIT;
        let ordered: i64 = (bits ^ (negative & self.magnitude)).into();
        (ordered - (negative & self.zeros_tie).into()) ^ self.inverted.into()
    }

    /// The keys of the vector at the start of `elements`.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn keys<S: Isa>(self, s: S, elements: &[Cell<K>]) -> K::Vector<S> {
        self.keys_of(s, load(s, elements))
    }

    #[cfg_attr(optimised, inline(always))]
    fn keys_of<S: Isa>(self, s: S, bits: K::Vector<S>) -> K::Vector<S> {
        let negative = bits >> K::SIGN_BIT;
        // Inverting the magnitude of a negative float puts -0 at -1. Subtracting -1 closes the gap.
        let ordered = (bits ^ (negative & self.magnitude)) - (negative & self.zeros_tie);
        let wins = (bits & self.magnitude).simd_gt(splat(s, self.wins_above));
        wins.select(splat(s, K::MAX), ordered ^ self.inverted)
    }

    /// The best key in each lane, over the first `len` of `elements`.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn best_in_lanes<S: Isa>(
        self,
        s: S,
        elements: &[Cell<K>],
        len: usize,
        padding: &mut Padding<K>,
    ) -> K::Vector<S> {
        let lanes = lanes::<S, K>();
        let tail_len = len % lanes;
        let mut best = splat(s, K::MIN);
        if tail_len > 0 {
            let tail = self.keys(s, padding.read(elements, len - tail_len, lanes));
            let is_within =
                <K::Vector<S> as SimdBase<S>>::Mask::from_bitmask(s, (1 << tail_len) - 1);
            best = is_within.select(tail, best);
        }
        if len < lanes {
            return best;
        }
        let mut extremes = Extremes::<S, K>::of(load(s, elements));
        // Taking two vectors at a time halves the chain of dependent instructions.
        for pair in elements[..len].chunks_exact(2 * lanes) {
            let first = Extremes::of(load(s, pair));
            extremes = extremes.and(first.and(Extremes::of(load(s, &pair[lanes..]))));
        }
        let last = Extremes::of(load(s, &elements[len - tail_len - lanes..]));
        best.max(self.best_of(s, extremes.and(last)))
    }

    /// The best key in each lane.
    #[cfg_attr(optimised, inline(always))]
    fn best_of<S: Isa>(self, s: S, extremes: Extremes<S, K>) -> K::Vector<S> {
        let Extremes { signed, unsigned } = extremes;
        let mut best = splat(s, K::MIN);
        for bits in [signed[0], signed[1], unsigned[0].bitcast(), unsigned[1].bitcast()] {
            best = best.max(self.keys_of(s, bits));
        }
        best
    }

    /// The bits of the element that has this key, where zeros do not tie and NaN comes first.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn bits(self, key: K) -> K {
        // The best key of a float, read as bits, is a positive NaN.
        if self.magnitude == K::MAX && key == K::MAX {
            return key;
        }
        let ordered = key ^ self.inverted;
        ordered ^ ((ordered >> K::SIGN_BIT) & self.magnitude)
    }
}

/// In each lane, the smallest and the largest of some elements, with their bits read as signed and
/// as unsigned integers. In every order the best element is one of these four, and tracking them
/// takes half the work of computing each key.
#[derive(Clone, Copy)]
struct Extremes<S: Isa, K: Key> {
    signed: [K::Vector<S>; 2],
    unsigned: [<K::Vector<S> as SimdInt<S>>::Unsigned; 2],
}

impl<S: Isa, K: Key> Extremes<S, K> {
    #[cfg_attr(optimised, inline(always))]
    fn of(bits: K::Vector<S>) -> Self {
        Self { signed: [bits; 2], unsigned: [bits.cast_unsigned(); 2] }
    }

    #[cfg_attr(optimised, inline(always))]
    fn and(self, other: Self) -> Self {
        let Self { signed, unsigned } = self;
        Self {
            signed: [signed[0].min(other.signed[0]), signed[1].max(other.signed[1])],
            unsigned: [unsigned[0].min(other.unsigned[0]), unsigned[1].max(other.unsigned[1])],
        }
    }
}
