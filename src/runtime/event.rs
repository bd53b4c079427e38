//! Points in a stream, to wait for and to time.

use std::fmt;
use std::time::Duration;

use super::ledger::Stamp;
use super::{Raw, Stream};
use crate::Result;
use crate::error::ensure;
use crate::sys::{ACL_EVENT_RECORDED_STATUS_COMPLETE, ACL_EVENT_SYNC, ACL_EVENT_TIME_LINE, call};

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
    /// The last submission before the event.
    stamp: Stamp,
}

impl Stream {
    /// An event that completes when all that is queued now has run.
    pub fn record(&self) -> Result<Event> {
        self.require_live("record")?;
        let (api, _entered) = (self.device().api(), self.device().enter()?);
        let (stream, stamp) = self.position()?;
        let mut raw = Raw::NULL;
        // SAFETY: the handle is valid to write.
        unsafe {
            call!(
                api,
                aclrtCreateEventExWithFlag(&mut raw.0, ACL_EVENT_SYNC | ACL_EVENT_TIME_LINE)
            )?
        };
        let event = Event { stream: self.clone(), raw, stamp };
        let _ledger = self.device().0.ledger();
        // SAFETY: both handles are alive and of the current context.
        unsafe { call!(api, aclrtRecordEvent(raw.0, stream.0))? };
        Ok(event)
    }

    /// Makes all later work on this stream wait for an event of the same device. It does not block.
    pub fn wait(&self, event: &Event) -> Result<()> {
        self.require_live("wait")?;
        let (device, theirs) = (self.device(), event.stream.device());
        ensure!(
            device == theirs,
            "wait",
            "the event is on {theirs}, but the stream is on {device}"
        );
        let _entered = device.enter()?;
        let mut ledger = device.0.ledger();
        let lane = &mut ledger.lanes[self.lane()];
        lane.check()?;
        // SAFETY: both handles are alive and of the current context.
        unsafe { call!(device.api(), aclrtStreamWaitEvent(lane.raw.0, event.raw.0))? };
        lane.see(event.stamp);
        Ok(())
    }
}

impl Event {
    /// Blocks until the event is complete. Only [`Stream::synchronize`] is sure to report a fault.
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
        device.0.ledger().conclude(self.stamp, outcome)
    }

    /// Whether the event is complete, without waiting.
    pub fn is_complete(&self) -> Result<bool> {
        let device = self.stream.device();
        self.stream.check_usable()?;
        let _entered = device.enter()?;
        let mut status = !ACL_EVENT_RECORDED_STATUS_COMPLETE;
        // SAFETY: the event is alive, and the status is valid to write.
        unsafe { call!(device.api(), aclrtQueryEventStatus(self.raw.0, &mut status))? };
        if status == ACL_EVENT_RECORDED_STATUS_COMPLETE {
            device.0.ledger().mark_done(self.stamp);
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
        start.synchronize()?;
        self.synchronize()?;
        let _entered = device.enter()?;
        let mut ms = 0.0;
        // SAFETY: both events are alive and complete, and the time is valid to write.
        unsafe { call!(device.api(), aclrtEventElapsedTime(&mut ms, start.raw.0, self.raw.0))? };
        Duration::try_from_secs_f32(ms / 1e3).map_err(|_| {
            crate::Error::invalid_argument(
                "elapsed_since",
                format_args!("start is {} ms later", -ms),
            )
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
