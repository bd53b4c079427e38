//! What every C function does around its work: count, inject a failure, catch a panic, and turn an
//! error into a status, a message and a finding.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use crate::error::{Error, INTERNAL, INVALID_PARAM, Result, ensure};
use crate::interface::Function;
use crate::{context, device};

/// Unread messages pile up as in CANN, but only this far.
const MAX_MESSAGE: usize = 4096;

thread_local! {
    /// The messages not yet read, and the buffer that was last handed out.
    static MESSAGES: RefCell<(String, CString)> = RefCell::default();
}

/// Runs `body`, or `when_injected` if this call was chosen to fail.
#[inline]
pub(crate) fn call<T>(
    function: Function,
    body: impl FnOnce() -> Result<T>,
    when_injected: impl FnOnce() -> Result,
) -> std::result::Result<T, i32> {
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        match context::current().and_then(|context| context.device.count(function)) {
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
        && let Some(device) = error.device.or_else(current).or_else(|| device::find(0))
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

pub(crate) fn recent_message() -> *const c_char {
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
pub(crate) unsafe fn put<T>(out: *mut T, make: impl FnOnce() -> Result<T>) -> Result {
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
pub(crate) unsafe fn array<'a, T>(data: *const T, count: u64) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    ensure!(!data.is_null(), INVALID_PARAM, "an array of {count} elements is null");
    // SAFETY: not null, so valid by the caller's promise.
    Ok(unsafe { std::slice::from_raw_parts(data, count as usize) })
}
