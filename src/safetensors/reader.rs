//! Loading named tensors.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::header::Metadata;
use super::index::Index;
use super::shard::Shard;
use super::stored::Stored;
use super::version::Version;
use super::{excerpt, file_error, refusal};
use crate::tensor::UniqueTensor;
use crate::transfer::PIECE_BYTES;
use crate::{DType, DynTensor, DynViewMut, Element, Output, Result, Stream, Tensor};

/// What a model's folder may have, in order of preference.
const MODEL_FILES: [&str; 2] = ["model.safetensors", "model.safetensors.index.json"];

/// An open safetensors file or sharded model, from which to load tensors by name.
///
/// It holds the headers and keeps the files open, so a later [save](super::Writer::save) to the same
/// path does not affect it. If another program writes into one of its files, later loads from that
/// file fail. Threads may share it.
pub struct Reader {
    /// The file or the index.
    path: PathBuf,
    metadata: Metadata,
    tensors: Tensors,
    /// The names spelled backwards, to search by their ends. The first missing name makes it.
    reversed_names: OnceLock<BTreeSet<String>>,
}

type Tensors = BTreeMap<String, Stored>;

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
    /// header does not match its checksum, if a header or an index has more than 100,000,000 bytes, if
    /// an index names a shard that lacks its tensor or lies outside the index's folder, or if the
    /// shards show that they are of two versions of the model.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = find_model(path.as_ref())?;
        let (metadata, tensors) = if path.extension().is_some_and(|extension| extension == "json") {
            open_sharded(&path)?
        } else {
            let (_, metadata, tensors) = open_shard(&path)?;
            (metadata, tensors)
        };
        Ok(Self { path, metadata, tensors, reversed_names: OnceLock::new() })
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

    /// The type that a tensor is stored as.
    ///
    /// # Errors
    ///
    /// There is no such tensor, or its type is none of [`DType`]'s, such as a complex number.
    pub fn dtype(&self, name: &str) -> Result<DType> {
        self.find(name)?.dtype(name)
    }

    /// A value of the metadata. For a sharded model it is the index's, or else that of the first
    /// shard by name that has the key. A file's checksum does not count as metadata.
    pub fn metadata(&self, key: &str) -> Option<&str> {
        self.metadata.get(key).map(String::as_str)
    }

    /// Checks that a tensor has this shape, can load as `T`, and is not damaged. If its file has a
    /// checksum, the first check of a tensor reads its values. Check all tensors before the first
    /// [`Self::load_into`], and a wrong file changes none of them.
    ///
    /// # Errors
    ///
    /// There is no such tensor, it has another shape or a rank above 8, its type does not
    /// [load](Self::load) as `T`, its values do not match the checksum, or its file has changed since
    /// it was opened.
    pub fn check<T: Element>(&self, name: &str, shape: &[usize]) -> Result<()> {
        self.check_as(name, T::DTYPE, shape)
    }

    /// [`Self::check`], with the element type as a value.
    pub fn check_as(&self, name: &str, dtype: DType, shape: &[usize]) -> Result<()> {
        let stored = self.find(name)?;
        stored.decoder(name, dtype, shape)?;
        stored.verify(name)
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
        self.load_new(stream, name, T::DTYPE)?.into_typed()
    }

    /// [`Self::load`], with the element type as a value.
    pub fn load_as(&self, stream: &Stream, name: &str, dtype: DType) -> Result<DynTensor> {
        Ok(self.load_new(stream, name, dtype)?.into_shared())
    }

    /// [`Self::load`], as the [type that it is stored as](Self::dtype).
    pub fn load_stored(&self, stream: &Stream, name: &str) -> Result<DynTensor> {
        self.load_as(stream, name, self.dtype(name)?)
    }

    fn load_new(&self, stream: &Stream, name: &str, dtype: DType) -> Result<UniqueTensor> {
        let stored = self.find(name)?;
        let shape = &stored.info.shape;
        let decoder = stored.decoder(name, dtype, shape)?;
        let load = || {
            stream.require_live("load")?;
            let mut tensor = UniqueTensor::new("load", stream, dtype, shape)?;
            stored.upload(stream, name, decoder, tensor.view_mut())?;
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
    pub fn load_into(&self, stream: &Stream, name: &str, out: &mut impl Output) -> Result<()> {
        self.load_into_view(stream, name, out.as_dyn_mut())
    }

    fn load_into_view(&self, stream: &Stream, name: &str, out: DynViewMut<'_>) -> Result<()> {
        let stored = self.find(name)?;
        let decoder = stored.decoder(name, out.dtype(), out.shape())?;
        // The upload finds damage before its last piece, which is too late if there are others.
        if out.view().bytes() > PIECE_BYTES {
            stored.verify(name)?;
        }
        stored.upload(stream, name, decoder, out).map_err(|error| stored.in_context(name, error))
    }

    fn find(&self, name: &str) -> Result<&Stored> {
        self.tensors.get(name).ok_or_else(|| {
            let hint = match self.with_other_prefix(name) {
                Some(similar) => format!("; did you mean {}?", excerpt::value(similar)),
                None => String::new(),
            };
            refusal(&self.path, format_args!("there is no tensor {}{hint}", excerpt::value(name)))
        })
    }

    /// Models often differ only in a prefix, such as "bert." or "model.". A program may try a wrong
    /// name for every tensor, so this does not go through them all each time.
    fn with_other_prefix(&self, name: &str) -> Option<String> {
        let mut shorter_names = name.match_indices('.').map(|(dot, _)| &name[dot + 1..]);
        if let Some(shorter) = shorter_names.find(|shorter| self.contains(shorter)) {
            return Some(shorter.to_owned());
        }
        let reverse = |name: &str| name.chars().rev().collect::<String>();
        let reversed_names =
            self.reversed_names.get_or_init(|| self.names().map(reverse).collect());
        let candidate = reverse(reversed_names.range(reverse(name)..).next()?);
        candidate.ends_with(name).then_some(candidate)
    }
}

fn open_shard(path: &Path) -> Result<(Arc<Shard>, Metadata, Tensors)> {
    let (shard, header) = Shard::open(path)?;
    let shard = Arc::new(shard);
    let stored = |(position, (name, info))| (name, Stored::new(shard.clone(), position, info));
    let tensors = header.tensors.into_iter().enumerate().map(stored).collect();
    Ok((shard, header.metadata, tensors))
}

fn open_sharded(path: &Path) -> Result<(Metadata, Tensors)> {
    let index_file = Version::open(path)?;
    let index = Index::read(&index_file)?;
    let claim =
        |name: &str| format!("{} puts tensor {} there", excerpt::path(path), excerpt::value(name));
    let mut shards = Vec::new();
    let mut tensors = Tensors::new();
    for (shard_path, names) in index.shards {
        let (shard, metadata, mut in_shard) =
            open_shard(&shard_path).map_err(|error| error.noting(claim(&names[0])))?;
        for name in names {
            let Some(stored) = in_shard.remove(&name) else {
                let problem = format!("{}, but it has no such tensor", claim(&name));
                return Err(file_error(&shard_path, problem));
            };
            tensors.insert(name, stored);
        }
        shards.push((shard, metadata));
    }

    // If all are still in place, then they were the model at one moment.
    for file in shards.iter().map(|(shard, _)| &shard.file).chain([&index_file]) {
        if !file.is_at_its_path() || file.check_unchanged().is_err() {
            return Err(file_error(&file.path, "it changed while the model was being opened"));
        }
    }
    check_saved_together(path, &index.metadata, &shards)?;

    let mut metadata = index.metadata;
    for (key, value) in shards.into_iter().flat_map(|(_, metadata)| metadata) {
        metadata.entry(key).or_insert(value);
    }
    Ok((metadata, tensors))
}

/// Each shard is saved by itself, so a program that is killed can leave some old and some new. That
/// shows where they disagree on a key, such as the step. Only shards with our checksum are compared,
/// since other tools describe each shard in its metadata.
fn check_saved_together(
    index_path: &Path,
    index_metadata: &Metadata,
    shards: &[(Arc<Shard>, Metadata)],
) -> Result<()> {
    let mut first_with_key = BTreeMap::new();
    for (shard, metadata) in shards.iter().filter(|(shard, _)| shard.checksum.is_some()) {
        for (key, value) in metadata.iter().filter(|(key, _)| !index_metadata.contains_key(*key)) {
            let (first, first_value) = *first_with_key.entry(key).or_insert((shard, value));
            if value != first_value {
                let [key, first_value, value] = [key, first_value, value].map(excerpt::value);
                let [first, other] = [first.path(), shard.path()].map(excerpt::path);
                let problem = format!(
                    "its shards seem to be of two versions: {key} is {first_value} in {first}, but \
                     {value} in {other}; if that key is meant to differ, add it to the index's \
                     \"metadata\""
                );
                return Err(file_error(index_path, problem));
            }
        }
    }
    Ok(())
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
