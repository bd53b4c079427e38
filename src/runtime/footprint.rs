//! The memory of one [recording](super::recording): what a whole run does with each block, and which
//! tensor lives in it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::guest::Guest;
use super::history::Access;
use super::ledger::Ledger;
use super::pool::{BlockId, Pool};
use super::recording::{Recorded, RecordingId};
use super::spare::SpareBlocks;
use super::{Block, Device, Touches};
use crate::{Error, ErrorKind, Result};

/// The plans and graphs that have used a block since it was allocated.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RecordedBy {
    None,
    One(RecordingId),
    Several,
}

/// The tensor that lives in a block.
#[derive(Clone, Copy, PartialEq)]
enum Tenant {
    /// One that the body did not make.
    Outside,
    /// One that the body made, and that no step has used yet.
    New,
    /// One that the body made.
    Inside,
    Dropped,
}

/// How a recording uses one block, of which it is a holder.
struct Use {
    whole_run: Access,
    tenant: Tenant,
    /// See [`Block::fills_new_tensor`].
    fills_new_tensor: bool,
    /// How many clones and views of a shared tensor the body has made and not dropped.
    clones: usize,
}

/// What a body did, once it had dropped a tensor from outside that it had read.
#[derive(Clone, Copy)]
pub(crate) struct BodyDrops {
    /// The size of the first such tensor.
    pub(crate) bytes: usize,
    /// Whether the body then recorded a step, or dropped a tensor of its own.
    pub(crate) went_on: bool,
    /// How many tensors of its own are still alive. Each handle of a shared one counts.
    pub(crate) survivors: usize,
}

pub(super) struct Footprint {
    id: RecordingId,
    /// Blocks that were handed out in this [era](Pool::begin_era) or later may be the body's own.
    era: u64,
    uses: BTreeMap<BlockId, Use>,
    /// The blocks that a run lends to HCCL, with what that does to them.
    pub(super) lent: BTreeMap<BlockId, Access>,
    pub(super) spare: SpareBlocks,
    /// The body's tensors that live in the temporaries of earlier graphs.
    pub(super) guests: BTreeMap<BlockId, Arc<Guest>>,
    pub(super) steps: u64,
    /// The error of a call that recorded only a part of its work.
    pub(super) failure: Option<Error>,
    drops: Option<BodyDrops>,
    /// The shared tensors of which the body has dropped a handle that it did not make.
    handles_dropped: BTreeSet<BlockId>,
}

impl Footprint {
    pub(super) fn new(id: RecordingId, pool: &mut Pool) -> Self {
        Self {
            id,
            era: pool.begin_era(),
            uses: BTreeMap::new(),
            lent: BTreeMap::new(),
            spare: SpareBlocks::default(),
            guests: BTreeMap::new(),
            steps: 0,
            failure: None,
            drops: None,
            handles_dropped: BTreeSet::new(),
        }
    }

    /// Whether the block's tensor was allocated while the body ran, and nothing has written it.
    pub(super) fn is_made_inside(&self, pool: &mut Pool, id: BlockId) -> bool {
        let slot = pool.slot(id);
        slot.era >= self.era && !slot.history.has_values()
    }

    /// A block's use, which begins with this access if there is none yet.
    fn use_of(&mut self, pool: &mut Pool, id: BlockId, access: Access) -> &mut Use {
        let tenant = if self.is_made_inside(pool, id) { Tenant::New } else { Tenant::Outside };
        self.uses.entry(id).or_insert_with(|| {
            let slot = pool.slot(id);
            slot.holders += 1;
            slot.recorded_by = match slot.recorded_by {
                RecordedBy::None => RecordedBy::One(self.id),
                _ => RecordedBy::Several,
            };
            // The rest of a new tensor is unspecified, so a run does not depend on it.
            let whole_run = match (access, tenant) {
                (Access::OverwritePart, Tenant::New) => Access::Overwrite,
                _ => access,
            };
            Use { whole_run, tenant, fills_new_tensor: false, clones: 0 }
        })
    }

    /// Notes that a new tensor has moved into a spare block.
    pub(super) fn note_moved_in(&mut self, pool: &mut Pool, id: BlockId) {
        self.use_of(pool, id, Access::Overwrite).tenant = Tenant::New;
    }

    fn note(&mut self, pool: &mut Pool, id: BlockId, access: Access) -> &mut Use {
        let used = self.use_of(pool, id, access);
        if used.tenant == Tenant::New {
            used.tenant = Tenant::Inside;
            if access != Access::Read {
                pool.slot(id).history.await_run();
                used.fills_new_tensor |= access != Access::Overwrite;
            }
        }
        if used.whole_run == Access::Read && access != Access::Read {
            used.whole_run = Access::Write;
        }
        used
    }

