//! The element types, with conversions that use no device.

use aclnn::{Element, Float, bf16, f16};

use super::Standard;

/// An element type that a case can be generic over.
pub trait Number: Element {
    /// The vendor's general precision standard for this type.
    const STANDARD: Standard;

    /// `value` in this type. A float is rounded through `f32`, and an integer is truncated.
    fn of(value: f64) -> Self;

    /// The value as `f64`.
    fn wide(self) -> f64;

    /// What this type makes of `value`.
    fn round(value: f64) -> f64 {
        Self::of(value).wide()
    }
}

/// A float type.
pub trait Real: Number + Float {
    /// The relative error of a few operations in `f32` and one rounding to this type.
    const FEW_ROUNDINGS: f64;
    /// Below this magnitude, a rounding error no longer shrinks with the value.
    const LEAST_NORMAL: f64;
}

macro_rules! number {
    ($ty:ty, $standard:expr, $of:expr, $wide:expr) => {
        impl Number for $ty {
            const STANDARD: Standard = $standard;

            fn of(value: f64) -> Self {
                ($of)(value)
            }

            fn wide(self) -> f64 {
                ($wide)(self)
            }
        }
    };
}

macro_rules! integers {
    ($($ty:ty),*) => {
        $(number!($ty, Standard::Exact, |value| value as Self, |number| number as f64);)*
    };
}

integers!(i8, i16, i32, i64, u8, u16, u32, u64);
number!(bool, Standard::Exact, |value| value != 0.0, f64::from);
number!(f32, Standard::Mean(1.0 / 8192.0), |value| value as f32, f64::from);
number!(f16, Standard::Mean(1.0 / 1024.0), |value| f16::from_f32(value as f32), f64::from);
number!(bf16, Standard::Mean(1.0 / 128.0), |value| bf16::from_f32(value as f32), f64::from);

impl Real for f32 {
    const FEW_ROUNDINGS: f64 = 2e-5;
    const LEAST_NORMAL: f64 = Self::MIN_POSITIVE as f64;
}

impl Real for f16 {
    const FEW_ROUNDINGS: f64 = 1e-3;
    const LEAST_NORMAL: f64 = Self::MIN_POSITIVE.to_f64_const();
}

impl Real for bf16 {
    const FEW_ROUNDINGS: f64 = 8e-3;
    const LEAST_NORMAL: f64 = Self::MIN_POSITIVE.to_f64_const();
}
