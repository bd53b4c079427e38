//! Copies from one device to another.
//!
//! They pass through the host. That needs no link between the two devices, and the download proves
//! the values, so the fault of one device cannot reach another unnoticed.

use crate::ops::check::{of_dtype, shaped};
use crate::runtime::Access;
use crate::tensor::{Parts, UniqueTensor};
use crate::{DynView, DynViewMut, Input, Kind, Output, Result, Stream, ops};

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
    pub fn transfer<T: Kind>(&self, x: &impl Input<Elem = T>) -> Result<T::Tensor> {
        self.require_live("transfer")?;
        let mut out = UniqueTensor::new("transfer", self, x.dtype(), x.shape())?;
        self.transfer_view(&x.as_dyn(), out.view_mut())?;
        T::wrap(out)
    }

    /// [`Stream::transfer`] into `out`, which is on this stream's device and has `x`'s shape and dtype.
    pub fn transfer_into<T: Kind>(
        &self,
        x: &impl Input<Elem = T>,
        out: &mut impl Output<Elem = T>,
    ) -> Result<()> {
        self.transfer_view(&x.as_dyn(), out.as_dyn_mut())
    }

    fn transfer_view(&self, x: &DynView<'_>, mut out: DynViewMut<'_>) -> Result<()> {
        self.require_live("transfer")?;
        shaped("transfer", self, "out", &out, x.shape())?;
        of_dtype("transfer", "out", &out, &[x.dtype()])?;
        if x.device() == self.device() {
            return ops::copy_into(self, x, &mut out);
        }
        // Like any stream, this one follows the work on `x` wherever that was queued.
        let source = x.device().stream()?;
        // Pieces would need a claim on one device while they wait for the other. That one may be in
        // a collective, and wait for the very replay that the claim holds up.
        if x.block().is_recorded() || out.block().is_recorded() {
            return self.upload_bytes(&source.download_bytes(x)?, x.dtype(), out);
        }
        self.require_no_other_recording()?;
        self.writing("transfer", out, |region| {
            self.as_one(&[(region.block, Access::Write)]).run(|| {
                source.download_pieces(x, &mut |start, piece| {
                    self.upload_piece(region, start, piece.len(), &mut |_, pinned| {
                        pinned.copy_from_slice(piece);
                        Ok(())
                    })
                })
            })
        })
    }
}
