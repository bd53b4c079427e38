//! Loading named tensors.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use safetensors::tensor::TensorInfo;

use super::decode::Decoder;
use super::header::Metadata;
use super::index::Index;
use super::shard::Shard;
use super::{file_error, refusal, transfer};
use crate::tensor::Layout;
use crate::{AsViewMut, DType, Element, Error, Result, Stream, Tensor};

/// What a model's folder may have, in order of preference.
const MODEL_FILES: [&str; 2] = ["model.safetensors", "model.safetensors.index.json"];

/// An open safetensors file or sharded model, from which to load tensors by name.
///
/// It holds the headers and keeps the files open, so a later [save](super::Writer::save) to the same
/// path does not affect it. Threads may share it.
pub struct Reader {
    /// The file or the index.
    path: PathBuf,
    metadata: Metadata,
    tensors: BTreeMap<String, Stored>,
}

/// A tensor in a file.
struct Stored {
    shard: Arc<Shard>,
    info: TensorInfo,
}

impl Reader {
    /// Reads and checks the headers of a model, but none of its values. `path` is one of these:
    ///
    /// - a safetensors file;
    /// - a sharded model's index, whose name ends in `.json`;
    /// - a folder with `model.safetensors`, or else with `model.safetensors.index.json`.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::File`](crate::ErrorKind::File) if a file is missing, cut short or corrupt, if a
    /// header or an index has more than 100,000,000 bytes, or if an index names a shard that lacks its
    /// tensor or lies outside the index's folder.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = find_model(path.as_ref())?;
        if path.extension().is_some_and(|extension| extension == "json") {
            Self::open_index(path)
        } else {
            Self::open_single(path)
        }
    }

    fn open_single(path: PathBuf) -> Result<Self> {
        let (shard, header) = Shard::open(&path)?;
        let shard = Arc::new(shard);
        let stored = |(name, info)| (name, Stored { shard: shard.clone(), info });
        let tensors = header.tensors.into_iter().map(stored).collect();
        Ok(Self { path, metadata: header.metadata, tensors })
    }

    fn open_index(path: PathBuf) -> Result<Self> {
        let Index { mut metadata, shards } = Index::read(&path)?;
        let mut tensors = BTreeMap::new();
        for (shard_path, names) in shards {
            let claim = |name: &str| format!("{} puts tensor {name:?} there", path.display());
            let mut shard =
                Self::open_single(shard_path).map_err(|error| error.noting(claim(&names[0])))?;
            for name in names {
                let Some(stored) = shard.tensors.remove(&name) else {
                    let problem = format!("{}, but it has no such tensor", claim(&name));
                    return Err(file_error(&shard.path, problem));
                };
                tensors.insert(name, stored);
            }
            for (key, value) in shard.metadata {
                metadata.entry(key).or_insert(value);
            }
        }
        Ok(Self { path, metadata, tensors })
    }

    /// The tensors' names, sorted.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.tensors.keys().map(String::as_str)
    }

    /// Whether there is a tensor of this name.
    pub fn contains(&self, name: &str) -> bool {
        self.tensors.contains_key(name)
    }

    /// A tensor's shape.
    ///
    /// # Errors
    ///
    /// There is no such tensor.
    pub fn shape(&self, name: &str) -> Result<&[usize]> {
        Ok(&self.find(name)?.info.shape)
    }

    /// A value of the metadata. For a sharded model it is the index's, or else that of the first
    /// shard by name that has the key.
    pub fn metadata(&self, key: &str) -> Option<&str> {
        self.metadata.get(key).map(String::as_str)
    }

    /// Checks that a tensor has this shape and can load as `T`, without reading its values. Check all
    /// tensors before the first [`Self::load_into`], and a wrong file changes none of them.
    ///
    /// # Errors
    ///
    /// There is no such tensor, it has another shape or a rank above 8, its type does not
    /// [load](Self::load) as `T`, or its file has changed since it was opened.
    pub fn check<T: Element>(&self, name: &str, shape: &[usize]) -> Result<()> {
        self.find(name)?.decoder(name, T::DTYPE, shape).map(drop)
    }

    /// A new tensor with the stored values, which reach the device as in [`Stream::upload`].
    ///
    /// Every type loads as itself, bit for bit. A stored float also converts to `f32`, `f16`, `bf16`
    /// or `f64`. It rounds to nearest even through `f32`, and becomes infinite if it is too large.
    ///
    /// # Errors
    ///
    /// As for [`Self::check`], or the file cannot be read, or the upload fails.
    pub fn load<T: Element>(&self, stream: &Stream, name: &str) -> Result<Tensor<T>> {
        let stored = self.find(name)?;
        let shape = &stored.info.shape;
        let decoder = stored.decoder(name, T::DTYPE, shape)?;
        let load = || {
            stream.require_live("load")?;
            let mut tensor = stream.allocate_for("load", shape)?;
            stored.upload(stream, name, decoder, &mut tensor)?;
            Ok(tensor)
        };
        load().map_err(|error| stored.in_context(name, error))
    }

    /// Like [`Self::load`], into a tensor or a view of the stored shape. Its memory stays where it is,
    /// so the graphs and plans that use it see the new values.
    ///
    /// # Errors
    ///
    /// What [`Self::check`] finds leaves `out` as it was. If a failure comes when a part of `out` is
    /// already written, reading its tensor is an error until all of that is overwritten.
    pub fn load_into(&self, stream: &Stream, name: &str, out: &mut impl AsViewMut) -> Result<()> {
        let stored = self.find(name)?;
        let decoder = stored.decoder(name, out.view().dtype(), out.shape())?;
        stored.upload(stream, name, decoder, out).map_err(|error| stored.in_context(name, error))
    }

    fn find(&self, name: &str) -> Result<&Stored> {
        self.tensors.get(name).ok_or_else(|| {
            // Models often differ only in a prefix, such as "bert." or "model.".
            let is_similar = |other: &&str| other.ends_with(name) || name.ends_with(other);
            let hint = match self.names().find(is_similar) {
                Some(similar) => format!("; did you mean {similar:?}?"),
                None => String::new(),
            };
            refusal(&self.path, format_args!("there is no tensor {name:?}{hint}"))
        })
    }
}

