//! The two halves of a layer. Their inputs and results are `[rows, hidden]`.

use aclnn::{DynTensor, PagedCache, Result, Stream, ops};

use super::config::Config;
use super::rope::Rotation;
use crate::linear::{Linear, LinearPair, SharedInput};
use crate::weights::Weights;

pub(super) struct Layer {
    pub(super) attention_norm: DynTensor,
    pub(super) attention: Attention,
    pub(super) feed_forward_norm: DynTensor,
    pub(super) feed_forward: FeedForward,
}

impl Layer {
    pub(super) fn load(weights: &Weights, index: usize, config: &Config) -> anyhow::Result<Self> {
        let name = format!("model.layers.{index}");
        let norm = |part| weights.tensor(&format!("{name}.{part}.weight"), &[config.hidden_size]);
        Ok(Self {
            attention_norm: norm("input_layernorm")?,
            attention: Attention::load(weights, &format!("{name}.self_attn"), index, config)?,
            feed_forward_norm: norm("post_attention_layernorm")?,
            feed_forward: FeedForward::load(weights, &format!("{name}.mlp"), config)?,
        })
    }
}

pub(super) struct Attention {
    /// Its place in the cache.
    layer: usize,
    head_size: usize,
    epsilon: f32,
    query: Linear,
    key: Linear,
    value: Linear,
    /// The weights of the norms of a query and of a key.
    head_norms: Option<[DynTensor; 2]>,
    output: Linear,
}

impl Attention {
    fn load(weights: &Weights, name: &str, layer: usize, config: &Config) -> anyhow::Result<Self> {
        let Config { hidden_size: hidden, variant, .. } = config;
        let head_size = config.head_size();
        let all_heads = config.num_attention_heads.saturating_mul(head_size);
        let all_groups = config.groups().saturating_mul(head_size);
        let to_heads = |part, outputs| {
            weights.linear(&format!("{name}.{part}"), *hidden, outputs, variant.has_head_bias)
        };
        let norm = |part| weights.tensor(&format!("{name}.{part}.weight"), &[head_size]);
        let norms = || anyhow::Ok([norm("q_norm")?, norm("k_norm")?]);
        let output = format!("{name}.o_proj");
        Ok(Self {
            layer,
            head_size,
            epsilon: config.rms_norm_eps,
            query: to_heads("q_proj", all_heads)?,
            key: to_heads("k_proj", all_groups)?,
            value: to_heads("v_proj", all_groups)?,
            head_norms: variant.has_head_norms.then(norms).transpose()?,
            output: weights.linear(&output, all_heads, *hidden, variant.has_output_bias)?,
        })
    }

    pub(super) fn forward(
        &self,
        s: &Stream,
        x: &DynTensor,
        rotation: &Rotation,
        cache: &mut PagedCache,
    ) -> Result<DynTensor> {
        let mut x = SharedInput::new(x);
        let mut q = self.split(x.through(s, &self.query)?)?;
        let mut k = self.split(x.through(s, &self.key)?)?;
        let v = self.split(x.through(s, &self.value)?)?;
        if let Some([query_norm, key_norm]) = &self.head_norms {
            q = ops::rms_norm(s, &q, query_norm, self.epsilon)?;
            k = ops::rms_norm(s, &k, key_norm, self.epsilon)?;
        }
        rotation.apply(s, &mut q, &mut k)?;

        ops::paged_write(s, cache, self.layer, &k, &v)?;
        let heads = ops::paged_attention(s, cache, self.layer, &q, None)?;
        let side_by_side = [heads.shape()[0], heads.shape()[1] * self.head_size];
        self.output.forward(s, &heads.reshape(&side_by_side)?)
    }

    /// From `[rows, heads × head size]` to `[rows, heads, head size]`.
    fn split(&self, x: DynTensor) -> Result<DynTensor> {
        x.reshape(&[x.shape()[0], x.shape()[1] / self.head_size, self.head_size])
    }
}

/// SwiGLU (Shazeer, 2020): `down(silu(gate(x)) · up(x))`.
pub(super) struct FeedForward {
    gate_and_up: LinearPair,
    down: Linear,
}

impl FeedForward {
    fn load(weights: &Weights, name: &str, config: &Config) -> anyhow::Result<Self> {
        let &Config { hidden_size: hidden, intermediate_size: inner, .. } = config;
        let has_bias = config.variant.has_feed_forward_bias;
        let linear = |part, inputs, outputs| {
            weights.linear(&format!("{name}.{part}"), inputs, outputs, has_bias)
        };
        let gate = linear("gate_proj", hidden, inner)?;
        let up = linear("up_proj", hidden, inner)?;
        Ok(Self { gate_and_up: weights.pair(gate, up)?, down: linear("down_proj", inner, hidden)? })
    }

    pub(super) fn forward(&self, s: &Stream, x: &DynTensor) -> Result<DynTensor> {
        let inner = ops::swiglu(s, &self.gate_and_up.forward(s, x)?)?;
        self.down.forward(s, &inner)
    }
}
