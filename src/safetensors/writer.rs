//! Saving named tensors.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::fs::{self, Permissions};
use std::io::{self, BufWriter, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use safetensors::tensor::TensorInfo;
use tempfile::NamedTempFile;

use super::header::{Header, METADATA_KEY, Metadata, stored_type};
use super::transfer::{self, Receive};
use super::{file_error, refusal};
use crate::error::ensure;
use crate::{AsView, DType, Element, Error, ErrorKind, Result, Stream};

/// What any new file asks for. The umask then takes its bits away.
const READ_AND_WRITE_FOR_ALL: u32 = 0o666;

/// Named tensors and metadata, to save as one safetensors file.
///
/// It borrows the tensors, and reads their values only in [`Self::save`]. Equal names, values and
/// metadata give equal bytes, in whatever order they were added.
#[derive(Default)]
pub struct Writer<'a> {
    metadata: Metadata,
    tensors: BTreeMap<String, Entry<'a>>,
}

/// A tensor or a view of any element type.
struct Entry<'a> {
    dtype: DType,
    shape: Vec<usize>,
    download: Box<Download<'a>>,
}

type Download<'a> = dyn Fn(&Stream, &mut Receive<'_>) -> Result<()> + 'a;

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
    pub fn add<V: AsView + 'a>(&mut self, name: impl Into<String>, x: V) -> Result<()> {
        const NAME: &str = "Writer::add";
        let name = name.into();
        ensure!(name != METADATA_KEY, NAME, "the format reserves the name {name:?}");
        ensure!(!self.tensors.contains_key(&name), NAME, "there is already a tensor {name:?}");
        let entry = Entry {
            dtype: V::Elem::DTYPE,
            shape: x.shape().to_vec(),
            download: Box::new(move |stream, receive| {
                transfer::download(stream, x.view(), receive)
            }),
        };
        self.tensors.insert(name, entry);
        Ok(())
    }

    /// Sets a value of the file's metadata, in place of any earlier one for the key.
    pub fn set_metadata(&mut self, key: impl Into<String>, value: impl Into<String>) {
        self.metadata.insert(key.into(), value.into());
    }

    /// Downloads the tensors into a file, and so synchronises as [`Stream::download`] does.
    ///
    /// The bytes go to a temporary file in the same folder, which is flushed to the disk and then
    /// renamed. So `path` always holds either the old file or the whole new one. A file that is
    /// replaced passes on its permissions. A symbolic link is itself replaced, and its target stays.
    ///
    /// # Errors
    ///
    /// The file cannot be written, or a download fails. The folder is then as it was.
    pub fn save(&self, stream: &Stream, path: impl AsRef<Path>) -> Result<()> {
        self.save_to(stream, path.as_ref())
    }

    fn save_to(&self, stream: &Stream, path: &Path) -> Result<()> {
        let unwritable =
            |error: io::Error| file_error(path, format_args!("cannot save it: {error}"));
        stream.require_live(&format!("saving {}", path.display()))?;
        let header = self.header(path)?;
        let header_bytes = header.to_bytes(path)?;

        let temporary = temporary_beside(path).map_err(unwritable)?;
        let mut file = BufWriter::new(temporary.as_file());
        file.write_all(&header_bytes).map_err(unwritable)?;
        for (name, _) in &header.tensors {
            let mut write = |bytes: &[u8]| {
                file.write_all(bytes).map_err(|error| Error::new(ErrorKind::File, error))
            };
            (self.tensors[name].download)(stream, &mut write).map_err(|error| {
                error.noting(format_args!("while saving tensor {name:?} to {}", path.display()))
            })?;
        }
        file.flush().map_err(unwritable)?;
        drop(file);
        temporary.as_file().sync_all().map_err(unwritable)?;
        temporary.persist(path).map_err(|failure| unwritable(failure.error))?;
        Ok(())
    }

    /// The order is that of the format's own writer: by type, and then by name. Wider types come
    /// first, which aligns each tensor for readers that map the file.
    fn header(&self, path: &Path) -> Result<Header> {
        let mut entries: Vec<_> = self.tensors.iter().collect();
        entries.sort_by_key(|&(name, entry)| (Reverse(stored_type(entry.dtype)), name));
        let mut tensors = Vec::new();
        let mut start = 0usize;
        for (name, Entry { dtype, shape, .. }) in entries {
            let bytes = shape.iter().product::<usize>() * dtype.size();
            let end = start.checked_add(bytes).ok_or_else(|| {
                refusal(path, format_args!("the file's size overflows at tensor {name:?}"))
            })?;
            let dtype = stored_type(*dtype);
            let info = TensorInfo { dtype, shape: shape.clone(), data_offsets: (start, end) };
            tensors.push((name.clone(), info));
            start = end;
        }
        Ok(Header { metadata: self.metadata.clone(), tensors })
    }
}

/// An empty file that can be renamed to `path`, and is removed if it is dropped before that.
fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let old = fs::metadata(path).ok();
    // A rename would also replace a device or a named pipe.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::other("it exists, and is not a regular file"));
    }
    let folder = path.parent().ok_or_else(|| io::Error::other("the path names no file"))?;
    let mut builder = tempfile::Builder::new();
    builder.prefix(".safetensors-").suffix(".tmp");
    match old {
        Some(old) => {
            // It starts out private, in case the old file is.
            let temporary = builder.tempfile_in(folder)?;
            temporary.as_file().set_permissions(old.permissions())?;
            Ok(temporary)
        }
        None => {
            builder.permissions(Permissions::from_mode(READ_AND_WRITE_FOR_ALL)).tempfile_in(folder)
        }
    }
}

impl fmt::Debug for Writer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut writer = f.debug_struct("Writer");
        writer.field("tensors", &self.tensors.keys()).field("metadata", &self.metadata).finish()
    }
}
