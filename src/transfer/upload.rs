//! Copies from the host to the device.

use super::checks::{check_length, check_transfer};
use super::region::{PIECE_BYTES, Region};
use crate::runtime::Access;
use crate::tensor::{Layout, UniqueTensor};
use crate::{DType, DynViewMut, Element, OutputOf, PinnedBuffer, Result, Stream, Tensor};

/// Writes a piece of an upload, which has whole elements and is aligned for them. It is also told how
/// many bytes came before.
type Fill<'a> = dyn FnMut(usize, &mut [u8]) -> Result<()> + 'a;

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
        self.upload_new(bytemuck::cast_slice(data), T::DTYPE, shape)?.into_typed()
    }

    /// Like [`Stream::upload`], into a tensor or a view of `T`.
    pub fn upload_into<T: Element>(&self, data: &[T], out: &mut impl OutputOf<T>) -> Result<()> {
        self.upload_bytes(bytemuck::cast_slice(data), T::DTYPE, out.as_dyn_mut())
    }

    /// Queues a copy from a pinned buffer of the same length, and returns at once. Only a buffer of
    /// `bool` first waits for a download into it.
    pub fn upload_pinned<T: Element>(
        &self,
        buffer: &PinnedBuffer<T>,
        out: &mut impl OutputOf<T>,
    ) -> Result<()> {
        const NAME: &str = "upload_pinned";
        self.require_device(NAME, "buffer is for", buffer.device())?;
        check_transfer(NAME, self, "out", &out.as_dyn(), T::DTYPE, buffer.len())?;
        self.writing(NAME, out.as_dyn_mut(), |region| self.copy_up(buffer.for_upload()?, region))
    }

    fn upload_new(&self, data: &[u8], dtype: DType, shape: &[usize]) -> Result<UniqueTensor> {
        self.require_live("upload")?;
        let len = data.len() / dtype.size();
        check_length("upload", "data", len, &Layout::dense("upload", shape)?)?;
        let mut tensor = UniqueTensor::new("upload", self, dtype, shape)?;
        self.upload_bytes(data, dtype, tensor.view_mut())?;
        Ok(tensor)
    }

    /// `data` has elements of `dtype`.
    pub(super) fn upload_bytes(
        &self,
        data: &[u8],
        dtype: DType,
        out: DynViewMut<'_>,
    ) -> Result<()> {
        check_transfer("upload", self, "out", &out.view(), dtype, data.len() / dtype.size())?;
        self.write_pieces("upload", out, &mut |start, piece| {
            piece.copy_from_slice(&data[start..][..piece.len()]);
            Ok(())
        })
    }

    /// Uploads what `fill` writes into pinned memory, piece by piece and in order, until `out` is full.
    pub(crate) fn upload_pieces(
        &self,
        operator: &str,
        out: DynViewMut<'_>,
        fill: &mut Fill<'_>,
    ) -> Result<()> {
        check_transfer(operator, self, "out", &out.view(), out.dtype(), out.len())?;
        self.write_pieces(operator, out, fill)
    }

    fn write_pieces(&self, operator: &str, out: DynViewMut<'_>, fill: &mut Fill<'_>) -> Result<()> {
        let total_bytes = out.view().bytes();
        self.writing(operator, out, |region| {
            self.as_one(&[(region.block, Access::Write)]).run(|| {
                for start in (0..total_bytes).step_by(PIECE_BYTES) {
                    self.upload_piece(region, start, PIECE_BYTES.min(total_bytes - start), fill)?;
                }
                Ok(())
            })
        })
    }

    /// Uploads the piece of `region` that has these bytes from `start` on.
    pub(super) fn upload_piece(
        &self,
        region: Region<'_>,
        start: usize,
        bytes: usize,
        fill: &mut Fill<'_>,
    ) -> Result<()> {
        let mut buffer = PinnedBuffer::new(self.allocate_staging(bytes)?);
        fill(start, buffer.as_mut_slice()?)?;
        self.copy_up(buffer.for_upload()?, region.piece(start))
    }
}
