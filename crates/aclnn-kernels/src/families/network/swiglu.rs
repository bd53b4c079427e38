//! The gate of a feed-forward layer.

use crate::kernel::Kernel;
use crate::simd::{Isa, elementary};
use crate::tiles::{Formula, LONG_FORMULA, map};

/// `[gate, up, out]`, floats: `silu(gate) · up`.
pub fn swiglu() -> Kernel {
    Kernel::disjoint(|cpu, operands| map(cpu, operands, Gated))
}

#[derive(Clone, Copy)]
struct Gated;

impl Formula<2, 1> for Gated {
    const EFFORT: usize = LONG_FORMULA;

    #[cfg_attr(optimised, inline(always))]
    fn compute<S: Isa>(self, _: S, [gate, up]: [S::f32s; 2]) -> [S::f32s; 1] {
        [elementary::times_sigmoid::<S>(gate, gate) * up]
    }
}
