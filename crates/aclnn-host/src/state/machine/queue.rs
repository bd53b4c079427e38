//! The two schedules: when queued work runs, and what orders it.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use aclnn_kernels::INDEX_OUT_OF_RANGE;

use crate::base::error::{Error, KERNEL_FAULT, Result, TASK_TIMEOUT};
use crate::base::finding::FindingKind;
use crate::state::data::mark::{Clock, Mark};
use crate::state::data::peers::Collective;
use crate::state::data::recording::Capture;
use crate::state::data::work::{Action, Work};
use crate::state::machine::context;
use crate::state::machine::device::{Device, State};
use crate::state::machine::registry;

/// A stream's queue is finite, as on a device. Beyond this the oldest task runs, which orders
/// nothing.
const DEPTH: usize = 2048;

pub(crate) enum Task {
    Work(Arc<Work>),
    Fault(Box<Error>),
    /// A collective that faults instead of meeting its peers.
    FaultyCollective(Arc<dyn Collective>, Box<Error>),
    Wait(Mark),
    Timestamp(Arc<OnceLock<Instant>>),
    /// Stands at the front for a collective that has started, and is waiting for its peers.
    Held(Arc<dyn Collective>),
}

impl Task {
    /// The task of work that faults instead of running.
    pub(crate) fn fault_in(work: &Work, error: Box<Error>) -> Self {
        match work.collective() {
            Some(collective) => Self::FaultyCollective(collective.clone(), error),
            None => Self::Fault(error),
        }
    }

    /// The collective that it is, if it is one.
    fn collective(&self) -> Option<&Arc<dyn Collective>> {
        match self {
            Self::Work(work) => work.collective(),
            Self::FaultyCollective(collective, _) | Self::Held(collective) => Some(collective),
            _ => None,
        }
    }
}

#[derive(Default)]
pub(crate) struct Queue {
    pub(crate) context: usize,
    /// Made with `ACL_STREAM_FAST_LAUNCH`.
    pub(crate) fast_launch: bool,
    /// `ACL_STOP_ON_FAILURE` was set on this very stream, which cannot be undone.
    pub(crate) stops_on_failure: bool,
    pub(crate) capture: Option<Capture>,
    /// How often it was aborted.
    pub(crate) aborts: u64,
    /// The first fault since the last synchronise.
    pub(crate) fault: Option<Box<Error>>,
    /// What the stream's next task is ordered after on other streams.
    pub(crate) seen: Clock,
    /// For each other stream, this stream's last task that waits for a record on it.
    pub(crate) waits: BTreeMap<usize, u64>,
    tasks: VecDeque<Task>,
    queued: u64,
    /// The last task that should have run by now. A collective or a pause can hold it up.
    due: u64,
    /// The last task that a synchronise or a query has shown to be complete.
    pub(crate) known_done: u64,
}

impl Queue {
    pub(crate) fn new(context: usize) -> Self {
        Self { context, ..Self::default() }
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.tasks.is_empty()
    }

    fn ran(&self) -> u64 {
        self.queued - self.tasks.len() as u64
    }
}

impl State {
    /// The position of a stream's last task.
    pub(crate) fn end_of(&self, stream: usize) -> Mark {
        Mark { stream, number: self.queues.get(&stream).map_or(0, |queue| queue.queued) }
    }

    /// Everything that is ordered before the end of a stream.
    pub(crate) fn clock_of(&self, stream: usize) -> Clock {
        let mut clock =
            self.queues.get(&stream).map(|queue| queue.seen.clone()).unwrap_or_default();
        clock.retain(|other, _| self.queues.contains_key(other));
        clock.insert(stream, self.end_of(stream).number);
        clock
    }

    pub(crate) fn is_known_done(&self, mark: Mark) -> bool {
        self.queues.get(&mark.stream).is_none_or(|queue| mark.number <= queue.known_done)
    }

