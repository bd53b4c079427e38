//! Waiting on the host for a stream's work.
//!
//! To *prove* work is to wait until it is known to have succeeded, which its values need. To *drain*
//! it is to wait until it is over, well or badly, which is enough for reusing its memory.

use super::device::DeviceState;
use super::lane::{Lane, Stamp};
use super::pool::BlockId;
use crate::sys::call;
use crate::{Error, ErrorKind, Result};

impl DeviceState {
    /// Waits until a stamp's work is known to have succeeded.
    ///
    /// # Errors
    ///
    /// Its stream has faulted, now or earlier.
    pub(super) fn prove(&self, stamp: Stamp) -> Result<()> {
        let is_decided =
            |lanes: &[Lane]| stamp.has_succeeded(lanes) || lanes[stamp.lane].is_poisoned();
        self.synchronize_unless(stamp, is_decided)?;
        let lanes = &self.ledger().lanes;
        if stamp.has_succeeded(lanes) { Ok(()) } else { lanes[stamp.lane].check() }
    }

    /// Synchronises a stamp's stream once the work has reached it. A failure poisons the stream.
    ///
    /// `is_needless` must hold if the stream has been dropped, unless that left its work unfinished.
    pub(super) fn synchronize_unless(
        &self,
        stamp: Stamp,
        is_needless: impl Fn(&[Lane]) -> bool,
    ) -> Result<()> {
        let channel = {
            let lanes = &self.ledger().lanes;
            if is_needless(lanes) { None } else { lanes[stamp.lane].channel.clone() }
        };
        let Some(channel) = channel else { return Ok(()) };
        #[cfg(feature = "tracing")]
        let _span =
            tracing::debug_span!(target: "aclnn", "synchronize", stream = stamp.lane).entered();
        // A thread that cannot enter is perhaps running a CPU kernel, and would wait for itself below.
        let _entered = self.enter()?;
        channel.wait_until_queued(stamp.number);
        let _alone = channel.lock_for_synchronise();
        if is_needless(&self.ledger().lanes) {
            return Ok(());
        }
        let queued = channel.queued();
        // SAFETY: the C stream lives as long as the device, and does not pass to a capture while
        // this thread holds it.
        let outcome = unsafe { call!(self.api, aclrtSynchronizeStream(channel.raw.0)) };
        let lane = &mut self.ledger().lanes[stamp.lane];
        match &outcome {
            Ok(()) => lane.mark_succeeded(queued),
            Err(error) => lane.poison(error),
        }
        outcome
    }

    /// Waits until a stamp's work is over, well or badly. False if that cannot be known.
    ///
    /// A failed synchronise does not prove that the stream has drained. But CANN reports a kernel's
    /// fault only once, so a second try can.
    pub(super) fn drain(&self, stamp: Stamp) -> bool {
        for _ in 0..2 {
            let _ = self.synchronize_unless(stamp, |lanes| stamp.is_done(lanes));
        }
        stamp.is_done(&self.ledger().lanes)
    }

    /// [`Self::drain`], with an error if the work may still run.
    #[cold]
    pub(super) fn require_drained(&self, stamp: Stamp) -> Result<()> {
        if self.drain(stamp) {
            return Ok(());
        }
        let cause = self.ledger().lanes[stamp.lane].check().err();
        let unknown = || Error::new(ErrorKind::Other, "a stream could not be synchronised");
        Err(cause.unwrap_or_else(unknown).noting("its work may still be using this memory"))
    }

    /// Waits until all work on a block is over, well or badly. For a collective, only its success
    /// shows that.
    pub(super) fn drain_block(&self, block: BlockId) -> Result<()> {
        let unfinished = || {
            let ledger = self.ledger();
            ledger.pool.history(block).unfinished(&ledger.lanes)
        };
        while let Some(stamp) = unfinished() {
            self.require_drained(stamp)?;
        }
        let unproven_loan = || {
            let ledger = self.ledger();
            let loans = ledger.pool.history(block).loans();
            if loans.is_lost(&ledger.lanes) {
                let message = "a failed collective may still be using this memory";
                return Err(Error::new(ErrorKind::Poisoned, message));
            }
            Ok(loans.unproven(&ledger.lanes).next())
        };
        while let Some(stamp) = unproven_loan()? {
            self.prove(stamp)?;
        }
        Ok(())
    }

    /// Waits until all the work that a block's values depend on is known to have succeeded.
    pub(super) fn prove_block(&self, block: BlockId) -> Result<()> {
        let unproven = || {
            let ledger = self.ledger();
            let history = ledger.pool.history(block);
            history.check_values(&ledger.lanes)?;
            Result::Ok(history.unproven(&ledger.lanes).next())
        };
        while let Some(stamp) = unproven()? {
            self.prove(stamp)?;
        }
        Ok(())
    }
}
