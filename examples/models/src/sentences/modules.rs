//! `modules.json`, which lists a model's stages and the folder of each.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::json;

use super::pooling::Pooling;
use super::steps::Kind;
use crate::files::{ModelFiles, read_json};
use crate::settings::Settings;

/// The encoder's settings are in `sentence_NAME_config.json`, for the first of these that has any.
const ENCODER_NAMES: [&str; 7] =
    ["bert", "roberta", "distilbert", "camembert", "albert", "xlm-roberta", "xlnet"];

/// A model's stages, in their order.
pub(super) struct Modules {
    /// Whether the model has a `modules.json`.
    pub(super) are_listed: bool,
    pub(super) encoder: ModelFiles,
    pub(super) encoder_settings: Settings,
    pub(super) pooling: Pooling,
    pub(super) steps: Vec<(Kind, ModelFiles)>,
}

#[derive(Deserialize)]
struct Entry {
    name: String,
    path: String,
    #[serde(rename = "type")]
    class: String,
}

impl Entry {
    /// The name of one of the library's classes, which it has moved between its packages.
    fn class_name(&self) -> Option<&str> {
        self.class.strip_prefix("sentence_transformers.")?.rsplit('.').next()
    }
}

impl Modules {
    pub(super) fn read(files: &ModelFiles) -> Result<Self> {
        match files.find("modules.json")? {
            Some(path) => Self::listed(files, &path),
            None => Self::unlisted(files),
        }
    }

    fn listed(files: &ModelFiles, path: &Path) -> Result<Self> {
        let entries: Vec<Entry> = read_json(path)?;
        let in_the_list = || path.display().to_string();
        let kinds = check(&entries).with_context(in_the_list)?;
        let folder = |entry: &Entry| files.inside(&entry.path).with_context(in_the_list);

        let encoder = folder(&entries[0])?;
        let mut steps = Vec::new();
        for (entry, kind) in entries[2..].iter().zip(kinds) {
            if let Some(kind) = kind {
                steps.push((kind, folder(entry)?));
            }
        }
        Ok(Self {
            are_listed: true,
            encoder_settings: encoder_settings(&encoder)?,
            encoder,
            pooling: Pooling::read(&folder(&entries[1])?.settings("config.json")?)?,
            steps,
        })
    }

    /// A plain encoder takes the mean. But a folder may have lost its list in a copy, and then the
    /// files in their usual places still tell how the model was trained.
    fn unlisted(files: &ModelFiles) -> Result<Self> {
        files.refuse(
            "2_Dense/config.json",
            "there is no modules.json to give that layer its place",
        )?;
        Ok(Self {
            are_listed: false,
            encoder: files.clone(),
            encoder_settings: encoder_settings(files)?,
            pooling: Pooling::read(&files.optional_settings("1_Pooling/config.json")?)?,
            steps: Vec::new(),
        })
    }
}

/// The list must begin with the encoder and the pooling. Returns the kind of each later module, or
/// None for one that acts only in training.
fn check(entries: &[Entry]) -> Result<Vec<Option<Kind>>> {
    let mut names = BTreeSet::new();
    for Entry { name, .. } in entries {
        ensure!(names.insert(name), "two modules have the name {name:?}");
    }
    let mut entries = entries.iter();
    for needed in ["Transformer", "Pooling"] {
        let entry = entries.next().with_context(|| format!("it lacks the module {needed}"))?;
        ensure!(
            entry.class_name() == Some(needed),
            "the module {} is unsupported in the place of {needed}",
            entry.class
        );
    }
    let kind = |entry: &Entry| match entry.class_name() {
        Some("Dense") => Ok(Some(Kind::Dense)),
        Some("Normalize") => Ok(Some(Kind::Normalize)),
        Some("Dropout") => Ok(None),
        _ => bail!("the module {} is unsupported", entry.class),
    };
    entries.map(kind).collect()
}

fn encoder_settings(files: &ModelFiles) -> Result<Settings> {
    let read = |name| files.optional_settings(&format!("sentence_{name}_config.json"));
    let mut settings = read(ENCODER_NAMES[0])?;
    for name in &ENCODER_NAMES[1..] {
        if settings.keys.is_empty() {
            settings = read(name)?;
        }
    }
    let states = json!({"text": {"method": "forward", "method_output_name": "last_hidden_state"}});
    settings.allow_only("transformer_task", "feature-extraction")?;
    settings.allow_only("modality_config", states)?;
    settings.allow_only("module_output_name", "token_embeddings")?;
    settings.refuse_all_but(&[
        "do_lower_case",
        "max_seq_length",
        "modality_config",
        "module_output_name",
        "transformer_task",
        // These two change only the speed.
        "backend",
        "unpad_inputs",
    ])?;
    Ok(settings)
}
