//! The types that a tensor can hold.

use std::fmt;

use half::{bf16, f16};

use super::{F8E4M3, F8E5M2, F8E8M0, HiFloat8};
use crate::sys;

mod private {
    /// Every element type is plain bytes, and all zeros is a value of it.
    pub trait Sealed: bytemuck::NoUninit + bytemuck::Zeroable {}
}

/// A type that a tensor can hold: `f32`, [`f16`](struct@f16), [`bf16`], `f64`, `bool`, the eight
/// integer types, and the one-byte floats [`F8E4M3`], [`F8E5M2`], [`HiFloat8`] and [`F8E8M0`].
///
/// The operators in [`ops`](crate::ops) only copy and [cast](crate::ops::cast) `f64` and the one-byte
/// floats. A [declared](crate::declare) operator can take any of them.
pub trait Element: private::Sealed + fmt::Debug + PartialEq + Send + Sync {
    /// The type as a value.
    const DTYPE: DType;
}

/// The numbers that operators compute with: the [`Float`] types, `i32` and `i64`.
pub trait Numeric: AddsElement + BernoulliElement {}

impl Numeric for f32 {}
impl Numeric for f16 {}
impl Numeric for bf16 {}
impl Numeric for i32 {}
impl Numeric for i64 {}

/// The floats that operators compute with: `f32`, [`f16`](struct@f16) and [`bf16`].
pub trait Float: Element + Numeric {
    /// The nearest value, with ties to even. One that is too large becomes infinite.
    fn from_f32(value: f32) -> Self;

    /// The same value, exactly.
    fn to_f32(self) -> f32;
}

impl Float for f32 {
    fn from_f32(value: f32) -> Self {
        value
    }

    fn to_f32(self) -> f32 {
        self
    }
}

impl Float for f16 {
    fn from_f32(value: f32) -> Self {
        f16::from_f32(value)
    }

    fn to_f32(self) -> f32 {
        self.into()
    }
}

impl Float for bf16 {
    fn from_f32(value: f32) -> Self {
        bf16::from_f32(value)
    }

    fn to_f32(self) -> f32 {
        self.into()
    }
}

/// The element types of [`adds`](crate::ops::adds): the [`Numeric`] ones and `i16`.
pub trait AddsElement: Element {}

impl AddsElement for f32 {}
impl AddsElement for f16 {}
impl AddsElement for bf16 {}
impl AddsElement for i16 {}
impl AddsElement for i32 {}
impl AddsElement for i64 {}

/// The element types of [`apply_adamax`](crate::ops::apply_adamax): `f32` and `f16`.
pub trait AdamaxElement: Float {}

impl AdamaxElement for f32 {}
impl AdamaxElement for f16 {}

/// The element types that [`bernoulli`](crate::ops::bernoulli) can write: all but `f64` and the
/// one-byte floats.
pub trait BernoulliElement: Element {}

macro_rules! bernoulli_elements {
    ($($ty:ty),*) => { $(impl BernoulliElement for $ty {})* };
}
bernoulli_elements!(bool, i8, i16, i32, i64, u8, u16, u32, u64, f32, f16, bf16);

macro_rules! elements {
    ($($variant:ident $ty:ident $code:ident,)*) => {
        /// An [`Element`] type as a value.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum DType {
            $(#[doc = concat!("`", stringify!($ty), "`")] $variant,)*
        }

        impl DType {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The bytes of one element.
            #[inline(always)]
            pub const fn size(self) -> usize {
                match self { $(Self::$variant => size_of::<$ty>(),)* }
            }

            /// CANN's number for it, an `aclDataType`. Some operators, such as the quantisers, take
            /// that as a plain integer.
            #[inline(always)]
            pub const fn code(self) -> i32 {
                match self { $(Self::$variant => sys::$code,)* }
            }

            #[cfg(feature = "host")]
            pub(crate) const fn from_code(code: i32) -> Option<Self> {
                match code {
                    $(sys::$code => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }

        /// The Rust type's name.
        impl fmt::Display for DType {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(match self { $(Self::$variant => stringify!($ty),)* })
            }
        }

        $(
            impl private::Sealed for $ty {}
            impl Element for $ty {
                const DTYPE: DType = DType::$variant;
            }
        )*
    };
}

impl DType {
    /// Whether it is `f16` or `bf16`.
    #[inline]
    pub(crate) fn is_half(self) -> bool {
        matches!(self, Self::F16 | Self::Bf16)
    }

    /// Whether it is one of the [`Float`] types, which operators compute with.
    #[inline]
    pub fn is_float(self) -> bool {
        self == Self::F32 || self.is_half()
    }

    /// What a half makes of `value`. Any other type leaves it as it is.
    #[inline]
    pub(crate) fn round(self, value: f32) -> f32 {
        match self {
            Self::F16 => f16::from_f32(value).into(),
            Self::Bf16 => bf16::from_f32(value).into(),
            _ => value,
        }
    }
}

elements! {
    F32 f32 ACL_FLOAT,
    F16 f16 ACL_FLOAT16,
    Bf16 bf16 ACL_BF16,
    F64 f64 ACL_DOUBLE,
    Bool bool ACL_BOOL,
    I8 i8 ACL_INT8,
    I16 i16 ACL_INT16,
    I32 i32 ACL_INT32,
    I64 i64 ACL_INT64,
    U8 u8 ACL_UINT8,
    U16 u16 ACL_UINT16,
    U32 u32 ACL_UINT32,
    U64 u64 ACL_UINT64,
    F8E4M3 F8E4M3 ACL_FLOAT8_E4M3FN,
    F8E5M2 F8E5M2 ACL_FLOAT8_E5M2,
    HiFloat8 HiFloat8 ACL_HIFLOAT8,
    F8E8M0 F8E8M0 ACL_FLOAT8_E8M0,
}
