//! Making several submissions act as one.
//!
//! Borrows keep other threads from a tensor while a call uses it, but they do not bind a plan or a
//! graph, which holds memory. So a call that submits more than once *claims* its blocks. Work of other
//! threads that conflicts with a claim is submitted only after the claim has ended, and the stamps then
//! keep that order on the device.
//!
//! A claim joins the queues of all its blocks at once, and waits only for earlier claims. A thread that
//! has one waits for no other on that device. So claims form no cycle, and none starves.

use std::sync::{Arc, Condvar, MutexGuard, PoisonError};

use smallvec::SmallVec;

use super::context::is_in_kernel;
use super::footprint::RecordedBy;
use super::history::Access;
use super::ledger::Ledger;
use super::pool::BlockId;
use super::{Device, Stream, Touches};
use crate::{Error, Result};

/// A claim on more blocks than this lists them on the heap.
const INLINE_BLOCKS: usize = 16;

/// Tells the threads that are alive apart. Unlike `ThreadId`, it can be had while a thread exits.
#[derive(Clone, Copy, PartialEq)]
struct Thread(usize);

impl Thread {
    fn current() -> Self {
        thread_local!(static MARK: u8 = const { 0 });
        MARK.with(|mark| Self(std::ptr::from_ref(mark).addr()))
    }
}

/// A thread's place in the queue for one block.
#[derive(Clone, Copy)]
pub(super) struct Ticket {
    thread: Thread,
    writes: bool,
}

/// The ledger's part of the claims. The queues are in the blocks' slots.
#[derive(Default)]
pub(super) struct Claims {
    /// The threads that have a claim or wait for one.
    threads: Vec<Thread>,
    one_has_ended: Arc<Condvar>,
}

impl Claims {
    /// Whether this thread may have to wait for a claim.
    #[inline]
    pub(super) fn concern_this_thread(&self) -> bool {
        !self.threads.is_empty() && !self.threads.contains(&Thread::current())
    }
}

/// Keeps conflicting work of other threads off some blocks until it is dropped. Their tensors must
/// outlive it.
#[must_use = "the claim ends when this is dropped"]
pub(crate) struct Claim<'a> {
    device: &'a Device,
    blocks: SmallVec<[(BlockId, Access); INLINE_BLOCKS]>,
    /// None if no claim was needed, or an outer one of this thread covers it.
    thread: Option<Thread>,
}

impl Ledger {
    /// Whether a block's queue has a conflicting claim ahead of this thread.
    fn must_wait_for(&mut self, id: BlockId, access: Access) -> bool {
        let writes = access != Access::Read;
        let thread = Thread::current();
        let queue = self.pool.slot(id).claims.iter();
        queue.take_while(|ticket| ticket.thread != thread).any(|ticket| writes || ticket.writes)
    }

    /// Whether work must wait for another thread's claim.
    pub(super) fn is_claimed_against(&mut self, work: &(impl Touches + ?Sized)) -> bool {
        let mut is_claimed = false;
        if self.claims.concern_this_thread() {
            work.for_each(|block, access| {
                is_claimed |= self.must_wait_for(block.id(), access);
            });
        }
        is_claimed
    }
}

