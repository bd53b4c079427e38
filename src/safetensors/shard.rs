//! One open safetensors file, which is a whole model or a part of one.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use super::file_error;
use super::header::{Header, LENGTH_BYTES, MAX_JSON_BYTES};
use crate::Result;

/// It stays open, so it keeps its contents when a save replaces the file at its path.
pub(super) struct Shard {
    pub path: PathBuf,
    file: File,
    /// The file's size and time when it was opened.
    opened: fs::Metadata,
    /// Where the header ends.
    data_start: usize,
}

/// Opens a regular file. Opening a named pipe could block for ever.
pub(super) fn open_file(path: &Path) -> Result<(File, fs::Metadata)> {
    let open = || {
        if !fs::metadata(path)?.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        let file = File::open(path)?;
        let status = file.metadata()?;
        Ok((file, status))
    };
    open().map_err(|error| file_error(path, format_args!("cannot open it: {error}")))
}

impl Shard {
    pub fn open(path: &Path) -> Result<(Self, Header)> {
        let (file, opened) = open_file(path)?;
        let file_bytes = opened.len() as usize;
        let read = |bytes: &mut [u8], position: usize| {
            file.read_exact_at(bytes, position as u64)
                .map_err(|error| file_error(path, format_args!("cannot read the header: {error}")))
        };

        if file_bytes < LENGTH_BYTES {
            let problem = format!("the file is cut short: it has only {file_bytes} bytes");
            return Err(file_error(path, problem));
        }
        let mut length = [0; LENGTH_BYTES];
        read(&mut length, 0)?;
        let json_bytes = usize::from_le_bytes(length);
        if json_bytes > MAX_JSON_BYTES {
            let problem = format!(
                "its header claims {json_bytes} bytes, above the limit of {MAX_JSON_BYTES}; it may \
                 be another kind of file, such as a PyTorch pickle or a Git LFS pointer"
            );
            return Err(file_error(path, problem));
        }
        let data_start = LENGTH_BYTES + json_bytes;
        let Some(data_bytes) = file_bytes.checked_sub(data_start) else {
            let problem = format!(
                "the header ends at byte {data_start}, but the file is cut short at {file_bytes}"
            );
            return Err(file_error(path, problem));
        };

        let mut json = vec![0; json_bytes];
        read(&mut json, LENGTH_BYTES)?;
        let header = Header::parse(path, &json, data_bytes)?;
        Ok((Self { path: path.to_owned(), file, opened, data_start }, header))
    }

    /// Fails if the file was cut or written in place, since the header may no longer describe it.
    pub fn check_unchanged(&self) -> io::Result<()> {
        let now = self.file.metadata()?;
        if now.len() != self.opened.len() || now.modified()? != self.opened.modified()? {
            return Err(io::Error::other("the file has changed since it was opened"));
        }
        Ok(())
    }

    /// Fills `bytes` from `offset` on, which counts from the end of the header.
    pub fn read(&self, offset: usize, bytes: &mut [u8]) -> io::Result<()> {
        self.file.read_exact_at(bytes, (self.data_start + offset) as u64)
    }
}
