//! Batch norm, with given statistics and in training.

use std::fmt;

use super::{ChannelNormOptions, ChannelStatistics, Channels, Saved};
use crate::declare::{In, Operator, Out};
use crate::error::ensure;
use crate::ops::call::{Call, Destination, NewTensor, allocating};
use crate::ops::entry::BATCH_NORM;
use crate::ops::table;
use crate::{DType, DynView, DynViewMut, FloatKind, Input, Output, Result, Stream};

type GivenStatistics =
    (In, Option<In>, Option<In>, In, In, bool, f64, f64, Out, Option<Out>, Option<Out>);

/// [`BATCH_NORM`] outside training, where it only reads the statistics. So streams can share those.
static WITH_GIVEN_STATISTICS: Operator<GivenStatistics> =
    Operator::new("aclnnBatchNorm").since("9.0.0").overwrites().formats_by_rank();

/// CANN's `training`.
const EVALUATION: bool = false;
const TRAINING: bool = true;
/// CANN's `momentum`, where there is nothing to update.
const NO_MOMENTUM: f64 = 0.0;

/// `(x - mean) / sqrt(variance + eps) * weight + bias` for each channel, with a given mean and
/// variance, as in inference.
///
/// `x` is `[N, C, ...]`, of rank 2 or more. The statistics, the weight and the bias have the shape `[C]`,
/// and each has `x`'s type or `f32`. The result is computed in `f32` and rounded once.
///
/// ```
/// use aclnn::{ChannelNormOptions, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[3.0f32, 5.0, 0.0, 1.0], &[1, 2, 2])?;
/// let mean = stream.upload(&[1.0f32, 0.0], &[2])?;
/// let variance = stream.upload(&[4.0f32, 1.0], &[2])?;
/// let bias = stream.upload(&[0.0f32, 10.0], &[2])?;
/// let options = ChannelNormOptions::new().bias(&bias).eps(0.0);
/// let y = ops::batch_norm(&stream, &x, &mean, &variance, &options)?;
/// assert_eq!(stream.download(&y)?, [1.0, 2.0, 10.0, 11.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `x` has a rank below 2, a vector has another shape or type, or `eps` is negative or NaN.
#[doc = table::facts!(batch_norm)]
pub fn batch_norm<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    mean: &impl Input,
    variance: &impl Input,
    options: &ChannelNormOptions<'_>,
) -> Result<T::Tensor> {
    allocating::<T>(|out| {
        evaluate(stream, &x.as_dyn(), &mean.as_dyn(), &variance.as_dyn(), options, out)
    })
}

/// [`batch_norm`] into `out`, which has `x`'s shape.
pub fn batch_norm_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    mean: &impl Input,
    variance: &impl Input,
    options: &ChannelNormOptions<'_>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    evaluate(stream, &x.as_dyn(), &mean.as_dyn(), &variance.as_dyn(), options, out.into())
}

fn evaluate(
    stream: &Stream,
    x: &DynView<'_>,
    mean: &DynView<'_>,
    variance: &DynView<'_>,
    options: &ChannelNormOptions<'_>,
    out: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::BATCH_NORM, stream, "x", x)?;
    let channels = Channels::of(call, x, DType::F32)?;
    channels.check("mean", mean)?;
    channels.check("variance", variance)?;
    options.check(&channels)?;
    let out = call.output("out", out, x.shape())?;
    if x.is_empty() {
        return Ok(());
    }
    let (weight, bias) = (options.weight.as_ref(), options.bias.as_ref());
    let eps = f64::from(options.eps);
    let unsaved = None::<&DynViewMut<'_>>;
    let arguments =
        (x, weight, bias, mean, variance, EVALUATION, NO_MOMENTUM, eps, &out, unsaved, unsaved);
    // SAFETY: the vectors have an element for each channel, and `out` has `x`'s shape. Outside training
    // nothing else is written.
    unsafe { WITH_GIVEN_STATISTICS.launch(stream, arguments) }
}

/// The mean and the variance that [`batch_norm_training`] updates, for [`batch_norm`] to use later.
#[must_use]
pub struct RunningStatistics<'a> {
    mean: DynViewMut<'a>,
    variance: DynViewMut<'a>,
    momentum: f32,
}

impl<'a> RunningStatistics<'a> {
    /// Both have the shape `[C]`, and usually start as zeros and ones. Keep them in `f32` even for a
    /// model in `f16` or `bf16`, whose rounding would swallow small updates.
    pub fn new(mean: &'a mut impl Output, variance: &'a mut impl Output) -> Self {
        Self { mean: mean.as_dyn_mut(), variance: variance.as_dyn_mut(), momentum: 0.1 }
    }

    /// The share of the batch in the new values, from 0 to 1. The default is 0.1, as in PyTorch.
    pub fn momentum(self, momentum: f32) -> Self {
        Self { momentum, ..self }
    }
}

