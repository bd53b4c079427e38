//! The BERT encoder (Devlin et al., 2018).

use aclnn::{AttentionOptions, DType, DynTensor, Gelu, Indices, Result, Stream, ops};
use anyhow::ensure;
use serde::Deserialize;

use crate::files::ModelFiles;
use crate::linear::Linear;
use crate::weights::Weights;

/// The fields of `config.json` that matter here.
#[derive(Deserialize)]
struct Config {
    vocab_size: usize,
    type_vocab_size: usize,
    max_position_embeddings: usize,
    hidden_size: usize,
    intermediate_size: usize,
    num_hidden_layers: usize,
    num_attention_heads: usize,
    layer_norm_eps: Option<f32>,
}

/// A model that was saved with the head for some task has the encoder under `bert`, and older
/// models have other names for a norm's two tensors.
fn usual_name(stored: &str) -> String {
    let name = stored.strip_prefix("bert.").unwrap_or(stored);
    name.replace("LayerNorm.gamma", "LayerNorm.weight").replace("LayerNorm.beta", "LayerNorm.bias")
}

/// The heads of BERT's own tasks come after the states, and the two buffers are constants.
fn has_no_effect(name: &str) -> bool {
    ["pooler.", "cls.", "classifier.", "qa_outputs."].iter().any(|head| name.starts_with(head))
        || ["embeddings.position_ids", "embeddings.token_type_ids"].contains(&name)
}

/// A BERT encoder whose weights are on a device.
pub struct Bert {
    words: DynTensor,
    /// The embedding of each position, plus that of the first segment, in which all tokens are.
    positions: DynTensor,
    norm: Norm,
    layers: Vec<Layer>,
}

impl Bert {
    /// Reads the configuration, and uploads the weights as `dtype`.
    pub fn load(stream: &Stream, files: &ModelFiles, dtype: DType) -> anyhow::Result<Self> {
        let settings = files.config(&["bert"])?;
        settings.allow_only("position_embedding_type", "absolute")?;
        settings.refuse(&[
            "is_decoder",
            "is_causal",
            "add_cross_attention",
            "quantization_config",
        ])?;
        let gelu = match settings.get::<String>("hidden_act")?.as_deref() {
            Some("gelu") | None => Gelu::Erf,
            Some("gelu_new" | "gelu_pytorch_tanh") => Gelu::Tanh,
            Some(_) => return Err(settings.unsupported("hidden_act")),
        };
        let config: Config = settings.parse()?;

        let weights = &Weights::open(stream, files, dtype, usual_name)?;
        let table = |name: &str, rows: usize| {
            weights.tensor(&format!("embeddings.{name}.weight"), &[rows, config.hidden_size])
        };
        let layer = |index| Layer::load(weights, &format!("encoder.layer.{index}"), &config, gelu);
        let words = table("word_embeddings", config.vocab_size)?;
        let positions = table("position_embeddings", config.max_position_embeddings)?;
        let segments = table("token_type_embeddings", config.type_vocab_size)?;
        let model = Self {
            words,
            positions: ops::add(stream, &positions, &segments.select(0, 0)?)?,
            norm: Norm::load(weights, "embeddings.LayerNorm", &config)?,
            layers: (0..config.num_hidden_layers).map(layer).collect::<anyhow::Result<_>>()?,
        };
        weights.finish(has_no_effect)?;
        Ok(model)
    }

    /// The most tokens of a text.
    pub fn max_length(&self) -> usize {
        self.positions.shape()[0]
    }

    /// The type of the weights and the states.
    pub fn dtype(&self) -> DType {
        self.words.dtype()
    }

    /// The size of a token's state.
    pub fn width(&self) -> usize {
        self.words.shape()[1]
    }

    /// The last layer's states of texts that are given as their tokens: `[texts, tokens, width]`.
    /// The shorter texts are padded at their ends.
    pub fn states(&self, s: &Stream, texts: &[&[u32]]) -> Result<DynTensor> {
        let longest = texts.iter().map(|text| text.len()).max().unwrap_or(0);
        let shape = [texts.len(), longest];
        let padded = texts.iter().flat_map(|text| (0..longest).map(|at| text.get(at)));
        let (ids, is_token): (Vec<u32>, Vec<bool>) =
            padded.map(|id| (id.copied().unwrap_or(0), id.is_some())).unzip();
        let ids = s.upload_indices(&ids, &shape, self.words.shape()[0])?;
        if !is_token.contains(&false) {
            return self.encode(s, &ids, &AttentionOptions::new());
        }
        let visible_keys = s.upload(&is_token, &[texts.len(), 1, 1, longest])?;
        self.encode(s, &ids, &AttentionOptions::new().mask(&visible_keys))
    }

