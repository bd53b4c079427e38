//! A held block of device or pinned memory.

use std::any::Any;
use std::ffi::c_void;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicPtr, AtomicUsize};
use std::sync::{Arc, OnceLock};

use super::footprint::RecordedBy;
use super::guest::Guest;
use super::history::Access;
use super::pool::{BlockId, Origin, Pool};
use super::{Device, Raw, RecordingId};
use crate::Result;

/// Marks the id of a tensor that may still be a [guest](super::guest). No slot has such an index.
const GUEST_MARK: usize = 1 << (usize::BITS - 1);

/// A handle that keeps a block of memory out of the cache. Work on the block is ordered by its
/// [history](super::history), not by this handle.
pub struct Block {
    device: Device,
    /// [`Block::move_to`] changes these two. The id also has the mark of a guest.
    id: AtomicUsize,
    address: AtomicPtr<c_void>,
    /// Set if the tensor moved into another graph's memory. It overrides those two once the tensor has
    /// moved out again.
    guest: OnceLock<Arc<Guest>>,
    /// What was asked for, which may be less than the pool's slot has.
    bytes: usize,
    /// Whether this is a tensor's or a buffer's own handle, and not a plan's or a graph's clone.
    is_owner: bool,
    fills_new_tensor: bool,
}

impl Block {
    /// Takes over one of a slot's holders, for a tensor or a buffer.
    pub(super) fn owning(device: &Device, pool: &mut Pool, id: BlockId, bytes: usize) -> Self {
        Self {
            device: device.clone(),
            id: id.into(),
            address: pool.slot(id).address.0.into(),
            guest: OnceLock::new(),
            bytes,
            is_owner: true,
            fills_new_tensor: false,
        }
    }

    /// Takes over one of a slot's holders, for a plan or a graph.
    pub(super) fn recorded(
        device: &Device,
        pool: &mut Pool,
        id: BlockId,
        fills_new_tensor: bool,
    ) -> Self {
        let size = pool.slot(id).size;
        let mut block = Self::owning(device, pool, id, size).into_recorded();
        block.fills_new_tensor = fills_new_tensor;
        block
    }

    /// Makes it a handle whose drop is not that of a tensor.
    pub(super) fn into_recorded(mut self) -> Self {
        self.is_owner = false;
        self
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

    /// A block with no memory, which keeps `owner` until the work that reads the block is over. A plan
    /// or a graph holds it, but takes it for no tensor, wherever it is made or dropped.
    pub(crate) fn keeping(device: &Device, owner: Box<dyn Any + Send>) -> Self {
        let pool = &mut device.0.ledger().pool;
        let id = pool.insert(Raw::NULL, 0, Origin::Foreign { _owner: owner });
        // That is before every recording, so it is no body's own.
        pool.slot(id).era = 0;
        Self::owning(device, pool, id, 0).into_recorded()
    }

    #[inline]
    pub(crate) fn device(&self) -> &Device {
        &self.device
    }

    #[inline]
    pub(super) fn id(&self) -> BlockId {
        let id = self.marked_id();
        if id & GUEST_MARK == 0 { id } else { self.id_of_guest(id & !GUEST_MARK) }
    }

    /// [`Self::id`], or else, if the tensor may be a guest, a number that names no slot.
    #[inline]
    pub(super) fn marked_id(&self) -> BlockId {
        self.id.load(Relaxed)
    }

    /// It takes the mark off once the tensor has moved out.
    #[cold]
    fn id_of_guest(&self, borrowed: BlockId) -> BlockId {
        let Some((own, _)) = self.guest.get().and_then(|guest| guest.own_block()) else {
            return borrowed;
        };
        self.id.store(own, Relaxed);
        own
    }

    #[inline(always)]
    pub(crate) fn address(&self) -> *mut c_void {
        match self.guest.get() {
            None => self.address.load(Relaxed),
            Some(guest) => self.address_of_guest(guest),
        }
    }

    #[cold]
    fn address_of_guest(&self, guest: &Guest) -> *mut c_void {
        guest.keep_address_valid();
        guest.own_block().map_or_else(|| self.address.load(Relaxed), |(_, address)| address.0)
    }

    /// The capture whose [guest](super::guest) the tensor still is.
    #[inline]
    pub(super) fn guest_of(&self) -> Option<RecordingId> {
        self.guest.get().filter(|guest| guest.own_block().is_none()).map(|guest| guest.recording)
    }

    /// Whether the tensor lives in another graph's memory, as a [guest](super::guest).
    pub(crate) fn is_guest(&self) -> bool {
        self.guest_of().is_some()
    }

    /// Call it once, after [`Self::move_to`].
    pub(super) fn become_guest(&self, recording: RecordingId) -> Arc<Guest> {
        self.id.fetch_or(GUEST_MARK, Relaxed);
        self.guest.get_or_init(|| Arc::new(Guest::new(recording, self.bytes))).clone()
    }

    /// Whether this is the handle of a plan or a graph to a tensor that it made, and whose first step
    /// is no plain overwrite. The tensor awaits a run, which that step by itself would not end.
    pub(crate) fn fills_new_tensor(&self) -> bool {
        self.fills_new_tensor
    }

    /// Whether a plan or a graph has used the memory, and so may run on it at any time.
    pub(crate) fn is_recorded(&self) -> bool {
        self.device.0.ledger().pool.slot(self.id()).recorded_by != RecordedBy::None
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
        pool.release(self.id());
        self.id.store(id, Relaxed);
        self.address.store(pool.slot(id).address.0, Relaxed);
    }

    /// Fails if the values are already known to depend on work that failed.
    pub(crate) fn check_values(&self) -> Result<()> {
        let ledger = self.device.0.ledger();
        ledger.pool.history(self.id()).check_values(&ledger.lanes)
    }

    /// Makes the values unspecified, and so readable whatever work has failed to write them.
    pub(crate) fn forget_values(&self) {
        self.device.0.ledger().pool.slot(self.id()).history.forget_values();
    }

    /// Refuses all later work that reads it, in plans and graphs too, until it is overwritten. It waits for
    /// a run that another thread has begun, which would else fail halfway and spoil all that it writes.
    pub(crate) fn withdraw(&self, why: &'static str) {
        let _claim = self.device.claim(&[(self, Access::Write)]);
        self.device.0.ledger().pool.slot(self.id()).history.withdraw(why);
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
            guest: OnceLock::new(),
            bytes: self.bytes,
            is_owner: false,
            fills_new_tensor: false,
        }
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        let is_last_of_foreign = {
            let mut ledger = self.device.0.ledger();
            if self.is_owner {
                ledger.note_dropped(self);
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
