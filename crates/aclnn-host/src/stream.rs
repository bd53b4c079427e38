//! The C functions on streams, and the checks that every use of a stream handle passes.

use std::ffi::c_void;
use std::sync::MutexGuard;

use crate::context;
use crate::device::{self, Device, State, to_c};
use crate::error::*;
use crate::finding::FindingKind;
use crate::queue::Queue;

/// As on an Ascend950.
const MAX_STREAMS: usize = 1984;

/// A live stream, with its device locked.
pub(crate) struct Locked {
    pub(crate) device: &'static Device,
    pub(crate) state: MutexGuard<'static, State>,
    pub(crate) key: usize,
}

impl Locked {
    /// A stream of any context. Null is the current context's default stream.
    #[inline]
    fn any(handle: *mut c_void) -> Result<(Self, bool)> {
        let owner =
            (!handle.is_null()).then(|| device::owner(handle.addr(), "stream")).transpose()?;
        let context = context::require().map_err(|error| match owner {
            Some(device) => error.on(device),
            None => error,
        })?;
        let device = owner.unwrap_or(context.device);
        let mut state = device.state();
        let key = if handle.is_null() { context.handle } else { handle.addr() };
        if handle.is_null() {
            state.queues.entry(key).or_insert_with(|| Queue::new(key));
        }
        let queue = state.queues.get(&key);
        let queue =
            queue.ok_or_else(|| Error::stale(RT_PARAM_INVALID, "stream", key).on(device))?;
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
                    .on(stream.device))
            }
        }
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
        Err(error.breaks(FindingKind::Capture).on(self.device))
    }

    fn drain(&mut self) {
        let clock = self.state.clock_of(self.key);
        self.state.complete(&clock);
    }

    /// Runs what is queued, and reports the first fault since the last time, once.
    pub(crate) fn synchronize(&mut self) -> Result {
        self.forbid_in_capture(STREAM_CAPTURED, "waiting for the stream")?;
        self.drain();
        let findings = self.device.surface_findings();
        self.queue().fault.take().map_or(findings, Err)
    }
}

pub(crate) fn create() -> Result<*mut c_void> {
    let context = context::require()?;
    let queues = &mut context.device.state().queues;
    ensure!(queues.len() < MAX_STREAMS, NO_STREAM, "all {MAX_STREAMS} streams are in use");
    let handle = context.device.new_handle();
    queues.insert(handle, Queue::new(context.handle));
    Ok(to_c(handle))
}

pub(crate) fn destroy(handle: *mut c_void) -> Result {
    ensure!(!handle.is_null(), INVALID_PARAM, "the stream is null");
    let mut stream = Locked::own(handle)?;
    stream.forbid_in_capture(STREAM_CAPTURED, "destroying the stream")?;
    stream.drain();
    stream.state.queues.remove(&stream.key);
    Ok(())
}

/// The work runs inside this call, so no timeout can expire.
pub(crate) fn synchronize(handle: *mut c_void, timeout: i32) -> Result {
    ensure!(timeout == -1 || timeout > 0, RT_PARAM_INVALID, "the timeout is {timeout}");
    Locked::any(handle)?.0.synchronize()
}

pub(crate) fn synchronize_device() -> Result {
    let context = context::require()?;
    let mut stream = Locked::own(std::ptr::null_mut())?;
    let own = stream.state.queues.iter().filter(|(_, queue)| queue.context == context.handle);
    let keys: Vec<usize> = own.map(|(&key, _)| key).collect();
    let mut outcome = Ok(());
    for key in keys {
        stream.key = key;
        outcome = outcome.and(stream.synchronize());
    }
    outcome
}

/// 0 is complete, the other way round from an event. A fault does not show here.
pub(crate) fn query(handle: *mut c_void) -> Result<u32> {
    let (mut stream, _) = Locked::any(handle)?;
    stream.forbid_in_capture(STREAM_CAPTURED, "querying the stream")?;
    let (end, clock) = (stream.state.end_of(stream.key), stream.state.clock_of(stream.key));
    Ok(u32::from(!stream.state.poll(end, &clock)))
}
