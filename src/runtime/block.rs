//! A held block of device or pinned memory.

use std::any::Any;
use std::ffi::c_void;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicPtr, AtomicUsize};

use super::pool::{BlockId, Origin, Pool};
use super::{Device, Raw};
use crate::Result;

/// A handle that keeps a block of memory out of the cache. Work on the block is ordered by its
/// [history](super::history), not by this handle.
pub struct Block {
    device: Device,
    /// These two change only in [`Block::move_to`].
    id: AtomicUsize,
    address: AtomicPtr<c_void>,
    /// What was asked for, which may be less than the pool's slot has.
    bytes: usize,
    /// Whether this is a tensor's or a buffer's own handle, and not a plan's or a graph's clone.
    is_owner: bool,
}

impl Block {
    /// Takes over one of a slot's holders, for a tensor or a buffer.
    pub(super) fn owning(device: &Device, pool: &mut Pool, id: BlockId, bytes: usize) -> Self {
        let address = AtomicPtr::new(pool.slot(id).address.0);
        Self { device: device.clone(), id: id.into(), address, bytes, is_owner: true }
    }

    /// Takes over one of a slot's holders, for a plan or a graph.
    pub(super) fn recorded(device: &Device, pool: &mut Pool, id: BlockId) -> Self {
        let size = pool.slot(id).size;
        let mut block = Self::owning(device, pool, id, size);
        block.is_owner = false;
        block
    }

    /// Wraps memory that stays valid while `owner` lives.
    pub(crate) fn foreign(
        device: &Device,
        address: *mut c_void,
        bytes: usize,
        owner: Box<dyn Any + Send>,
    ) -> Self {
        let pool = &mut device.0.ledger().pool;
        let id = pool.insert(Raw(address), bytes, Origin::Foreign { _owner: owner });
        Self::owning(device, pool, id, bytes)
    }

    #[inline]
    pub(crate) fn device(&self) -> &Device {
        &self.device
    }

    #[inline]
    pub(super) fn id(&self) -> BlockId {
        self.id.load(Relaxed)
    }

    #[inline]
    pub(crate) fn address(&self) -> *mut c_void {
        self.address.load(Relaxed)
    }

    #[inline]
    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    /// Exchanges the memory for another slot's. The caller has the tensor as an output of the call
    /// that it is about to record. So any other view of it is empty, as the other half of a split is,
    /// and its address does not matter.
    pub(super) fn move_to(&self, pool: &mut Pool, id: BlockId) {
        pool.slot(id).holders += 1;
        pool.release(self.id.swap(id, Relaxed));
        self.address.store(pool.slot(id).address.0, Relaxed);
    }

    /// Fails if the values are already known to depend on work that failed.
    pub(crate) fn check_values(&self) -> Result<()> {
        let ledger = self.device.0.ledger();
        ledger.pool.history(self.id()).check_values(&ledger.lanes)
    }

    /// Blocks until the values are there and known to be right.
    ///
    /// # Errors
    ///
    /// They depend on work that failed.
    pub(crate) fn prove(&self) -> Result<()> {
        self.device.0.prove_block(self.id())
    }

    /// Blocks until all work on the memory is over, well or badly.
    ///
    /// # Errors
    ///
    /// That cannot be known.
    pub(crate) fn drain(&self) -> Result<()> {
        self.device.0.drain_block(self.id())
    }
}

impl Clone for Block {
    fn clone(&self) -> Self {
        // The lock stays held, so that `move_to` cannot come between the count and the copy.
        let mut ledger = self.device.0.ledger();
        ledger.pool.slot(self.id()).holders += 1;
        Self {
            device: self.device.clone(),
            id: self.id().into(),
            address: self.address().into(),
            bytes: self.bytes,
            is_owner: false,
        }
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        let is_last_of_foreign = {
            let mut ledger = self.device.0.ledger();
            if self.is_owner {
                ledger.offer_to_recording(self.id());
            }
            ledger.pool.release(self.id())
        };
        // The owner is dropped when the work is over, and leaked if that cannot be known.
        if is_last_of_foreign {
            let is_over = self.drain().is_ok();
            let owner = self.device.0.ledger().pool.remove(self.id());
            if !is_over {
                std::mem::forget(owner);
            }
        }
    }
}
