//! The checks that work passes on its way into a queue: bounds, injected faults and races.
//!
//! Order is tracked with vector clocks when work is queued, not when it runs. So a race is found
//! whether or not it changes a value, and in the call that causes it.

use std::sync::Arc;

use aclnn_kernels::View;

use crate::base::error::Error;
use crate::base::finding::FindingKind;
use crate::state::data::accesses::Access;
use crate::state::data::mark::Mark;
use crate::state::data::memory::Kind;
use crate::state::data::work::{Action, Work};
use crate::state::machine::device::{Device, State};
use crate::state::machine::queue::Task;

impl State {
    /// Queues work after checking its memory, or records it if the stream is capturing.
    #[inline]
    pub(crate) fn submit(
        &mut self,
        device: &Device,
        stream: usize,
        work: &Arc<Work>,
        workspace: Option<&View>,
    ) {
        let Some(queue) = self.queues.get_mut(&stream) else {
            return;
        };
        if let Some(capture) = &mut queue.capture {
            return capture.record(&mut self.memory, work, workspace);
        }
        // Work that waits in a queue needs the record of its accesses, which keeps its memory.
        let runs_at_once = !device.is_checked() && queue.is_idle() && !work.is_collective();
        if let Some(collective) = work.collective() {
            self.has_collectives = true;
            collective.note_queued();
        }
        let accesses = || work.accesses().chain(workspace.map(|view| (view, true)));
        if let Some(cause) = self.out_of_bounds(work, accesses()) {
            let error = device.report_fault(FindingKind::OutOfBounds, work.function, &cause);
            return self.push(device, stream, Task::fault_in(work, error));
        }
        if work.is_kernel()
            && let Some(status) = device.faulting_kernel.tick()
        {
            let message = format!("{}: injected kernel fault", work.function.name());
            return self.push(device, stream, Task::fault_in(work, Error::new(status, message)));
        }
        self.ai_cpu_launches += u64::from(work.on_ai_cpu);
        if runs_at_once {
            return self.run_work(stream, work);
        }
        if let Some(cause) = work.inner_race() {
            device.report(FindingKind::Race, work.function, &cause);
        }
        let at = Mark { stream, number: self.end_of(stream).number + 1 };
        for (view, writes) in accesses() {
            if let Some(cause) = self.race(Some(stream), view, writes) {
                device.report(FindingKind::Race, work.function, &cause);
            }
            if let Some(allocation) = view.span().and_then(|span| self.memory.holding(&span)) {
                allocation.accesses.remember(Access {
                    at,
                    function: work.function,
                    view: view.clone(),
                    writes,
                });
            }
        }
        self.push(device, stream, Task::Work(work.clone()));
    }

    fn out_of_bounds<'a>(
        &mut self,
        work: &Work,
        mut accesses: impl Iterator<Item = (&'a View, bool)>,
    ) -> Option<String> {
        if let Action::Defect(cause) = &work.action {
            return Some(cause.clone());
        }
        let (view, _) = accesses.find(|(view, _)| {
            let allocation = view.span().and_then(|span| self.memory.holding(&span));
            // A mask instead of a division, since this is on the path of every launch.
            let is_misaligned = view.first.addr() & (view.dtype.size() - 1) != 0;
            // Only copies and fills reach pinned memory.
            let is_reachable =
                allocation.is_some_and(|found| found.kind == Kind::Device || !work.is_kernel());
            is_misaligned || !is_reachable
        })?;
        Some(format!("{view:?} is misaligned or not within one allocation of this device"))
    }

    /// Describes an earlier access that conflicts with this one and is not ordered before it.
    /// `stream` is `None` for an access by the calling thread.
    pub(crate) fn race(
        &mut self,
        stream: Option<usize>,
        view: &View,
        writes: bool,
    ) -> Option<String> {
        let queues = &self.queues;
        let accesses = &mut self.memory.holding(&view.span()?)?.accesses;
        let is_pending =
            |at: Mark| queues.get(&at.stream).is_some_and(|queue| at.number > queue.known_done);
        let seen = stream.and_then(|stream| queues.get(&stream)).map(|queue| &queue.seen);
        let ordered = |at: Mark| {
            Some(at.stream) == stream
                || seen.and_then(|seen| seen.get(&at.stream)) >= Some(&at.number)
        };
        let old = accesses
            .rivals(writes, is_pending)
            .find(|old| !ordered(old.at) && old.view.overlaps(view))?;
        let verb = |writes| if writes { "write" } else { "read" };
        Some(format!(
            "nothing orders this {} at {:p} after the {} by {} on stream {:#x}",
            verb(writes),
            view.first,
            verb(old.writes),
            old.function.name(),
            old.at.stream,
        ))
    }
}
