//! Cached device memory: which block serves a request, and which to give up.
//!
//! Each stream has a *shelf* of the blocks that were allocated on it and dropped since. It takes a
//! block from another's shelf only if that needs no wait, so it waits only for streams that used
//! its own tensors. A block is never split, so a small tensor cannot keep a large one from
//! being freed.

use std::collections::{BTreeMap, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::history::{Access, History};
use super::lane::{Lane, Stamp};
use super::pool::{BlockId, Contents, Request, Slot, Space};
use super::rota::Rota;

/// How many blocks of one size are looked at. A longer search would make dropping and allocating
/// many unusable blocks quadratic.
const CANDIDATES: usize = 8;
/// Memory up to this is kept whatever the peak, since it is only two of CANN's pages.
const ALWAYS_KEPT: usize = 4 << 20;
/// Choosing what to evict sorts all lists. With more than this many, as indices with ever new bounds
/// leave, a quarter of the cache goes at once, so that the next choice is far off.
const MANY_LISTS: usize = 256;

/// The bytes that were asked for and are still held, and their peak since the last trim.
#[derive(Default)]
struct Demand {
    now: usize,
    peak: usize,
}

impl Demand {
    fn rise(&mut self, bytes: usize) {
        self.now += bytes;
        self.peak = self.peak.max(self.now);
    }

    /// How much may be reserved once `bytes` more are held: two and a half times the peak. Blocks
    /// of the peak's size, half of it, a quarter and so on serve every request, and add up to twice
    /// the peak. The rest is slack for rounding.
    fn allowance(&self, bytes: usize) -> usize {
        let peak = self.peak.max(self.now.saturating_add(bytes));
        (peak.saturating_mul(5) / 2).max(ALWAYS_KEPT)
    }

    /// By how much `reserved` would be above the allowance once `bytes` more are held.
    fn excess(&self, reserved: usize, bytes: usize) -> usize {
        reserved.saturating_sub(self.allowance(bytes))
    }
}

/// The bytes that must still be evicted to make room for a new block.
#[derive(Clone, Copy)]
struct Excess {
    /// From any shelf, for the device's allowance.
    device: usize,
    /// From the shelf of the stream that asks, for that stream's allowance.
    own: usize,
}

impl Excess {
    fn calls_for_eviction(self, is_own_shelf: bool) -> bool {
        self.device > 0 || (is_own_shelf && self.own > 0)
    }

    fn reduce(&mut self, size: usize, is_own_shelf: bool) {
        self.device = self.device.saturating_sub(size);
        if is_own_shelf {
            self.own = self.own.saturating_sub(size);
        }
    }
}

/// Whether a stream may evict a cached block. Freeing it waits for its work, which a stream
/// accepts only for the blocks on its own shelf.
fn can_evict(history: &History, lanes: &[Lane], is_own_shelf: bool) -> bool {
    if is_own_shelf {
        return !history.uses_before(Access::Write).any(|stamp| stamp.is_stranded(lanes));
    }
    // Ending a loan takes a synchronise of its stream, unless the block is lost.
    let loans = history.loans();
    let loans_need_no_wait = loans.is_lost(lanes) || loans.unproven(lanes).next().is_none();
    history.unfinished(lanes).is_none() && loans_need_no_wait
}

/// What the blocks of one list have in common.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Class {
    contents: Contents,
    size: usize,
}

/// One stream's part of the cache.
#[derive(Default)]
struct Shelf {
    /// Oldest first. A list stays when it empties, so that the warm path allocates nothing.
    lists: BTreeMap<Class, VecDeque<BlockId>>,
    /// The sizes of the blocks on the shelf, added up.
    cached: usize,
    /// The sizes of the stream's blocks that are still held, added up.
    held: usize,
    demand: Demand,
}

