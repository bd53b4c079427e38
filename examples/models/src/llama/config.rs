//! A Llama model's `config.json`.

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::settings::Settings;

/// The fields that matter here.
#[derive(Deserialize)]
pub(super) struct Config {
    pub(super) vocab_size: usize,
    pub(super) max_position_embeddings: usize,
    pub(super) hidden_size: usize,
    pub(super) intermediate_size: usize,
    pub(super) num_hidden_layers: usize,
    pub(super) num_attention_heads: usize,
    pub(super) rms_norm_eps: f32,
    #[serde(default)]
    pub(super) tie_word_embeddings: bool,
    #[serde(default)]
    pub(super) attention_bias: bool,
    #[serde(default)]
    pub(super) mlp_bias: bool,
    num_key_value_heads: Option<usize>,
    head_dim: Option<usize>,
}

impl Config {
    /// Refuses the variants that would load, and then give other text than they should.
    pub(super) fn read(settings: &Settings) -> Result<Self> {
        settings.allow_only("hidden_act", "silu")?;
        if !settings.is_on("is_causal")? {
            return Err(settings.unsupported("is_causal"));
        }
        settings.refuse(&[
            "attention_chunk_size",
            "is_encoder_decoder",
            "kv_sharing_modes",
            "sliding_window",
        ])?;
        let layer_types: Vec<String> = settings.get("layer_types")?.unwrap_or_default();
        if layer_types.iter().any(|kind| kind != "full_attention") {
            return Err(settings.unsupported("layer_types"));
        }
        let config: Self = settings.parse()?;
        let (heads, groups) = (config.num_attention_heads, config.groups());
        ensure!(
            heads > 0 && heads.is_multiple_of(groups),
            "num_attention_heads is {heads}, but must be a multiple of the {groups} key-value heads"
        );
        Ok(config)
    }

    /// How many heads of keys and values there are. Each serves a group of the queries' heads.
    pub(super) fn groups(&self) -> usize {
        self.num_key_value_heads.unwrap_or(self.num_attention_heads)
    }

    pub(super) fn head_size(&self) -> usize {
        self.head_dim.unwrap_or(self.hidden_size / self.num_attention_heads)
    }
}
