//! The gradients of batch norm and group norm.

use super::{ChannelNormOptions, ChannelStatistics, Channels};
use crate::error::ensure;
use crate::ops::access::reads;
use crate::ops::call::Call;
use crate::ops::check::shaped;
use crate::ops::dense::Dense;
use crate::ops::entry::{BATCH_NORM_BACKWARD, GROUP_NORM_BACKWARD};
use crate::ops::table;
use crate::tensor::UniqueTensor;
use crate::{
    DType, Dyn, DynTensor, DynView, FloatKind, Input, Kind, LayerGradients, Result, Stream, Wanted,
};

/// The most channels in a group that CANN's backward kernel takes.
const LARGEST_GROUP: usize = 8000;

/// The gradients of [`batch_norm`](super::batch_norm), whose mean and variance are constants.
///
/// `grad` has `x`'s shape, and the other arguments are those of the forward call. The values of the bias are
/// not read. It is computed in `f32`. A weight or a bias that the options lack has no gradient.
///
/// ```
/// use aclnn::{ChannelNormOptions, Wanted, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[3.0f32, 5.0], &[2, 1])?;
/// let (mean, variance) = (stream.full(&[1], 1f32)?, stream.full(&[1], 4f32)?);
/// let grad = stream.upload(&[1.0f32, 6.0], &[2, 1])?;
/// let options = ChannelNormOptions::new().eps(0.0);
/// let gradients = ops::batch_norm_backward(&stream, &grad, &x, &mean, &variance, &options, Wanted::ALL)?;
/// assert_eq!(stream.download(&gradients.x.unwrap())?, [0.5, 3.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// As for the forward call, or `grad` has another shape.
#[doc = table::facts!(batch_norm_backward)]
pub fn batch_norm_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
    mean: &impl Input,
    variance: &impl Input,
    options: &ChannelNormOptions<'_>,
    wanted: Wanted,
) -> Result<LayerGradients<T, Dyn>> {
    let call = Call::begin(&table::BATCH_NORM_BACKWARD, stream, "x", &x.as_dyn())?;
    let backward = Backward::new(call, grad.as_dyn(), x.as_dyn(), DType::F32, options, wanted)?;
    backward.of_given(&mean.as_dyn(), &variance.as_dyn())?.into_kind()
}

/// The gradients of [`batch_norm_training`](super::batch_norm_training), given the statistics from
/// [`batch_norm_training_with_statistics`](super::batch_norm_training_with_statistics).
///
/// `grad` has `x`'s shape, and the other arguments are those of the forward call. The values of the bias are
/// not read. It is computed in `f32`. A weight or a bias that the options lack has no gradient.
///
/// ```
/// use aclnn::{ChannelNormOptions, Wanted, ops};
/// # let s = &aclnn::Device::auto()?.stream()?;
/// let x = s.upload(&[2.0f32, 6.0], &[2, 1])?;
/// let (weight, bias) = (s.full(&[1], 1f32)?, s.zeros::<f32>(&[1])?);
/// let options = ChannelNormOptions::new().weight(&weight).bias(&bias).eps(0.0);
/// let (_, statistics) = ops::batch_norm_training_with_statistics(s, &x, None, &options)?;
/// let grad = s.upload(&[1.0f32, 4.0], &[2, 1])?;
/// let of = ops::batch_norm_training_backward(s, &grad, &x, &statistics, &options, Wanted::ALL)?;
/// assert_eq!(s.download(&of.weight.unwrap().typed::<f32>()?)?, [3.0]);
/// assert_eq!(s.download(&of.bias.unwrap().typed::<f32>()?)?, [5.0]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// As for the forward call, or `grad` or a statistic has another shape.
#[doc = table::facts!(batch_norm_training_backward)]
pub fn batch_norm_training_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
    statistics: &ChannelStatistics,
    options: &ChannelNormOptions<'_>,
    wanted: Wanted,
) -> Result<LayerGradients<T, Dyn>> {
    let call = Call::begin(&table::BATCH_NORM_TRAINING_BACKWARD, stream, "x", &x.as_dyn())?;
    let backward = Backward::new(call, grad.as_dyn(), x.as_dyn(), DType::F32, options, wanted)?;
    backward.of_batch(statistics)?.into_kind()
}

