//! Each rank's inputs, and what combining them gives. An element is the low bits of a `u64`.

use std::ops::Range;

use aclnn::collective::Reduce;
use aclnn::{DType, bf16, f16};

/// Sums and products stay within this, so `i8` holds them and `bf16` is exact.
const LARGEST_RESULT: i64 = 127;
/// Only so many ranks have a factor of 2 in a product.
const DOUBLING_RANKS: usize = LARGEST_RESULT.ilog2() as usize;

/// The bits that an element of `dtype` has.
fn mask(dtype: DType) -> u64 {
    if dtype == DType::Bool { 1 } else { u64::MAX >> (64 - 8 * dtype.size()) }
}

/// `value` in a dtype that collectives reduce. A negative one wraps around in `u64`.
fn encode(dtype: DType, value: i64) -> u64 {
    match dtype {
        DType::F32 => (value as f32).to_bits().into(),
        DType::F16 => f16::from_f32(value as f32).to_bits().into(),
        DType::Bf16 => bf16::from_f32(value as f32).to_bits().into(),
        DType::F64 => (value as f64).to_bits(),
        _ => value.cast_unsigned() & mask(dtype),
    }
}

/// Spreads a small integer over a dtype's width, so that arithmetic in a narrower one shows.
fn scale(dtype: DType) -> i64 {
    match dtype {
        DType::F32 => (1 << 16) + 1,
        DType::F16 => 9,
        DType::F64 => (1 << 45) + 1,
        DType::I16 => (1 << 8) + 1,
        DType::I32 => (1 << 24) + 1,
        DType::I64 | DType::U64 => (1 << 56) + 1,
        _ => 1,
    }
}

/// Random bits for one element of one rank, by SplitMix64. Each rank needs those of all the others, and
/// seeding a generator for each would take most of a test's time.
fn random_at(rank: usize, index: usize) -> u64 {
    const INDEX_BITS: u32 = 40;
    let place = ((rank as u64) << INDEX_BITS) + index as u64 + 1;
    let bits = place.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

/// A rank's elements at these positions, of any bits.
pub(super) fn message(dtype: DType, rank: usize, positions: Range<usize>) -> Vec<u64> {
    positions.map(|index| random_at(rank, index) & mask(dtype)).collect()
}

/// One reduction over a number of ranks.
#[derive(Clone, Copy)]
pub(super) struct Reduction {
    pub(super) reduce: Reduce,
    dtype: DType,
    ranks: usize,
}

impl Reduction {
    /// Each that `dtype` has.
    pub(super) fn all(dtype: DType, ranks: usize) -> impl Iterator<Item = Self> {
        let product = (!matches!(dtype, DType::Bf16 | DType::I16)).then_some(Reduce::Product);
        let all = [Reduce::Sum, Reduce::Max, Reduce::Min].into_iter().chain(product);
        all.map(move |reduce| Self { reduce, dtype, ranks })
    }

    /// A rank's first `len` elements.
    pub(super) fn terms(self, rank: usize, len: usize) -> Vec<u64> {
        (0..len).map(|index| encode(self.dtype, self.term(rank, index))).collect()
    }

    /// The definition's result at these positions.
    pub(super) fn results(self, positions: Range<usize>) -> Vec<u64> {
        let result = |index| {
            let terms = (0..self.ranks).map(|rank| self.term(rank, index));
            let is_unsigned = self.dtype == DType::U64;
            let size = |&term: &i64| {
                if is_unsigned { term.cast_unsigned().into() } else { i128::from(term) }
            };
            let value = match self.reduce {
                Reduce::Sum => terms.sum(),
                Reduce::Product => terms.product(),
                Reduce::Max => terms.max_by_key(size).unwrap_or_default(),
                Reduce::Min => terms.min_by_key(size).unwrap_or_default(),
                other => unreachable!("{other:?} is not in Reduction::all"),
            };
            encode(self.dtype, value)
        };
        positions.map(result).collect()
    }

    fn term(self, rank: usize, index: usize) -> i64 {
        let random = random_at(rank, index);
        let sign = if random % 2 == 1 && !matches!(self.dtype, DType::U64) { -1 } else { 1 };
        let up_to = |most: i64| i64::from((random >> 32) as u32 % (most as u32 + 1));
        match self.reduce {
            Reduce::Sum => sign * up_to(LARGEST_RESULT / self.ranks as i64) * scale(self.dtype),
            Reduce::Product if rank < DOUBLING_RANKS => sign * (1 + up_to(1)),
            Reduce::Product => sign,
            _ => (up_to(2 * LARGEST_RESULT) - LARGEST_RESULT) * scale(self.dtype),
        }
    }
}
