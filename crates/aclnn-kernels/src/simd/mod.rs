//! The instruction sets: their detection, and the few operations that `fearless_simd` lacks.
//!
//! A function that takes an [`Isa`] is `#[cfg_attr(optimised, inline(always))]`, and so is every
//! closure in it: only code inlined into [`dispatch!`] is compiled for the instruction set. For the
//! same reason arrays of vectors are filled by plain loops, not by `map` or `from_fn`.

mod access;
pub(crate) mod elementary;
mod float;
#[cfg(target_arch = "aarch64")]
mod neon;
mod philox;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::cell::Cell;

use fearless_simd::prelude::*;
use half::f16;

pub(crate) use self::{access::*, float::*, philox::*};

/// The fewest and the most f32 lanes that a vector has at any level.
const MIN_LANES: usize = 4;
pub(crate) const MAX_LANES: usize = 16;

/// Most loops move a *pair* of f32 vectors at a time, since that many halves fill one register. This
/// many elements are a whole number of pairs at every level.
pub(crate) const MAX_PAIR: usize = 2 * MAX_LANES;

/// An instruction set that the kernels are compiled for, as proof that this CPU has it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Level {
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Sse2(fearless_simd::Sse2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    Scalar(fearless_simd::Fallback),
}

impl Level {
    /// The levels that this CPU has, best first.
    pub(crate) fn available() -> impl Iterator<Item = Self> {
        let _detected = fearless_simd::Level::new();
        [
            #[cfg(target_arch = "x86_64")]
            _detected.as_avx512().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            _detected.as_avx2().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            _detected.as_sse2().map(Self::Sse2),
            #[cfg(target_arch = "aarch64")]
            _detected.as_neon().map(Self::Neon),
            #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
            Some(Self::Scalar(fearless_simd::Fallback::new())),
        ]
        .into_iter()
        .flatten()
    }

    /// The number of f32 lanes in a vector.
    #[inline]
    pub(crate) fn lanes(self) -> usize {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => fearless_simd::Avx512::LANES,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => fearless_simd::Avx2::LANES,
            _ => MIN_LANES,
        }
    }
}