/// The gradients of [`group_norm`](super::group_norm), given the statistics from
/// [`group_norm_with_statistics`](super::group_norm_with_statistics), whose shape tells the groups.
///
/// It is used as [`batch_norm_training_backward`] is.
///
/// # Errors
///
/// As for the forward call, `grad` or a statistic has another shape, or a group has more than 8000
/// channels, which is CANN's limit.
#[doc = table::facts!(group_norm_backward)]
pub fn group_norm_backward<T: FloatKind>(
    stream: &Stream,
    grad: &impl Input<Elem = T>,
    x: &impl Input<Elem = T>,
    statistics: &ChannelStatistics,
    options: &ChannelNormOptions<'_>,
    wanted: Wanted,
) -> Result<LayerGradients<T, Dyn>> {
    let call = Call::begin(&table::GROUP_NORM_BACKWARD, stream, "x", &x.as_dyn())?;
    let backward = Backward::new(call, grad.as_dyn(), x.as_dyn(), call.dtype, options, wanted)?;
    backward.of_groups(statistics)?.into_kind()
}

/// The gradients before that of `x` gets the kind of the operands.
struct Gradients {
    x: Option<UniqueTensor>,
    /// Those of the weight and the bias.
    vectors: [Option<DynTensor>; 2],
}

impl Gradients {
    fn into_kind<T: Kind>(self) -> Result<LayerGradients<T, Dyn>> {
        let [weight, bias] = self.vectors;
        Ok(LayerGradients { x: self.x.map(T::wrap).transpose()?, weight, bias })
    }
}

/// The outputs of CANN's operators, in their order. One that is absent is not computed.
type Outputs = [Option<UniqueTensor>; 3];

/// The checked operands that all three operators have.
struct Backward<'a> {
    channels: Channels<'a>,
    grad: DynView<'a>,
    x: DynView<'a>,
    options: &'a ChannelNormOptions<'a>,
    wants_x: bool,
    /// The dtypes of the weight and the bias, if their gradients are wanted.
    wanted_vectors: [Option<DType>; 2],
}

impl<'a> Backward<'a> {
    /// A vector has `x`'s dtype, or `wide`.
    fn new(
        call: Call<'a>,
        grad: DynView<'a>,
        x: DynView<'a>,
        wide: DType,
        options: &'a ChannelNormOptions<'a>,
        wanted: Wanted,
    ) -> Result<Self> {
        let channels = Channels::of(call, &x, wide)?;
        call.input_shaped("grad", &grad, x.shape())?;
        options.check(&channels)?;
        let wanted_vectors = [(wanted.weight, &options.weight), (wanted.bias, &options.bias)]
            .map(|(is_wanted, vector)| vector.as_ref().filter(|_| is_wanted).map(DynView::dtype));
        Ok(Self { channels, grad, x, options, wants_x: wanted.x, wanted_vectors })
    }

    fn of_given(&self, mean: &DynView<'_>, variance: &DynView<'_>) -> Result<Gradients> {
        self.channels.check("mean", mean)?;
        self.channels.check("variance", variance)?;
        self.batch_norm(mean, variance, false)
    }

    fn of_batch(&self, statistics: &ChannelStatistics) -> Result<Gradients> {
        self.check(statistics, &[self.channels.count])?;
        self.batch_norm(&statistics.mean.as_dyn(), &statistics.rstd.as_dyn(), true)
    }

    /// `spread` is the rstd in training, and else the variance.
    fn batch_norm(
        &self,
        mean: &DynView<'_>,
        spread: &DynView<'_>,
        is_training: bool,
    ) -> Result<Gradients> {
        let Self { grad, x, options, .. } = self;
        let stream = self.channels.call.stream;
        // CANN rounds both gradients to the weight's dtype, and takes an absent weight as `f32`.
        let wants_f32 = self.wanted_vectors.contains(&Some(DType::F32));
        let weight_dtype = options.weight.as_ref().map(DynView::dtype);
        let dtype = weight_dtype.filter(|_| !wants_f32).unwrap_or(DType::F32);
        self.run([mean, spread], dtype, |mask, [of_x, of_weight, of_bias]| {
            let weight = self.weight_as(dtype)?;
            let weight = weight.as_ref().map(Dense::view);
            // It wants one dtype for both.
            let common = if mean.dtype() == spread.dtype() { mean.dtype() } else { DType::F32 };
            let (mean, spread) =
                (Dense::cast(stream, mean, common)?, Dense::cast(stream, spread, common)?);
            let (mean, spread) = (&mean.view(), &spread.view());
            // It reads only one pair of statistics, but would launch two fills for the other if that were null.
            let arguments = (
                grad,
                x,
                weight.as_ref(),
                Some(mean),
                Some(spread),
                Some(mean),
                Some(spread),
                is_training,
                f64::from(options.eps),
                mask,
                of_x.as_mut(),
                of_weight.as_mut(),
                of_bias.as_mut(),
            );
            // SAFETY: the vectors have an element for each channel, the others have `x`'s shape, and the mask
            // names the outputs that are there.
            unsafe { BATCH_NORM_BACKWARD.launch(stream, arguments) }
        })
    }

