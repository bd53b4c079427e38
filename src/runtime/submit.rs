//! The one way in which work reaches a stream: every operator, copy, fill and replay comes here.

use std::convert::Infallible;
use std::ffi::c_void;
use std::sync::MutexGuard;

use super::channel::Turn;
use super::context::Entered;
use super::dependencies::Dependencies;
use super::guest::used_outside_its_capture;
use super::history::Access;
use super::lane::Stamp;
use super::ledger::{Ledger, Place};
use super::pool::BlockId;
use super::{Block, Device, Mode, Recording, Stream};
use crate::error::status::OPERATOR_RUNTIME_ERROR;
use crate::{Error, ErrorKind, Result};

/// The outcome of visiting blocks. An error ends the visits.
pub(crate) type Visited<E> = std::result::Result<(), E>;

/// The blocks that a piece of work reads and writes.
pub(crate) trait Touches {
    /// Visits each block with what the work does to it, until `visit` fails.
    fn each<E>(&self, visit: &mut impl FnMut(&Block, Access) -> Visited<E>) -> Visited<E>;

    /// [`Self::each`] for a visitor that cannot fail.
    #[inline]
    fn for_each(&self, mut visit: impl FnMut(&Block, Access)) {
        let Ok(()) = self.each::<Infallible>(&mut |block, access| {
            visit(block, access);
            Ok(())
        });
    }

    /// Visits each block with whether the work only reads it, which may be quicker to tell.
    #[inline]
    fn for_each_use(&self, mut visit: impl FnMut(&Block, bool)) {
        self.for_each(|block, access| visit(block, access == Access::Read));
    }

    /// Whether `holds` is true of each block.
    #[inline]
    fn all(&self, holds: impl Fn(&Block) -> bool) -> bool {
        self.each(&mut |block, _| if holds(block) { Ok(()) } else { Err(()) }).is_ok()
    }

    /// Visits the blocks that it [lends](super::loan) to HCCL.
    #[inline]
    fn for_each_lent(&self, _visit: impl FnMut(&Block, Access)) {}
}

impl<B: std::borrow::Borrow<Block>> Touches for [(B, Access)] {
    #[inline]
    fn each<E>(&self, visit: &mut impl FnMut(&Block, Access) -> Visited<E>) -> Visited<E> {
        self.iter().try_for_each(|(block, access)| visit(block.borrow(), *access))
    }
}

impl<const N: usize> Touches for [(&Block, Access); N] {
    #[inline]
    fn each<E>(&self, visit: &mut impl FnMut(&Block, Access) -> Visited<E>) -> Visited<E> {
        self[..].each(visit)
    }
}

/// A submission that is in the ledger, and has yet to reach its stream.
struct Booking {
    place: Place,
    workspace: *mut c_void,
    /// The work on other streams that it must wait for.
    waits: Vec<Stamp>,
}

impl Stream {
    /// Orders the stream after the earlier uses of the blocks, and calls `enqueue` with the C
    /// stream and a workspace of the given size.
    ///
    /// `enqueue` runs in the stream's turn and under no lock, so it may block, but it must submit
    /// and allocate nothing. If it fails, the blocks that it was to write cannot be read.
    #[inline(always)]
    pub(crate) fn submit<T>(
        &self,
        entered: &Entered,
        work: &(impl Touches + ?Sized),
        workspace_size: u64,
        enqueue: impl FnOnce(*mut c_void, *mut c_void) -> Result<T>,
    ) -> Result<T> {
        let channel = self.channel();
        let (_turn, workspace) = match self.book_if_local(work, workspace_size) {
            Some((place, workspace)) => {
                let turn = channel.turn(place);
                // The submission before this one may have poisoned the stream since the booking.
                if channel.has_lost_order() {
                    self.check_usable()?;
                }
                (turn, workspace)
            }
            None => self.book_and_wait(entered, work, workspace_size)?,
        };
        match enqueue(channel.raw.0, workspace) {
            Ok(result) => Ok(result),
            Err(error) => {
                self.note_failure(work, &error);
                Err(error.met_in_queueing())
            }
        }
    }

    #[cold]
    fn note_failure(&self, work: &(impl Touches + ?Sized), error: &Error) {
        if let Some(recording) = self.mode().recording() {
            return self.device().0.ledger().note_incomplete(recording, error);
        }
        self.device().spoil(work, error);
        self.device().lose_lent_blocks(work, error);
        // An operator whose output's shape depends on its data synchronises inside phase 2. It then
        // receives the only report of an earlier kernel's fault, and passes it on in either form.
        if error.kind() == ErrorKind::Fault || error.status() == Some(OPERATOR_RUNTIME_ERROR) {
            self.device().0.ledger().lanes[self.lane()].poison(error);
        }
    }

