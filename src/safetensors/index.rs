//! A sharded model's index: a JSON file that names the shard of each tensor.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;

use super::header::{MAX_JSON_BYTES, Metadata};
use super::version::Version;
use super::{excerpt, file_error};
use crate::Result;

/// Some editors on Windows start a file with it.
const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Deserialize)]
#[serde(expecting = "an object with a \"weight_map\"")]
struct Json {
    metadata: Option<BTreeMap<String, Value>>,
    weight_map: BTreeMap<String, PathBuf>,
}

pub(super) struct Index {
    pub metadata: Metadata,
    /// Each shard's path, and the names of its tensors.
    pub shards: BTreeMap<PathBuf, Vec<String>>,
}

impl Index {
    pub fn read(file: &Version) -> Result<Self> {
        let path = &file.path;
        let json = read_json(file)?;
        let mut shards = BTreeMap::<_, Vec<_>>::new();
        for (name, shard) in json.weight_map {
            if !stays_inside(&shard) {
                let problem = format!(
                    "it puts tensor {} in {}, but a shard must be inside the index's folder, by a \
                     relative path without \"..\"",
                    excerpt::value(name),
                    excerpt::value(shard)
                );
                return Err(file_error(path, problem));
            }
            shards.entry(path.with_file_name(shard)).or_default().push(name);
        }
        let entries = json.metadata.into_iter().flatten();
        let metadata = entries.map(|(key, value)| (key, as_text(value))).collect();
        Ok(Self { metadata, shards })
    }
}

fn read_json(file: &Version) -> Result<Json> {
    let path = &file.path;
    let size = file.size();
    if size > MAX_JSON_BYTES {
        let problem = format!("the index has {size} bytes, above the limit of {MAX_JSON_BYTES}");
        return Err(file_error(path, problem));
    }
    let read_text = || {
        let mut bytes = vec![0; size];
        file.read(0, &mut bytes)?;
        String::from_utf8(bytes).map_err(io::Error::other)
    };
    let text = read_text()
        .map_err(|error| file_error(path, format_args!("cannot read the index: {error}")))?;
    serde_json::from_str(text.trim_start_matches(BYTE_ORDER_MARK)).map_err(|error| {
        file_error(path, format_args!("it is not a valid index: {}", excerpt::text(error)))
    })
}

/// This looks only at the path's text. Links may lead out of the folder, as they all do in Hugging
/// Face's cache.
fn stays_inside(shard: &Path) -> bool {
    shard.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

/// Unlike a header's metadata, an index's has numbers too.
fn as_text(value: Value) -> String {
    match value {
        Value::String(text) => text,
        other => other.to_string(),
    }
}