    fn note_step(
        &mut self,
        pool: &mut Pool,
        work: &(impl Touches + ?Sized),
        workspace: Option<BlockId>,
    ) {
        self.steps += 1;
        self.note_that_the_body_goes_on();
        // A step may overwrite the very view that it reads, so its overwrites are noted last.
        for is_overwrite in [false, true] {
            work.for_each(|block, access| {
                if access.reads_nothing() == is_overwrite {
                    self.note(pool, block.id(), access).fills_new_tensor |=
                        block.fills_new_tensor();
                }
            });
        }
        if let Some(id) = workspace {
            self.use_of(pool, id, Access::Overwrite).tenant = Tenant::Outside;
        }
        work.for_each_lent(|block, access| {
            let lent = self.lent.entry(block.id()).or_insert(access);
            if access != Access::Read {
                *lent = Access::Write;
            }
        });
    }

    fn note_that_the_body_goes_on(&mut self) {
        if let Some(drops) = &mut self.drops {
            drops.went_on = true;
        }
    }

    /// Notes that a tensor is being dropped, and makes its block spare if it can be.
    fn note_dropped(&mut self, pool: &mut Pool, id: BlockId, bytes: usize) {
        self.handles_dropped.remove(&id);
        let Some(used) = self.uses.get_mut(&id) else { return };
        used.clones = 0;
        let slot = pool.slot(id);
        let was_outside = std::mem::replace(&mut used.tenant, Tenant::Dropped) == Tenant::Outside;
        // A temporary that began with no values does not depend on what the last run left there.
        // Otherwise one failed run would make every later one fail, since nobody can overwrite a
        // dropped tensor.
        if !was_outside && slot.contents().is_some() && !slot.history.has_values() {
            used.whole_run = Access::Overwrite;
        }
        let was_read = used.whole_run != Access::Overwrite;
        let was_guest = self.guests.remove(&id).is_some();
        if was_guest || (!was_read && slot.recorded_by == RecordedBy::One(self.id)) {
            self.spare.insert(slot, id);
        }
        if !was_outside {
            self.note_that_the_body_goes_on();
        } else if was_read {
            self.note_input_dropped(bytes);
        }
    }

    fn note_input_dropped(&mut self, bytes: usize) {
        self.drops.get_or_insert(BodyDrops { bytes, went_on: false, survivors: 0 });
    }

    pub(super) fn drops(&self) -> Option<BodyDrops> {
        let survives = |used: &&Use| matches!(used.tenant, Tenant::New | Tenant::Inside);
        let count = || self.uses.values().filter(survives).map(|used| 1 + used.clones).sum();
        self.drops.map(|drops| BodyDrops { survivors: count(), ..drops })
    }

    /// Passes each block that a step uses on to a handle, and lets go of the others.
    pub(super) fn into_handles(self, device: &Device, pool: &mut Pool) -> Recorded {
        let mut recorded = Recorded { blocks: Vec::new(), lent: Vec::new() };
        for (id, used) in self.uses {
            let block = Block::recorded(device, pool, id, used.fills_new_tensor);
            recorded.blocks.push((block, used.whole_run));
        }
        for (id, access) in self.lent {
            pool.slot(id).holders += 1;
            recorded.lent.push((Block::recorded(device, pool, id, false), access));
        }
        self.spare.release_borrowed(pool);
        recorded
    }
}

impl Ledger {
    /// Notes the blocks of a step.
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
        footprint.note_step(&mut self.pool, work, workspace);
        Ok(())
    }

    /// Notes that a call has recorded only a part of its work. The body may ignore its error.
    pub(super) fn note_incomplete(&mut self, recording: RecordingId, error: &Error) {
        if let Some(footprint) = self.recordings.get_mut(&recording) {
            footprint.failure.get_or_insert_with(|| error.clone());
        }
    }

    /// Notes that a body makes another handle of a shared tensor.
    pub(super) fn note_handle_cloned(&mut self, recording: RecordingId, block: &Block) {
        let Some(footprint) = self.recordings.get_mut(&recording) else { return };
        if let Some(used) = footprint.uses.get_mut(&block.id()) {
            used.clones += 1;
        }
    }

    /// Notes that a body drops a handle of a shared tensor.
    ///
    /// Once it has dropped one from outside, one that it made may be in that variable, as after
    /// `x = x.reshape(..)?`.
    pub(super) fn note_handle_dropped(
        &mut self,
        recording: RecordingId,
        block: &Block,
        is_from_outside: bool,
    ) {
        let Some(footprint) = self.recordings.get_mut(&recording) else { return };
        if is_from_outside {
            footprint.handles_dropped.insert(block.id());
        }
        let Some(used) = footprint.uses.get_mut(&block.id()) else { return };
        used.clones = used.clones.saturating_sub(1);
        let was_read = used.tenant == Tenant::Outside && used.whole_run != Access::Overwrite;
        if was_read && footprint.handles_dropped.contains(&block.id()) {
            footprint.note_input_dropped(block.bytes());
        }
    }

    /// Tells the recordings that use a block that its tensor is being dropped.
    #[inline]
    pub(super) fn note_dropped(&mut self, block: &Block) {
        for (&recording, footprint) in &mut self.recordings {
            // Other captures may have guests of their own in the same block.
            if block.guest_of().is_none_or(|host| host == recording) {
                footprint.note_dropped(&mut self.pool, block.id(), block.bytes());
            }
        }
    }
}
