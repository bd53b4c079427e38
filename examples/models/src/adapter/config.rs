//! PEFT's `adapter_config.json`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use fancy_regex::Regex;
use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Value, json};

use super::targets::{Targets, compile};
use crate::settings::Settings;

/// PEFT's defaults.
const DEFAULT_RANK: usize = 8;
const DEFAULT_ALPHA: f64 = 8.0;

/// The widest layers of large models have fewer features than this.
const HIGHEST_RANK: usize = 1 << 16;

/// These are honoured, or checked one by one.
const READ: [&str; 14] = [
    "alpha_pattern",
    "bias",
    "exclude_modules",
    "init_lora_weights",
    "layers_pattern",
    "layers_to_transform",
    "lora_alpha",
    "lora_dropout",
    "peft_type",
    "r",
    "rank_pattern",
    "target_modules",
    "task_type",
    "use_rslora",
];

/// These describe where the adapter came from, or matter only beside a key that is refused.
const WITHOUT_EFFECT: [&str; 9] = [
    "auto_mapping",
    "base_model_name_or_path",
    "eva_config",
    "inference_mode",
    "megatron_core",
    "peft_version",
    "qalora_group_size",
    "revision",
    "runtime_config",
];

/// These only chose the first values of the adapter. Others also change the model's own weights.
const PLAIN_INITIALISATIONS: [&str; 3] = ["gaussian", "eva", "orthogonal"];

/// The settings of a new adapter. Each is PEFT's default if it is None.
#[derive(Clone, Debug, Default)]
pub struct NewAdapter {
    /// PEFT's `r`.
    pub rank: Option<usize>,
    /// An update is multiplied by this over the rank.
    pub alpha: Option<f64>,
    /// The chance that an update does not see an element of its input, while it trains.
    pub dropout: Option<f32>,
    /// The ends of the names of layers, or only `all-linear`.
    pub targets: Option<Vec<String>>,
}

impl NewAdapter {
    pub(crate) fn rank(&self) -> usize {
        self.rank.unwrap_or(DEFAULT_RANK)
    }

    pub(crate) fn alpha(&self) -> f64 {
        self.alpha.unwrap_or(DEFAULT_ALPHA)
    }

    pub(crate) fn dropout(&self) -> f32 {
        self.dropout.unwrap_or(0.0)
    }

    /// In a fixed order.
    pub(crate) fn targets(&self) -> Vec<String> {
        let mut targets = self.targets.clone().unwrap_or_else(Targets::usual_names);
        targets.sort();
        targets.dedup();
        targets
    }

    pub(crate) fn config(&self, model: &str) -> Result<Config> {
        let (rank, alpha, dropout) = (self.rank(), self.alpha(), self.dropout());
        ensure!(is_rank(rank), "--lora-rank is {rank}, but must be from 1 to {HIGHEST_RANK}");
        ensure!(is_alpha(alpha), "--lora-alpha is {alpha}, but must be finite");
        ensure!(is_chance(dropout), "--lora-dropout is {dropout}, but must be from 0 to 1");
        let targets = match &self.targets()[..] {
            [only] if Targets::means_all(only) => json!(only),
            names => json!(names),
        };
        // Other readers expect a whole number where it is one.
        let whole_alpha = alpha as i64;
        let keys = json!({
            "base_model_name_or_path": model,
            "bias": "none",
            "inference_mode": true,
            "lora_alpha": if whole_alpha as f64 == alpha { json!(whole_alpha) } else { json!(alpha) },
            "lora_dropout": dropout.to_string().parse::<f64>()?,
            "peft_type": "LORA",
            "r": rank,
            "target_modules": targets,
            "task_type": "CAUSAL_LM",
        });
        Config::parse(format!("{keys:#}\n"), "the new adapter".into())
    }
}

/// What decides the layers of an adapter, and how they compute.
pub(crate) struct Config {
    /// The file as it was read, which is also how it is saved.
    pub(crate) text: String,
    pub(super) settings: Settings,
    pub(super) targets: Targets,
    pub(super) dropout: f32,
    rank: PerLayer<usize>,
    alpha: PerLayer<f64>,
    is_rank_stabilised: bool,
}

/// The first pattern that matches a layer holds, so these keep the order of the file.
#[derive(Deserialize)]
struct Patterns {
    rank_pattern: Option<IndexMap<String, Value>>,
    alpha_pattern: Option<IndexMap<String, Value>>,
}