    /// [`Self::book`] for the usual case: the stream is live and has its workspace, and the work
    /// involves no other stream, no failure and no claim. In any other case it does nothing.
    #[inline(always)]
    fn book_if_local(
        &self,
        work: &(impl Touches + ?Sized),
        workspace_size: u64,
    ) -> Option<(Place, *mut c_void)> {
        let (Mode::Live, None) = (self.mode(), Recording::of_this_thread()) else { return None };
        let device = self.device();
        let lane = self.lane();
        let ledger = &mut *device.0.ledger();
        if ledger.claims.concern_this_thread() {
            return None;
        }
        ledger.stamp_if_local(device, lane, work, workspace_size)
    }

    /// Books the work, takes its turn, and orders it after the work of other streams.
    #[cold]
    fn book_and_wait(
        &self,
        entered: &Entered,
        work: &(impl Touches + ?Sized),
        workspace_size: u64,
    ) -> Result<(Turn<'_>, *mut c_void)> {
        let Booking { place, workspace, waits } = self.book(work, workspace_size)?;
        let turn = self.channel().turn(place);
        self.wait_for_others(entered, &turn, &waits)?;
        Ok((turn, workspace))
    }

    /// *Books* the work: numbers the submission and stamps its blocks, or in a capture notes them for
    /// the graph.
    fn book(&self, work: &(impl Touches + ?Sized), workspace_size: u64) -> Result<Booking> {
        let device = self.device();
        let lane = self.lane();
        self.require_no_other_recording()?;
        self.require_usable_blocks(work)?;
        let mut claim = None;
        loop {
            let (mut ledger, workspace) = self.lock_with_workspace(workspace_size)?;
            ledger.lanes[lane].check()?;
            if let Mode::Capturing { recording, .. } = self.mode() {
                ledger.note_recorded(*recording, work, workspace)?;
                let workspace = ledger.address_of(workspace);
                return Ok(Booking {
                    place: ledger.next_place(lane),
                    workspace,
                    waits: Vec::new(),
                });
            }
            if claim.is_none() && ledger.is_claimed_against(work) {
                drop(ledger);
                claim = Some(device.claim(work));
                continue;
            }
            match ledger.dependencies(lane, work, workspace)? {
                Dependencies::Waits(waits) => {
                    let (place, workspace) = ledger.stamp(lane, work, workspace);
                    return Ok(Booking { place, workspace, waits });
                }
                Dependencies::Stranded(stamp) => {
                    drop(ledger);
                    device.0.require_drained(stamp)?;
                }
            }
        }
    }

    /// Refuses a block of another device, and the guest of another capture.
    pub(super) fn require_usable_blocks(&self, work: &(impl Touches + ?Sized)) -> Result<()> {
        work.each(&mut |block, _| {
            if block.device() != self.device() {
                return Err(other_device(block, self));
            }
            if block.guest_of().is_some_and(|host| Some(host) != self.mode().recording()) {
                return Err(used_outside_its_capture());
            }
            Ok(())
        })
    }

    /// The ledger, and this stream's workspace if the size is not 0.
    fn lock_with_workspace(&self, size: u64) -> Result<(MutexGuard<'_, Ledger>, Option<BlockId>)> {
        let ledger = self.device().0.ledger();
        if size == 0 {
            return Ok((ledger, None));
        }
        match ledger.usable_workspace(self.home().lane(), size as usize) {
            Some(workspace) => Ok((ledger, Some(workspace))),
            None => self.replace_workspace(ledger, size as usize),
        }
    }

    /// Queues a wait for each stamp. Where CANN refuses that, the host waits in the stream's place.
    fn wait_for_others(&self, entered: &Entered, turn: &Turn<'_>, waits: &[Stamp]) -> Result<()> {
        let device = &self.device().0;
        if self.channel().has_lost_order() {
            return device.ledger().lanes[self.lane()].check();
        }
        for &stamp in waits {
            if self.queue_wait(entered, turn, stamp).is_err()
                && let Err(error) = device.require_drained(stamp)
            {
                device.ledger().lanes[self.lane()].poison(&error);
                turn.lose_order();
                return Err(error);
            }
        }
        Ok(())
    }