impl Shelf {
    /// Takes a block that fits the request and that `suits`, among the newest or the oldest of a class.
    ///
    /// A tensor gets the smallest. Indices get one with the nearest bound that is not above theirs,
    /// which leaves those with lower bounds to the indices that can use no other.
    fn take(
        &mut self,
        Request { bytes, contents, .. }: Request,
        age: Age,
        suits: impl Fn(BlockId) -> bool,
    ) -> Option<BlockId> {
        let sizes = Space::Device.sizes_for(bytes);
        let last = Class { contents, size: *sizes.end() };
        let take_from = |(&class, blocks): (&Class, &mut VecDeque<BlockId>)| {
            let mut places = (0..blocks.len().min(CANDIDATES)).map(|nth| match age {
                Age::Newest => blocks.len() - 1 - nth,
                Age::Oldest => nth,
            });
            let place = places.find(|&place| suits(blocks[place]))?;
            Some((class, blocks.remove(place)?))
        };
        let (class, id) = match contents {
            Contents::Anything => {
                let first = Class { contents, size: *sizes.start() };
                self.lists.range_mut(first..=last).find_map(take_from)?
            }
            Contents::Indices { .. } => {
                let first = Class { contents: Contents::Indices { bound: 0 }, size: 0 };
                let lists = self.lists.range_mut(first..=last).rev();
                lists.filter(|(class, _)| sizes.contains(&class.size)).find_map(take_from)?
            }
        };
        self.cached -= class.size;
        // A bound that grows with each step would otherwise leave a list behind each time.
        if class.contents != contents && self.lists[&class].is_empty() {
            self.lists.remove(&class);
        }
        Some(id)
    }

    /// Each bound has its own lists, and there is no end to the bounds that indices can have.
    fn forget_empty_lists_of_indices(&mut self) {
        self.lists.retain(|class, ids| class.contents == Contents::Anything || !ids.is_empty());
    }
}

/// The end of a list at which a search begins.
#[derive(Clone, Copy)]
enum Age {
    Newest,
    Oldest,
}

#[derive(Default)]
pub(super) struct DeviceCache {
    /// By lane.
    shelves: Vec<Shelf>,
    /// The lanes whose shelves may have blocks.
    stocked: Rota,
    /// All bytes that were taken from CANN and not given back.
    pub(super) reserved: usize,
    /// Those of them that nobody holds.
    pub(super) cached: usize,
    demand: Demand,
    /// How often blocks had to be evicted for a new one.
    evictions: u64,
}

impl DeviceCache {
    fn shelf(&mut self, lane: usize) -> &mut Shelf {
        if self.shelves.len() <= lane {
            self.shelves.resize_with(lane + 1, Shelf::default);
        }
        &mut self.shelves[lane]
    }

    fn count_as_held(&mut self, size: usize, Request { lane, bytes, .. }: Request) {
        self.demand.rise(bytes);
        let shelf = self.shelf(lane);
        shelf.held += size;
        shelf.demand.rise(bytes);
    }

    /// Counts a new block of `size`, which serves a request.
    pub(super) fn add(&mut self, size: usize, request: Request) {
        self.reserved += size;
        self.count_as_held(size, request);
    }

    /// Stops counting an evicted block.
    pub(super) fn remove(&mut self, size: usize) {
        self.reserved -= size;
        self.cached -= size;
    }

    /// Caches a block that has lost its last holder.
    pub(super) fn put(&mut self, id: BlockId, size: usize, request: Request) {
        let Request { lane, bytes, .. } = request;
        self.cached += size;
        self.demand.now -= bytes;
        let shelf = self.shelf(lane);
        shelf.held -= size;
        shelf.demand.now -= bytes;
        self.restore(id, size, request);
    }

    /// Puts a block that already counts as cached on a shelf.
    pub(super) fn restore(&mut self, id: BlockId, size: usize, request: Request) {
        self.stocked.add(request.lane);
        let shelf = self.shelf(request.lane);
        shelf.cached += size;
        shelf.lists.entry(Class { contents: request.contents, size }).or_default().push_back(id);
    }

