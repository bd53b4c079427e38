//! f16 conversion on NEON, in assembly: its intrinsics are newer than the oldest supported
//! compiler.

use std::arch::aarch64::{float32x4_t, uint16x8_t};
use std::arch::asm;

use fearless_simd::{Neon, prelude::*};

impl super::Isa for Neon {
    const HAS_32_REGISTERS: bool = true;

    #[cfg_attr(optimised, inline(always))]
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

    #[cfg_attr(optimised, inline(always))]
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
