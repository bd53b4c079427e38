//! Integers that have the order of floats, for `topk` and `sort`.
//!
//! The shape decides which of three sorts CANN takes, and each mishandles NaN. One puts a NaN with
//! the sign bit below −∞, one may return its own padding instead, and one moves no element past it.
//!
//! So each element gets a *key*: the bits of its magnitude as an `i32`, negated if the element is
//! below zero. No NaN is below zero, and its magnitude has higher bits than that of infinity.

use crate::ops::call::Call;
use crate::ops::{abs_into, cast_into, clamp_into, lt_into, neg_into, where_cond_into};
use crate::tensor::UniqueTensor;
use crate::{DType, DynView, Result, Stream};

/// The keys of a tensor of one shape, and the steps towards them.
pub(super) struct Keys {
    /// Halves in `f32`.
    widened: Option<UniqueTensor>,
    magnitudes: UniqueTensor,
    is_negative: UniqueTensor,
    negated: UniqueTensor,
    keys: UniqueTensor,
}

impl Keys {
    pub(super) fn new(call: Call<'_>, shape: &[usize]) -> Result<Self> {
        Ok(Self {
            widened: call.dtype.is_half().then(|| call.scratch(DType::F32, shape)).transpose()?,
            magnitudes: call.scratch(DType::F32, shape)?,
            is_negative: call.scratch(DType::Bool, shape)?,
            negated: call.scratch(DType::I32, shape)?,
            keys: call.scratch(DType::I32, shape)?,
        })
    }

    /// NaNs with different bits may get different keys.
    pub(super) fn of(&mut self, stream: &Stream, x: &DynView<'_>) -> Result<DynView<'_>> {
        let x = match &mut self.widened {
            Some(widened) => {
                cast_into(stream, x, widened)?;
                widened.view()
            }
            None => x.clone(),
        };
        abs_into(stream, &x, &mut self.magnitudes)?;
        // This is `x < 0`, without a launch that makes the 0.
        lt_into(stream, &x, &self.magnitudes, &mut self.is_negative)?;
        let bits = self.magnitudes.view().reinterpreted(DType::I32);
        neg_into(stream, &bits, &mut self.negated)?;
        where_cond_into(stream, &self.is_negative, &self.negated, &bits, &mut self.keys)?;
        Ok(self.keys.view())
    }

    /// [`Self::of`] with one key for all NaNs, as a stable sort needs.
    pub(super) fn with_equal_nans(
        &mut self,
        stream: &Stream,
        x: &DynView<'_>,
    ) -> Result<DynView<'_>> {
        const LEAST_NAN: u32 = f32::INFINITY.to_bits() + 1;
        self.of(stream, x)?;
        // The negated magnitudes have served, so their memory takes the result.
        clamp_into(stream, &self.keys, i32::MIN, LEAST_NAN.cast_signed(), &mut self.negated)?;
        Ok(self.negated.view())
    }
}