    /// Another stream whose wait for a record on `stream` is not known to be over.
    pub(crate) fn waiter_on(&self, stream: usize) -> Option<usize> {
        let is_waiting =
            |queue: &Queue| queue.waits.get(&stream).is_some_and(|&wait| wait > queue.known_done);
        self.queues.iter().find(|(_, queue)| is_waiting(queue)).map(|(&other, _)| other)
    }

    /// Whether some task up to `mark` has yet to run.
    pub(crate) fn is_pending(&self, mark: Mark) -> bool {
        self.queues.get(&mark.stream).is_some_and(|queue| queue.ran() < mark.number)
    }

    /// The task that has to run before the stream can take one more.
    pub(crate) fn oldest_of_full_queue(&self, stream: usize) -> Option<Mark> {
        let queue = self.queues.get(&stream)?;
        let is_full = queue.capture.is_none() && queue.tasks.len() >= DEPTH;
        is_full.then(|| Mark { stream, number: queue.ran() + 1 })
    }

    /// The fault that has stopped a stream's context for good.
    #[inline]
    pub(crate) fn stopped_by(&self, stream: usize) -> Option<&Error> {
        if self.stopping.is_empty() {
            return None;
        }
        self.stopping.get(&self.queues.get(&stream)?.context)?.as_deref()
    }

    #[inline]
    pub(crate) fn require_unstopped(&self, stream: usize) -> Result {
        self.stopped_by(stream).map_or(Ok(()), |fault| Err(Box::new(fault.clone())))
    }

    fn fail(&mut self, stream: usize, error: Box<Error>) {
        let Some(queue) = self.queues.get_mut(&stream) else {
            return;
        };
        let Some(first_fault) = self.stopping.get_mut(&queue.context) else {
            queue.fault.get_or_insert(error);
            return;
        };
        let first_fault = first_fault.get_or_insert(error);
        for communicator in self.communicators.values() {
            communicator.note_stopped(queue.context, &first_fault.message);
        }
    }

    /// Drops a stream's unfinished tasks.
    pub(crate) fn abort(&mut self, stream: usize) {
        let Some(queue) = self.queues.get_mut(&stream) else {
            return;
        };
        let ran = queue.ran();
        queue.aborts += 1;
        for collective in std::mem::take(&mut queue.tasks).iter().filter_map(Task::collective) {
            collective.give_up("its stream was aborted");
        }
        for task in self.queues.values_mut().flat_map(|other| &mut other.tasks) {
            if matches!(task, Task::Wait(mark) if mark.stream == stream && mark.number > ran) {
                let problem = "the stream waits for an event of one that was aborted, and on a \
                    device that wait would never end";
                *task = Task::Fault(Error::new(TASK_TIMEOUT, problem));
            }
        }
        self.run_due();
    }

    pub(crate) fn push(&mut self, device: &Device, stream: usize, task: Task) {
        let Some(queue) = self.queues.get_mut(&stream) else {
            return;
        };
        // Peers wait for a collective, so it cannot be put off until this device synchronises.
        let is_awaited = task.collective().is_some();
        let lag = if device.is_checked() && !is_awaited { DEPTH as u64 } else { 0 };
        queue.tasks.push_back(task);
        queue.queued += 1;
        if is_awaited {
            queue.due = queue.queued;
        }
        let number = queue.queued.saturating_sub(lag);
        self.run_until(Mark { stream, number });
    }

    /// Runs a stream up to `mark`, or until it is held. What is left runs when it is released.
    pub(crate) fn run_until(&mut self, mark: Mark) {
        while self.pauses == 0
            && let Some(queue) = self.queues.get_mut(&mark.stream)
            && queue.ran() < mark.number
            && let Some(task) = queue.tasks.pop_front()
        {
            queue.due = queue.due.max(mark.number);
            if let Some(unfinished) = self.run_task(mark.stream, task) {
                self.queues.entry(mark.stream).or_default().tasks.push_front(unfinished);
                return;
            }
        }
    }

