//! Points in a stream, to wait for and to time.

use std::fmt;
use std::time::Duration;

use super::context::Entered;
use super::lane::Stamp;
use super::{Raw, Stream};
use crate::error::ensure;
use crate::sys::{ACL_EVENT_RECORDED_STATUS_COMPLETE, ACL_EVENT_SYNC, ACL_EVENT_TIME_LINE, call};
use crate::{Error, ErrorKind, Result};

/// A point in a stream, made by [`Stream::record`]. It keeps its stream alive.
///
/// Tensors need no events: the binding orders their uses. Events are for timing, for polling, and
/// for order that no tensor shows.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let start = stream.record()?;
/// let x = stream.zeros::<f32>(&[1024])?;
/// let end = stream.record()?;
/// println!("the fill took {:?}", end.elapsed_since(&start)?);
/// assert!(end.is_complete()?);
/// # aclnn::Result::Ok(())
/// ```
pub struct Event {
    stream: Stream,
    raw: Raw,
    stamp: Stamp,
}

impl Stream {
    /// An event that completes when all that is queued now has run.
    pub fn record(&self) -> Result<Event> {
        self.require_live("record")?;
        self.check_usable()?;
        let entered = self.device().enter()?;
        let mut event = self.new_event(&entered)?;
        let (_turn, stamp) = self.take_turn();
        event.record_in_turn(&entered)?;
        event.stamp = stamp;
        Ok(event)
    }

    /// An event of this live stream, which must be recorded before it is used.
    pub(super) fn new_event(&self, _: &Entered) -> Result<Event> {
        let flags = ACL_EVENT_SYNC | ACL_EVENT_TIME_LINE;
        let mut raw = Raw::NULL;
        // SAFETY: the handle is valid to write.
        unsafe { call!(self.device().api(), aclrtCreateEventExWithFlag(&mut raw.0, flags))? };
        Ok(Event { stream: self.clone(), raw, stamp: Stamp { lane: self.lane(), number: 0 } })
    }

    /// Makes all later work on this stream wait for an event of the same device. It does not block.
    pub fn wait(&self, event: &Event) -> Result<()> {
        self.require_live("wait")?;
        self.require_device("wait", "the event is on", event.stream.device())?;
        let device = self.device();
        self.check_usable()?;
        let _entered = device.enter()?;
        let _turn = self.take_turn();
        // SAFETY: both handles are alive and of the current context.
        unsafe { call!(device.api(), aclrtStreamWaitEvent(self.channel().raw.0, event.raw.0))? };
        if !event.stream.channel().has_lost_order() {
            device.0.ledger().lanes[self.lane()].note_wait_for(event.stamp);
        }
        Ok(())
    }
}

impl Event {
    /// Records it after all that has reached its stream. The caller has that stream's turn, whose own
    /// work may come after the event, so the stamp is that of the submission before.
    pub(super) fn record_in_turn(&mut self, entered: &Entered) -> Result<()> {
        let channel = self.stream.channel();
        self.stamp.number = channel.queued();
        // SAFETY: the event is alive, and its stream is live.
        unsafe { channel.record(self.stream.device().api(), entered, self.raw) }
    }

    /// Blocks until the event is complete. That does not tell whether the work before it succeeded:
    /// CANN says so only to [`Stream::synchronize`], and to whatever reads the results.
    ///
    /// # Errors
    ///
    /// A failure poisons the event's stream.
    pub fn synchronize(&self) -> Result<()> {
        let device = self.stream.device();
        self.stream.check_usable()?;
        let _entered = device.enter()?;
        // SAFETY: the event is alive.
        let outcome = unsafe { call!(device.api(), aclrtSynchronizeEvent(self.raw.0)) };
        let lane = &mut device.0.ledger().lanes[self.stamp.lane];
        match &outcome {
            Ok(()) => lane.mark_done(self.stamp.number),
            Err(error) => lane.poison(error),
        }
        outcome
    }

    /// Whether the event is complete, without waiting. It does not tell whether the work succeeded.
    pub fn is_complete(&self) -> Result<bool> {
        let device = self.stream.device();
        self.stream.check_usable()?;
        let _entered = device.enter()?;
        // Anything but "complete", in case CANN writes nothing.
        let mut status = !ACL_EVENT_RECORDED_STATUS_COMPLETE;
        // SAFETY: the event is alive, and the status is valid to write.
        unsafe { call!(device.api(), aclrtQueryEventStatus(self.raw.0, &mut status))? };
        if status == ACL_EVENT_RECORDED_STATUS_COMPLETE {
            device.0.ledger().lanes[self.stamp.lane].mark_done(self.stamp.number);
        }
        Ok(status == ACL_EVENT_RECORDED_STATUS_COMPLETE)
    }

    /// Waits for both events, and gives the device's time from `start` to this one.
    ///
    /// # Errors
    ///
    /// The events are of different streams, or `start` is the later one.
    pub fn elapsed_since(&self, start: &Self) -> Result<Duration> {
        let device = self.stream.device();
        let same_stream = device == start.stream.device() && self.stamp.lane == start.stamp.lane;
        ensure!(
            same_stream,
            "elapsed_since",
            "start is of {:?}, not of {:?}",
            start.stream,
            self.stream
        );
        // CANN would subtract the two times without a sign, and answer with centuries.
        ensure!(
            start.stamp.number <= self.stamp.number,
            "elapsed_since",
            "start was recorded later than this event"
        );
        start.synchronize()?;
        self.synchronize()?;
        let _entered = device.enter()?;
        let mut ms = 0.0;
        // SAFETY: both events are alive and complete, and the time is valid to write.
        unsafe { call!(device.api(), aclrtEventElapsedTime(&mut ms, start.raw.0, self.raw.0))? };
        Duration::try_from_secs_f32(ms / 1e3).map_err(|_| {
            Error::new(ErrorKind::Other, format_args!("aclrtEventElapsedTime gave {ms} ms"))
        })
    }
}

impl Drop for Event {
    fn drop(&mut self) {
        let device = self.stream.device();
        let _entered = device.enter();
        // SAFETY: this is the only owner. CANN allows it on a pending event, and without a context.
        let _ = unsafe { call!(device.api(), aclrtDestroyEvent(self.raw.0)) };
    }
}

impl fmt::Debug for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Event(of {:?})", self.stream)
    }
}
