//! Weights and checkpoints.

mod bad_files;
mod checksums;
mod loading;
mod paths;
mod python;
mod saving;
mod versions;

use std::fs;
use std::path::{Path, PathBuf};

use aclnn::safetensors::Writer;
use aclnn::{AsView, Result, Stream};
use serde_json::Value;
use tempfile::TempDir;

const CHECKSUM: &str = "aclnn.checksum";
const INDEX: &str = "model.safetensors.index.json";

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

/// A file's header and data.
fn read_by_hand(path: &Path) -> (Value, Vec<u8>) {
    let bytes = fs::read(path).unwrap();
    let (length, rest) = bytes.split_first_chunk().unwrap();
    let (header, data) = rest.split_at(usize::from_le_bytes(*length));
    (serde_json::from_slice(header).unwrap(), data.to_vec())
}

/// Does what another tool might.
fn edit_by_hand(path: &Path, edit: impl FnOnce(&mut Value, &mut Vec<u8>)) {
    let (mut header, mut data) = read_by_hand(path);
    edit(&mut header, &mut data);
    write_by_hand(path, &header.to_string(), &data);
}

fn drop_checksum(header: &mut Value) {
    header["__metadata__"].as_object_mut().unwrap().remove(CHECKSUM);
}

/// Saves a file with the one tensor "x".
fn save_one(stream: &Stream, x: impl AsView, path: &Path) -> Result<()> {
    let mut writer = Writer::new();
    writer.add("x", x)?;
    writer.save(stream, path)
}
