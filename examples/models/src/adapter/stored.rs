//! An adapter in PEFT's folder, here or on Hugging Face.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use aclnn::safetensors::Reader;
use aclnn::{Stream, ops};
use anyhow::{Result, bail, ensure};

use super::{Adapter, Config, PREFIX};
use crate::command::note;
use crate::files::{ModelFiles, read_text};
use crate::fingerprint;
use crate::llama::{Llama, OUTPUT_LAYER, WORDS_LAYER, stored_table};

pub(crate) const CONFIG_FILE: &str = "adapter_config.json";
pub(crate) const WEIGHTS_FILE: &str = "adapter_model.safetensors";

/// The files of an adapter, whose settings have been checked.
pub struct StoredAdapter {
    pub(crate) config: Config,
    weights: PathBuf,
}

impl StoredAdapter {
    /// `name` is a folder, or else an adapter on Hugging Face.
    pub fn open(name: &str) -> Result<Self> {
        let files = ModelFiles::of_adapter(name)?;
        let path = files.path(CONFIG_FILE)?;
        let config = Config::parse(read_text(&path)?, path)?;
        if !files.has(WEIGHTS_FILE)? {
            files.refuse("adapter_model.bin", "pickles are unsupported; save it as safetensors")?;
        }
        Ok(Self { config, weights: files.path(WEIGHTS_FILE)? })
    }

    /// Warns if it names another model than this one. Folders move, so that is no error.
    pub fn warn_unless_for(&self, model: &str) {
        let base = self.config.settings.keys.get("base_model_name_or_path");
        let Some(base) = base.and_then(|it| it.as_str()).filter(|it| !it.is_empty()) else {
            return;
        };
        if Path::new(base).file_name() != Path::new(model).file_name() {
            note(format!("warning: the adapter was made for {base:?}, but --model is {model:?}"));
        }
    }

    /// Uploads its weights. `files` are those of `model`.
    pub fn load(&self, s: &Stream, model: &Llama, files: &ModelFiles) -> Result<Adapter> {
        let file = Reader::open(&self.weights)?;
        let adapter = Adapter::load(s, &self.config, model, &file)?;
        let used = BTreeSet::from_iter(adapter.weights.names());
        for name in file.names().filter(|name| !used.contains(name)) {
            let Some(layer) = copied_table(name) else {
                bail!(
                    "the adapter's tensor {name} is unsupported: {CONFIG_FILE} gives it no place"
                );
            };
            let copy = file.load_stored(s, name)?;
            let own = stored_table(s, files, layer, copy.dtype())?;
            ensure!(
                copy.shape() == own.shape()
                    && s.item(&ops::all(s, &ops::eq(s, &copy, &own)?, &[0, 1])?)?,
                "the adapter's tensor {name} is unsupported: it differs from the model's own"
            );
        }
        Ok(adapter)
    }

    pub(crate) fn fingerprint(&self) -> Result<String> {
        let weights = fingerprint::of_files([&self.weights])?;
        Ok(fingerprint::of_texts([&*self.config.text, &weights]))
    }
}

/// If an adapter changes the output layer, PEFT also stores the model's own table, and loads that in
/// its place. This gives the layer that such a tensor is from.
fn copied_table(tensor: &str) -> Option<&'static str> {
    let module = tensor.strip_prefix(PREFIX)?.strip_suffix(".weight")?;
    let module = module.strip_suffix(".base_layer").unwrap_or(module);
    [WORDS_LAYER, OUTPUT_LAYER].into_iter().find(|&layer| layer == module)
}
