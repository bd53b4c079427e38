//! A held block of device or pinned memory.

use std::any::Any;
use std::ffi::c_void;

use super::ledger::Access;
use super::pool::{BlockId, Origin};
use super::{Device, Raw};
use crate::Result;

/// Keeps memory from being reused. Work on it is ordered by its stamps, not by this handle.
pub struct Block {
    pub(super) device: Device,
    pub(super) id: BlockId,
    pub(super) address: Raw,
    /// What was asked for, which may be less than the pool's entry has.
    pub(super) bytes: usize,
}

impl Block {
    /// Wraps memory that stays valid while `owner` lives.
    pub(crate) fn foreign(
        device: &Device,
        address: *mut c_void,
        bytes: usize,
        owner: Box<dyn Any + Send>,
    ) -> Self {
        let id =
            device.0.ledger().pool.insert(Raw(address), bytes, Origin::Foreign { _owner: owner });
        Self { device: device.clone(), id, address: Raw(address), bytes }
    }

    #[inline]
    pub(crate) fn device(&self) -> &Device {
        &self.device
    }

    #[inline]
    pub(crate) fn address(&self) -> *mut c_void {
        self.address.0
    }

    #[inline]
    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    /// Blocks until the host may access the memory.
    ///
    /// # Errors
    ///
    /// The failure of a stream that the access has to wait for.
    pub(crate) fn wait(&self, access: Access) -> Result<()> {
        while let Some(stamp) = self.device.0.unfinished(self.id, access) {
            self.device.0.synchronize(stamp.lane)?;
        }
        Ok(())
    }

    /// Blocks until all work on the memory is over, well or badly. False if that cannot be known.
    pub(super) fn drain(&self) -> bool {
        self.device.0.drain_block(self.id)
    }
}

impl Clone for Block {
    fn clone(&self) -> Self {
        self.device.0.ledger().pool.entry(self.id).holders += 1;
        Self { device: self.device.clone(), ..*self }
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        let is_last_of_foreign = self.device.0.ledger().pool.release(self.id);
        // The owner is dropped when the work is over, and leaked if that cannot be known.
        if is_last_of_foreign {
            let is_over = self.drain();
            let owner = self.device.0.ledger().pool.remove(self.id);
            if !is_over {
                std::mem::forget(owner);
            }
        }
    }
}
