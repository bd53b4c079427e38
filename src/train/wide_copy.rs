//! An optimiser's copy in `f32` of weights in a half type.

use crate::ops::{all, cast, cast_into, copy_into, eq, or, where_cond_in_place};
use crate::tensor::{Parts, UniqueTensor};
use crate::{DType, DynView, DynViewMut, Input, Result, Stream, Tensor};

const NAME: &str = "MasterWeights";

/// Users may write the model's weights or this copy between steps, and a replay cannot ask the host
/// which they did. So the device compares both with the weights that the last step left.
pub(super) struct WideCopy {
    pub(super) wide: Tensor<f32>,
    pub(super) as_last_left: UniqueTensor,
}

impl WideCopy {
    pub(super) fn new(stream: &Stream, weights: &DynView<'_>) -> Result<Self> {
        let mut as_last_left = UniqueTensor::new(NAME, stream, weights.dtype(), weights.shape())?;
        copy_into(stream, weights, &mut as_last_left)?;
        Ok(Self { wide: cast(stream, weights)?, as_last_left })
    }

    /// The copy, for a checkpoint to be loaded into. That must also mend the effects of a failed step,
    /// although no checkpoint holds `as_last_left`. Where the weights and the copy are loaded together,
    /// its values make no difference.
    pub(super) fn for_loading(&mut self) -> &mut Tensor<f32> {
        self.as_last_left.block().forget_values();
        &mut self.wide
    }

    /// If any weight has changed since the last step, each one that is not the copy's rounded value
    /// replaces that. The others keep their extra bits.
    pub(super) fn follow(&mut self, stream: &Stream, weights: &DynView<'_>) -> Result<()> {
        if weights.is_empty() {
            return Ok(());
        }
        let now = cast::<f32>(stream, weights)?;
        let is_untouched = are_same_bits(stream, &now, &cast(stream, &self.as_last_left)?)?;
        let agrees = {
            let mut rounded = UniqueTensor::new(NAME, stream, weights.dtype(), weights.shape())?;
            cast_into(stream, &self.wide, &mut rounded)?;
            eq(stream, &rounded, weights)?
        };
        let keeps = or(stream, &agrees, &is_untouched)?;
        where_cond_in_place(stream, &keeps, &mut self.wide, &now)
    }

    /// Rounds the copy into the weights.
    pub(super) fn write_back(
        &mut self,
        stream: &Stream,
        weights: &mut DynViewMut<'_>,
    ) -> Result<()> {
        cast_into(stream, &self.wide, weights)?;
        cast_into(stream, &self.wide, &mut self.as_last_left)
    }
}

/// One `bool` for two tensors. Bits are compared, since a NaN equals nothing.
fn are_same_bits(stream: &Stream, a: &Tensor<f32>, b: &Tensor<f32>) -> Result<Tensor<bool>> {
    let [a, b] = [a, b].map(|it| it.as_dyn().reinterpreted(DType::I32));
    let each = eq(stream, &a, &b)?;
    all(stream, &each.reshape(&[each.len()])?, &[0])
}
