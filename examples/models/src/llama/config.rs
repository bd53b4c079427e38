//! The `config.json` of Llama, and of the families that differ from it in a detail.

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::settings::Settings;

/// The values of `model_type` that [`Config::read`] knows.
pub(super) const MODEL_TYPES: [&str; 4] = ["llama", "mistral", "qwen2", "qwen3"];

/// What `transformers` assumes where a file lacks these keys.
const DEFAULT_WINDOW: usize = 4096;
const DEFAULT_MAX_WINDOW_LAYERS: usize = 28;
const DEFAULT_QWEN3_HEAD_SIZE: usize = 128;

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
    num_key_value_heads: Option<usize>,
    head_dim: Option<usize>,
    #[serde(skip)]
    pub(super) variant: Variant,
}

/// Where the families differ.
#[derive(Default)]
pub(super) struct Variant {
    /// Whether the projections to queries, keys and values have a bias.
    pub(super) has_head_bias: bool,
    /// Whether the projection after attention has one.
    pub(super) has_output_bias: bool,
    pub(super) has_feed_forward_bias: bool,
    /// Whether each head's query and key pass through an RMS norm.
    pub(super) has_head_norms: bool,
    /// How many tokens a query sees, with its own.
    pub(super) sliding_window: Option<usize>,
}

impl Config {
    /// Refuses the variants that would load, and then give other text than they should.
    pub(super) fn read(settings: &Settings) -> Result<Self> {
        settings.allow_only("hidden_act", "silu")?;
        if !settings.is_on("is_causal")? {
            return Err(settings.unsupported("is_causal"));
        }
        settings.refuse(&["attention_chunk_size", "is_encoder_decoder", "kv_sharing_modes"])?;
        let mut config: Self = settings.parse()?;
        let layers = config.num_hidden_layers;
        config.variant = match settings.get::<String>("model_type")?.as_deref() {
            Some("mistral") => Variant::mistral(settings)?,
            Some("qwen2") => Variant::qwen2(settings, layers)?,
            Some("qwen3") => {
                config.head_dim.get_or_insert(DEFAULT_QWEN3_HEAD_SIZE);
                Variant::qwen3(settings, layers)?
            }
            _ => Variant::llama(settings)?,
        };

        ensure!(layers > 0, "num_hidden_layers is 0, but must be at least 1");
        let (heads, groups) = (config.num_attention_heads, config.groups());
        ensure!(
            heads > 0 && heads.is_multiple_of(groups),
            "num_attention_heads is {heads}, but must be a multiple of the {groups} key-value heads"
        );
        let size = config.head_size();
        ensure!(
            size > 0 && size.is_multiple_of(2),
            "head_dim is {size}, but must be positive and even"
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

impl Variant {
    fn llama(settings: &Settings) -> Result<Self> {
        settings.refuse(&["sliding_window"])?;
        if layer_types(settings)?.iter().flatten().any(|&kind| kind != LayerType::FullAttention) {
            return Err(settings.unsupported("layer_types"));
        }
        let has_bias = settings.get("attention_bias")?.unwrap_or(false);
        Ok(Self {
            has_head_bias: has_bias,
            has_output_bias: has_bias,
            has_feed_forward_bias: settings.get("mlp_bias")?.unwrap_or(false),
            ..Self::default()
        })
    }

    fn mistral(settings: &Settings) -> Result<Self> {
        // With this key, `transformers` takes the model for another architecture.
        if settings.keys.contains_key("layer_types") {
            return Err(settings.unsupported("layer_types"));
        }
        Ok(Self { sliding_window: window(settings)?, ..Self::default() })
    }

    fn qwen2(settings: &Settings, layers: usize) -> Result<Self> {
        let sliding_window = qwen_window(settings, layers)?;
        Ok(Self { has_head_bias: true, sliding_window, ..Self::default() })
    }

    fn qwen3(settings: &Settings, layers: usize) -> Result<Self> {
        let has_bias = settings.get("attention_bias")?.unwrap_or(false);
        Ok(Self {
            has_head_bias: has_bias,
            has_output_bias: has_bias,
            has_feed_forward_bias: false,
            has_head_norms: true,
            sliding_window: qwen_window(settings, layers)?,
        })
    }
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum LayerType {
    FullAttention,
    SlidingAttention,
}

fn layer_types(settings: &Settings) -> Result<Option<Vec<LayerType>>> {
    settings.get("layer_types")
}

/// Only null means that there is none.
fn window(settings: &Settings) -> Result<Option<usize>> {
    const KEY: &str = "sliding_window";
    match settings.get(KEY)? {
        None if !settings.keys.contains_key(KEY) => Ok(Some(DEFAULT_WINDOW)),
        Some(0) => Err(settings.error(KEY, "it must be positive")),
        window => Ok(window),
    }
}

/// Qwen chooses for each layer whether it has the window, but all layers of a cache have the same.
fn qwen_window(settings: &Settings, layers: usize) -> Result<Option<usize>> {
    let is_used = settings.get("use_sliding_window")? == Some(true);
    let window = if is_used { window(settings)? } else { None };
    let (key, sliding_layers) = match layer_types(settings)? {
        Some(kinds) => {
            let sliding = kinds.iter().filter(|&&kind| kind == LayerType::SlidingAttention);
            ("layer_types", sliding.count())
        }
        None if window.is_none() => return Ok(None),
        None => {
            const KEY: &str = "max_window_layers";
            let full_layers = settings.get(KEY)?.unwrap_or(DEFAULT_MAX_WINDOW_LAYERS);
            (KEY, layers.saturating_sub(full_layers))
        }
    };
    match window {
        _ if sliding_layers == 0 => Ok(None),
        Some(_) if sliding_layers == layers => Ok(window),
        Some(_) => Err(settings.error(key, "a sliding window in only some layers is unsupported")),
        None => Err(settings.error(key, "it has sliding layers, but no window is in use")),
    }
}
