//! Copies between the host and the device.
//!
//! CANN only ever sees pinned memory that the pool owns, so no queued copy can outlive a borrow. A
//! view that one plain copy cannot serve goes through a contiguous tensor.

use std::ffi::c_void;

use crate::error::ensure;
use crate::ops::check::on_device;
use crate::runtime::{Access, Block};
use crate::sys::{ACL_MEMCPY_DEVICE_TO_HOST, ACL_MEMCPY_HOST_TO_DEVICE, call};
use crate::tensor::{Layout, Parts};
use crate::{
    AsView, AsViewMut, Element, Error, ErrorKind, PinnedBuffer, Result, Stream, Tensor, ops,
};

/// Larger copies go in pieces of this size, so that they need little pinned memory.
const PIECE_BYTES: usize = 8 << 20;
/// CANN up to 9.0.0 documents this alignment for asynchronous copies.
const ALIGNMENT: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Up,
    Down,
}

/// The device's side of a copy: contiguous bytes in a block.
#[derive(Clone, Copy)]
struct Run<'a> {
    block: &'a Block,
    start: usize,
}

impl<'a> Run<'a> {
    fn of<V: AsView>(view: &'a V) -> Option<Self> {
        let run =
            Self { block: view.block(), start: view.layout().offset() * size_of::<V::Elem>() };
        (view.layout().is_contiguous() && run.address().addr().is_multiple_of(ALIGNMENT))
            .then_some(run)
    }

    fn address(self) -> *mut c_void {
        self.block.address().wrapping_byte_add(self.start)
    }

    fn piece(self, index: usize) -> Self {
        Self { start: self.start + index * PIECE_BYTES, ..self }
    }
}

impl Stream {
    /// A new tensor with these elements, in row-major order.
    ///
    /// The data is copied before this returns, and reaches the device asynchronously. It waits only
    /// if 64 MiB or 256 uploads are already in flight.
    ///
    /// # Errors
    ///
    /// `data` does not have as many elements as `shape`, or [`Stream::empty`] fails.
    pub fn upload<T: Element>(&self, data: &[T], shape: &[usize]) -> Result<Tensor<T>> {
        self.require_live("upload")?;
        check_length("upload", "data", data.len(), &Layout::dense("upload", shape)?)?;
        let mut tensor = self.allocate_for("upload", shape)?;
        self.upload_into(data, &mut tensor)?;
        Ok(tensor)
    }

    /// Like [`Stream::upload`], into a tensor or a view.
    pub fn upload_into<T: Element>(
        &self,
        data: &[T],
        out: &mut impl AsViewMut<Elem = T>,
    ) -> Result<()> {
        self.writing("upload", data.len(), out, |run| {
            for (index, piece) in data.chunks(PIECE_BYTES / size_of::<T>()).enumerate() {
                let mut buffer = PinnedBuffer::new(self.device(), piece.len())?;
                buffer.as_mut_slice()?.copy_from_slice(piece);
                self.copy(buffer.for_upload()?, run.piece(index), Direction::Up)?;
            }
            Ok(())
        })
    }

    /// Queues a copy from a pinned buffer of the same length, and returns at once.
    pub fn upload_pinned<T: Element>(
        &self,
        buffer: &PinnedBuffer<T>,
        out: &mut impl AsViewMut<Elem = T>,
    ) -> Result<()> {
        self.check_buffer("upload_pinned", buffer)?;
        self.writing("upload_pinned", buffer.len(), out, |run| {
            self.copy(buffer.for_upload()?, run, Direction::Up)
        })
    }

    /// Synchronises, and gives the elements in row-major order. Any non-zero byte is `true`.
    ///
    /// # Errors
    ///
    /// As for [`Stream::synchronize`].
    pub fn download<T: Element>(&self, x: &impl AsView<Elem = T>) -> Result<Vec<T>> {
        let mut data = reserve("download", x.layout().len())?;
        self.download_pieces(x, x.layout().len(), |_, piece| data.extend_from_slice(piece))?;
        Ok(data)
    }

    /// Like [`Stream::download`], into a slice of the same length.
    pub fn download_into<T: Element>(
        &self,
        x: &impl AsView<Elem = T>,
        data: &mut [T],
    ) -> Result<()> {
        self.download_pieces(x, data.len(), |start, piece| {
            data[start..][..piece.len()].copy_from_slice(piece)
        })
    }

