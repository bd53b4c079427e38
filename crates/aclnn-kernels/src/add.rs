//! A tensor plus a scalar, in any arithmetic dtype.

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
