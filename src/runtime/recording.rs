//! A *recording* is a plan or a graph that is being made, its *body* is the user's closure, and a
//! *step* is one piece of work in it.

use std::cell::Cell;
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::footprint::{BodyDrops, Footprint};
use super::history::Access;
use super::{Block, Device, Membership, Mode, Stream, Touches};
use crate::{Error, ErrorKind, Result};

pub(crate) type RecordingId = u64;

thread_local! {
    /// The innermost recording whose body this thread is running.
    static OF_THIS_THREAD: Cell<Option<RecordingId>> = const { Cell::new(None) };
}

/// The blocks of a finished recording, each with what a run does to it.
pub(crate) struct Recorded {
    pub(crate) blocks: Vec<(Block, Access)>,
    /// Those that a run lends to HCCL.
    pub(super) lent: Vec<(Block, Access)>,
}

/// A plan or a capture in progress. Until it is dropped, its thread can give work to no other stream.
/// Dropping it lets go of its blocks.
pub(crate) struct Recording {
    device: Device,
    id: RecordingId,
    /// The recording in whose body this one began.
    outer: Option<RecordingId>,
    not_send: PhantomData<*const ()>,
}

impl Recording {
    pub(crate) fn begin(device: &Device) -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let id = NEXT.fetch_add(1, Relaxed);
        let ledger = &mut *device.0.ledger();
        ledger.recordings.insert(id, Footprint::new(id, &mut ledger.pool));
        ledger.unended.insert(id);
        let outer = OF_THIS_THREAD.replace(Some(id));
        Self { device: device.clone(), id, outer, not_send: PhantomData }
    }

    pub(crate) fn id(&self) -> RecordingId {
        self.id
    }

    /// The innermost recording whose body this thread is running.
    #[inline]
    pub(crate) fn of_this_thread() -> Option<RecordingId> {
        OF_THIS_THREAD.get()
    }

    /// Whether the recording with this id has yet to be dropped.
    pub(crate) fn is_unended(device: &Device, id: RecordingId) -> bool {
        device.0.ledger().unended.contains(&id)
    }

    fn footprint<T>(&self, read: impl FnOnce(&Footprint) -> T) -> Option<T> {
        self.device.0.ledger().recordings.get(&self.id).map(read)
    }

    pub(crate) fn has_steps(&self) -> bool {
        self.footprint(|footprint| footprint.steps > 0).unwrap_or(false)
    }

    /// The error of a call that recorded only a part of its work.
    pub(crate) fn failure(&self) -> Option<Error> {
        self.footprint(|footprint| footprint.failure.clone()).flatten()
    }

    /// None unless the body dropped a tensor from outside that it had read.
    pub(crate) fn drops(&self) -> Option<BodyDrops> {
        self.footprint(Footprint::drops).flatten()
    }

    /// Those of the communicators whose calls it has recorded.
    pub(super) fn memberships(&self) -> Vec<Arc<Membership>> {
        let ledger = self.device.0.ledger();
        let lent = ledger.recordings.get(&self.id).into_iter().flat_map(|it| it.lent.keys());
        lent.filter_map(|&id| ledger.pool.history(id).loans().membership.clone()).collect()
    }

    /// Refuses further steps, and gives the blocks.
    pub(crate) fn finish(&self) -> Recorded {
        let ledger = &mut *self.device.0.ledger();
        match ledger.recordings.remove(&self.id) {
            Some(footprint) => footprint.into_handles(&self.device, &mut ledger.pool),
            None => Recorded { blocks: Vec::new(), lent: Vec::new() },
        }
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        OF_THIS_THREAD.set(self.outer);
        self.finish();
        self.device.0.ledger().unended.remove(&self.id);
    }
}

impl Stream {
    /// Refuses work that a body gives to any stream but its own. It would run once, now, where a
    /// plain loop runs it every time.
    pub(crate) fn require_no_other_recording(&self) -> Result<()> {
        let of_this_thread = Recording::of_this_thread();
        if of_this_thread.is_none() || of_this_thread == self.mode().recording() {
            return Ok(());
        }
        let message = format_args!(
            "this thread is making a plan or a graph, whose runs would lack a launch or a copy on \
             {self:?}; launch on the stream that the closure is given, and upload and download \
             outside the closure"
        );
        Err(Error::new(ErrorKind::Capture, message))
    }

    /// The number of this stream's last submission.
    pub(crate) fn last_number(&self) -> u64 {
        self.device().0.ledger().end_of(self.lane()).number
    }

    /// Notes the blocks of a plan's step. A capture notes its own when they are submitted.
    pub(crate) fn note_planned(&self, work: &(impl Touches + ?Sized)) -> Result<()> {
        let Mode::Planning(recording) = *self.mode() else { return Ok(()) };
        self.require_usable_blocks(work)?;
        self.device().0.ledger().note_recorded(recording, work, None)
    }
}
