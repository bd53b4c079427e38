//! Softmax and its logarithm. Both subtract a line's greatest element first, so no power overflows.

use super::line::{Direction, Line};
use super::tiles::{self, Lines};
use crate::base::{DType, Result};
use crate::kernel::Kernel;
use crate::simd::elementary::{log, times_exp};
use crate::simd::{Isa, dispatch};
use crate::threads::Cpu;
use crate::tiles::{Operands, Stack, computing_in};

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
enum Form {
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
    for index in 0..Line::count(s, lines.from, direction) {
        let x = Line::new(s, lines.from, direction, index);
        let out = Line::new(s, lines.to, direction, index);
        let greatest = x.greatest();
        let sum = x.sum(
            #[cfg_attr(optimised, inline(always))]
            |i| {
                let shifted = x.get(i, filler) - greatest;
                let power = times_exp::<S>(s.splat(1.0), shifted);
                out.set(i, if form == Form::Log { shifted } else { power });
                power
            },
        );
        let (factor, offset) = match form {
            Form::Plain => (s.splat(1.0) / sum, s.splat(0.0)),
            Form::Log => (s.splat(1.0), log::<S>(sum)),
        };
        for i in 0..out.vectors {
            out.set(i, out.get(i, filler) * factor - offset);
        }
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
