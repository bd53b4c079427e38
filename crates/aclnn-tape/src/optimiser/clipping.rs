//! Clipping by the norm of all gradients together.
//!
//! The sum of squares overflows long before a gradient does. So where a first norm is not finite, the
//! gradients are divided by a power of two, the *unit*, and measured again in that.

use aclnn::{Result, Stream, Tensor, TensorViewMut, ops as plain};

use crate::ensure;

/// What PyTorch adds to the norm before it divides by that.
const EPSILON: f32 = 1e-6;

/// In this unit, the squares of 2³¹ of the largest `f32` still have a finite sum.
const LARGE_UNIT: f32 = (1u128 << 80) as f32;

/// Beyond this, the squares of the clipped gradients could overflow in AdamW.
const LARGEST_LIMIT: f32 = 1e18;

pub(super) struct Clipping {
    max_norm: Tensor<f32>,
    /// The unit, its reciprocal, and [`EPSILON`] in it.
    usual: Tensor<f32>,
    after_overflow: Tensor<f32>,
}

impl Clipping {
    pub(super) fn new(s: &Stream, max_norm: f32) -> Result<Self> {
        ensure!(
            max_norm > 0.0 && max_norm <= LARGEST_LIMIT,
            "Optimiser::with_max_norm",
            "max_norm is {max_norm}, but must be above 0 and at most {LARGEST_LIMIT:e}"
        );
        let in_unit = |unit: f32| s.upload(&[unit, 1.0 / unit, EPSILON / unit], &[3]);
        Ok(Self {
            max_norm: s.upload(&[max_norm], &[])?,
            usual: in_unit(1.0)?,
            after_overflow: in_unit(LARGE_UNIT)?,
        })
    }

    /// Scales the gradients, writes their former norm, and tells whether they are all finite.
    pub(super) fn clip(
        &self,
        s: &Stream,
        gradients: &mut TensorViewMut<'_, f32>,
        norm: &mut Tensor<f32>,
    ) -> Result<Tensor<bool>> {
        let fits = plain::is_finite(s, &plain::norm(s, gradients, &[0], 2.0)?)?;
        let numbers = plain::where_cond(s, &fits, &self.usual, &self.after_overflow)?;
        let unit = numbers.select(0, 0)?;
        let reciprocal = numbers.select(0, 1)?;
        let epsilon = numbers.select(0, 2)?;
        plain::mul_in_place(s, gradients, &reciprocal)?;
        let norm_in_units = plain::norm(s, gradients, &[0], 2.0)?;
        plain::mul_into(s, &norm_in_units, &unit, norm)?;

        // A factor of `unit` restores the gradients as they were.
        let to_limit = plain::div(s, &self.max_norm, &plain::add(s, &norm_in_units, &epsilon)?)?;
        plain::mul_in_place(s, gradients, &plain::minimum(s, &to_limit, &unit)?)?;
        plain::is_finite(s, &norm_in_units)
    }
}
