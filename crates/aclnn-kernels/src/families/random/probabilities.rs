//! Bernoulli in the tensor layout, whose loop takes one probability for each output.

use super::bernoulli::with_tensor;
use crate::base::{DType, View};
use crate::kernel::Kernel;
use crate::tiles::{DenseCopy, Operands, cast_view};

/// `[out]`: as [`bernoulli_tensor`], with `p` for every element.
pub fn bernoulli_as_tensor(p: f32, seed: u64, offset: u64) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let out = operands.view(0);
        let strides = out.shape.iter().map(|_| 0).collect();
        let first = (&raw const p).cast_mut().cast();
        let views =
            [View { first, dtype: DType::F32, shape: out.shape.clone(), strides }, out.clone()];
        // SAFETY: every element of `prob` is `p`, which outlives the call.
        with_tensor(cpu, unsafe { Operands::new(&views) }, seed, offset)
    })
}

/// `[prob, out]`, f64 or a float to any dtype: the tensor layout, 1 where `u <= f32(prob)`.
/// `prob` may have any shape with at least as many elements, and is read in row-major order.
pub fn bernoulli_tensor(seed: u64, offset: u64) -> Kernel {
    Kernel::in_place(move |cpu, operands| {
        let prob = operands.view(0);
        let out = operands.view(1);
        if prob.shape == out.shape {
            return with_tensor(cpu, operands, seed, offset);
        }
        if prob.len() < out.len() {
            return Err("there are fewer probabilities than outputs");
        }
        let flat = DenseCopy::new(DType::F32, &prob.shape)?;
        // SAFETY: `flat` has as many elements as `prob`, and so no fewer than `out`.
        unsafe {
            cast_view(cpu, prob, &flat.view)?;
            with_tensor(cpu, Operands::new(&[flat.reshaped(&out.shape), out.clone()]), seed, offset)
        }
    })
}
