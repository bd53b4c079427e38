//! The Llama decoder (Touvron et al., 2023), with grouped queries (Ainslie et al., 2023).
//!
//! Mistral adds a sliding window to it, Qwen2 three biases, and Qwen3 a norm of each query and key.
//!
//! It is written on [`aclnn_tape`], so the same layers decode and train. They differ only in where
//! attention finds the earlier tokens.

mod config;
mod layer;
mod loss;
mod rope;
mod texts;

use std::sync::Arc;

use aclnn::{CacheShape, DType, DynTensor, Indices, PagedCache, Result, Stream, Tensor};
use aclnn_tape::{Var, ops};
use anyhow::{Context, ensure};
use clap::ValueEnum;

use self::config::{Config, MODEL_TYPES};
use self::layer::{Keys, Layer, Projection};
pub use self::loss::Activations;
use self::rope::{Rope, Rotation};
use crate::adapter::{Adapter, Place, Updates};
use crate::files::ModelFiles;
use crate::generation::Generation;
use crate::linear::Linear;
use crate::quantization::Storage;
use crate::weights::Weights;

/// What the programs run without `--model`.
pub const DEFAULT_MODEL: &str = "HuggingFaceTB/SmolLM2-135M-Instruct";

/// The layer from tokens to states, the one from states to scores, and their tables.
pub(crate) const WORDS_LAYER: &str = "model.embed_tokens";
pub(crate) const OUTPUT_LAYER: &str = "lm_head";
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

impl Quantize {
    /// The type to compute in, unless another is asked for.
    pub fn usual_dtype(quantize: Option<Self>) -> DType {
        // In f32, every product would first widen its 8-bit weights.
        if quantize.is_some() { DType::Bf16 } else { DType::F32 }
    }
}

/// The texts that a model can learn from.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) max_length: usize,
    pub(crate) vocabulary: usize,
}

impl Limits {
    /// Also refuses a setting that `transformers` applies only in training.
    pub(crate) fn for_training(files: &ModelFiles) -> anyhow::Result<Self> {
        let settings = files.config(&MODEL_TYPES)?;
        settings.allow_only("attention_dropout", 0)?;
        let config = Config::read(&settings)?;
        Ok(Self { max_length: config.max_position_embeddings, vocabulary: config.vocab_size })
    }
}

/// A Llama model whose weights are on a device.
pub struct Llama {
    config: Config,
    pub(crate) generation: Generation,
    words: Var,
    /// The angle by which each element of a head turns from one position to the next.
    frequencies: Tensor<f32>,
    layers: Vec<Arc<Layer>>,
    norm: Var,
    /// It may share its memory with `words`.
    output: Arc<Projection>,
    /// Those of the adapter that it decodes with, if any.
    updates: Updates,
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

    /// Either of the two.
    pub fn load_with(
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
        let layer = |index| Layer::load(weights, index, &config).map(Arc::new);
        let layers = (0..config.num_hidden_layers).map(layer).collect::<anyhow::Result<_>>()?;
        let norm = weights.tensor("model.norm.weight", &[config.hidden_size])?;
        // Older models store the frequencies, which `transformers` computes anew.
        weights.finish(|name| name.ends_with("rotary_emb.inv_freq"))?;

        // Each element of a head's first half makes a pair with one of the second.
        let frequencies = rope.frequencies(config.head_size() / 2).repeat(2);
        let frequencies = stream.upload(&frequencies, &[config.head_size()])?;
        let place = Place {
            name: OUTPUT_LAYER.into(),
            inputs: config.hidden_size,
            outputs: config.vocab_size,
        };
        Ok(Self {
            config,
            generation,
            words: words.into(),
            frequencies,
            layers,
            norm: norm.into(),
            output: Arc::new(Projection { place, base: output }),
            updates: Updates::default(),
        })
    }

    /// From now on it decodes with this adapter, in place of any earlier one.
    pub fn adapt(&mut self, adapter: &Adapter) -> Result<()> {
        self.updates = adapter.updates(&adapter.weights, None)?;
        Ok(())
    }

    /// Its linear layers, in the order in which they run.
    pub(crate) fn places(&self) -> impl Iterator<Item = &Place> {
        self.layers.iter().flat_map(|layer| layer.places()).chain([&self.output.place])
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
        let rotation = Rotation::new(s, positions, &self.frequencies, self.dtype())?;
        let mut x = self.embed(s, tokens)?;
        for (index, layer) in self.layers.iter().enumerate() {
            let next_norm = self.norm_before(index + 1);
            x = layer.forward(s, &x, next_norm, &rotation, Keys::InCache(cache), &self.updates)?;
        }
        let [normed, _] = x;
        Ok(normed.into_value())
    }

    /// The input of the first [layer](Layer::forward).
    fn embed(&self, s: &Stream, tokens: &Indices) -> Result<[Var; 2]> {
        let x = ops::index_select(s, &self.words, 0, tokens)?;
        Ok([ops::rms_norm(s, &x, self.norm_before(0), self.config.rms_norm_eps)?, x])
    }

    /// For some rows of [`Self::states`], the score of each token that could follow: `[rows, vocabulary]`.
    pub fn scores(&self, s: &Stream, states: &DynTensor) -> Result<Tensor<f32>> {
        let Projection { place, base } = &*self.output;
        let mut scores = base.forward_to_f32(s, states)?;
        if let Some(update) = self.updates.of(s, place, &states.clone().into())? {
            aclnn::ops::add_in_place(s, &mut scores, &update.value().typed::<f32>()?)?;
        }
        Ok(scores)
    }

    /// The norm of this layer's input, or after the last layer that of the model's output.
    fn norm_before(&self, layer: usize) -> &Var {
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
    Ok((weights.tensor(WORDS, &shape)?, weights.output(OUTPUT_LAYER, shape)?))
}

/// The table of [`WORDS_LAYER`] or [`OUTPUT_LAYER`], read from the files again.
pub(crate) fn stored_table(
    s: &Stream,
    files: &ModelFiles,
    layer: &str,
    dtype: DType,
) -> anyhow::Result<DynTensor> {
    let file = files.weights()?;
    let stored_as = |usual: &str| file.names().find(|&name| usual_name(name) == usual);
    // Tied tables are stored once.
    let name = stored_as(&format!("{layer}.weight")).or(stored_as(WORDS)).or(stored_as(OUTPUT));
    Ok(file.load_as(s, name.with_context(|| format!("the model lacks {layer}"))?, dtype)?)
}

/// A model that was saved without its head lacks the prefix.
fn usual_name(stored: &str) -> String {
    let is_usual = stored.starts_with("model.") || stored.starts_with("lm_head.");
    if is_usual { stored.into() } else { format!("model.{stored}") }
}
