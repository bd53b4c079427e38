//! A layer and its two halves. Their inputs and results are `[rows, hidden]`.

use std::slice;

use aclnn::{DynTensor, PagedCache, Result, Stream};
use aclnn_tape::{Var, ops};

use super::config::Config;
use super::rope::Rotation;
use super::texts::Texts;
use crate::adapter::{Place, Updates};
use crate::linear::{Frozen, Linear, LinearPair, SharedInput};
use crate::weights::Weights;

/// Where a row finds the keys and values of the tokens before it.
pub(super) enum Keys<'a> {
    /// In the cache, to which the rows are added. This has no gradient.
    InCache(&'a mut PagedCache),
    /// Among the other rows.
    InTexts(&'a Texts),
}

pub(super) struct Layer {
    pub(super) attention_norm: Var,
    attention: Attention,
    feed_forward_norm: Var,
    feed_forward: FeedForward,
}

impl Layer {
    pub(super) fn load(weights: &Weights, index: usize, config: &Config) -> anyhow::Result<Self> {
        let name = format!("model.layers.{index}");
        let norm = |part| weights.tensor(&format!("{name}.{part}.weight"), &[config.hidden_size]);
        Ok(Self {
            attention_norm: norm("input_layernorm")?.into(),
            attention: Attention::load(weights, &format!("{name}.self_attn"), index, config)?,
            feed_forward_norm: norm("post_attention_layernorm")?.into(),
            feed_forward: FeedForward::load(weights, &format!("{name}.mlp"), config)?,
        })
    }

    /// Each residual sum shares a launch with the norm that follows it. So a layer takes its input
    /// both after its first norm and before it, and gives the same for `next_norm`.
    pub(super) fn forward(
        &self,
        s: &Stream,
        [normed, x]: &[Var; 2],
        next_norm: &Var,
        rotation: &Rotation,
        keys: Keys,
        updates: &Updates,
    ) -> Result<[Var; 2]> {
        let change = self.attention.forward(s, normed, rotation, keys, updates)?;
        let epsilon = self.attention.epsilon;
        let (normed, x) = ops::add_rms_norm(s, &change, x, &self.feed_forward_norm, epsilon)?;
        let change = self.feed_forward.forward(s, &normed, updates)?;
        Ok(ops::add_rms_norm(s, &change, &x, next_norm, epsilon)?.into())
    }

    pub(super) fn places(&self) -> [&Place; 7] {
        let Attention { query, key, value, output, .. } = &self.attention;
        let FeedForward { gate_and_up_places: [gate, up], down, .. } = &self.feed_forward;
        [&query.place, &key.place, &value.place, &output.place, gate, up, &down.place]
    }
}

/// A linear layer that an adapter may change.
pub(super) struct Projection {
    pub(super) place: Place,
    pub(super) base: Linear,
}

impl Projection {
    fn load(weights: &Weights, place: Place, has_bias: bool) -> anyhow::Result<Self> {
        let base = weights.linear(&place.name, place.inputs, place.outputs, has_bias)?;
        Ok(Self { place, base })
    }

    fn forward(&self, s: &Stream, x: &Var, updates: &Updates) -> Result<Var> {
        self.adapted(s, x, self.base.forward(s, x.value())?, updates)
    }

    /// The layer's result for the rows `x`, given what its own weights have made of them.
    pub(super) fn adapted(
        &self,
        s: &Stream,
        x: &Var,
        y: DynTensor,
        updates: &Updates,
    ) -> Result<Var> {
        updates.add(s, slice::from_ref(&self.place), x, self.base.on_tape(x, y))
    }
}

struct Attention {
    /// Its place in the cache.
    layer: usize,
    head_size: usize,
    epsilon: f32,
    query: Projection,
    key: Projection,
    value: Projection,
    /// The weights of the norms of a query and of a key.
    head_norms: Option<[Var; 2]>,
    output: Projection,
}

impl Attention {
    fn load(weights: &Weights, name: &str, layer: usize, config: &Config) -> anyhow::Result<Self> {
        let Config { hidden_size: hidden, variant, .. } = config;
        let head_size = config.head_size();
        let all_heads = config.num_attention_heads.saturating_mul(head_size);
        let all_groups = config.groups().saturating_mul(head_size);
        let to_heads = |part, outputs| {
            let place = Place { name: format!("{name}.{part}"), inputs: *hidden, outputs };
            Projection::load(weights, place, variant.has_head_bias)
        };
        let norm = |part| weights.tensor(&format!("{name}.{part}.weight"), &[head_size]);
        let norms = || anyhow::Ok([norm("q_norm")?.into(), norm("k_norm")?.into()]);
        let output = Place { name: format!("{name}.o_proj"), inputs: all_heads, outputs: *hidden };
        Ok(Self {
            layer,
            head_size,
            epsilon: config.rms_norm_eps,
            query: to_heads("q_proj", all_heads)?,
            key: to_heads("k_proj", all_groups)?,
            value: to_heads("v_proj", all_groups)?,
            head_norms: variant.has_head_norms.then(norms).transpose()?,
            output: Projection::load(weights, output, variant.has_output_bias)?,
        })
    }

    fn forward(
        &self,
        s: &Stream,
        x: &Var,
        rotation: &Rotation,
        keys: Keys,
        updates: &Updates,
    ) -> Result<Var> {
        let mut shared = SharedInput::new(x.value());
        let mut to_heads = |layer: &Projection| {
            self.split(layer.adapted(s, x, shared.through(s, &layer.base)?, updates)?)
        };
        let mut q = to_heads(&self.query)?;
        let mut k = to_heads(&self.key)?;
        let v = to_heads(&self.value)?;
        if let Some([query_norm, key_norm]) = &self.head_norms {
            q = ops::rms_norm(s, &q, query_norm, self.epsilon)?;
            k = ops::rms_norm(s, &k, key_norm, self.epsilon)?;
        }
        rotation.apply(s, &mut q, &mut k)?;

        let heads = match keys {
            Keys::InTexts(texts) => texts.attend(s, &q, &k, &v)?,
            Keys::InCache(cache) => {
                ops::paged_write(s, cache, self.layer, &k, &v)?;
                ops::paged_attention(s, cache, self.layer, &q, None)?
            }
        };
        let side_by_side = heads.reshape(&[heads.shape()[0], self.output.place.inputs])?;
        self.output.forward(s, &side_by_side, updates)
    }

    /// From `[rows, heads × head size]` to `[rows, heads, head size]`.
    fn split(&self, x: Var) -> Result<Var> {
        x.reshape(&[x.shape()[0], x.shape()[1] / self.head_size, self.head_size])
    }
}

/// SwiGLU (Shazeer, 2020): `down(silu(gate(x)) · up(x))`.
struct FeedForward {
    gate_and_up: LinearPair,
    gate_and_up_places: [Place; 2],
    down: Projection,
}

impl FeedForward {
    fn load(weights: &Weights, name: &str, config: &Config) -> anyhow::Result<Self> {
        let &Config { hidden_size: hidden, intermediate_size: inner, .. } = config;
        let projection = |part, inputs, outputs| {
            let place = Place { name: format!("{name}.{part}"), inputs, outputs };
            Projection::load(weights, place, config.variant.has_feed_forward_bias)
        };
        let gate = projection("gate_proj", hidden, inner)?;
        let up = projection("up_proj", hidden, inner)?;
        Ok(Self {
            gate_and_up: weights.pair(gate.base, up.base)?,
            gate_and_up_places: [gate.place, up.place],
            down: projection("down_proj", inner, hidden)?,
        })
    }

    fn forward(&self, s: &Stream, x: &Var, updates: &Updates) -> Result<Var> {
        let both = self.gate_and_up.on_tape(x, self.gate_and_up.forward(s, x.value())?);
        let inner = ops::swiglu(s, &updates.add(s, &self.gate_and_up_places, x, both)?)?;
        self.down.forward(s, &inner, updates)
    }
}
