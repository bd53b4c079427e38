//! The Rust handle to a simulated device, for looking into it and making it fail.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use crate::base::config::{CONFIG, InstalledKernels, Schedule};
use crate::base::finding::Finding;
use crate::base::lock;
use crate::base::release::Release;
use crate::state::calls::teardown::{self, Live};
use crate::state::machine::device::Device;
use crate::state::machine::registry;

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

impl HostDevice {
    /// A device with 8 GiB of memory, or what `ACLNN_HOST_MEMORY_MIB` says. It presents the
    /// release that `ACLNN_HOST_RELEASE` names, if any.
    pub fn new(schedule: Schedule) -> Self {
        Self::with_memory(schedule, CONFIG.memory)
    }

    /// A device that answers out-of-memory beyond `bytes`.
    pub fn with_memory(schedule: Schedule, bytes: usize) -> Self {
        Self(Arc::new(Owner(registry::add(schedule, CONFIG.release, bytes))))
    }

    /// A device that behaves as this release of CANN does.
    pub fn with_release(schedule: Schedule, release: Release) -> Self {
        Self(Arc::new(Owner(registry::add(schedule, Some(release), CONFIG.memory))))
    }

    fn device(&self) -> &'static Device {
        self.0.0
    }

    /// The number that `aclrtSetDevice` takes.
    pub fn ordinal(&self) -> i32 {
        self.device().ordinal as i32
    }

    /// When the device runs its queued work.
    pub fn schedule(&self) -> Schedule {
        self.device().schedule
    }

    /// The release of CANN that the device presents, if any.
    pub fn release(&self) -> Option<Release> {
        self.device().release
    }

    /// The first thousand rules that were broken. Only the checked schedule records any.
    pub fn findings(&self) -> Vec<Finding> {
        lock(&self.device().findings).all.clone()
    }

    /// The handles and bytes that are alive now.
    pub fn live(&self) -> Live {
        teardown::live(self.device())
    }

    /// How often each C function was called, for those that were. Calls of [`crate::symbol`] are
    /// counted under the name `dlsym`.
    pub fn calls(&self) -> std::collections::BTreeMap<&'static str, u64> {
        self.device().calls.by_name()
    }

    /// Makes the `n`-th C call from now fail with `status`, counting from 1. If either is 0, none
    /// fails.
    ///
    /// The call does none of its work, but still gives up what CANN would: a release function
    /// releases, phase 2 consumes a one-shot executor, and ending a capture ends it.
    pub fn fail_call(&self, n: u64, status: i32) {
        self.device().calls.failing_nth.set(n, status);
    }

    /// Makes the next call of one C function fail with `status`, as [`Self::fail_call`] does. A
    /// status of 0 takes that back.
    ///
    /// Returns `false`, and does nothing, if the host runtime has no function of that name.
    pub fn fail_next(&self, function: &str, status: i32) -> bool {
        self.device().calls.fail_next(function, status)
    }

    /// Makes the `n`-th kernel launched from now fault, counting from 1. The kernel
    /// writes nothing, and the next synchronise of its stream returns `status`, once. On a device
    /// that is one of several ranks, the fault stops all further work instead.
    pub fn fault_kernel(&self, n: u64, status: i32) {
        self.device().faulting_kernel.set(n, status);
    }

    /// Sets what the device has of the kernels that are launched by operator type, in place of
    /// `ACLNN_HOST_KERNELS`. Call it before the first launch, since callers remember what they found.
    pub fn set_installed_kernels(&self, kernels: InstalledKernels) {
        lock(&self.device().by_name).kernels = kernels;
    }

    /// Turns CANN's recording of operator information on or off, as a profiler can at any time.
    /// While it is on, kernels by name bypass the cache of tilings.
    #[doc(hidden)]
    pub fn record_operator_information(&self, is_on: bool) {
        lock(&self.device().by_name).is_recording = is_on;
    }

    /// The entries in the cache of tilings. In CANN each takes about 24 KiB.
    #[doc(hidden)]
    pub fn cached_tilings(&self) -> usize {
        lock(&self.device().by_name).tilings.len()
    }

    /// Sets how long a rank on this device waits for a peer, in place of `ACLNN_HOST_TIMEOUT_MS`.
    pub fn set_peer_timeout(&self, timeout: Duration) {
        *lock(&self.device().peer_timeout) = timeout;
    }

    /// Makes a checked device as busy as can be: while the guard lives no queued task runs, and
    /// queries answer "not ready". A call that needs a task to run, such as a synchronise or a
    /// launch on a full queue, blocks until the guard is dropped, and holds no lock meanwhile.
    ///
    /// An eager device has no queued tasks, so this does nothing to it.
    #[doc(hidden)]
    pub fn pause(&self) -> Pause {
        if self.device().is_checked() {
            self.device().state().pauses += 1;
        }
        Pause(self.clone())
    }

    /// How many calls are waiting for a pause to end, or for a collective.
    #[doc(hidden)]
    pub fn blocked_calls(&self) -> usize {
        self.device().state().blocked_calls
    }

    /// How many synchronises found their stream unfinished. On a device each keeps a core busy.
    #[doc(hidden)]
    pub fn spinning_synchronises(&self) -> u64 {
        self.device().state().spinning_synchronises
    }

    /// How many of the live streams were made with `ACL_STREAM_FAST_LAUNCH`.
    #[doc(hidden)]
    pub fn fast_launch_streams(&self) -> usize {
        self.device().state().queues.values().filter(|queue| queue.fast_launch).count()
    }

    /// How many launches so far would have run a step on the slow AI CPU of an Ascend950.
    #[doc(hidden)]
    pub fn ai_cpu_launches(&self) -> u64 {
        self.device().state().ai_cpu_launches
    }
}

/// Keeps a device paused. See [`HostDevice::pause`].
#[doc(hidden)]
#[derive(Debug)]
#[must_use = "the pause ends when this is dropped"]
pub struct Pause(HostDevice);

impl Drop for Pause {
    fn drop(&mut self) {
        let device = self.0.device();
        if device.is_checked() {
            let mut state = device.state();
            state.pauses -= 1;
            state.run_due();
            device.progressed.notify_all();
        }
    }
}

impl fmt::Debug for HostDevice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "HostDevice({}, {:?})", self.ordinal(), self.schedule())
    }
}
