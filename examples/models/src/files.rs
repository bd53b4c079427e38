//! A model's files, from a folder or from Hugging Face.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use aclnn::safetensors::Reader;
use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokenizers::Tokenizer;

use crate::hub::{self, Repository};

const WEIGHTS: &str = "model.safetensors";
/// Takes the place of [`WEIGHTS`] in a large model, and names the files that hold them.
const WEIGHT_INDEX: &str = "model.safetensors.index.json";

/// Where a model's files are.
pub struct ModelFiles {
    name: String,
    /// None for a folder.
    repository: Option<Repository>,
}

impl ModelFiles {
    /// `name` is a folder, or else a model on Hugging Face, whose files are downloaded once.
    pub fn new(name: &str) -> Result<Self> {
        if Path::new(name).is_dir() {
            return Ok(Self { name: name.into(), repository: None });
        }
        ensure!(
            hub::is_name(name) && !Path::new(name).exists(),
            "the model `{name}` is neither a folder nor a Hugging Face name such as `owner/model`"
        );
        Ok(Self { name: name.into(), repository: Some(Repository::new(name)?) })
    }

    /// Reads `config.json`, which must describe a model of this type.
    pub fn config<C: DeserializeOwned>(&self, model_type: &str) -> Result<C> {
        #[derive(Deserialize)]
        struct Architecture {
            model_type: String,
        }
        let path = self.path("config.json")?;
        let found = read_json::<Architecture>(&path)?.model_type;
        ensure!(
            found == model_type,
            "{} has the unsupported architecture `{found}`; this program needs `{model_type}`",
            self.name
        );
        read_json(&path)
    }

    /// Reads `tokenizer.json`, without the padding and the limit of length that it may ask for.
    pub fn tokenizer(&self) -> Result<Tokenizer> {
        let parse = |text: &str| text.parse::<Tokenizer>().map_err(anyhow::Error::from_boxed);
        let mut tokenizer = read_with(&self.path("tokenizer.json")?, parse)?;
        tokenizer.with_padding(None).with_truncation(None).map_err(anyhow::Error::from_boxed)?;
        Ok(tokenizer)
    }

    /// Opens the weights, which may be in several files.
    pub fn weights(&self) -> Result<Reader> {
        #[derive(Deserialize)]
        struct Index {
            weight_map: BTreeMap<String, String>,
        }
        let no_single_file = match self.path(WEIGHTS) {
            Ok(path) => return Ok(Reader::open(path)?),
            Err(error) => error,
        };
        let index = self.path(WEIGHT_INDEX).map_err(|_| no_single_file)?;
        let shards: BTreeSet<_> = read_json::<Index>(&index)?.weight_map.into_values().collect();
        for shard in shards {
            ensure!(!shard.contains('/'), "{} names {shard}, outside its folder", index.display());
            self.path(&shard)?;
        }
        Ok(Reader::open(index)?)
    }

    /// The local path of one file, after downloading it if need be.
    fn path(&self, file: &str) -> Result<PathBuf> {
        let name = &self.name;
        if let Some(repository) = &self.repository {
            return repository.get(file).with_context(|| {
                format!("`{name}` is no folder, and Hugging Face did not give its {file}")
            });
        }
        let path = Path::new(name).join(file);
        ensure!(path.is_file(), "the folder {name} has no {file}");
        Ok(path)
    }
}

/// The text of `bytes` in UTF-8, without a byte-order mark.
pub(crate) fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    read_with(path, |text| Ok(serde_json::from_str(text)?))
}

fn read_with<T>(path: &Path, parse: impl Fn(&str) -> Result<T>) -> Result<T> {
    let read = || parse(&io::read_to_string(decoded(File::open(path)?))?);
    read().with_context(|| format!("cannot read {}", path.display()))
}
