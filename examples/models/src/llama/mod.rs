//! The Llama decoder (Touvron et al., 2023), with grouped queries (Ainslie et al., 2023).

mod config;
mod rope;

use aclnn::{AttentionOptions, DType, DynTensor, Indices, Result, RopePairs, Stream, Tensor, ops};

use self::config::Config;
use crate::files::ModelFiles;
use crate::generation::Generation;
use crate::weights::{Linear, Weights};

/// The table from tokens to states, and the one from states to scores.
const WORDS: &str = "model.embed_tokens.weight";
const OUTPUT: &str = "lm_head.weight";

/// A Llama model whose weights are on a device.
pub struct Llama {
    config: Config,
    pub(crate) generation: Generation,
    words: DynTensor,
    /// The angle by which each pair of a head's elements turns from one position to the next.
    frequencies: Tensor<f32>,
    layers: Vec<Layer>,
    norm: DynTensor,
    /// It may share its memory with `words`.
    output: DynTensor,
}

/// One layer's keys and values of the tokens so far, each `[groups, positions, head size]`.
pub(crate) struct Cache {
    keys: DynTensor,
    values: DynTensor,
}

/// Where the new tokens stand, in the forms that every layer needs.
struct Places<'a> {
    positions: &'a Indices,
    cos: Tensor<f32>,
    sin: Tensor<f32>,
    /// `[tokens, window]`: whether a token sees a position.
    visible: Tensor<bool>,
}

impl Llama {
    /// Reads the configuration, and uploads the weights as `dtype`.
    pub fn load(stream: &Stream, files: &ModelFiles, dtype: DType) -> anyhow::Result<Self> {
        let settings = files.config("llama")?;
        let config = Config::read(&settings)?;
        let rope = rope::Rope::read(&settings)?;
        let generation = Generation::read(files)?;

        let weights = &Weights::open(stream, files, dtype, usual_name)?;
        let table = |name| weights.tensor(name, &[config.vocab_size, config.hidden_size]);
        // Tied tables may be stored under either name. If both are stored, each keeps its own use.
        let has_both = weights.is_waiting(WORDS) && weights.is_waiting(OUTPUT);
        let (words, output) = if config.tie_word_embeddings && !has_both {
            let tied = table(if weights.is_waiting(OUTPUT) { OUTPUT } else { WORDS })?;
            (tied.clone(), tied)
        } else {
            (table(WORDS)?, table(OUTPUT)?)
        };
        let layer = |index| Layer::load(weights, &format!("model.layers.{index}"), &config);
        let layers = (0..config.num_hidden_layers).map(layer).collect::<anyhow::Result<_>>()?;
        let norm = weights.tensor("model.norm.weight", &[config.hidden_size])?;
        // Older models store the frequencies, which `transformers` computes anew.
        weights.finish(|name| name.ends_with("rotary_emb.inv_freq"))?;

        let pairs = config.head_size() / 2;
        let frequencies = stream.upload(&rope.frequencies(pairs), &[pairs])?;
        Ok(Self { config, generation, words, frequencies, layers, norm, output })
    }

    /// The most tokens that the model can read.
    pub fn max_length(&self) -> usize {
        self.config.max_position_embeddings
    }

    /// Whether this token ends a text.
    pub fn is_end(&self, token: u32) -> bool {
        self.generation.end_tokens.contains(&token)
    }

    /// The most tokens that the model's own settings add to a prompt of this length.
    pub fn suggested_count(&self, prompt_length: usize) -> Option<usize> {
        self.generation.most_tokens(prompt_length)
    }

    /// The type of the weights and the states.
    pub fn dtype(&self) -> DType {
        self.words.dtype()
    }

    pub(crate) fn vocabulary(&self) -> usize {
        self.config.vocab_size
    }

    /// An empty cache for each layer.
    pub(crate) fn caches(&self, s: &Stream, positions: usize) -> Result<Vec<Cache>> {
        let shape = [self.config.groups(), positions, self.config.head_size()];
        let zeros = || DynTensor::zeros(s, self.dtype(), &shape);
        self.layers.iter().map(|_| Ok(Cache { keys: zeros()?, values: zeros()? })).collect()
    }

    /// Adds `tokens` to the caches at `positions`, and scores each token that could follow the last.
    ///
    /// Attention looks at the first `window` positions of a cache. No shape depends on the positions
    /// themselves, so one graph serves all of them within a window.
    pub(crate) fn forward(
        &self,
        s: &Stream,
        tokens: &Indices,
        positions: &Indices,
        caches: &mut [Cache],
        window: usize,
    ) -> Result<Tensor<f32>> {
        let column = positions.view().unsqueeze(1)?;
        let angles = ops::mul(s, &ops::cast::<f32>(s, &column)?, &self.frequencies)?;
        let visible = ops::le(s, &ops::arange::<i64>(s, 0, window as i64, 1)?, &column)?;
        let (cos, sin) = (ops::cos(s, &angles)?, ops::sin(s, &angles)?);
        let places = Places { positions, cos, sin, visible };

        let mut x = ops::index_select(s, &self.words, 0, tokens)?;
        for (layer, cache) in self.layers.iter().zip(caches) {
            x = layer.forward(s, &x, &places, cache)?;
        }
        let last = x.narrow(0, tokens.len() - 1, 1)?;
        let last = ops::rms_norm(s, &last, &self.norm, self.config.rms_norm_eps)?;
        // Scores in 16 bits would often tie.
        ops::matmul_f32(s, &last, &self.output.transpose(0, 1)?)
    }
}

