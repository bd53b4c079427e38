//! Conversion of dense rows from one dtype to another.

use bytemuck::Pod;

use super::formula::{Formula, apply};
use super::matrix::Matrix;
use crate::base::{DType, one_byte};
use crate::simd::{Isa, Level};

/// Whether [`convert`] takes this pair. The floats narrower than f32 are reached through that.
pub(super) fn is_direct(from: DType, to: DType) -> bool {
    let is_narrow = |dtype: DType| dtype.is_half() || dtype.is_one_byte_float();
    from == DType::F32 || to == DType::F32 || !(is_narrow(from) || is_narrow(to))
}

/// Converts between two different dtypes that have a cast. Both matrices have dense rows.
pub(super) fn convert(level: Level, from: Matrix, to: Matrix) {
    use DType::{Bf16, F8E4M3, F8E5M2, F16};
    match (from.dtype(), to.dtype()) {
        (F16 | Bf16, _) | (_, F16 | Bf16) => apply(level, Identity, &[from, to], false),
        (F8E4M3, _) => convert_each(from, to, one_byte::from_e4m3),
        (F8E5M2, _) => convert_each(from, to, one_byte::from_e5m2),
        (_, F8E4M3) => convert_each(from, to, one_byte::to_e4m3),
        (_, F8E5M2) => convert_each(from, to, one_byte::to_e5m2),
        _ => convert_primitives(from, to),
    }
}

#[derive(Clone, Copy)]
struct Identity;

impl Formula<1, 1> for Identity {
    #[inline(always)]
    fn compute<S: Isa>(self, _: S, x: [S::f32s; 1]) -> [S::f32s; 1] {
        x
    }
}

/// Any element without loss. It exists only at compile time, once `cast` is inlined.
#[derive(Clone, Copy)]
enum Value {
    Signed(i64),
    Unsigned(u64),
    Float(f64),
}

trait Primitive {
    type Stored: Pod;
    fn read(stored: Self::Stored) -> Value;
    fn cast(value: Value) -> Self::Stored;
}

/// Each type with its kind of value, and the type that a float passes through on its way there.
macro_rules! primitives {
    ($($type:ty: $kind:ident, $through:ty;)*) => {$(
        impl Primitive for $type {
            type Stored = Self;

            #[inline(always)]
            fn read(stored: Self) -> Value {
                Value::$kind(stored.into())
            }

            #[inline(always)]
            fn cast(value: Value) -> Self {
                match value {
                    Value::Signed(value) => value as Self,
                    Value::Unsigned(value) => value as Self,
                    Value::Float(value) => value as $through as Self,
                }
            }
        }
    )*};
}

primitives! {
    i8: Signed, i32;
    i16: Signed, i32;
    i32: Signed, i32;
    i64: Signed, i64;
    u8: Unsigned, i32;
    u16: Unsigned, i32;
    u32: Unsigned, i64;
    u64: Unsigned, i64;
    f32: Float, f32;
    f64: Float, f64;
}

impl Primitive for bool {
    type Stored = u8;

    #[inline(always)]
    fn read(stored: u8) -> Value {
        Value::Signed((stored != 0).into())
    }

    #[inline(always)]
    fn cast(value: Value) -> u8 {
        u8::from(match value {
            Value::Signed(value) => value != 0,
            Value::Unsigned(value) => value != 0,
            Value::Float(value) => value != 0.0,
        })
    }
}

fn convert_primitives(from: Matrix, to: Matrix) {
    macro_rules! choose {
        ($matrix:ident, $function:ident $(, $known:ty)?) => {
            match $matrix.dtype() {
                DType::I8 => $function::<$($known,)? i8>,
                DType::I16 => $function::<$($known,)? i16>,
                DType::I32 => $function::<$($known,)? i32>,
                DType::I64 => $function::<$($known,)? i64>,
                DType::U8 => $function::<$($known,)? u8>,
                DType::U16 => $function::<$($known,)? u16>,
                DType::U32 => $function::<$($known,)? u32>,
                DType::U64 => $function::<$($known,)? u64>,
                DType::F64 => $function::<$($known,)? f64>,
                DType::Bool => $function::<$($known,)? bool>,
                // `convert` takes the narrower floats itself, so this is f32.
                _ => $function::<$($known,)? f32>,
            }
        };
    }

    fn starting_at<A: Primitive>(from: Matrix, to: Matrix) {
        choose!(to, between, A)(from, to);
    }

    fn between<A: Primitive, B: Primitive>(from: Matrix, to: Matrix) {
        convert_each(from, to, |value| B::cast(A::read(value)));
    }

    choose!(from, starting_at)(from, to);
}

#[inline(always)]
fn convert_each<A: Pod, B: Pod>(from: Matrix, to: Matrix, convert: impl Fn(A) -> B) {
    for row in 0..from.rows() {
        for (from, to) in from.row(row).iter().zip(to.row(row)) {
            to.set(convert(from.get()));
        }
    }
}
