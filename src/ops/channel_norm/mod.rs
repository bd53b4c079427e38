//! Batch norm and group norm, which scale and shift each channel. The channels are on axis 1.

mod backward;
mod batch;
mod group;

use std::fmt;

pub use self::backward::{batch_norm_backward, batch_norm_training_backward, group_norm_backward};
pub use self::batch::{
    RunningStatistics, batch_norm, batch_norm_into, batch_norm_training, batch_norm_training_into,
    batch_norm_training_with_statistics,
};
pub use self::group::{group_norm, group_norm_into, group_norm_with_statistics};
use super::call::Call;
use super::check::{non_negative, of_dtype, shaped};
use crate::error::ensure;
use crate::tensor::UniqueTensor;
use crate::{DType, DynView, Input, Result, Tensor};

/// Earlier releases hold some of group norm's offsets in 32 bits, and would write outside the result.
const WIDE_OFFSETS_SINCE: &str = "9.1.0";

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

/// What batch norm or group norm has normalised by, for its backward operator. Each is `[C]` for batch norm, and
/// `[N, groups]` for group norm. For an empty `x` they are 0.
#[derive(Debug)]
#[non_exhaustive]
pub struct ChannelStatistics {
    /// The mean.
    pub mean: Tensor<f32>,
    /// `1 / sqrt(variance + eps)`.
    pub rstd: Tensor<f32>,
}

/// The mean and the rstd that a forward call has written. None if `x` is empty.
type Saved = Option<[UniqueTensor; 2]>;

impl ChannelStatistics {
    fn new(call: Call<'_>, saved: Saved, shape: &[usize]) -> Result<Self> {
        let zeros = || call.zeros(DType::F32, shape);
        let [mean, rstd] = match saved {
            Some(saved) => saved,
            None => [zeros()?, zeros()?],
        };
        Ok(Self { mean: mean.into_typed()?, rstd: rstd.into_typed()? })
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

    fn check_groups(&self, x: &DynView<'_>, groups: usize) -> Result<()> {
        let Self { call, count, .. } = *self;
        let divides = groups > 0 && count.is_multiple_of(groups);
        ensure!(
            divides,
            call.name,
            "groups is {groups}, but must divide the {count} channels of x"
        );
        ensure!(
            x.len() < 1 << 31 || !call.stream.device().is_older_than(WIDE_OFFSETS_SINCE),
            call.name,
            "x has shape {:?}, but before CANN {WIDE_OFFSETS_SINCE} it must have fewer than 2^31 elements",
            x.shape()
        );
        Ok(())
    }
}
