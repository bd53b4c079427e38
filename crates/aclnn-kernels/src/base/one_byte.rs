//! The two one-byte floats that can be converted, to and from f32.
//!
//! The `float8` crate rounds to nearest even but saturates. These casts overflow instead, like those
//! to the wider floats.

use float8::{F8E4M3, F8E5M2};

/// Halfway from 448, the largest e4m3, to the next step. The tie rounds down, to the even 448.
const E4M3_LAST_FINITE: f32 = 464.0;
const E4M3_NAN: u8 = 0x7F;

/// Halfway from 57344, the largest e5m2, to the next step. The tie rounds up.
const E5M2_FIRST_INFINITE: f32 = 61440.0;
const E5M2_INFINITY: u8 = 0x7C;

fn sign_bit(x: f32) -> u8 {
    u8::from(x.is_sign_negative()) << 7
}

pub(crate) fn to_e4m3(x: f32) -> u8 {
    if x.abs() > E4M3_LAST_FINITE { sign_bit(x) | E4M3_NAN } else { F8E4M3::from_f32(x).to_bits() }
}

pub(crate) fn to_e5m2(x: f32) -> u8 {
    if x.abs() >= E5M2_FIRST_INFINITE {
        sign_bit(x) | E5M2_INFINITY
    } else {
        F8E5M2::from_f32(x).to_bits()
    }
}

pub(crate) fn from_e4m3(bits: u8) -> f32 {
    F8E4M3::from_bits(bits).to_f32()
}

pub(crate) fn from_e5m2(bits: u8) -> f32 {
    F8E5M2::from_bits(bits).to_f32()
}
