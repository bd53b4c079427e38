//! The one-byte floats that can be converted, to and from f32.
//!
//! The `float8` crate rounds to nearest even but saturates. These casts overflow instead, like those
//! to the wider floats. Those of e4m3 are inside products, so they are written to become vector code.

use float8::F8E5M2;

/// Halfway from 448, the largest e4m3, to the next step. The tie rounds down, to the even 448.
const E4M3_LAST_FINITE: f32 = 464.0;
const E4M3_NAN: u8 = 0x7F;
/// The bits of mantissa that f32 has more.
const E4M3_SHIFT: u32 = 20;
/// The difference between the two biases of the exponent, in the place of e4m3's.
const E4M3_REBIAS: u32 = (127 - 7) << 3;
/// The first 8 encodings are multiples of this.
const E4M3_STEP: f32 = 1.0 / 512.0;

/// Halfway from 57344, the largest e5m2, to the next step. The tie rounds up.
const E5M2_FIRST_INFINITE: f32 = 61440.0;
const E5M2_INFINITY: u8 = 0x7C;

#[cfg_attr(optimised, inline(always))]
fn sign_bit(x: f32) -> u8 {
    u8::from(x.is_sign_negative()) << 7
}

#[cfg_attr(optimised, inline(always))]
pub(crate) fn to_e4m3(x: f32) -> u8 {
    let magnitude = x.abs();
    let bits = magnitude.to_bits();
    // Just under half of the last place, or exactly half if that is odd, carries to nearest even.
    let carry = (1 << (E4M3_SHIFT - 1)) - 1 + ((bits >> E4M3_SHIFT) & 1);
    let normal = ((bits + carry) >> E4M3_SHIFT).wrapping_sub(E4M3_REBIAS);
    // The last place of this sum is the step between subnormal numbers.
    let subnormal = (magnitude + E4M3_STEP / f32::EPSILON).to_bits();
    let finite = if magnitude < 8.0 * E4M3_STEP { subnormal } else { normal };
    sign_bit(x) | if magnitude <= E4M3_LAST_FINITE { finite as u8 } else { E4M3_NAN }
}

pub(crate) fn to_e5m2(x: f32) -> u8 {
    if x.abs() >= E5M2_FIRST_INFINITE {
        sign_bit(x) | E5M2_INFINITY
    } else {
        F8E5M2::from_f32(x).to_bits()
    }
}

#[cfg_attr(optimised, inline(always))]
pub(crate) fn from_e4m3(bits: u8) -> f32 {
    let magnitude = bits & E4M3_NAN;
    let normal = f32::from_bits((u32::from(magnitude) + E4M3_REBIAS) << E4M3_SHIFT);
    let finite = if magnitude < 8 { f32::from(magnitude) * E4M3_STEP } else { normal };
    let value = if magnitude == E4M3_NAN { f32::NAN } else { finite };
    f32::from_bits(value.to_bits() | u32::from(bits >> 7) << 31)
}

#[cfg_attr(optimised, inline(always))]
pub(crate) fn from_e8m0(bits: u8) -> f32 {
    match bits {
        0 => f32::MIN_POSITIVE / 2.0,
        u8::MAX => f32::NAN,
        _ => f32::from_bits(u32::from(bits) << 23),
    }
}

pub(crate) fn from_e5m2(bits: u8) -> f32 {
    F8E5M2::from_bits(bits).to_f32()
}
