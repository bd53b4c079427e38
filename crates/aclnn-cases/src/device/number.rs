//! What the cases know of each dtype, and the conversions between `f64` and a device's elements.

use aclnn::DType::{self, Bf16, F16, F32, I32, I64};
use aclnn::{DynTensor, DynView, Element, Result, Stream, bf16, f16};

use super::Standard;

pub(super) const FLOATS: [DType; 3] = [F32, F16, Bf16];
pub(super) const NUMERIC: [DType; 5] = [F32, F16, Bf16, I32, I64];

/// Evaluates `$body` with `$name` as the Rust type of `$dtype`. It is for the few functions that
/// take a type and no value. Keep the body to one call, since it is compiled for each type.
macro_rules! with_type {
    ($dtype:expr, $name:ident => $body:expr) => {
        $crate::device::number::with_type!($dtype, $name in [
            f32, aclnn::f16, aclnn::bf16, bool, i8, i16, i32, i64, u8, u16, u32, u64
        ] => $body)
    };
    ($dtype:expr, $name:ident in [$($ty:ty),*] => $body:expr) => {
        match $dtype {
            $(<$ty as aclnn::Element>::DTYPE => {
                type $name = $ty;
                $body
            })*
            other => unreachable!("no case is in {other}"),
        }
    };
}
pub(super) use with_type;

/// How precise a dtype is.
pub trait Precision: Copy {
    /// The vendor's general precision standard for it.
    fn standard(self) -> Standard;

    /// The relative error of a few operations in `f32` and one rounding to it. An integer has none.
    fn few_roundings(self) -> f64;

    /// Below this magnitude, a rounding error no longer shrinks with the value.
    fn least_normal(self) -> f64;

    /// What it makes of `value`. A float is rounded through `f32`, and an integer is truncated.
    fn rounded(self, value: f64) -> f64;
}

impl Precision for DType {
    fn standard(self) -> Standard {
        match self {
            F32 => Standard::Mean(1.0 / 8192.0),
            F16 => Standard::Mean(1.0 / 1024.0),
            Bf16 => Standard::Mean(1.0 / 128.0),
            _ => Standard::Exact,
        }
    }

    fn few_roundings(self) -> f64 {
        match self {
            F32 => 2e-5,
            F16 => 1e-3,
            Bf16 => 8e-3,
            _ => 0.0,
        }
    }

    fn least_normal(self) -> f64 {
        match self {
            F32 => f32::MIN_POSITIVE.into(),
            F16 => f16::MIN_POSITIVE.into(),
            Bf16 => bf16::MIN_POSITIVE.into(),
            _ => 0.0,
        }
    }

    fn rounded(self, value: f64) -> f64 {
        with_type!(self, T => T::of(value).wide())
    }
}

/// An element type's conversions, which use no device.
pub(super) trait Number: Element {
    fn of(value: f64) -> Self;
    fn wide(self) -> f64;
}

macro_rules! numbers {
    ($($ty:ty),* => $of:expr, $wide:expr) => {
        $(impl Number for $ty {
            fn of(value: f64) -> Self {
                ($of)(value)
            }

            fn wide(self) -> f64 {
                ($wide)(self)
            }
        })*
    };
}

numbers!(f32, i8, i16, i32, i64, u8, u16, u32, u64 => |value| value as Self, |it| it as f64);
// The `const` conversions do not ask for the processor's features each time.
numbers!(f16, bf16 => |value| Self::from_f32_const(value as f32), Self::to_f64_const);
numbers!(bool => |value| value != 0.0, f64::from);

/// A vector of `values`, rounded to `dtype`.
pub(super) fn upload(stream: &Stream, dtype: DType, values: &[f64]) -> Result<DynTensor> {
    with_type!(dtype, T => {
        let data: Vec<T> = values.iter().map(|&value| T::of(value)).collect();
        stream.upload(&data, &[data.len()]).map(DynTensor::from)
    })
}

/// The elements of `x` as `f64`, in row-major order.
pub fn download(stream: &Stream, x: &DynView) -> Result<Vec<f64>> {
    with_type!(x.dtype(), T => {
        Ok(stream.download(&x.typed::<T>()?)?.iter().map(|it| it.wide()).collect())
    })
}
