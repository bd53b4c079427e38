//! The instruction sets: their detection, and the few operations that `fearless_simd` lacks.
//!
//! A function that takes an [`Isa`] is `#[inline(always)]`, and so is every closure in it: only
//! code inlined into [`dispatch!`] is compiled for the instruction set. For the same reason arrays
//! of vectors are filled by plain loops, not by `map` or `from_fn`.

use std::cell::Cell;

use bytemuck::Pod;
use fearless_simd::prelude::*;
use half::f16;

use super::matrix::copy_cells;

/// The most f32 lanes that a vector has at any level.
pub(super) const MAX_LANES: usize = 16;

/// An instruction set that the kernels are compiled for, as proof that this CPU has it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Level {
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Sse2(fearless_simd::Sse2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    #[cfg(any(test, not(any(target_arch = "x86_64", target_arch = "aarch64"))))]
    Scalar(fearless_simd::Fallback),
}

impl Level {
    /// The levels that this CPU has, best first.
    pub(super) fn available() -> impl Iterator<Item = Self> {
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
            #[cfg(any(test, not(any(target_arch = "x86_64", target_arch = "aarch64"))))]
            Some(Self::Scalar(fearless_simd::Fallback::new())),
        ]
        .into_iter()
        .flatten()
    }

    /// The number of f32 lanes in a vector.
    pub(super) fn lanes(self) -> usize {
        fn of<S: Isa>(_: S) -> usize {
            S::LANES
        }
        dispatch!(self, s => of(s))
    }
}

