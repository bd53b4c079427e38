//! Rotary positions (Su et al., 2021), with the frequencies from each form of `config.json` that
//! versions of `transformers` wrote.

use std::f32::consts::TAU;

use aclnn::{DType, DynTensor, Indices, RopePairs, Stream, Tensor, ops};
use aclnn_tape::Var;
use anyhow::Result;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::settings::Settings;

/// The base of the rotary frequencies in the paper.
const DEFAULT_THETA: f32 = 10_000.0;

/// How far the rows of one step turn, which is the same in all layers.
pub(super) struct Rotation {
    /// Both are `[rows, head size]`.
    cos: Var,
    sin: Var,
}

impl Rotation {
    /// As in `transformers`, the angles are f32, and only their cosines and sines are rounded to `dtype`.
    pub(super) fn new(
        s: &Stream,
        positions: &Indices,
        frequencies: &Tensor<f32>,
        dtype: DType,
    ) -> aclnn::Result<Self> {
        let column = ops::cast::<f32>(s, &positions.view().unsqueeze(1)?)?;
        let angles = DynTensor::from(ops::mul(s, &column, frequencies)?);
        let cos = ops::cos(s, &angles)?.to_dtype(s, dtype)?;
        let sin = ops::sin(s, &angles)?.to_dtype(s, dtype)?;
        Ok(Self { cos: cos.into(), sin: sin.into() })
    }

    /// `q` and `k` are `[rows, heads, head size]`.
    pub(super) fn apply(&self, s: &Stream, q: &mut Var, k: &mut Var) -> aclnn::Result<()> {
        aclnn_tape::ops::rope_pair_in_place(s, q, k, &self.cos, &self.sin, RopePairs::Halves)
    }
}

/// How fast each pair of a head's elements turns.
pub(super) struct Rope {
    theta: f32,
    scaling: Scaling,
}

/// How the frequencies are lowered, for texts longer than the model first learned.
#[derive(Deserialize)]
#[serde(tag = "rope_type", rename_all = "lowercase", deny_unknown_fields)]
enum Scaling {
    Default {},
    Linear {
        factor: f32,
    },
    /// From Llama 3.1 on, only the pairs that turn slowly are slowed by the whole factor.
    Llama3 {
        factor: f32,
        low_freq_factor: f32,
        high_freq_factor: f32,
        original_max_position_embeddings: f32,
    },
}

impl Rope {
    pub(super) fn read(config: &Settings) -> Result<Self> {
        config.allow_only("partial_rotary_factor", 1)?;
        // The older key replaces the newer one as a whole.
        let older: Map<String, Value> = config.get("rope_scaling")?.unwrap_or_default();
        let key = if older.is_empty() { "rope_parameters" } else { "rope_scaling" };
        let mut keys: Map<String, Value> = config.get(key)?.unwrap_or_default();

        let kind = keys.remove("type").unwrap_or("default".into());
        if keys.entry("rope_type").or_insert(kind) == "llama3" {
            const LENGTH: &str = "original_max_position_embeddings";
            keys.extend(config.get::<Value>(LENGTH)?.map(|length| (LENGTH.into(), length)));
        }
        if keys.remove("partial_rotary_factor").is_some_and(|part| part.as_f64() != Some(1.0)) {
            return Err(config.unsupported(key));
        }
        let theta = match keys.remove("rope_theta") {
            Some(theta) => f32::deserialize(theta).map_err(|problem| config.error(key, problem))?,
            None => config.get("rope_theta")?.unwrap_or(DEFAULT_THETA),
        };
        if theta <= 0.0 {
            return Err(config.error("rope_theta", format!("it is {theta}, but must be positive")));
        }
        let scaling = Scaling::deserialize(keys).map_err(|problem| config.error(key, problem))?;
        if !scaling.is_valid() {
            return Err(config.unsupported(key));
        }
        Ok(Self { theta, scaling })
    }

    /// The angle by which each pair turns from one position to the next.
    pub(super) fn frequencies(&self, pairs: usize) -> Vec<f32> {
        let plain = |pair| self.theta.powf(pair as f32 / pairs as f32).recip();
        (0..pairs).map(|pair| self.scaling.apply(plain(pair))).collect()
    }
}

impl Scaling {
    fn is_valid(&self) -> bool {
        match *self {
            Self::Default {} => true,
            Self::Linear { factor } => factor > 0.0,
            Self::Llama3 { factor, low_freq_factor: low, high_freq_factor: high, .. } => {
                factor > 0.0 && 0.0 < low && low < high
            }
        }
    }

    fn apply(&self, frequency: f32) -> f32 {
        match *self {
            Self::Default {} => frequency,
            Self::Linear { factor } => frequency / factor,
            Self::Llama3 {
                factor,
                low_freq_factor: low,
                high_freq_factor: high,
                original_max_position_embeddings: length,
            } => {
                let turns = length * frequency / TAU;
                let unscaled_share = ((turns - low) / (high - low)).clamp(0.0, 1.0);
                unscaled_share * frequency + (1.0 - unscaled_share) * frequency / factor
            }
        }
    }
}
