//! The Llama decoder (Touvron et al., 2023), with grouped queries (Ainslie et al., 2023).
//!
//! Mistral adds a sliding window to it, Qwen2 three biases, and Qwen3 a norm of each query and key.

mod config;
mod layer;
mod rope;

use aclnn::{CacheShape, DType, DynTensor, Indices, PagedCache, Result, Stream, Tensor, ops};
use anyhow::ensure;
use clap::ValueEnum;

use self::config::{Config, MODEL_TYPES};
use self::layer::Layer;
use self::rope::{Rope, Rotation};
use crate::files::ModelFiles;
use crate::generation::Generation;
use crate::linear::Linear;
use crate::quantization::Storage;
use crate::weights::Weights;

/// The table from tokens to states, and the one from states to scores.
const WORDS: &str = "model.embed_tokens.weight";
const OUTPUT: &str = "lm_head.weight";

/// The tokens in a page of the cache, as in the vendor's own server.
const PAGE_SIZE: usize = 128;

/// What a model of floats is converted to as it loads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Quantize {
    /// Weights of 8 bits, with a scale for each output
    Int8,
}

/// A Llama model whose weights are on a device.
pub struct Llama {
    config: Config,
    pub(crate) generation: Generation,
    words: DynTensor,
    /// The angle by which each element of a head turns from one position to the next.
    frequencies: Tensor<f32>,
    layers: Vec<Layer>,
    norm: DynTensor,
    /// It may share its memory with `words`.
    output: Linear,
}

impl Llama {
    /// Reads the configuration, and uploads the weights as `dtype`. Those of an 8-bit checkpoint
    /// stay in 8 bits.
    pub fn load(stream: &Stream, files: &ModelFiles, dtype: DType) -> anyhow::Result<Self> {
        Self::load_with(stream, files, dtype, None)
    }

    /// The same, but converts each linear layer and the output table as soon as it is uploaded.
    pub fn load_quantized(
        stream: &Stream,
        files: &ModelFiles,
        dtype: DType,
        quantize: Quantize,
    ) -> anyhow::Result<Self> {
        Self::load_with(stream, files, dtype, Some(quantize))
    }

    fn load_with(
        stream: &Stream,
        files: &ModelFiles,
        dtype: DType,
        quantize: Option<Quantize>,
    ) -> anyhow::Result<Self> {
        let settings = files.config(&MODEL_TYPES)?;
        let config = Config::read(&settings)?;
        let rope = Rope::read(&settings)?;
        let generation = Generation::read(files)?;
        let mut storage = Storage::read(&settings)?;
        if let Some(Quantize::Int8) = quantize {
            ensure!(
                matches!(storage, Storage::Floats),
                settings.error("quantization_config", "the model is quantised already")
            );
            storage = Storage::FloatsToInt8;
        }

        let weights = &Weights::open(stream, files, dtype, usual_name)?.stored_as(storage);
        let (words, output) = load_tables(weights, &config)?;
        let layer = |index| Layer::load(weights, index, &config);
        let layers = (0..config.num_hidden_layers).map(layer).collect::<anyhow::Result<_>>()?;
        let norm = weights.tensor("model.norm.weight", &[config.hidden_size])?;
        // Older models store the frequencies, which `transformers` computes anew.
        weights.finish(|name| name.ends_with("rotary_emb.inv_freq"))?;

        // Each element of a head's first half makes a pair with one of the second.
        let frequencies = rope.frequencies(config.head_size() / 2).repeat(2);
        let frequencies = stream.upload(&frequencies, &[config.head_size()])?;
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

    /// The type of the states, and of the weights that are not in 8 bits.
    pub fn dtype(&self) -> DType {
        self.words.dtype()
    }

    /// How many tokens the model knows.
    pub fn vocabulary(&self) -> usize {
        self.config.vocab_size
    }

    /// The shape of a cache for this model, with so many pages of 128 tokens.
    pub fn cache_shape(&self, pages: usize) -> CacheShape {
        CacheShape {
            layers: self.layers.len(),
            groups: self.config.groups(),
            head_size: self.config.head_size(),
            pages,
            page_size: PAGE_SIZE,
            sliding_window: self.config.variant.sliding_window,
        }
    }

    /// Adds the rows of the cache's current step to it, and gives their last states: `[rows, hidden]`.
    ///
    /// `tokens` and `positions` are `[rows]`. A decoding step may be captured.
    pub fn states(
        &self,
        s: &Stream,
        tokens: &Indices,
        positions: &Indices,
        cache: &mut PagedCache,
    ) -> Result<DynTensor> {
        let epsilon = self.config.rms_norm_eps;
        let rotation = Rotation::new(s, positions, &self.frequencies, self.dtype())?;
        let mut x = ops::index_select(s, &self.words, 0, tokens)?;
        let mut normed = ops::rms_norm(s, &x, self.norm_before(0), epsilon)?;
        // Each residual sum shares a launch with the norm that follows it.
        for (index, layer) in self.layers.iter().enumerate() {
            let update = layer.attention.forward(s, &normed, &rotation, cache)?;
            (normed, x) = ops::add_rms_norm(s, &update, &x, &layer.feed_forward_norm, epsilon)?;
            let update = layer.feed_forward.forward(s, &normed)?;
            (normed, x) = ops::add_rms_norm(s, &update, &x, self.norm_before(index + 1), epsilon)?;
        }
        Ok(normed)
    }

    /// For some rows of [`Self::states`], the score of each token that could follow: `[rows, vocabulary]`.
    pub fn scores(&self, s: &Stream, states: &DynTensor) -> Result<Tensor<f32>> {
        self.output.forward_to_f32(s, states)
    }

    /// The norm of this layer's input, or after the last layer that of the model's output.
    fn norm_before(&self, layer: usize) -> &DynTensor {
        self.layers.get(layer).map_or(&self.norm, |layer| &layer.attention_norm)
    }
}

/// The table of words, and the layer that gives the scores.
fn load_tables(weights: &Weights, config: &Config) -> anyhow::Result<(DynTensor, Linear)> {
    let shape = [config.vocab_size, config.hidden_size];
    // Tied tables may be stored under either name. If both are stored, each keeps its own use.
    let has_both = weights.is_waiting(WORDS) && weights.is_waiting(OUTPUT);
    if config.tie_word_embeddings && !has_both {
        let name = if weights.is_waiting(OUTPUT) { OUTPUT } else { WORDS };
        let words = weights.tensor(name, &shape)?;
        return Ok((words.clone(), weights.output_from(words)?));
    }
    Ok((weights.tensor(WORDS, &shape)?, weights.output("lm_head", shape)?))
}

/// A model that was saved without its head lacks the prefix.
fn usual_name(stored: &str) -> String {
    let is_usual = stored.starts_with("model.") || stored.starts_with("lm_head.");
    if is_usual { stored.into() } else { format!("model.{stored}") }
}
