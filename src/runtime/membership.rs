//! What a communicator shares with the graphs that hold its collectives.
//!
//! HCCL matches the ranks' calls by their order alone. Once a rank has missed one, its peers would take
//! its next call or replay for that one. So after a failure it may make none.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

use super::stopping::Backlog;
use super::{Block, Device, Recording, RecordingId, Stream, Touches, lock};
use crate::{Error, ErrorKind, Result};

/// One rank's standing in its communicator.
pub(crate) struct Membership {
    /// The communicator, as errors name it.
    label: String,
    has_peers: bool,
    /// The lock is held for the whole of each call and each replay.
    past: Mutex<Past>,
    /// The first call or replay that this rank missed.
    failure: OnceLock<Error>,
    /// Why it was stopped from outside, if it was.
    stop: OnceLock<Error>,
}

#[derive(Default)]
struct Past {
    /// The capture that recorded the last call, if one did.
    last_capture: Option<RecordingId>,
    backlog: Backlog,
}

/// A call or a replay in progress. No other of its communicator begins until this is dropped.
pub(crate) struct Admission<'a> {
    membership: &'a Membership,
    stream: &'a Stream,
    _past: MutexGuard<'a, Past>,
}

impl Membership {
    /// Makes one, which each graph that holds `token` will find. If there are peers, the device stops
    /// at a fault from now on.
    pub(crate) fn new(token: &Block, label: String, ranks: usize) -> Result<Arc<Self>> {
        let device = token.device();
        let has_peers = ranks > 1;
        let backlog = if has_peers { device.stop_on_failure()? } else { Backlog::default() };
        let past = Mutex::new(Past { last_capture: None, backlog });
        let membership = Arc::new(Self {
            label,
            has_peers,
            past,
            failure: OnceLock::new(),
            stop: OnceLock::new(),
        });
        device.0.ledger().pool.slot(token.id()).history.loans_mut().membership =
            Some(membership.clone());
        Ok(membership)
    }

    /// Those whose tokens are among these blocks, in the order in which to ask them for admission.
    pub(super) fn among(device: &Device, blocks: &(impl Touches + ?Sized)) -> Vec<Arc<Self>> {
        let mut found = Vec::new();
        let ledger = device.0.ledger();
        blocks.for_each(|block, _| {
            found.extend(ledger.pool.history(block.id()).loans().membership.clone());
        });
        found.sort_by_key(Arc::as_ptr);
        found
    }

    /// Fails if the rank has missed a call, or was stopped.
    pub(crate) fn check(&self, name: &str) -> Result<()> {
        match self.failure.get().or(self.stop.get()) {
            Some(cause) => Err(self.refusal(name, cause.clone())),
            None => Ok(()),
        }
    }

    /// The error of a call or a replay that comes after a failure.
    pub(crate) fn refusal(&self, name: &str, cause: Error) -> Error {
        let note = format_args!("so {name} was refused: {} is poisoned for good", self.label);
        cause.with_kind(ErrorKind::Poisoned).noting(note)
    }

    /// Lets a call or a replay go ahead. The blocks of `work` are on the stream's device.
    pub(crate) fn admit<'a>(
        &'a self,
        name: &str,
        stream: &'a Stream,
        work: &(impl Touches + ?Sized),
    ) -> Result<Admission<'a>> {
        let device = stream.device();
        let mut past = lock(&self.past);
        self.check(name)?;
        let capture = stream.mode().recording();
        // HCCL's own stream has joined that capture. It would record the signal that this work waits for.
        let other_capture = past.last_capture.filter(|&id| Some(id) != capture);
        if other_capture.is_some_and(|id| Recording::is_unended(device, id)) {
            let message = format!(
                "{name}: a capture in progress uses {}, so until it ends, use only the stream that \
                 the capture gave you",
                self.label
            );
            return Err(Error::new(ErrorKind::Capture, message));
        }
        past.last_capture = capture;
        if capture.is_none() {
            past.backlog.prove_for(device, work)?;
        }
        Ok(Admission { membership: self, stream, _past: past })
    }

    /// Notes that a call or a replay has failed. That ends a rank with peers, and the error says so.
    #[cold]
    pub(crate) fn miss(&self, error: Error) -> Error {
        if !self.has_peers || self.failure.get().is_some() || self.stop.get().is_some() {
            return error;
        }
        self.poison(error)
    }

    /// [`Self::miss`] for each communicator of a graph.
    #[cold]
    pub(super) fn all_miss(memberships: &[Arc<Self>], error: Error) -> Error {
        memberships.iter().fold(error, |error, it| it.miss(error))
    }

    /// Ends the rank, with or without peers.
    #[cold]
    pub(crate) fn poison(&self, error: Error) -> Error {
        let error = error.noting(format_args!("that poisoned {}", self.label));
        self.failure.get_or_init(|| error.clone());
        error
    }

    /// The first call or replay that this rank missed.
    pub(crate) fn failure(&self) -> Option<&Error> {
        self.failure.get()
    }

    /// From any thread: refuses the rank's later calls and replays, and aborts those that are queued.
    pub(crate) fn stop(&self, token: &Block, cause: &Error) {
        token.device().abort_borrowers(token, self.stop.get_or_init(|| cause.clone()));
    }
}

impl Drop for Admission<'_> {
    /// The work may have reached its stream after [`Membership::stop`] had aborted that.
    fn drop(&mut self) {
        if let Some(cause) = self.membership.stop.get()
            && self.stream.mode().recording().is_none()
        {
            self.stream.device().abort(vec![self.stream.lane()], cause);
        }
    }
}