    /// Makes this stream wait for a stamp, unless it is known to come after it already.
    fn queue_wait(&self, entered: &Entered, turn: &Turn<'_>, stamp: Stamp) -> Result<()> {
        let device = &self.device().0;
        let source = {
            let ledger = device.ledger();
            let is_needed = !stamp.is_before(self.lane(), &ledger.lanes);
            if is_needed { ledger.lanes[stamp.lane].channel.clone() } else { None }
        };
        let Some(source) = source else { return Ok(()) };
        source.wait_until_queued(stamp.number);
        // The event will cover all that has reached the other stream by now.
        let covered = Stamp { number: source.queued(), ..stamp };
        if source.has_lost_order() {
            return device.ledger().lanes[stamp.lane].check();
        }
        // SAFETY: only live streams stamp blocks, and a C stream does not pass to a capture while
        // this thread holds it.
        unsafe { turn.follow(device.api, entered, &source)? };
        let cause_of_abort = {
            let lanes = &mut device.ledger().lanes;
            lanes[self.lane()].note_wait_for(covered);
            lanes[stamp.lane].cause_of_abort()
        };
        // An abort that came just before that note has missed this stream.
        if let Some(cause) = cause_of_abort {
            self.device().abort(vec![self.lane()], &cause);
        }
        Ok(())
    }

    /// Waits for a turn of this stream, for a call that touches no block.
    pub(super) fn take_turn(&self) -> (Turn<'_>, Stamp) {
        let place = self.device().0.ledger().next_place(self.lane());
        (self.channel().turn(place), place.stamp)
    }

    /// Stamps the blocks again, for work that was queued after a [`Self::submit`] had returned.
    pub(crate) fn stamp_again(&self, work: &(impl Touches + ?Sized)) {
        if let Mode::Live = self.mode() {
            let (place, _) = self.device().0.ledger().stamp(self.lane(), work, None);
            drop(self.channel().turn(place));
        }
    }
}

/// Visits the workspace of a piece of work, and its blocks.
pub(super) fn each_block(
    work: &(impl Touches + ?Sized),
    workspace: Option<BlockId>,
    mut visit: impl FnMut(BlockId, Access),
) {
    if let Some(workspace) = workspace {
        visit(workspace, Access::Overwrite);
    }
    work.for_each(|block, access| visit(block.id(), access));
}

impl Ledger {
    /// [`Self::stamp`], if the lane is usable and has its workspace, and every block is local to it.
    #[inline(always)]
    fn stamp_if_local(
        &mut self,
        device: &Device,
        lane: usize,
        work: &(impl Touches + ?Sized),
        workspace_size: u64,
    ) -> Option<(Place, *mut c_void)> {
        let Self { lanes, pool, .. } = &*self;
        // A block's id means something on its own device only.
        let is_local =
            |block: &Block| block.device() == device && pool.is_local_to(block.marked_id(), lane);
        if !work.all(is_local) || lanes.get(lane)?.is_poisoned() {
            return None;
        }
        if workspace_size == 0 {
            return Some(self.note_uses(lane, work, None, Block::marked_id));
        }
        let id = lanes[lane].workspace?;
        if !pool.is_local_to(id, lane) || (pool.capacity(id) as u64) < workspace_size {
            return None;
        }
        Some(self.note_uses(lane, work, Some(id), Block::marked_id))
    }

    /// Numbers a submission and notes it in the history of its blocks. Gives the workspace's address
    /// too.
    fn stamp(
        &mut self,
        lane: usize,
        work: &(impl Touches + ?Sized),
        workspace: Option<BlockId>,
    ) -> (Place, *mut c_void) {
        each_block(work, workspace, |id, access| {
            self.pool.slot(id).history.turn_to(lane, access == Access::Read, &self.lanes);
        });
        self.note_uses(lane, work, workspace, Block::id)
    }

    /// The end of [`Self::stamp`], once each block is turned to the lane or local to it.
    #[inline(always)]
    fn note_uses(
        &mut self,
        lane: usize,
        work: &(impl Touches + ?Sized),
        workspace: Option<BlockId>,
        id_of: impl Fn(&Block) -> BlockId,
    ) -> (Place, *mut c_void) {
        let address = self.address_of(workspace);
        let place = self.next_place(lane);
        let stamp = place.stamp;
        let pool = &mut self.pool;
        if let Some(id) = workspace {
            pool.slot(id).history.note(stamp, false);
        }
        work.for_each_use(
            #[inline(always)]
            |block, only_reads| {
                pool.slot(id_of(block)).history.note(stamp, only_reads);
            },
        );
        work.for_each_lent(|block, access| {
            pool.slot(id_of(block)).history.loans_mut().add(stamp, access);
        });
        (place, address)
    }

    /// Null for none.
    #[inline]
    fn address_of(&mut self, workspace: Option<BlockId>) -> *mut c_void {
        workspace.map(|id| self.pool.slot(id).address.0).unwrap_or_default()
    }
}

#[cold]
fn other_device(block: &Block, stream: &Stream) -> Error {
    let message = format_args!(
        "an operand is on {}, but the stream is on {}; {}",
        block.device(),
        stream.device(),
        super::TRANSFER_REMEDY
    );
    Error::new(ErrorKind::InvalidArgument, message)
}
