//! Taking memory from CANN, and giving it back.

use std::sync::{PoisonError, RwLockReadGuard};

use super::allocate::fill_pieces;
use super::device::DeviceState;
use super::ledger::Ledger;
use super::pool::{Contents, Evicted, Origin, PoolStats, Request, Space};
use super::{Block, Device, Raw};
use crate::sys::{ACL_ERROR_RT_MEMORY_ALLOCATION, ACL_HBM_MEM, ACL_MEM_MALLOC_HUGE_FIRST, call};
use crate::{Error, ErrorKind, Result};

/// A device's memory as CANN reports it, whoever uses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MemoryInfo {
    /// Bytes that nobody has allocated.
    pub free: usize,
    /// All bytes.
    pub total: usize,
}

impl Device {
    /// The free and the total memory. What the pool has cached counts as used.
    pub fn memory(&self) -> Result<MemoryInfo> {
        let _entered = self.enter()?;
        let (mut free, mut total) = (0, 0);
        // SAFETY: both sizes are valid to write.
        unsafe { call!(self.api(), aclrtGetMemInfo(ACL_HBM_MEM, &mut free, &mut total))? };
        Ok(MemoryInfo { free, total })
    }

    /// What the pool holds.
    pub fn pool_stats(&self) -> PoolStats {
        self.0.ledger().pool.stats()
    }

    /// Gives the cached memory and the streams' workspaces back to CANN, after waiting for the work
    /// that uses them. Memory whose work cannot be shown to be over stays.
    pub fn trim(&self) -> Result<()> {
        // Inside a CPU kernel this fails, where the wait below could be for this very thread.
        let _entered = self.enter()?;
        let _no_shortage = self.0.wait_out_shortage();
        self.0.trim().map(drop)
    }

    /// A new block from CANN, for a tensor or a buffer of `bytes`. Pinned memory is zeroed, and
    /// so is that for indices.
    #[cold]
    pub(super) fn allocate_new(&self, origin: Origin, bytes: usize) -> Result<Block> {
        let (space, size) = match origin {
            Origin::Device(request) => (Space::Device, Space::Device.block_size(request.bytes)),
            _ => (Space::Pinned, Space::Pinned.block_size(bytes)),
        };
        let _entered = self.enter()?;
        let outcome = match self.0.make_room_and_malloc(&origin, space, size) {
            Err(error) if error.kind() == ErrorKind::OutOfMemory => {
                self.0.trim_and_malloc(space, size)
            }
            outcome => outcome,
        };
        let address = outcome.map_err(|error| self.with_sizes(error, bytes))?;
        if space == Space::Pinned {
            // SAFETY: this is fresh host memory of `size` bytes.
            unsafe { address.0.cast::<u8>().write_bytes(0, size) };
        }
        if let Origin::Device(Request { contents: Contents::Indices { .. }, .. }) = origin {
            self.0.zero_or_free(address, size)?;
        }
        let pool = &mut self.0.ledger().pool;
        let id = pool.insert(address, size, origin);
        Ok(Block::owning(self, pool, id, bytes))
    }

    /// Adds to a failed allocation's error how much memory is in use and how much is free.
    fn with_sizes(&self, error: Error, bytes: usize) -> Error {
        let PoolStats { in_use, cached, pinned_in_use, .. } = self.pool_stats();
        let error = error.noting(format_args!(
            "{bytes} bytes were needed on {self}, whose pool has {in_use} in use, {cached} cached \
             and {pinned_in_use} pinned"
        ));
        match self.memory() {
            Ok(MemoryInfo { free, total }) => {
                error.noting(format_args!("{free} of {total} are free"))
            }
            Err(_) => error,
        }
    }
}

impl DeviceState {
    /// Waits while a thread is in [`Self::trim_and_malloc`], and keeps any from entering it.
    fn wait_out_shortage(&self) -> RwLockReadGuard<'_, ()> {
        self.shortage.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn make_room_and_malloc(&self, origin: &Origin, space: Space, size: usize) -> Result<Raw> {
        let _no_shortage = self.wait_out_shortage();
        let evicted = {
            let ledger = &mut *self.ledger();
            ledger.pool.evict_for(&ledger.lanes, origin, size)
        };
        self.free(evicted)?;
        self.malloc(space, size)
    }

