//! The x86-64 instructions behind [`Isa`].

use std::arch::x86_64::*;
use std::cell::Cell;

use fearless_simd::{
    Avx2, Avx512, Sse2, f32x8, f32x16, i32x8, mask32x8, prelude::*, u16x8, u16x16, u32x8, u32x16,
};

use super::{Isa, MAX_LANES};

/// The methods in which AVX2 and AVX-512 differ only by the names of types and instructions.
macro_rules! shared_methods {
    ($floats:ident, $words:ident, $halves:ident; $widen:ident, $narrow:ident, $mul:ident, $shuffle:ident, $stream:ident) => {
        #[cfg_attr(optimised, inline(always))]
        unsafe fn stream(self, bytes: Self::u8s, to: *mut u8) {
            // SAFETY: `self` proves that the CPU has the instruction, and the caller the rest.
            unsafe { $stream(to.cast(), bytes.into()) }
        }

        #[cfg_attr(optimised, inline(always))]
        fn fence(self) {
            // SAFETY: every x86-64 CPU has the instruction.
            unsafe { _mm_sfence() }
        }

        #[cfg_attr(optimised, inline(always))]
        fn widen_f16(self, bits: Self::u16s) -> [Self::f32s; 2] {
            let (low, high) = bits.split();
            // SAFETY: `self` proves that the CPU has the instruction.
            let (low, high) = unsafe { ($widen(low.into()), $widen(high.into())) };
            [low.simd_into(self), high.simd_into(self)]
        }

        #[cfg_attr(optimised, inline(always))]
        fn narrow_f16(self, [low, high]: [Self::f32s; 2]) -> Self::u16s {
            const EVEN: i32 = _MM_FROUND_TO_NEAREST_INT;
            let (low, high) = (low.into(), high.into());
            // SAFETY: `self` proves that the CPU has the instruction.
            let (low, high) = unsafe { ($narrow::<EVEN>(low), $narrow::<EVEN>(high)) };
            $halves::simd_from(self, low).combine(high)
        }

        #[cfg_attr(optimised, inline(always))]
        fn mul_high_low(self, a: Self::u32s, b: u32) -> (Self::u32s, Self::u32s) {
            let (a, b) = ($floats::from_bits(a).into(), $words::splat(self, b).into());
            // SAFETY: `self` proves that the CPU has the instructions.
            unsafe {
                // The multiplication reads the even lanes only.
                let first = $floats::simd_from(self, $shuffle::<0x50>(a, a)).to_bits();
                let second = $floats::simd_from(self, $shuffle::<0xFA>(a, a)).to_bits();
                let first = $floats::from_bits($mul(first.into(), b).simd_into(self)).into();
                let second = $floats::from_bits($mul(second.into(), b).simd_into(self)).into();
                let high = $floats::simd_from(self, $shuffle::<0xDD>(first, second));
                let low = $floats::simd_from(self, $shuffle::<0x88>(first, second));
                (high.to_bits(), low.to_bits())
            }
        }
    };
}

impl Isa for Sse2 {
    const IS_LAST_RESORT: bool = true;

    #[inline(never)]
    fn bulky<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }
}

impl Isa for Avx2 {
    const SEPARATE_ADDERS: bool = true;

    shared_methods!(f32x8, u32x8, u16x8; _mm256_cvtph_ps, _mm256_cvtps_ph, _mm256_mul_epu32,
        _mm256_shuffle_ps, _mm256_stream_si256);

    #[cfg_attr(optimised, inline(always))]
    fn widen_i8(self, cells: &[Cell<i8>]) -> Self::f32s {
        let first = cells[..Self::LANES].as_ptr().cast();
        // SAFETY: `self` proves that the CPU has the instructions, which read those cells.
        unsafe { _mm256_cvtepi32_ps(_mm256_cvtepi8_epi32(_mm_loadl_epi64(first))) }.simd_into(self)
    }

    #[cfg_attr(optimised, inline(always))]
    fn lane_totals(self, [a, b, c, d]: [Self::f32s; 4]) -> [f32; 4] {
        let by_half = add_neighbours(add_neighbours(a, b), add_neighbours(c, d));
        let (low, high) = by_half.split();
        (low + high).to_array()
    }

    #[cfg_attr(optimised, inline(always))]
    fn clamp(self, x: Self::f32s, min: Self::f32s, max: Self::f32s) -> Self::f32s {
        // SAFETY: `self` proves that the CPU has the instructions.
        unsafe { _mm256_min_ps(max.into(), _mm256_max_ps(min.into(), x.into())) }.simd_into(self)
    }

    #[cfg_attr(optimised, inline(always))]
    fn has_magnitude(self, x: Self::f32s) -> Self::mask32s {
        // SAFETY: `self` proves that the CPU has the instructions.
        let mask = unsafe { _mm256_cmp_ps::<_CMP_NEQ_OQ>(x.into(), _mm256_setzero_ps()) };
        mask32x8::from_vector(f32x8::simd_from(self, mask).bitcast::<i32x8<Self>>())
    }

