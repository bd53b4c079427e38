//! f32, f16 and bf16 in memory, as vectors of f32.

use std::cell::Cell;

use bytemuck::Pod;
use fearless_simd::prelude::*;
use half::{bf16, f16};

use crate::simd::{Isa, Writer, load};

/// A float format. It is moved a pair of vectors at a time.
pub(crate) trait Float: Copy + Sync {
    type Stored: Pod;

    fn load<S: Isa>(s: S, cells: &[Cell<Self::Stored>]) -> [S::f32s; 2];

    /// Rounds to nearest even.
    fn store<S: Isa>(
        s: S,
        writer: &impl Writer<S>,
        pair: [S::f32s; 2],
        cells: &[Cell<Self::Stored>],
    );
}

pub(crate) fn cells<T>(values: &mut [T]) -> &[Cell<T>] {
    Cell::from_mut(values).as_slice_of_cells()
}

impl Float for f32 {
    type Stored = f32;

    #[inline(always)]
    fn load<S: Isa>(s: S, cells: &[Cell<f32>]) -> [S::f32s; 2] {
        [load(s, cells), load(s, &cells[S::LANES..])]
    }

    #[inline(always)]
    fn store<S: Isa>(
        _: S,
        writer: &impl Writer<S>,
        [low, high]: [S::f32s; 2],
        cells: &[Cell<f32>],
    ) {
        writer.write(low, cells);
        writer.write(high, &cells[S::LANES..]);
    }
}

impl Float for f16 {
    type Stored = u16;

    #[inline(always)]
    fn load<S: Isa>(s: S, cells: &[Cell<u16>]) -> [S::f32s; 2] {
        s.widen_f16(load(s, cells))
    }

    #[inline(always)]
    fn store<S: Isa>(s: S, writer: &impl Writer<S>, pair: [S::f32s; 2], cells: &[Cell<u16>]) {
        writer.write(s.narrow_f16(pair), cells);
    }
}

impl Float for bf16 {
    type Stored = u16;

    #[inline(always)]
    fn load<S: Isa>(s: S, cells: &[Cell<u16>]) -> [S::f32s; 2] {
        let (low, high) = load::<S, S::u16s>(s, cells).widen();
        [(low << 16).bitcast(), (high << 16).bitcast()]
    }

    #[inline(always)]
    fn store<S: Isa>(
        _: S,
        writer: &impl Writer<S>,
        [low, high]: [S::f32s; 2],
        cells: &[Cell<u16>],
    ) {
        writer.write(bf16_bits::<S>(low).relaxed_narrow(bf16_bits::<S>(high)), cells);
    }
}

#[inline(always)]
fn bf16_bits<S: Isa>(x: S::f32s) -> S::u32s {
    const QUIET_NAN_BIT: u32 = 0x40;
    let bits = x.to_bits();
    let kept = bits >> 16;
    // Just under half of the last place, or exactly half if that is odd, carries to nearest even.
    let rounded = (bits + 0x7FFF + (kept & 1)) >> 16;
    // Rounding would carry some NaNs into infinity or zero.
    x.is_nan().select(kept | QUIET_NAN_BIT, rounded)
}
