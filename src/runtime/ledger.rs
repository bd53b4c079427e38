//! Who used each block of memory last, and the waits that this calls for.
//!
//! Every submission gets the device's next number. A block is stamped with its last write and with
//! its last read on each stream since. A read is ordered after the write, and a write after all.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::Raw;
use super::pool::{BlockId, Pool};
use crate::sys::{ACL_EVENT_SYNC, Api, call};
use crate::{Error, ErrorKind, Result};

/// What work does with a block.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    /// It only reads.
    Read,
    /// It writes, and may read.
    Write,
}

/// A submission. A lane is reused only when all of its work is done, and numbers never repeat, so
/// an old stamp stays right.
#[derive(Clone, Copy)]
pub(super) struct Stamp {
    pub(super) lane: usize,
    pub(super) number: u64,
}

#[derive(Default)]
pub(super) struct Stamps {
    pub(super) write: Option<Stamp>,
    pub(super) reads: Vec<Stamp>,
}

impl Stamps {
    /// The uses that an access must come after.
    pub(super) fn before(&self, access: Access) -> impl Iterator<Item = Stamp> {
        let reads = if access == Access::Write { &self.reads[..] } else { &[] };
        self.write.into_iter().chain(reads.iter().copied())
    }

    #[inline]
    fn note(&mut self, stamp: Stamp, access: Access) {
        if access == Access::Write {
            self.write = Some(stamp);
            self.reads.clear();
        } else if let Some(read) = self.reads.iter_mut().find(|read| read.lane == stamp.lane) {
            *read = stamp;
        } else {
            self.reads.push(stamp);
        }
    }
}

/// What is known about one stream.
pub(super) struct Lane {
    pub(super) raw: Raw,
    /// Held while waiting for the stream, and false once it is destroyed. CANN reports a fault to
    /// one waiter only, so a second must not finish before the first has poisoned the lane.
    pub(super) gate: Arc<Mutex<bool>>,
    /// Whether a new stream may take this lane.
    pub(super) is_vacant: bool,
    pub(super) last: u64,
    /// Everything up to this number is known to be complete.
    pub(super) done: u64,
    /// By lane, the number that this stream has already waited for.
    pub(super) seen: Vec<u64>,
    /// For other streams to wait on. Made on first need.
    pub(super) event: Option<Raw>,
    pub(super) workspace: Option<BlockId>,
    /// The failed synchronise that ended this stream's useful life.
    pub(super) poison: Option<Error>,
    /// The blocks that a capture in progress has touched, each holding a reference.
    pub(super) captured: Option<BTreeMap<BlockId, Access>>,
}

impl Lane {
    #[inline]
    pub(super) fn check(&self) -> Result<()> {
        self.poison.as_ref().map_or(Ok(()), |cause| Err(poisoned(cause)))
    }

    pub(super) fn has_seen(&self, stamp: Stamp) -> bool {
        self.seen.get(stamp.lane).is_some_and(|&seen| stamp.number <= seen)
    }

    pub(super) fn see(&mut self, stamp: Stamp) {
        if self.seen.len() <= stamp.lane {
            self.seen.resize(stamp.lane + 1, 0);
        }
        self.seen[stamp.lane] = self.seen[stamp.lane].max(stamp.number);
    }
}

#[cold]
fn poisoned(cause: &Error) -> Error {
    let note = "that poisoned the stream for good, so make a new one and compute its results again";
    cause.clone().with_kind(ErrorKind::Poisoned).noting(note)
}

#[derive(Default)]
pub(super) struct Ledger {
    pub(super) lanes: Vec<Lane>,
    pub(super) pool: Pool,
    number: u64,
}

impl Ledger {
    pub(super) fn add_lane(&mut self, raw: Raw) -> usize {
        let lane = Lane {
            raw,
            gate: Arc::new(Mutex::new(true)),
            is_vacant: false,
            last: self.number,
            done: self.number,
            seen: Vec::new(),
            event: None,
            workspace: None,
            poison: None,
            captured: None,
        };
        let Some(index) = self.lanes.iter().position(|lane| lane.is_vacant) else {
            self.lanes.push(lane);
            return self.lanes.len() - 1;
        };
        self.lanes[index] = lane;
        index
    }

