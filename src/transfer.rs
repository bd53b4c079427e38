//! Copies between the host and the device.
//!
//! CANN only ever sees pinned memory that the pool owns, so no queued copy can outlive a borrow. A
//! view that one plain copy cannot serve goes through a contiguous tensor.

mod between_devices;

use std::ffi::c_void;

use crate::error::ensure;
use crate::ops::check::on_device;
use crate::runtime::{Access, Block};
use crate::sys::{ACL_MEMCPY_DEVICE_TO_HOST, ACL_MEMCPY_HOST_TO_DEVICE, aclrtMemcpyKind, call};
use crate::tensor::{Layout, Parts};
use crate::{
    AsView, AsViewMut, Completion, Element, Error, ErrorKind, PinnedBuffer, Result, Stream, Tensor,
    ops,
};

/// Larger copies go in pieces of this size, so that they need little pinned memory.
pub(crate) const PIECE_BYTES: usize = 8 << 20;
/// CANN up to 9.0.0 documents this alignment for asynchronous copies.
const ALIGNMENT: usize = 64;

/// The device's side of a copy: contiguous bytes in a block.
#[derive(Clone, Copy)]
struct Region<'a> {
    block: &'a Block,
    start: usize,
    /// What an upload to the region does to the block.
    upload: Access,
}

impl<'a> Region<'a> {
    /// None if one plain copy cannot serve the view.
    fn of<V: AsView>(view: &'a V) -> Option<Self> {
        let layout = view.layout();
        let block = view.block();
        let is_whole = layout.len() * size_of::<V::Elem>() == block.bytes();
        let upload = if is_whole { Access::Overwrite } else { Access::Write };
        let region = Self { block, start: layout.offset() * size_of::<V::Elem>(), upload };
        let is_aligned = region.address().addr().is_multiple_of(ALIGNMENT);
        (layout.is_contiguous() && is_aligned).then_some(region)
    }

    fn whole(block: &'a Block) -> Self {
        Self { block, start: 0, upload: Access::Overwrite }
    }

    fn address(self) -> *mut c_void {
        self.block.address().wrapping_byte_add(self.start)
    }

    fn piece(self, index: usize) -> Self {
        // Only the first piece counts as replacing the old values. The others add to it.
        let upload = if index == 0 { self.upload } else { Access::Write };
        Self { start: self.start + index * PIECE_BYTES, upload, ..self }
    }
}

