//! Batch norm and group norm, which scale and shift each channel. The channels are on axis 1.

mod batch;
mod group;

use std::fmt;

pub use self::batch::{
    RunningStatistics, batch_norm, batch_norm_into, batch_norm_training, batch_norm_training_into,
};
pub use self::group::{group_norm, group_norm_into};
use super::call::Call;
use super::check::{non_negative, of_dtype, shaped};
use crate::error::ensure;
use crate::{DType, DynView, Input, Result};

/// The options of [`batch_norm`], [`batch_norm_training`] and [`group_norm`].
///
/// By default there is no weight and no bias, and `eps` is 10⁻⁵.
#[derive(Clone)]
#[must_use]
pub struct ChannelNormOptions<'a> {
    weight: Option<DynView<'a>>,
    bias: Option<DynView<'a>>,
    eps: f32,
}

impl Default for ChannelNormOptions<'_> {
    fn default() -> Self {
        Self { weight: None, bias: None, eps: 1e-5 }
    }
}

impl<'a> ChannelNormOptions<'a> {
    /// The default.
    pub fn new() -> Self {
        Self::default()
    }

    /// Multiplies each channel of the result. It has the shape `[C]`.
    pub fn weight(self, weight: &'a impl Input) -> Self {
        Self { weight: Some(weight.as_dyn()), ..self }
    }

    /// Is added to each channel of the result. It has the shape `[C]`.
    pub fn bias(self, bias: &'a impl Input) -> Self {
        Self { bias: Some(bias.as_dyn()), ..self }
    }

    /// Is added to the variance.
    pub fn eps(self, eps: f32) -> Self {
        Self { eps, ..self }
    }

    fn check(&self, channels: &Channels<'_>) -> Result<()> {
        for (name, vector) in [("weight", &self.weight), ("bias", &self.bias)] {
            vector.iter().try_for_each(|vector| channels.check(name, vector))?;
        }
        non_negative(channels.call.name, "eps", self.eps)
    }
}

impl fmt::Debug for ChannelNormOptions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ChannelNormOptions")
            .field("weight", &self.weight.as_ref().map(DynView::shape))
            .field("bias", &self.bias.as_ref().map(DynView::shape))
            .field("eps", &self.eps)
            .finish()
    }
}

/// What a call asks of the vectors that have an element for each channel.
struct Channels<'s> {
    call: Call<'s>,
    count: usize,
    /// The dtype that they may have besides the call's.
    wide: DType,
}

impl<'s> Channels<'s> {
    fn of(call: Call<'s>, x: &DynView<'_>, wide: DType) -> Result<Self> {
        let shape = x.shape();
        ensure!(shape.len() >= 2, call.name, "x has shape {shape:?}, but must be [N, C, ...]");
        Ok(Self { call, count: shape[1], wide })
    }

    fn check(&self, name: &str, vector: &DynView<'_>) -> Result<()> {
        let Self { call, count, wide } = *self;
        if wide == call.dtype {
            return call.input_shaped(name, vector, &[count]);
        }
        shaped(call.name, call.stream, name, vector, &[count])?;
        of_dtype(call.name, name, vector, &[call.dtype, wide])
    }
}
