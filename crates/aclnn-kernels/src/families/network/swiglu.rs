//! The gate of a feed-forward layer.

use crate::kernel::Kernel;
use crate::simd::{Isa, Pair, both, elementary};
use crate::tiles::{PairFormula, map};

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
