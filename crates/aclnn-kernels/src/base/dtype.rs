//! Element types, and scalars of any of them.

/// An element type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the others are Rust's types of the same names")]
pub enum DType {
    F32,
    F16,
    Bf16,
    F64,
    I8,
    I16,
    I32,
    I64,
    U8,
    U16,
    U32,
    U64,
    /// One byte, of which any value but 0 is true.
    Bool,
    /// One byte with 4 exponent bits and no infinity.
    F8E4M3,
    /// One byte with 5 exponent bits.
    F8E5M2,
    /// One byte with a variable number of exponent bits. It can only be copied.
    HiFloat8,
    /// One byte that is a power of two. It can only be copied.
    F8E8M0,
}

impl DType {
    /// The types that the kernels compute with: all but the one-byte floats.
    pub const ARITHMETIC: [Self; 13] = {
        use DType::*;
        [F32, F16, I8, I32, U8, I16, U16, U32, I64, U64, F64, Bool, Bf16]
    };

    /// The bytes in an element.
    #[inline]
    pub fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 | Self::Bool => 1,
            Self::F8E4M3 | Self::F8E5M2 | Self::HiFloat8 | Self::F8E8M0 => 1,
            Self::F16 | Self::Bf16 | Self::I16 | Self::U16 => 2,
            Self::F32 | Self::I32 | Self::U32 => 4,
            Self::F64 | Self::I64 | Self::U64 => 8,
        }
    }

    /// Whether it is a float of two bytes or more.
    #[inline]
    pub fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F16 | Self::Bf16 | Self::F64)
    }

    #[inline]
    pub(crate) fn is_half(self) -> bool {
        matches!(self, Self::F16 | Self::Bf16)
    }

    /// Whether it is a float that is only stored and converted.
    #[inline]
    pub fn is_one_byte_float(self) -> bool {
        matches!(self, Self::F8E4M3 | Self::F8E5M2 | Self::HiFloat8 | Self::F8E8M0)
    }

    /// Whether [`cast`](crate::cast) takes this pair of types.
    #[inline]
    pub fn casts_to(self, to: Self) -> bool {
        let can_only_be_copied = |dtype| matches!(dtype, Self::HiFloat8 | Self::F8E8M0);
        self == to || !(can_only_be_copied(self) || can_only_be_copied(to))
    }
}

/// Evaluates `$body` with `$T` as the unsigned integer of the size of `$dtype`.
macro_rules! with_bits {
    ($dtype:expr, $T:ident => $body:expr) => {
        match $dtype.size() {
            1 => $crate::base::with_type!($T = u8, $body),
            2 => $crate::base::with_type!($T = u16, $body),
            4 => $crate::base::with_type!($T = u32, $body),
            _ => $crate::base::with_type!($T = u64, $body),
        }
    };
}
pub(crate) use with_bits;

/// Evaluates `$body` with `$T` as a name for `$type`.
macro_rules! with_type {
    ($T:ident = $type:ty, $body:expr) => {{
        type $T = $type;
        $body
    }};
}
pub(crate) use with_type;

/// A scalar of any arithmetic type, held without loss.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    /// An integer. A `bool` is 0 or 1, and a `u64` keeps its bits.
    Int(i64),
    /// A float.
    Float(f64),
}

impl Number {
    /// The nearest f32.
    #[inline]
    pub fn to_f32(self) -> f32 {
        match self {
            Self::Int(value) => value as f32,
            Self::Float(value) => value as f32,
        }
    }

    /// The nearest f64.
    #[inline]
    pub fn to_f64(self) -> f64 {
        match self {
            Self::Int(value) => value as f64,
            Self::Float(value) => value,
        }
    }
}
