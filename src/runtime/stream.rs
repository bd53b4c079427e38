//! A stream's life, and what a handle to it may do.

use std::fmt;
use std::sync::Arc;

use super::{Device, Raw, lock};
use crate::sys::{ACL_STREAM_STATUS_COMPLETE, call};
use crate::{Error, ErrorKind, Result};

/// A queue of work on a device. Launches run in order, and return at once, except on the eager
/// host, which computes inside the call.
///
/// This is a shared handle. A tensor may be used on any stream of its device and from any thread:
/// the binding adds the waits. Dropping the last handle waits for the queued work, but has no way
/// to report a fault, so [synchronise](Stream::synchronize) first.
#[derive(Clone)]
pub struct Stream {
    queue: Arc<Queue>,
    mode: Mode,
}

/// What becomes of work that is given to a stream handle.
#[derive(Clone)]
pub(crate) enum Mode {
    Live,
    /// It is recorded for a graph. The stream is private; this is the one that began the capture.
    Capturing(Arc<Stream>),
    /// It stops after phase 1, for the plan with this number.
    Planning(u64),
}

struct Queue {
    device: Device,
    lane: usize,
}

impl Device {
    /// A new stream.
    pub fn stream(&self) -> Result<Stream> {
        let _entered = self.enter()?;
        let mut raw = Raw::NULL;
        // SAFETY: the handle is valid to write.
        unsafe { call!(self.api(), aclrtCreateStream(&mut raw.0))? };
        let lane = self.0.ledger().add_lane(raw);
        Ok(Stream { queue: Arc::new(Queue { device: self.clone(), lane }), mode: Mode::Live })
    }
}

impl Stream {
    /// The device that the stream belongs to.
    #[inline]
    pub fn device(&self) -> &Device {
        &self.queue.device
    }

    /// Waits for all queued work.
    ///
    /// # Errors
    ///
    /// This is where a kernel's fault shows. CANN reports it only once, so a failure poisons the
    /// stream: every later call on it fails with [`ErrorKind::Poisoned`].
    pub fn synchronize(&self) -> Result<()> {
        self.require_live("synchronize")?;
        self.device().0.synchronize(self.lane())
    }

    /// Whether all queued work has run, without waiting. It does not tell whether the work
    /// succeeded.
    pub fn is_idle(&self) -> Result<bool> {
        self.require_live("is_idle")?;
        let device = self.device();
        let (raw, end) = self.position()?;
        let _entered = device.enter()?;
        let mut status = !ACL_STREAM_STATUS_COMPLETE;
        // SAFETY: this handle keeps the stream alive, and the status is valid to write.
        unsafe { call!(device.api(), aclrtStreamQuery(raw.0, &mut status))? };
        if status == ACL_STREAM_STATUS_COMPLETE {
            device.0.ledger().mark_done(end);
        }
        Ok(status == ACL_STREAM_STATUS_COMPLETE)
    }

    /// Fails if the stream is poisoned.
    pub(crate) fn check_usable(&self) -> Result<()> {
        self.position().map(drop)
    }

    /// The C handle and the last submission, unless the stream is poisoned.
    pub(super) fn position(&self) -> Result<(Raw, super::ledger::Stamp)> {
        let ledger = self.device().0.ledger();
        let lane = &ledger.lanes[self.lane()];
        lane.check().map(|()| (lane.raw, ledger.end_of(self.lane())))
    }

    #[inline]
    pub(super) fn lane(&self) -> usize {
        self.queue.lane
    }

    #[inline]
    pub(crate) fn mode(&self) -> &Mode {
        &self.mode
    }

    pub(crate) fn in_mode(&self, mode: Mode) -> Self {
        Self { queue: self.queue.clone(), mode }
    }

    /// The stream that really runs things on this one's behalf, and lends it its workspace.
    #[inline]
    pub(super) fn home(&self) -> &Self {
        if let Mode::Capturing(home) = &self.mode { home } else { self }
    }

    /// Refuses something that a capture or a plan cannot record.
    pub(crate) fn require_live(&self, what: &str) -> Result<()> {
        self.require_live_because(what, "it would have to happen now, and this stream only records")
    }

    #[inline]
    pub(crate) fn require_live_because(&self, what: &str, why: &str) -> Result<()> {
        let place = match self.mode {
            Mode::Live => return Ok(()),
            Mode::Capturing(_) => "a capture",
            Mode::Planning(_) => "a plan",
        };
        Err(Error::new(ErrorKind::Capture, format_args!("{what}: not possible in {place}: {why}")))
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        let device = &self.device.0;
        let end = device.ledger().end_of(self.lane);
        let is_over = device.drain(end);
        let entered = device.enter_to_release();
        let gate = device.ledger().lanes[self.lane].gate.clone();
        let mut is_alive = lock(&gate);
        let (raw, event) = {
            let ledger = &mut *device.ledger();
            let lane = &mut ledger.lanes[self.lane];
            if let Some(workspace) = lane.workspace.take() {
                ledger.pool.release(workspace);
            }
            if !is_over {
                // The stream and the memory that it may still use are leaked.
                let unknown =
                    || Error::new(ErrorKind::Other, "a dropped stream could not be synchronised");
                lane.poison.get_or_insert_with(unknown);
                return;
            }
            (*is_alive, lane.is_vacant, lane.poison) = (false, true, None);
            (lane.raw, lane.event.take())
        };
        // SAFETY: all of the lane's work is done, so no stamp leads anyone to these handles, and a
        // waiter that already has the stream's finds its gate closed.
        unsafe {
            if let Some(event) = event {
                let _ = call!(device.api, aclrtDestroyEvent(event.0));
            }
            if entered.is_ok() {
                let _ = call!(device.api, aclrtDestroyStream(raw.0));
            }
        }
    }
}

impl fmt::Debug for Stream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Stream({} on {})", self.lane(), self.device())
    }
}
