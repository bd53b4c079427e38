//! A tensor plus a scalar or another tensor, in any arithmetic dtype.

use std::num::Wrapping;
use std::ops::{Add, Mul};

use bytemuck::Pod;
use fearless_simd::prelude::*;

use crate::Failure;
use crate::convert::cast_number;
use crate::cpu::Cpu;
use crate::elementwise::{map_as, run};
use crate::formula::Formula;
use crate::operands::Operands;
use crate::simd::{Isa, dispatch};
use crate::{DType, Number};

const NO_ARITHMETIC: Failure = "one-byte floats cannot be added";

pub(crate) fn adds(
    cpu: &Cpu,
    operands: Operands,
    compute: DType,
    other: Number,
    alpha: Number,
) -> Result<(), Failure> {
    use DType::*;
    let scalars = [other, alpha];
    match compute {
        F32 => {
            // Halves are computed in f32 anyway, so they need no staging.
            let (x, out) = (operands.dtype(0), operands.dtype(1));
            let dtype = if x == out && matches!(x, F16 | Bf16) { x } else { F32 };
            add_floats(cpu, operands, dtype, scalars.map(Number::to_f32))
        }
        F16 | Bf16 => add_floats(
            cpu,
            operands,
            compute,
            scalars.map(|x| cast_number(cpu.level, x, compute, F32)),
        ),
        F64 => {
            let [other, alpha] = scalars.map(Number::to_f64);
            each(cpu, operands, F64, move |x: f64| other.mul_add(alpha, x))
        }
        Bool | I8 | U8 | I16 | U16 | I32 | U32 | I64 | U64 => {
            let [other, alpha] = scalars.map(|x| cast_number::<u64>(cpu.level, x, compute, U64));
            let term = other.wrapping_mul(alpha);
            match compute.size() {
                _ if compute == Bool => {
                    each(cpu, operands, Bool, move |x: u8| u8::from(x != 0) | term as u8)
                }
                1 => each(cpu, operands, compute, move |x: u8| x.wrapping_add(term as u8)),
                2 => each(cpu, operands, compute, move |x: u16| x.wrapping_add(term as u16)),
                4 => each(cpu, operands, compute, move |x: u32| x.wrapping_add(term as u32)),
                _ => each(cpu, operands, compute, move |x: u64| x.wrapping_add(term)),
            }
        }
        F8E4M3 | F8E5M2 | HiFloat8 | F8E8M0 => Err(NO_ARITHMETIC),
    }
}

fn add_floats(
    cpu: &Cpu,
    operands: Operands,
    dtype: DType,
    [other, alpha]: [f32; 2],
) -> Result<(), Failure> {
    // The results agree, but a fused multiply-add is slow on a CPU that has none.
    if alpha == 1.0 {
        map_as(cpu, operands, dtype, Plus(other))
    } else {
        map_as(cpu, operands, dtype, PlusProduct(other, alpha))
    }
}

#[derive(Clone, Copy)]
struct Plus(f32);

impl Formula<1, 1> for Plus {
    #[inline(always)]
    fn compute<S: Isa>(self, _: S, [x]: [S::f32s; 1]) -> [S::f32s; 1] {
        [x + self.0]
    }
}

#[derive(Clone, Copy)]
struct PlusProduct(f32, f32);

impl Formula<1, 1> for PlusProduct {
    #[inline(always)]
    fn compute<S: Isa>(self, s: S, [x]: [S::f32s; 1]) -> [S::f32s; 1] {
        [s.splat(self.0).mul_add_precise(self.1, x)]
    }
}

/// Applies `add` to elements of `dtype`, in a loop that the compiler vectorises.
fn each<T: Pod>(
    cpu: &Cpu,
    operands: Operands,
    dtype: DType,
    add: impl Fn(T) -> T + Copy + Sync,
) -> Result<(), Failure> {
    run(cpu, operands, 1, dtype, &|tile, _| {
        dispatch!(cpu.level, s => {
            // A copy of its own lets the compiler keep the scalar in a register.
            let add = &{ add };
            for row in 0..tile[0].rows() {
                let (x, out) = (tile[0].row::<T>(row), tile[1].row::<T>(row));
                // The loop over two rows is vectorised only for rows that do not overlap.
                if std::ptr::eq(x, out) {
                    out.iter().for_each(|out| out.set(add(out.get())));
                } else {
                    x.iter().zip(out).for_each(|(x, out)| out.set(add(x.get())));
                }
            }
        })
    })
}

pub(crate) fn add(
    cpu: &Cpu,
    operands: Operands,
    compute: DType,
    alpha: Number,
) -> Result<(), Failure> {
    use DType::*;
    match compute {
        F32 | F16 | Bf16 => map_as(cpu, operands, compute, PlusScaled(alpha.to_f32())),
        F64 => {
            let alpha = alpha.to_f64();
            each_pair(cpu, operands, F64, move |x: f64, y| y.mul_add(alpha, x))
        }
        Bool => {
            let alpha = alpha.to_f64() != 0.0;
            each_pair(cpu, operands, Bool, move |x: u8, y| u8::from(x != 0 || (y != 0 && alpha)))
        }
        I8 | U8 => add_integers::<u8>(cpu, operands, compute, alpha),
        I16 | U16 => add_integers::<u16>(cpu, operands, compute, alpha),
        I32 | U32 => add_integers::<u32>(cpu, operands, compute, alpha),
        I64 | U64 => add_integers::<u64>(cpu, operands, compute, alpha),
        F8E4M3 | F8E5M2 | HiFloat8 | F8E8M0 => Err(NO_ARITHMETIC),
    }
}

#[derive(Clone, Copy)]
struct PlusScaled(f32);

impl Formula<2, 1> for PlusScaled {
    #[inline(always)]
    fn compute<S: Isa>(self, _: S, [x, y]: [S::f32s; 2]) -> [S::f32s; 1] {
        [y.mul_add_precise(self.0, x)]
    }
}

/// `T` is the unsigned type of `dtype`'s size. Signed integers wrap to the same bits.
fn add_integers<T: Pod + Sync>(
    cpu: &Cpu,
    operands: Operands,
    dtype: DType,
    alpha: Number,
) -> Result<(), Failure>
where
    Wrapping<T>: Add<Output = Wrapping<T>> + Mul<Output = Wrapping<T>>,
{
    let alpha = Wrapping(cast_number::<T>(cpu.level, alpha, dtype, dtype));
    each_pair(cpu, operands, dtype, move |x: T, y| (Wrapping(x) + Wrapping(y) * alpha).0)
}

fn each_pair<T: Pod>(
    cpu: &Cpu,
    operands: Operands,
    dtype: DType,
    add: impl Fn(T, T) -> T + Sync,
) -> Result<(), Failure> {
    run(cpu, operands, 2, dtype, &|tile, _| {
        for row in 0..tile[0].rows() {
            let [x, y, out] = [0, 1, 2].map(|operand| tile[operand].row::<T>(row));
            for ((x, y), out) in x.iter().zip(y).zip(out) {
                out.set(add(x.get(), y.get()));
            }
        }
    })
}
