//! The table of blocks: who holds each, and where it goes when nobody does. It calls no C.
//!
//! # How memory is cached
//!
//! - Sizes are rounded up by at most an eighth, to at least 512 bytes, and above 1 MiB to CANN's pages
//!   of 2 MiB. A request may take a cached block of up to twice its size. Blocks are neither split nor
//!   filled.
//! - A dropped block goes with its stamps to the cache of the stream that allocated it. Another stream
//!   takes it only if that needs no wait.
//! - The pool may reserve 2.5 times the most that was held at once since the last trim, workspaces
//!   included, or 4 MiB if that is more. Before a new block would exceed that, it frees cached ones. It
//!   leaves the cache of another busy stream alone, which keeps to 2.5 times its own peak.
//! - When CANN runs out of memory, the pool keeps other threads from allocating, frees its whole cache
//!   and asks again.
//! - Each stream keeps one workspace, since even a tiny operator asks for 16 MiB. Plans use that of the
//!   stream that they run on. A graph shares that of the stream that captured it.
//! - While a plan or a graph is made, a new tensor that a step overwrites moves into the block of a
//!   temporary that was dropped inside, or that an earlier graph of the same stream has. If the tensor
//!   outlives the body in such a shared block, the graph ends with a copy into a block of its own.
//! - Host copies pass through pinned blocks, in pieces of 8 MiB. A download asks for the next piece
//!   before the CPU copies the last.

use std::any::Any;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::Raw;
use super::claim::Ticket;
use super::device_cache::DeviceCache;
use super::footprint::RecordedBy;
use super::history::History;
use super::lane::Lane;
use super::pinned_cache::PinnedCache;

pub(super) type BlockId = usize;

/// A smaller tensor takes this much device memory, and counts as this much.
pub(super) const SMALLEST_BLOCK: usize = 512;
/// CANN gives device memory above [`LARGEST_SMALL_BLOCK`] in whole pages of this size.
const HUGE_PAGE: usize = 2 << 20;
const LARGEST_SMALL_BLOCK: usize = 1 << 20;
/// Pinned memory comes in whole pages of the host.
const HOST_PAGE: usize = 4096;
/// How many block sizes there are from each power of two to the next.
const SIZES_PER_DOUBLING: usize = 8;

/// The binding's own use of a device's memory.
///
/// `in_use` and `cached` together are what it has taken from the device, in CANN's page sizes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PoolStats {
    /// Bytes of device memory held by tensors, workspaces, plans and graphs.
    pub in_use: usize,
    /// Bytes of device memory kept for reuse.
    pub cached: usize,
    /// Bytes of pinned host memory held by buffers.
    pub pinned_in_use: usize,
    /// Bytes of pinned host memory kept for reuse, or still in use by a queued copy.
    pub pinned_cached: usize,
}

/// Memory that the pool caches.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Space {
    Device,
    Pinned,
}

impl Space {
    /// The size to allocate for a request. It is rounded up so that nearby requests share blocks,
    /// and at least to the unit that CANN would round it to.
    pub(super) fn block_size(self, bytes: usize) -> usize {
        let bytes = bytes.max(1);
        let unit = match self {
            Self::Device if bytes > LARGEST_SMALL_BLOCK => HUGE_PAGE,
            Self::Device => SMALLEST_BLOCK,
            Self::Pinned => HOST_PAGE,
        };
        let power_of_two: usize = 1 << bytes.ilog2();
        let step = unit.max(power_of_two / SIZES_PER_DOUBLING);
        bytes.checked_next_multiple_of(step).unwrap_or(usize::MAX)
    }

    /// The sizes of block that may serve a request: no more than half of one is wasted.
    pub(super) fn sizes_for(self, bytes: usize) -> RangeInclusive<usize> {
        let size = self.block_size(bytes);
        size..=size.max(bytes.saturating_mul(2))
    }
}

/// What a block of device memory may hold.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Contents {
    Anything,
    /// Only `i64` values that are 0 or lie in `0..bound`, from its allocation until it is freed.
    /// The bound rises when the block is reused for a larger one, and never falls. So whatever an
    /// earlier user has left in it, or has yet to write, is a valid index for the present one.
    Indices {
        bound: usize,
    },
}