impl fmt::Debug for RunningStatistics<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RunningStatistics")
            .field("mean", &self.mean.shape())
            .field("variance", &self.variance.shape())
            .field("momentum", &self.momentum)
            .finish()
    }
}

/// [`batch_norm`] with each channel's mean and biased variance over this batch.
///
/// Each of the `running` statistics becomes `(1 - momentum) * old + momentum * new`, where the new variance
/// is the unbiased one. An empty batch leaves them as they are. Each run of a plan or a graph updates them
/// again.
///
/// ```
/// use aclnn::{ChannelNormOptions, RunningStatistics, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[2.0f32, 6.0], &[2, 1])?;
/// let (mut mean, mut variance) = (stream.zeros::<f32>(&[1])?, stream.full(&[1], 1f32)?);
/// let running = RunningStatistics::new(&mut mean, &mut variance).momentum(0.5);
/// let y = ops::batch_norm_training(&stream, &x, Some(running), &ChannelNormOptions::new().eps(0.0))?;
/// assert_eq!(stream.download(&y)?, [-1.0, 1.0]);
/// assert_eq!([stream.download(&mean)?, stream.download(&variance)?], [[2.0], [4.5]]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// As for [`batch_norm`], the momentum is not from 0 to 1, or `x` has a single element in each channel.
#[doc = table::facts!(batch_norm_training)]
pub fn batch_norm_training<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    running: Option<RunningStatistics<'_>>,
    options: &ChannelNormOptions<'_>,
) -> Result<T::Tensor> {
    let call = Call::begin(&table::BATCH_NORM_TRAINING, stream, "x", x)?;
    allocating::<T>(|out| train(call, &x.as_dyn(), running.as_ref(), options, out).map(drop))
}

/// [`batch_norm_training`] into `out`, which has `x`'s shape.
pub fn batch_norm_training_into<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    running: Option<RunningStatistics<'_>>,
    options: &ChannelNormOptions<'_>,
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    let call = Call::begin(&table::BATCH_NORM_TRAINING, stream, "x", x)?;
    train(call, &x.as_dyn(), running.as_ref(), options, out.into()).map(drop)
}

/// [`batch_norm_training`], and the batch's statistics. It launches no more than that.
/// [`batch_norm_training_backward`](super::batch_norm_training_backward) has an example.
pub fn batch_norm_training_with_statistics<T: FloatKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    running: Option<RunningStatistics<'_>>,
    options: &ChannelNormOptions<'_>,
) -> Result<(T::Tensor, ChannelStatistics)> {
    let call = Call::begin(&table::BATCH_NORM_TRAINING, stream, "x", x)?;
    let mut out = NewTensor::default();
    let saved = train(call, &x.as_dyn(), running.as_ref(), options, out.destination())?;
    Ok((out.finish::<T>()?, ChannelStatistics::new(call, saved, &x.shape()[1..2])?))
}

fn train(
    call: Call<'_>,
    x: &DynView<'_>,
    running: Option<&RunningStatistics<'_>>,
    options: &ChannelNormOptions<'_>,
    out: Destination<'_>,
) -> Result<Saved> {
    let channels = Channels::of(call, x, DType::F32)?;
    if let Some(RunningStatistics { mean, variance, momentum }) = running {
        channels.check("the running mean", &mean.view())?;
        channels.check("the running variance", &variance.view())?;
        let is_a_share = (0.0..=1.0).contains(momentum);
        ensure!(is_a_share, call.name, "momentum is {momentum}, but must be from 0 to 1");
    }
    options.check(&channels)?;
    // CANN would make the running variance NaN, and report nothing.
    ensure!(
        x.is_empty() || x.len() > channels.count,
        call.name,
        "x has shape {:?}, but needs more than one element in each channel for a variance",
        x.shape()
    );
    let out = call.output("out", out, x.shape())?;
    if x.is_empty() {
        return Ok(None);
    }
    let mut saved_mean = call.scratch(DType::F32, &[channels.count])?;
    let mut saved_rstd = call.scratch(DType::F32, &[channels.count])?;
    let arguments = (
        x,
        options.weight.as_ref(),
        options.bias.as_ref(),
        running.map(|running| &running.mean),
        running.map(|running| &running.variance),
        TRAINING,
        running.map_or(NO_MOMENTUM, |running| running.momentum.into()),
        f64::from(options.eps),
        &out,
        Some(&mut saved_mean),
        Some(&mut saved_rstd),
    );
    // SAFETY: the vectors have an element for each channel, and `out` has `x`'s shape.
    unsafe { BATCH_NORM.launch(call.stream, arguments)? };
    Ok(Some([saved_mean, saved_rstd]))
}

#[test]
fn both_signatures_are_those_of_one_c_function() {
    let without_const = |(name, _): (&str, _)| name.replace("*const", "*mut");
    let given = without_const(WITH_GIVEN_STATISTICS.phase_1_types());
    assert_eq!(given, without_const(BATCH_NORM.phase_1_types()));
}
