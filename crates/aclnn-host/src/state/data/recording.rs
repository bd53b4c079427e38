//! The work that a capture records, and the graph that it becomes.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::thread::ThreadId;

use aclnn_kernels::View;

use crate::state::data::memory::Memory;
use crate::state::data::peers::CommunicatorId;
use crate::state::data::work::Work;

#[derive(Default)]
pub(crate) struct Recording {
    /// Each piece of work with its workspace.
    pub(crate) steps: Vec<(Arc<Work>, Option<View>)>,
    /// An address in each allocation that the steps use, by the allocation's serial number.
    pub(crate) allocations: BTreeMap<usize, usize>,
    /// Those of its collectives, which the steps keep alive.
    pub(crate) communicators: Vec<CommunicatorId>,
}

impl Recording {
    pub(crate) fn uses(&self, communicator: CommunicatorId) -> bool {
        self.communicators.contains(&communicator)
    }
}

pub(crate) struct Capture {
    /// The handle that its graph will have.
    pub(crate) handle: usize,
    pub(crate) mode: u32,
    pub(crate) thread: ThreadId,
    pub(crate) recording: Recording,
    pub(crate) spoiled: bool,
}

pub(crate) struct Graph {
    pub(crate) context: usize,
    pub(crate) recording: Arc<Recording>,
    /// The end of the last replay on each stream.
    pub(crate) replays: BTreeMap<usize, u64>,
}

impl Capture {
    pub(crate) fn record(
        &mut self,
        memory: &mut Memory,
        work: &Arc<Work>,
        workspace: Option<&View>,
    ) {
        let views = work.accesses().map(|(view, _)| view).chain(workspace);
        for span in views.filter_map(View::span) {
            if let Some(allocation) = memory.holding(&span) {
                self.recording.allocations.insert(allocation.serial, span.start);
            }
        }
        let communicator = work.collective().map(|collective| collective.communicator_id());
        if let Some(communicator) = communicator.filter(|&it| !self.recording.uses(it)) {
            self.recording.communicators.push(communicator);
        }
        self.recording.steps.push((work.clone(), workspace.cloned()));
    }
}
