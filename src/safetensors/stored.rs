//! One tensor of an open file: checking it, and reading its bytes.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crc32fast::Hasher;
use safetensors::tensor::TensorInfo;

use super::decode::Decoder;
use super::header::stored_type;
use super::shard::Shard;
use super::{checksum, excerpt, file_error, transfer};
use crate::tensor::Layout;
use crate::{DType, DynViewMut, Error, ErrorKind, Result, Stream};

/// So many bytes are checked at a time, which keeps them in the CPU's cache.
const BATCH_BYTES: usize = 256 << 10;

pub(super) struct Stored {
    shard: Arc<Shard>,
    pub info: TensorInfo,
    /// That of its bytes, if the file has a checksum.
    crc: Option<u32>,
    /// [`Self::verify`] has found its bytes sound.
    is_verified: AtomicBool,
}

impl Stored {
    /// `position` is the tensor's among those of its shard, in the order of their names.
    pub fn new(shard: Arc<Shard>, position: usize, info: TensorInfo) -> Self {
        let crc = shard.checksum.as_ref().map(|checksum| checksum.values[position]);
        Self { shard, info, crc, is_verified: AtomicBool::new(false) }
    }

    /// The element type that has its bytes as they are.
    pub fn dtype(&self, name: &str) -> Result<DType> {
        let stored = self.info.dtype;
        let is_match = |&dtype: &DType| dtype != DType::HiFloat8 && stored_type(dtype) == stored;
        let unsupported = || self.refusal(name, format!("it is {stored}, which is unsupported"));
        DType::ALL.iter().copied().find(is_match).ok_or_else(unsupported)
    }

    /// Makes every check that needs neither the values nor a stream.
    pub fn decoder(&self, name: &str, wanted: DType, wanted_shape: &[usize]) -> Result<Decoder> {
        let TensorInfo { dtype, shape, .. } = &self.info;
        let refuse = |problem: String| self.refusal(name, problem);
        let decoder = Decoder::new(*dtype, wanted).map_err(|reason| {
            refuse(format!("it is {dtype}, and cannot load as {wanted}: {reason}"))
        })?;
        if shape != wanted_shape {
            let [shape, wanted_shape] = [shape, wanted_shape].map(excerpt::value);
            return Err(refuse(format!("it has shape {shape}, but must have {wanted_shape}")));
        }
        Layout::dense("it cannot load", shape).map_err(|error| refuse(excerpt::text(error)))?;
        self.shard.check_unchanged().map_err(|error| self.unreadable(name, error))?;
        Ok(decoder)
    }

    /// Reads its bytes and holds them to the checksum, if there is one and that was not done before.
    pub fn verify(&self, name: &str) -> Result<()> {
        if self.crc.is_none() || self.is_verified.load(Relaxed) {
            return Ok(());
        }
        let mut bytes = Bytes::new(self);
        let mut batch = vec![0; BATCH_BYTES.min(bytes.left())];
        while bytes.left() > 0 {
            batch.truncate(bytes.left());
            bytes.read(&mut batch).map_err(|error| self.unreadable(name, error))?;
        }
        self.is_verified.store(true, Relaxed);
        Ok(())
    }

    /// A wrong checksum stops this before the last piece is uploaded, like any other failed read.
    pub fn upload(
        &self,
        stream: &Stream,
        name: &str,
        decoder: Decoder,
        out: DynViewMut<'_>,
    ) -> Result<()> {
        let mut bytes = Bytes::new(self);
        transfer::upload(stream, out, &mut |piece| {
            let outcome = decoder.fill(piece, &mut |next| bytes.read(next));
            outcome.map_err(|error| self.unreadable(name, error))
        })
    }

    fn refusal(&self, name: &str, problem: String) -> Error {
        let path = excerpt::path(self.shard.path());
        Error::invalid_argument(&format!("{path}: tensor {}", excerpt::value(name)), problem)
    }

    fn unreadable(&self, name: &str, error: io::Error) -> Error {
        let name = excerpt::value(name);
        file_error(self.shard.path(), format_args!("cannot read tensor {name}: {error}"))
    }

    /// Adds the file and the tensor to an error of the stream or the device.
    pub fn in_context(&self, name: &str, error: Error) -> Error {
        if error.kind() == ErrorKind::File {
            return error;
        }
        let path = excerpt::path(self.shard.path());
        error.noting(format_args!("while loading tensor {} of {path}", excerpt::value(name)))
    }
}

/// One pass over a tensor's bytes as they are stored.
struct Bytes<'a> {
    tensor: &'a Stored,
    offset: usize,
    crc: Hasher,
}

impl<'a> Bytes<'a> {
    fn new(tensor: &'a Stored) -> Self {
        let (start, _) = tensor.info.data_offsets;
        Self { tensor, offset: start, crc: Hasher::new() }
    }

    fn left(&self) -> usize {
        let (_, end) = self.tensor.info.data_offsets;
        end - self.offset
    }

    /// Gives the next bytes. The call that reaches the end fails if the checksum is wrong.
    fn read(&mut self, next: &mut [u8]) -> io::Result<()> {
        self.tensor.shard.read(self.offset, next)?;
        self.offset += next.len();
        let Some(saved_crc) = self.tensor.crc else {
            return Ok(());
        };
        self.crc.update(next);
        if self.left() == 0 && self.crc.clone().finalize() != saved_crc {
            let problem = checksum::mismatch("its values do not match the file's checksum");
            return Err(io::Error::other(problem));
        }
        Ok(())
    }
}
