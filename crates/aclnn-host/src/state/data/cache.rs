//! Each thread's cache of the calls that it has run. A hit cannot be made repeatable.
//!
//! CANN's other state for a thread is imitated here too, as far as it can be destroyed too early.

use std::cell::RefCell;
use std::collections::VecDeque;

use aclnn_kernels::Kernel;

use crate::base::config::CONFIG;
use crate::base::error::{ACLNN_INNER, Error, Result};
use crate::base::finding::FindingKind;

/// What is remembered of a call.
#[derive(Clone)]
pub(crate) struct Entry {
    /// The kernel that it ran and a fingerprint of that kernel's scalars, if its key leaves them out.
    pub(crate) kernel: Option<Box<(Kernel, u64)>>,
}

#[derive(Default)]
struct Cache {
    entries: foldhash::HashMap<u64, Entry>,
    /// The keys, oldest first.
    order: VecDeque<u64>,
}

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
    /// Stands for CANN's list of a kernel's arguments, which a thread's first vector kernel makes.
    static KERNEL_ARGUMENTS: Vec<usize> = const { Vec::new() };
}

/// CANN uses its cache in both phases without a check, and crashes if the thread has destroyed it.
/// The other functions here may be called only after this one has succeeded.
#[inline]
pub(crate) fn require() -> Result {
    CACHE.try_with(|_| ()).map_err(|_| is_gone("executor cache"))
}

/// The same for the state that only the launch of a vector kernel uses.
#[inline]
pub(crate) fn require_kernel_arguments() -> Result {
    KERNEL_ARGUMENTS.try_with(|_| ()).map_err(|_| is_gone("list of kernel arguments"))
}

fn is_gone(state: &str) -> Box<Error> {
    let message = format!("the thread is exiting and its {state} is gone, so CANN would crash");
    Error::new(ACLNN_INNER, message).breaks(FindingKind::ThreadExit)
}

#[inline]
pub(crate) fn look_up(key: u64) -> Option<Entry> {
    CACHE.with_borrow(|cache| cache.entries.get(&key).cloned())
}

pub(crate) fn remember(key: u64, entry: Entry) {
    CACHE.with_borrow_mut(|cache| {
        if cache.entries.insert(key, entry).is_none() {
            cache.order.push_back(key);
        }
        if cache.order.len() > CONFIG.cache_limit
            && let Some(oldest) = cache.order.pop_front()
        {
            cache.entries.remove(&oldest);
        }
    });
}
