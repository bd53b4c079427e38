//! A simulated device: its state behind one lock, its counters, and the list of all devices.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::atomic::{AtomicI32, AtomicU64, Ordering::Relaxed};
use std::sync::{Condvar, LazyLock, Mutex, MutexGuard, PoisonError};

use crate::config::{CONFIG, MAX_VISIBLE, Schedule};
use crate::context::{self, Context};
use crate::error::{Error, KERNEL_FAULT, RT_PARAM_INVALID, Result};
use crate::event::Event;
use crate::finding::{Finding, FindingKind, Findings};
use crate::graph::Graph;
use crate::host_device::Live;
use crate::interface::Function;
use crate::memory::Memory;
use crate::objects;
use crate::queue::Queue;
use crate::release::Release;

/// A stream, event or graph handle is its device's ordinal plus one above these bits, and a serial
/// number that is never reused below them. So a stale handle is told apart without following it.
const SERIAL_BITS: u32 = 40;

/// The visible devices, then those of `HostDevice::new`. None is ever freed, only emptied, so that
/// a thread's current context cannot dangle.
static DEVICES: LazyLock<Mutex<Vec<&'static Device>>> = LazyLock::new(|| {
    let visible = (0..CONFIG.devices)
        .map(|id| Device::leak(id, CONFIG.schedule, CONFIG.release, CONFIG.memory));
    Mutex::new(visible.collect())
});

/// A panic is caught at the C boundary and reported, so a poisoned lock is no reason to stop.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn add(schedule: Schedule, release: Option<Release>, memory: usize) -> &'static Device {
    let mut devices = lock(&DEVICES);
    let device = Device::leak(MAX_VISIBLE + devices.len(), schedule, release, memory);
    devices.push(device);
    device
}

pub(crate) fn find(id: usize) -> Option<&'static Device> {
    let index = id.checked_sub(MAX_VISIBLE).unwrap_or(id);
    lock(&DEVICES).get(index).copied().filter(|device| device.id == id)
}

pub(crate) fn all() -> Vec<&'static Device> {
    lock(&DEVICES).clone()
}

/// The device that made a stream, an event or a graph.
pub(crate) fn owner(handle: usize, what: &str) -> Result<&'static Device> {
    let id = (handle >> SERIAL_BITS).wrapping_sub(1);
    let current = context::current().map(|context| context.device);
    (current.filter(|device| device.id == id))
        .or_else(|| find(id))
        .ok_or_else(|| Error::stale(RT_PARAM_INVALID, what, handle))
}

pub(crate) fn to_c(handle: usize) -> *mut c_void {
    std::ptr::without_provenance_mut(handle)
}

/// Picks the n-th of a series of calls, to fail it.
#[derive(Default)]
pub(crate) struct Countdown {
    left: AtomicU64,
    status: AtomicI32,
}

impl Countdown {
    pub(crate) fn set(&self, n: u64, status: i32) {
        self.status.store(status, Relaxed);
        // A call that does nothing and reports success would make any caller unsound.
        self.left.store(if status == 0 { 0 } else { n }, Relaxed);
    }

    pub(crate) fn tick(&self) -> Option<i32> {
        let before = self.left.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1));
        (before == Ok(1)).then(|| self.status.load(Relaxed))
    }
}

pub(crate) struct Device {
    pub(crate) id: usize,
    pub(crate) schedule: Schedule,
    pub(crate) release: Option<Release>,
    pub(crate) capacity: usize,
    pub(crate) calls: [AtomicU64; Function::NAMES.len()],
    /// For each function, the status that its next call fails with, or 0.
    pub(crate) failing_next: [AtomicI32; Function::NAMES.len()],
    pub(crate) failing_call: Countdown,
    pub(crate) faulting_kernel: Countdown,
    pub(crate) findings: Mutex<Findings>,
    serial: AtomicU64,
    state: Mutex<State>,
    /// Signalled when a pause ends.
    pub(crate) resumed: Condvar,
}

