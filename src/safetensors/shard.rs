//! One open safetensors file, which is a whole model or a part of one.

use std::io;
use std::path::Path;

use super::checksum::Checksum;
use super::file_error;
use super::header::{Header, LENGTH_BYTES, MAX_JSON_BYTES};
use super::version::Version;
use crate::Result;

pub(super) struct Shard {
    pub file: Version,
    pub checksum: Option<Checksum>,
    /// Where the header ends.
    data_start: usize,
}

impl Shard {
    pub fn open(path: &Path) -> Result<(Self, Header)> {
        let (shard, header) = Self::open_now(path)?;
        // Without a checksum, only the file's times can show a later write.
        if shard.checksum.is_none() && shard.file.wait_if_just_written() {
            drop(header);
            return Self::open_now(path);
        }
        Ok((shard, header))
    }

    fn open_now(path: &Path) -> Result<(Self, Header)> {
        let file = Version::open(path)?;
        let file_bytes = file.size();
        let read = |bytes: &mut [u8], position: usize| {
            file.read(position, bytes)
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
        let mut header = Header::parse(path, &json, data_bytes)?;
        let checksum =
            Checksum::take_from(&mut header).map_err(|problem| file_error(path, problem))?;
        Ok((Self { file, checksum, data_start }, header))
    }

    pub fn path(&self) -> &Path {
        &self.file.path
    }

    /// Fails if the file was cut or written in place, since the header may no longer describe it.
    pub fn check_unchanged(&self) -> io::Result<()> {
        self.file.check_unchanged()?;
        self.check_not_backdated()
    }

    /// Fills `bytes` from `offset` on, which counts from the end of the header.
    pub fn read(&self, offset: usize, bytes: &mut [u8]) -> io::Result<()> {
        self.file.read(self.data_start + offset, bytes)?;
        self.check_not_backdated()
    }

    /// A checksum shows such a write for certain, so only a file without one needs this.
    fn check_not_backdated(&self) -> io::Result<()> {
        if self.checksum.is_some() { Ok(()) } else { self.file.check_not_backdated() }
    }
}
