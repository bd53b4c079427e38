//! Softmax and its logarithm. Both subtract a line's greatest element first, so no power overflows.

use fearless_simd::prelude::*;

use super::line::{Direction, Line};
use super::tiles::{self, Lines};
use crate::base::{Cache, DType, Result, prefetch, spans};
use crate::kernel::Kernel;
use crate::simd::elementary::{EXP_SCALE, log, scaled_exp};
use crate::simd::{Isa, both, dispatch};
use crate::threads::Cpu;
use crate::tiles::{Matrix, Operands, Stack, computing_in};

/// Each pass takes this many lines before the next one starts, so that none waits for a result.
const SIDE_BY_SIDE: usize = 8;

/// `[x, out]`, floats or f64 of rank 1 or more: `e^x / Σ e^x` along the last axis, whatever its
/// stride. `x` is cast to `compute`, and the result is rounded to that before `out`'s dtype.
pub fn softmax(compute: DType) -> Kernel {
    Kernel::disjoint(move |cpu, operands| run(cpu, operands, compute, Form::Plain))
}

/// The logarithm of [`softmax`].
pub fn log_softmax(compute: DType) -> Kernel {
    Kernel::disjoint(move |cpu, operands| run(cpu, operands, compute, Form::Log))
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Plain,
    Log,
}

fn run(cpu: &Cpu, operands: Operands, compute: DType, form: Form) -> Result {
    computing_in(cpu, operands, 1, compute, &|operands| {
        let stack = operands.lines();
        if compute == DType::F64 {
            in_f64(&stack, form);
            return Ok(());
        }
        let direction = tiles::best_direction(&stack);
        let compute = |lines: &Lines| dispatch!(cpu.level, s => in_f32(s, lines, direction, form));
        tiles::for_each(cpu, &stack, direction, &compute)
    })
}

#[cfg_attr(optimised, inline(always))]
fn in_f32<S: Isa>(s: S, lines: &Lines, direction: Direction, form: Form) {
    // Its power is 0, so it adds nothing to a sum.
    let filler = s.splat(f32::NEG_INFINITY);
    let (zero, one) = (s.splat(0.0), s.splat(1.0));
    let Lines { from, to, unstaged: [whole_x, whole_out], .. } = *lines;
    // The powers take long enough to hide the fetching of this tile's results and the next tile.
    let next_x = Fetcher::new::<S>(whole_x, whole_x.rows(), direction);
    let this_out = Fetcher::new::<S>(whole_out, 0, direction);
    for indices in spans(Line::count(s, from, direction), SIDE_BY_SIDE) {
        let mut greatest = [zero; SIDE_BY_SIDE];
        let mut sums = [zero; SIDE_BY_SIDE];
        for (index, greatest) in indices.clone().zip(&mut greatest) {
            *greatest = Line::new(s, from, direction, index).greatest();
        }
        for ((index, &greatest), sum) in indices.clone().zip(&greatest).zip(&mut sums) {
            let x = Line::new(s, from, direction, index);
            let out = Line::new(s, to, direction, index);
            *sum = x.sum_of(
                x.vectors.div_ceil(2),
                #[cfg_attr(optimised, inline(always))]
                |pair| {
                    let places = [2 * pair, 2 * pair + 1];
                    next_x.fetch(index, places[0]);
                    this_out.fetch(index, places[0]);
                    let powers = scaled_exp::<S>(both!(places => x.get(places, filler) - greatest));
                    if form == Form::Plain {
                        out.set(places[0], powers[0]);
                        out.set(places[1], powers[1]);
                    }
                    powers[0] + powers[1]
                },
            );
        }
        for ((index, &greatest), &sum) in indices.zip(&greatest).zip(&sums) {
            let (source, shift, factor, offset) = match form {
                Form::Plain => (to, zero, one / sum, zero),
                Form::Log => (from, greatest, one, -log::<S>([sum * EXP_SCALE.recip(); 2])[0]),
            };
            Line::new(s, to, direction, index).set_each(
                Line::new(s, source, direction, index),
                #[cfg_attr(optimised, inline(always))]
                |x| (x - shift).mul_add(factor, offset),
            );
        }
    }
}

/// Asks for the memory behind the vectors of [`Line`]s.
struct Fetcher {
    first: *const u8,
    /// The bytes from one index of a line to the next, and from one of its vectors to the next.
    steps: [isize; 2],
}

impl Fetcher {
    /// `matrix` has a row for each line, and the lines start at `row`, which may lie beyond it.
    #[cfg_attr(optimised, inline(always))]
    fn new<S: Isa>(matrix: Matrix, row: usize, direction: Direction) -> Self {
        let [down, across] =
            matrix.strides().map(|it| it.wrapping_mul(matrix.dtype().size() as isize));
        let steps = match direction {
            Direction::Along => [down, across.wrapping_mul(S::LANES as isize)],
            Direction::Across => [down.wrapping_mul(S::LANES as isize), across],
        };
        Self { first: matrix.first().wrapping_offset(down.wrapping_mul(row as isize)), steps }
    }

    #[cfg_attr(optimised, inline(always))]
    fn fetch(&self, line: usize, vector: usize) {
        let line = self.first.wrapping_offset(self.steps[0].wrapping_mul(line as isize));
        prefetch(
            Cache::SecondLevel,
            line.wrapping_offset(self.steps[1].wrapping_mul(vector as isize)),
        );
    }
}

/// An Ascend950 does this on its AI CPU, so it need not be fast.
fn in_f64(stack: &Stack, form: Form) {
    for [x, out] in (0..stack.len()).map(|index| stack.matrices(index)) {
        for row in 0..x.rows() {
            let values = (0..x.cols()).map(|col| x.at::<f64>(row, col).get());
            let greatest = values.clone().fold(f64::NEG_INFINITY, f64::max);
            let shifted = values.map(|value| value - greatest);
            let sum: f64 = shifted.clone().map(f64::exp).sum();
            for (col, shifted) in shifted.enumerate() {
                out.at(row, col).set(match form {
                    Form::Plain => shifted.exp() / sum,
                    Form::Log => shifted - sum.ln(),
                });
            }
        }
    }
}