/// Evaluates `$body` compiled for `$level`, with `$s` as its [`Isa`].
macro_rules! dispatch {
    ($level:expr, $s:ident => $body:expr) => {
        match $level {
            #[cfg(target_arch = "x86_64")]
            $crate::simd::Level::Avx512($s) => dispatch!(@on $s, $body),
            #[cfg(target_arch = "x86_64")]
            $crate::simd::Level::Avx2($s) => dispatch!(@on $s, $body),
            #[cfg(target_arch = "x86_64")]
            $crate::simd::Level::Sse2($s) => dispatch!(@on $s, $body),
            #[cfg(target_arch = "aarch64")]
            $crate::simd::Level::Neon($s) => dispatch!(@on $s, $body),
            #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
            $crate::simd::Level::Scalar($s) => dispatch!(@on $s, $body),
        }
    };
    (@on $s:ident, $body:expr) => {
        fearless_simd::Simd::vectorize($s, #[cfg_attr(optimised, inline(always))] || $body)
    };
}
pub(crate) use dispatch;

/// Evaluates `$body`, which is long and is used in many places. See [`Isa::IS_LAST_RESORT`].
macro_rules! bulky {
    ($s:expr, $body:expr) => {
        $s.bulky(
            #[cfg_attr(optimised, inline(always))]
            || $body,
        )
    };
}
pub(crate) use bulky;

/// Two vectors that take each step of a long formula together, since one alone would wait on itself.
pub(crate) type Pair<S> = [<S as Simd>::f32s; 2];

/// `both!(x, y => x + y)` is a pair of results. In the expression, each named pair is one of its
/// vectors.
macro_rules! both {
    ($($pair:ident),+ => $step:expr) => {
        [
            {
                $(let $pair = $pair[0];)+
                $step
            },
            {
                $(let $pair = $pair[1];)+
                $step
            },
        ]
    };
}
pub(crate) use both;

/// Tells the compiler that a branch is seldom taken.
#[cold]
#[inline]
pub(crate) fn rarely() {}

/// An instruction set. The provided methods are the portable definitions.
pub(crate) trait Isa: Simd {
    const LANES: usize = Self::f32s::LEN;

    /// Whether typical CPUs add on other units than those that multiply and add.
    const SEPARATE_ADDERS: bool = false;

    /// Whether it has that many vector registers, and not just 16.
    const HAS_32_REGISTERS: bool = false;

    /// Whether it only serves CPUs that lack a better one. Its code is then kept short and not fast,
    /// since every user compiles it.
    const IS_LAST_RESORT: bool = false;

    /// For [`bulky!`]. A last resort compiles `body` once, and calls it.
    #[cfg_attr(optimised, inline(always))]
    fn bulky<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }

    #[cfg_attr(optimised, inline(always))]
    fn splat(self, value: f32) -> Self::f32s {
        Self::f32s::splat(self, value)
    }

    /// 0, 1, 2 and so on.
    #[cfg_attr(optimised, inline(always))]
    fn lane_indices(self) -> Self::u32s {
        const INDICES: [u32; MAX_LANES] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
        Self::u32s::from_slice(self, &INDICES[..Self::LANES])
    }

    /// `x`, with +0 in the lanes of `mask`.
    #[cfg_attr(optimised, inline(always))]
    fn zero_where(self, mask: Self::mask32s, x: Self::f32s) -> Self::f32s {
        (x.bitcast::<Self::i32s>() & !mask.to_vector()).bitcast()
    }

    /// `x` between two bounds. A NaN in `x` stays, and a NaN bound is ignored.
    #[cfg_attr(optimised, inline(always))]
    fn clamp(self, x: Self::f32s, min: Self::f32s, max: Self::f32s) -> Self::f32s {
        let raised = min.simd_gt(x).select(min, x);
        max.simd_lt(raised).select(max, raised)
    }

    /// The lanes that are neither 0 nor NaN.
    #[cfg_attr(optimised, inline(always))]
    fn has_magnitude(self, x: Self::f32s) -> Self::mask32s {
        x.abs().simd_gt(0.0)
    }

    /// `x * 2^exponent`, for a whole exponent between -250 and 250. Another gives junk.
    #[cfg_attr(optimised, inline(always))]
    fn times_power_of_two(self, x: Self::f32s, exponent: Self::f32s) -> Self::f32s {
        // The power may be beyond f32, but its two halves are not.
        let exponent = exponent.to_int::<Self::i32s>();
        let half = exponent >> 1;
        let first: Self::f32s = ((half + 127) << 23).bitcast();
        let second: Self::f32s = ((exponent - half + 127) << 23).bitcast();
        x * first * second
    }

    /// In each lane, the sum of the lanes of the vector at that place.
    #[cfg_attr(optimised, inline(always))]
    fn sum_each(self, vectors: [Self::f32s; MAX_LANES]) -> Self::f32s {
        sum_by_halving::<Self, MAX_LANES>(vectors)
    }

    /// Fewer values than lanes, then zeros.
    #[cfg_attr(optimised, inline(always))]
    fn load_short(self, cells: &[Cell<f32>]) -> Self::f32s {
        bulky!(self, Self::f32s::from_fn(self, |lane| cells.get(lane).map_or(0.0, Cell::get)))
    }

    /// The first lanes, to fewer cells than there are lanes.
    #[cfg_attr(optimised, inline(always))]
    fn store_short(self, vector: Self::f32s, cells: &[Cell<f32>]) {
        bulky!(
            self,
            for lane in 0..Self::LANES - 1 {
                if let Some(cell) = cells.get(lane) {
                    cell.set(vector[lane]);
                }
            }
        )
    }

    /// Writes past the caches, where that needs an instruction of its own.
    ///
    /// # Safety
    ///
    /// `to` is aligned to a vector and valid to write. [`Self::fence`] follows on this thread.
    #[cfg_attr(optimised, inline(always))]
    unsafe fn stream(self, bytes: Self::u8s, to: *mut u8) {
        // SAFETY: the caller vouches for `to`.
        unsafe { to.copy_from_nonoverlapping(bytes.as_slice().as_ptr(), Self::u8s::LEN) }
    }

    /// Orders what was streamed before every later write.
    #[cfg_attr(optimised, inline(always))]
    fn fence(self) {}

    #[inline(never)]
    fn widen_f16(self, bits: Self::u16s) -> [Self::f32s; 2] {
        let mut wide = [self.splat(0.0); 2];
        for (i, &bits) in bits.as_slice().iter().enumerate() {
            wide[i / Self::LANES][i % Self::LANES] = f16::from_bits(bits).to_f32_const();
        }
        wide
    }

    /// The sum of the lanes of each vector.
    #[cfg_attr(optimised, inline(always))]
    fn lane_totals(self, vectors: [Self::f32s; 4]) -> [f32; 4] {
        let all = sum_by_halving::<Self, 4>(vectors);
        [all[0], all[1], all[2], all[3]]
    }

    /// The vector of `i8` at the start of `cells`.
    #[cfg_attr(optimised, inline(always))]
    fn widen_i8(self, cells: &[Cell<i8>]) -> Self::f32s {
        let cells = &cells[..Self::LANES];
        Self::i32s::from_fn(self, |lane| cells[lane].get().into()).to_float()
    }

    /// Rounds to nearest even.
    #[inline(never)]
    fn narrow_f16(self, wide: [Self::f32s; 2]) -> Self::u16s {
        Self::u16s::from_fn(self, |i| {
            f16::from_f32_const(wide[i / Self::LANES][i % Self::LANES]).to_bits()
        })
    }

    /// The high and the low half of each 64-bit product.
    #[cfg_attr(optimised, inline(always))]
    fn mul_high_low(self, a: Self::u32s, b: u32) -> (Self::u32s, Self::u32s) {
        let (first, second) = a.widening_mul(b);
        let (low, high) =
            first.bitcast::<Self::u32s>().deinterleave(second.bitcast::<Self::u32s>());
        if cfg!(target_endian = "little") { (high, low) } else { (low, high) }
    }
}

/// In each of the first `N` lanes, the sum of the lanes of the vector at that place. `N` is a power of 2.
#[cfg_attr(optimised, inline(always))]
fn sum_by_halving<S: Isa, const N: usize>(mut vectors: [S::f32s; N]) -> S::f32s {
    // Each round halves the lanes that a sum is spread over, and so the vectors that hold them all.
    let count = N.min(S::LANES);
    for round in 1..count.ilog2() + 1 {
        for i in 0..count >> round {
            let (even, odd) = vectors[2 * i].deinterleave(vectors[2 * i + 1]);
            vectors[i] = even + odd;
        }
    }
    let mut all = vectors[0];
    for _ in 0..(S::LANES / count).ilog2() {
        let (even, odd) = all.deinterleave(all);
        all = even + odd;
    }
    all
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
impl Isa for fearless_simd::Fallback {}
