//! Downloads from Hugging Face, into the cache that its other clients use too.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use hf_hub::progress::{DownloadEvent, ProgressEvent, ProgressHandler};
use hf_hub::{HFClientSync, HFRepositorySync, RepoTypeModel};
use indicatif::ProgressBar;

use crate::command::progress_bar;

/// One model's files.
pub(crate) struct Repository(HFRepositorySync<RepoTypeModel>);

/// Whether this has the form `model` or `owner/model`.
pub(crate) fn is_name(name: &str) -> bool {
    let is_word = |part: &str| {
        part.starts_with(|first: char| first.is_ascii_alphanumeric())
            && part.chars().all(|it| it.is_ascii_alphanumeric() || "-_.".contains(it))
    };
    name.splitn(2, '/').all(is_word)
}

impl Repository {
    pub(crate) fn new(name: &str) -> Result<Self> {
        let (owner, model) = hf_hub::split_id(name);
        Ok(Self(HFClientSync::new()?.model(owner, model)))
    }

    /// The file's path in the cache. A file that is already there needs no network.
    pub(crate) fn get(&self, file: &str) -> Result<PathBuf> {
        let request = || self.0.download_file().filename(file);
        if let Ok(path) = request().local_files_only(true).send() {
            return Ok(path);
        }
        ensure!(!is_offline(), "it is not in the cache, and HF_HUB_OFFLINE is set");
        let bar = progress_bar("Downloading", 0).with_message(format!("Downloading {file}"));
        Ok(request().progress(Download(bar)).send()?)
    }
}

/// The Rust client does not read this variable, so it is read here as the Python one does.
fn is_offline() -> bool {
    let value = std::env::var("HF_HUB_OFFLINE").unwrap_or_default().to_uppercase();
    ["1", "ON", "YES", "TRUE"].contains(&value.as_str())
}

struct Download(ProgressBar);

impl ProgressHandler for Download {
    fn on_progress(&self, event: &ProgressEvent) {
        let ProgressEvent::Download(event) = event else { return };
        match event {
            DownloadEvent::Start { total_bytes, .. } => self.0.set_length(*total_bytes),
            DownloadEvent::Progress { files } => {
                self.0.set_position(files.iter().map(|file| file.bytes_completed).sum());
            }
            DownloadEvent::AggregateProgress { bytes_completed, .. } => {
                self.0.set_position(*bytes_completed);
            }
            DownloadEvent::Complete => self.0.finish_and_clear(),
        }
    }
}