/// What a block of device memory is wanted for.
#[derive(Clone, Copy)]
pub(super) struct Request {
    /// The stream that asks.
    pub(super) lane: usize,
    pub(super) bytes: usize,
    pub(super) contents: Contents,
    /// Whether a block will do that is still [lent](super::loan) to a collective of this stream.
    /// That is so for a tensor outside a recording, which fails with the stream anyway. It is not for
    /// a workspace, where a stray write could mislead a kernel.
    pub(super) accepts_lent: bool,
}

/// Where a block's memory came from.
pub(super) enum Origin {
    /// Device memory, with the request that it serves or last served.
    Device(Request),
    Pinned,
    /// Someone else's memory, which stays valid while this owner lives.
    Foreign {
        _owner: Box<dyn Any + Send>,
    },
}

/// What the pool knows of one block. A [`BlockId`] is the index of its slot.
pub(super) struct Slot {
    pub(super) address: Raw,
    pub(super) size: usize,
    /// None in a vacant slot.
    pub(super) origin: Option<Origin>,
    /// The handles, recordings and streams that keep it out of the cache.
    pub(super) holders: usize,
    pub(super) history: History,
    pub(super) recorded_by: RecordedBy,
    /// The pool's [era](Pool::begin_era) when it was last handed out.
    pub(super) era: u64,
    /// The lane whose graphs share it as a temporary.
    shared_on: Option<usize>,
    /// The threads that have [claimed](super::claim) it or wait to, in order.
    pub(super) claims: Vec<Ticket>,
}

impl Slot {
    /// What it may hold, if it is the pool's device memory.
    pub(super) fn contents(&self) -> Option<Contents> {
        match self.origin {
            Some(Origin::Device(request)) => Some(request.contents),
            _ => None,
        }
    }

    /// Gives a cached block one holder, and no values.
    fn hand_out(&mut self, era: u64) {
        self.holders = 1;
        self.era = era;
        self.recorded_by = RecordedBy::None;
        self.history.forget_values();
    }
}

#[derive(Default)]
pub(super) struct Pool {
    slots: Vec<Slot>,
    vacant: Vec<BlockId>,
    device: DeviceCache,
    pinned: PinnedCache,
    era: u64,
    /// The temporaries of each lane's graphs, for as long as one of those holds them.
    shared: BTreeSet<(usize, BlockId)>,
    /// The bytes that CANN adds to each block of device memory. They count in the block's size, but
    /// a tensor cannot use them.
    pub(super) padding: usize,
}

/// A block that has left the cache for good. Free it when its work is over.
pub(super) struct Evicted {
    pub(super) id: BlockId,
    pub(super) space: Space,
}

impl Pool {
    #[inline]
    pub(super) fn slot(&mut self, block: BlockId) -> &mut Slot {
        &mut self.slots[block]
    }

    /// The bytes of a block of device memory that a tensor can use.
    #[inline]
    pub(super) fn capacity(&self, block: BlockId) -> usize {
        self.slots[block].size - self.padding
    }

    #[inline]
    pub(super) fn history(&self, block: BlockId) -> &History {
        &self.slots[block].history
    }

    /// Whether there is such a block, and it is [local](History::is_local_to) to the lane.
    #[inline]
    pub(super) fn is_local_to(&self, block: BlockId, lane: usize) -> bool {
        self.slots.get(block).is_some_and(|slot| slot.history.is_local_to(lane))
    }

    /// Adds a block with one holder.
    pub(super) fn insert(&mut self, address: Raw, size: usize, origin: Origin) -> BlockId {
        match origin {
            Origin::Device(request) => self.device.add(size, request),
            Origin::Pinned => self.pinned.add(size),
            Origin::Foreign { .. } => {}
        }
        let slot = Slot {
            address,
            size,
            origin: Some(origin),
            holders: 1,
            history: History::new(),
            recorded_by: RecordedBy::None,
            era: self.era,
            shared_on: None,
            claims: Vec::new(),
        };
        let Some(block) = self.vacant.pop() else {
            self.slots.push(slot);
            return self.slots.len() - 1;
        };
        self.slots[block] = slot;
        block
    }

