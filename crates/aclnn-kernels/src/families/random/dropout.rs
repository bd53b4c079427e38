//! Dropout's mask, with one bit for each element, and its use.
//!
//! Bit `i % 8` of byte `i / 8` belongs to element `i` in row-major order.

use std::cell::Cell;

use fearless_simd::prelude::*;

use crate::base::{DType, Failure, span};
use crate::kernel::Kernel;
use crate::simd::{Isa, MAX_LANES, dispatch, philox, store, to_unit};
use crate::tiles::{Stage, copy, copy_through};

/// A counter gives four words, and so four bits.
const COUNTERS_PER_BYTE: usize = 2;
/// Each lane of a vector fills 32 bits.
const COUNTERS_PER_LANE: usize = 8;
const BYTES_PER_LANE: usize = 4;

/// The bytes of a mask that a task draws. A multiple of every vector's size.
const BYTES_PER_DRAW: usize = 16 * MAX_LANES * BYTES_PER_LANE;
const NANOS_PER_DRAWN_BYTE: usize = 4;

/// The elements that a task masks. A multiple of 8, so that each task starts with a byte.
const ELEMENTS_PER_TASK: usize = 4096;
const MASKED_PER_NANO: usize = 3;

/// `[seed, offset, mask]`: one i64 each, and bytes of any shape. Bit `i` of the mask is 1 where
/// `u < keep`, for word `i % 4` of Philox4x32-10 at the counter
/// (`offset + i / 4`, `offset + host_offset`).
pub fn dropout_mask(keep: f32, host_offset: u64) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let read = |operand| {
            let only = operands.dense(operand).ok_or("a seed or an offset is not one number")?;
            Ok::<u64, Failure>(only.at(0, 0).get())
        };
        let (seed, offset) = (read(0)?, read(1)?);
        let start = u128::from(offset.wrapping_add(host_offset)) << 64 | u128::from(offset);
        let mask = operands.starting_at(2);
        let len = mask.len();
        let stack = mask.in_order();
        cpu.share(len.div_ceil(BYTES_PER_DRAW), len * NANOS_PER_DRAWN_BYTE, &|tasks| {
            let mut stage = Stage::<BYTES_PER_DRAW>::new();
            for bytes in tasks.map(|task| span(len, BYTES_PER_DRAW, task)) {
                let first = start.wrapping_add((bytes.start * COUNTERS_PER_BYTE) as u128);
                let lanes = bytes.len().div_ceil(BYTES_PER_LANE).next_multiple_of(MAX_LANES);
                let words = stage.matrix(DType::U32, 1, lanes).row(0);
                dispatch!(cpu.level, s => fill(s, seed, first, keep, words));

                let drawn = stage.matrix(DType::U8, 1, bytes.len());
                stack.for_each_part(bytes, &mut |within, [out]| {
                    let part = drawn.part(0..1, within).reshaped(out.rows(), out.cols());
                    copy(cpu.level, part, out);
                });
            }
            Ok(())
        })
    })
}

/// Fills `words` with the bits of the counters from `first` on, low bit first.
#[cfg_attr(optimised, inline(always))]
fn fill<S: Isa>(s: S, seed: u64, first: u128, keep: f32, words: &[Cell<u32>]) {
    let none = S::u32s::splat(s, 0);
    for (index, words) in words.chunks_exact(S::LANES).enumerate() {
        let first = first.wrapping_add((index * S::LANES * COUNTERS_PER_LANE) as u128);
        let mut bits = none;
        for byte in 0..BYTES_PER_LANE as u32 {
            let step = byte * COUNTERS_PER_BYTE as u32;
            let encrypted =
                philox(s, seed, [counters(s, first, step), counters(s, first, step + 1)]);
            for bit in 0..8 {
                let is_kept = to_unit::<S>(encrypted[bit / 4][bit % 4]).simd_lt(keep);
                bits |= is_kept.select(S::u32s::splat(s, 1 << (8 * byte + bit as u32)), none);
            }
        }
        store(bits, words);
    }
}

/// In each lane, the counter that lies `step` after the lane's first, low word first.
#[cfg_attr(optimised, inline(always))]
fn counters<S: Isa>(s: S, first: u128, step: u32) -> [S::u32s; 4] {
    let first_low = S::u32s::splat(s, first as u32);
    let low = first_low + s.lane_indices() * COUNTERS_PER_LANE as u32 + step;
    let has_carry = low.simd_lt(first_low);
    let carried = first.wrapping_add(1 << 32);
    let mut counter = [low; 4];
    for word in 1..4 {
        let with_carry = S::u32s::splat(s, (carried >> (32 * word)) as u32);
        let without = S::u32s::splat(s, (first >> (32 * word)) as u32);
        counter[word] = has_carry.select(with_carry, without);
    }
    counter
}

/// `[mask, x, out]`: bytes of any shape with a bit for each element, a float, and a float or f64.
/// `x * scale` where the bit is 1, and else 0, rounded to `x`'s dtype before `out`'s.
pub fn dropout(scale: f32) -> Kernel {
    Kernel::in_place(move |cpu, operands| {
        let mask = operands.first(1).in_order();
        let values = operands.starting_at(1);
        let len = values.len();
        let stack = values.in_order();
        cpu.share(len.div_ceil(ELEMENTS_PER_TASK), len / MASKED_PER_NANO, &|tasks| {
            let mut bit_stage = Stage::<{ ELEMENTS_PER_TASK / 8 }>::new();
            let mut wide_stage = Stage::<{ ELEMENTS_PER_TASK * size_of::<f32>() }>::new();
            for elements in tasks.map(|task| span(len, ELEMENTS_PER_TASK, task)) {
                let bytes = elements.start / 8..elements.end.div_ceil(8);
                let bits = bit_stage.matrix(DType::U8, 1, bytes.len());
                mask.for_each_part(bytes, &mut |within, [part]| {
                    copy(
                        cpu.level,
                        part,
                        bits.part(0..1, within).reshaped(part.rows(), part.cols()),
                    );
                });

                let wide = wide_stage.matrix(DType::F32, 1, elements.len().next_multiple_of(8));
                stack.for_each_part(elements.clone(), &mut |within, [x]| {
                    copy(cpu.level, x, wide.part(0..1, within).reshaped(x.rows(), x.cols()));
                });
                dispatch!(cpu.level, s => scale_or_zero(bits.row(0), scale, wide.row(0)));

                stack.for_each_part(elements, &mut |within, [x, out]| {
                    let result = wide.part(0..1, within).reshaped(out.rows(), out.cols());
                    copy_through(cpu.level, result, x.dtype(), out);
                });
            }
            Ok(())
        })
    })
}

#[cfg_attr(optimised, inline(always))]
fn scale_or_zero(bits: &[Cell<u8>], scale: f32, values: &[Cell<f32>]) {
    for (byte, eight) in bits.iter().zip(values.chunks_exact(8)) {
        let byte = u32::from(byte.get());
        for (bit, value) in eight.iter().enumerate() {
            let scaled = value.get() * scale;
            value.set(if byte & (1 << bit) != 0 { scaled } else { 0.0 });
        }
    }
}