    /// Gives what has to stay at the front of the queue, if the task cannot finish now.
    fn run_task(&mut self, stream: usize, task: Task) -> Option<Task> {
        match task {
            Task::Work(work) if work.is_collective() => {
                return self.start_collective(stream, &work);
            }
            Task::Work(work) => self.run_work(stream, &work),
            Task::Fault(error) => self.fail(stream, error),
            Task::FaultyCollective(collective, error) => {
                collective.give_up(&error.message);
                self.fail(stream, error);
            }
            Task::Wait(other) => {
                // A wait only ever points back in time, so this nests at most once per stream.
                self.run_until(other);
                return self.is_pending(other).then_some(task);
            }
            Task::Timestamp(time) => drop(time.set(Instant::now())),
            Task::Held(_) => return Some(task),
        }
        None
    }

    fn start_collective(&mut self, stream: usize, work: &Work) -> Option<Task> {
        let collective = work.collective()?;
        if self.stopped_by(stream).is_some() {
            return None;
        }
        // SAFETY: as in `run_work`. While the stream is held, its work counts as not having run.
        match unsafe { collective.clone().start(work.function, stream) } {
            Ok(()) => Some(Task::Held(collective.clone())),
            Err(error) => {
                self.fail(stream, error);
                None
            }
        }
    }

    pub(crate) fn is_held_by(&self, stream: usize, collective: &dyn Collective) -> bool {
        let front = self.queues.get(&stream).and_then(|queue| queue.tasks.front());
        matches!(front, Some(Task::Held(holder)) if std::ptr::addr_eq(&**holder, collective))
    }

    /// Ends the collective that holds a stream, and runs all that is due on any stream.
    pub(crate) fn release(&mut self, stream: usize, fault: Option<Box<Error>>) {
        self.queues.entry(stream).or_default().tasks.pop_front();
        if let Some(fault) = fault {
            self.fail(stream, fault);
        }
        self.run_due();
    }

    /// Runs what a collective or a pause has held up.
    pub(crate) fn run_due(&mut self) {
        let due = |(&stream, queue): (&usize, &Queue)| Mark { stream, number: queue.due };
        for mark in self.queues.iter().map(due).collect::<Vec<_>>() {
            self.run_until(mark);
        }
    }

    pub(crate) fn run_work(&mut self, stream: usize, work: &Work) {
        if self.stopped_by(stream).is_some() {
            return;
        }
        // SAFETY: `submit` found every view aligned and inside an allocation, and `free` refuses an
        // allocation with work that may not have run. The device's lock keeps other work out.
        let run = || unsafe { work.run() };
        let is_custom = matches!(work.action, Action::Custom(_));
        if let Err(failure) = if is_custom { context::run_without_context(run) } else { run() } {
            // An earlier fault would hide this one from the synchronise, but not from the findings.
            if failure == INDEX_OUT_OF_RANGE
                && let Some(device) = registry::find(self.ordinal)
            {
                device.report(FindingKind::OutOfBounds, work.function, &failure);
            }
            let message = format!("{}: {failure}", work.function.name());
            self.fail(stream, Error::new(KERNEL_FAULT, message));
        }
    }

    /// Runs all that a clock covers, and lets the caller know that it is complete.
    pub(crate) fn complete(&mut self, clock: &Clock) {
        for (&stream, &number) in clock {
            self.run_until(Mark { stream, number });
            if let Some(queue) = self.queues.get_mut(&stream) {
                queue.known_done = queue.known_done.max(number.min(queue.ran()));
            }
        }
    }

    /// Tells whether `mark`, whose clock is given, has been reached. If not, runs a little more, so
    /// that a polling loop ends.
    pub(crate) fn poll(&mut self, mark: Mark, clock: &Clock) -> bool {
        let ran = self.queues.get(&mark.stream).map_or(u64::MAX, Queue::ran);
        if ran < mark.number {
            let tasks = (mark.number - ran).div_ceil(16);
            self.run_until(Mark { number: ran + tasks, ..mark });
        } else {
            self.complete(clock);
        }
        ran >= mark.number
    }
}