/// A model that was saved without its head lacks the prefix.
fn usual_name(stored: &str) -> String {
    let is_usual = stored.starts_with("model.") || stored == OUTPUT;
    if is_usual { stored.into() } else { format!("model.{stored}") }
}

struct Layer {
    head_size: usize,
    epsilon: f32,
    attention_norm: DynTensor,
    query: Linear,
    key: Linear,
    value: Linear,
    output: Linear,
    feed_forward_norm: DynTensor,
    gate: Linear,
    up: Linear,
    down: Linear,
}

impl Layer {
    fn load(weights: &Weights, name: &str, config: &Config) -> anyhow::Result<Self> {
        let &Config { hidden_size: hidden, intermediate_size: inner, .. } = config;
        let all_heads = config.num_attention_heads.saturating_mul(config.head_size());
        let all_groups = config.groups().saturating_mul(config.head_size());
        let norm = |part: &str| weights.tensor(&format!("{name}.{part}.weight"), &[hidden]);
        let attention = |part: &str, inputs, outputs| {
            let name = format!("{name}.self_attn.{part}");
            weights.linear(&name, inputs, outputs, config.attention_bias)
        };
        let feed_forward = |part: &str, inputs, outputs| {
            weights.linear(&format!("{name}.mlp.{part}"), inputs, outputs, config.mlp_bias)
        };
        Ok(Self {
            head_size: config.head_size(),
            epsilon: config.rms_norm_eps,
            attention_norm: norm("input_layernorm")?,
            query: attention("q_proj", hidden, all_heads)?,
            key: attention("k_proj", hidden, all_groups)?,
            value: attention("v_proj", hidden, all_groups)?,
            output: attention("o_proj", all_heads, hidden)?,
            feed_forward_norm: norm("post_attention_layernorm")?,
            gate: feed_forward("gate_proj", hidden, inner)?,
            up: feed_forward("up_proj", hidden, inner)?,
            down: feed_forward("down_proj", inner, hidden)?,
        })
    }

    /// `x` is `[tokens, hidden]`.
    fn forward(
        &self,
        s: &Stream,
        x: &DynTensor,
        places: &Places,
        cache: &mut Cache,
    ) -> Result<DynTensor> {
        let normed = ops::rms_norm(s, x, &self.attention_norm, self.epsilon)?;
        let x = ops::add(s, x, &self.attend(s, &normed, places, cache)?)?;

        let normed = ops::rms_norm(s, &x, &self.feed_forward_norm, self.epsilon)?;
        let gate = ops::silu(s, &self.gate.forward(s, &normed)?)?;
        let inner = ops::mul(s, &gate, &self.up.forward(s, &normed)?)?;
        ops::add(s, &x, &self.down.forward(s, &inner)?)
    }

    fn attend(
        &self,
        s: &Stream,
        x: &DynTensor,
        Places { positions, cos, sin, visible }: &Places,
        cache: &mut Cache,
    ) -> Result<DynTensor> {
        let rotate = |x: &DynTensor| ops::rope(s, &self.split(x)?, cos, sin, RopePairs::Halves);
        let q = rotate(&self.query.forward(s, x)?)?;
        let k = rotate(&self.key.forward(s, x)?)?;
        let v = self.split(&self.value.forward(s, x)?)?;
        ops::index_copy_in_place(s, &mut cache.keys.try_view_mut()?, 1, positions, &k)?;
        ops::index_copy_in_place(s, &mut cache.values.try_view_mut()?, 1, positions, &v)?;

        let (tokens, window) = (visible.shape()[0], visible.shape()[1]);
        let keys = cache.keys.narrow(1, 0, window)?;
        let values = cache.values.narrow(1, 0, window)?;
        let heads = ops::attention(s, &q, &keys, &values, &AttentionOptions::new().mask(visible))?;
        let side_by_side = ops::contiguous(s, &heads.transpose(0, 1)?)?;
        self.output.forward(s, &side_by_side.reshape(&[tokens, heads.len() / tokens])?)
    }

    /// From `[tokens, heads × head size]` to `[heads, tokens, head size]`.
    fn split(&self, x: &DynTensor) -> Result<DynTensor> {
        let (tokens, width) = (x.shape()[0], x.shape()[1]);
        x.reshape(&[tokens, width / self.head_size, self.head_size])?.transpose(0, 1)
    }
}