    /// A block that needs no wait, or else one of the stream's own that it shared with another.
    pub(super) fn take(
        &mut self,
        slots: &[Slot],
        lanes: &[Lane],
        request: Request,
    ) -> Option<BlockId> {
        let lane = request.lane;
        let uses = |id: BlockId| slots[id].history.uses_before(Access::Write);
        let loans_allow = |id: BlockId| {
            let loans = slots[id].history.loans();
            let is_accepted = |stamp: Stamp| request.accepts_lent && stamp.lane == lane;
            loans.is_empty() || (!loans.is_lost(lanes) && loans.unproven(lanes).all(is_accepted))
        };
        let needs_no_wait =
            |id| loans_allow(id) && uses(id).all(|stamp| stamp.is_before(lane, lanes));
        let can_be_awaited =
            |id| loans_allow(id) && !uses(id).any(|stamp| stamp.is_stranded(lanes));
        let id = (self.shelf(lane).take(request, Age::Newest, needs_no_wait))
            .or_else(|| self.take_from_any_shelf(request, needs_no_wait))
            .or_else(|| self.shelf(lane).take(request, Age::Newest, can_be_awaited))?;
        self.cached -= slots[id].size;
        self.count_as_held(slots[id].size, request);
        Some(id)
    }

    fn take_from_any_shelf(
        &mut self,
        request: Request,
        suits: impl Fn(BlockId) -> bool,
    ) -> Option<BlockId> {
        (0..self.stocked.round()).find_map(|_| {
            let lane = self.stocked.take_next()?;
            let taken = self.shelves[lane].take(request, Age::Oldest, &suits);
            if self.shelves[lane].cached > 0 {
                self.stocked.add(lane);
            }
            taken
        })
    }

    /// Evicts blocks until a new one for a request fits the allowance of the device and the stream.
    ///
    /// The shelf of another stream with unfinished work is neither touched nor counted: freeing from
    /// it would mean waiting for that stream, which keeps to its own allowance.
    pub(super) fn evict_for(
        &mut self,
        slots: &[Slot],
        lanes: &[Lane],
        Request { lane, bytes, contents, .. }: Request,
    ) -> Vec<BlockId> {
        let size = Space::Device.block_size(bytes);
        let device_excess = self.demand.excess(self.reserved.saturating_add(size), bytes);
        if device_excess == 0 {
            return Vec::new();
        }
        let own = self.shelf(lane);
        let own_excess = own.demand.excess((own.held + own.cached).saturating_add(size), bytes);
        let mut excess = Excess { device: device_excess, own: own_excess.min(device_excess) };

        let mut lists = Vec::new();
        for index in self.stocked.lanes() {
            let shelf = &mut self.shelves[index];
            if index != lane && lanes[index].is_busy() {
                excess.device = excess.device.saturating_sub(shelf.cached);
            } else {
                shelf.forget_empty_lists_of_indices();
                lists.extend(shelf.lists.keys().map(|&class| (index, class)));
            }
        }
        if lists.len() > MANY_LISTS && excess.device > 0 {
            excess.device = excess.device.max(self.cached / 4);
        }
        // The new block can stand in for those a little smaller, so they go first, and all of them.
        // The others go in a shuffled order. In any fixed one, some loops over many sizes would
        // always lose the block that they need next, and never become warm.
        let is_outgrown =
            |class: Class| class.contents == contents && (size / 2..size).contains(&class.size);
        self.evictions += 1;
        let shuffle = BuildHasherDefault::<DefaultHasher>::default();
        lists.sort_by_cached_key(|&(index, class)| {
            (!is_outgrown(class), shuffle.hash_one((self.evictions, index, class)))
        });

        let mut evicted = Vec::new();
        let initial_excess = excess;
        for (index, class) in lists {
            let is_own = index == lane;
            let all_go = is_outgrown(class) && initial_excess.calls_for_eviction(is_own);
            let shelf = &mut self.shelves[index];
            let blocks = shelf.lists.entry(class).or_default();
            while (all_go || excess.calls_for_eviction(is_own))
                && blocks.front().is_some_and(|&id| can_evict(&slots[id].history, lanes, is_own))
            {
                evicted.extend(blocks.pop_front());
                shelf.cached -= class.size;
                excess.reduce(class.size, is_own);
            }
        }
        evicted
    }

    /// Evicts everything, and forgets the peaks.
    pub(super) fn evict_all(&mut self) -> Vec<BlockId> {
        self.demand.peak = self.demand.now;
        let mut evicted = Vec::new();
        for shelf in &mut self.shelves {
            shelf.demand.peak = shelf.demand.now;
            shelf.cached = 0;
            evicted.extend(std::mem::take(&mut shelf.lists).into_values().flatten());
        }
        evicted
    }
}
