//! The C functions on events.

use crate::base::c_types::*;
use crate::base::function::Function;
use crate::exports::boundary::{giving, releasing, status};
use crate::state::calls::event;
use crate::state::data::event::Kind;

/// Makes an event that can be waited for and timed.
pub unsafe extern "C" fn aclrtCreateEvent(out: *mut aclrtEvent) -> aclError {
    let flags = ACL_EVENT_SYNC | ACL_EVENT_TIME_LINE;
    // SAFETY: the caller passes `out` null or valid to write.
    unsafe { giving(Function::aclrtCreateEvent, out, || event::create(flags, Kind::Plain)) }
}

/// Makes an event that is reset between its uses.
pub unsafe extern "C" fn aclrtCreateEventWithFlag(out: *mut aclrtEvent, flags: u32) -> aclError {
    // SAFETY: the caller passes `out` null or valid to write.
    unsafe { giving(Function::aclrtCreateEventWithFlag, out, || event::create(flags, Kind::Plain)) }
}

/// Makes an event that is simply recorded again.
pub unsafe extern "C" fn aclrtCreateEventExWithFlag(out: *mut aclrtEvent, flags: u32) -> aclError {
    // SAFETY: the caller passes `out` null or valid to write.
    unsafe {
        giving(Function::aclrtCreateEventExWithFlag, out, || event::create(flags, Kind::Extended))
    }
}

/// Destroys an event. Waits that are already queued still hold.
pub unsafe extern "C" fn aclrtDestroyEvent(handle: aclrtEvent) -> aclError {
    releasing(Function::aclrtDestroyEvent, || event::destroy(handle))
}

/// Marks the stream's present end.
pub unsafe extern "C" fn aclrtRecordEvent(handle: aclrtEvent, stream: aclrtStream) -> aclError {
    status(Function::aclrtRecordEvent, || event::record(handle, stream))
}

/// Forgets the last record.
pub unsafe extern "C" fn aclrtResetEvent(handle: aclrtEvent, stream: aclrtStream) -> aclError {
    status(Function::aclrtResetEvent, || event::reset(handle, stream))
}

/// Orders the stream's later work after the event's last record.
pub unsafe extern "C" fn aclrtStreamWaitEvent(stream: aclrtStream, handle: aclrtEvent) -> aclError {
    status(Function::aclrtStreamWaitEvent, || event::wait(stream, handle))
}

/// Tells whether the last record has been reached.
pub unsafe extern "C" fn aclrtQueryEventStatus(
    handle: aclrtEvent,
    out: *mut aclrtEventRecordedStatus,
) -> aclError {
    // SAFETY: the caller passes `out` null or valid to write.
    unsafe { giving(Function::aclrtQueryEventStatus, out, || event::query(handle)) }
}

/// Runs all that comes before the last record.
pub unsafe extern "C" fn aclrtSynchronizeEvent(handle: aclrtEvent) -> aclError {
    status(Function::aclrtSynchronizeEvent, || event::synchronize(handle))
}

/// The milliseconds between two records that have been reached.
pub unsafe extern "C" fn aclrtEventElapsedTime(
    ms: *mut f32,
    start: aclrtEvent,
    end: aclrtEvent,
) -> aclError {
    // SAFETY: the caller passes `ms` null or valid to write.
    unsafe { giving(Function::aclrtEventElapsedTime, ms, || event::elapsed_ms(start, end)) }
}
