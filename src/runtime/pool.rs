//! The book-keeping of blocks: who holds them, and which are cached for reuse. It calls no C.

use std::any::Any;
use std::collections::BTreeMap;

use super::Raw;
use super::ledger::Stamps;

pub(super) type BlockId = usize;

/// How many of a size's most recently dropped blocks are looked at for one that needs no wait.
const CANDIDATES: usize = 8;

/// The binding's own use of a device's memory.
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

pub(super) enum Origin {
    Pooled(Space),
    /// Someone else's memory, which stays valid while this owner lives.
    Foreign {
        _owner: Box<dyn Any + Send>,
    },
}

pub(super) struct Entry {
    pub(super) address: Raw,
    pub(super) size: usize,
    /// None in a vacant entry.
    origin: Option<Origin>,
    /// Whether the first fill has been queued.
    pub(super) is_filled: bool,
    pub(super) holders: usize,
    pub(super) stamps: Stamps,
}

#[derive(Default)]
pub(super) struct Cache {
    /// A size's list stays when it empties, so that the warm path allocates nothing.
    by_size: BTreeMap<usize, Vec<BlockId>>,
    pub(super) bytes: usize,
    pub(super) blocks: usize,
    /// Cached or not.
    allocated: usize,
}

#[derive(Default)]
pub(super) struct Pool {
    entries: Vec<Entry>,
    vacant: Vec<BlockId>,
    pub(super) caches: [Cache; 2],
}

/// The size to allocate for a request: at most an eighth more, so that nearby sizes share blocks.
pub(super) fn size_class(space: Space, bytes: usize) -> usize {
    let unit = if space == Space::Pinned { 4096 } else { 512 };
    let step = (1 << bytes.max(1).ilog2() >> 3).max(unit);
    bytes.max(1).checked_next_multiple_of(step).unwrap_or(usize::MAX)
}

impl Pool {
    #[inline]
    pub(super) fn entry(&mut self, block: BlockId) -> &mut Entry {
        &mut self.entries[block]
    }

    /// Adds a block with one holder.
    pub(super) fn insert(&mut self, address: Raw, size: usize, origin: Origin) -> BlockId {
        if let Origin::Pooled(space) = origin {
            self.caches[space as usize].allocated += size;
        }
        let stamps = Stamps { write: None, reads: Vec::with_capacity(2) };
        let entry =
            Entry { address, size, origin: Some(origin), is_filled: false, holders: 1, stamps };
        let Some(block) = self.vacant.pop() else {
            self.entries.push(entry);
            return self.entries.len() - 1;
        };
        self.entries[block] = entry;
        block
    }

    /// Forgets a block that nobody holds and that is not cached.
    pub(super) fn remove(&mut self, block: BlockId) -> Option<Origin> {
        let entry = &mut self.entries[block];
        if let Some(Origin::Pooled(space)) = entry.origin {
            self.caches[space as usize].allocated -= entry.size;
        }
        self.vacant.push(block);
        entry.origin.take()
    }

    /// Drops one holder. A pooled block goes to the cache with its stamps. True if a foreign block
    /// has lost its last holder, which the caller must then remove.
    pub(super) fn release(&mut self, block: BlockId) -> bool {
        let entry = &mut self.entries[block];
        entry.holders -= 1;
        if let (0, &Some(Origin::Pooled(space))) = (entry.holders, &entry.origin) {
            let cache = &mut self.caches[space as usize];
            cache.by_size.entry(entry.size).or_default().push(block);
            cache.bytes += entry.size;
            cache.blocks += 1;
            return false;
        }
        entry.holders == 0
    }

    /// Takes a cached block of up to twice the size: an `ideal` one if there is one among the most
    /// recent, or else any that is `usable`.
    pub(super) fn take(
        &mut self,
        space: Space,
        size: usize,
        ideal: impl Fn(&Stamps) -> bool,
        usable: impl Fn(&Stamps) -> bool,
    ) -> Option<BlockId> {
        let (cache, entries) = (&mut self.caches[space as usize], &mut self.entries);
        let block =
            cache.by_size.range_mut(size..=size.saturating_mul(2)).find_map(|(_, blocks)| {
                let stamps = |&index: &usize| &entries[blocks[index]].stamps;
                let best =
                    (0..blocks.len()).rev().take(CANDIDATES).find(|index| ideal(stamps(index)));
                let index =
                    best.or_else(|| (0..blocks.len()).find(|index| usable(stamps(index))))?;
                Some(blocks.swap_remove(index))
            })?;
        entries[block].holders = 1;
        cache.bytes -= entries[block].size;
        cache.blocks -= 1;
        Some(block)
    }

    /// Takes every cached block, each with one holder.
    pub(super) fn take_all(&mut self, space: Space) -> Vec<BlockId> {
        let cache = &mut self.caches[space as usize];
        (cache.bytes, cache.blocks) = (0, 0);
        let blocks: Vec<BlockId> =
            std::mem::take(&mut cache.by_size).into_values().flatten().collect();
        for &block in &blocks {
            self.entries[block].holders = 1;
        }
        blocks
    }

    pub(super) fn stats(&self) -> PoolStats {
        let [device, pinned] = &self.caches;
        PoolStats {
            in_use: device.allocated - device.bytes,
            cached: device.bytes,
            pinned_in_use: pinned.allocated - pinned.bytes,
            pinned_cached: pinned.bytes,
        }
    }
}