    fn of_groups(&self, statistics: &ChannelStatistics) -> Result<Gradients> {
        let Self { grad, x, .. } = self;
        let Channels { call, count, .. } = self.channels;
        let samples = x.shape()[0];
        let groups = statistics.mean.shape().last().copied().unwrap_or(1);
        self.check(statistics, &[samples, groups])?;
        self.channels.check_groups(x, groups)?;
        ensure!(
            count / groups <= LARGEST_GROUP,
            call.name,
            "a group has {} channels, but CANN takes at most {LARGEST_GROUP}",
            count / groups
        );
        let (mean, rstd) = (&statistics.mean.as_dyn(), &statistics.rstd.as_dyn());
        // The weight and both of the gradients must have the dtype of the statistics.
        self.run([mean, rstd], DType::F32, |mask, [of_x, of_weight, of_bias]| {
            let mut weight = self.weight_as(DType::F32)?;
            if weight.is_none() && call.dtype != DType::F32 {
                // CANN would make its own in `x`'s dtype, and then refuse that.
                weight = Some(Dense::Copied(call.stream.full(&[count], 1f32)?.into()));
            }
            let weight = weight.as_ref().map(Dense::view);
            let arguments = (
                grad,
                x,
                mean,
                rstd,
                weight.as_ref(),
                samples as i64,
                count as i64,
                x.shape()[2..].iter().product::<usize>() as i64,
                groups as i64,
                mask,
                of_x.as_mut(),
                of_weight.as_mut(),
                of_bias.as_mut(),
            );
            // SAFETY: the numbers are `x`'s own, the vectors have an element for each channel, the statistics
            // have one for each group, and the mask names the outputs that are there.
            unsafe { GROUP_NORM_BACKWARD.launch(call.stream, arguments) }
        })
    }

    fn check(&self, statistics: &ChannelStatistics, shape: &[usize]) -> Result<()> {
        let call = self.channels.call;
        shaped(call.name, call.stream, "the saved mean", &statistics.mean, shape)?;
        shaped(call.name, call.stream, "the saved rstd", &statistics.rstd, shape)
    }

    fn weight_as(&self, dtype: DType) -> Result<Option<Dense<'_>>> {
        let stream = self.channels.call.stream;
        self.options.weight.as_ref().map(|weight| Dense::cast(stream, weight, dtype)).transpose()
    }

    /// Has `launch` write the outputs that its mask names. It gets the vectors' in `dtype`.
    fn run(
        &self,
        statistics: [&DynView<'_>; 2],
        dtype: DType,
        launch: impl FnOnce([bool; 3], &mut Outputs) -> Result<()>,
    ) -> Result<Gradients> {
        let Channels { call, count, .. } = self.channels;
        let inputs =
            [&self.grad, &self.x].into_iter().chain(statistics).chain(&self.options.weight);
        call.stream.as_one(inputs.map(reads).collect::<Vec<_>>().as_slice()).run(|| {
            // For an empty `x`, CANN would leave the vectors unwritten, or write one that is not wanted.
            let is_empty = self.x.is_empty();
            let vector = |own| {
                if is_empty { call.zeros(own, &[count]) } else { call.scratch(dtype, &[count]) }
            };
            let [weight_dtype, bias_dtype] = self.wanted_vectors;
            let mut outputs = [
                self.wants_x.then(|| call.scratch(call.dtype, self.x.shape())).transpose()?,
                weight_dtype.map(vector).transpose()?,
                bias_dtype.map(vector).transpose()?,
            ];
            let mask = outputs.each_ref().map(Option::is_some);
            if !is_empty && mask.contains(&true) {
                launch(mask, &mut outputs)?;
            }
            let [x, of_weight, of_bias] = outputs;
            let narrowed = |vector: Option<UniqueTensor>, own: Option<DType>| {
                let cast = |(vector, own): (UniqueTensor, _)| {
                    vector.into_shared().to_dtype(call.stream, own)
                };
                vector.zip(own).map(cast).transpose()
            };
            Ok(Gradients {
                x,
                vectors: [narrowed(of_weight, weight_dtype)?, narrowed(of_bias, bias_dtype)?],
            })
        })
    }
}
