//! Making a device's context current, and restoring the one that was.

use std::cell::Cell;
use std::marker::PhantomData;

use super::Raw;
use crate::Result;
use crate::sys::{ACL_SUCCESS, Api, call};

thread_local! {
    // It has no destructor, so it can be used to the very end.
    static IS_IN_KERNEL: Cell<bool> = const { Cell::new(false) };
}

/// Runs the closure of a CPU kernel, which must not unwind.
#[cfg(feature = "host")]
pub(crate) fn run_as_kernel<T>(kernel: impl FnOnce() -> T) -> T {
    IS_IN_KERNEL.set(true);
    let outcome = kernel();
    IS_IN_KERNEL.set(false);
    outcome
}

/// Whether this thread is running a CPU kernel. It can enter no context then, which stops nearly all
/// calls. The others must wait for no thread, since that may be waiting for the kernel's device.
pub(super) fn is_in_kernel() -> bool {
    IS_IN_KERNEL.get()
}

/// Proof that a device's context is current on this thread. Dropping it restores the previous one.
///
/// Other code on the thread may switch contexts at any time, so this is asked afresh on each entry.
pub(crate) struct Entered {
    api: &'static Api,
    /// Null if there is nothing to restore. CANN cannot restore "no context".
    previous: Raw,
    not_send: PhantomData<*const ()>,
}

impl Entered {
    #[inline]
    pub(super) fn switch_to(api: &'static Api, context: Raw) -> Result<Self> {
        let mut previous = current(api);
        if previous == context {
            previous = Raw::NULL;
        } else {
            // SAFETY: the context is a device's default one, which nobody resets.
            unsafe { set_current(api, context)? };
        }
        Ok(Self { api, previous, not_send: PhantomData })
    }

    /// Takes a reference to a device's default context, for good, and enters it.
    pub(super) fn open(api: &'static Api, ordinal: i32) -> Result<(Self, Raw)> {
        let entered = Self { api, previous: current(api), not_send: PhantomData };
        let mut context = Raw::NULL;
        // SAFETY: CANN checks the ordinal, and the context is valid to write.
        unsafe {
            call!(api, aclrtSetDevice(ordinal))?;
            call!(api, aclrtGetCurrentContext(&mut context.0))?;
        }
        Ok((entered, context))
    }
}

#[inline]
fn current(api: &Api) -> Raw {
    let mut context = Raw::NULL;
    // SAFETY: the context is valid to write.
    if unsafe { (api.runtime.aclrtGetCurrentContext.call)(&mut context.0) } == ACL_SUCCESS {
        return context;
    }
    api.take_message();
    Raw::NULL
}

/// # Safety
///
/// CANN gave the context.
#[cold]
unsafe fn set_current(api: &Api, context: Raw) -> Result<()> {
    // SAFETY: the caller's promise.
    unsafe { call!(api, aclrtSetCurrentContext(context.0)) }
}

impl Drop for Entered {
    #[inline]
    fn drop(&mut self) {
        if self.previous != Raw::NULL {
            // SAFETY: CANN gave this context, and checks that it is still alive.
            let _ = unsafe { set_current(self.api, self.previous) };
        }
    }
}
