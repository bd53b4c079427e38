//! The gate of a feed-forward layer.

use fearless_simd::prelude::*;

use crate::base::View;
use crate::kernel::Kernel;
use crate::simd::{Isa, Pair, both, elementary};
use crate::tiles::{Operands, PairFormula, map};

/// `[gate, up, out]`, floats: `silu(gate) · up`.
pub fn swiglu() -> Kernel {
    Kernel::disjoint(|cpu, operands| map(cpu, operands, Gated))
}

#[derive(Clone, Copy)]
struct Gated;

impl PairFormula<2, 1> for Gated {
    #[cfg_attr(optimised, inline(always))]
    fn compute_pairs<S: Isa>(self, _: S, [gate, up]: [Pair<S>; 2]) -> [Pair<S>; 1] {
        let silu = elementary::times_sigmoid::<S>(gate, gate);
        [both!(silu, up => silu * up)]
    }
}

/// `[grad, x, dx]`, floats: the gradient of [`swiglu`]. `x` and `dx` are twice as long as `grad` on
/// `axis`, where they hold `gate` and then `up`.
pub fn swiglu_backward(axis: usize) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let grad = operands.view(0);
        let half = |operand: usize, index: usize| {
            let whole = operands.view(operand);
            let skipped = (index * grad.shape[axis] * whole.dtype.size()) as isize;
            let first = whole.first.wrapping_offset(whole.strides[axis].wrapping_mul(skipped));
            View { first, shape: grad.shape.clone(), ..whole.clone() }
        };
        let views = [grad.clone(), half(1, 0), half(1, 1), half(2, 0), half(2, 1)];
        // SAFETY: each view is a part of an operand, and the two outputs have no element in common.
        map(cpu, unsafe { Operands::new(&views) }, Gradients)
    })
}

#[derive(Clone, Copy)]
struct Gradients;

impl PairFormula<3, 2> for Gradients {
    #[cfg_attr(optimised, inline(always))]
    fn compute_pairs<S: Isa>(self, _: S, [grad, gate, up]: [Pair<S>; 3]) -> [Pair<S>; 2] {
        let [sigmoid, slope] = elementary::sigmoid_and_slope::<S>(gate);
        [
            both!(grad, gate, up, sigmoid, slope => grad * gate.mul_add(slope, sigmoid) * up),
            both!(grad, gate, sigmoid => grad * (gate * sigmoid)),
        ]
    }
}
