//! f32, f16 and bf16 in memory, as vectors of f32.

use std::cell::Cell;

use bytemuck::Pod;
use fearless_simd::prelude::*;
use half::{bf16, f16};

use super::Isa;
use super::access::{Writer, load};
use crate::base::DType;

/// A float format. It is moved a pair of vectors at a time.
pub(crate) trait Float: Copy + Sync {
    const DTYPE: DType;

    type Stored: Pod;

    fn load<S: Isa>(s: S, cells: &[Cell<Self::Stored>]) -> [S::f32s; 2];

    /// Rounds to nearest even.
    fn store<S: Isa>(writer: &Writer<S>, pair: [S::f32s; 2], cells: &[Cell<Self::Stored>]);
}

/// Evaluates `$body` with `$F` as the [`Float`] of `$dtype`, which is f32, f16 or bf16.
macro_rules! with_float {
    ($dtype:expr, $F:ident => $body:expr) => {
        match $dtype {
            $crate::base::DType::F16 => $crate::base::with_type!($F = half::f16, $body),
            $crate::base::DType::Bf16 => $crate::base::with_type!($F = half::bf16, $body),
            _ => $crate::base::with_type!($F = f32, $body),
        }
    };
}
pub(crate) use with_float;

impl Float for f32 {
    const DTYPE: DType = DType::F32;

    type Stored = f32;

    #[cfg_attr(optimised, inline(always))]
    fn load<S: Isa>(s: S, cells: &[Cell<f32>]) -> [S::f32s; 2] {
        [load(s, cells), load(s, &cells[S::LANES..])]
    }

    #[cfg_attr(optimised, inline(always))]
    fn store<S: Isa>(writer: &Writer<S>, pair: [S::f32s; 2], cells: &[Cell<f32>]) {
        writer.write(pair[0], cells);
        writer.write(pair[1], &cells[S::LANES..]);
    }
}

impl Float for f16 {
    const DTYPE: DType = DType::F16;

    type Stored = u16;

    #[cfg_attr(optimised, inline(always))]
    fn load<S: Isa>(s: S, cells: &[Cell<u16>]) -> [S::f32s; 2] {
        s.widen_f16(load(s, cells))
    }

    #[cfg_attr(optimised, inline(always))]
    fn store<S: Isa>(writer: &Writer<S>, pair: [S::f32s; 2], cells: &[Cell<u16>]) {
        writer.write(writer.s.narrow_f16(pair), cells);
    }
}

impl Float for bf16 {
    const DTYPE: DType = DType::Bf16;

    type Stored = u16;

    #[cfg_attr(optimised, inline(always))]
    fn load<S: Isa>(s: S, cells: &[Cell<u16>]) -> [S::f32s; 2] {
        let (low, high) = load::<S, S::u16s>(s, cells).widen();
        [(low << 16).bitcast(), (high << 16).bitcast()]
    }

    #[cfg_attr(optimised, inline(always))]
    fn store<S: Isa>(writer: &Writer<S>, pair: [S::f32s; 2], cells: &[Cell<u16>]) {
        writer.write(bf16_bits::<S>(pair[0]).relaxed_narrow(bf16_bits::<S>(pair[1])), cells);
    }
}

#[cfg_attr(optimised, inline(always))]
fn bf16_bits<S: Isa>(x: S::f32s) -> S::u32s {
    const QUIET_NAN_BIT: u32 = 0x40;
    let bits = x.to_bits();
    let kept = bits >> 16;
    // Just under half of the last place, or exactly half if that is odd, carries to nearest even.
    let rounded = (bits + 0x7FFF + (kept & 1)) >> 16;
    // Rounding would carry some NaNs into infinity or zero.
    x.is_nan().select(kept | QUIET_NAN_BIT, rounded)
}
