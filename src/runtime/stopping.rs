//! Stopping a device's work early, so that its peers get no wrong value and do not wait in vain.
//!
//! By default CANN goes on after a kernel's fault, and a collective behind it would send whatever the
//! kernel left. Only the faulting rank would learn of that, and only at its next synchronise.

use super::lane::{Lane, Stamp};
use super::{Access, Block, Device, Touches};
use crate::sys::{ACL_STOP_ON_FAILURE, call};
use crate::{Error, Result};

/// The work that was queued before a device began to stop on failures, and is not known to have
/// succeeded. It may have faulted without stopping anything.
#[derive(Default)]
pub(super) struct Backlog(Vec<Stamp>);

impl Backlog {
    /// Proves as much of it as the inputs of `work` may depend on.
    pub(super) fn prove_for(
        &mut self,
        device: &Device,
        work: &(impl Touches + ?Sized),
    ) -> Result<()> {
        if self.0.is_empty() {
            return Ok(());
        }
        let mut needed = Vec::new();
        {
            let ledger = device.0.ledger();
            let lanes = &ledger.lanes;
            // What depends on a poisoned stream is refused anyway.
            self.0.retain(|end| !end.has_succeeded(lanes) && !lanes[end.lane].is_poisoned());
            work.for_each(|block, access| {
                if access != Access::Overwrite {
                    for source in ledger.pool.history(block.id()).unproven(lanes) {
                        needed.extend(self.0.iter().find(|end| end.lane == source.lane));
                    }
                }
            });
        }
        needed.into_iter().try_for_each(|end| device.0.prove(end))
    }
}

impl Device {
    /// From now on a stream stops at a fault, and the device then refuses all work for good. CANN
    /// has this mode only for a whole context, and cannot turn it off.
    pub(super) fn stop_on_failure(&self) -> Result<Backlog> {
        let stream = self.stream()?;
        let _entered = self.enter()?;
        let raw = stream.channel().raw;
        // SAFETY: the C stream lives as long as the device, and is of the current context.
        unsafe { call!(self.api(), aclrtSetStreamFailureMode(raw.0, ACL_STOP_ON_FAILURE.into()))? };
        let ledger = self.0.ledger();
        Ok(Backlog((0..ledger.lanes.len()).map(|lane| ledger.end_of(lane)).collect()))
    }

    /// Aborts each stream that may still hold a collective to which this block is lent.
    pub(super) fn abort_borrowers(&self, block: &Block, cause: &Error) {
        let borrowers = {
            let ledger = self.0.ledger();
            let loans = ledger.pool.history(block.id()).loans().unproven(&ledger.lanes);
            loans.filter(|stamp| !stamp.is_done(&ledger.lanes)).map(|stamp| stamp.lane).collect()
        };
        self.abort(borrowers, cause);
    }

    /// Poisons these streams and drops their queued work, which ends every wait for them. A stream
    /// that waits for one of them would wait for ever, so it is aborted too, and first.
    pub(super) fn abort(&self, mut doomed: Vec<usize>, cause: &Error) {
        let channels: Vec<_> = {
            let lanes = &mut self.0.ledger().lanes;
            add_followers(&mut doomed, lanes);
            // After an abort CANN reports the stream as complete and healthy, so this comes before.
            doomed.iter().for_each(|&lane| lanes[lane].mark_aborted(cause));
            doomed.iter().rev().filter_map(|&lane| lanes[lane].channel.clone()).collect()
        };
        let Ok(_entered) = self.enter_to_release() else { return };
        for channel in channels {
            // SAFETY: the C stream lives as long as the device, and is of the current context. If the
            // call fails, the waits end with HCCL's timeout instead.
            let _ = unsafe { call!(self.api(), aclrtStreamAbort(channel.raw.0)) };
        }
    }
}

/// Appends each busy lane that waits for unfinished work of a listed one.
fn add_followers(listed: &mut Vec<usize>, lanes: &[Lane]) {
    let mut next = 0;
    while let Some(&leader) = listed.get(next) {
        let unfinished = first_unfinished(leader, lanes);
        for lane in 0..lanes.len() {
            if lanes[lane].is_busy() && unfinished.is_before(lane, lanes) && !listed.contains(&lane)
            {
                listed.push(lane);
            }
        }
        next += 1;
    }
}

/// The lowest number that is not known to be over on a lane, found by bisection.
fn first_unfinished(lane: usize, lanes: &[Lane]) -> Stamp {
    let (mut low, mut high) = (0, u64::MAX);
    while low < high {
        let number = low.midpoint(high);
        if (Stamp { lane, number }).is_done(lanes) { low = number + 1 } else { high = number }
    }
    Stamp { lane, number: low }
}
