//! f32, f16 and bf16 in memory, as vectors of f32.

use std::cell::Cell;

use bytemuck::Pod;
use fearless_simd::prelude::*;
use half::{bf16, f16};

use super::access::{Writer, load};
use super::{Isa, rarely};
use crate::base::DType;

/// A float format. It is moved a pair of vectors at a time.
pub(crate) trait Float: Copy + Sync {
    const DTYPE: DType;

    type Stored: Pod;

    fn load<S: Isa>(s: S, cells: &[Cell<Self::Stored>]) -> [S::f32s; 2];

    /// Rounds to nearest even.
    fn store<S: Isa>(writer: &Writer<S>, pair: [S::f32s; 2], cells: &[Cell<Self::Stored>]);

    /// As [`Self::load`], with the elements in whichever lanes are the quickest to fill.
    #[cfg_attr(optimised, inline(always))]
    fn load_shuffled<S: Isa>(s: S, cells: &[Cell<Self::Stored>]) -> [S::f32s; 2] {
        Self::load(s, cells)
    }

    /// As [`Self::store`], from the lanes that [`Self::load_shuffled`] uses.
    #[cfg_attr(optimised, inline(always))]
    fn store_shuffled<S: Isa>(
        writer: &Writer<S>,
        pair: [S::f32s; 2],
        cells: &[Cell<Self::Stored>],
    ) {
        Self::store(writer, pair, cells);
    }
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
        let [low, high] = rounded_to_bf16::<S>(pair);
        writer.write((low >> 16).relaxed_narrow(high >> 16), cells);
    }

    /// Two neighbours share 32 bits, and each goes to that lane of one vector.
    #[cfg_attr(optimised, inline(always))]
    fn load_shuffled<S: Isa>(s: S, cells: &[Cell<u16>]) -> [S::f32s; 2] {
        let both: S::u32s = load::<S, S::u16s>(s, cells).bitcast();
        [(both << 16).bitcast(), (both & BF16_BITS).bitcast()]
    }

    #[cfg_attr(optimised, inline(always))]
    fn store_shuffled<S: Isa>(writer: &Writer<S>, pair: [S::f32s; 2], cells: &[Cell<u16>]) {
        let [low, high] = rounded_to_bf16::<S>(pair);
        writer.write(((low >> 16) | (high & BF16_BITS)).bitcast::<S::u16s>(), cells);
    }
}

/// The bits of an f32 that a bf16 keeps.
const BF16_BITS: u32 = 0xFFFF_0000;

/// Each lane has its result in [`BF16_BITS`], and junk below them.
#[cfg_attr(optimised, inline(always))]
fn rounded_to_bf16<S: Isa>(pair: [S::f32s; 2]) -> [S::u32s; 2] {
    const QUIET_NAN_BIT: u32 = 1 << 22;
    let mut bits = [pair[0].to_bits(), pair[1].to_bits()];
    // Rounding would carry some NaNs into infinity or zero. The sum finds those of both vectors.
    if (pair[0] + pair[1]).is_nan().any_true() {
        rarely();
        for i in 0..2 {
            bits[i] = pair[i].is_nan().select((bits[i] & BF16_BITS) | QUIET_NAN_BIT, bits[i]);
        }
    }
    for i in 0..2 {
        // Just under half of the last place, or exactly half if that is odd, carries to nearest even.
        bits[i] = bits[i] + 0x7FFF + ((bits[i] >> 16) & 1);
    }
    bits
}
