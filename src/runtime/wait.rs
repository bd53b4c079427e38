//! Waiting on the host for a stream's work.

use super::device::Shared;
use super::ledger::{Access, Stamp, is_done};
use super::lock;
use super::pool::BlockId;
use crate::Result;
use crate::sys::call;

impl Shared {
    /// Waits for all that a stream has queued. A failure poisons it.
    pub(super) fn synchronize(&self, lane: usize) -> Result<()> {
        self.ledger().lanes[lane].check()?;
        self.wait_once(lane)?;
        self.ledger().lanes[lane].check()
    }

    fn wait_once(&self, lane: usize) -> Result<()> {
        let gate = self.ledger().lanes[lane].gate.clone();
        let is_alive = lock(&gate);
        let (raw, end) = {
            let ledger = self.ledger();
            // Either means that the stream which the caller has in mind is gone, so its work is
            // done.
            if !*is_alive || ledger.lanes[lane].captured.is_some() {
                return Ok(());
            }
            (ledger.lanes[lane].raw, ledger.end_of(lane))
        };
        let _entered = self.enter()?;
        // SAFETY: the stream is not destroyed while its gate is held.
        let outcome = unsafe { call!(self.api, aclrtSynchronizeStream(raw.0)) };
        self.ledger().conclude(end, outcome)
    }

    /// Waits until a stamp's work is over, well or badly. False if that cannot be known.
    ///
    /// A failed synchronise does not prove that the stream has drained. But CANN reports a kernel's
    /// fault only once, so a second try can.
    pub(super) fn drain(&self, stamp: Stamp) -> bool {
        let is_over = || is_done(&self.ledger().lanes, stamp);
        is_over() || (0..2).any(|_| self.wait_once(stamp.lane).is_ok() && is_over())
    }

    /// A use of the block that an access must come after, and that is not known to be complete.
    pub(super) fn unfinished(&self, block: BlockId, access: Access) -> Option<Stamp> {
        let ledger = &mut *self.ledger();
        ledger.pool.entry(block).stamps.before(access).find(|&stamp| !is_done(&ledger.lanes, stamp))
    }

    pub(super) fn drain_block(&self, block: BlockId) -> bool {
        while let Some(stamp) = self.unfinished(block, Access::Write) {
            if !self.drain(stamp) {
                return false;
            }
        }
        true
    }
}