impl Device {
    /// Claims the blocks of `work` that are on this device, after waiting for earlier claims. While it
    /// lasts, this thread may submit work only on those blocks and on tensors that nobody else has.
    pub(crate) fn claim(&self, work: &(impl Touches + ?Sized)) -> Claim<'_> {
        let mut blocks = SmallVec::new();
        let ledger = self.0.ledger();
        work.for_each(|block, access| {
            if block.device() == self {
                blocks.push((block.id(), access));
            }
        });
        self.join_queues(ledger, Claim { device: self, blocks, thread: None })
    }

    /// The part of [`Self::claim`] that is the same for all kinds of work.
    fn join_queues<'a>(
        &self,
        mut ledger: MutexGuard<'_, Ledger>,
        mut claim: Claim<'a>,
    ) -> Claim<'a> {
        let mut ids = claim.blocks.iter().map(|&(id, _)| id);
        let is_recorded = ids.any(|id| ledger.pool.slot(id).recorded_by != RecordedBy::None);
        let thread = Thread::current();
        // A CPU kernel's work will be refused, and the claim's holder may be waiting for that kernel.
        if !is_recorded || is_in_kernel() || ledger.claims.threads.contains(&thread) {
            return claim;
        }
        claim.thread = Some(thread);
        ledger.claims.threads.push(thread);
        for &(id, access) in &claim.blocks {
            ledger.pool.slot(id).claims.push(Ticket { thread, writes: access != Access::Read });
        }
        if ledger.claims.threads.len() > 1 {
            let one_has_ended = ledger.claims.one_has_ended.clone();
            for &(id, access) in &claim.blocks {
                let woken = one_has_ended.wait_while(ledger, |it| it.must_wait_for(id, access));
                ledger = woken.unwrap_or_else(PoisonError::into_inner);
            }
        }
        drop(ledger);
        claim
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        let Some(thread) = self.thread else { return };
        let Ledger { pool, claims, .. } = &mut *self.device.0.ledger();
        for &(id, _) in &self.blocks {
            pool.slot(id).claims.retain(|ticket| ticket.thread != thread);
        }
        claims.threads.retain(|&other| other != thread);
        if !claims.threads.is_empty() {
            claims.one_has_ended.notify_all();
        }
    }
}

/// A call that is about to submit several times. See [`Stream::as_one`].
#[must_use = "nothing is submitted until `run` is called"]
pub(crate) struct AsOne<'a> {
    stream: &'a Stream,
    /// None in a recording, whose runs order themselves.
    claim: Option<Claim<'a>>,
}

impl Stream {
    /// Begins a call that reads or writes the blocks of `work` in more than one submission.
    ///
    /// The result does not borrow the blocks, so that [`AsOne::run`] can write their tensors.
    pub(crate) fn as_one(&self, work: &(impl Touches + ?Sized)) -> AsOne<'_> {
        // Work that will be refused need not wait.
        let submits =
            self.mode().recording().is_none() && self.require_no_other_recording().is_ok();
        AsOne { stream: self, claim: submits.then(|| self.device().claim(work)) }
    }
}

impl AsOne<'_> {
    /// Calls `submit`. No replay or run of another thread comes between its submissions.
    ///
    /// If it fails after it has written one of the blocks, all that it was to write become unreadable,
    /// since they would show a part of a result. If CANN fails to queue its work before that, only those
    /// do whose old values it does not read. In a recording, a failure after the first step ruins the
    /// plan or the graph.
    pub(crate) fn run<T>(self, submit: impl FnOnce() -> Result<T>) -> Result<T> {
        let start = self.progress();
        submit().inspect_err(|error| self.note_failure(start, error))
    }

    /// How many steps the recording has, or else the number of the stream's last submission.
    fn progress(&self) -> u64 {
        let Some(recording) = self.stream.mode().recording() else {
            return self.stream.last_number();
        };
        let ledger = self.stream.device().0.ledger();
        ledger.recordings.get(&recording).map_or(0, |it| it.steps)
    }

    /// `start` is the [progress](Self::progress) before the call.
    #[cold]
    fn note_failure(&self, start: u64, error: &Error) {
        let device = &self.stream.device().0;
        if let Some(recording) = self.stream.mode().recording() {
            if self.progress() != start {
                device.ledger().note_incomplete(recording, error);
            }
            return;
        }
        let blocks = self.claim.iter().flat_map(|claim| &claim.blocks);
        let outputs = blocks.filter(|&&(_, access)| access != Access::Read);
        let pool = &mut device.ledger().pool;
        let lane = self.stream.lane();
        let has_written =
            outputs.clone().any(|&(id, _)| pool.history(id).was_written_after(lane, start));
        for &(id, access) in outputs {
            if has_written || (access.reads_nothing() && error.is_from_queueing()) {
                pool.slot(id).history.spoil(error);
            }
        }
    }
}
