//! The plain copy between pinned memory and contiguous bytes on the device, and how a view gets there.

use std::ffi::c_void;

use crate::runtime::{Access, Block};
use crate::sys::{ACL_MEMCPY_DEVICE_TO_HOST, ACL_MEMCPY_HOST_TO_DEVICE, aclrtMemcpyKind, call};
use crate::tensor::{Parts, UniqueTensor};
use crate::{DynView, DynViewMut, Result, Stream, ops};

/// Larger copies go in pieces of this size, so that they need little pinned memory.
pub(crate) const PIECE_BYTES: usize = 8 << 20;
/// CANN up to 9.0.0 documents this alignment for asynchronous copies.
const ALIGNMENT: usize = 64;

/// The device's side of a copy: contiguous bytes in a block.
#[derive(Clone, Copy)]
pub(super) struct Region<'a> {
    pub(super) block: &'a Block,
    address: *mut c_void,
    /// What an upload to the region does to the block.
    upload: Access,
}

impl<'a> Region<'a> {
    /// None if one plain copy cannot serve the view.
    fn of(view: &'a DynView<'_>) -> Option<Self> {
        let upload = if view.is_whole() { Access::Overwrite } else { Access::Write };
        let region = Self { block: view.block(), address: view.address(), upload };
        let is_aligned = region.address.addr().is_multiple_of(ALIGNMENT);
        (view.is_contiguous() && is_aligned).then_some(region)
    }

    fn whole(block: &'a Block) -> Self {
        Self { block, address: block.address(), upload: Access::Overwrite }
    }

    /// The rest of it, from this byte on.
    pub(super) fn piece(self, start: usize) -> Self {
        // Only the first piece counts as replacing the old values. The others add to it.
        let upload = if start == 0 { self.upload } else { Access::Write };
        Self { address: self.address.wrapping_byte_add(start), upload, ..self }
    }
}

impl Stream {
    /// Lets `copy` write `out`, or a contiguous tensor that is then copied to it.
    pub(super) fn writing(
        &self,
        operator: &str,
        mut out: DynViewMut<'_>,
        copy: impl FnOnce(Region<'_>) -> Result<()>,
    ) -> Result<()> {
        self.check_usable()?;
        if let Some(region) = Region::of(&out.view()) {
            return copy(region);
        }
        let staged = UniqueTensor::new(operator, self, out.dtype(), out.shape())?;
        self.as_one(&[(out.block(), Access::OverwritePart)]).run(|| {
            copy(Region::whole(staged.block()))?;
            ops::copy_into(self, &staged, &mut out)
        })
    }

    /// Lets `copy` read `x`, or a contiguous copy of it.
    pub(super) fn reading(
        &self,
        operator: &str,
        x: &DynView<'_>,
        copy: impl FnOnce(Region<'_>) -> Result<()>,
    ) -> Result<()> {
        self.check_usable()?;
        if let Some(region) = Region::of(x) {
            return copy(region);
        }
        let mut staged = UniqueTensor::new(operator, self, x.dtype(), x.shape())?;
        ops::copy_into(self, x, &mut staged)?;
        copy(Region::whole(staged.block()))
    }

    /// Copies as many bytes as the pinned block has. `to` has at least that many.
    pub(super) fn copy_up(&self, pinned: &Block, to: Region<'_>) -> Result<()> {
        let work = [(pinned, Access::Read), (to.block, to.upload)];
        let kind = ACL_MEMCPY_HOST_TO_DEVICE;
        // SAFETY: both blocks have these bytes, and `work` names them.
        unsafe { self.copy(&work, pinned.address(), to.address, pinned.bytes(), kind) }
    }

    /// Copies as many bytes as the pinned block has. `from` has at least that many.
    pub(super) fn copy_down(&self, from: Region<'_>, pinned: &Block) -> Result<()> {
        let work = [(from.block, Access::Read), (pinned, Access::Overwrite)];
        let kind = ACL_MEMCPY_DEVICE_TO_HOST;
        // SAFETY: both blocks have these bytes, and `work` names them.
        unsafe { self.copy(&work, from.address, pinned.address(), pinned.bytes(), kind) }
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
pub(crate) fn is_staged(view: &DynView<'_>) -> bool {
    Region::of(view).is_none()
}
