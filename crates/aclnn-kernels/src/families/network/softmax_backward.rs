//! The gradients of softmax and its logarithm, from their results.

use fearless_simd::prelude::*;

use super::line::{Direction, Line};
use super::softmax::Form;
use super::tiles::{self, both_across, both_along};
use crate::base::Result;
use crate::kernel::Kernel;
use crate::simd::elementary::exp;
use crate::simd::{Isa, both, dispatch};
use crate::threads::Cpu;
use crate::tiles::{Matrix, Operands, computing_in};

/// `[grad, y, out]`, floats of rank 1 or more: `y · (grad - Σ grad · y)` along the last axis, whatever
/// its stride. The result is rounded to `grad`'s dtype before `out`'s.
pub fn softmax_backward() -> Kernel {
    Kernel::disjoint(|cpu, operands| run(cpu, operands, Form::Plain))
}

/// As [`softmax_backward`], with `grad - e^y · Σ grad`.
pub fn log_softmax_backward() -> Kernel {
    Kernel::disjoint(|cpu, operands| run(cpu, operands, Form::Log))
}

fn run(cpu: &Cpu, operands: Operands, form: Form) -> Result {
    computing_in(cpu, operands, 2, operands.dtype(0), &|operands| {
        let stack = operands.lines();
        let direction = tiles::best_direction(&stack);
        tiles::for_each_unstaged(cpu, &stack, direction, &|scratch, inputs, tile| {
            let out = stack.matrix(2, tile.matrix).part(tile.rows, tile.cols);
            let compute = |inputs: [Matrix; 2], out: Matrix| dispatch!(cpu.level, s => in_f32(s, inputs, out, direction, form));
            match direction {
                Direction::Along => both_along(cpu, scratch, inputs, Some(out), &|inputs, out| {
                    out.into_iter().for_each(|out| compute(inputs, out))
                }),
                Direction::Across => both_across(cpu, scratch, inputs, out, &compute),
            }
        })
    })
}

#[cfg_attr(optimised, inline(always))]
fn in_f32<S: Isa>(s: S, [grads, ys]: [Matrix; 2], outs: Matrix, direction: Direction, form: Form) {
    let zero = s.splat(0.0);
    for index in 0..Line::count(s, grads, direction) {
        let grad = Line::new(s, grads, direction, index);
        let y = Line::new(s, ys, direction, index);
        let out = Line::new(s, outs, direction, index);
        let pairs = grad.vectors.div_ceil(2);
        let sum = grad.sum_of(
            pairs,
            #[cfg_attr(optimised, inline(always))]
            |pair| {
                let places = [2 * pair, 2 * pair + 1];
                let [low, high] = both!(places => match form {
                    Form::Plain => grad.get(places, zero) * y.get(places, zero),
                    Form::Log => grad.get(places, zero),
                });
                low + high
            },
        );
        for pair in 0..pairs {
            let places = [2 * pair, 2 * pair + 1];
            let (grad, y) =
                (both!(places => grad.get(places, zero)), both!(places => y.get(places, zero)));
            let [low, high] = match form {
                Form::Plain => both!(grad, y => y * (grad - sum)),
                Form::Log => {
                    let shares = exp::<S>(y);
                    both!(grad, shares => shares.mul_add(-sum, grad))
                }
            };
            out.set(places[0], low);
            out.set(places[1], high);
        }
    }
}
