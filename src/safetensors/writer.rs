//! Saving named tensors.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

use crc32fast::Hasher;
use safetensors::tensor::TensorInfo;

use super::checksum::{self, Checksum};
use super::header::{Header, METADATA_KEY, Metadata, stored_type};
use super::replace::Replacement;
use super::{excerpt, file_error, refusal, transfer};
use crate::error::ensure;
use crate::runtime::Access;
use crate::tensor::Parts;
use crate::{DynView, Error, ErrorKind, Input, Result, Stream};

/// Named tensors and metadata, to save as one safetensors file.
///
/// It borrows the tensors, and reads their values only in [`Self::save`]. Equal names, values and
/// metadata give equal bytes, in whatever order they were added.
#[derive(Default)]
pub struct Writer<'a> {
    metadata: Metadata,
    tensors: BTreeMap<String, Box<dyn Source + 'a>>,
}

/// What was added: a tensor or a view of any kind, borrowed or owned.
trait Source {
    fn view(&self) -> DynView<'_>;
}

impl<V: Input> Source for V {
    fn view(&self) -> DynView<'_> {
        self.as_dyn()
    }
}

impl<'a> Writer<'a> {
    /// One with no tensors and no metadata.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a tensor or a view, as in `add("w", &w)` or `add("w", w.transpose(0, 1)?)`.
    ///
    /// The format has no [`HiFloat8`](crate::HiFloat8), so that is stored as `U8`.
    ///
    /// # Errors
    ///
    /// The name was already added, or is `__metadata__`, which the format reserves.
    pub fn add<V: Input + 'a>(&mut self, name: impl Into<String>, x: V) -> Result<()> {
        const NAME: &str = "Writer::add";
        let name = name.into();
        ensure!(name != METADATA_KEY, NAME, "the format reserves the name {name:?}");
        let is_new = !self.tensors.contains_key(&name);
        ensure!(is_new, NAME, "there is already a tensor {}", excerpt::value(&name));
        self.tensors.insert(name, Box::new(x));
        Ok(())
    }

    /// Sets a value of the file's metadata, in place of any earlier one for the key.
    ///
    /// The key `aclnn.checksum` holds the file's checksum. [`Self::save`] replaces one that was copied
    /// from another file, and refuses any other value.
    pub fn set_metadata(&mut self, key: impl Into<String>, value: impl Into<String>) {
        self.metadata.insert(key.into(), value.into());
    }

    /// Downloads the tensors into a file, and so synchronises as [`Stream::download`] does. The file
    /// holds one moment of them: another thread's replay that writes one waits until all are read.
    ///
    /// The bytes go to a temporary file in the same folder, which is then renamed. So `path` always
    /// holds either the old file or the whole new one, and the new one is on the disk when this
    /// returns. Only the contents change: symbolic links are followed, and the file keeps its owner,
    /// its mode and its extended attributes. The file carries a checksum, which other readers ignore.
    ///
    /// # Errors
    ///
    /// The file cannot be written, is read-only, has several hard links, is not a regular file, or has
    /// an owner or attributes that this process cannot keep; or a download fails. The old file is then
    /// as it was.
    pub fn save(&self, stream: &Stream, path: impl AsRef<Path>) -> Result<()> {
        self.save_to(stream, path.as_ref())
    }

    fn save_to(&self, stream: &Stream, path: &Path) -> Result<()> {
        let unwritable =
            |error: io::Error| file_error(path, format_args!("cannot save it: {error}"));
        stream.require_live(&format!("saving {}", path.display()))?;
        let mut header = self.header(path)?;
        // The checksum is known only at the end, but its length is known now.
        let mut crcs: BTreeMap<&String, u32> = self.tensors.keys().map(|name| (name, 0)).collect();
        let provisional_header = with_checksum(&mut header, &crcs, path)?;

        let replacement = Replacement::begin(path).map_err(unwritable)?;
        let mut file = BufWriter::new(replacement.file());
        file.write_all(&provisional_header).map_err(unwritable)?;
        drop(provisional_header);
        let tensors = self.in_file_order();
        let blocks = tensors.iter().map(|(_, x)| (x.block(), Access::Read));
        let one_moment = stream.device().claim(&Vec::from_iter(blocks)[..]);
        for (name, x) in tensors {
            let crc = append(stream, x, &mut file).map_err(|error| {
                let name = excerpt::value(name);
                error.noting(format_args!("while saving tensor {name} to {}", excerpt::path(path)))
            })?;
            crcs.insert(name, crc);
        }
        drop(one_moment);
        file.rewind().map_err(unwritable)?;
        file.write_all(&with_checksum(&mut header, &crcs, path)?).map_err(unwritable)?;
        file.flush().map_err(unwritable)?;
        drop(file);
        replacement.finish().map_err(unwritable)
    }

    /// The order is that of the format's own writer: by type, and then by name. Wider types come
    /// first, which aligns each tensor for readers that map the file.
    fn in_file_order(&self) -> Vec<(&String, DynView<'_>)> {
        let mut tensors: Vec<_> = self.tensors.iter().map(|(name, x)| (name, x.view())).collect();
        tensors.sort_by_key(|(name, x)| (Reverse(stored_type(x.dtype())), *name));
        tensors
    }

    fn header(&self, path: &Path) -> Result<Header> {
        if self.metadata.get(checksum::KEY).is_some_and(|value| Checksum::parse(value).is_none()) {
            let problem =
                format!("the metadata key {:?} is reserved for the checksum", checksum::KEY);
            return Err(refusal(path, problem));
        }
        let mut tensors = BTreeMap::new();
        let mut start = 0usize;
        for (name, x) in self.in_file_order() {
            let end = start.checked_add(x.bytes()).ok_or_else(|| {
                let name = excerpt::value(name);
                refusal(path, format_args!("the file's size overflows at tensor {name}"))
            })?;
            let dtype = stored_type(x.dtype());
            let shape = x.shape().to_vec();
            tensors.insert(name.clone(), TensorInfo { dtype, shape, data_offsets: (start, end) });
            start = end;
        }
        Ok(Header { metadata: self.metadata.clone(), tensors })
    }
}

/// Appends the values to the file, and gives their CRC.
fn append(stream: &Stream, x: DynView<'_>, file: &mut impl Write) -> Result<u32> {
    let mut crc = Hasher::new();
    transfer::download(stream, x, &mut |bytes| {
        crc.update(bytes);
        file.write_all(bytes).map_err(|error| Error::new(ErrorKind::File, error))
    })?;
    Ok(crc.finalize())
}

/// Sets the header's checksum from each tensor's CRC, and gives the header's bytes.
fn with_checksum(
    header: &mut Header,
    crcs: &BTreeMap<&String, u32>,
    path: &Path,
) -> Result<Vec<u8>> {
    let checksum = Checksum::new(header, crcs.values().copied().collect());
    header.metadata.insert(checksum::KEY.to_owned(), checksum.to_string());
    header.to_bytes(path)
}

impl fmt::Debug for Writer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut writer = f.debug_struct("Writer");
        writer.field("tensors", &self.tensors.keys()).field("metadata", &self.metadata).finish()
    }
}
