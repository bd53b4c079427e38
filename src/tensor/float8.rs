//! The one-byte floats.
//!
//! The `float8` crate converts the first two correctly, but calls their largest finite values
//! infinite and misses some NaNs. So its types stay behind ours.

use std::fmt;

use bytemuck::{Pod, Zeroable};

macro_rules! one_byte {
    ($(#[$attribute:meta])* $name:ident) => {
        $(#[$attribute])*
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        pub struct $name(u8);

        // SAFETY: it is a `u8`, and every byte is a value of it.
        unsafe impl Zeroable for $name {}
        // SAFETY: as above.
        unsafe impl Pod for $name {}

        impl $name {
            /// The value with this encoding.
            pub const fn from_bits(bits: u8) -> Self {
                Self(bits)
            }

            /// The encoding.
            pub const fn to_bits(self) -> u8 {
                self.0
            }
        }
    };
}

one_byte! {
    /// CANN's `FLOAT8_E4M3FN`: a sign, 4 bits of exponent and 3 of mantissa. It has NaN, but no
    /// infinity.
    F8E4M3
}

one_byte! {
    /// CANN's `FLOAT8_E5M2`: the upper byte of an `f16`, with its infinities and NaNs.
    F8E5M2
}

one_byte! {
    /// CANN's `HIFLOAT8`, whose precision tapers away from 1. This crate only stores it, and compares
    /// it by its bits.
    #[derive(Debug, PartialEq, Eq)]
    HiFloat8
}

one_byte! {
    /// CANN's `FLOAT8_E8M0`, the scale of the microscaling formats: `2^(bits - 127)`,
    /// and NaN for 255. So zeroed memory holds 2⁻¹²⁷. This crate only stores it, and compares it
    /// by its bits.
    #[derive(Debug, PartialEq, Eq)]
    F8E8M0
}

macro_rules! convertible {
    ($name:ident, largest: $bits:literal = $value:literal) => {
        impl $name {
            #[doc = concat!("The largest finite value, ", $value, ".")]
            pub const MAX: Self = Self($bits);

            /// The nearest value, with ties to even. Anything beyond [`Self::MAX`], infinity
            /// included, becomes that, with its sign.
            pub const fn from_f32(value: f32) -> Self {
                Self(float8::$name::from_f32(value).to_bits())
            }

            /// The same value, exactly.
            pub const fn to_f32(self) -> f32 {
                float8::$name::from_bits(self.0).to_f32()
            }
        }

        /// As for `f32`: the two zeros are equal, and NaN equals nothing.
        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                self.to_f32() == other.to_f32()
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.to_f32().fmt(f)
            }
        }
    };
}

convertible!(F8E4M3, largest: 0x7E = 448);
convertible!(F8E5M2, largest: 0x7B = 57344);
