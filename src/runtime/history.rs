//! A block's past: the uses that the next one must follow, and the work that its values came from.

use super::lane::{Lane, Stamp};
use super::loan::Loans;
use crate::{Error, ErrorKind, Result};

/// What work does with a block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// It only reads.
    Read,
    /// It writes, and may read or leave a part as it was.
    Write,
    /// It replaces some elements, and reads none.
    OverwritePart,
    /// It replaces every element, and reads none.
    Overwrite,
}

impl Access {
    pub(super) fn reads_nothing(self) -> bool {
        matches!(self, Self::OverwritePart | Self::Overwrite)
    }
}

/// Why a block's bytes are not the values that its tensor stands for.
enum Unreadable {
    /// The last write did not reach its stream whole.
    Failed(Error),
    /// A plan or a graph writes them, and has not run yet.
    AwaitsRun,
    /// Their owner has declared them out of date, for this reason.
    Withdrawn(&'static str),
}

impl Unreadable {
    #[cold]
    fn error(&self) -> Error {
        match self {
            Self::Failed(failure) => {
                let note = "that call was to write these values, so overwrite all of them first";
                failure.clone().with_kind(ErrorKind::Poisoned).noting(note)
            }
            Self::AwaitsRun => {
                let message = "this tensor is the output of a plan or a graph that has not run yet, \
                    so it has no values; run or replay that first";
                Error::new(ErrorKind::Capture, message)
            }
            Self::Withdrawn(why) => Error::new(ErrorKind::Capture, why),
        }
    }
}

/// No lane has this index.
const NO_LANE: usize = usize::MAX;

pub(super) struct History {
    /// Set to a lane only while all stamps below are that lane's, and there is no source, no failure
    /// and no loan. That is the usual case, and a launch then needs to look at nothing else.
    local_to: usize,
    write: Option<Stamp>,
    /// The last read since the write.
    last_read: Option<Stamp>,
    /// The last read on each other stream since the write, unless it is known to be over.
    other_reads: Vec<Stamp>,
    /// False until the present tensor is written. Till then `write` is of an earlier tensor.
    has_values: bool,
    /// Work on other streams than `write`'s that the values were computed from, and that was not
    /// known to have succeeded.
    sources: Vec<Stamp>,
    unreadable: Option<Unreadable>,
    loans: Loans,
}

impl History {
    pub(super) fn new() -> Self {
        Self {
            local_to: NO_LANE,
            write: None,
            last_read: None,
            other_reads: Vec::new(),
            has_values: false,
            sources: Vec::new(),
            unreadable: None,
            loans: Loans::default(),
        }
    }

    pub(super) fn loans(&self) -> &Loans {
        &self.loans
    }

    pub(super) fn loans_mut(&mut self) -> &mut Loans {
        self.local_to = NO_LANE;
        &mut self.loans
    }

    /// The uses that an access must come after: a read follows the write, and a write follows all.
    #[inline]
    pub(super) fn uses_before(&self, access: Access) -> impl Iterator<Item = Stamp> {
        let (others, last) = match access {
            Access::Read => (&[][..], None),
            _ => (&self.other_reads[..], self.last_read),
        };
        self.write.into_iter().chain(others.iter().copied()).chain(last)
    }

    /// A use that is not known to be over.
    pub(super) fn unfinished(&self, lanes: &[Lane]) -> Option<Stamp> {
        self.uses_before(Access::Write).find(|stamp| !stamp.is_done(lanes))
    }

    /// Whether work on `lane` is known to involve no other stream, no failure and no loan.
    #[inline]
    pub(super) fn is_local_to(&self, lane: usize) -> bool {
        self.local_to == lane
    }

    /// Notes a use. The block is local to its lane, or has just been [turned to](Self::turn_to) that.
    #[inline]
    pub(super) fn note(&mut self, stamp: Stamp, only_reads: bool) {
        if only_reads {
            self.last_read = Some(stamp);
        } else {
            self.write = Some(stamp);
            self.last_read = None;
            self.has_values = true;
        }
    }

