//! What is known about each stream's work: how much of it is over, and how much succeeded.
//!
//! A *submission* is one operator, copy, fill, replay or event on a stream. Each gets the device's
//! next number. A *lane* is a stream's record in the device's ledger, and a *stamp* names a
//! submission by its lane and its number.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::channel::Channel;
use super::pool::BlockId;
use crate::{Error, ErrorKind, Result};

/// A submission. Numbers never repeat, and a lane passes to a new stream only when all of its work
/// has succeeded, so an old stamp stays right.
#[derive(Clone, Copy)]
pub(super) struct Stamp {
    pub(super) lane: usize,
    pub(super) number: u64,
}

/// Adds a stamp to a list that keeps only the latest one of each lane.
#[inline]
pub(super) fn keep_latest(stamps: &mut Vec<Stamp>, stamp: Stamp) {
    match stamps.iter_mut().find(|known| known.lane == stamp.lane) {
        Some(known) => known.number = known.number.max(stamp.number),
        None => stamps.push(stamp),
    }
}

/// What is known of one stream's work. The code names a lane by its index in the ledger.
pub(super) struct Lane {
    /// None once the stream is dropped and its work is over.
    pub(super) channel: Option<Arc<Channel>>,
    /// The number of the last submission.
    pub(super) last: u64,
    /// Work up to this number is over, well or badly, so its memory may be reused.
    done: u64,
    /// Work up to this number succeeded. Only a synchronise of the stream can show that: an event
    /// or a query says "complete" after a fault too.
    succeeded: u64,
    /// By lane, the number that this stream has already waited for.
    awaited: BTreeMap<usize, u64>,
    /// The failure that ended this stream's useful life. CANN does not say which submission failed,
    /// so all after `succeeded` count as failed.
    poison: Option<Error>,
    /// Whether its queued work was dropped, so that a wait for that would never end.
    is_aborted: bool,
    /// The block that this stream's operators use as their workspace.
    pub(super) workspace: Option<BlockId>,
}

impl Lane {
    /// A lane whose own submissions all come after `number`.
    pub(super) fn new(channel: Arc<Channel>, number: u64) -> Self {
        Self {
            channel: Some(channel),
            last: number,
            done: number,
            succeeded: number,
            awaited: BTreeMap::new(),
            poison: None,
            is_aborted: false,
            workspace: None,
        }
    }

    /// Whether a new stream may take this lane. A poisoned one is kept, to remember what failed.
    pub(super) fn is_vacant(&self) -> bool {
        self.channel.is_none() && self.poison.is_none()
    }

    /// Whether some of its work is not known to be over.
    pub(super) fn is_busy(&self) -> bool {
        self.done < self.last
    }

    #[inline]
    pub(super) fn is_poisoned(&self) -> bool {
        self.poison.is_some()
    }

    /// Fails if the stream is poisoned.
    #[inline]
    pub(super) fn check(&self) -> Result<()> {
        self.poison.as_ref().map_or(Ok(()), |cause| Err(poisoned(cause)))
    }

    pub(super) fn poison(&mut self, cause: &Error) {
        self.poison.get_or_insert_with(|| cause.clone());
    }

    /// Poisons it, before its queued work is dropped.
    pub(super) fn mark_aborted(&mut self, cause: &Error) {
        self.poison(cause);
        self.is_aborted = true;
    }

    /// Why it was aborted, if it was.
    pub(super) fn cause_of_abort(&self) -> Option<Error> {
        self.poison.clone().filter(|_| self.is_aborted)
    }

    /// Notes that the C stream has run all up to `number`.
    pub(super) fn mark_done(&mut self, number: u64) {
        if self.channel.as_ref().is_some_and(|channel| !channel.has_lost_order()) {
            self.done = self.done.max(number);
        }
    }

    /// Notes that a synchronise found no fault up to `number`. That proves nothing after an earlier
    /// one has reported a fault, since CANN reports it only once.
    pub(super) fn mark_succeeded(&mut self, number: u64) {
        self.mark_done(number);
        if self.poison.is_none() {
            self.succeeded = self.succeeded.max(number);
        }
    }

    /// Notes that this stream now waits for another's work.
    pub(super) fn note_wait_for(&mut self, stamp: Stamp) {
        let awaited = self.awaited.entry(stamp.lane).or_default();
        *awaited = stamp.number.max(*awaited);
    }
}

#[cold]
fn poisoned(cause: &Error) -> Error {
    let note = "that poisoned the stream for good, so make a new one and compute its results again";
    cause.clone().with_kind(ErrorKind::Poisoned).noting(note)
}

impl Stamp {
    /// Whether the work is known to be over, well or badly.
    #[inline]
    pub(super) fn is_done(self, lanes: &[Lane]) -> bool {
        self.number <= lanes[self.lane].done
    }

    pub(super) fn has_succeeded(self, lanes: &[Lane]) -> bool {
        self.number <= lanes[self.lane].succeeded
    }

    /// Whether new work on `lane` comes after this without a further wait.
    #[inline]
    pub(super) fn is_before(self, lane: usize, lanes: &[Lane]) -> bool {
        let was_awaited =
            || lanes[lane].awaited.get(&self.lane).is_some_and(|&awaited| awaited >= self.number);
        self.lane == lane || self.is_done(lanes) || was_awaited()
    }

    /// Whether the work may still run on a poisoned stream, which no other stream should wait for.
    pub(super) fn is_stranded(self, lanes: &[Lane]) -> bool {
        lanes[self.lane].is_poisoned() && !self.is_done(lanes)
    }
}
