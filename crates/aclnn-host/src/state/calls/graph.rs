//! Capturing a stream's work, and replaying it.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::Arc;
use std::thread;

use crate::base::c_types::{
    ACL_MODEL_RI_CAPTURE_MODE_GLOBAL, ACL_MODEL_RI_CAPTURE_MODE_RELAXED,
    ACL_MODEL_RI_CAPTURE_MODE_THREAD_LOCAL,
};
use crate::base::error::*;
use crate::base::finding::FindingKind;
use crate::base::function::Function;
use crate::base::to_c;
use crate::state::calls::stream::Locked;
use crate::state::data::mark::Mark;
use crate::state::data::peers::CommunicatorId;
use crate::state::data::recording::{Capture, Graph, Recording};
use crate::state::machine::context;
use crate::state::machine::device::State;
use crate::state::machine::queue::Task;
use crate::state::machine::registry;

/// Fails if another stream than `stream` is capturing calls of this communicator.
///
/// HCCL's own stream is part of that capture until it ends. Every call and every replay puts a signal
/// on that stream, which is then only recorded, so whatever waits for the signal hangs.
pub(crate) fn require_uncaptured(
    state: &State,
    stream: usize,
    communicator: CommunicatorId,
) -> Result {
    let others = state.queues.iter().filter(|&(&key, _)| key != stream);
    let mut captures = others.filter_map(|(_, queue)| queue.capture.as_ref());
    if captures.any(|capture| capture.recording.uses(communicator)) {
        let problem = "a capture in progress uses the communicator, so on a device this would hang";
        return Err(Error::new(STREAM_CAPTURED, problem).breaks(FindingKind::Capture));
    }
    Ok(())
}

/// Fails if a capture in the context forbids this thread a blocking copy or fill.
pub(crate) fn allow_blocking_call(state: &State, context: usize) -> Result {
    let own = state.queues.values().filter(|queue| queue.context == context);
    let forbids = |capture: &Capture| {
        capture.mode == ACL_MODEL_RI_CAPTURE_MODE_GLOBAL
            || capture.mode == ACL_MODEL_RI_CAPTURE_MODE_THREAD_LOCAL
                && capture.thread == thread::current().id()
    };
    if own.filter_map(|queue| queue.capture.as_ref()).any(forbids) {
        let error =
            Error::new(CAPTURE_MODE, "a blocking copy or fill is forbidden during this capture");
        return Err(error.breaks(FindingKind::Capture));
    }
    Ok(())
}

pub(crate) fn begin(stream: *mut c_void, mode: u32) -> Result {
    ensure!(
        mode <= ACL_MODEL_RI_CAPTURE_MODE_RELAXED,
        RT_PARAM_INVALID,
        "{mode} is no capture mode"
    );
    ensure!(!stream.is_null(), RT_PARAM_INVALID, "the default stream cannot capture");
    let mut stream = Locked::own(stream)?;
    stream.forbid_in_capture(STREAM_CAPTURED, "beginning a capture")?;
    let thread = thread::current().id();
    let handle = stream.device.new_handle();
    stream.queue().capture =
        Some(Capture { handle, mode, thread, recording: Recording::default(), spoiled: false });
    Ok(())
}

pub(crate) fn end(stream: *mut c_void) -> Result<*mut c_void> {
    let mut stream = Locked::own(stream)?;
    let queue = stream.queue();
    let Some(capture) = queue.capture.take() else {
        return Err(Error::new(STREAM_NOT_CAPTURED, "the stream is not capturing"));
    };
    if capture.mode != ACL_MODEL_RI_CAPTURE_MODE_RELAXED && capture.thread != thread::current().id()
    {
        let error = Error::new(CAPTURE_WRONG_THREAD, "another thread began this capture");
        return Err(error.breaks(FindingKind::Capture));
    }
    ensure!(!capture.spoiled, CAPTURE_INVALIDATED, "an earlier error spoiled the capture");
    let graph = Graph {
        context: queue.context,
        recording: Arc::new(capture.recording),
        replays: BTreeMap::new(),
    };
    stream.state.graphs.insert(capture.handle, graph);
    Ok(to_c(capture.handle))
}

/// The graph behind a handle, which must be of the current context.
fn find(state: &mut State, handle: *mut c_void) -> Result<&mut Graph> {
    ensure!(!handle.is_null(), INVALID_PARAM, "the graph is null");
    let context = context::require()?;
    let owner = registry::owner(handle.addr(), "graph")?;
    match state.graphs.get_mut(&handle.addr()) {
        Some(graph) if graph.context == context.handle => Ok(graph),
        None if owner.ordinal == context.device.ordinal => {
            Err(Error::stale(RT_PARAM_INVALID, "graph", handle.addr()))
        }
        _ => {
            let error = Error::new(MODEL_CONTEXT, "the graph belongs to another context");
            Err(error.breaks(FindingKind::Context).on(owner.ordinal))
        }
    }
}

pub(crate) fn replay(handle: *mut c_void, stream: *mut c_void) -> Result {
    let mut stream = Locked::for_task(stream)?;
    stream.forbid_in_capture(STREAM_CAPTURED, "replaying a graph")?;
    let Locked { device, state, key } = &mut stream;
    let recording = find(state, handle)?.recording.clone();
    for &communicator in &recording.communicators {
        require_uncaptured(state, *key, communicator)?;
    }
    for (&serial, &address) in &recording.allocations {
        if state.memory.holding(&(address..address + 1)).is_none_or(|now| now.serial != serial) {
            let cause = format!("the graph uses {address:#x}, which was freed after the capture");
            let function = Function::aclmdlRIExecuteAsync;
            let error = device.report_fault(FindingKind::FreedInUse, function, &cause);
            state.push(device, *key, Task::Fault(error));
            return Ok(());
        }
    }
    for (work, workspace) in &recording.steps {
        state.submit(device, *key, work, workspace.as_ref());
    }
    if device.is_checked() {
        let end = state.end_of(*key).number;
        find(state, handle)?.replays.insert(*key, end);
    }
    Ok(())
}

pub(crate) fn destroy(handle: *mut c_void) -> Result {
    let mut state = context::require()?.device.state();
    let replays = find(&mut state, handle)?.replays.clone();
    if replays.into_iter().any(|(stream, number)| !state.is_known_done(Mark { stream, number })) {
        let error =
            Error::new(MODEL_RUNNING, "the graph is destroyed while a replay may still run");
        return Err(error.breaks(FindingKind::FreedInUse));
    }
    state.graphs.remove(&handle.addr());
    Ok(())
}
