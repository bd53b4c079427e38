//! Streams, and the checks that every use of a stream handle passes.

use std::ffi::c_void;
use std::sync::MutexGuard;

use crate::base::c_types::{ACL_STOP_ON_FAILURE, ACL_STREAM_FAST_LAUNCH};
use crate::base::error::*;
use crate::base::finding::FindingKind;
use crate::base::to_c;
use crate::state::data::mark::Mark;
use crate::state::machine::context;
use crate::state::machine::device::{Device, State};
use crate::state::machine::queue::Queue;
use crate::state::machine::registry;

/// As on an Ascend950.
const MAX_STREAMS: usize = 1984;

/// `ACL_STREAM_PERSISTENT`, `ACL_STREAM_CPU_SCHEDULE` and `ACL_STREAM_DEVICE_USE_ONLY`, which make
/// streams that do not run what the host queues on them.
const SPECIAL_STREAMS: u32 = 0x4 | 0x10 | 0x20;

/// The timeout that stands for none.
pub(crate) const FOR_EVER: i32 = -1;

/// A live stream, with its device locked.
pub(crate) struct Locked {
    pub(crate) device: &'static Device,
    pub(crate) state: MutexGuard<'static, State>,
    /// Its place in [`State::queues`]: its handle, or for a default stream that of its context.
    pub(crate) key: usize,
}

impl Locked {
    /// A stream of any context, and whether that is the current one. Null is the current context's
    /// default stream.
    #[inline]
    fn any(handle: *mut c_void) -> Result<(Self, bool)> {
        let owner =
            (!handle.is_null()).then(|| registry::owner(handle.addr(), "stream")).transpose()?;
        let context = context::require().map_err(|error| match owner {
            Some(device) => error.on(device.ordinal),
            None => error,
        })?;
        let device = owner.unwrap_or(context.device);
        let mut state = device.state();
        let key = if handle.is_null() { context.handle } else { handle.addr() };
        if handle.is_null() {
            state.queues.entry(key).or_insert_with(|| Queue::new(key));
        }
        let queue = state.queues.get(&key);
        let queue = queue
            .ok_or_else(|| Error::stale(RT_PARAM_INVALID, "stream", key).on(device.ordinal))?;
        let is_own = queue.context == context.handle;
        Ok((Self { device, state, key }, is_own))
    }

    /// A stream of the current context.
    #[inline]
    pub(crate) fn own(handle: *mut c_void) -> Result<Self> {
        match Self::any(handle)? {
            (stream, true) => Ok(stream),
            (stream, false) => {
                let message = format!("stream {handle:p} belongs to another context");
                Err(Error::new(STREAM_CONTEXT, message)
                    .breaks(FindingKind::Context)
                    .on(stream.device.ordinal))
            }
        }
    }

    /// A stream of the current context that can take one more task.
    #[inline]
    pub(crate) fn for_task(handle: *mut c_void) -> Result<Self> {
        let mut stream = Self::own(handle)?;
        let key = stream.key;
        if (stream.state.pauses > 0 || stream.state.has_collectives)
            && let Some(oldest) = stream.state.oldest_of_full_queue(key)
        {
            stream = stream.reach(oldest)?;
        }
        stream.state.require_unstopped(key)?;
        Ok(stream)
    }

    /// Runs the stream up to `mark`. Fails if it was destroyed during a wait for that.
    fn reach(self, mark: Mark) -> Result<Self> {
        let Self { device, state, key } = self;
        let state = device.reach(state, mark);
        if !state.queues.contains_key(&key) {
            return Err(Error::stale(RT_PARAM_INVALID, "stream", key).on(device.ordinal));
        }
        Ok(Self { device, state, key })
    }

    pub(crate) fn queue(&mut self) -> &mut Queue {
        self.state.queues.entry(self.key).or_default()
    }

    /// Fails, and spoils the capture, if the stream is capturing.
    pub(crate) fn forbid_in_capture(&mut self, status: i32, what: &str) -> Result {
        let Some(capture) = &mut self.queue().capture else {
            return Ok(());
        };
        capture.spoiled = true;
        let error = Error::new(status, format!("{what} is forbidden during a capture"));
        Err(error.breaks(FindingKind::Capture).on(self.device.ordinal))
    }

    fn drain(self) -> Result<Self> {
        let end = self.state.end_of(self.key);
        let clock = self.state.clock_of(self.key);
        let mut stream = self.reach(end)?;
        stream.state.complete(&clock);
        Ok(stream)
    }

    /// Runs what is queued, and reports the first fault since the last time. It does so once,
    /// unless the fault has stopped the context.
    pub(crate) fn synchronize(mut self) -> Result<Self> {
        self.forbid_in_capture(STREAM_CAPTURED, "waiting for the stream")?;
        let aborts = self.queue().aborts;
        let mut stream = self.drain()?;
        ensure!(stream.queue().aborts == aborts, STREAM_ABORT, "the stream was aborted");
        let findings = stream.device.surface_findings();
        let for_good = stream.state.stopped_by(stream.key).cloned().map(Box::new);
        match stream.queue().fault.take().or(for_good) {
            Some(fault) => Err(fault),
            None => findings.map(|()| stream),
        }
    }
}

