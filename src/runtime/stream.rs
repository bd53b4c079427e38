//! A stream's life, and what a handle to it may do.

use std::fmt;
use std::sync::Arc;

use super::Device;
use super::channel::Channel;
use super::profiler::Profiler;
use super::recording::RecordingId;
use super::waiter::Waiter;
use crate::error::ensure;
use crate::sys::{ACL_STREAM_STATUS_COMPLETE, call};
use crate::{Error, ErrorKind, Result};

/// A queue of work on a device. Launches run in order, and return at once unless some two thousand
/// are already waiting on this stream. The eager host computes inside the call.
///
/// This is a shared handle. A tensor may be used on any stream of its device and from any thread:
/// the binding adds the waits. Dropping the last handle waits for the queued work, but has no way
/// to report a fault, so [synchronise](Stream::synchronize) first.
#[derive(Clone)]
pub struct Stream {
    state: Arc<StreamState>,
    mode: Mode,
}

/// What becomes of work that is given to a stream handle.
#[derive(Clone)]
pub(crate) enum Mode {
    Live,
    /// It is recorded for a graph. The stream is private, and `home` began the capture.
    Capturing {
        home: Arc<Stream>,
        recording: RecordingId,
    },
    /// It stops after phase 1, for a plan.
    Planning(RecordingId),
}

impl Mode {
    #[inline]
    pub(crate) fn recording(&self) -> Option<RecordingId> {
        match *self {
            Self::Live => None,
            Self::Capturing { recording, .. } | Self::Planning(recording) => Some(recording),
        }
    }
}

/// What all handles to one stream share.
struct StreamState {
    device: Device,
    lane: usize,
    channel: Arc<Channel>,
    waiter: Waiter,
    profiler: Profiler,
}

impl Device {
    /// A new stream.
    pub fn stream(&self) -> Result<Stream> {
        let idle = self.0.ledger().take_idle_channel();
        let channel = match idle {
            Some(channel) => channel,
            None => Arc::new(Channel::create(self.api(), &self.enter()?)?),
        };
        let lane = self.0.ledger().add_lane(channel.clone());
        let state = Arc::new(StreamState {
            device: self.clone(),
            lane,
            channel,
            waiter: Waiter::default(),
            profiler: Profiler::default(),
        });
        Ok(Stream { state, mode: Mode::Live })
    }
}

impl Stream {
    /// The device that the stream belongs to.
    #[inline]
    pub fn device(&self) -> &Device {
        &self.state.device
    }

    /// Waits for all queued work.
    ///
    /// # Errors
    ///
    /// This is where a kernel's fault shows. CANN reports it only once, so a failure poisons the
    /// stream: every later call on it fails with [`ErrorKind::Poisoned`].
    pub fn synchronize(&self) -> Result<()> {
        self.require_live("synchronize")?;
        let device = &self.device().0;
        let end = device.ledger().end_of(self.lane());
        device.synchronize_unless(end, |lanes| lanes[end.lane].is_poisoned())?;
        self.check_usable()
    }

    /// Whether all queued work has run, without waiting. It does not tell whether the work
    /// succeeded.
    pub fn is_idle(&self) -> Result<bool> {
        self.require_live("is_idle")?;
        let device = self.device();
        self.check_usable()?;
        let _entered = device.enter()?;
        let queued = self.channel().queued();
        // Anything but "complete", in case CANN writes nothing.
        let mut status = !ACL_STREAM_STATUS_COMPLETE;
        // SAFETY: the C stream lives as long as the device, and the status is valid to write.
        unsafe { call!(device.api(), aclrtStreamQuery(self.channel().raw.0, &mut status))? };
        if status == ACL_STREAM_STATUS_COMPLETE {
            device.0.ledger().lanes[self.lane()].mark_done(queued);
        }
        Ok(status == ACL_STREAM_STATUS_COMPLETE)
    }

    /// Fails if the stream is poisoned.
    pub(crate) fn check_usable(&self) -> Result<()> {
        self.device().0.ledger().lanes[self.lane()].check()
    }

    #[inline]
    pub(super) fn channel(&self) -> &Channel {
        &self.state.channel
    }

    #[inline]
    pub(super) fn lane(&self) -> usize {
        self.state.lane
    }

    pub(super) fn waiter(&self) -> &Waiter {
        &self.state.waiter
    }

    #[inline]
    pub(super) fn profiler(&self) -> &Profiler {
        &self.state.profiler
    }

    #[inline]
    pub(crate) fn mode(&self) -> &Mode {
        &self.mode
    }

    pub(crate) fn in_mode(&self, mode: Mode) -> Self {
        Self { state: self.state.clone(), mode }
    }

    /// The stream whose workspace and cached memory this one uses: the one that began the capture, or
    /// else itself.
    #[inline]
    pub(super) fn home(&self) -> &Self {
        if let Mode::Capturing { home, .. } = &self.mode { home } else { self }
    }

    /// Refuses something of another device. `subject` begins the sentence, as "the graph is on" does.
    #[inline]
    pub(crate) fn require_device(
        &self,
        operator: &str,
        subject: &str,
        theirs: &Device,
    ) -> Result<()> {
        let ours = self.device();
        ensure!(ours == theirs, operator, "{subject} {theirs}, but the stream is on {ours}");
        Ok(())
    }

    /// Refuses something that a capture or a plan cannot record.
    pub(crate) fn require_live(&self, what: &str) -> Result<()> {
        self.require_live_because(what, "it would have to happen now, and this stream only records")
    }

    #[inline]
    pub(crate) fn require_live_because(&self, what: &str, why: &str) -> Result<()> {
        let place = match self.mode {
            Mode::Live => return Ok(()),
            Mode::Capturing { .. } => "a capture",
            Mode::Planning(_) => "a plan",
        };
        Err(Error::new(ErrorKind::Capture, format_args!("{what}: not possible in {place}: {why}")))
    }
}

impl Drop for StreamState {
    fn drop(&mut self) {
        let device = &self.device.0;
        let end = device.ledger().end_of(self.lane);
        // The lane may pass to a new stream only if all of its work succeeded. The second try is for
        // a failure to enter the context, as in `enter_to_release`.
        if let Err(error) = device.prove(end).or_else(|_| device.prove(end)) {
            device.ledger().lanes[self.lane].poison(&error);
        }
        let is_over = device.drain(end);
        // A thread that is still synchronising this C stream must be done with the lane first.
        let _alone = self.channel.lock_for_synchronise();
        let ledger = &mut *device.ledger();
        let lane = &mut ledger.lanes[self.lane];
        if let Some(workspace) = lane.workspace.take() {
            ledger.pool.release(workspace);
        }
        ledger.pool.stop_sharing(self.lane);
        ledger.left_lanes.push(self.lane);
        // Otherwise the C stream, and the memory that it may still use, are leaked.
        if is_over {
            ledger.idle_channels.extend(lane.channel.take());
        }
    }
}

impl fmt::Debug for Stream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Stream({} on {})", self.lane(), self.device())
    }
}
