//! Noticing that this thread is exiting, before CANN's own thread-locals are destroyed.
//!
//! CANN keeps its executor cache, its launch state and its error text in C++ thread-locals. The
//! destructor of a Rust thread-local may run after theirs, and a call from there would use freed
//! memory. Destructors run in the reverse order of their registration, and CANN registers each on
//! first use. So after a thread's first call of each kind we register one of our own, a *sentinel*,
//! which then runs before any that the call registered.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// How many kinds of call a thread can mark as made. That is enough for every operator of CANN, and
/// beyond it kinds share a mark.
const MARKS: usize = 4096;

/// A kind of call that may make thread-locals in CANN, the first time that a thread makes it.
#[derive(Clone, Copy)]
pub(crate) struct CallKind(usize);

thread_local! {
    // These have no destructor, so they can be used to the very end.
    static IS_EXITING: Cell<bool> = const { Cell::new(false) };
    static HAS_MADE: [Cell<bool>; MARKS] = const { [const { Cell::new(false) }; MARKS] };
}

/// Whether some of CANN's state for this thread may be gone.
#[inline]
pub(crate) fn is_exiting() -> bool {
    IS_EXITING.get()
}

impl CallKind {
    /// Reading the error message.
    pub(super) const MESSAGE: Self = Self(0);
    pub(crate) const HCCL_ROOT_INFO: Self = Self(1);
    pub(crate) const HCCL_INIT: Self = Self(2);
    pub(crate) const HCCL_DESTROY: Self = Self(3);
    const FIRST_HCCL_OPERATION: usize = 4;
    /// Where [`Self::new`] begins, which leaves room for all of HCCL's operations.
    const FIRST_UNNAMED: usize = 32;

    /// One of HCCL's few operations, by any numbering from 0.
    pub(crate) fn hccl_operation(index: usize) -> Self {
        Self(Self::FIRST_HCCL_OPERATION + index)
    }

    /// A kind of its own, such as one operator's phase 2.
    pub(crate) fn new() -> Self {
        static NEXT: AtomicUsize = AtomicUsize::new(CallKind::FIRST_UNNAMED);
        Self(NEXT.fetch_add(1, Relaxed))
    }

    /// Call this straight after the call to CANN.
    #[inline]
    pub(crate) fn was_made(self) {
        if !HAS_MADE.with(|marks| marks[self.0 % MARKS].replace(true)) {
            register_sentinel();
        }
    }
}

/// glibc keeps one list of destructors for C++ and Rust, and takes any number of entries.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[cold]
fn register_sentinel() {
    use std::ffi::{c_int, c_void};

    unsafe extern "C" {
        fn __cxa_thread_atexit_impl(
            destructor: extern "C" fn(*mut c_void),
            argument: *mut c_void,
            address_in_library: *mut c_void,
        ) -> c_int;
    }

    extern "C" fn sentinel(_: *mut c_void) {
        IS_EXITING.set(true);
    }

    // SAFETY: the destructor ignores its argument, and glibc keeps the library that holds the given
    // address loaded until it has run.
    unsafe { __cxa_thread_atexit_impl(sentinel, std::ptr::null_mut(), sentinel as *mut c_void) };
}

/// CANN exists only for glibc, so one sentinel is enough elsewhere.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
#[cold]
fn register_sentinel() {
    struct Sentinel;

    impl Drop for Sentinel {
        fn drop(&mut self) {
            IS_EXITING.set(true);
        }
    }

    thread_local!(static SENTINEL: Sentinel = const { Sentinel });
    let _ = SENTINEL.try_with(|_| {});
}
