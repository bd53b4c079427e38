//! The types that a tensor can hold.

use std::fmt;

use half::{bf16, f16};

use crate::sys;

mod private {
    /// Every element type is plain bytes, and all zeros is a value of it.
    pub trait Sealed: bytemuck::NoUninit + bytemuck::Zeroable {}
}

/// A type that a tensor can hold: `f32`, [`f16`](struct@f16), [`bf16`], `f64`, `bool` and the eight
/// integer types. `f64` can only be stored, copied and cast.
pub trait Element: private::Sealed + fmt::Debug + PartialEq + Send + Sync {
    /// The type as a value.
    const DTYPE: DType;
}

/// The floats that operators compute with: `f32`, [`f16`](struct@f16) and [`bf16`].
pub trait Float: Element {}

impl Float for f32 {}
impl Float for f16 {}
impl Float for bf16 {}

macro_rules! elements {
    ($($variant:ident $ty:ident $code:ident,)*) => {
        /// An [`Element`] type as a value.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum DType {
            $(#[doc = concat!("`", stringify!($ty), "`")] $variant,)*
        }

        impl DType {
            /// The bytes of one element.
            #[inline]
            pub const fn size(self) -> usize {
                match self { $(Self::$variant => size_of::<$ty>(),)* }
            }

            #[inline]
            pub(crate) const fn code(self) -> sys::aclDataType {
                match self { $(Self::$variant => sys::$code,)* }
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
}