    /// The position of a stream's last submission.
    pub(super) fn end_of(&self, lane: usize) -> Stamp {
        Stamp { lane, number: self.lanes[lane].last }
    }

    pub(super) fn mark_done(&mut self, stamp: Stamp) {
        let done = &mut self.lanes[stamp.lane].done;
        *done = stamp.number.max(*done);
    }

    /// Notes the outcome of a wait for `stamp`: the work is done, or its stream is poisoned.
    pub(super) fn conclude(&mut self, stamp: Stamp, outcome: Result<()>) -> Result<()> {
        match &outcome {
            Ok(()) => self.mark_done(stamp),
            Err(error) => drop(self.lanes[stamp.lane].poison.get_or_insert_with(|| error.clone())),
        }
        outcome
    }

    #[inline]
    pub(super) fn next_stamp(&mut self, lane: usize) -> Stamp {
        self.number += 1;
        self.lanes[lane].last = self.number;
        Stamp { lane, number: self.number }
    }

    /// Makes the stream of `stamp` wait for what the access must come after, and stamps the block.
    #[inline]
    pub(super) fn order(
        &mut self,
        api: &Api,
        stamp: Stamp,
        block: BlockId,
        access: Access,
    ) -> Result<()> {
        let stamps = &mut self.pool.entry(block).stamps;
        let elsewhere = |earlier: &Stamp| earlier.lane != stamp.lane;
        if stamps.write.as_ref().is_some_and(elsewhere)
            || access == Access::Write && stamps.reads.iter().any(elsewhere)
        {
            wait_for_all(&mut self.lanes, api, stamp.lane, stamps, access)?;
        }
        stamps.note(stamp, access);
        Ok(())
    }

    /// Stamps a block for work that was already ordered.
    pub(super) fn stamp(&mut self, stamp: Stamp, block: BlockId, access: Access) {
        self.pool.entry(block).stamps.note(stamp, access);
    }
}

pub(super) fn is_done(lanes: &[Lane], stamp: Stamp) -> bool {
    stamp.number <= lanes[stamp.lane].done
}

/// Whether `lane` can come after `stamp` without waiting for an event.
pub(super) fn is_ordered(lanes: &[Lane], lane: usize, stamp: Stamp) -> bool {
    stamp.lane == lane || is_done(lanes, stamp) || lanes[lane].has_seen(stamp)
}

/// Whether `lane` can write a block: none of the work that it would wait for is on a poisoned
/// stream.
#[inline]
pub(super) fn can_follow(lanes: &[Lane], lane: usize, stamps: &Stamps) -> bool {
    let is_fine =
        |stamp: &Stamp| is_ordered(lanes, lane, *stamp) || lanes[stamp.lane].poison.is_none();
    stamps.write.as_ref().is_none_or(is_fine) && stamps.reads.iter().all(is_fine)
}

#[inline(never)]
fn wait_for_all(
    lanes: &mut [Lane],
    api: &Api,
    lane: usize,
    stamps: &Stamps,
    access: Access,
) -> Result<()> {
    for stamp in stamps.before(access) {
        if is_ordered(lanes, lane, stamp) {
            continue;
        }
        let target = lanes[lane].raw;
        let source = &mut lanes[stamp.lane];
        source.check().map_err(|error| error.noting("an operand was last used on that stream"))?;
        let mut event = source.event.unwrap_or(Raw::NULL);
        // SAFETY: a stream with unfinished work is alive unless it is poisoned, the context is
        // current, and a wait binds to the record before it, so the event can be recorded again.
        unsafe {
            if source.event.is_none() {
                call!(api, aclrtCreateEventExWithFlag(&mut event.0, ACL_EVENT_SYNC))?;
                source.event = Some(event);
            }
            call!(api, aclrtRecordEvent(event.0, source.raw.0))?;
            call!(api, aclrtStreamWaitEvent(target.0, event.0))?;
        }
        let covered = Stamp { number: source.last, ..stamp };
        lanes[lane].see(covered);
    }
    Ok(())
}