    /// Prepares for a use on `lane`: sets other streams' reads aside, and finds whether the block is
    /// local after it.
    pub(super) fn turn_to(&mut self, lane: usize, only_reads: bool, lanes: &[Lane]) {
        if !only_reads {
            self.other_reads.clear();
            self.last_read = None;
        } else {
            self.other_reads.extend(self.last_read.take_if(|read| read.lane != lane));
            // Weights are never written. They would otherwise list every stream that ever failed, and
            // never be local again.
            self.other_reads.retain(|read| read.lane != lane && !read.is_done(lanes));
        }
        let is_local = (!only_reads || self.write.is_none_or(|write| write.lane == lane))
            && self.other_reads.is_empty()
            && self.sources.is_empty()
            && self.unreadable.is_none()
            && self.loans.is_empty();
        self.local_to = if is_local { lane } else { NO_LANE };
    }

    pub(super) fn has_values(&self) -> bool {
        self.has_values
    }

    /// The work that the values depend on and that is not known to have succeeded, the write first.
    pub(super) fn unproven(&self, lanes: &[Lane]) -> impl Iterator<Item = Stamp> {
        let write = self.write.filter(|_| self.has_values);
        let all = write.into_iter().chain(self.sources.iter().copied());
        all.filter(|stamp| !stamp.has_succeeded(lanes)).chain(self.loans.unproven_writes(lanes))
    }

    /// Fails if the values are not there yet, or are known to depend on failed work.
    pub(super) fn check_values(&self, lanes: &[Lane]) -> Result<()> {
        self.loans.check_writes(lanes)?;
        if let Some(reason) = &self.unreadable {
            return Err(reason.error());
        }
        let note = "these values depend on that stream's work";
        self.unproven(lanes)
            .try_for_each(|stamp| lanes[stamp.lane].check().map_err(|error| error.noting(note)))
    }

    /// Notes that new values come from this work on other streams.
    pub(super) fn derive_from(&mut self, sources: &[Stamp]) {
        self.sources.clear();
        if !sources.is_empty() {
            self.sources.extend_from_slice(sources);
            self.local_to = NO_LANE;
        }
        self.unreadable = None;
    }

    /// For a block that nothing holds. Cached blocks would otherwise each keep a list of all streams.
    pub(super) fn forget_sources(&mut self) {
        /// So that a warm program on a few streams allocates nothing.
        const ROOM_KEPT: usize = 16;
        self.sources.clear();
        self.sources.shrink_to(ROOM_KEPT);
    }

    /// Makes every read an error until the block is overwritten.
    pub(super) fn spoil(&mut self, failure: &Error) {
        self.make_unreadable(Unreadable::Failed(failure.clone()));
    }

    /// Makes every read an error until a plan or a graph has run, or the block is overwritten.
    pub(super) fn await_run(&mut self) {
        self.make_unreadable(Unreadable::AwaitsRun);
    }

    /// Makes every read an error with this text, until the block is overwritten.
    pub(super) fn withdraw(&mut self, why: &'static str) {
        self.make_unreadable(Unreadable::Withdrawn(why));
    }

    fn make_unreadable(&mut self, reason: Unreadable) {
        self.unreadable = Some(reason);
        self.local_to = NO_LANE;
    }

    pub(super) fn awaits_run(&self) -> bool {
        matches!(self.unreadable, Some(Unreadable::AwaitsRun))
    }

    /// Whether the last write is a submission of `lane` that came after `number`.
    pub(super) fn was_written_after(&self, lane: usize, number: u64) -> bool {
        self.write.is_some_and(|write| write.lane == lane && write.number > number)
    }

    /// For a new tensor in the block. Its first use must still follow the old one's last.
    #[inline]
    pub(super) fn forget_values(&mut self) {
        self.has_values = false;
        self.derive_from(&[]);
    }
}
