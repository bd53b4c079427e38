//! Cached pinned memory: the blocks that queued copies still use, and those that are idle.

use std::collections::{BTreeMap, VecDeque};

use super::history::Access;
use super::lane::Lane;
use super::pool::{BlockId, Slot, Space};
use super::rota::Rota;

/// With this much in flight on a stream, its next copy waits for the earlier ones. It is also how
/// much the cache keeps when it needs a block of another size.
const MOST_BYTES: usize = 64 << 20;
/// The same limit, for many small copies.
const MOST_BLOCKS_IN_FLIGHT: usize = 256;

/// The dropped blocks of one stream's copies that are not known to be over, oldest first.
#[derive(Default)]
struct InFlight {
    blocks: VecDeque<BlockId>,
    bytes: usize,
}

#[derive(Default)]
pub(super) struct PinnedCache {
    /// By size.
    idle: BTreeMap<usize, Vec<BlockId>>,
    /// By lane.
    in_flight: Vec<InFlight>,
    /// The lanes that may have blocks in flight.
    copying: Rota,
    /// All bytes that were taken from CANN and not given back.
    pub(super) reserved: usize,
    /// Those of them that nobody holds.
    pub(super) cached: usize,
}

impl PinnedCache {
    /// Counts a new block.
    pub(super) fn add(&mut self, size: usize) {
        self.reserved += size;
    }

    /// Stops counting an evicted block.
    pub(super) fn remove(&mut self, size: usize) {
        self.reserved -= size;
        self.cached -= size;
    }

    /// Caches a block that has lost its last holder.
    pub(super) fn put(&mut self, id: BlockId, slot: &Slot) {
        self.cached += slot.size;
        self.restore(id, slot);
    }

    /// Files a block that already counts as cached.
    pub(super) fn restore(&mut self, id: BlockId, slot: &Slot) {
        let last_use = slot.history.uses_before(Access::Write).max_by_key(|stamp| stamp.number);
        self.file(id, slot.size, last_use.map(|stamp| stamp.lane));
    }

    /// Files a block as in flight on a lane, or as idle.
    fn file(&mut self, id: BlockId, size: usize, lane: Option<usize>) {
        let Some(lane) = lane else {
            self.idle.entry(size).or_default().push(id);
            return;
        };
        if self.in_flight.len() <= lane {
            self.in_flight.resize_with(lane + 1, InFlight::default);
        }
        self.copying.add(lane);
        self.in_flight[lane].blocks.push_back(id);
        self.in_flight[lane].bytes += size;
    }

    /// Makes the blocks idle whose copies are known to be over.
    fn collect_finished(&mut self, slots: &[Slot], lanes: &[Lane]) {
        for _ in 0..self.copying.round() {
            let Some(lane) = self.copying.take_next() else { return };
            while let Some(&id) = self.in_flight[lane].blocks.front() {
                let waits_for = slots[id].history.unfinished(lanes).map(|stamp| stamp.lane);
                if waits_for == Some(lane) {
                    self.copying.add(lane);
                    break;
                }
                self.in_flight[lane].blocks.pop_front();
                self.in_flight[lane].bytes -= slots[id].size;
                self.file(id, slots[id].size, waits_for);
            }
        }
    }

    /// The smallest idle block that suits `bytes`.
    pub(super) fn take(&mut self, slots: &[Slot], lanes: &[Lane], bytes: usize) -> Option<BlockId> {
        self.collect_finished(slots, lanes);
        let mut lists = self.idle.range_mut(Space::Pinned.sizes_for(bytes));
        let id = lists.find_map(|(_, blocks)| blocks.pop())?;
        self.cached -= slots[id].size;
        Some(id)
    }

    pub(super) fn has_enough_in_flight(&self, lane: usize, size: usize) -> bool {
        self.in_flight.get(lane).is_some_and(|copies| {
            copies.bytes + size > MOST_BYTES || copies.blocks.len() >= MOST_BLOCKS_IN_FLIGHT
        })
    }

    /// Evicts the idle blocks if the cache is full. None of them suited the new one's request.
    pub(super) fn evict_for(&mut self, size: usize) -> Vec<BlockId> {
        if self.cached.saturating_add(size) <= MOST_BYTES {
            return Vec::new();
        }
        self.evict_idle()
    }

    fn evict_idle(&mut self) -> Vec<BlockId> {
        std::mem::take(&mut self.idle).into_values().flatten().collect()
    }

    pub(super) fn evict_all(&mut self) -> Vec<BlockId> {
        let mut evicted = self.evict_idle();
        self.copying = Rota::default();
        evicted.extend(self.in_flight.drain(..).flat_map(|copies| copies.blocks));
        evicted
    }
}
