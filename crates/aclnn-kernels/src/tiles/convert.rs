//! Conversion of dense rows from one dtype to another.

use bytemuck::Pod;
use half::{bf16, f16};

use super::formula::{Formula, apply_as};
use super::matrix::Matrix;
use crate::base::{DType, one_byte};
use crate::simd::{Isa, Level, dispatch};

/// The dtype that a cast passes through, if [`convert`] has no loop for the pair. The rare dtypes have
/// loops only to and from one common dtype, which holds their values or the bits that matter.
pub(super) fn detour(from: DType, to: DType) -> Option<DType> {
    use DType::*;
    let common = |dtype| match dtype {
        F16 | Bf16 | F8E4M3 | F8E5M2 => Some(F32),
        I8 | I16 | U16 => Some(I32),
        U32 | U64 => Some(I64),
        _ => None,
    };
    match (from, to) {
        (U64, F32 | F64) | (I8, F32) => None,
        (U64, _) if common(to) == Some(F32) => Some(F32),
        _ => common(from).or(common(to)).filter(|&between| between != from && between != to),
    }
}

/// Converts between two different dtypes that need no [`detour`]. Both matrices have dense rows.
pub(super) fn convert(level: Level, from: Matrix, to: Matrix) {
    use DType::*;
    match (from.dtype(), to.dtype()) {
        (F16, _) => apply_as::<f16, f32>(level, Identity, &[from, to]),
        (Bf16, _) => apply_as::<bf16, f32>(level, Identity, &[from, to]),
        (_, F16) => apply_as::<f32, f16>(level, Identity, &[from, to]),
        (_, Bf16) => apply_as::<f32, bf16>(level, Identity, &[from, to]),
        (F8E4M3, _) => dispatch!(level, _s => convert_each(from, to, one_byte::from_e4m3)),
        (F8E5M2, _) => convert_each(from, to, one_byte::from_e5m2),
        (_, F8E4M3) => dispatch!(level, _s => convert_each(from, to, one_byte::to_e4m3)),
        (_, F8E5M2) => convert_each(from, to, one_byte::to_e5m2),
        (I8, F32) => dispatch!(level, _s => convert_each(from, to, |x: i8| f32::from(x))),
        (I8, _) => convert_each(from, to, |x: i8| i32::from(x)),
        (I16, _) => convert_each(from, to, |x: i16| i32::from(x)),
        (U16, _) => convert_each(from, to, |x: u16| i32::from(x)),
        (U32, _) => convert_each(from, to, |x: u32| i64::from(x)),
        (U64, F32) => convert_each(from, to, |x: u64| x as f32),
        (U64, F64) => convert_each(from, to, |x: u64| x as f64),
        (U64, _) | (_, U64) => convert_each(from, to, |bits: u64| bits),
        (_, I8) => between::<i32, u8>(from, to),
        (_, I16 | U16) => convert_each(from, to, |x: i32| x as u16),
        (_, U32) => between::<i64, i32>(from, to),
        _ => convert_primitives(from, to),
    }
}

#[derive(Clone, Copy)]
struct Identity;

impl Formula<1, 1> for Identity {
    #[cfg_attr(optimised, inline(always))]
    fn compute<S: Isa>(self, _: S, x: [S::f32s; 1]) -> [S::f32s; 1] {
        x
    }
}

/// Any element without loss. It exists only at compile time, once `cast` is inlined.
#[derive(Clone, Copy)]
enum Value {
    Whole(i64),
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

            #[cfg_attr(optimised, inline(always))]
            fn read(stored: Self) -> Value {
                Value::$kind(stored.into())
            }

            #[cfg_attr(optimised, inline(always))]
            fn cast(value: Value) -> Self {
                match value {
                    Value::Whole(value) => value as Self,
                    Value::Float(value) => value as $through as Self,
                }
            }
        }
    )*};
}

primitives! {
    i32: Whole, i32;
    i64: Whole, i64;
    u8: Whole, i32;
    f32: Float, f32;
    f64: Float, f64;
}

impl Primitive for bool {
    type Stored = u8;

    #[cfg_attr(optimised, inline(always))]
    fn read(stored: u8) -> Value {
        Value::Whole((stored != 0).into())
    }

    #[cfg_attr(optimised, inline(always))]
    fn cast(value: Value) -> u8 {
        u8::from(match value {
            Value::Whole(value) => value != 0,
            Value::Float(value) => value != 0.0,
        })
    }
}

fn convert_primitives(from: Matrix, to: Matrix) {
    macro_rules! choose {
        ($matrix:ident, $function:ident $(, $known:ty)?) => {
            match $matrix.dtype() {
                DType::I32 => $function::<$($known,)? i32>,
                DType::I64 => $function::<$($known,)? i64>,
                DType::U8 => $function::<$($known,)? u8>,
                DType::F64 => $function::<$($known,)? f64>,
                DType::Bool => $function::<$($known,)? bool>,
                // `convert` takes the rare dtypes itself, so this is f32.
                _ => $function::<$($known,)? f32>,
            }
        };
    }

    fn starting_at<A: Primitive>(from: Matrix, to: Matrix) {
        choose!(to, between, A)(from, to);
    }

    choose!(from, starting_at)(from, to);
}

fn between<A: Primitive, B: Primitive>(from: Matrix, to: Matrix) {
    convert_each(from, to, |value| B::cast(A::read(value)));
}

#[cfg_attr(optimised, inline(always))]
fn convert_each<A: Pod, B: Pod>(from: Matrix, to: Matrix, convert: impl Fn(A) -> B) {
    for row in 0..from.rows() {
        for (from, to) in from.row(row).iter().zip(to.row(row)) {
            to.set(convert(from.get()));
        }
    }
}
