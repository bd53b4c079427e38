//! Work whose blocks other streams have used: what it must wait for, and what its results depend on.

use std::cmp::Reverse;

use super::history::Access;
use super::lane::{Stamp, keep_latest};
use super::ledger::Ledger;
use super::pool::BlockId;
use super::submit::each_block;
use super::{Device, Touches};
use crate::{Error, Result};

pub(super) enum Dependencies {
    /// The work can go ahead, after a wait for each of these.
    Waits(Vec<Stamp>),
    /// It must follow this work of a poisoned stream, so the host has to see that end first.
    Stranded(Stamp),
}

impl Ledger {
    /// Finds the waits for work on `lane`, and passes what its inputs depend on to its outputs.
    ///
    /// # Errors
    ///
    /// The work would read the result of failed work, or write memory that is lost to a failed
    /// collective. Nothing has changed then.
    #[inline(never)]
    pub(super) fn dependencies(
        &mut self,
        lane: usize,
        work: &(impl Touches + ?Sized),
        workspace: Option<BlockId>,
    ) -> Result<Dependencies> {
        let Self { lanes, pool, sources, .. } = self;
        sources.clear();
        work.each::<Error>(&mut |block, access| {
            let history = &mut pool.slot(block.id()).history;
            history.loans_mut().settle(lanes);
            if access == Access::Overwrite || (block.fills_new_tensor() && history.awaits_run()) {
                history.loans().check_writes(lanes)?;
            } else {
                history.check_values(lanes)?;
                // The work's own stamp will stand for earlier work on its stream.
                sources.extend(history.unproven(lanes).filter(|source| source.lane != lane));
            }
            Ok(())
        })?;
        keep_latest_of_each_lane(sources);

        let mut waits = Vec::new();
        each_block(work, workspace, |id, access| {
            for earlier in pool.history(id).uses_before(access) {
                if !earlier.is_before(lane, lanes) {
                    keep_latest(&mut waits, earlier);
                }
            }
        });
        if let Some(&stamp) = waits.iter().find(|stamp| stamp.is_stranded(lanes)) {
            return Ok(Dependencies::Stranded(stamp));
        }

        each_block(work, workspace, |id, access| {
            if access != Access::Read {
                pool.slot(id).history.derive_from(sources);
            }
        });
        Ok(Dependencies::Waits(waits))
    }
}

/// They come as a few sorted runs, which this sort only has to merge.
fn keep_latest_of_each_lane(stamps: &mut Vec<Stamp>) {
    stamps.sort_by_key(|stamp| (stamp.lane, Reverse(stamp.number)));
    stamps.dedup_by_key(|stamp| stamp.lane);
}

impl Device {
    /// Makes the blocks that failed work was to write unreadable, until each is overwritten. They
    /// would otherwise show an earlier answer, or half of a new one.
    #[cold]
    pub(crate) fn spoil(&self, work: &(impl Touches + ?Sized), failure: &Error) {
        let pool = &mut self.0.ledger().pool;
        work.for_each(|block, access| {
            if access != Access::Read {
                pool.slot(block.id()).history.spoil(failure);
            }
        });
    }
}