impl Stored {
    /// Makes every check that needs neither the values nor a stream.
    fn decoder(&self, name: &str, wanted: DType, wanted_shape: &[usize]) -> Result<Decoder> {
        let TensorInfo { dtype, shape, .. } = &self.info;
        let subject = format!("{}: tensor {name:?}", self.shard.path.display());
        let decoder = Decoder::new(*dtype, wanted).map_err(|reason| {
            let problem = format!("it is {dtype}, and cannot load as {wanted}: {reason}");
            Error::invalid_argument(&subject, problem)
        })?;
        if shape != wanted_shape {
            let problem = format!("it has shape {shape:?}, but must have {wanted_shape:?}");
            return Err(Error::invalid_argument(&subject, problem));
        }
        Layout::dense(&subject, shape)?;
        self.shard.check_unchanged().map_err(|error| self.unreadable(name, error))?;
        Ok(decoder)
    }

    fn upload(
        &self,
        stream: &Stream,
        name: &str,
        decoder: Decoder,
        out: &mut impl AsViewMut,
    ) -> Result<()> {
        let (mut offset, _) = self.info.data_offsets;
        let mut read_next = |bytes: &mut [u8]| {
            self.shard.read(offset, bytes)?;
            offset += bytes.len();
            Ok(())
        };
        transfer::upload(stream, out.view_mut(), &mut |piece| {
            decoder.fill(piece, &mut read_next).map_err(|error| self.unreadable(name, error))
        })
    }

    fn unreadable(&self, name: &str, error: io::Error) -> Error {
        file_error(&self.shard.path, format_args!("cannot read tensor {name:?}: {error}"))
    }

    /// Adds the file and the tensor to an error of the stream or the device.
    fn in_context(&self, name: &str, error: Error) -> Error {
        if error.kind() == crate::ErrorKind::File {
            return error;
        }
        error.noting(format_args!("while loading tensor {name:?} of {}", self.shard.path.display()))
    }
}

/// The model's file if `path` is a folder, and otherwise `path`.
fn find_model(path: &Path) -> Result<PathBuf> {
    if !path.is_dir() {
        return Ok(path.to_owned());
    }
    let [single, index] = MODEL_FILES;
    let found = MODEL_FILES.iter().map(|name| path.join(name)).find(|file| file.exists());
    found.ok_or_else(|| file_error(path, format_args!("the folder has no {single} or {index}")))
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Reader({} tensors in {})", self.tensors.len(), self.path.display())
    }
}