    /// Forgets a block that was evicted, or a foreign one that nobody holds.
    pub(super) fn remove(&mut self, block: BlockId) -> Option<Origin> {
        let slot = &mut self.slots[block];
        match slot.origin {
            Some(Origin::Device(_)) => self.device.remove(slot.size),
            Some(Origin::Pinned) => self.pinned.remove(slot.size),
            _ => {}
        }
        self.vacant.push(block);
        slot.origin.take()
    }

    /// Drops one holder. A pooled block goes to the cache with its history. True if a foreign block
    /// has lost its last holder, which the caller must then remove.
    pub(super) fn release(&mut self, block: BlockId) -> bool {
        let slot = &mut self.slots[block];
        slot.holders -= 1;
        if slot.holders > 0 {
            return false;
        }
        slot.history.forget_sources();
        if let Some(lane) = slot.shared_on.take() {
            self.shared.remove(&(lane, block));
        }
        match slot.origin {
            Some(Origin::Device(request)) => self.device.put(block, slot.size, request),
            Some(Origin::Pinned) => self.pinned.put(block, slot),
            _ => return true,
        }
        false
    }

    /// Begins a new era, and gives its number. A recording does, so that it can tell the blocks which are
    /// handed out from now on.
    pub(super) fn begin_era(&mut self) -> u64 {
        self.era += 1;
        self.era
    }

    pub(super) fn share_temporary(&mut self, lane: usize, block: BlockId) {
        self.slots[block].shared_on = Some(lane);
        self.shared.insert((lane, block));
    }

    pub(super) fn shared_temporaries(&self, lane: usize) -> Vec<BlockId> {
        self.shared.range((lane, 0)..=(lane, BlockId::MAX)).map(|&(_, block)| block).collect()
    }

    /// For a stream that is dropped. The graphs of its lane's next stream begin afresh.
    pub(super) fn stop_sharing(&mut self, lane: usize) {
        for block in self.shared_temporaries(lane) {
            self.shared.remove(&(lane, block));
        }
    }

    /// Puts back an evicted block whose work could not be shown to be over.
    pub(super) fn restore(&mut self, block: BlockId) {
        let slot = &self.slots[block];
        match slot.origin {
            Some(Origin::Device(request)) => self.device.restore(block, slot.size, request),
            _ => self.pinned.restore(block, slot),
        }
    }

    /// A cached block of device memory for a request, with one holder.
    pub(super) fn take_device(&mut self, lanes: &[Lane], request: Request) -> Option<BlockId> {
        let block = self.device.take(&self.slots, lanes, request)?;
        let slot = &mut self.slots[block];
        slot.origin = Some(Origin::Device(request));
        slot.hand_out(self.era);
        Some(block)
    }

    /// A cached block of pinned memory that no queued copy uses, with one holder.
    pub(super) fn take_pinned(&mut self, lanes: &[Lane], bytes: usize) -> Option<BlockId> {
        let block = self.pinned.take(&self.slots, lanes, bytes)?;
        self.slots[block].hand_out(self.era);
        Some(block)
    }

    /// Whether a stream has as many copies in flight as it may, before one of `bytes` more.
    pub(super) fn has_enough_in_flight(&self, lane: usize, bytes: usize) -> bool {
        self.pinned.has_enough_in_flight(lane, Space::Pinned.block_size(bytes))
    }

    /// Evicts what the cache should not keep beside a new block of this origin and size.
    pub(super) fn evict_for(&mut self, lanes: &[Lane], new: &Origin, size: usize) -> Vec<Evicted> {
        match *new {
            Origin::Device(request) => {
                evicted(Space::Device, self.device.evict_for(&self.slots, lanes, request))
            }
            _ => evicted(Space::Pinned, self.pinned.evict_for(size)),
        }
    }

    /// Evicts every cached block.
    pub(super) fn evict_all(&mut self) -> Vec<Evicted> {
        let mut all = evicted(Space::Device, self.device.evict_all());
        all.extend(evicted(Space::Pinned, self.pinned.evict_all()));
        all
    }

    pub(super) fn stats(&self) -> PoolStats {
        PoolStats {
            in_use: self.device.reserved - self.device.cached,
            cached: self.device.cached,
            pinned_in_use: self.pinned.reserved - self.pinned.cached,
            pinned_cached: self.pinned.cached,
        }
    }
}

fn evicted(space: Space, blocks: Vec<BlockId>) -> Vec<Evicted> {
    blocks.into_iter().map(|id| Evicted { id, space }).collect()
}