/// Like CANN, this ignores the flags that it does not know.
pub(crate) fn create(flags: u32) -> Result<*mut c_void> {
    let special = flags & SPECIAL_STREAMS;
    ensure!(special == 0, NOT_SUPPORTED, "the host runtime has no streams with flags {special:#x}");
    let context = context::require()?;
    let queues = &mut context.device.state().queues;
    ensure!(queues.len() < MAX_STREAMS, NO_STREAM, "all {MAX_STREAMS} streams are in use");
    let handle = context.device.new_handle();
    let mut queue = Queue::new(context.handle);
    queue.fast_launch = flags & ACL_STREAM_FAST_LAUNCH != 0;
    queues.insert(handle, queue);
    Ok(to_c(handle))
}

fn for_destruction(handle: *mut c_void) -> Result<Locked> {
    ensure!(!handle.is_null(), INVALID_PARAM, "the stream is null");
    let mut stream = Locked::own(handle)?;
    stream.forbid_in_capture(STREAM_CAPTURED, "destroying the stream")?;
    Ok(stream)
}

/// On an Ascend950 a wait tests a counter of the stream that recorded the event. Destroying that
/// stream sets the counter to 0, so a wait that the device has not passed yet never ends.
fn remove(mut stream: Locked) -> Result {
    stream.state.queues.remove(&stream.key);
    stream.device.progressed.notify_all();
    let Some(waiter) = stream.state.waiter_on(stream.key) else {
        return Ok(());
    };
    let message = format!(
        "stream {:#x} is destroyed while stream {waiter:#x} may still wait for an event that was \
         recorded on it, and on a device that wait would never end",
        stream.key
    );
    Err(Error::new(RT_PARAM_INVALID, message)
        .breaks(FindingKind::FreedInUse)
        .on(stream.device.ordinal))
}

pub(crate) fn destroy(handle: *mut c_void) -> Result {
    remove(for_destruction(handle)?.drain()?)
}

/// The tasks that have not run yet never do.
pub(crate) fn destroy_by_force(handle: *mut c_void) -> Result {
    remove(for_destruction(handle)?)
}

/// Stopping on a failure holds for every stream of the context, and cannot be turned off.
pub(crate) fn set_failure_mode(handle: *mut c_void, mode: u64) -> Result {
    let mut stream = Locked::own(handle)?;
    let queue = stream.queue();
    if mode & u64::from(ACL_STOP_ON_FAILURE) == 0 {
        ensure!(!queue.stops_on_failure, NOT_SUPPORTED, "the stream stops on a failure for good");
        return Ok(());
    }
    queue.stops_on_failure = true;
    let context = queue.context;
    stream.state.stopping.entry(context).or_default();
    Ok(())
}

pub(crate) fn abort(handle: *mut c_void) -> Result {
    let mut stream = Locked::own(handle)?;
    stream.state.abort(stream.key);
    stream.device.progressed.notify_all();
    Ok(())
}

/// The timeout never expires: the work runs inside this call, and a collective has its own.
pub(crate) fn synchronize(handle: *mut c_void, timeout: i32) -> Result {
    ensure!(timeout == FOR_EVER || timeout > 0, RT_PARAM_INVALID, "the timeout is {timeout}");
    let (mut stream, _) = Locked::any(handle)?;
    let is_unfinished = !stream.queue().is_idle();
    stream.state.spinning_synchronises += u64::from(is_unfinished);
    stream.synchronize().map(drop)
}

pub(crate) fn synchronize_device() -> Result {
    let context = context::require()?;
    let keys: Vec<usize> = {
        let state = Locked::own(std::ptr::null_mut())?.state;
        let own = state.queues.iter().filter(|(_, queue)| queue.context == context.handle);
        own.map(|(&key, _)| key).collect()
    };
    let mut outcome = Ok(());
    for key in keys {
        let stream = Locked { device: context.device, state: context.device.state(), key };
        // Another thread may have destroyed the stream since.
        if stream.state.queues.contains_key(&key) {
            outcome = outcome.and(stream.synchronize().map(drop));
        }
    }
    outcome
}

/// 0 is complete, the other way round from an event. A fault shows here only if it has stopped the
/// context.
pub(crate) fn query(handle: *mut c_void) -> Result<u32> {
    let (mut stream, _) = Locked::any(handle)?;
    stream.forbid_in_capture(STREAM_CAPTURED, "querying the stream")?;
    stream.state.require_unstopped(stream.key)?;
    let end = stream.state.end_of(stream.key);
    let clock = stream.state.clock_of(stream.key);
    Ok(u32::from(!stream.state.poll(end, &clock)))
}
