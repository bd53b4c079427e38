//! Copies from one device to another.
//!
//! They pass through the host. That needs no link between the two devices, and the download proves
//! the values, so the fault of one device cannot reach another unnoticed.

use super::PIECE_BYTES;
use crate::ops::check::shaped;
use crate::runtime::Access;
use crate::{AsView, AsViewMut, Element, Result, Stream, Tensor, ops};

impl Stream {
    /// A copy of `x` on this stream's device, in row-major order. `x` may be on any device.
    ///
    /// From another device, this waits for `x`'s values as a download does, and they then reach this
    /// device as an upload does. If a plan or a graph uses either tensor, all of them are in the host's
    /// memory at once. To move data between NPUs without the host, and without waiting, use a
    /// [`Communicator`](crate::collective::Communicator).
    ///
    /// ```no_run
    /// use aclnn::Device;
    ///
    /// let (first, second) = (Device::auto_at(0)?.stream()?, Device::auto_at(1)?.stream()?);
    /// let x = first.upload(&[1, 2, 3, 4], &[2, 2])?;
    /// let copy = second.transfer(&x.transpose(0, 1)?)?;
    /// assert_eq!(second.download(&copy)?, [1, 3, 2, 4]);
    /// # aclnn::Result::Ok(())
    /// ```
    ///
    /// # Errors
    ///
    /// `x` depends on work that failed, or this stream belongs to a plan or a capture.
    pub fn transfer<T: Element>(&self, x: &impl AsView<Elem = T>) -> Result<Tensor<T>> {
        self.require_live("transfer")?;
        let mut out = self.allocate_for("transfer", x.shape())?;
        self.transfer_into(x, &mut out)?;
        Ok(out)
    }

    /// [`Stream::transfer`] into `out`, which is on this stream's device and has `x`'s shape.
    pub fn transfer_into<T: Element>(
        &self,
        x: &impl AsView<Elem = T>,
        out: &mut impl AsViewMut<Elem = T>,
    ) -> Result<()> {
        self.require_live("transfer")?;
        shaped("transfer", self, "out", out, x.shape())?;
        if x.device() == self.device() {
            return ops::copy_into(self, x, out);
        }
        // Like any stream, this one follows the work on `x` wherever that was queued.
        let source = x.device().stream()?;
        // Pieces would need a claim on one device while they wait for the other. That one may be in
        // a collective, and wait for the very replay that the claim holds up.
        if x.block().is_recorded() || out.block().is_recorded() {
            return self.upload_into(&source.download(x)?, out);
        }
        let len = x.layout().len();
        self.writing("transfer", len, out, |region| {
            self.as_one(&[(region.block, Access::Write)]).run(|| {
                source.download_pieces(x, len, |start, piece| {
                    let to = region.piece(start * size_of::<T>() / PIECE_BYTES);
                    self.upload_piece(size_of_val(piece), to, |pinned| {
                        pinned.copy_from_slice(piece);
                        Ok(())
                    })
                })
            })
        })
    }
}
