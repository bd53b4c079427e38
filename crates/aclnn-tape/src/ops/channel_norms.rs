//! Batch norm and group norm.

use aclnn::{
    Dyn, DynTensor, LayerGradients, Result, RunningStatistics, Stream, Wanted, ops as plain,
};

use crate::{Operation, Var};

/// [`aclnn::ChannelNormOptions`], with a weight and a bias that can have gradients.
///
/// ```
/// use aclnn_tape::{ChannelNormOptions, Var, gradients, ops};
/// # let s = &aclnn::Device::auto()?.stream()?;
/// let x = Var::from(s.upload(&[2.0f32, 6.0], &[2, 1])?);
/// let weight = Var::tracked(s.full(&[1], 3f32)?)?;
/// let y = ops::batch_norm_training(s, &x, None, &ChannelNormOptions::new().weight(&weight).eps(0.0))?;
/// let [slope] = gradients(s, &ops::sum(s, &ops::mul(s, &y, &y)?, &[0, 1])?, [&weight])?;
/// assert_eq!(s.download::<f32>(&slope)?, [12.0]);
/// # aclnn::Result::Ok(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct ChannelNormOptions<'a> {
    weight: Option<&'a Var>,
    bias: Option<&'a Var>,
    eps: Option<f32>,
}

impl<'a> ChannelNormOptions<'a> {
    /// No weight, no bias, and an `eps` of 10⁻⁵.
    pub fn new() -> Self {
        Self::default()
    }

    /// Multiplies each channel of the result. It has the shape `[C]`.
    pub fn weight(self, weight: &'a Var) -> Self {
        Self { weight: Some(weight), ..self }
    }

    /// Is added to each channel of the result. It has the shape `[C]`.
    pub fn bias(self, bias: &'a Var) -> Self {
        Self { bias: Some(bias), ..self }
    }

    /// Is added to the variance.
    pub fn eps(self, eps: f32) -> Self {
        Self { eps: Some(eps), ..self }
    }

    fn plain(&self) -> aclnn::ChannelNormOptions<'a> {
        let mut options = aclnn::ChannelNormOptions::new();
        if let Some(weight) = self.weight {
            options = options.weight(weight.value());
        }
        if let Some(bias) = self.bias {
            options = options.bias(bias.value());
        }
        if let Some(eps) = self.eps {
            options = options.eps(eps);
        }
        options
    }

    /// Whether the norm of `x` needs a gradient.
    fn track(&self, x: &Var) -> bool {
        [Some(x), self.weight, self.bias].into_iter().flatten().any(Var::is_tracked)
    }

    /// The norm `y` of `x`. `backward` gets the gradient of `y`, these options and what is wanted.
    fn finish(
        &self,
        name: &'static str,
        x: &Var,
        y: DynTensor,
        backward: impl FnOnce(
            &Stream,
            &DynTensor,
            &aclnn::ChannelNormOptions<'_>,
            Wanted,
        ) -> Result<LayerGradients<Dyn>>
        + Send
        + 'static,
    ) -> Var {
        let [weight, bias] = [self.weight, self.bias].map(|vector| vector.map(Var::detach));
        let eps = self.eps;
        Operation::new(name)
            .inputs([Some(x), self.weight, self.bias], move |s, grad, wanted| {
                let options =
                    ChannelNormOptions { weight: weight.as_ref(), bias: bias.as_ref(), eps };
                let [x, weight, bias] = wanted;
                let gradients = backward(s, grad, &options.plain(), Wanted { x, weight, bias })?;
                Ok([gradients.x, gradients.weight, gradients.bias])
            })
            .finish(y)
    }
}

/// [`aclnn::ops::batch_norm`]. The mean and the variance are constants. It saves them and the options, and `x`
/// only if the weight is tracked.
pub fn batch_norm(
    stream: &Stream,
    x: &Var,
    mean: &DynTensor,
    variance: &DynTensor,
    options: &ChannelNormOptions<'_>,
) -> Result<Var> {
    let y = plain::batch_norm(stream, x.value(), mean, variance, &options.plain())?;
    let saved = options.weight.is_some_and(Var::is_tracked).then(|| x.value().clone());
    let (mean, variance) = (mean.clone(), variance.clone());
    Ok(options.finish("batch_norm", x, y, move |s, grad, options, wanted| {
        // Only the gradient of the weight depends on the values of `x`.
        let x = saved.as_ref().unwrap_or(grad);
        plain::batch_norm_backward(s, grad, x, &mean, &variance, options, wanted)
    }))
}

/// [`aclnn::ops::batch_norm_training`]. It saves `x`, the batch's statistics and the options.
///
/// A block that is [recomputed](crate::recompute) runs twice, so pass it no `running` statistics.
pub fn batch_norm_training(
    stream: &Stream,
    x: &Var,
    running: Option<RunningStatistics<'_>>,
    options: &ChannelNormOptions<'_>,
) -> Result<Var> {
    let saved = x.value().clone();
    if !options.track(x) {
        return plain::batch_norm_training(stream, &saved, running, &options.plain())
            .map(Var::from);
    }
    let (y, statistics) =
        plain::batch_norm_training_with_statistics(stream, &saved, running, &options.plain())?;
    Ok(options.finish("batch_norm_training", x, y, move |s, grad, options, wanted| {
        plain::batch_norm_training_backward(s, grad, &saved, &statistics, options, wanted)
    }))
}

/// [`aclnn::ops::group_norm`]. It saves `x`, the groups' statistics and the options.
///
/// With a tracked operand it is [`aclnn::ops::group_norm_with_statistics`], which casts halves to `f32` and back.
pub fn group_norm(
    stream: &Stream,
    x: &Var,
    groups: usize,
    options: &ChannelNormOptions<'_>,
) -> Result<Var> {
    let saved = x.value().clone();
    if !options.track(x) {
        return plain::group_norm(stream, &saved, groups, &options.plain()).map(Var::from);
    }
    let (y, statistics) =
        plain::group_norm_with_statistics(stream, &saved, groups, &options.plain())?;
    Ok(options.finish("group_norm", x, y, move |s, grad, options, wanted| {
        plain::group_norm_backward(s, grad, &saved, &statistics, options, wanted)
    }))
}
