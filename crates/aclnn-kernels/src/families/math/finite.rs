//! Which elements are neither infinite nor NaN.

use fearless_simd::prelude::*;

use crate::base::DType;
use crate::kernel::Kernel;
use crate::simd::Isa;
use crate::tiles::{Formula, Matrix, Staging, apply};

/// `[x, out]`, any arithmetic dtypes: whether `x` is finite, as every integer is.
pub fn is_finite() -> Kernel {
    Kernel::in_place(|cpu, operands| {
        let own = operands.dtype(0);
        let dtype = if own.is_float() { own } else { DType::F32 };
        let staging = Staging { mask: Some(1), ..Staging::uniform(1, dtype) };
        staging.run(cpu, operands, &|tile, _| match dtype {
            DType::F64 => in_f64(tile[0], tile[1]),
            _ => apply(cpu.level, IsFinite, tile, false),
        })
    })
}

fn in_f64(x: Matrix, out: Matrix) {
    for row in 0..x.rows() {
        for (x, out) in x.row::<f64>(row).iter().zip(out.row(row)) {
            out.set(u8::from(x.get().is_finite()));
        }
    }
}

#[derive(Clone, Copy)]
struct IsFinite;

impl Formula<1, 1> for IsFinite {
    const GIVES_BOOL: bool = true;

    #[cfg_attr(optimised, inline(always))]
    fn compute<S: Isa>(self, s: S, [x]: [S::f32s; 1]) -> [S::f32s; 1] {
        [s.zero_where(!x.abs().simd_lt(f32::INFINITY), s.splat(f32::from_bits(1)))]
    }
}
