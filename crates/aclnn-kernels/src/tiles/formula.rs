//! Formulas on f32 vectors, and the loop that applies one to dense rows of floats.

use std::cell::Cell;

use bytemuck::Zeroable;

use crate::float::{Float, cells};
use crate::matrix::{Matrix, copy_cells};
use crate::simd::{Cached, Isa, MAX_PAIR, Streamed, Writer};

/// An element-wise function of `I` inputs with `O` outputs.
pub(crate) trait Formula<const I: usize, const O: usize>: Copy + Sync {
    fn compute<S: Isa>(self, s: S, inputs: [S::f32s; I]) -> [S::f32s; O];
}

/// Computes the last `O` matrices, of `B`, from the first `I`, of `A`. A single output can be
/// `streamed` past the caches.
#[inline(always)]
pub(crate) fn apply<S: Isa, A: Float, B: Float, const I: usize, const O: usize>(
    s: S,
    formula: impl Formula<I, O>,
    matrices: &[Matrix],
    streamed: bool,
) {
    let width = 2 * S::LANES;
    let len = matrices[0].cols();
    let whole = len - len % width;
    for row in 0..matrices[0].rows() {
        let mut inputs = [&[][..]; I];
        let mut outputs = [&[][..]; O];
        for i in 0..I {
            inputs[i] = &matrices[i].row(row)[..len];
        }
        for o in 0..O {
            outputs[o] = &matrices[I + o].row(row)[..len];
        }
        if O == 1 && streamed {
            let writer = Streamed(s);
            for step in 0..len / width {
                compute_at::<S, A, B, I, O>(s, formula, &writer, inputs, outputs, step * width);
            }
        } else {
            for step in 0..len / width {
                compute_at::<S, A, B, I, O>(s, formula, &Cached, inputs, outputs, step * width);
            }
        }
        if whole < len {
            // The tail runs through the same instructions, so it cannot disagree with the body.
            let mut padded_inputs = [[A::Stored::zeroed(); MAX_PAIR]; I];
            let mut padded_outputs = [[B::Stored::zeroed(); MAX_PAIR]; O];
            let (mut from, mut to) = (inputs, outputs);
            for (i, padded) in padded_inputs.iter_mut().enumerate() {
                from[i] = cells(padded);
                copy_cells(&inputs[i][whole..], from[i]);
            }
            for (o, padded) in padded_outputs.iter_mut().enumerate() {
                to[o] = cells(padded);
            }
            compute_at::<S, A, B, I, O>(s, formula, &Cached, from, to, 0);
            for o in 0..O {
                copy_cells(to[o], &outputs[o][whole..]);
            }
        }
    }
}

#[inline(always)]
fn compute_at<S: Isa, A: Float, B: Float, const I: usize, const O: usize>(
    s: S,
    formula: impl Formula<I, O>,
    writer: &impl Writer<S>,
    inputs: [&[Cell<A::Stored>]; I],
    outputs: [&[Cell<B::Stored>]; O],
    at: usize,
) {
    let (mut low, mut high) = ([s.splat(0.0); I], [s.splat(0.0); I]);
    for i in 0..I {
        [low[i], high[i]] = A::load(s, &inputs[i][at..at + 2 * S::LANES]);
    }
    let (low, high) = (formula.compute(s, low), formula.compute(s, high));
    for o in 0..O {
        B::store(s, writer, [low[o], high[o]], &outputs[o][at..at + 2 * S::LANES]);
    }
}