impl Stream {
    /// A new tensor with these elements, in row-major order.
    ///
    /// The data is copied before this returns, and reaches the device asynchronously. It waits only
    /// if this stream is busy, and has had 64 MiB or 256 uploads since it was last seen to be idle.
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
        self.upload_pieces("upload", data, out, |piece, pinned| pinned.copy_from_slice(piece))
    }

    /// Uploads what `convert` makes of each piece of `data`. It must fill its second argument,
    /// which is as long as the piece. Each piece is a whole number of elements.
    pub(crate) fn upload_pieces<D, T: Element>(
        &self,
        operator: &str,
        data: &[D],
        out: &mut impl AsViewMut<Elem = T>,
        convert: impl Fn(&[D], &mut [T]),
    ) -> Result<()> {
        self.upload_with(operator, data.len(), out, |start, pinned: &mut [T]| {
            convert(&data[start..][..pinned.len()], pinned);
            Ok(())
        })
    }

    /// Uploads `len` elements that `fill` writes into pinned memory, piece by piece and in order.
    /// `P` is the element type, or `u8` for its bytes. `fill` is also told how many values of `P`
    /// came before.
    pub(crate) fn upload_with<P: Element, V: AsViewMut>(
        &self,
        operator: &str,
        len: usize,
        out: &mut V,
        mut fill: impl FnMut(usize, &mut [P]) -> Result<()>,
    ) -> Result<()> {
        self.writing(operator, len, out, |region| {
            let total_bytes = len * size_of::<V::Elem>();
            self.as_one(&[(region.block, Access::Write)]).run(|| {
                for (index, start) in (0..total_bytes).step_by(PIECE_BYTES).enumerate() {
                    let bytes = PIECE_BYTES.min(total_bytes - start);
                    let fill_piece = |pinned: &mut [P]| fill(start / size_of::<P>(), pinned);
                    self.upload_piece(bytes, region.piece(index), fill_piece)?;
                }
                Ok(())
            })
        })
    }

    /// Queues a copy from a pinned buffer of the same length, and returns at once. Only a buffer of
    /// `bool` first waits for a download into it.
    pub fn upload_pinned<T: Element>(
        &self,
        buffer: &PinnedBuffer<T>,
        out: &mut impl AsViewMut<Elem = T>,
    ) -> Result<()> {
        self.require_device("upload_pinned", "buffer is for", buffer.device())?;
        self.writing("upload_pinned", buffer.len(), out, |region| {
            self.copy_up(buffer.for_upload()?, region)
        })
    }

    /// Synchronises, and gives the elements in row-major order. Any non-zero byte is `true`.
    ///
    /// # Errors
    ///
    /// As for [`Stream::synchronize`], also on each other stream whose work the elements depend on.
    /// Those are synchronised too, unless that work is already known to have succeeded.
    pub fn download<T: Element>(&self, x: &impl AsView<Elem = T>) -> Result<Vec<T>> {
        let mut data = reserve("download", x.layout().len())?;
        self.download_pieces(x, x.layout().len(), |_, piece| {
            data.extend_from_slice(piece);
            Ok(())
        })?;
        Ok(data)
    }

    /// [`Stream::download`] as a future. The copy is queued at once, so later writes to `x` do not
    /// reach it.
    ///
    /// It takes as much pinned memory as `x` has bytes. [`Stream::synchronize_async`] tells who waits.
    ///
    /// ```
    /// use aclnn::{Result, Stream, ops};
    ///
    /// async fn serve(stream: &Stream, request: &[f32]) -> Result<Vec<f32>> {
    ///     let x = stream.upload(request, &[request.len()])?;
    ///     stream.download_async(&ops::softmax(stream, &x, 0)?).await
    /// }
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// # let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    /// # assert_eq!(runtime.block_on(serve(&stream, &[3.0, 3.0]))?, [0.5, 0.5]);
    /// # Result::Ok(())
    /// ```
    pub fn download_async<T: Element>(&self, x: &impl AsView<Elem = T>) -> Completion<Vec<T>> {
        const NAME: &str = "download_async";
        self.complete_later(NAME, || {
            let len = x.layout().len();
            self.check_transfer(NAME, len, "x", x)?;
            let mut data = reserve(NAME, len)?;
            let pinned = self.device().allocate_pinned(len * size_of::<T>())?;
            self.reading(x, |region| self.copy_down(region, &pinned))?;
            Ok(move || {
                data.extend_from_slice(PinnedBuffer::new(pinned).as_slice()?);
                Ok(data)
            })
        })
    }

    /// Like [`Stream::download`], for the only element of a tensor or a view of any rank.
    ///
    /// ```
    /// # let stream = aclnn::Device::auto()?.stream()?;
    /// let x = stream.upload(&[4, 5, 6], &[3])?;
    /// assert_eq!(stream.item(&x.select(0, 1)?)?, 5);
    /// # aclnn::Result::Ok(())
    /// ```
    pub fn item<T: Element>(&self, x: &impl AsView<Elem = T>) -> Result<T> {
        let shape = x.shape();
        ensure!(x.layout().len() == 1, "item", "x has shape {shape:?}, but must have one element");
        let mut value = [bytemuck::Zeroable::zeroed()];
        self.download_into(x, &mut value)?;
        Ok(value[0])
    }

    /// Like [`Stream::download`], into a slice of the same length.
    pub fn download_into<T: Element>(
        &self,
        x: &impl AsView<Elem = T>,
        data: &mut [T],
    ) -> Result<()> {
        self.download_pieces(x, data.len(), |start, piece| {
            data[start..][..piece.len()].copy_from_slice(piece);
            Ok(())
        })
    }

    /// Queues a copy into a pinned buffer of the same length, and returns at once.
    ///
    /// # Errors
    ///
    /// A refused argument leaves the buffer as it was. After any other failure it gives no slice,
    /// until another download succeeds.
    pub fn download_pinned<T: Element>(
        &self,
        x: &impl AsView<Elem = T>,
        buffer: &mut PinnedBuffer<T>,
    ) -> Result<()> {
        self.require_device("download_pinned", "buffer is for", buffer.device())?;
        self.check_transfer("download_pinned", buffer.len(), "x", x)?;
        let pinned = buffer.for_download();
        // After a failure, the buffer must not pass an earlier download off as this one.
        self.reading(x, |region| self.copy_down(region, pinned))
            .inspect_err(|error| self.device().spoil(&[(pinned, Access::Write)], error))
    }

    fn upload_piece<P: Element>(
        &self,
        bytes: usize,
        region: Region<'_>,
        fill: impl FnOnce(&mut [P]) -> Result<()>,
    ) -> Result<()> {
        let mut buffer = PinnedBuffer::new(self.allocate_staging(bytes)?);
        fill(buffer.as_mut_slice()?)?;
        self.copy_up(buffer.for_upload()?, region)
    }

    /// Gives `receive` each piece with the index of its first element.
    pub(crate) fn download_pieces<T: Element>(
        &self,
        x: &impl AsView<Elem = T>,
        len: usize,
        mut receive: impl FnMut(usize, &[T]) -> Result<()>,
    ) -> Result<()> {
        self.check_transfer("download", len, "x", x)?;
        let step = PIECE_BYTES / size_of::<T>();
        self.reading(x, |region| {
            let _claim = (len > step).then(|| self.device().claim(&[(region.block, Access::Read)]));
            let request = |index: usize| -> Result<PinnedBuffer<T>> {
                let count = step.min(len - index * step);
                let pinned = self.device().allocate_pinned(count * size_of::<T>())?;
                self.copy_down(region.piece(index), &pinned)?;
                Ok(PinnedBuffer::new(pinned))
            };
            // Even an empty download has a piece, so that it synchronises too.
            let mut next = Some(request(0)?);
            let mut index = 0;
            while let Some(buffer) = next {
                self.synchronize()?;
                let piece = buffer.as_slice()?;
                // The next piece crosses the bus while the CPU copies this one.
                next = ((index + 1) * step < len).then(|| request(index + 1)).transpose()?;
                receive(index * step, piece)?;
                index += 1;
            }
            Ok(())
        })
    }

    /// Checks an upload, and lets `copy` write `out` or a contiguous tensor that is then copied to it.
    fn writing<V: AsViewMut>(
        &self,
        operator: &str,
        len: usize,
        out: &mut V,
        copy: impl FnOnce(Region<'_>) -> Result<()>,
    ) -> Result<()> {
        self.check_transfer(operator, len, "out", out)?;
        self.check_usable()?;
        if let Some(region) = Region::of(out) {
            return copy(region);
        }
        let staged = self.allocate_for::<V::Elem>(operator, out.shape())?;
        self.as_one(&[(out.block(), Access::OverwritePart)]).run(|| {
            copy(Region::whole(staged.block()))?;
            ops::copy_into(self, &staged, out)
        })
    }

    /// Lets `copy` read `x`, or a contiguous copy of it.
    fn reading(&self, x: &impl AsView, copy: impl FnOnce(Region<'_>) -> Result<()>) -> Result<()> {
        self.check_usable()?;
        match Region::of(x) {
            Some(region) => copy(region),
            None => copy(Region::whole(ops::contiguous(self, x)?.block())),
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
        self.require_no_other_recording()?;
        on_device(operator, self, name, view)?;
        check_length(operator, "the host's data", len, view.layout())
    }

    /// Copies as many bytes as the pinned block has. `to` has at least that many.
    fn copy_up(&self, pinned: &Block, to: Region<'_>) -> Result<()> {
        let work = [(pinned, Access::Read), (to.block, to.upload)];
        let kind = ACL_MEMCPY_HOST_TO_DEVICE;
        // SAFETY: both blocks have these bytes, and `work` names them.
        unsafe { self.copy(&work, pinned.address(), to.address(), pinned.bytes(), kind) }
    }

    /// Copies as many bytes as the pinned block has. `from` has at least that many.
    fn copy_down(&self, from: Region<'_>, pinned: &Block) -> Result<()> {
        let work = [(from.block, Access::Read), (pinned, Access::Overwrite)];
        let kind = ACL_MEMCPY_DEVICE_TO_HOST;
        // SAFETY: both blocks have these bytes, and `work` names them.
        unsafe { self.copy(&work, from.address(), pinned.address(), pinned.bytes(), kind) }
    }

    /// # Safety
    ///
    /// `work` reads a block with `bytes` at `from`, and writes one with as many at `to`.
    unsafe fn copy(
        &self,
        work: &[(&Block, Access); 2],
        from: *mut c_void,
        to: *mut c_void,
        bytes: usize,
        kind: aclrtMemcpyKind,
    ) -> Result<()> {
        let direction = if kind == ACL_MEMCPY_HOST_TO_DEVICE { "upload" } else { "download" };
        #[cfg(feature = "tracing")]
        let _span = tracing::debug_span!(target: "aclnn", "copy", direction, bytes).entered();
        let api = self.device().api();
        let entered = self.device().enter()?;
        let label = || (direction, format!("{bytes} bytes"));
        self.submit(&entered, work, 0, |stream, _| {
            // CANN before 9.1.0 refuses a copy of nothing.
            if bytes == 0 {
                return Ok(());
            }
            // SAFETY: the caller's promise.
            self.timed(&entered, label, || unsafe {
                call!(api, aclrtMemcpyAsync(to, bytes, from, bytes, kind, stream))
            })
        })
    }
}

/// Whether a copy to or from this view goes through a contiguous tensor of the same size.
#[cfg(feature = "safetensors")]
pub(crate) fn is_staged(view: &impl AsView) -> bool {
    Region::of(view).is_none()
}

pub(crate) fn check_length(operator: &str, name: &str, len: usize, layout: &Layout) -> Result<()> {
    let shape = layout.shape();
    let count = layout.len();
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
