//! A model's files, from a folder or from Hugging Face.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use aclnn::safetensors::Reader;
use anyhow::{Context, Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokenizers::Tokenizer;

use crate::adapter;
use crate::fingerprint;
use crate::hub::{self, Repository};
use crate::settings::Settings;
use crate::tokenizer::TokenizerFiles;

const WEIGHTS: &str = "model.safetensors";
/// Takes the place of [`WEIGHTS`] in a large model, and names the files that hold them.
const WEIGHT_INDEX: &str = "model.safetensors.index.json";

/// Beside the weights, these decide what a language model makes of a text.
const DEFINING_FILES: [&str; 5] = [
    "config.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "added_tokens.json",
];

/// With these keys of `config.json`, `transformers` runs other code or reads other files.
const OTHER_LOADERS: [&str; 5] = [
    "auto_map",
    "configuration_files",
    "fusion_config",
    "per_layer_config",
    "transformers_weights",
];

/// Where a model's files are.
#[derive(Clone)]
pub struct ModelFiles {
    /// What errors call it: a model or an adapter.
    kind: &'static str,
    name: String,
    /// None for a folder.
    repository: Option<Arc<Repository>>,
    /// Empty, or a folder inside the model's, with a slash at its end.
    prefix: String,
}

impl ModelFiles {
    /// `name` is a folder, or else a model on Hugging Face, whose files are downloaded once.
    pub fn new(name: &str) -> Result<Self> {
        Self::open("model", name, &["config.json", "modules.json"])
    }

    /// The same for an adapter.
    pub(crate) fn of_adapter(name: &str) -> Result<Self> {
        Self::open("adapter", name, &[adapter::CONFIG_FILE])
    }

    /// Each of its kind has one of `first_files` at its top.
    fn open(kind: &'static str, name: &str, first_files: &[&'static str]) -> Result<Self> {
        let mut files = Self { kind, name: name.into(), repository: None, prefix: String::new() };
        if !Path::new(name).is_dir() {
            ensure!(
                hub::is_name(name) && !Path::new(name).exists(),
                "the {kind} `{name}` is neither a folder nor a Hugging Face name such as `owner/model`"
            );
            let repository = Repository::open(name, first_files).with_context(|| {
                format!(
                    "`{name}` is no folder, and Hugging Face did not give its {}",
                    first_files[0]
                )
            })?;
            files.repository = Some(Arc::new(repository));
        }
        Ok(files)
    }

    /// The files in one of the model's folders.
    pub(crate) fn inside(&self, folder: &str) -> Result<Self> {
        let mut inner = self.clone();
        ensure!(stays_inside(folder), "the path {folder:?} is outside the model's folder");
        for part in folder.split('/').filter(|part| !["", "."].contains(part)) {
            inner.prefix += &format!("{part}/");
        }
        Ok(inner)
    }

    /// Reads `config.json`, which must describe a plain model of one of these types.
    pub(crate) fn config(&self, model_types: &[&str]) -> Result<Settings> {
        self.refuse(
            adapter::CONFIG_FILE,
            "an adapter is no model; give it to `generate` or `finetune` as --adapter, or merge it",
        )?;
        let config = self.settings("config.json")?;
        let found: String =
            config.get("model_type")?.ok_or_else(|| config.error("model_type", "it is missing"))?;
        ensure!(
            model_types.contains(&found.as_str()),
            "{}: model_type is the unsupported architecture `{found}`; this program needs `{}`",
            config.path.display(),
            model_types.join("` or `")
        );
        config.refuse(&OTHER_LOADERS)?;
        Ok(config)
    }

    /// The tokenizer as `transformers` builds it, without padding or a limit of length.
    pub fn tokenizer(&self) -> Result<Tokenizer> {
        TokenizerFiles::read(self)?.build()
    }

    /// Opens the weights, which may be in several files.
    pub(crate) fn weights(&self) -> Result<Reader> {
        Ok(Reader::open(&self.weight_files()?[0])?)
    }

    /// A hash of all that decides a language model's results, wherever its files lie.
    pub(crate) fn fingerprint(&self) -> Result<String> {
        let mut paths = self.weight_files()?;
        for file in DEFINING_FILES {
            paths.extend(self.find(file)?);
        }
        fingerprint::of_files(paths)
    }

    /// The one file of the weights, or their index and then the shards.
    fn weight_files(&self) -> Result<Vec<PathBuf>> {
        #[derive(Deserialize)]
        struct Index {
            weight_map: BTreeMap<String, String>,
        }
        if let Some(path) = self.find(WEIGHTS)? {
            return Ok(vec![path]);
        }
        let index = self.find(WEIGHT_INDEX)?.with_context(|| self.lacks(WEIGHTS))?;
        let Index { weight_map } = read_json(&index)?;
        let mut paths = vec![index.clone()];
        for shard in BTreeSet::from_iter(weight_map.values()) {
            ensure!(!shard.contains('/'), "{} names {shard}, outside its folder", index.display());
            let path = self.path(shard)?;
            // `transformers` loads all that a shard holds, whatever the index says.
            for name in Reader::open(&path)?.names() {
                ensure!(
                    weight_map.get(name) == Some(shard),
                    "{shard} holds the tensor {name}, but {} does not put it there",
                    index.display()
                );
            }
            paths.push(path);
        }
        Ok(paths)
    }

    /// Reads a file that the model must have.
    pub(crate) fn settings(&self, file: &str) -> Result<Settings> {
        let path = self.path(file)?;
        Ok(Settings { keys: read_json(&path)?, path })
    }

    /// Reads a file that the model may have.
    pub(crate) fn optional_settings(&self, file: &str) -> Result<Settings> {
        if self.has(file)? {
            return self.settings(file);
        }
        let path = Path::new(&self.name).join(&self.prefix).join(file);
        Ok(Settings { path, keys: Default::default() })
    }

    /// An error with this reason if the model has the file.
    pub(crate) fn refuse(&self, file: &str, reason: &str) -> Result<()> {
        ensure!(!self.has(file)?, "{} has {}{file}: {reason}", self.name, self.prefix);
        Ok(())
    }

    pub(crate) fn has(&self, file: &str) -> Result<bool> {
        Ok(self.find(file)?.is_some())
    }

    /// The local path of a file, after downloading it if need be. None only if the model is known
    /// to lack it.
    pub(crate) fn find(&self, file: &str) -> Result<Option<PathBuf>> {
        let (name, file) = (&self.name, format!("{}{file}", self.prefix));
        if let Some(repository) = &self.repository {
            return repository.get(&file).with_context(|| {
                format!("`{name}` is no folder, and Hugging Face did not give its {file}")
            });
        }
        let path = Path::new(name).join(file);
        match path.symlink_metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error).context(format!("cannot read {}", path.display())),
            Ok(_) if path.is_file() => Ok(Some(path)),
            Ok(_) => bail!("{} is neither a file nor a link to one", path.display()),
        }
    }

    /// The same for a file that the model must have.
    pub(crate) fn path(&self, file: &str) -> Result<PathBuf> {
        self.find(file)?.with_context(|| self.lacks(file))
    }

    fn lacks(&self, file: &str) -> String {
        format!("the {} {} has no {}{file}", self.kind, self.name, self.prefix)
    }
}

fn stays_inside(folder: &str) -> bool {
    !folder.starts_with('/') && !folder.contains('\\') && folder.split('/').all(|part| part != "..")
}

/// The text of `bytes` in UTF-8, without a byte-order mark.
pub(crate) fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

pub(crate) fn read_text(path: &Path) -> Result<String> {
    let text = File::open(path).and_then(|file| io::read_to_string(decoded(file)));
    text.with_context(|| format!("cannot read {}", path.display()))
}

pub(crate) fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    serde_json::from_str(&read_text(path)?)
        .with_context(|| format!("cannot read {}", path.display()))
}
