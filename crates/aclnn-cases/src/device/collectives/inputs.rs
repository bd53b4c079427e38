//! Each rank's inputs, and what combining them gives.

use std::ops::Range;

use aclnn::collective::Reduce;
use aclnn::{Element, F8E4M3, F8E5M2, F8E8M0, HiFloat8, bf16, f16};

/// Sums and products stay within this, so `i8` holds them and `bf16` is exact.
const LARGEST_RESULT: i64 = 127;
/// Only so many ranks have a factor of 2 in a product.
const DOUBLING_RANKS: usize = LARGEST_RESULT.ilog2() as usize;

/// A type that collectives move.
pub(super) trait Movable: Element {
    /// The value that has the lowest of these bits.
    fn of_bits(bits: u64) -> Self;
}

/// A type that collectives reduce.
pub(super) trait Reducible: Element + PartialOrd {
    const IS_SIGNED: bool;
    /// Spreads a small integer over the type's width, so that arithmetic in a narrower type shows.
    const SCALE: i64;
    const HAS_PRODUCT: bool;

    /// A negative value wraps around in an unsigned type.
    fn of(value: i64) -> Self;
}

macro_rules! movable {
    ($($ty:ty: $of_bits:expr,)*) => {
        $(impl Movable for $ty {
            fn of_bits(bits: u64) -> Self {
                ($of_bits)(bits as _)
            }
        })*
    };
}

movable! {
    f32: f32::from_bits,
    f16: f16::from_bits,
    bf16: bf16::from_bits,
    f64: f64::from_bits,
    bool: |bits: u8| bits % 2 == 1,
    i8: u8::cast_signed,
    i16: u16::cast_signed,
    i32: u32::cast_signed,
    i64: u64::cast_signed,
    u8: |bits: u8| bits,
    u16: |bits: u16| bits,
    u32: |bits: u32| bits,
    u64: |bits: u64| bits,
    F8E4M3: F8E4M3::from_bits,
    F8E5M2: F8E5M2::from_bits,
    HiFloat8: HiFloat8::from_bits,
    F8E8M0: F8E8M0::from_bits,
}

macro_rules! reducible {
    ($($ty:ty: signed $signed:expr, scale $scale:expr, product $product:expr, $of:expr;)*) => {
        $(impl Reducible for $ty {
            const IS_SIGNED: bool = $signed;
            const SCALE: i64 = $scale;
            const HAS_PRODUCT: bool = $product;

            fn of(value: i64) -> Self {
                ($of)(value)
            }
        })*
    };
}

reducible! {
    f32: signed true, scale (1 << 16) + 1, product true, |value| value as f32;
    f16: signed true, scale 9, product true, |value| f16::from_f32(value as f32);
    bf16: signed true, scale 1, product false, |value| bf16::from_f32(value as f32);
    f64: signed true, scale (1 << 45) + 1, product true, |value| value as f64;
    i8: signed true, scale 1, product true, |value| value as i8;
    i16: signed true, scale (1 << 8) + 1, product false, |value| value as i16;
    i32: signed true, scale (1 << 24) + 1, product true, |value| value as i32;
    i64: signed true, scale (1 << 56) + 1, product true, |value| value;
    u64: signed false, scale (1 << 56) + 1, product true, |value| value as u64;
}

/// A generator of its own for each element of each rank.
fn random_at(rank: usize, index: usize) -> fastrand::Rng {
    const INDEX_BITS: u32 = 40;
    fastrand::Rng::with_seed(((rank as u64) << INDEX_BITS) + index as u64)
}

/// A rank's elements at these positions, of any bits.
pub(super) fn message<T: Movable>(rank: usize, positions: Range<usize>) -> Vec<T> {
    positions.map(|index| T::of_bits(random_at(rank, index).u64(..))).collect()
}

/// One reduction over a number of ranks.
#[derive(Clone, Copy)]
pub(super) struct Reduction {
    pub(super) reduce: Reduce,
    ranks: usize,
}

impl Reduction {
    /// Each that `T` has.
    pub(super) fn all<T: Reducible>(ranks: usize) -> impl Iterator<Item = Self> {
        let product = T::HAS_PRODUCT.then_some(Reduce::Product);
        let all = [Reduce::Sum, Reduce::Max, Reduce::Min].into_iter().chain(product);
        all.map(move |reduce| Self { reduce, ranks })
    }

    /// A rank's first `len` elements.
    pub(super) fn terms<T: Reducible>(self, rank: usize, len: usize) -> Vec<T> {
        (0..len).map(|index| T::of(self.term::<T>(rank, index))).collect()
    }

    /// The definition's result at these positions.
    pub(super) fn results<T: Reducible>(self, positions: Range<usize>) -> Vec<T> {
        let result = |index| {
            let terms = (0..self.ranks).map(|rank| self.term::<T>(rank, index));
            let first = T::of(self.term::<T>(0, index));
            match self.reduce {
                Reduce::Sum => T::of(terms.sum()),
                Reduce::Product => T::of(terms.product()),
                Reduce::Max => terms.map(T::of).fold(first, |a, b| if b > a { b } else { a }),
                Reduce::Min => terms.map(T::of).fold(first, |a, b| if b < a { b } else { a }),
                other => unreachable!("{other:?} is not in Reduction::all"),
            }
        };
        positions.map(result).collect()
    }

    fn term<T: Reducible>(self, rank: usize, index: usize) -> i64 {
        let mut random = random_at(rank, index);
        let sign = if T::IS_SIGNED && random.bool() { -1 } else { 1 };
        match self.reduce {
            Reduce::Sum => sign * random.i64(0..=LARGEST_RESULT / self.ranks as i64) * T::SCALE,
            Reduce::Product if rank < DOUBLING_RANKS => sign * random.i64(1..=2),
            Reduce::Product => sign,
            _ => random.i64(-LARGEST_RESULT..=LARGEST_RESULT) * T::SCALE,
        }
    }
}
