//! The C functions on streams.

use crate::base::c_types::*;
use crate::base::function::Function;
use crate::exports::boundary::{giving, releasing, status};
use crate::state::calls::stream::{self, FOR_EVER};

/// Makes a stream in the current context.
pub unsafe extern "C" fn aclrtCreateStream(out: *mut aclrtStream) -> aclError {
    // SAFETY: the caller passes `out` null or valid to write.
    unsafe { giving(Function::aclrtCreateStream, out, || stream::create(0)) }
}

/// Makes a stream with flags. The priority has no effect.
pub unsafe extern "C" fn aclrtCreateStreamWithConfig(
    out: *mut aclrtStream,
    _priority: u32,
    flags: u32,
) -> aclError {
    // SAFETY: the caller passes `out` null or valid to write.
    unsafe { giving(Function::aclrtCreateStreamWithConfig, out, || stream::create(flags)) }
}

/// Runs what is queued and destroys the stream, without reporting a fault.
pub unsafe extern "C" fn aclrtDestroyStream(handle: aclrtStream) -> aclError {
    releasing(Function::aclrtDestroyStream, || stream::destroy(handle))
}

/// Destroys the stream together with the tasks that have not run.
pub unsafe extern "C" fn aclrtDestroyStreamForce(handle: aclrtStream) -> aclError {
    releasing(Function::aclrtDestroyStreamForce, || stream::destroy_by_force(handle))
}

/// With `ACL_STOP_ON_FAILURE`, a fault stops the stream's whole context for good.
pub unsafe extern "C" fn aclrtSetStreamFailureMode(handle: aclrtStream, mode: u64) -> aclError {
    status(Function::aclrtSetStreamFailureMode, || stream::set_failure_mode(handle, mode))
}

/// Drops the tasks that have not finished. Only a synchronise that is in progress learns of that.
pub unsafe extern "C" fn aclrtStreamAbort(handle: aclrtStream) -> aclError {
    status(Function::aclrtStreamAbort, || stream::abort(handle))
}

/// Runs what is queued, and reports the first fault since the last time.
pub unsafe extern "C" fn aclrtSynchronizeStream(handle: aclrtStream) -> aclError {
    status(Function::aclrtSynchronizeStream, || stream::synchronize(handle, FOR_EVER))
}

/// As [`aclrtSynchronizeStream`]. The timeout never expires.
pub unsafe extern "C" fn aclrtSynchronizeStreamWithTimeout(
    handle: aclrtStream,
    ms: i32,
) -> aclError {
    status(Function::aclrtSynchronizeStreamWithTimeout, || stream::synchronize(handle, ms))
}

/// Tells whether all queued work has run. A fault shows here only if it has stopped the context.
pub unsafe extern "C" fn aclrtStreamQuery(
    handle: aclrtStream,
    out: *mut aclrtStreamStatus,
) -> aclError {
    // SAFETY: the caller passes `out` null or valid to write.
    unsafe { giving(Function::aclrtStreamQuery, out, || stream::query(handle)) }
}
