//! Conversion of dense rows from one dtype to another.

use bytemuck::Pod;
use half::{bf16, f16};

use crate::formula::{Formula, apply};
use crate::matrix::{Matrix, Stage};
use crate::simd::{Isa, Level, dispatch};
use crate::spans::spans;
use crate::{DType, Number, one_byte};

/// Converts between two different dtypes that have a cast. Both matrices have dense rows.
pub(crate) fn convert(level: Level, from: Matrix, to: Matrix) {
    use DType::{Bf16, F8E4M3, F8E5M2, F16, F32};
    let both = &[from, to];
    match (from.dtype(), to.dtype()) {
        (F16, F32) => dispatch!(level, s => apply::<_, f16, f32, 1, 1>(s, Identity, both, false)),
        (Bf16, F32) => dispatch!(level, s => apply::<_, bf16, f32, 1, 1>(s, Identity, both, false)),
        (F32, F16) => dispatch!(level, s => apply::<_, f32, f16, 1, 1>(s, Identity, both, false)),
        (F32, Bf16) => dispatch!(level, s => apply::<_, f32, bf16, 1, 1>(s, Identity, both, false)),
        (F8E4M3, F32) => convert_each(from, to, one_byte::from_e4m3),
        (F8E5M2, F32) => convert_each(from, to, one_byte::from_e5m2),
        (F32, F8E4M3) => convert_each(from, to, one_byte::to_e4m3),
        (F32, F8E5M2) => convert_each(from, to, one_byte::to_e5m2),
        (F16 | Bf16 | F8E4M3 | F8E5M2, _) | (_, F16 | Bf16 | F8E4M3 | F8E5M2) => {
            through_f32(level, from, to)
        }
        _ => convert_primitives(from, to),
    }
}

/// `number` cast to `dtype`, and from there to `T`, which is `wanted`.
pub(crate) fn cast_number<T: Pod>(level: Level, number: Number, dtype: DType, wanted: DType) -> T {
    let mut stages = [Stage::<8>::new(), Stage::new(), Stage::new()];
    let [given, between, result] = &mut stages;
    let (own, bits) = match number {
        Number::Int(value) => (DType::I64, value as u64),
        Number::Float(value) => (DType::F64, value.to_bits()),
    };
    let given = given.matrix(own, 1, 1);
    let between = between.matrix(dtype, 1, 1);
    let result = result.matrix(wanted, 1, 1);
    given.at(0, 0).set(bits);
    crate::copy::copy(level, given, between);
    crate::copy::copy(level, between, result);
    result.at(0, 0).get()
}

#[derive(Clone, Copy)]
struct Identity;

impl Formula<1, 1> for Identity {
    #[inline(always)]
    fn compute<S: Isa>(self, _: S, x: [S::f32s; 1]) -> [S::f32s; 1] {
        x
    }
}

#[inline(never)]
fn through_f32(level: Level, from: Matrix, to: Matrix) {
    /// The elements that pass at a time, within the first-level cache.
    const LEN: usize = 512;
    let mut stage = Stage::<{ LEN * size_of::<f32>() }>::new();
    for row in 0..from.rows() {
        for cols in spans(from.cols(), LEN) {
            let wide = stage.matrix(DType::F32, 1, cols.len());
            convert(level, from.part(row..row + 1, cols.clone()), wide);
            convert(level, wide, to.part(row..row + 1, cols));
        }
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
                // `convert` widens the narrower floats first, so this is f32.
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
