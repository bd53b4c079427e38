//! Scaled dot-product attention.

use aclnn::{
    AttentionGradientViews, AttentionOperand, CausalMask, DynTensor, PagedCache, Result, Stream,
    ops as plain,
};

use crate::{Operation, Var, ensure};

/// [`aclnn::AttentionOptions`], with masks that can be saved, and an additive mask that can have a gradient.
/// It shares their memory.
///
/// ```
/// use aclnn_tape::{AttentionOptions, Var, gradients, ops};
/// # let s = &aclnn::Device::auto()?.stream()?;
/// // One head and two tokens, whose scores are all equal.
/// let q = Var::from(s.zeros::<f32>(&[1, 2, 4])?);
/// let v = Var::tracked(s.upload(&[10.0f32, 20.0], &[1, 2, 1])?)?;
/// let y = ops::flash_attention(s, &q, &q, &v, &AttentionOptions::new().causal())?;
/// let [slope] = gradients(s, &ops::sum(s, &y, &[0, 1, 2])?, [&v])?;
/// assert_eq!(s.download::<f32>(&slope)?, [1.5, 0.5]);
/// # aclnn::Result::Ok(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct AttentionOptions {
    mask: Option<DynTensor>,
    additive_mask: Option<Var>,
    is_causal: bool,
    causal_mask: Option<CausalMask>,
    scale: Option<f32>,
}

impl AttentionOptions {
    /// Each query sees all keys, and the scale is 1/√D.
    pub fn new() -> Self {
        Self::default()
    }

    /// As [`aclnn::AttentionOptions::mask`]: hides a key from a query where this tensor of `bool` is false.
    pub fn mask(self, mask: &DynTensor) -> Self {
        Self { mask: Some(mask.clone()), ..self }
    }

    /// As [`aclnn::AttentionOptions::additive_mask`]: is added to the scaled scores.
    pub fn additive_mask(self, mask: &Var) -> Self {
        Self { additive_mask: Some(mask.clone()), ..self }
    }

    /// As [`aclnn::AttentionOptions::causal`]: hides the keys that come after each query.
    pub fn causal(self) -> Self {
        Self { is_causal: true, ..self }
    }

    /// As [`aclnn::AttentionOptions::causal_with`]. It saves three launches in the backward pass too.
    pub fn causal_with(self, mask: &CausalMask) -> Self {
        Self { is_causal: true, causal_mask: Some(mask.clone()), ..self }
    }

    /// Multiplies the scores by this, instead of by 1/√D.
    pub fn scale(self, scale: f32) -> Self {
        Self { scale: Some(scale), ..self }
    }

    fn plain(&self) -> aclnn::AttentionOptions<'_> {
        let mut options = aclnn::AttentionOptions::new();
        if let Some(mask) = &self.mask {
            options = options.mask(mask);
        }
        if let Some(mask) = &self.additive_mask {
            options = options.additive_mask(mask.value());
        }
        if self.is_causal {
            options = options.causal();
        }
        if let Some(mask) = &self.causal_mask {
            options = options.causal_with(mask);
        }
        if let Some(scale) = self.scale {
            options = options.scale(scale);
        }
        options
    }
}

/// [`aclnn::ops::attention`]. It saves its operands and the masks, and the backward pass runs it again.
pub fn attention(
    stream: &Stream,
    q: &Var,
    k: &Var,
    v: &Var,
    options: &AttentionOptions,
) -> Result<Var> {
    let y = plain::attention(stream, q.value(), k.value(), v.value(), &options.plain())?;
    let operation =
        operation("attention", [q, k, v], options, |s, grad, [q, k, v], options, outs| {
            plain::attention_backward_into(s, grad, q, k, v, options, outs)
        });
    Ok(operation.finish(y))
}