    /// The last try when CANN has run out of memory. Meanwhile other threads can neither take the
    /// memory that this frees, nor be halfway through freeing some. They can still drop tensors, so
    /// it trims again for as long as that frees anything.
    fn trim_and_malloc(&self, space: Space, size: usize) -> Result<Raw> {
        let _alone = self.shortage.write().unwrap_or_else(PoisonError::into_inner);
        loop {
            let freed = self.trim()?;
            match self.malloc(space, size) {
                Err(error) if error.kind() == ErrorKind::OutOfMemory && freed > 0 => {}
                outcome => return outcome,
            }
        }
    }

    fn malloc(&self, space: Space, size: usize) -> Result<Raw> {
        // No memory is this large, and CANN could overflow in rounding the size up.
        if size > isize::MAX as usize {
            self.api.check("aclrtMalloc", ACL_ERROR_RT_MEMORY_ALLOCATION)?;
        }
        let mut address = Raw::NULL;
        // SAFETY: the address is valid to write, and the size is not zero.
        unsafe {
            match space {
                Space::Device => {
                    let size = size - self.ledger().pool.padding;
                    call!(self.api, aclrtMalloc(&mut address.0, size, ACL_MEM_MALLOC_HUGE_FIRST))?
                }
                Space::Pinned => call!(self.api, aclrtMallocHost(&mut address.0, size))?,
            }
        }
        Ok(address)
    }

    /// Zeroes a new block of device memory before it returns, or else frees it. A queued fill would
    /// not do: it could fail unnoticed, and a capture would only record it.
    fn zero_or_free(&self, address: Raw, size: usize) -> Result<()> {
        let size = size - self.ledger().pool.padding;
        let outcome = fill_pieces(address.0, size).try_for_each(|(at, count)| {
            // SAFETY: the block has these bytes, and no work knows of it yet.
            unsafe { call!(self.api, aclrtMemset(at, count, 0, count)) }
        });
        if outcome.is_err() {
            // SAFETY: nobody holds the block, and no work knows of it.
            let _ = unsafe { call!(self.api, aclrtFree(address.0)) };
        }
        outcome
    }

    /// Frees the workspaces and the whole cache, and tells how many blocks that was.
    pub(super) fn trim(&self) -> Result<usize> {
        let evicted = {
            let ledger = &mut *self.ledger();
            for workspace in ledger.lanes.iter_mut().filter_map(|lane| lane.workspace.take()) {
                ledger.pool.release(workspace);
            }
            ledger.pool.evict_all()
        };
        // A failure to enter does no harm: freeing needs no context, and a wait enters by itself.
        let _entered = self.enter();
        self.free(evicted)
    }

    /// Frees each block once its work is over, and tells how many it freed. One that is lost to a
    /// failed collective is leaked.
    fn free(&self, blocks: Vec<Evicted>) -> Result<usize> {
        let mut freed = 0;
        let mut outcome = Ok(());
        for Evicted { id, space } in blocks {
            if self.drain_block(id).is_err() {
                let Ledger { lanes, pool, .. } = &mut *self.ledger();
                if pool.history(id).loans().is_lost(lanes) {
                    pool.remove(id);
                } else {
                    pool.restore(id);
                }
                continue;
            }
            let address = {
                let pool = &mut self.ledger().pool;
                let address = pool.slot(id).address;
                pool.remove(id);
                address
            };
            // SAFETY: nobody holds the block, and all work on it is over.
            outcome = outcome.and(unsafe {
                match space {
                    Space::Device => call!(self.api, aclrtFree(address.0)),
                    Space::Pinned => call!(self.api, aclrtFreeHost(address.0)),
                }
            });
            freed += 1;
        }
        outcome.map(|()| freed)
    }
}