/// Evaluates `$body` compiled for `$level`, with `$s` as its [`Isa`].
macro_rules! dispatch {
    ($level:expr, $s:ident => $body:expr) => {
        match $level {
            #[cfg(target_arch = "x86_64")]
            $crate::kernels::simd::Level::Avx512($s) => dispatch!(@on $s, $body),
            #[cfg(target_arch = "x86_64")]
            $crate::kernels::simd::Level::Avx2($s) => dispatch!(@on $s, $body),
            #[cfg(target_arch = "x86_64")]
            $crate::kernels::simd::Level::Sse2($s) => dispatch!(@on $s, $body),
            #[cfg(target_arch = "aarch64")]
            $crate::kernels::simd::Level::Neon($s) => dispatch!(@on $s, $body),
            #[cfg(any(test, not(any(target_arch = "x86_64", target_arch = "aarch64"))))]
            $crate::kernels::simd::Level::Scalar($s) => dispatch!(@on $s, $body),
        }
    };
    (@on $s:ident, $body:expr) => {
        fearless_simd::Simd::vectorize($s, #[inline(always)] || $body)
    };
}
pub(super) use dispatch;

/// The vector at the start of `cells`.
#[inline(always)]
pub(super) fn load<S: Simd, V: SimdBase<S, Element: Pod>>(s: S, cells: &[Cell<V::Element>]) -> V {
    let cells = &cells[..V::LEN];
    // SAFETY: `V::Array` is `V::LEN` elements, and a cell has its content's layout.
    V::load_array(s, unsafe { cells.as_ptr().cast::<V::Array>().read() })
}

/// Writes a vector to the start of `cells`.
#[inline(always)]
pub(super) fn store<S: Simd, V: SimdBase<S, Element: Pod>>(vector: V, cells: &[Cell<V::Element>]) {
    let first = cells[..V::LEN].as_ptr().cast_mut();
    // SAFETY: as in `load`, and cells may be written through a shared reference.
    unsafe { first.cast::<V::Array>().write(vector.to_array()) }
}

/// Like [`load`], with zeros for the lanes that `cells` is too short for.
#[inline(always)]
pub(super) fn load_up_to<S: Isa>(s: S, cells: &[Cell<f32>]) -> S::f32s {
    if cells.len() >= S::LANES {
        return load(s, cells);
    }
    let mut padded = [0.0; MAX_LANES];
    copy_cells(cells, super::float::cells(&mut padded));
    S::f32s::from_slice(s, &padded[..S::LANES])
}

/// Like [`store`], without the lanes that `cells` is too short for.
#[inline(always)]
pub(super) fn store_up_to<S: Isa>(vector: S::f32s, cells: &[Cell<f32>]) {
    if cells.len() >= S::LANES {
        store(vector, cells);
    } else {
        copy_cells(super::float::cells(vector.to_array().as_mut()), cells);
    }
}

/// An instruction set. The provided methods are the portable definitions.
pub(super) trait Isa: Simd {
    const LANES: usize = Self::f32s::LEN;

    #[inline(always)]
    fn splat(self, value: f32) -> Self::f32s {
        Self::f32s::splat(self, value)
    }

    /// 0, 1, 2 and so on.
    #[inline(always)]
    fn lane_indices(self) -> Self::u32s {
        const INDICES: [u32; MAX_LANES] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
        Self::u32s::from_slice(self, &INDICES[..Self::LANES])
    }

    #[inline(always)]
    fn widen_f16(self, bits: Self::u16s) -> [Self::f32s; 2] {
        let mut wide = [self.splat(0.0); 2];
        for (i, &bits) in bits.as_slice().iter().enumerate() {
            wide[i / Self::LANES][i % Self::LANES] = f16::from_bits(bits).to_f32_const();
        }
        wide
    }

    /// Rounds to nearest even.
    #[inline(always)]
    fn narrow_f16(self, wide: [Self::f32s; 2]) -> Self::u16s {
        Self::u16s::from_fn(self, |i| {
            f16::from_f32_const(wide[i / Self::LANES][i % Self::LANES]).to_bits()
        })
    }

    /// The high and the low half of each 64-bit product.
    #[inline(always)]
    fn mul_high_low(self, a: Self::u32s, b: u32) -> (Self::u32s, Self::u32s) {
        let (first, second) = a.widening_mul(b);
        let (low, high) = first
            .bitcast::<Self::u32s>()
            .deinterleave(second.bitcast::<Self::u32s>());
        if cfg!(target_endian = "little") {
            (high, low)
        } else {
            (low, high)
        }
    }
}

#[cfg(any(test, not(any(target_arch = "x86_64", target_arch = "aarch64"))))]
impl Isa for fearless_simd::Fallback {}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use fearless_simd::{Avx2, Avx512, Sse2, prelude::*};

    use super::Isa;

    impl Isa for Sse2 {}

    /// AVX2 and AVX-512 differ only in the names of these instructions.
    macro_rules! implement {
        ($isa:ty, $widen:ident, $narrow:ident, $mul:ident, $shuffle:ident) => {
            impl Isa for $isa {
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
        _mm256_shuffle_ps
    );
    implement!(
        Avx512,
        _mm512_cvtph_ps,
        _mm512_cvtps_ph,
        _mm512_mul_epu32,
        _mm512_shuffle_ps
    );
}

/// The intrinsics for these instructions are newer than the oldest supported compiler.
#[cfg(target_arch = "aarch64")]
mod neon {
    use std::arch::aarch64::{float32x4_t, uint16x8_t};
    use std::arch::asm;

    use fearless_simd::{Neon, prelude::*};

    impl super::Isa for Neon {
        #[inline(always)]
        fn widen_f16(self, bits: Self::u16s) -> [Self::f32s; 2] {
            let (low, high): (float32x4_t, float32x4_t);
            // SAFETY: every NEON CPU has these instructions, and they touch only their registers.
            unsafe {
                asm!(
                    "fcvtl {low:v}.4s, {bits:v}.4h",
                    "fcvtl2 {high:v}.4s, {bits:v}.8h",
                    bits = in(vreg) uint16x8_t::from(bits),
                    low = out(vreg) low,
                    high = lateout(vreg) high,
                    options(pure, nomem, nostack),
                );
            }
            [low.simd_into(self), high.simd_into(self)]
        }

        #[inline(always)]
        fn narrow_f16(self, [low, high]: [Self::f32s; 2]) -> Self::u16s {
            let bits: uint16x8_t;
            // SAFETY: every NEON CPU has these instructions, and they touch only their registers.
            unsafe {
                asm!(
                    "fcvtn {bits:v}.4h, {low:v}.4s",
                    "fcvtn2 {bits:v}.8h, {high:v}.4s",
                    low = in(vreg) float32x4_t::from(low),
                    high = in(vreg) float32x4_t::from(high),
                    bits = out(vreg) bits,
                    options(pure, nomem, nostack),
                );
            }
            bits.simd_into(self)
        }
    }
}