    fn encode(&self, s: &Stream, ids: &Indices, mask: &AttentionOptions) -> Result<DynTensor> {
        let tokens = ids.shape()[1];
        let x = ops::index_select(s, &self.words, 0, ids)?;
        let x = ops::add(s, &x, &self.positions.narrow(0, 0, tokens)?)?;
        let mut x = self.norm.forward(s, &x)?;
        for layer in &self.layers {
            x = layer.forward(s, &x, mask)?;
        }
        Ok(x)
    }
}

struct Layer {
    heads: usize,
    query: Linear,
    key: Linear,
    value: Linear,
    output: Linear,
    attention_norm: Norm,
    up: Linear,
    gelu: Gelu,
    down: Linear,
    feed_forward_norm: Norm,
}

impl Layer {
    fn load(weights: &Weights, name: &str, config: &Config, gelu: Gelu) -> anyhow::Result<Self> {
        let &Config { hidden_size: hidden, intermediate_size: inner, .. } = config;
        let heads = config.num_attention_heads;
        ensure!(
            heads > 0 && hidden.is_multiple_of(heads),
            "num_attention_heads is {heads}, which does not divide the hidden_size of {hidden}"
        );
        let linear = |part: &str, inputs, outputs| {
            weights.linear(&format!("{name}.{part}"), inputs, outputs, true)
        };
        let norm = |part: &str| Norm::load(weights, &format!("{name}.{part}.LayerNorm"), config);
        Ok(Self {
            heads,
            query: linear("attention.self.query", hidden, hidden)?,
            key: linear("attention.self.key", hidden, hidden)?,
            value: linear("attention.self.value", hidden, hidden)?,
            output: linear("attention.output.dense", hidden, hidden)?,
            attention_norm: norm("attention.output")?,
            up: linear("intermediate.dense", hidden, inner)?,
            gelu,
            down: linear("output.dense", inner, hidden)?,
            feed_forward_norm: norm("output")?,
        })
    }

    fn forward(&self, s: &Stream, x: &DynTensor, mask: &AttentionOptions) -> Result<DynTensor> {
        let x = self.attention_norm.forward(s, &ops::add(s, x, &self.attend(s, x, mask)?)?)?;
        let inner = ops::gelu(s, &self.up.forward(s, &x)?, self.gelu)?;
        self.feed_forward_norm.forward(s, &ops::add(s, &x, &self.down.forward(s, &inner)?)?)
    }

    fn attend(&self, s: &Stream, x: &DynTensor, mask: &AttentionOptions) -> Result<DynTensor> {
        let q = self.split(&self.query.forward(s, x)?)?;
        let k = self.split(&self.key.forward(s, x)?)?;
        let v = self.split(&self.value.forward(s, x)?)?;
        // The heads write their results side by side.
        let mut heads = DynTensor::empty(s, x.dtype(), x.shape())?;
        let mut out = heads.try_view_mut()?.reshape(q.transpose(1, 2)?.shape())?.transpose(1, 2)?;
        // The padding has the states of an ordinary token, so it needs no guard against NaN.
        ops::flash_attention_into(s, &q, &k, &v, mask, &mut out)?;
        self.output.forward(s, &heads)
    }

    /// From `[batch, tokens, hidden]` to `[batch, heads, tokens, hidden / heads]`.
    fn split(&self, x: &DynTensor) -> Result<DynTensor> {
        let (batch, tokens, hidden) = (x.shape()[0], x.shape()[1], x.shape()[2]);
        x.reshape(&[batch, tokens, self.heads, hidden / self.heads])?.transpose(1, 2)
    }
}

struct Norm {
    weight: DynTensor,
    bias: DynTensor,
    epsilon: f32,
}

impl Norm {
    /// The value in the paper's code, which its configurations do not state.
    const DEFAULT_EPSILON: f32 = 1e-12;

    fn load(weights: &Weights, name: &str, config: &Config) -> anyhow::Result<Self> {
        Ok(Self {
            weight: weights.tensor(&format!("{name}.weight"), &[config.hidden_size])?,
            bias: weights.tensor(&format!("{name}.bias"), &[config.hidden_size])?,
            epsilon: config.layer_norm_eps.unwrap_or(Self::DEFAULT_EPSILON),
        })
    }

    fn forward(&self, s: &Stream, x: &DynTensor) -> Result<DynTensor> {
        ops::layer_norm(s, x, &self.weight, &self.bias, self.epsilon)
    }
}
