//! Events: recording them, waiting for them and timing them.

use std::ffi::c_void;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use crate::base::c_types::{ACL_EVENT_SYNC, ACL_EVENT_TIME_LINE};
use crate::base::error::*;
use crate::base::finding::FindingKind;
use crate::base::to_c;
use crate::state::calls::stream::Locked;
use crate::state::data::event::{Event, Kind, Record};
use crate::state::machine::context;
use crate::state::machine::device::{Device, State};
use crate::state::machine::queue::Task;
use crate::state::machine::registry;

/// As on an Ascend950.
const MAX_EVENTS: usize = 65_536;

fn find<'a>(
    state: &'a mut State,
    device: &'static Device,
    handle: *mut c_void,
) -> Result<&'a mut Event> {
    let event = state.events.get_mut(&handle.addr());
    event.ok_or_else(|| Error::stale(RT_PARAM_INVALID, "event", handle.addr()).on(device.ordinal))
}

fn owner(handle: *mut c_void) -> Result<&'static Device> {
    ensure!(!handle.is_null(), INVALID_PARAM, "the event is null");
    let device = registry::owner(handle.addr(), "event")?;
    device.require_caller_outside_kernel()?;
    Ok(device)
}

/// Locks a stream together with an event of the same device.
fn on_stream(handle: *mut c_void, stream: *mut c_void) -> Result<Locked> {
    let device = owner(handle)?;
    let stream = Locked::for_task(stream)?;
    if device.ordinal != stream.device.ordinal {
        let error = Error::new(STREAM_CONTEXT, "the event belongs to another device");
        return Err(error.breaks(FindingKind::Context));
    }
    Ok(stream)
}

/// Looks at an event from the host, which a captured one does not allow.
fn observe<T>(handle: *mut c_void, look: impl FnOnce(&mut State, Record) -> T) -> Result<T> {
    let device = owner(handle)?;
    let mut state = device.state();
    match find(&mut state, device, handle)?.record.clone() {
        Record::Captured(_) => {
            let error = Error::new(EVENT_CAPTURED, "the event was recorded during a capture");
            Err(error.breaks(FindingKind::Capture).on(device.ordinal))
        }
        record => Ok(look(&mut state, record)),
    }
}

fn flags_and_kind(handle: *mut c_void) -> Result<(u32, Kind)> {
    let device = owner(handle)?;
    find(&mut device.state(), device, handle).map(|event| (event.flags, event.kind))
}

pub(crate) fn create(flags: u32, kind: Kind) -> Result<*mut c_void> {
    ensure!(flags != 0, RT_PARAM_INVALID, "the flags are 0");
    let device = context::require()?.device;
    let events = &mut device.state().events;
    ensure!(events.len() < MAX_EVENTS, NO_EVENT, "all {MAX_EVENTS} events are in use");
    let handle = device.new_handle();
    events.insert(handle, Event { flags, kind, record: Record::Never });
    Ok(to_c(handle))
}

pub(crate) fn destroy(handle: *mut c_void) -> Result {
    let device = owner(handle)?;
    let mut state = device.state();
    find(&mut state, device, handle)?;
    state.events.remove(&handle.addr());
    Ok(())
}

pub(crate) fn record(handle: *mut c_void, stream: *mut c_void) -> Result {
    let mut stream = on_stream(handle, stream)?;
    let (device, key) = (stream.device, stream.key);
    find(&mut stream.state, device, handle)?;
    let record = if stream.queue().capture.is_some() {
        Record::Captured(key)
    } else {
        let time = Arc::<OnceLock<Instant>>::default();
        stream.state.push(device, key, Task::Timestamp(time.clone()));
        Record::At(stream.state.end_of(key), stream.state.clock_of(key), time)
    };
    find(&mut stream.state, device, handle)?.record = record;
    Ok(())
}

pub(crate) fn reset(handle: *mut c_void, stream: *mut c_void) -> Result {
    let mut stream = on_stream(handle, stream)?;
    let event = find(&mut stream.state, stream.device, handle)?;
    ensure!(
        event.kind == Kind::Plain,
        NOT_SUPPORTED,
        "an extended event is recorded again, not reset"
    );
    event.record = Record::Never;
    Ok(())
}

pub(crate) fn wait(stream: *mut c_void, handle: *mut c_void) -> Result {
    let mut stream = on_stream(handle, stream)?;
    let event = find(&mut stream.state, stream.device, handle)?;
    ensure!(
        event.flags & ACL_EVENT_SYNC != 0,
        NOT_SUPPORTED,
        "the event was made without ACL_EVENT_SYNC"
    );
    match event.record.clone() {
        Record::Never => {}
        Record::Captured(key) => {
            ensure!(key == stream.key, NOT_SUPPORTED, "the host runtime captures one stream only");
        }
        Record::At(mark, clock, _) => {
            stream.forbid_in_capture(CAPTURE_DEPENDENCY, "waiting for work outside the capture")?;
            let mut seen = stream.state.clock_of(stream.key);
            for (other, number) in clock {
                seen.entry(other).and_modify(|old| *old = number.max(*old)).or_insert(number);
            }
            stream.queue().seen = seen;
            stream.state.push(stream.device, stream.key, Task::Wait(mark));
            // CANN queues no wait for a record that it has seen complete.
            if stream.device.is_checked() && !stream.state.is_known_done(mark) {
                let wait = stream.state.end_of(stream.key).number;
                stream.queue().waits.insert(mark.stream, wait);
            }
        }
    }
    Ok(())
}

/// 1 is complete, the other way round from a stream.
pub(crate) fn query(handle: *mut c_void) -> Result<u32> {
    let (_, kind) = flags_and_kind(handle)?;
    observe(handle, |state, record| match record {
        Record::At(mark, clock, _) => {
            state.require_unstopped(mark.stream)?;
            Ok(u32::from(state.poll(mark, &clock)))
        }
        // With no record, only an extended event counts as complete.
        _ => Ok(u32::from(kind == Kind::Extended)),
    })?
}

pub(crate) fn synchronize(handle: *mut c_void) -> Result {
    let device = owner(handle)?;
    let Record::At(mark, clock, _) = observe(handle, |_, record| record)? else {
        return device.surface_findings();
    };
    let mut state = device.reach(device.state(), mark);
    state.complete(&clock);
    state.require_unstopped(mark.stream)?;
    device.surface_findings()
}

pub(crate) fn elapsed_ms(start: *mut c_void, end: *mut c_void) -> Result<f32> {
    let time = |handle| {
        let (flags, _) = flags_and_kind(handle)?;
        let is_timed = flags & ACL_EVENT_TIME_LINE != 0;
        ensure!(is_timed, NOT_SUPPORTED, "the event was made without ACL_EVENT_TIME_LINE");
        let time = observe(handle, |_, record| match record {
            Record::At(_, _, time) => time.get().copied(),
            _ => None,
        })?;
        time.ok_or_else(|| Error::new(INTERNAL, "the event was not recorded, or not reached yet"))
    };
    let start = time(start)?;
    let end = time(end)?;
    // A device subtracts in unsigned nanoseconds, so an `end` before `start` gives 584 years.
    let forward = end.saturating_duration_since(start).as_nanos() as u64;
    let backward = start.saturating_duration_since(end).as_nanos() as u64;
    Ok((forward.wrapping_sub(backward) as f64 / 1e6) as f32)
}
