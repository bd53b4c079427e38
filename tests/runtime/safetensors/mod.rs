//! Weights and checkpoints.

mod bad_files;
mod loading;
mod python;
mod saving;

use std::fs;
use std::path::{Path, PathBuf};

use aclnn::safetensors::Writer;
use aclnn::{AsView, Result, Stream};
use tempfile::TempDir;

/// A file or folder that `tests/weights/exchange.py` wrote.
fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/weights").join(name)
}

/// A path in an empty folder, which lasts as long as the first result.
fn scratch() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("model.safetensors");
    (folder, path)
}

fn write_by_hand(path: &Path, header: &str, data: &[u8]) {
    let length = (header.len() as u64).to_le_bytes();
    fs::write(path, [&length, header.as_bytes(), data].concat()).unwrap();
}

/// Saves a file with the one tensor "x".
fn save_one(stream: &Stream, x: impl AsView, path: &Path) -> Result<()> {
    let mut writer = Writer::new();
    writer.add("x", x)?;
    writer.save(stream, path)
}
