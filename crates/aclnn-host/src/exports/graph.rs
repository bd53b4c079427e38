//! The C functions that capture and replay graphs.

use crate::base::c_types::*;
use crate::base::function::Function;
use crate::exports::boundary::{put, releasing, status, status_or};
use crate::state::calls::graph;

/// Records the stream's work from now on, instead of running it.
pub unsafe extern "C" fn aclmdlRICaptureBegin(
    stream: aclrtStream,
    mode: aclmdlRICaptureMode,
) -> aclError {
    status(Function::aclmdlRICaptureBegin, || graph::begin(stream, mode))
}

/// Ends the capture, even if it fails, and gives the graph.
pub unsafe extern "C" fn aclmdlRICaptureEnd(stream: aclrtStream, out: *mut aclmdlRI) -> aclError {
    // SAFETY: the caller passes `out` null or valid to write.
    let end = || unsafe { put(out, || graph::end(stream)) };
    status_or(Function::aclmdlRICaptureEnd, end, || graph::end(stream).and_then(graph::destroy))
}

/// Queues the graph's work.
pub unsafe extern "C" fn aclmdlRIExecuteAsync(handle: aclmdlRI, stream: aclrtStream) -> aclError {
    status(Function::aclmdlRIExecuteAsync, || graph::replay(handle, stream))
}

/// Destroys a graph whose replays are over.
pub unsafe extern "C" fn aclmdlRIDestroy(handle: aclmdlRI) -> aclError {
    releasing(Function::aclmdlRIDestroy, || graph::destroy(handle))
}
