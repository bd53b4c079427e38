//! Copies from the device to the host.

use std::slice;

use super::checks::{check_transfer, reserve};
use super::region::PIECE_BYTES;
use crate::error::ensure;
use crate::runtime::{Access, Block};
use crate::{Completion, DType, DynView, Element, InputOf, PinnedBuffer, Result, Stream};

/// Takes a piece of a download, which has whole and valid elements and is aligned for them. It is also
/// told how many bytes came before.
type Receive<'a> = dyn FnMut(usize, &[u8]) -> Result<()> + 'a;

impl Stream {
    /// Synchronises, and gives the elements in row-major order. Any non-zero byte is `true`.
    ///
    /// # Errors
    ///
    /// As for [`Stream::synchronize`], also on each other stream whose work the elements depend on.
    /// Those are synchronised too, unless that work is already known to have succeeded.
    ///
    /// No copy converts, so a [`DynTensor`](crate::DynTensor) of another type than `T` is refused.
    pub fn download<T: Element>(&self, x: &impl InputOf<T>) -> Result<Vec<T>> {
        let x = x.as_dyn();
        let mut data = reserve("download", x.len())?;
        self.download_elements(&x, x.len(), |_, piece| data.extend_from_slice(piece))?;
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
    pub fn download_async<T: Element>(&self, x: &impl InputOf<T>) -> Completion<Vec<T>> {
        const NAME: &str = "download_async";
        let x = x.as_dyn();
        self.complete_later(NAME, || {
            check_transfer(NAME, self, "x", &x, T::DTYPE, x.len())?;
            let mut data = reserve(NAME, x.len())?;
            let pinned = self.device().allocate_pinned(x.bytes())?;
            self.download_whole(NAME, &x, &pinned)?;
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
    pub fn item<T: Element>(&self, x: &impl InputOf<T>) -> Result<T> {
        let shape = x.shape();
        ensure!(x.layout().len() == 1, "item", "x has shape {shape:?}, but must have one element");
        let mut value = [T::zeroed()];
        self.download_into(x, &mut value)?;
        Ok(value[0])
    }

    /// Like [`Stream::download`], into a slice of the same length.
    pub fn download_into<T: Element>(&self, x: &impl InputOf<T>, data: &mut [T]) -> Result<()> {
        self.download_elements(&x.as_dyn(), data.len(), |start, piece| {
            data[start..][..piece.len()].copy_from_slice(piece);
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
        x: &impl InputOf<T>,
        buffer: &mut PinnedBuffer<T>,
    ) -> Result<()> {
        const NAME: &str = "download_pinned";
        let x = x.as_dyn();
        self.require_device(NAME, "buffer is for", buffer.device())?;
        check_transfer(NAME, self, "x", &x, T::DTYPE, buffer.len())?;
        let pinned = buffer.for_download();
        // After a failure, the buffer must not pass an earlier download off as this one.
        self.download_whole(NAME, &x, pinned)
            .inspect_err(|error| self.device().spoil(&[(pinned, Access::Write)], error))
    }

    /// Queues one copy of `x`, which has as many bytes as the pinned block.
    fn download_whole(&self, operator: &str, x: &DynView<'_>, pinned: &Block) -> Result<()> {
        self.reading(operator, x, |region| self.copy_down(region, pinned))
    }

    /// Gives `receive` the `len` elements of `x` piece by piece, with the index of each piece's first.
    fn download_elements<T: Element>(
        &self,
        x: &DynView<'_>,
        len: usize,
        mut receive: impl FnMut(usize, &[T]),
    ) -> Result<()> {
        check_transfer("download", self, "x", x, T::DTYPE, len)?;
        self.read_pieces(x, &mut |start, bytes| {
            let count = bytes.len() / size_of::<T>();
            // SAFETY: `x` was checked to be of `T`, and a piece has valid, aligned elements of its type.
            let piece = unsafe { slice::from_raw_parts(bytes.as_ptr().cast(), count) };
            receive(start / size_of::<T>(), piece);
            Ok(())
        })
    }

    /// [`Stream::download`] for any element type.
    pub(super) fn download_bytes(&self, x: &DynView<'_>) -> Result<Vec<u8>> {
        let mut data = reserve("download", x.bytes())?;
        self.download_pieces(x, &mut |_, piece| {
            data.extend_from_slice(piece);
            Ok(())
        })?;
        Ok(data)
    }

    /// Gives `receive` the bytes of `x`, piece by piece and in order.
    pub(crate) fn download_pieces(&self, x: &DynView<'_>, receive: &mut Receive<'_>) -> Result<()> {
        check_transfer("download", self, "x", x, x.dtype(), x.len())?;
        self.read_pieces(x, receive)
    }

    fn read_pieces(&self, x: &DynView<'_>, receive: &mut Receive<'_>) -> Result<()> {
        let total_bytes = x.bytes();
        self.reading("download", x, |region| {
            let has_several = total_bytes > PIECE_BYTES;
            let _claim = has_several.then(|| self.device().claim(&[(region.block, Access::Read)]));
            let request = |start: usize| -> Result<PinnedBuffer<u8>> {
                let pinned = self.device().allocate_pinned(PIECE_BYTES.min(total_bytes - start))?;
                self.copy_down(region.piece(start), &pinned)?;
                Ok(PinnedBuffer::new(pinned))
            };
            // Even an empty download has a piece, so that it synchronises too.
            let mut next = Some(request(0)?);
            let mut start = 0;
            while let Some(mut buffer) = next {
                self.synchronize()?;
                if x.dtype() == DType::Bool {
                    buffer.as_mut_slice()?.iter_mut().for_each(|byte| *byte = (*byte).min(1));
                }
                let piece = buffer.as_slice()?;
                let end = start + piece.len();
                // The next piece crosses the bus while the CPU copies this one.
                next = (end < total_bytes).then(|| request(end)).transpose()?;
                receive(start, piece)?;
                start = end;
            }
            Ok(())
        })
    }
}
