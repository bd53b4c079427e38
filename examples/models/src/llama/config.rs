//! A Llama model's `config.json`, in the forms that versions of `transformers` have written.

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::files::ModelFiles;

/// The base of the rotary frequencies in the paper.
const DEFAULT_ROPE_THETA: f32 = 10_000.0;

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
    hidden_act: String,
    num_key_value_heads: Option<usize>,
    head_dim: Option<usize>,
    eos_token_id: Option<Ids>,
    rope_theta: Option<f32>,
    rope_scaling: Option<Rope>,
    rope_parameters: Option<Rope>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "eos_token_id must be a number or a list of numbers")]
enum Ids {
    One(u32),
    Several(Vec<u32>),
}

#[derive(Deserialize)]
struct Rope {
    rope_type: Option<String>,
    #[serde(rename = "type")]
    old_rope_type: Option<String>,
    rope_theta: Option<f32>,
}

impl Config {
    /// Refuses the variants that would load, and then give other text than they should.
    pub(super) fn read(files: &ModelFiles) -> Result<Self> {
        let config: Self = files.config("llama")?;
        ensure!(
            config.hidden_act == "silu",
            "the hidden_act `{}` is unsupported",
            config.hidden_act
        );
        for rope in config.ropes() {
            let kind = rope.rope_type.as_ref().or(rope.old_rope_type.as_ref());
            if let Some(kind) = kind {
                ensure!(kind == "default", "the rope_type `{kind}` is unsupported");
            }
        }
        let (heads, groups) = (config.num_attention_heads, config.groups());
        ensure!(
            heads > 0 && heads.is_multiple_of(groups),
            "num_attention_heads is {heads}, but must be a multiple of the {groups} key-value heads"
        );
        let theta = config.rope_theta();
        ensure!(theta > 0.0, "rope_theta is {theta}, but must be positive");
        Ok(config)
    }

    /// How many heads of keys and values there are. Each serves a group of the queries' heads.
    pub(super) fn groups(&self) -> usize {
        self.num_key_value_heads.unwrap_or(self.num_attention_heads)
    }

    pub(super) fn head_size(&self) -> usize {
        self.head_dim.unwrap_or(self.hidden_size / self.num_attention_heads)
    }

    pub(super) fn rope_theta(&self) -> f32 {
        let nested = self.ropes().find_map(|rope| rope.rope_theta);
        nested.or(self.rope_theta).unwrap_or(DEFAULT_ROPE_THETA)
    }

    pub(super) fn end_tokens(&self) -> &[u32] {
        match &self.eos_token_id {
            Some(Ids::One(id)) => std::slice::from_ref(id),
            Some(Ids::Several(ids)) => ids,
            None => &[],
        }
    }

    fn ropes(&self) -> impl Iterator<Item = &Rope> {
        self.rope_scaling.iter().chain(&self.rope_parameters)
    }
}
