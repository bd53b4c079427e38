//! Allocating and releasing memory through the pool.

use super::device::Shared;
use super::ledger::{Access, Ledger, Stamps, can_follow, is_done, is_ordered};
use super::pool::{BlockId, Origin, PoolStats, Space, size_class};
use super::{Block, Device, Raw, Stream};
use crate::sys::{ACL_ERROR_RT_MEMORY_ALLOCATION, ACL_HBM_MEM, ACL_MEM_MALLOC_HUGE_FIRST, call};
use crate::{ErrorKind, Result};

/// With this much pinned memory cached or in flight, a new copy first waits for the earlier ones.
const PINNED_CAP_BYTES: usize = 64 << 20;
const PINNED_CAP_BLOCKS: usize = 256;
/// On Ascend950, CANN 9.2 keeps a fill's length in 32 bits and silently drops the rest.
const FILL_PIECE: usize = 256 << 20;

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
        self.0.trim()
    }

    fn hold(&self, id: BlockId, address: Raw, bytes: usize) -> Block {
        Block { device: self.clone(), id, address, bytes }
    }

    /// Initialised pinned memory that no queued work uses.
    pub(crate) fn allocate_pinned(&self, bytes: usize) -> Result<Block> {
        let size = size_class(Space::Pinned, bytes);
        let take_idle = || {
            let ledger = &mut *self.0.ledger();
            let idle = |stamps: &Stamps| {
                stamps.before(Access::Write).all(|stamp| is_done(&ledger.lanes, stamp))
            };
            let id = ledger.pool.take(Space::Pinned, size, idle, idle)?;
            Some(self.hold(id, ledger.pool.entry(id).address, bytes))
        };
        let is_full = || {
            let cache = &self.0.ledger().pool.caches[Space::Pinned as usize];
            cache.bytes.saturating_add(size) > PINNED_CAP_BYTES || cache.blocks >= PINNED_CAP_BLOCKS
        };
        let mut cached = take_idle();
        if cached.is_none() && is_full() {
            // Blocks of this size stay, because a loop of uploads is about to use them again.
            self.0.release_cache(Space::Pinned, Some(size))?;
            cached = take_idle();
        }
        if let Some(block) = cached {
            return Ok(block);
        }
        let (id, address) = self.allocate_new(Space::Pinned, bytes)?;
        // SAFETY: this is fresh host memory of at least `size` bytes.
        unsafe { address.0.cast::<u8>().write_bytes(0, size) };
        Ok(self.hold(id, address, bytes))
    }

    /// Asks CANN for a block. If memory is short, releases the cache and asks once more.
    #[cold]
    fn allocate_new(&self, space: Space, bytes: usize) -> Result<(BlockId, Raw)> {
        let _entered = self.enter()?;
        let (api, size) = (self.api(), size_class(space, bytes));
        let mut address = Raw::NULL;
        // SAFETY: the address is valid to write, and the size is not zero.
        let mut malloc = || unsafe {
            match space {
                // CANN rounds a size up, and no memory is this large.
                _ if size > isize::MAX as usize => {
                    api.check("aclrtMalloc", ACL_ERROR_RT_MEMORY_ALLOCATION)
                }
                Space::Device => {
                    call!(api, aclrtMalloc(&mut address.0, size, ACL_MEM_MALLOC_HUGE_FIRST))
                }
                Space::Pinned => call!(api, aclrtMallocHost(&mut address.0, size)),
            }
        };
        let outcome = match malloc() {
            Err(error) if error.kind() == ErrorKind::OutOfMemory => {
                self.trim().and_then(|()| malloc())
            }
            outcome => outcome,
        };
        outcome.map_err(|error| {
            let PoolStats { in_use, cached, pinned_in_use, .. } = self.pool_stats();
            let error = error.noting(format_args!(
                "{bytes} bytes were needed on {self}, whose pool has {in_use} in use, {cached} cached and {pinned_in_use} pinned"
            ));
            match self.memory() {
                Ok(MemoryInfo { free, total }) => error.noting(format_args!("{free} of {total} are free")),
                Err(_) => error,
            }
        })?;
        Ok((self.0.ledger().pool.insert(address, size, Origin::Pooled(space)), address))
    }
}