/// [`aclnn::ops::flash_attention`]. It saves its operands, the masks, its result and the statistics of its
/// softmax, so the backward pass is faster than that of [`attention`].
pub fn flash_attention(
    stream: &Stream,
    q: &Var,
    k: &Var,
    v: &Var,
    options: &AttentionOptions,
) -> Result<Var> {
    const NAME: &str = "flash_attention";
    let y = plain::flash_attention(stream, q.value(), k.value(), v.value(), &options.plain())?;
    let (output, statistics) = (y.output.clone(), y.statistics);
    let operation =
        operation(NAME, [q, k, v], options, move |s, grad, [q, k, v], options, outs| {
            let forward = (&output, statistics.as_ref());
            plain::flash_attention_backward_into(s, grad, q, k, v, forward, options, outs)
        });
    Ok(operation.finish(y.output))
}

/// [`aclnn::ops::paged_attention`]. It has no gradient, so a backward pass that comes here is an error.
pub fn paged_attention(
    stream: &Stream,
    cache: &PagedCache,
    layer: usize,
    q: &Var,
    scale: Option<f32>,
) -> Result<Var> {
    let y = plain::paged_attention(stream, cache, layer, q.value(), scale)?;
    Ok(Operation::new("paged_attention").input_without_gradient(q).finish(y))
}

/// [`aclnn::ops::paged_write`].
///
/// # Errors
///
/// `k` or `v` is tracked. A cache holds no history, so their gradients would be lost.
pub fn paged_write(
    stream: &Stream,
    cache: &mut PagedCache,
    layer: usize,
    k: &Var,
    v: &Var,
) -> Result<()> {
    for (name, x) in [("k", k), ("v", v)] {
        ensure!(
            !x.is_tracked(),
            "paged_write",
            "{name} is tracked, but no gradient flows through a cache; detach it, or train with \
             flash_attention"
        );
    }
    plain::paged_write(stream, cache, layer, k.value(), v.value())
}

/// `backward` gets the gradient of the result, `q`, `k` and `v`, the options, and where the gradients go.
fn operation(
    name: &'static str,
    [q, k, v]: [&Var; 3],
    options: &AttentionOptions,
    backward: impl FnOnce(
        &Stream,
        &DynTensor,
        &[DynTensor; 3],
        &aclnn::AttentionOptions<'_>,
        AttentionGradientViews<'_>,
    ) -> Result<()>
    + Send
    + 'static,
) -> Operation {
    use AttentionOperand::{AdditiveMask, K, Q, V};
    let operands = [Some(q), Some(k), Some(v), options.additive_mask.as_ref()];
    let saved = [q, k, v].map(|x| x.value().clone());
    let options = options.clone();
    Operation::new(name).inputs(operands, move |s, grad, [q, k, v, additive_mask]| {
        let mask = options.additive_mask.as_ref().filter(|_| additive_mask);
        let mut gradients = [
            q.then(|| empty_like(s, &saved[0])).transpose()?,
            k.then(|| empty_like(s, &saved[1])).transpose()?,
            v.then(|| empty_like(s, &saved[2])).transpose()?,
            mask.map(|mask| DynTensor::empty(s, mask.dtype(), mask.shape())).transpose()?,
        ];
        let mut views = Vec::new();
        for (operand, gradient) in [Q, K, V, AdditiveMask].into_iter().zip(&mut gradients) {
            if let Some(gradient) = gradient {
                views.push((operand, gradient.try_view_mut()?));
            }
        }
        let mut outs = AttentionGradientViews::new();
        for (operand, view) in &mut views {
            outs = outs.with(*operand, view);
        }
        backward(s, grad, &saved, &options.plain(), outs)?;
        drop(views);
        Ok(gradients)
    })
}

/// A tensor for the gradient of `x`, with the heads and the tokens in the same order in memory. A model
/// transposes those two axes, and so gets back a contiguous gradient without a copy.
fn empty_like(s: &Stream, x: &DynTensor) -> Result<DynTensor> {
    let (heads, tokens) = (x.shape().len() - 3, x.shape().len() - 2);
    if x.strides()[heads] >= x.strides()[tokens] {
        return DynTensor::empty(s, x.dtype(), x.shape());
    }
    DynTensor::empty(s, x.dtype(), x.transpose(heads, tokens)?.shape())?.transpose(heads, tokens)
}