/// Kernels run under this lock, so nothing can free or change their memory meanwhile.
#[derive(Default)]
pub(crate) struct State {
    pub(crate) memory: Memory,
    pub(crate) queues: BTreeMap<usize, Queue>,
    pub(crate) events: BTreeMap<usize, Event>,
    pub(crate) graphs: BTreeMap<usize, Graph>,
    /// The default context, and how many `aclrtSetDevice` calls hold it.
    pub(crate) default_context: Option<(&'static Context, u64)>,
    /// The contexts that stop on a failure, each with the fault that has stopped it, if any has.
    pub(crate) stopping: BTreeMap<usize, Option<Box<Error>>>,
    /// How many guards of `HostDevice::pause` are alive. While any is, no queued task runs.
    pub(crate) pauses: usize,
    /// How many calls are waiting for the pause to end.
    pub(crate) blocked_calls: usize,
    pub(crate) ai_cpu_launches: u64,
}

impl Device {
    fn leak(
        id: usize,
        schedule: Schedule,
        release: Option<Release>,
        capacity: usize,
    ) -> &'static Self {
        Box::leak(Box::new(Self {
            id,
            schedule,
            release,
            capacity,
            calls: std::array::from_fn(|_| AtomicU64::new(0)),
            failing_next: std::array::from_fn(|_| AtomicI32::new(0)),
            failing_call: Countdown::default(),
            faulting_kernel: Countdown::default(),
            findings: Mutex::default(),
            serial: AtomicU64::new(1),
            state: Mutex::default(),
            resumed: Condvar::new(),
        }))
    }

    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    /// Waits, with the device unlocked, as long as it is paused and the call `needs_progress`.
    #[inline]
    pub(crate) fn wait_out_pause<'a>(
        &self,
        mut state: MutexGuard<'a, State>,
        needs_progress: impl Fn(&State) -> bool,
    ) -> MutexGuard<'a, State> {
        while state.pauses > 0 && needs_progress(&state) {
            state.blocked_calls += 1;
            state = self.resumed.wait(state).unwrap_or_else(PoisonError::into_inner);
            state.blocked_calls -= 1;
        }
        state
    }

    pub(crate) fn is_checked(&self) -> bool {
        self.schedule == Schedule::Checked
    }

    pub(crate) fn new_handle(&self) -> usize {
        (self.id + 1) << SERIAL_BITS | self.serial.fetch_add(1, Relaxed) as usize
    }

    /// Counts a call, and gives the status that it was chosen to fail with.
    #[inline]
    pub(crate) fn count(&self, function: Function) -> Option<i32> {
        self.calls[function as usize].fetch_add(1, Relaxed);
        let by_position = self.failing_call.tick();
        let by_name = &self.failing_next[function as usize];
        if by_name.load(Relaxed) == 0 {
            return by_position;
        }
        Some(by_name.swap(0, Relaxed)).filter(|&status| status != 0).or(by_position)
    }

    pub(crate) fn report(&self, kind: FindingKind, function: Function, cause: &str) {
        if self.is_checked() {
            let finding = Finding { kind, function: function.name(), cause: cause.to_owned() };
            lock(&self.findings).push(finding);
        }
    }

    /// Fails if a rule was broken since the last synchronise. Callers tend to ignore the status of
    /// a release, so even a finding that failed its own call ends up here.
    pub(crate) fn surface_findings(&self) -> Result {
        match lock(&self.findings).take_unreported() {
            Some(findings) => Err(Error::new(KERNEL_FAULT, findings)),
            None => Ok(()),
        }
    }

    pub(crate) fn live(&self) -> Live {
        let (descriptors, executors) = objects::table().owned_by(self);
        let state = self.state();
        Live {
            descriptors,
            executors,
            streams: state.queues.keys().filter(|&&handle| handle >> SERIAL_BITS != 0).count(),
            events: state.events.len(),
            graphs: state.graphs.len(),
            device_bytes: state.memory.device_bytes,
            pinned_bytes: state.memory.pinned_bytes,
        }
    }

    /// Ends every context, and releases all that the device holds without running what is queued.
    pub(crate) fn clear(&self) {
        context::end_all(self);
        let mut state = self.state();
        let State { pauses, blocked_calls, ai_cpu_launches, .. } = *state;
        *state = State { pauses, blocked_calls, ai_cpu_launches, ..State::default() };
    }
}