    /// Queues a copy into a pinned buffer of the same length, and returns at once.
    pub fn download_pinned<T: Element>(
        &self,
        x: &impl AsView<Elem = T>,
        buffer: &mut PinnedBuffer<T>,
    ) -> Result<()> {
        self.check_buffer("download_pinned", buffer)?;
        self.reading("download_pinned", buffer.len(), x, |run| {
            self.copy(buffer.for_download(), run, Direction::Down)
        })
    }

    fn download_pieces<T: Element>(
        &self,
        x: &impl AsView<Elem = T>,
        len: usize,
        mut receive: impl FnMut(usize, &[T]),
    ) -> Result<()> {
        let step = PIECE_BYTES / size_of::<T>();
        self.reading("download", len, x, |run| {
            // At least one piece, so that an empty download synchronises too.
            for (index, start) in (0..len.max(1)).step_by(step).enumerate() {
                let mut buffer = PinnedBuffer::new(self.device(), step.min(len - start))?;
                self.copy(buffer.for_download(), run.piece(index), Direction::Down)?;
                self.synchronize()?;
                receive(start, buffer.as_slice()?);
            }
            Ok(())
        })
    }

    fn check_buffer<T: Element>(&self, operator: &str, buffer: &PinnedBuffer<T>) -> Result<()> {
        let (ours, theirs) = (self.device(), buffer.device());
        ensure!(ours == theirs, operator, "buffer is for {theirs}, but the stream is on {ours}");
        Ok(())
    }

    fn writing<V: AsViewMut>(
        &self,
        operator: &str,
        len: usize,
        out: &mut V,
        copy: impl FnOnce(Run<'_>) -> Result<()>,
    ) -> Result<()> {
        self.check_transfer(operator, len, "out", out)?;
        if let Some(run) = Run::of(out) {
            return copy(run);
        }
        let staged = self.allocate_for::<V::Elem>(operator, out.shape())?;
        copy(Run { block: staged.block(), start: 0 })?;
        ops::copy_into(self, &staged, out)
    }

    fn reading(
        &self,
        operator: &str,
        len: usize,
        x: &impl AsView,
        copy: impl FnOnce(Run<'_>) -> Result<()>,
    ) -> Result<()> {
        self.check_transfer(operator, len, "x", x)?;
        match Run::of(x) {
            Some(run) => copy(run),
            None => copy(Run { block: ops::contiguous(self, x)?.block(), start: 0 }),
        }
    }

    fn check_transfer(
        &self,
        operator: &str,
        len: usize,
        name: &str,
        view: &impl AsView,
    ) -> Result<()> {
        self.require_live(operator)?;
        self.check_usable()?;
        on_device(operator, self, name, view)?;
        check_length(operator, "the host's data", len, view.layout())
    }

    /// Copies as many bytes as the pinned block has. `run` has at least that many.
    fn copy(&self, pinned: &Block, run: Run<'_>, direction: Direction) -> Result<()> {
        let (api, bytes) = (self.device().api(), pinned.bytes());
        let (host, device) = ((pinned, pinned.address()), (run.block, run.address()));
        let (from, to, kind) = match direction {
            // CANN before 9.1.0 refuses a copy of nothing.
            _ if bytes == 0 => return Ok(()),
            Direction::Up => (host, device, ACL_MEMCPY_HOST_TO_DEVICE),
            Direction::Down => (device, host, ACL_MEMCPY_DEVICE_TO_HOST),
        };
        self.submit(
            &self.device().enter()?,
            &[(from.0, Access::Read), (to.0, Access::Write)],
            0,
            |stream, _| {
                // SAFETY: both blocks have these bytes, and are stamped for this copy.
                unsafe { call!(api, aclrtMemcpyAsync(to.1, bytes, from.1, bytes, kind, stream)) }
            },
        )
    }
}

fn check_length(operator: &str, name: &str, len: usize, layout: &Layout) -> Result<()> {
    let (shape, count) = (layout.shape(), layout.len());
    ensure!(len == count, operator, "{name} has {len} elements, but shape {shape:?} has {count}");
    Ok(())
}

/// An empty vector with room for `len` elements.
pub(crate) fn reserve<T>(operator: &str, len: usize) -> Result<Vec<T>> {
    let mut data = Vec::new();
    let exhausted = |_| {
        Error::new(
            ErrorKind::OutOfMemory,
            format_args!("{operator}: the host has no memory for {len} elements"),
        )
    };
    data.try_reserve_exact(len).map_err(exhausted)?;
    Ok(data)
}
