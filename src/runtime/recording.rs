//! A *recording* is a plan or a graph that is being made, and a *step* is one piece of work in it.
//! This module tracks its memory: what it holds, and what it may use twice.
//!
//! A block is *spare* once its tensor is dropped, if each run overwrites it before reading it and
//! no other recording uses it. A later step may then use the memory again.
//!
//! A new tensor moves into a spare block only when a step is about to overwrite it. Until then it
//! might still become an input of the recording, which each run must leave alone.
//!
//! Indices take no part in this. A step that fails would leave them with a temporary's bytes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::history::Access;
use super::ledger::Ledger;
use super::pool::{BlockId, Space};
use super::submit::each_block;
use super::{Block, Device, Mode, Stream, Touches};
use crate::{Error, ErrorKind, Result};

pub(crate) type RecordingId = u64;

/// The plans and graphs that have used a block since it was allocated.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RecordedBy {
    None,
    One(RecordingId),
    Several,
}

/// The blocks that the steps of one recording have used so far.
#[derive(Default)]
pub(super) struct Footprint {
    /// What a whole run does with each block. Each has a holder.
    blocks: BTreeMap<BlockId, Access>,
    /// Those of them that a run lends to HCCL, with what that does to them.
    lent: BTreeMap<BlockId, Access>,
    /// The spare blocks, by size.
    spare: BTreeSet<(usize, BlockId)>,
}

impl Footprint {
    /// The smallest spare block that suits a tensor of these bytes, with their padding.
    fn spare_for(&self, bytes: usize) -> Option<(usize, BlockId)> {
        let sizes = Space::Device.sizes_for(bytes);
        self.spare.range((*sizes.start(), 0)..=(*sizes.end(), BlockId::MAX)).next().copied()
    }
}

/// The blocks of a finished recording, each with what a run does to it.
pub(crate) struct Recorded {
    pub(crate) blocks: Vec<(Block, Access)>,
    /// Those that a run lends to HCCL.
    pub(super) lent: Vec<(Block, Access)>,
}

/// A plan or a capture in progress. Dropping it lets go of its blocks.
pub(crate) struct Recording {
    device: Device,
    id: RecordingId,
}

impl Recording {
    pub(crate) fn begin(device: &Device) -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let id = NEXT.fetch_add(1, Relaxed);
        let mut ledger = device.0.ledger();
        ledger.recordings.insert(id, Footprint::default());
        ledger.unended.insert(id);
        Self { device: device.clone(), id }
    }

    pub(crate) fn id(&self) -> RecordingId {
        self.id
    }

    /// Whether the recording with this id has yet to be dropped.
    pub(crate) fn is_unended(device: &Device, id: RecordingId) -> bool {
        device.0.ledger().unended.contains(&id)
    }

    /// Refuses further steps, and gives the blocks.
    pub(crate) fn finish(&self) -> Recorded {
        let ledger = &mut *self.device.0.ledger();
        let footprint = ledger.recordings.remove(&self.id).unwrap_or_default();
        // The footprint has one holder for each block, and a lent one gets two handles.
        for &id in footprint.lent.keys() {
            ledger.pool.slot(id).holders += 1;
        }
        let mut hold = |(id, access)| (Block::recorded(&self.device, &mut ledger.pool, id), access);
        Recorded {
            blocks: footprint.blocks.into_iter().map(&mut hold).collect(),
            lent: footprint.lent.into_iter().map(&mut hold).collect(),
        }
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        self.finish();
        self.device.0.ledger().unended.remove(&self.id);
    }
}

impl Ledger {
    /// Footprint the blocks of a step.
    #[inline(never)]
    pub(super) fn note_recorded(
        &mut self,
        recording: RecordingId,
        work: &(impl Touches + ?Sized),
        workspace: Option<BlockId>,
    ) -> Result<()> {
        let Some(footprint) = self.recordings.get_mut(&recording) else {
            let message = "this stream belongs to a plan or a capture that has ended";
            return Err(Error::new(ErrorKind::Capture, message));
        };
        let mut note = |id: BlockId, access: Access| {
            let slot = self.pool.slot(id);
            let whole_run = footprint.blocks.entry(id).or_insert_with(|| {
                slot.holders += 1;
                slot.recorded_by = match slot.recorded_by {
                    RecordedBy::None => RecordedBy::One(recording),
                    _ => RecordedBy::Several,
                };
                access
            });
            if *whole_run == Access::Read && access != Access::Read {
                *whole_run = Access::Write;
            }
        };
        // A step may overwrite the very view that it reads, so its overwrites are noted last.
        for is_overwrite in [false, true] {
            each_block(work, workspace, |id, access| {
                if (access == Access::Overwrite) == is_overwrite {
                    note(id, access);
                }
            });
        }
        work.for_each_lent(|block, access| {
            let lent = footprint.lent.entry(block.id()).or_insert(access);
            if access != Access::Read {
                *lent = Access::Write;
            }
        });
        Ok(())
    }

