//! The x86-64 instructions behind [`Isa`].

use std::arch::x86_64::*;
use std::cell::Cell;

use fearless_simd::{Avx2, Avx512, Sse2, f32x8, f32x16, prelude::*};

use super::Isa;

impl Isa for Sse2 {}

/// Where AVX2 and AVX-512 differ only in the names of their instructions.
macro_rules! implement {
    ($isa:ty, $widen:ident, $narrow:ident, $mul:ident, $shuffle:ident, $stream:ident, $masked:ident) => {
        impl Isa for $isa {
            #[inline(always)]
            fn load_short(self, cells: &[Cell<f32>]) -> Self::f32s {
                $masked(self, &cells[..cells.len().min(Self::LANES)])
            }

            #[inline(always)]
            unsafe fn stream(self, bytes: Self::u8s, to: *mut u8) {
                // SAFETY: `self` proves that the CPU has the instruction, and the caller the rest.
                unsafe { $stream(to.cast(), bytes.into()) }
            }

            #[inline(always)]
            fn fence(self) {
                // SAFETY: every x86-64 CPU has the instruction.
                unsafe { _mm_sfence() }
            }

            #[inline(always)]
            fn widen_f16(self, bits: Self::u16s) -> [Self::f32s; 2] {
                let (low, high) = bits.split();
                // SAFETY: `self` proves that the CPU has the instruction.
                let (low, high) = unsafe { ($widen(low.into()), $widen(high.into())) };
                [low.simd_into(self), high.simd_into(self)]
            }

            #[inline(always)]
            fn narrow_f16(self, [low, high]: [Self::f32s; 2]) -> Self::u16s {
                type Half = <<$isa as Simd>::u16s as SimdSplit<$isa>>::Split;
                const EVEN: i32 = _MM_FROUND_TO_NEAREST_INT;
                let (low, high) = (low.into(), high.into());
                // SAFETY: `self` proves that the CPU has the instruction.
                let (low, high) = unsafe { ($narrow::<EVEN>(low), $narrow::<EVEN>(high)) };
                Half::simd_from(self, low).combine(high)
            }

            #[inline(always)]
            fn mul_high_low(self, a: Self::u32s, b: u32) -> (Self::u32s, Self::u32s) {
                type Words = <$isa as Simd>::u32s;
                type Floats = <$isa as Simd>::f32s;
                let (a, b) = (Floats::from_bits(a).into(), Words::splat(self, b).into());
                // SAFETY: `self` proves that the CPU has the instructions.
                let (high, low) = unsafe {
                    // The multiplication reads the even lanes only.
                    let first = Floats::simd_from(self, $shuffle::<0x50>(a, a)).to_bits();
                    let second = Floats::simd_from(self, $shuffle::<0xFA>(a, a)).to_bits();
                    let first = Words::simd_from(self, $mul(first.into(), b));
                    let second = Words::simd_from(self, $mul(second.into(), b));
                    let first = Floats::from_bits(first).into();
                    let second = Floats::from_bits(second).into();
                    (
                        $shuffle::<0xDD>(first, second),
                        $shuffle::<0x88>(first, second),
                    )
                };
                (
                    Floats::simd_from(self, high).to_bits(),
                    Floats::simd_from(self, low).to_bits(),
                )
            }
        }
    };
}
implement!(
    Avx2,
    _mm256_cvtph_ps,
    _mm256_cvtps_ph,
    _mm256_mul_epu32,
    _mm256_shuffle_ps,
    _mm256_stream_si256,
    masked_256
);
implement!(
    Avx512,
    _mm512_cvtph_ps,
    _mm512_cvtps_ph,
    _mm512_mul_epu32,
    _mm512_shuffle_ps,
    _mm512_stream_si512,
    masked_512
);

#[inline(always)]
fn masked_256(s: Avx2, cells: &[Cell<f32>]) -> f32x8<Avx2> {
    let mask = s
        .lane_indices()
        .cast_signed()
        .simd_lt(cells.len() as i32)
        .to_vector();
    // SAFETY: `s` proves that the CPU has the instruction, which touches only the masked lanes.
    unsafe { _mm256_maskload_ps(cells.as_ptr().cast(), mask.into()) }.simd_into(s)
}

#[inline(always)]
fn masked_512(s: Avx512, cells: &[Cell<f32>]) -> f32x16<Avx512> {
    let mask = ((1u32 << cells.len()) - 1) as u16;
    // SAFETY: as above.
    unsafe { _mm512_maskz_loadu_ps(mask, cells.as_ptr().cast()) }.simd_into(s)
}