impl Stream {
    /// Device memory whose every byte is initialised, to unspecified values.
    ///
    /// All of this happens on the home stream: in a capture, a fill would only be recorded.
    pub(crate) fn allocate(&self, bytes: usize) -> Result<Block> {
        let (device, home) = (self.device(), self.home());
        let cached = {
            let Ledger { lanes, pool, .. } = &mut *device.0.ledger();
            lanes[home.lane()].check()?;
            let is_free = |stamps: &Stamps| {
                stamps.before(Access::Write).all(|stamp| is_ordered(lanes, home.lane(), stamp))
            };
            let is_usable = |stamps: &Stamps| can_follow(lanes, home.lane(), stamps);
            pool.take(Space::Device, size_class(Space::Device, bytes), is_free, is_usable).map(
                |id| {
                    let entry = pool.entry(id);
                    (id, entry.address, entry.is_filled, is_free(&entry.stamps))
                },
            )
        };
        let fresh = || {
            device
                .allocate_new(Space::Device, bytes)
                .map(|(id, address)| (id, address, false, true))
        };
        let (id, address, is_filled, is_free) = cached.map_or_else(fresh, Ok)?;
        let block = device.hold(id, address, bytes);
        if !is_filled {
            let size = device.0.ledger().pool.entry(id).size;
            home.fill_with_zeros(&block, size)?;
            device.0.ledger().pool.entry(id).is_filled = true;
        } else if !is_free {
            // The wait is queued now, so that the other stream's failure cannot taint a new tensor.
            home.submit(&device.enter()?, &[(&block, Access::Write)], 0, |_, _| Ok(()))?;
        }
        Ok(block)
    }

    /// Queues zeros into the start of a block, which must have `bytes` bytes in its pool entry.
    pub(crate) fn fill_with_zeros(&self, block: &Block, bytes: usize) -> Result<()> {
        let (api, entered) = (self.device().api(), self.device().enter()?);
        self.submit(&entered, &[(block, Access::Write)], 0, |stream, _| {
            (0..bytes).step_by(FILL_PIECE).try_for_each(|start| {
                let (at, count) =
                    (block.address().wrapping_byte_add(start), FILL_PIECE.min(bytes - start));
                // SAFETY: the block has these bytes, and is stamped as written.
                unsafe { call!(api, aclrtMemsetAsync(at, count, 0, count, stream)) }
            })
        })
    }
}

impl Shared {
    pub(super) fn trim(&self) -> Result<()> {
        {
            let ledger = &mut *self.ledger();
            for workspace in ledger.lanes.iter_mut().filter_map(|lane| lane.workspace.take()) {
                ledger.pool.release(workspace);
            }
        }
        let device = self.release_cache(Space::Device, None);
        device.and(self.release_cache(Space::Pinned, None))
    }

    /// Waits for every cached block, and frees all but those of the size to keep.
    fn release_cache(&self, space: Space, keep: Option<usize>) -> Result<()> {
        // Freeing works without a context, and a wait asks for one itself.
        let _entered = self.enter();
        let blocks = self.ledger().pool.take_all(space);
        let mut outcome = Ok(());
        for block in blocks {
            let is_over = self.drain_block(block);
            let address = {
                let pool = &mut self.ledger().pool;
                let (address, size) = (pool.entry(block).address, pool.entry(block).size);
                if !is_over || keep == Some(size) {
                    pool.release(block);
                    continue;
                }
                pool.remove(block);
                address
            };
            // SAFETY: nobody holds the block, and all work on it is over.
            outcome = outcome.and(unsafe {
                match space {
                    Space::Device => call!(self.api, aclrtFree(address.0)),
                    Space::Pinned => call!(self.api, aclrtFreeHost(address.0)),
                }
            });
        }
        outcome
    }
}