    /// A larger size to ask for on behalf of a new tensor, or 0.
    ///
    /// A recording's memory cannot be freed while it is being made. So a tensor that has just
    /// outgrown a spare block asks for twice that block, which the next few steps can then reuse.
    pub(super) fn room_for(&self, recording: RecordingId, bytes: usize) -> usize {
        let needed = bytes + self.pool.padding;
        let Some(footprint) = self.recordings.get(&recording) else { return 0 };
        if footprint.spare_for(needed).is_some() {
            return 0;
        }
        let mut outgrown = footprint.spare.range((needed / 2, 0)..(needed, 0));
        outgrown.next_back().map_or(0, |&(size, _)| 2 * size)
    }

    /// Tells the recording that uses a block, if one does, that its tensor is being dropped.
    #[inline]
    pub(super) fn offer_to_recording(&mut self, id: BlockId) {
        let slot = self.pool.slot(id);
        if let RecordedBy::One(recording) = slot.recorded_by
            && slot.is_interchangeable()
            && let Some(footprint) = self.recordings.get_mut(&recording)
            && let Some(whole_run) = footprint.blocks.get_mut(&id)
        {
            match whole_run {
                Access::Overwrite => {
                    footprint.spare.insert((slot.size, id));
                }
                // A temporary that is written in parts. It began with no values, so a run does not
                // depend on what the last one left there. Otherwise one failed run would make every
                // later one fail, since nobody can overwrite a dropped tensor.
                Access::Write if !slot.history.has_values() => *whole_run = Access::Overwrite,
                _ => {}
            }
        }
    }
}

impl Stream {
    /// Moves each new tensor that a recorded step is about to overwrite into a spare block. Call it
    /// before the addresses are read. The blocks are on this stream's device.
    #[inline(never)]
    pub(crate) fn reuse_spare_blocks(&self, work: &(impl Touches + ?Sized)) {
        let Some(recording) = self.mode().recording() else { return };
        let Ledger { pool, recordings, .. } = &mut *self.device().0.ledger();
        let Some(footprint) = recordings.get_mut(&recording) else { return };
        // The blocks whose present values the step may read or keep.
        let mut needed = Vec::new();
        work.for_each(|block, access| {
            if access != Access::Overwrite {
                needed.push(block.id());
            }
        });
        work.for_each(|block, _| {
            let slot = pool.slot(block.id());
            let is_new = slot.is_interchangeable()
                && slot.recorded_by == RecordedBy::None
                && !slot.history.has_values();
            if is_new
                && !needed.contains(&block.id())
                && let Some((size, id)) = footprint.spare_for(block.bytes() + pool.padding)
            {
                footprint.spare.remove(&(size, id));
                pool.slot(id).history.forget_values();
                block.move_to(pool, id);
            }
        });
    }

    /// The number of this stream's last submission.
    pub(crate) fn last_number(&self) -> u64 {
        self.device().0.ledger().end_of(self.lane()).number
    }

    /// For a recording that stayed empty: fails if this stream, which began it, got work meanwhile.
    pub(crate) fn require_unused_since(&self, number: u64, what: &str) -> Result<()> {
        if self.last_number() == number {
            return Ok(());
        }
        let problem = "nothing was recorded, and the outer stream was given work, which runs only \
            once; launch on the stream that the closure is given";
        Err(Error::new(ErrorKind::Capture, format_args!("{what}: {problem}")))
    }

    /// Footprint the blocks of a plan's step. A capture notes its own when they are submitted.
    pub(crate) fn note_planned(&self, work: &(impl Touches + ?Sized)) -> Result<()> {
        let Mode::Planning(recording) = *self.mode() else { return Ok(()) };
        self.device().0.ledger().note_recorded(recording, work, None)
    }
}