impl Config {
    /// `path` is what errors call the file.
    pub(crate) fn parse(text: String, path: PathBuf) -> Result<Self> {
        let unreadable = || format!("cannot read {}", path.display());
        let keys = serde_json::from_str(&text).with_context(unreadable)?;
        let settings = Settings { path: path.clone(), keys };
        refuse_other_methods(&settings)?;
        let mut json = serde_json::Deserializer::from_str(&text);
        let patterns: Patterns =
            serde_path_to_error::deserialize(&mut json).with_context(unreadable)?;

        let rank = PerLayer {
            usual: settings.get("r")?.unwrap_or(DEFAULT_RANK),
            exceptions: exceptions(&settings, "rank_pattern", patterns.rank_pattern)?,
        };
        if let Some((key, rank)) = rank.find_invalid(["r", "rank_pattern"], is_rank) {
            let problem = format!("the rank is {rank}, but must be from 1 to {HIGHEST_RANK}");
            return Err(settings.error(key, problem));
        }
        let alpha = PerLayer {
            usual: settings.get("lora_alpha")?.unwrap_or(DEFAULT_ALPHA),
            exceptions: exceptions(&settings, "alpha_pattern", patterns.alpha_pattern)?,
        };
        if let Some((key, alpha)) = alpha.find_invalid(["lora_alpha", "alpha_pattern"], is_alpha) {
            return Err(settings.error(key, format!("{alpha:e} is too large for f32")));
        }
        let dropout = settings.get("lora_dropout")?.unwrap_or(0.0);
        if !is_chance(dropout) {
            let problem = format!("it is {dropout}, but must be from 0 to 1");
            return Err(settings.error("lora_dropout", problem));
        }
        let targets = Targets::read(&settings)?;
        let is_rank_stabilised = settings.get("use_rslora")?.unwrap_or(false);
        Ok(Self { text, settings, targets, dropout, rank, alpha, is_rank_stabilised })
    }

    /// The rank of a layer's update, and what the update is multiplied by.
    pub(super) fn rank_and_scale(&self, layer: &str) -> Result<(usize, f32)> {
        let rank = self.rank.of(layer).map_err(|it| self.settings.error("rank_pattern", it))?;
        let alpha = self.alpha.of(layer).map_err(|it| self.settings.error("alpha_pattern", it))?;
        let divisor = if self.is_rank_stabilised { (rank as f64).sqrt() } else { rank as f64 };
        Ok((rank, (alpha / divisor) as f32))
    }
}

/// Refuses all but plain LoRA. PEFT ignores a key that it does not know, but a later version may
/// have given it a meaning.
fn refuse_other_methods(settings: &Settings) -> Result<()> {
    if settings.get::<String>("peft_type")?.is_none() {
        return Err(settings.error("peft_type", "it is missing"));
    }
    settings.allow_only("peft_type", "LORA")?;
    settings.allow_only("task_type", "CAUSAL_LM")?;
    settings.allow_only("bias", "none")?;
    match settings.get("init_lora_weights")? {
        None | Some(Value::Bool(_)) => {}
        Some(Value::String(name)) if PLAIN_INITIALISATIONS.contains(&&*name.to_lowercase()) => {}
        Some(_) => return Err(settings.unsupported("init_lora_weights")),
    }
    settings.refuse_all_but(&[&READ[..], &WITHOUT_EFFECT].concat())
}

fn is_rank(rank: usize) -> bool {
    (1..=HIGHEST_RANK).contains(&rank)
}

fn is_alpha(alpha: f64) -> bool {
    (alpha as f32).is_finite()
}

fn is_chance(chance: f32) -> bool {
    (0.0..=1.0).contains(&chance)
}

/// A setting that the layers whose names match a pattern have their own value of.
struct PerLayer<T> {
    usual: T,
    exceptions: Vec<(Regex, T)>,
}

impl<T: Copy> PerLayer<T> {
    fn of(&self, layer: &str) -> Result<T> {
        for (pattern, value) in &self.exceptions {
            if pattern.is_match(layer)? {
                return Ok(*value);
            }
        }
        Ok(self.usual)
    }

    /// A value that is not valid, with its key. `keys` are those of the usual one and of the others.
    fn find_invalid<'a>(
        &self,
        keys: [&'a str; 2],
        is_valid: fn(T) -> bool,
    ) -> Option<(&'a str, T)> {
        let exceptions = self.exceptions.iter().map(|&(_, value)| (keys[1], value));
        [(keys[0], self.usual)].into_iter().chain(exceptions).find(|&(_, value)| !is_valid(value))
    }
}

/// Each pattern matches the end of a name, from its start or from a dot.
fn exceptions<T: for<'a> Deserialize<'a>>(
    settings: &Settings,
    key: &str,
    patterns: Option<IndexMap<String, Value>>,
) -> Result<Vec<(Regex, T)>> {
    let read = |(pattern, value): (String, Value)| {
        let value = T::deserialize(value).map_err(|problem| settings.error(key, problem))?;
        Ok((compile(settings, key, [r"^(.*\.)?(", &pattern, ")$"])?, value))
    };
    patterns.into_iter().flatten().map(read).collect()
}
