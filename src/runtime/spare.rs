//! Using the memory of a [recording](super::recording)'s temporaries twice.
//!
//! A block is *spare* once its tensor is dropped, if each run overwrites it before reading it and
//! no other recording uses it. A later step may then use the memory again. So may a later graph that
//! is captured on the same stream, which *borrows* it for a [guest](super::guest).
//!
//! A new tensor moves into a spare block only when a step is about to overwrite it. Until then it
//! might still become an input of the recording, which each run must leave alone.
//!
//! Indices move only into the block of indices with the same bound. A step that fails leaves them
//! with what another step wrote there, in this run or the last, and that must be in range too.

use std::collections::BTreeSet;

use super::footprint::RecordedBy;
use super::history::Access;
use super::ledger::Ledger;
use super::pool::{BlockId, Contents, Pool, Slot, Space};
use super::{Block, Lending, Recording, RecordingId, Stream, Touches};

#[derive(Default)]
pub(super) struct SpareBlocks {
    /// By what they may hold, and then by size.
    free: BTreeSet<(Contents, usize, BlockId)>,
    /// The temporaries of earlier graphs, free or not. Each has a holder.
    borrowed: BTreeSet<BlockId>,
}

impl SpareBlocks {
    /// Memory that is not the pool's is left out.
    pub(super) fn insert(&mut self, slot: &Slot, id: BlockId) {
        if let Some(contents) = slot.contents() {
            self.free.insert((contents, slot.size, id));
        }
    }

    /// The free blocks that suit a tensor of these bytes with their padding, smallest first.
    fn fitting(&self, contents: Contents, bytes: usize) -> impl Iterator<Item = (usize, BlockId)> {
        let sizes = Space::Device.sizes_for(bytes);
        let first = (contents, *sizes.start(), 0);
        let last = (contents, *sizes.end(), BlockId::MAX);
        self.free.range(first..=last).map(|&(_, size, id)| (size, id))
    }

    fn take(&mut self, contents: Contents, bytes: usize, may_borrow: bool) -> Option<BlockId> {
        let is_allowed = |id| may_borrow || !self.borrowed.contains(&id);
        let (size, id) = self.fitting(contents, bytes).find(|&(_, id)| is_allowed(id))?;
        self.free.remove(&(contents, size, id));
        Some(id)
    }

    pub(super) fn release_borrowed(self, pool: &mut Pool) {
        for id in self.borrowed {
            pool.release(id);
        }
    }
}

impl Ledger {
    /// Lets a capture that has just begun use the temporaries of its stream's earlier graphs, but none
    /// that failed work may still touch.
    pub(super) fn borrow_temporaries(&mut self, recording: RecordingId, lane: usize) {
        let Self { lanes, pool, recordings, .. } = self;
        let Some(footprint) = recordings.get_mut(&recording) else { return };
        for id in pool.shared_temporaries(lane) {
            let slot = pool.slot(id);
            let is_stranded =
                slot.history.uses_before(Access::Write).any(|it| it.is_stranded(lanes));
            if !is_stranded && !slot.history.loans().is_lost(lanes) {
                slot.holders += 1;
                footprint.spare.borrowed.insert(id);
                footprint.spare.insert(slot, id);
            }
        }
    }

    /// Offers the temporaries of a capture that is about to end to its stream's later graphs.
    pub(super) fn share_temporaries(&mut self, recording: RecordingId, lane: usize) {
        let Some(footprint) = self.recordings.get(&recording) else { return };
        for &(contents, _, id) in &footprint.spare.free {
            // What is lent to HCCL is lost if a collective fails.
            if contents == Contents::Anything && !footprint.lent.contains_key(&id) {
                self.pool.share_temporary(lane, id);
            }
        }
    }

    /// A larger size to ask for on behalf of a new tensor, or 0.
    ///
    /// A recording's memory cannot be freed while it is being made. So a tensor that has just
    /// outgrown a spare block asks for twice that block, which the next few steps can then reuse.
    pub(super) fn room_for(&self, recording: RecordingId, bytes: usize) -> usize {
        let needed = bytes.saturating_add(self.pool.padding);
        let Some(footprint) = self.recordings.get(&recording) else { return 0 };
        if footprint.spare.fitting(Contents::Anything, needed).next().is_some() {
            return 0;
        }
        let outgrown = (Contents::Anything, needed / 2, 0)..(Contents::Anything, needed, 0);
        let Some(&(_, size, _)) = footprint.spare.free.range(outgrown).next_back() else {
            return 0;
        };
        // Rounded up, it may be too large for the next tensor of this size, which would then ask again.
        let room = Space::Device.block_size(2 * size);
        if Space::Device.sizes_for(needed).contains(&room) { room } else { 0 }
    }
}

impl Stream {
    /// Keeps a new tensor out of other graphs' memory, because a collective will write it after the
    /// step that fills it.
    pub(crate) fn keep_for_hccl(&self, block: &Block) {
        let Some(recording) = self.mode().recording() else { return };
        let work = [(block, Access::Overwrite)];
        self.reuse_spare_blocks(&Lending { blocks: &work, lent: &work });
        // If it found no spare block, it now stays in the one that it has.
        let Ledger { pool, recordings, .. } = &mut *self.device().0.ledger();
        if let Some(footprint) = recordings.get_mut(&recording) {
            footprint.note_moved_in(pool, block.id());
        }
    }

    /// Moves each new tensor that a recorded step is about to overwrite into a spare block. Call it
    /// before the addresses are read. It leaves work alone that will be refused for its device.
    #[inline(never)]
    pub(crate) fn reuse_spare_blocks(&self, work: &(impl Touches + ?Sized)) {
        let Some(recording) = self.mode().recording() else { return };
        if !work.all(|block| block.device() == self.device()) {
            return;
        }
        let Ledger { pool, recordings, .. } = &mut *self.device().0.ledger();
        let Some(footprint) = recordings.get_mut(&recording) else { return };
        let mut may_borrow = Recording::of_this_thread() == Some(recording);
        // What is lent to HCCL is lost if a collective fails, which must not harm another graph.
        work.for_each_lent(|_, _| may_borrow = false);
        // The blocks whose present values the step may read.
        let mut needed = Vec::new();
        work.for_each(|block, access| {
            if !access.reads_nothing() {
                needed.push(block.id());
            }
        });
        work.for_each(|block, _| {
            let is_new = footprint.is_made_inside(pool, block.id())
                && pool.slot(block.id()).recorded_by == RecordedBy::None;
            let bytes = block.bytes() + pool.padding;
            if is_new
                && !needed.contains(&block.id())
                && let Some(contents) = pool.slot(block.id()).contents()
                && let Some(id) = footprint.spare.take(contents, bytes, may_borrow)
            {
                block.move_to(pool, id);
                footprint.note_moved_in(pool, id);
                if footprint.spare.borrowed.contains(&id) {
                    footprint.guests.insert(id, block.become_guest(recording));
                } else {
                    pool.slot(id).history.forget_values();
                    pool.slot(id).history.await_run();
                }
            }
        });
    }
}
