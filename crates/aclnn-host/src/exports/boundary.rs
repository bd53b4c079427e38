//! What every C function does around its work: count, inject a failure, catch a panic, and turn an
//! error into a status, a message and a finding.

use std::cell::RefCell;
use std::ffi::{CString, c_char, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use crate::base::c_types::{HCCL_E_RUNTIME, HcclResult, aclOpExecutor, aclrtStream};
use crate::base::error::{ACLNN_NULL, Error, INTERNAL, INVALID_PARAM, Result, ensure};
use crate::base::function::Function;
use crate::rules::{Call, Job, Planned};
use crate::state::calls::executor;
use crate::state::calls::objects::Objects;
use crate::state::machine::context;
use crate::state::machine::registry;

/// Unread messages pile up as in CANN, but only this far.
const MAX_MESSAGE: usize = 4096;

thread_local! {
    /// The messages not yet read, and the buffer that was last handed out.
    static MESSAGES: RefCell<(String, CString)> = RefCell::default();
}

/// The body of a function that returns a status.
#[inline]
pub(super) fn status(function: Function, body: impl FnOnce() -> Result) -> i32 {
    status_or(function, body, || Ok(()))
}

/// The same, with what the function still does when a test makes it fail.
#[inline]
pub(super) fn status_or(
    function: Function,
    body: impl FnOnce() -> Result,
    when_injected: impl FnOnce() -> Result,
) -> i32 {
    call(function, body, when_injected).err().unwrap_or(0)
}

/// The body of one of HCCL's functions.
pub(super) fn hccl_status(function: Function, body: impl FnOnce() -> Result) -> HcclResult {
    hccl_status_or(function, body, || Ok(()))
}

/// The same, with what the function still does when a test makes it fail.
pub(super) fn hccl_status_or(
    function: Function,
    body: impl FnOnce() -> Result,
    when_injected: impl FnOnce() -> Result,
) -> HcclResult {
    // HCCL has one status for all of the runtime's, which start here.
    const FIRST_OF_RUNTIME: i32 = 100_000;
    let body = || {
        body().map_err(|mut error| {
            if error.status >= FIRST_OF_RUNTIME {
                error.status = HCCL_E_RUNTIME as i32;
            }
            error
        })
    };
    status_or(function, body, when_injected) as HcclResult
}

/// The body of a function that releases something, which it does even when a test makes it fail.
#[inline]
pub(super) fn releasing(function: Function, release: impl Fn() -> Result) -> i32 {
    status_or(function, &release, &release)
}

/// The body of a function that stores what `make` gives through `out`, and returns a status.
///
/// # Safety
///
/// `out` is null or valid to write.
#[inline]
pub(super) unsafe fn giving<T>(
    function: Function,
    out: *mut T,
    make: impl FnOnce() -> Result<T>,
) -> i32 {
    // SAFETY: the caller's promise.
    status(function, || unsafe { put(out, make) })
}

/// The body of a function that returns a pointer, which is null if it fails.
#[inline]
pub(super) fn pointer<P: Default>(function: Function, body: impl FnOnce() -> Result<P>) -> P {
    call(function, body, || Ok(())).unwrap_or_default()
}

/// The body of a Rust function that returns a value, or else a status.
pub(super) fn value<T>(
    function: Function,
    body: impl FnOnce() -> Result<T>,
) -> std::result::Result<T, i32> {
    call(function, body, || Ok(()))
}

/// The body of an operator's `…GetWorkspaceSize`.
///
/// # Safety
///
/// `workspace_size` and `executor` are null or valid to write.
#[inline]
pub(super) unsafe fn phase_1(
    function: Function,
    call: Call,
    rule: impl FnOnce(&Objects) -> Result<Job>,
    workspace_size: *mut u64,
    executor: *mut *mut aclOpExecutor,
) -> i32 {
    status(function, || {
        ensure!(
            !workspace_size.is_null() && !executor.is_null(),
            ACLNN_NULL,
            "an argument is null"
        );
        let planned: Planned = call.plan(rule)?;
        // SAFETY: not null, so valid by the caller's promise.
        unsafe {
            if let Some(bytes) = planned.workspace {
                workspace_size.write(bytes);
            }
            executor.write(planned.executor);
        }
        Ok(())
    })
}

/// The body of an operator's phase 2, which consumes a one-shot executor even if it fails.
pub(super) fn phase_2(
    function: Function,
    workspace: *mut c_void,
    workspace_size: u64,
    handle: *mut aclOpExecutor,
    stream: aclrtStream,
) -> i32 {
    let run = || executor::run(function, workspace, workspace_size, handle, stream);
    status_or(function, run, || executor::abandon(handle))
}

/// Runs `body`, or `when_injected` if this call was chosen to fail.
#[inline]
fn call<T>(
    function: Function,
    body: impl FnOnce() -> Result<T>,
    when_injected: impl FnOnce() -> Result,
) -> std::result::Result<T, i32> {
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        match context::current().and_then(|context| context.device.calls.enter(function)) {
            None => body(),
            Some(status) => when_injected().and(Err(Error::new(status, "injected failure"))),
        }
    }));
    outcome
        .unwrap_or_else(|_| Err(Error::new(INTERNAL, "the host runtime panicked")))
        .map_err(|error| fail(function, &error))
}

#[cold]
fn fail(function: Function, error: &Error) -> i32 {
    let current = || context::current().map(|context| context.device);
    if let Some(rule) = error.broken
        && let Some(device) =
            error.device.and_then(registry::find).or_else(current).or_else(|| registry::find(0))
    {
        device.report(rule, function, &error.message);
    }
    // The message is lost if the thread is already exiting.
    let _ = MESSAGES.try_with(|messages| {
        let unread = &mut messages.borrow_mut().0;
        if unread.len() > MAX_MESSAGE {
            unread.clear();
        }
        *unread += &error.message;
        unread.push('\n');
    });
    error.status
}

pub(super) fn recent_message() -> *const c_char {
    let take = |messages: &RefCell<(String, CString)>| {
        let (unread, buffer) = &mut *messages.borrow_mut();
        *buffer = CString::new(std::mem::take(unread)).unwrap_or_default();
        if buffer.is_empty() { ptr::null() } else { buffer.as_ptr() }
    };
    MESSAGES.try_with(take).unwrap_or(ptr::null())
}

/// Stores what `make` returns in an output parameter, which is checked first.
///
/// # Safety
///
/// `out` is null or valid to write.
pub(super) unsafe fn put<T>(out: *mut T, make: impl FnOnce() -> Result<T>) -> Result {
    ensure!(!out.is_null(), INVALID_PARAM, "an output parameter is null");
    let value = make()?;
    // SAFETY: not null, so valid by the caller's promise.
    unsafe { out.write(value) };
    Ok(())
}

/// The array behind a pointer and a count.
///
/// # Safety
///
/// `data` is null or points to `count` values that stay unchanged for `'a`.
pub(super) unsafe fn array<'a, T>(data: *const T, count: u64) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    ensure!(!data.is_null(), INVALID_PARAM, "an array of {count} elements is null");
    // SAFETY: not null, so valid by the caller's promise.
    Ok(unsafe { std::slice::from_raw_parts(data, count as usize) })
}
