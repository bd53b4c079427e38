//! A simulated device, with its state behind one lock.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError, TryLockError};
use std::time::Duration;

use crate::base::config::{CONFIG, Schedule};
use crate::base::error::{Error, KERNEL_FAULT, Result};
use crate::base::finding::{Finding, FindingKind, Findings};
use crate::base::function::Function;
use crate::base::lock;
use crate::base::release::Release;
use crate::state::data::by_name::Installation;
use crate::state::data::event::Event;
use crate::state::data::injection::{Calls, Countdown};
use crate::state::data::mark::Mark;
use crate::state::data::memory::Memory;
use crate::state::data::module::Module;
use crate::state::data::peers::{Member, Traffic};
use crate::state::data::recording::Graph;
use crate::state::machine::context::{self, Context};
use crate::state::machine::queue::Queue;

/// The handle of a stream, an event, a graph or a communicator has a serial number in so many low
/// bits, and its device's ordinal plus one above them. No serial number is used twice, so a stale
/// handle is told apart without following it.
pub(crate) const SERIAL_BITS: u32 = 40;

/// Aligned to a pair of cache lines, so that threads on two devices write to none in common.
#[repr(align(128))]
pub(crate) struct Device {
    /// The number that `aclrtSetDevice` takes.
    pub(crate) ordinal: usize,
    pub(crate) schedule: Schedule,
    pub(crate) release: Option<Release>,
    pub(crate) capacity: usize,
    pub(crate) calls: Calls,
    pub(crate) faulting_kernel: Countdown,
    pub(crate) findings: Mutex<Findings>,
    pub(crate) by_name: Mutex<Installation>,
    serial: AtomicU64,
    state: Mutex<State>,
    /// Signalled when a pause ends, or a collective releases its stream.
    pub(crate) progressed: Condvar,
    /// How long a rank on this device waits for a peer.
    pub(crate) peer_timeout: Mutex<Duration>,
    /// A thread is in one of HCCL's operators.
    pub(crate) is_in_hccl: AtomicBool,
    pub(crate) traffic: Mutex<Traffic>,
}

/// Kernels run under this lock, so nothing can free or change their memory meanwhile.
#[derive(Default)]
pub(crate) struct State {
    /// That of the device which has this state.
    pub(crate) ordinal: usize,
    pub(crate) memory: Memory,
    pub(crate) queues: BTreeMap<usize, Queue>,
    pub(crate) events: BTreeMap<usize, Event>,
    pub(crate) graphs: BTreeMap<usize, Graph>,
    pub(crate) communicators: BTreeMap<usize, Box<dyn Member>>,
    pub(crate) modules: BTreeMap<usize, Module>,
    /// A collective has been queued, so a stream may be held even on the eager schedule.
    pub(crate) has_collectives: bool,
    /// The default context, and how many `aclrtSetDevice` calls hold it.
    pub(crate) default_context: Option<(&'static Context, u64)>,
    /// The contexts that stop on a failure, each with the fault that has stopped it, if any has.
    pub(crate) stopping: BTreeMap<usize, Option<Box<Error>>>,
    /// How many guards of `HostDevice::pause` are alive. While any is, no queued task runs.
    pub(crate) pauses: usize,
    /// How many calls are waiting for the pause to end, or for a collective.
    pub(crate) blocked_calls: usize,
    pub(crate) ai_cpu_launches: u64,
    /// How many synchronises found their stream unfinished. On a device each keeps a core busy.
    pub(crate) spinning_synchronises: u64,
}

impl Device {
    pub(crate) fn new(
        ordinal: usize,
        schedule: Schedule,
        release: Option<Release>,
        capacity: usize,
    ) -> Self {
        Self {
            ordinal,
            schedule,
            release,
            capacity,
            calls: Calls::new(),
            faulting_kernel: Countdown::default(),
            findings: Mutex::default(),
            by_name: Mutex::new(Installation::new()),
            serial: AtomicU64::new(1),
            state: Mutex::new(State { ordinal, ..State::default() }),
            progressed: Condvar::new(),
            peer_timeout: Mutex::new(CONFIG.peer_timeout),
            is_in_hccl: AtomicBool::new(false),
            traffic: Mutex::default(),
        }
    }

    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        match self.state.try_lock() {
            Ok(state) => state,
            Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
            Err(TryLockError::WouldBlock) => self.wait_for_state(),
        }
    }

    /// A custom kernel runs with a device locked, so it could wait here for ever. Most calls refuse it
    /// earlier, for its lack of a context. The others, and the methods of `HostDevice`, have no error
    /// to give. So they unwind, to the boundary of their C function or else of the kernel.
    #[cold]
    fn wait_for_state(&self) -> MutexGuard<'_, State> {
        if let Err(error) = self.require_caller_outside_kernel() {
            std::panic::resume_unwind(Box::new(error.message));
        }
        lock(&self.state)
    }

    pub(crate) fn require_caller_outside_kernel(&self) -> Result {
        context::device_at(self.ordinal as i32).map(drop)
    }

    /// Runs a stream up to `mark`. While a pause or a collective holds it up, this waits with the
    /// device unlocked.
    #[inline]
    pub(crate) fn reach<'a>(
        &self,
        mut state: MutexGuard<'a, State>,
        mark: Mark,
    ) -> MutexGuard<'a, State> {
        state.run_until(mark);
        while state.is_pending(mark) {
            state.blocked_calls += 1;
            state = self.progressed.wait(state).unwrap_or_else(PoisonError::into_inner);
            state.blocked_calls -= 1;
            state.run_until(mark);
        }
        state
    }

    pub(crate) fn peer_timeout(&self) -> Duration {
        *lock(&self.peer_timeout)
    }

    pub(crate) fn is_checked(&self) -> bool {
        self.schedule == Schedule::Checked
    }

    pub(crate) fn new_handle(&self) -> usize {
        let serial = self.serial.fetch_add(1, Relaxed) as usize;
        ((self.ordinal + 1) << SERIAL_BITS) | serial
    }

    /// Records a broken rule, on the checked schedule.
    pub(crate) fn report(&self, kind: FindingKind, function: Function, cause: &str) {
        if self.is_checked() {
            let finding = Finding { kind, function: function.name(), cause: cause.to_owned() };
            lock(&self.findings).push(finding);
        }
    }

    /// Reports a broken rule, and gives the fault that it would cause on a device.
    pub(crate) fn report_fault(
        &self,
        kind: FindingKind,
        function: Function,
        cause: &str,
    ) -> Box<Error> {
        self.report(kind, function, cause);
        Error::new(KERNEL_FAULT, format!("{}: {cause}", function.name()))
    }

    /// Fails if a rule was broken since the last synchronise. Callers tend to ignore the status of
    /// a release, so even a finding that failed its own call ends up here.
    pub(crate) fn surface_findings(&self) -> Result {
        match lock(&self.findings).take_unreported() {
            Some(findings) => Err(Error::new(KERNEL_FAULT, findings)),
            None => Ok(()),
        }
    }

    /// Ends every context, and releases all that the device holds without running what is queued.
    pub(crate) fn clear(&self) {
        context::end_all(self);
        let mut state = self.state();
        let State { ordinal, pauses, blocked_calls, ai_cpu_launches, .. } = *state;
        *state = State { ordinal, pauses, blocked_calls, ai_cpu_launches, ..State::default() };
        self.progressed.notify_all();
    }
}
