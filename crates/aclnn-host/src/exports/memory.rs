//! The C functions that allocate, copy and fill memory.

use std::ffi::c_void;

use crate::base::c_types::*;
use crate::base::function::Function;
use crate::exports::boundary::{giving, put, releasing, status};
use crate::state::calls::allocation::{self, DEFAULT_POLICY};
use crate::state::calls::transfer::{Transfer, is_skipped};
use crate::state::data::memory::Kind;

/// Allocates device memory.
pub unsafe extern "C" fn aclrtMalloc(
    out: *mut *mut c_void,
    size: usize,
    policy: aclrtMemMallocPolicy,
) -> aclError {
    // SAFETY: the caller passes `out` null or valid to write.
    unsafe {
        giving(Function::aclrtMalloc, out, || allocation::allocate(Kind::Device, size, policy))
    }
}

/// Allocates pinned memory.
pub unsafe extern "C" fn aclrtMallocHost(out: *mut *mut c_void, size: usize) -> aclError {
    // SAFETY: the caller passes `out` null or valid to write.
    unsafe {
        giving(Function::aclrtMallocHost, out, || {
            allocation::allocate(Kind::Pinned, size, DEFAULT_POLICY)
        })
    }
}

/// Frees device memory, without waiting for queued work.
pub unsafe extern "C" fn aclrtFree(at: *mut c_void) -> aclError {
    releasing(Function::aclrtFree, || allocation::free(Kind::Device, at))
}

/// Frees pinned memory, without waiting for queued work.
pub unsafe extern "C" fn aclrtFreeHost(at: *mut c_void) -> aclError {
    releasing(Function::aclrtFreeHost, || allocation::free(Kind::Pinned, at))
}

/// The free and total bytes of the current device.
pub unsafe extern "C" fn aclrtGetMemInfo(
    _kind: aclrtMemAttr,
    free: *mut usize,
    total: *mut usize,
) -> aclError {
    status(Function::aclrtGetMemInfo, || {
        let (free_bytes, total_bytes) = allocation::info()?;
        // SAFETY: the caller passes both null or valid to write.
        unsafe {
            put(free, || Ok(free_bytes))?;
            put(total, || Ok(total_bytes))
        }
    })
}

/// Copies now, ordered against no stream.
pub unsafe extern "C" fn aclrtMemcpy(
    to: *mut c_void,
    room: usize,
    from: *const c_void,
    count: usize,
    kind: aclrtMemcpyKind,
) -> aclError {
    status(Function::aclrtMemcpy, || {
        if is_skipped(count) {
            return Ok(());
        }
        let transfer = Transfer::copy(Function::aclrtMemcpy, to, room, from, count, kind)?;
        // SAFETY: the caller passes ordinary host memory only if it has `count` bytes.
        unsafe { transfer.blocking() }
    })
}

/// Queues a copy. With ordinary host memory, it synchronises and copies now instead.
pub unsafe extern "C" fn aclrtMemcpyAsync(
    to: *mut c_void,
    room: usize,
    from: *const c_void,
    count: usize,
    kind: aclrtMemcpyKind,
    stream: aclrtStream,
) -> aclError {
    status(Function::aclrtMemcpyAsync, || {
        if is_skipped(count) {
            return Ok(());
        }
        let transfer = Transfer::copy(Function::aclrtMemcpyAsync, to, room, from, count, kind)?;
        // SAFETY: the caller passes ordinary host memory only if it has `count` bytes.
        unsafe { transfer.queued(stream) }
    })
}

/// Fills now, ordered against no stream.
pub unsafe extern "C" fn aclrtMemset(
    to: *mut c_void,
    room: usize,
    byte: i32,
    count: usize,
) -> aclError {
    status(Function::aclrtMemset, || {
        if is_skipped(count) {
            return Ok(());
        }
        let transfer = Transfer::fill(Function::aclrtMemset, to, room, byte, count)?;
        // SAFETY: the caller passes ordinary host memory only if it has `count` bytes.
        unsafe { transfer.blocking() }
    })
}

/// Queues a fill.
pub unsafe extern "C" fn aclrtMemsetAsync(
    to: *mut c_void,
    room: usize,
    byte: i32,
    count: usize,
    stream: aclrtStream,
) -> aclError {
    status(Function::aclrtMemsetAsync, || {
        if is_skipped(count) {
            return Ok(());
        }
        let transfer = Transfer::fill(Function::aclrtMemsetAsync, to, room, byte, count)?;
        // SAFETY: the caller passes ordinary host memory only if it has `count` bytes.
        unsafe { transfer.queued(stream) }
    })
}
