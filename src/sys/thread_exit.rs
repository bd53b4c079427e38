//! Noticing that this thread is exiting, before CANN's own thread-locals are destroyed.
//!
//! CANN keeps its executor cache, its launch state and its error text in C++ thread-locals. The
//! destructor of a Rust thread-local may run after theirs, and a call from there would use freed
//! memory. Thread-locals are destroyed in the reverse order of their first use. So after each kind
//! of call that makes some of CANN's, we first use one of our own, which is then destroyed earlier.

use std::cell::Cell;

/// A kind of call that makes thread-locals in CANN, the first time that a thread makes it.
#[derive(Clone, Copy)]
pub(crate) enum Milestone {
    ErrorMessage,
    Phase1,
    Phase2,
    /// An empty call launches no kernel, and so leaves the launch state unmade.
    Phase2WithWorkspace,
}

struct Sentinel;

impl Drop for Sentinel {
    fn drop(&mut self) {
        IS_EXITING.set(true);
    }
}

thread_local! {
    // These two have no destructor, so they can be used to the very end.
    static IS_EXITING: Cell<bool> = const { Cell::new(false) };
    /// A bit for each milestone.
    static PASSED: Cell<u8> = const { Cell::new(0) };

    static AFTER_ERROR_MESSAGE: Sentinel = const { Sentinel };
    static AFTER_PHASE_1: Sentinel = const { Sentinel };
    static AFTER_PHASE_2: Sentinel = const { Sentinel };
    static AFTER_PHASE_2_WITH_WORKSPACE: Sentinel = const { Sentinel };
}

/// Whether some of CANN's state for this thread may be gone.
#[inline]
pub(crate) fn is_exiting() -> bool {
    IS_EXITING.get()
}

impl Milestone {
    /// Call this straight after the call to CANN.
    #[inline]
    pub(crate) fn pass(self) {
        if PASSED.get() & self.bit() == 0 {
            self.post_sentinel();
        }
    }

    #[inline]
    fn bit(self) -> u8 {
        1 << self as u8
    }

    #[cold]
    fn post_sentinel(self) {
        PASSED.set(PASSED.get() | self.bit());
        let sentinel = match self {
            Self::ErrorMessage => &AFTER_ERROR_MESSAGE,
            Self::Phase1 => &AFTER_PHASE_1,
            Self::Phase2 => &AFTER_PHASE_2,
            Self::Phase2WithWorkspace => &AFTER_PHASE_2_WITH_WORKSPACE,
        };
        let _ = sentinel.try_with(|_| {});
    }
}
