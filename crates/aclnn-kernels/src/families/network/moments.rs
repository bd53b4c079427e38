//! Means and variances. The variance takes a pass of its own, so a large mean does not spoil it.

use std::sync::{Mutex, PoisonError};

use fearless_simd::prelude::*;

pub(super) use crate::base::Moments;
use crate::base::{Result, span, spans};
use crate::simd::{Isa, dispatch, load};
use crate::threads::Cpu;
use crate::tiles::{Matrix, Scratch, Stack, copy};

/// The elements that both passes go over at a time. They stay in the first-level cache.
const PIECE_LEN: usize = 2 << 10;

/// How many sums run side by side, so that no addition waits for the one before it.
const SUMS: usize = 4;

/// So many channels of one element each fill a cache line.
const NEIGHBOURING_CHANNELS: usize = 16;

/// What one thread measures in a nanosecond.
const ELEMENTS_PER_NANO: usize = 3;

impl Moments {
    /// Those of a dense row of f32.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn of_row<S: Isa>(s: S, matrix: Matrix, row: usize) -> Self {
        let mut moments = Self::default();
        for piece in matrix.row::<f32>(row).chunks(PIECE_LEN) {
            let blocks = piece.chunks_exact(SUMS * S::LANES);
            let rest = blocks.remainder();
            let mut sums = [s.splat(0.0); SUMS];
            for block in blocks.clone() {
                for i in 0..SUMS {
                    sums[i] += load::<S, S::f32s>(s, &block[i * S::LANES..]);
                }
            }
            let sum = total::<S>(sums) + rest.iter().map(|x| x.get()).sum::<f32>();
            let mean = sum / piece.len() as f32;
            let mut sums = [s.splat(0.0); SUMS];
            for block in blocks {
                for i in 0..SUMS {
                    let distance = load::<S, S::f32s>(s, &block[i * S::LANES..]) - mean;
                    sums[i] += distance * distance;
                }
            }
            let square = |x: f32| (x - mean) * (x - mean);
            let squares = total::<S>(sums) + rest.iter().map(|x| square(x.get())).sum::<f32>();
            let count = piece.len() as f64;
            moments.merge(Self { count, mean: mean.into(), squares: squares.into() });
        }
        moments
    }
}

#[cfg_attr(optimised, inline(always))]
fn total<S: Isa>([a, b, c, d]: [S::f32s; SUMS]) -> f32 {
    ((a + b) + (c + d)).reduce_sum()
}

/// Those of each channel of one matrix of floats. A row is a sample, and holds one channel after another.
pub(super) fn moments_of_channels(cpu: &Cpu, x: &Stack, channels: usize) -> Result<Vec<Moments>> {
    let (samples, len) = (x.matrix(0, 0).rows(), x.matrix(0, 0).cols() / channels);
    let at_a_time = if len == 1 { NEIGHBOURING_CHANNELS } else { 1 };
    let all = Mutex::new(vec![Moments::default(); channels]);
    let nanos = samples * channels * len / ELEMENTS_PER_NANO;
    cpu.share(channels.div_ceil(at_a_time), nanos, &|tasks| {
        let x = x.matrix(0, 0);
        let mut scratch = Scratch::default();
        for task in tasks {
            let own = span(channels, at_a_time, task);
            let mut found = [Moments::default(); NEIGHBOURING_CHANNELS];
            let found = &mut found[..own.len()];
            for rows in spans(samples, (PIECE_LEN / len).max(1)) {
                // Each channel's part of these samples becomes one dense row.
                let part = x.part(rows.clone(), own.start * len..own.end * len);
                let part = if len == 1 { part.transposed() } else { part };
                let lines = scratch.matrix(own.len(), rows.len() * len)?;
                copy(cpu.level, part, lines.reshaped(part.rows(), part.cols()));
                dispatch!(cpu.level, s => for (row, moments) in found.iter_mut().enumerate() {
                    moments.merge(Moments::of_row(s, lines, row));
                });
            }
            all.lock().unwrap_or_else(PoisonError::into_inner)[own].copy_from_slice(found);
        }
        Ok(())
    })?;
    Ok(all.into_inner().unwrap_or_else(PoisonError::into_inner))
}
