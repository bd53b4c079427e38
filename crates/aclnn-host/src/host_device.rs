//! The Rust handle to a simulated device, for looking into it and making it fail.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use crate::config::{CONFIG, Schedule};
use crate::device::{self, Device, lock};
use crate::finding::Finding;
use crate::interface::Function;

/// A simulated device of its own, with its own memory, counters and findings.
///
/// C callers select it with `aclrtSetDevice(device.ordinal())`; `aclrtGetDeviceCount` does not
/// count it. A call belongs to the device whose context is current on the calling thread. Dropping
/// the last clone releases the device's memory, except about a kilobyte of bookkeeping.
#[derive(Clone)]
pub struct HostDevice(Arc<Owner>);

struct Owner(&'static Device);

impl Drop for Owner {
    fn drop(&mut self) {
        self.0.clear();
    }
}

/// What is alive on a device. The default value is nothing at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Live {
    /// Tensor, scalar, array and list descriptors.
    pub descriptors: usize,
    /// Executors that were neither run once nor destroyed.
    pub executors: usize,
    /// Streams, apart from the default one.
    pub streams: usize,
    /// Events.
    pub events: usize,
    /// Captured graphs.
    pub graphs: usize,
    /// Bytes from `aclrtMalloc`.
    pub device_bytes: usize,
    /// Bytes from `aclrtMallocHost`.
    pub pinned_bytes: usize,
}

impl HostDevice {
    /// A device with 8 GiB of memory, or what `ACLNN_HOST_MEMORY_MIB` says.
    pub fn new(schedule: Schedule) -> Self {
        Self::with_memory(schedule, CONFIG.memory)
    }

    /// A device that answers out-of-memory beyond `bytes`.
    pub fn with_memory(schedule: Schedule, bytes: usize) -> Self {
        Self(Arc::new(Owner(device::add(schedule, bytes))))
    }

    fn device(&self) -> &'static Device {
        self.0.0
    }

    /// The number that `aclrtSetDevice` takes.
    pub fn ordinal(&self) -> i32 {
        self.device().id as i32
    }

    /// When the device runs its queued work.
    pub fn schedule(&self) -> Schedule {
        self.device().schedule
    }

    /// The first thousand rules that were broken. Only the checked schedule records any.
    pub fn findings(&self) -> Vec<Finding> {
        lock(&self.device().findings).all.clone()
    }

    /// The handles and bytes that are alive now.
    pub fn live(&self) -> Live {
        self.device().live()
    }

    /// How often each C function was called, for those that were. `dlsym` counts [`crate::symbol`].
    pub fn calls(&self) -> std::collections::BTreeMap<&'static str, u64> {
        let counts = self.device().calls.iter().map(|count| count.load(Relaxed));
        Function::NAMES.iter().copied().zip(counts).filter(|&(_, count)| count > 0).collect()
    }

    /// Makes the `n`-th C call from now fail with `status`, counting from 1. If either is 0, none
    /// fails.
    ///
    /// The call does none of its work, but still gives up what CANN would: a release function
    /// releases, phase 2 consumes a one-shot executor, and ending a capture ends it.
    pub fn fail_call(&self, n: u64, status: i32) {
        self.device().failing_call.set(n, status);
    }

    /// Makes the `n`-th kernel launched from now fault, counting from 1. The kernel
    /// writes nothing, and the next synchronise of its stream returns `status`, once.
    pub fn fault_kernel(&self, n: u64, status: i32) {
        self.device().faulting_kernel.set(n, status);
    }
}

impl fmt::Debug for HostDevice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "HostDevice({}, {:?})", self.ordinal(), self.schedule())
    }
}
