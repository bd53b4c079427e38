//! Cached device memory: which block serves a request, and which to give up.
//!
//! Each stream has a *shelf* of the blocks that were allocated on it and dropped since. It takes a
//! block from another's shelf only if that needs no wait, so it waits only for streams that used
//! its own tensors. A block is never split, so a small tensor cannot keep a large one from
//! being freed.

use std::collections::{BTreeMap, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::history::Access;
use super::lane::{Lane, Stamp};
use super::pool::{BlockId, Contents, Entry, Request, Space};

/// How many blocks of one size are looked at. A longer search would make dropping and allocating
/// many unusable blocks quadratic.
const CANDIDATES: usize = 8;
/// Memory up to this is kept whatever the peak, since it is only two of CANN's pages.
const ALWAYS_KEPT: usize = 4 << 20;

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
}

/// What the blocks of one list have in common.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Class {
    contents: Contents,
    size: usize,
}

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
    /// Takes a block for a request that `suits`, among the newest or the oldest of a class.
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
}

#[derive(Clone, Copy)]
enum Age {
    Newest,
    Oldest,
}

#[derive(Default)]
pub(super) struct DeviceCache {
    /// By lane.
    shelves: Vec<Shelf>,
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

    fn lend(&mut self, size: usize, Request { lane, bytes, .. }: Request) {
        self.demand.rise(bytes);
        let shelf = self.shelf(lane);
        shelf.held += size;
        shelf.demand.rise(bytes);
    }

    /// Counts a new block of `size`, which serves a request.
    pub(super) fn add(&mut self, size: usize, request: Request) {
        self.reserved += size;
        self.lend(size, request);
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
        let shelf = self.shelf(request.lane);
        shelf.cached += size;
        shelf.lists.entry(Class { contents: request.contents, size }).or_default().push_back(id);
    }

    /// A block that needs no wait, or else one of the stream's own that it shared with another.
    pub(super) fn take(
        &mut self,
        entries: &[Entry],
        lanes: &[Lane],
        request: Request,
    ) -> Option<BlockId> {
        let lane = request.lane;
        let uses = |id: BlockId| entries[id].history.uses_before(Access::Write);
        let loans_allow = |id: BlockId| {
            let loans = &entries[id].history.loans;
            let is_accepted = |stamp: Stamp| request.accepts_lent && stamp.lane == lane;
            loans.is_empty() || !loans.is_lost(lanes) && loans.unproven(lanes).all(is_accepted)
        };
        let needs_no_wait =
            |id| loans_allow(id) && uses(id).all(|stamp| stamp.is_before(lane, lanes));
        let can_be_awaited =
            |id| loans_allow(id) && !uses(id).any(|stamp| stamp.is_stranded(lanes));
        let id = (self.shelf(lane).take(request, Age::Newest, needs_no_wait))
            .or_else(|| {
                let mut shelves = self.shelves.iter_mut();
                shelves.find_map(|shelf| shelf.take(request, Age::Oldest, needs_no_wait))
            })
            .or_else(|| self.shelf(lane).take(request, Age::Newest, can_be_awaited))?;
        self.cached -= entries[id].size;
        self.lend(entries[id].size, request);
        Some(id)
    }

    /// Evicts blocks until a new one for a request fits the allowance of the device and the stream.
    ///
    /// The shelf of another stream with unfinished work is neither touched nor counted: freeing from
    /// it would mean waiting for that stream, which keeps to its own allowance.
    pub(super) fn evict_for(
        &mut self,
        entries: &[Entry],
        lanes: &[Lane],
        Request { lane, bytes, contents, .. }: Request,
    ) -> Vec<BlockId> {
        let size = Space::Device.block_size(bytes);
        let excess =
            self.reserved.saturating_add(size).saturating_sub(self.demand.allowance(bytes));
        if excess == 0 {
            return Vec::new();
        }
        let own = self.shelf(lane);
        let own_reserved = (own.held + own.cached).saturating_add(size);
        let mut own_excess = own_reserved.saturating_sub(own.demand.allowance(bytes)).min(excess);
        let mut device_excess = excess;

        let mut lists = Vec::new();
        for (index, shelf) in self.shelves.iter_mut().enumerate() {
            if index != lane && lanes[index].is_busy() {
                device_excess = device_excess.saturating_sub(shelf.cached);
            } else {
                // There is no end to the bounds that indices can have.
                (shelf.lists)
                    .retain(|class, ids| class.contents == Contents::Anything || !ids.is_empty());
                lists.extend(shelf.lists.keys().map(|&class| (index, class)));
            }
        }
        // The new block can stand in for those a little smaller, so they go first, and all of them.
        // The others go in a shuffled order. In any fixed one, some loops over many sizes would
        // always lose the block that they need next, and never become warm.
        let is_outgrown =
            |class: Class| class.contents == contents && (size / 2..size).contains(&class.size);
        self.evictions += 1;
        let shuffle = BuildHasherDefault::<DefaultHasher>::default();
        lists.sort_by_cached_key(|&list| {
            (!is_outgrown(list.1), shuffle.hash_one((self.evictions, list)))
        });

        let mut evicted = Vec::new();
        let had_device_excess = device_excess > 0;
        let had_own_excess = own_excess > 0;
        for (index, class) in lists {
            let is_own = index == lane;
            let can_go = |&id: &BlockId| {
                let history = &entries[id].history;
                let mut uses = history.uses_before(Access::Write);
                // Ending a loan takes a synchronise of its stream, unless the block is lost.
                let loans = &history.loans;
                uses.all(|stamp| stamp.is_done(lanes) || is_own && !stamp.is_stranded(lanes))
                    && (is_own || loans.is_lost(lanes) || loans.unproven(lanes).next().is_none())
            };
            let all_go = is_outgrown(class) && (had_device_excess || is_own && had_own_excess);
            let shelf = &mut self.shelves[index];
            let blocks = shelf.lists.entry(class).or_default();
            while (all_go || device_excess > 0 || is_own && own_excess > 0)
                && blocks.front().is_some_and(can_go)
            {
                evicted.extend(blocks.pop_front());
                shelf.cached -= class.size;
                device_excess = device_excess.saturating_sub(class.size);
                if is_own {
                    own_excess = own_excess.saturating_sub(class.size);
                }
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
