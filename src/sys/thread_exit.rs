//! Noticing that this thread is exiting, before CANN's own thread-locals are destroyed.
//!
//! CANN keeps its executor cache, its launch state and its error text in C++ thread-locals. The
//! destructor of a Rust thread-local may run after theirs, and a call from there would use freed
//! memory. Destructors run in the reverse order of their registration, and CANN registers each on
//! first use. So after a thread's first call of each kind we register one of our own, a *sentinel*,
//! which then runs before any that the call registered.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The size of `RECENT`.
const RECENT_KINDS: usize = 512;
/// 2^64 divided by the golden ratio. The high bits of a product with it depend on all of the factor's.
const SCATTER: u64 = 0x9E37_79B9_7F4A_7C15;

/// A kind of call that may make thread-locals in CANN, the first time that a thread makes it. It is a
/// hash, whose high bits give its place in `RECENT`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct CallKind(u64);

thread_local! {
    // These two have no destructor, so they can be used to the very end.
    static IS_EXITING: Cell<bool> = const { Cell::new(false) };
    /// Some members of `MADE`, which spare most launches a search of it.
    static RECENT: [Cell<CallKind>; RECENT_KINDS] =
        const { [const { Cell::new(CallKind::NONE) }; RECENT_KINDS] };
    /// Each kind of call that this thread has made.
    static MADE: RefCell<HashSet<CallKind>> = RefCell::default();
}

/// Whether some of CANN's state for this thread may be gone.
#[inline]
pub(crate) fn is_exiting() -> bool {
    IS_EXITING.get()
}

impl CallKind {
    const NONE: Self = Self(u64::MAX);
    /// Reading the error message.
    pub(super) const MESSAGE: Self = Self::hash(0);
    pub(crate) const HCCL_ROOT_INFO: Self = Self::hash(1);
    pub(crate) const HCCL_INIT: Self = Self::hash(2);
    pub(crate) const HCCL_DESTROY: Self = Self::hash(3);
    const FIRST_HCCL_OPERATION: u64 = 4;
    /// Where [`Self::new`] begins, which leaves room for all of HCCL's operations.
    const FIRST_UNNAMED: u64 = 32;

    /// Different numbers give different kinds, since the factor is odd.
    #[inline]
    const fn hash(number: u64) -> Self {
        Self(number.wrapping_mul(SCATTER))
    }

    /// One of HCCL's few operations, by any numbering from 0.
    pub(crate) fn hccl_operation(index: usize) -> Self {
        Self::hash(Self::FIRST_HCCL_OPERATION + index as u64)
    }

    /// A kind of its own, such as the calls of one operator.
    pub(crate) fn new() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(CallKind::FIRST_UNNAMED);
        Self::hash(NEXT.fetch_add(1, Relaxed))
    }

    /// The narrower kind of those calls that share a detail. A thread keeps each kind and its sentinel
    /// until it exits, so a detail must have few values.
    #[inline]
    pub(crate) fn with(self, detail: u64) -> Self {
        Self::hash(self.0.rotate_left(32) ^ detail)
    }

    /// [`Self::with`] for a size, which counts to a power of two.
    #[inline]
    pub(crate) fn with_size(self, size: u64) -> Self {
        self.with(size.leading_zeros().into())
    }

    /// Call this straight after the call to CANN.
    #[inline]
    pub(crate) fn was_made(self) {
        let place = (self.0 >> (u64::BITS - RECENT_KINDS.ilog2())) as usize;
        if RECENT.with(|recent| recent[place].replace(self)) != self {
            self.register_if_new();
        }
    }

    #[cold]
    fn register_if_new(self) {
        // `MADE` is older than every sentinel, so one has run by the time that it is gone.
        if MADE.try_with(|made| made.borrow_mut().insert(self)) == Ok(true) {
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
