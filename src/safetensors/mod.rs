//! Weights and checkpoints in the safetensors format.
//!
//! A [`Reader`] loads named tensors from one file or from a sharded model, and a [`Writer`] saves
//! them. Both stream the values in pieces, and neither holds nor maps a whole file. A saved file
//! carries a checksum, so damage to it is an error when it loads.
//!
//! ```
//! use aclnn::safetensors::{Reader, Writer};
//!
//! # let folder = tempfile::tempdir().unwrap();
//! # let path = folder.path().join("model.safetensors");
//! let stream = aclnn::Device::auto()?.stream()?;
//! let bias = stream.upload(&[0.5f32, -2.0], &[2])?;
//!
//! let mut writer = Writer::new();
//! writer.add("bias", &bias)?;
//! writer.save(&stream, &path)?;
//!
//! let loaded = Reader::open(&path)?.load::<f64>(&stream, "bias")?;
//! assert_eq!(stream.download(&loaded)?, [0.5, -2.0]);
//! # aclnn::Result::Ok(())
//! ```

mod checksum;
mod decode;
mod excerpt;
mod header;
mod index;
mod reader;
mod replace;
mod shard;
mod stored;
mod transfer;
mod version;
mod writer;

use std::fmt::Display;
use std::path::Path;

pub use self::reader::Reader;
pub use self::writer::Writer;
use crate::{Error, ErrorKind};

/// The file could not be read or written, or is damaged.
fn file_error(path: &Path, problem: impl Display) -> Error {
    Error::new(ErrorKind::File, format_args!("{}: {problem}", excerpt::path(path)))
}

/// The file is sound, but does not have what the caller asks for.
fn refusal(path: &Path, problem: impl Display) -> Error {
    Error::invalid_argument(&excerpt::path(path), problem)
}
