//! Memory for tensors, workspaces and pinned buffers: from the cache if it has any, or else new.

use std::ffi::c_void;
use std::sync::MutexGuard;

use super::history::Access;
use super::ledger::Ledger;
use super::pool::{BlockId, Contents, Origin, Request, SMALLEST_BLOCK};
use super::{Block, Device, Stream};
use crate::sys::call;
use crate::{ErrorKind, Result};

/// On Ascend950, CANN 9.2 keeps a fill's length in 32 bits and silently drops the rest.
const LARGEST_FILL: usize = 256 << 20;

/// The address and the length of each piece in which memory is filled.
pub(super) fn fill_pieces(
    address: *mut c_void,
    bytes: usize,
) -> impl Iterator<Item = (*mut c_void, usize)> {
    let piece = move |start| (address.wrapping_byte_add(start), LARGEST_FILL.min(bytes - start));
    (0..bytes).step_by(LARGEST_FILL).map(piece)
}

/// What a block of device memory is for.
#[derive(Clone, Copy)]
enum Purpose {
    Tensor,
    /// A tensor that is allocated while a plan or a graph is made.
    RecordedTensor,
    Indices {
        bound: usize,
    },
    Workspace,
}

impl Device {
    /// Initialised pinned memory that no queued work uses.
    pub(crate) fn allocate_pinned(&self, bytes: usize) -> Result<Block> {
        match self.take_pinned(bytes) {
            Some(block) => Ok(block),
            None => self.allocate_new(Origin::Pinned, bytes),
        }
    }

    fn take_pinned(&self, bytes: usize) -> Option<Block> {
        let Ledger { lanes, pool, .. } = &mut *self.0.ledger();
        let id = pool.take_pinned(lanes, bytes)?;
        Some(Block::owning(self, pool, id, bytes))
    }
}

impl Ledger {
    /// A stream's workspace, unless it is too small or its last use is stranded. The second happens
    /// when a graph that shares it was replayed on another stream, which has failed since.
    #[inline]
    pub(super) fn usable_workspace(&self, lane: usize, size: usize) -> Option<BlockId> {
        self.lanes[lane].workspace.filter(|&id| {
            let write = self.pool.history(id).uses_before(Access::Read).next();
            self.pool.capacity(id) >= size
                && write.is_none_or(|stamp| stamp.lane == lane || !stamp.is_stranded(&self.lanes))
        })
    }
}

impl Stream {
    /// Device memory with unspecified values. It is not filled: before CANN 9.2 a fill is a copy
    /// from the host, and whatever bytes a download brings are valid values.
    pub(crate) fn allocate(&self, bytes: usize) -> Result<Block> {
        let Some(recording) = self.mode().recording() else {
            return self.allocate_with_room(bytes, 0, Purpose::Tensor);
        };
        let room = self.device().0.ledger().room_for(recording, bytes);
        self.allocate_with_room(bytes, room, Purpose::RecordedTensor)
    }

    /// [`Self::allocate`] in a recording, for a tensor whose block no later step will reuse.
    pub(super) fn allocate_exactly(&self, bytes: usize) -> Result<Block> {
        self.allocate_with_room(bytes, 0, Purpose::RecordedTensor)
    }

    /// Device memory in which each `i64` is 0 or lies in `0..bound`, already before any work runs.
    ///
    /// # Safety
    ///
    /// Nothing else is ever written to it, not even by work that fails or follows a failure.
    pub(crate) unsafe fn allocate_indices(&self, bytes: usize, bound: usize) -> Result<Block> {
        self.allocate_with_room(bytes, 0, Purpose::Indices { bound })
    }

    /// A block for `bytes`, which has a size of at least `room` if memory allows.
    fn allocate_with_room(&self, bytes: usize, room: usize, purpose: Purpose) -> Result<Block> {
        let device = self.device();
        let lane = self.home().lane();
        let mut ledger = device.0.ledger();
        let Ledger { lanes, pool, .. } = &mut *ledger;
        lanes[lane].check()?;
        let needed = bytes.saturating_add(pool.padding).max(SMALLEST_BLOCK);
        let wanted = needed.max(room);
        let contents = match purpose {
            Purpose::Indices { bound } => Contents::Indices { bound },
            _ => Contents::Anything,
        };
        let accepts_lent = matches!(purpose, Purpose::Tensor | Purpose::Indices { .. });
        let request = Request { lane, bytes: wanted, contents, accepts_lent };
        if let Some(id) = pool.take_device(lanes, request) {
            return Ok(Block::owning(device, pool, id, bytes));
        }
        drop(ledger);
        match device.allocate_new(Origin::Device(request), bytes) {
            Err(error) if error.kind() == ErrorKind::OutOfMemory && wanted > needed => {
                self.allocate_with_room(bytes, 0, purpose)
            }
            outcome => outcome,
        }
    }

    /// Pinned memory for one of this stream's copies. With too many in flight, it waits for them.
    pub(crate) fn allocate_staging(&self, bytes: usize) -> Result<Block> {
        let device = self.device();
        if let Some(block) = device.take_pinned(bytes) {
            return Ok(block);
        }
        let must_wait = device.0.ledger().pool.has_enough_in_flight(self.lane(), bytes);
        if must_wait && !self.is_idle()? {
            self.synchronize()?;
        }
        device.allocate_pinned(bytes)
    }

    /// Gives the stream a new workspace of at least `size`. The ledger is unlocked meanwhile.
    ///
    /// Each stream keeps one, so that a launch neither searches the pool nor waits for the stream
    /// that used the memory last.
    #[cold]
    pub(super) fn replace_workspace<'a>(
        &'a self,
        mut ledger: MutexGuard<'a, Ledger>,
        size: usize,
    ) -> Result<(MutexGuard<'a, Ledger>, Option<BlockId>)> {
        let lane = self.home().lane();
        let mut room = 0;
        if let Some(old) = ledger.lanes[lane].workspace.take() {
            // Graphs keep the workspaces that they were captured with. Growing by half at least
            // keeps the sum of those within three times the largest.
            let slot = ledger.pool.slot(old);
            if slot.holders > 1 && slot.size < size {
                room = slot.size + slot.size / 2;
            }
            ledger.pool.release(old);
        }
        drop(ledger);
        let block = (self.allocate_with_room(size, room, Purpose::Workspace))
            .map_err(|error| error.noting("it was for an operator's workspace"))?;
        let id = block.id();
        // The lane takes over from the handle, which cannot be dropped under the lock.
        self.device().0.ledger().pool.slot(id).holders += 1;
        drop(block);
        let mut ledger = self.device().0.ledger();
        // Another thread may have given the stream a workspace in the meantime.
        if let Some(displaced) = ledger.lanes[lane].workspace.replace(id) {
            ledger.pool.release(displaced);
        }
        Ok((ledger, Some(id)))
    }

    /// Queues zeros into a block.
    pub(crate) fn fill_with_zeros(&self, block: &Block) -> Result<()> {
        let api = self.device().api();
        let entered = self.device().enter()?;
        let label = || ("fill", format!("{} bytes", block.bytes()));
        self.submit(&entered, &[(block, Access::Overwrite)], 0, |stream, _| {
            self.timed(&entered, label, || {
                fill_pieces(block.address(), block.bytes()).try_for_each(|(at, count)| {
                    // SAFETY: the block has these bytes, and is stamped as written.
                    unsafe { call!(api, aclrtMemsetAsync(at, count, 0, count, stream)) }
                })
            })
        })
    }
}
