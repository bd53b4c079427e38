//! A number that remembers whether it is an integer.

use std::fmt;

/// A float or an integer, made with `into()` from `f32`, `f64`, `i32` or `i64`.
///
/// So an `i64` keeps all its bits, which an `f64` could not. For an integer tensor, a whole float
/// such as `2.0` counts as that integer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scalar(pub(crate) Value);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Value {
    Float(f64),
    Int(i64),
}

macro_rules! from {
    ($($ty:ty => $variant:ident),*) => {$(
        impl From<$ty> for Scalar {
            #[inline]
            fn from(value: $ty) -> Self {
                Self(Value::$variant(value.into()))
            }
        }
    )*};
}
from!(f32 => Float, f64 => Float, i32 => Int, i64 => Int);

impl Scalar {
    /// The nearest `f64`.
    pub fn to_f64(self) -> f64 {
        match self.0 {
            Value::Float(float) => float,
            Value::Int(int) => int as f64,
        }
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Value::Float(value) => write!(f, "{value:?}"),
            Value::Int(value) => write!(f, "{value}"),
        }
    }
}
