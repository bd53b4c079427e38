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
//!
//! # Saving and resuming
//!
//! ```
//! use aclnn::safetensors::{Reader, Writer};
//! use aclnn::{Device, bf16};
//!
//! fn main() -> Result<(), Box<dyn std::error::Error>> {
//!     let stream = Device::auto()?.stream()?;
//!     let folder = tempfile::tempdir()?;
//!     let path = folder.path().join("checkpoint.safetensors");
//!     let weight = stream.upload(&[1.0f32, 2.0, 3.0, 4.0, 5.0, 6.0], &[2, 3])?;
//!
//!     let mut writer = Writer::new();
//!     writer.add("weight", &weight)?;
//!     writer.add("first_column", weight.select(1, 0)?)?;
//!     writer.set_metadata("version", "1");
//!     writer.save(&stream, &path)?;
//!
//!     // A new tensor, of any float type.
//!     let reader = Reader::open(&path)?;
//!     assert_eq!(reader.metadata("version"), Some("1"));
//!     let column = reader.load::<bf16>(&stream, "first_column")?;
//!     assert_eq!(stream.download(&column)?, [1.0, 4.0].map(bf16::from_f32));
//!
//!     // An existing tensor or view, which keeps the graphs that use it valid.
//!     let mut transposed = stream.zeros::<f32>(&[3, 2])?;
//!     reader.check::<f32>("weight", &[2, 3])?;
//!     reader.load_into(&stream, "weight", &mut transposed.view_mut().transpose(0, 1)?)?;
//!     assert_eq!(stream.download(&transposed)?, [1.0, 4.0, 2.0, 5.0, 3.0, 6.0]);
//!     Ok(())
//! }
//! ```
//!
//! Where the type is known only at run time, `load_stored` gives a `DynTensor` of the type that `dtype`
//! tells, and `load_as` and `check_as` take a `DType`. `add` and `load_into` take either kind of tensor.
//!
//! To resume, `check` every tensor before the first `load_into`. A wrong or damaged file then changes none.
//!
//! Both directions stream in pieces of 8 MiB, also for strided views. A load converts the element type on
//! the CPU, on the way into pinned memory, and compares the checksum before the last piece goes to the device.
//! `load` reads a tensor once. `check` reads it too, the first time. Above 8 MiB `load_into` does that check
//! first, so that damage leaves its target as it was. A save computes each checksum as the bytes stream, so it
//! writes the header again at its end. `docs/training.md` defines the checksum.
//!
//! # What a save does to its path
//!
//! A save writes a temporary file beside the old one and renames it, so the path always holds the old file
//! or the whole new one. The file and its folder's entry are on the disk when `save` returns. Only the
//! contents change.
//!
//! | The path is | The save |
//! |---|---|
//! | a file | keeps its owner, group, mode and extended attributes, which include access control lists. It fails if the process may not set one of them |
//! | a symbolic link | keeps the link and replaces its target, or creates the target if that is missing |
//! | a file with several hard links | fails, because the other links would keep the old contents |
//! | a read-only file, or one that the process may not write | fails |
//! | a folder, a named pipe or a device | fails |
//!
//! A failed save leaves the old file and nothing else. A killed process leaves a `.safetensors-*.tmp`, which
//! the next save into that folder removes. A running save holds a lock on its file, and is left alone. Locks
//! may not reach across machines, so a file from another machine, or from before a reboot, goes only when
//! nothing was written to it for an hour. A process that saves often into a folder of `n` files searches it
//! once in every `n / 250` saves.
//!
//! # Files that change while they are open
//!
//! A `Reader` gives the version that it opened, or an error.
//!
//! | After `open`, a file is | Later loads, and one that is under way |
//! |---|---|
//! | replaced by a save or a rename, moved or removed | give the old contents |
//! | cut or written in place | fail |
//!
//! A file without a checksum shows a write only by its size and its times, so `open` waits until such a file
//! is 20 ms old. A write through a memory map may change neither.
//!
//! A sharded model does not open if one of its files changes during `open`. Nor does it if two shards with a
//! checksum give one key of the metadata different values. So put the step in each shard's metadata: a
//! program that is killed between two shards then cannot resume from a mix. If a key is meant to differ,
//! add it to the index's `metadata`.
//!
//! A shard's path must be relative, and without `..`. Symbolic links are followed, so a snapshot in
//! Hugging Face's cache opens as it is.
//!
//! # Types
//!
//! | In the file | Loads as |
//! |---|---|
//! | `F32`, `F16`, `BF16`, `F64` | `f32`, `f16`, `bf16` or `f64` |
//! | `F8_E4M3`, `F8_E5M2`, `F8_E8M0` | those four, or itself |
//! | `BOOL` and the eight integers | itself |
//! | `U8` | also `HiFloat8`, which the format lacks and which is saved as `U8` |
//! | `C64`, `F4`, `F6_*`, `F8_*FNUZ` | nothing; the file's other tensors still load |
//!
//! A type loads as itself bit for bit. A conversion rounds to nearest even through `f32`, as `ops::cast`
//! does, and a value that is too large becomes infinite.
//!
//! # Errors
//!
//! Each error names the file, and the tensor if there is one. It shows only both ends of a long name, shape or
//! path.
//!
//! | Cause | Found by | `ErrorKind` |
//! |---|---|---|
//! | a missing, cut or corrupt file; a header that does not match its checksum; a header or an index above 100,000,000 bytes | `open` | `File` |
//! | an index whose shard is missing, lacks its tensor or is outside the folder; shards of two versions | `open` | `File` |
//! | a missing name, another shape, a rank above 8, a type that does not load | `check`, or the start of a load | `InvalidArgument` |
//! | values that do not match the checksum; a file that was written in place after `open` | `check`, or a load | `File` |
//! | a failed read or write; a path that a save cannot keep as it is | a load or a save | `File` |
//! | a header that would be above 100,000,000 bytes; a value for `aclnn.checksum` that is no checksum | the start of a save | `InvalidArgument` |
//! | a stream that records a graph or a plan | the start of a load or a save | `Capture` |
//!
//! If a load fails halfway, reading its tensor is an error until all of it is overwritten.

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
