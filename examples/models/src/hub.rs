//! Downloads from Hugging Face, into the cache that its other clients use too.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, Result, bail, ensure};
use hf_hub::progress::{DownloadEvent, ProgressEvent, ProgressHandler};
use hf_hub::{HFClientSync, HFError, HFRepositorySync, RepoTypeModel};
use indicatif::ProgressBar;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::command::progress_bar;
use crate::files::read_json;

type Remote = HFRepositorySync<RepoTypeModel>;

/// One model's files, all from one commit.
pub(crate) struct Repository {
    remote: Remote,
    commit: String,
    /// The model's folder in the cache.
    cache: PathBuf,
    /// A file that it is known to have.
    first_file: &'static str,
}

/// Whether this has the form `model` or `owner/model`.
pub(crate) fn is_name(name: &str) -> bool {
    let is_word = |part: &str| {
        part.starts_with(|first: char| first.is_ascii_alphanumeric())
            && part.chars().all(|it| it.is_ascii_alphanumeric() || "-_.".contains(it))
    };
    name.splitn(2, '/').all(is_word)
}

impl Repository {
    /// Takes the commit that is in the cache, or else the newest. It must have one of `first_files`.
    pub(crate) fn open(name: &str, first_files: &[&'static str]) -> Result<Self> {
        let (owner, model) = hf_hub::split_id(name);
        let remote = HFClientSync::new()?.model(owner, model);
        let (first_file, path) = fetch_first_file(&remote, first_files)?;
        // The path is CACHE/snapshots/COMMIT/FILE.
        let commit = path.parent().and_then(|folder| folder.file_name()?.to_str());
        let (Some(commit), Some(cache)) = (commit, path.ancestors().nth(3)) else {
            bail!("{} is not in a snapshot of the cache", path.display());
        };
        Ok(Self { remote, commit: commit.into(), cache: cache.into(), first_file })
    }

    /// The file's path in the cache, or None if the model lacks it. Either answer is kept, and
    /// needs no network the next time.
    pub(crate) fn get(&self, file: &str) -> Result<Option<PathBuf>> {
        if let Some(path) = cached(&self.remote, &self.commit, file) {
            return Ok(Some(path));
        }
        // Hugging Face's clients all note an absent file in this way.
        let note = self.cache.join(".no_exist").join(&self.commit).join(file);
        if note.is_file() || self.stored_list_lacks(file) {
            return Ok(None);
        }
        let path = download(&self.remote, &self.commit, file)?;
        // The client has made the note if the server's answer named the commit. Otherwise "not
        // found" may mean the whole model.
        if path.is_none() && !note.is_file() {
            let request = self.remote.get_file_metadata().filepath(self.first_file);
            request.revision(&self.commit).send().context("the server no longer has the model")?;
            // If the cache cannot be written, the next run asks again.
            let _ = note.parent().map(fs::create_dir_all);
            let _ = fs::write(note, "");
        }
        Ok(path)
    }

    /// When Python's client downloads a whole model, it stores the list of the files.
    fn stored_list_lacks(&self, file: &str) -> bool {
        #[derive(Deserialize)]
        struct List {
            format_version: u32,
            files: BTreeMap<String, IgnoredAny>,
        }
        let list = read_json::<List>(&self.cache.join(format!("trees/{}.json", self.commit)));
        list.is_ok_and(|list| list.format_version == 1 && !list.files.contains_key(file))
    }
}

fn fetch_first_file(remote: &Remote, files: &[&'static str]) -> Result<(&'static str, PathBuf)> {
    for &file in files {
        if let Some(path) = cached(remote, "main", file) {
            return Ok((file, path));
        }
    }
    for &file in files {
        if let Some(path) = download(remote, "main", file)? {
            return Ok((file, path));
        }
    }
    bail!("there is no such model or file")
}

fn cached(remote: &Remote, revision: &str, file: &str) -> Option<PathBuf> {
    remote.download_file().filename(file).revision(revision).local_files_only(true).send().ok()
}

/// None if the server answers "not found".
fn download(remote: &Remote, revision: &str, file: &str) -> Result<Option<PathBuf>> {
    ensure!(
        !is_offline(),
        "it is not in the cache, and HF_HUB_OFFLINE is set; run once without it"
    );
    let bar = progress_bar("Downloading", 0).with_message(format!("Downloading {file}"));
    let progress = Arc::new(Download { bar, size: AtomicU64::new(0) });
    let request = remote.download_file().filename(file).revision(revision);
    let path = match request.progress(progress.clone()).send() {
        Err(HFError::EntryNotFound { .. }) => return Ok(None),
        outcome => outcome?,
    };
    // The client stores whatever the server sends, even an error's text, which may be valid JSON.
    let announced = progress.size.load(Ordering::Relaxed);
    let received = path.metadata()?.len();
    if announced != 0 && received != announced {
        fs::remove_file(path.canonicalize()?)?;
        bail!("the server announced {announced} bytes, but sent {received}");
    }
    Ok(Some(path))
}

/// The Rust client does not read this variable, so it is read here as the Python one does.
fn is_offline() -> bool {
    let value = std::env::var("HF_HUB_OFFLINE").unwrap_or_default().to_uppercase();
    ["1", "ON", "YES", "TRUE"].contains(&value.as_str())
}

struct Download {
    bar: ProgressBar,
    /// As the server announced it, or 0 if it did not.
    size: AtomicU64,
}

impl ProgressHandler for Download {
    fn on_progress(&self, event: &ProgressEvent) {
        let ProgressEvent::Download(event) = event else { return };
        match event {
            DownloadEvent::Start { total_bytes, .. } => {
                self.size.store(*total_bytes, Ordering::Relaxed);
                self.bar.set_length(*total_bytes);
            }
            DownloadEvent::Progress { files } => {
                self.bar.set_position(files.iter().map(|file| file.bytes_completed).sum());
            }
            DownloadEvent::AggregateProgress { bytes_completed, .. } => {
                self.bar.set_position(*bytes_completed);
            }
            DownloadEvent::Complete => self.bar.finish_and_clear(),
        }
    }
}
