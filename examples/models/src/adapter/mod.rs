//! LoRA adapters (Hu et al., 2021), as PEFT stores them: each adds the product of two thin
//! matrices, A and B, to the weight of some linear layers.

mod config;
mod stored;
mod targets;
mod updates;

use std::collections::BTreeMap;
use std::sync::Arc;

use aclnn::safetensors::{Reader, Writer};
use aclnn::{DType, Stream};
use aclnn_tape::Weights;
use anyhow::{Result, bail, ensure};

pub(crate) use self::config::Config;
pub use self::config::NewAdapter;
pub use self::stored::StoredAdapter;
pub(crate) use self::stored::{CONFIG_FILE, WEIGHTS_FILE};
use self::updates::{Dropout, Update};
pub(crate) use self::updates::{Place, Updates};
use crate::fingerprint;
use crate::llama::{Llama, WORDS_LAYER};

/// PEFT wraps a model twice, which shows in the names of its tensors.
const PREFIX: &str = "base_model.model.";

/// An adapter whose weights are on a device, in f32.
pub struct Adapter {
    layers: Vec<Layer>,
    dropout: f32,
    /// Under PEFT's names: A and then B of each layer, in the model's order.
    pub(crate) weights: Weights,
}

/// A linear layer that the adapter changes.
struct Layer {
    place: Place,
    rank: usize,
    scale: f32,
}

impl Layer {
    /// The names and shapes of A and B.
    fn matrices(&self) -> [(String, [usize; 2]); 2] {
        let Place { name, inputs, outputs } = &self.place;
        [
            (format!("{PREFIX}{name}.lora_A.weight"), [self.rank, *inputs]),
            (format!("{PREFIX}{name}.lora_B.weight"), [*outputs, self.rank]),
        ]
    }
}

impl Adapter {
    /// As PEFT starts one: B is 0, so that it changes nothing yet, and A is uniform within
    /// ±1/√inputs.
    pub(crate) fn random(s: &Stream, config: &Config, model: &Llama, seed: u64) -> Result<Self> {
        let names = Vec::from_iter(model.places().map(|place| place.name.as_str()));
        if let Some(unused) = config.targets.unused_name(&names) {
            bail!("--lora-targets has `{unused}`, but the name of no linear layer ends so");
        }
        let mut adapter = Self::zeros(s, config, layers(config, model)?)?;
        let mut random = fastrand::Rng::with_seed(seed);
        for layer in &adapter.layers {
            let [(name, [rank, inputs]), _] = layer.matrices();
            let bound = (inputs as f32).sqrt().recip();
            let values = (0..rank * inputs).map(|_| bound * (2.0 * random.f32() - 1.0));
            let a = adapter.weights.get_mut(&name)?;
            s.upload_into(&Vec::from_iter(values), &mut a.typed::<f32>()?)?;
        }
        Ok(adapter)
    }

    /// Loads the matrices that the configuration implies. The file may hold other tensors too.
    pub(crate) fn load(s: &Stream, config: &Config, model: &Llama, file: &Reader) -> Result<Self> {
        let layers = layers(config, model)?;
        let matrices = Vec::from_iter(layers.iter().flat_map(Layer::matrices));
        for (name, shape) in &matrices {
            ensure!(file.contains(name), "the adapter lacks {name}, which {CONFIG_FILE} implies");
            let stored = file.shape(name)?;
            ensure!(
                stored == shape,
                "the adapter's {name} has the shape {stored:?}, but {CONFIG_FILE} and the model \
                 imply {shape:?}"
            );
        }
        let mut adapter = Self::zeros(s, config, layers)?;
        for (name, _) in &matrices {
            file.load_into(s, name, &mut adapter.weights.get_mut(name)?)?;
        }
        Ok(adapter)
    }

    fn zeros(s: &Stream, config: &Config, layers: Vec<Layer>) -> Result<Self> {
        let matrices = Vec::from_iter(layers.iter().flat_map(Layer::matrices));
        let shapes = Vec::from_iter(matrices.iter().map(|(name, shape)| (&**name, &shape[..])));
        let weights = Weights::zeros(s, DType::F32, &shapes)?;
        Ok(Self { layers, dropout: config.dropout, weights })
    }

    /// A file of its matrices, under PEFT's names.
    pub(crate) fn writer(&self) -> Result<Writer<'_>> {
        let mut writer = Writer::new();
        for name in self.weights.names() {
            writer.add(name, self.weights.get(name)?.into_value())?;
        }
        Ok(writer)
    }

    /// `weights` are its own, or stand for them on a tape. Without a seed there is no dropout.
    pub(crate) fn updates(&self, weights: &Weights, seed: Option<u64>) -> aclnn::Result<Updates> {
        let mut updates = BTreeMap::new();
        for (layer, index) in self.layers.iter().zip(0..) {
            let [(a, _), (b, _)] = layer.matrices();
            let dropout = seed.filter(|_| self.dropout > 0.0).map(|seed| Dropout {
                chance: self.dropout,
                seed: fingerprint::of_numbers([seed, index]),
            });
            let (a, b) = (weights.get(&a)?, weights.get(&b)?);
            updates.insert(layer.place.name.clone(), Update { a, b, scale: layer.scale, dropout });
        }
        Ok(Updates(Arc::new(updates)))
    }
}

/// The layers of the model that the configuration selects.
fn layers(config: &Config, model: &Llama) -> Result<Vec<Layer>> {
    let error = |problem| config.settings.error("target_modules", problem);
    let targets = &config.targets;
    if targets.has_other(WORDS_LAYER).map_err(error)? {
        let problem = format!("{WORDS_LAYER} is unsupported, since it is no linear layer");
        return Err(error(anyhow::Error::msg(problem)));
    }
    let mut layers = Vec::new();
    for place in model.places() {
        if targets.has(&place.name).map_err(error)? {
            let (rank, scale) = config.rank_and_scale(&place.name)?;
            layers.push(Layer { place: place.clone(), rank, scale });
        }
    }
    ensure!(!layers.is_empty(), error(anyhow::Error::msg("it selects no layer of the model")));
    Ok(layers)
}