    /// Shuffles within the halves of a register are faster than those across them, so those come last.
    #[cfg_attr(optimised, inline(always))]
    fn sum_each(self, vectors: [Self::f32s; MAX_LANES]) -> Self::f32s {
        // SAFETY: `self` proves that the CPU has the instructions.
        unsafe {
            let mut sums = [_mm256_setzero_ps(); Self::LANES];
            for i in 0..Self::LANES {
                sums[i] = vectors[i].into();
            }
            for count in [4, 2] {
                for i in 0..count {
                    let even = _mm256_shuffle_ps::<0x88>(sums[2 * i], sums[2 * i + 1]);
                    let odd = _mm256_shuffle_ps::<0xDD>(sums[2 * i], sums[2 * i + 1]);
                    sums[i] = _mm256_add_ps(even, odd);
                }
            }
            let low = _mm256_permute2f128_ps::<0x20>(sums[0], sums[1]);
            let high = _mm256_permute2f128_ps::<0x31>(sums[0], sums[1]);
            _mm256_add_ps(low, high).simd_into(self)
        }
    }

    #[cfg_attr(optimised, inline(always))]
    fn load_short(self, cells: &[Cell<f32>]) -> Self::f32s {
        let mask = first_of_8(self, cells.len());
        // SAFETY: `self` proves that the CPU has the instruction, which reads only masked lanes.
        unsafe { _mm256_maskload_ps(cells.as_ptr().cast(), mask) }.simd_into(self)
    }

    #[cfg_attr(optimised, inline(always))]
    fn store_short(self, vector: Self::f32s, cells: &[Cell<f32>]) {
        // A masked store takes a dozen cycles on AMD's CPUs.
        let (len, mut to) = (cells.len(), cells.as_ptr().cast_mut().cast::<f32>());
        // SAFETY: `self` proves that the CPU has the instructions. They write no more than `len`
        // cells, and cells may be written through a shared reference.
        unsafe {
            let mut lanes = _mm256_castps256_ps128(vector.into());
            if len & 4 != 0 {
                _mm_storeu_ps(to, lanes);
                (to, lanes) = (to.add(4), _mm256_extractf128_ps::<1>(vector.into()));
            }
            if len & 2 != 0 {
                _mm_storeu_si64(to.cast(), _mm_castps_si128(lanes));
                (to, lanes) = (to.add(2), _mm_movehl_ps(lanes, lanes));
            }
            if len & 1 != 0 {
                _mm_store_ss(to, lanes);
            }
        }
    }
}

/// In each half, the sums of the neighbouring lanes of `a`, and then those of `b`. The instruction for
/// just that is slower on AMD's CPUs.
#[cfg_attr(optimised, inline(always))]
fn add_neighbours(a: f32x8<Avx2>, b: f32x8<Avx2>) -> f32x8<Avx2> {
    let (s, a, b) = (a.token(), a.into(), b.into());
    // SAFETY: `s` proves that the CPU has the instructions.
    unsafe { _mm256_add_ps(_mm256_shuffle_ps::<0x88>(a, b), _mm256_shuffle_ps::<0xDD>(a, b)) }
        .simd_into(s)
}

/// A mask of the first `len` lanes.
#[cfg_attr(optimised, inline(always))]
fn first_of_8(s: Avx2, len: usize) -> __m256i {
    s.lane_indices().cast_signed().simd_lt(len.min(Avx2::LANES) as i32).to_vector().into()
}

#[cfg_attr(optimised, inline(always))]
fn first_of_16(len: usize) -> __mmask16 {
    ((1u32 << len.min(Avx512::LANES)) - 1) as u16
}

impl Isa for Avx512 {
    const HAS_32_REGISTERS: bool = true;

    shared_methods!(f32x16, u32x16, u16x16; _mm512_cvtph_ps, _mm512_cvtps_ph, _mm512_mul_epu32,
        _mm512_shuffle_ps, _mm512_stream_si512);

    #[cfg_attr(optimised, inline(always))]
    fn widen_i8(self, cells: &[Cell<i8>]) -> Self::f32s {
        let first = cells[..Self::LANES].as_ptr().cast();
        // SAFETY: `self` proves that the CPU has the instructions, which read those cells.
        unsafe { _mm512_cvtepi32_ps(_mm512_cvtepi8_epi32(_mm_loadu_si128(first))) }.simd_into(self)
    }

    #[cfg_attr(optimised, inline(always))]
    fn times_power_of_two(self, x: Self::f32s, exponent: Self::f32s) -> Self::f32s {
        // SAFETY: `self` proves that the CPU has the instruction.
        unsafe { _mm512_scalef_ps(x.into(), exponent.into()) }.simd_into(self)
    }

    #[cfg_attr(optimised, inline(always))]
    fn load_short(self, cells: &[Cell<f32>]) -> Self::f32s {
        let mask = first_of_16(cells.len());
        // SAFETY: `self` proves that the CPU has the instruction, which reads only masked lanes.
        unsafe { _mm512_maskz_loadu_ps(mask, cells.as_ptr().cast()) }.simd_into(self)
    }

    #[cfg_attr(optimised, inline(always))]
    fn store_short(self, vector: Self::f32s, cells: &[Cell<f32>]) {
        let (first, mask) = (cells.as_ptr().cast_mut().cast(), first_of_16(cells.len()));
        // SAFETY: as in `load_short`, and cells may be written through a shared reference.
        unsafe { _mm512_mask_storeu_ps(first, mask, vector.into()) }
    }
}
