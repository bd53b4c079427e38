//! The lowest layer: CANN's types, names and statuses, and the settings.

pub(crate) mod c_types;
pub(crate) mod config;
pub(crate) mod dtype;
pub(crate) mod error;
pub(crate) mod extension_types;
pub(crate) mod finding;
pub(crate) mod function;
pub(crate) mod release;

use std::ffi::c_void;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic is caught at the C boundary and reported, so a poisoned lock is no reason to stop.
#[inline]
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A handle as C sees it. It is a number, and points to nothing.
pub(crate) fn to_c(handle: usize) -> *mut c_void {
    std::ptr::without_provenance_mut(handle)
}
