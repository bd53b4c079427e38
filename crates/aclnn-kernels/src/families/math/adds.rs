//! A tensor plus a scalar, which is rounded to the dtype that the sum is computed in.

use bytemuck::Pod;

use super::arithmetic::{self, Arithmetic, Unary};
use crate::base::{DType, Number, Result};
use crate::kernel::Kernel;
use crate::simd::{MAX_LANES, dispatch};
use crate::threads::Cpu;
use crate::tiles::{Matrix, Operands, Staging, cast_number};

/// `[x, out]`, any arithmetic dtypes: `x + other * alpha`, with all three cast to `compute`
/// first and the sum rounded to `compute` before its cast to `out`. Integers wrap. For `bool`,
/// adding is OR and multiplying is AND.
pub fn adds(compute: DType, other: Number, alpha: Number) -> Kernel {
    Kernel::in_place(move |cpu, operands| {
        let x = operands.dtype(0);
        let out = operands.dtype(1);
        let is_integer = matches!(x, DType::I16 | DType::I32 | DType::I64);
        if is_integer && x == out && compute == DType::F32 && alpha.to_f64() == 1.0 {
            return integers_in_f32(cpu, operands, other.to_f32());
        }
        let rounded = |scalar| {
            Number::Float(cast_number::<f32>(cpu.level, scalar, compute, DType::F32).into())
        };
        let [a, b] = if compute.is_half() { [other, alpha].map(rounded) } else { [other, alpha] };
        // A fused multiply-add would give the same result, but is slow on a CPU that has none.
        let sum =
            if b.to_f64() == 1.0 { Unary::Add { term: a } } else { Unary::AddProduct { a, b } };

        // Halves are computed in f32 anyway, so they need no staging for that.
        let compute = if compute == DType::F32 && x == out && x.is_half() { x } else { compute };
        arithmetic::run(cpu, operands, Arithmetic::Unary(sum), compute)
    })
}

/// The sum that the vendor's `Adds` kernel gives for integers, in one pass without staging.
fn integers_in_f32(cpu: &Cpu, operands: Operands, value: f32) -> Result {
    let dtype = operands.dtype(0);
    Staging::uniform(1, dtype).run(cpu, operands, &|tile, _| match dtype {
        DType::I16 => {
            dispatch!(cpu.level, _s => map_rows(tile, |x: i16| truncate(f32::from(x) + value) as i16))
        }
        DType::I32 => {
            dispatch!(cpu.level, _s => map_rows(tile, |x: i32| truncate(x as f32 + value)))
        }
        _ => dispatch!(cpu.level, _s => map_rows(tile, |x: i64| (x as f32 + value) as i64)),
    })
}

/// `x as i32`, in a form that the compiler turns into vector instructions on x86 too.
#[cfg_attr(optimised, inline(always))]
fn truncate(x: f32) -> i32 {
    const LIMIT: f32 = -(i32::MIN as f32);
    let fitting = if x.abs() < LIMIT { x } else { 0.0 };
    // SAFETY: it is a number within the range of `i32`.
    let truncated = unsafe { fitting.to_int_unchecked() };
    let saturated = if x >= LIMIT { i32::MAX } else { truncated };
    if x <= -LIMIT { i32::MIN } else { saturated }
}

/// Reads each group of elements before it writes any, so that it stays a vector loop in place too.
#[cfg_attr(optimised, inline(always))]
fn map_rows<T: Pod>(tile: &[Matrix], function: impl Fn(T) -> T) {
    for row in 0..tile[0].rows() {
        let (from, last_from) = tile[0].row::<T>(row).as_chunks::<MAX_LANES>();
        let (to, last_to) = tile[1].row::<T>(row).as_chunks::<MAX_LANES>();
        for (from, to) in from.iter().zip(to) {
            let mut group = [T::zeroed(); MAX_LANES];
            for lane in 0..MAX_LANES {
                group[lane] = function(from[lane].get());
            }
            for lane in 0..MAX_LANES {
                to[lane].set(group[lane]);
            }
        }
        for (from, to) in last_from.iter().zip(last_to) {
            to.set(function(from.get()));
        }
    }
}
