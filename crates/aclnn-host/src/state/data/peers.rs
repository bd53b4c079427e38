//! What a device knows of HCCL, which lies above it.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::error::Result;
use crate::base::function::Function;

/// Tells communicators apart, for as long as they or their operations exist.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct CommunicatorId(pub(crate) usize);

/// One of HCCL's operations. It holds its stream until its peers have answered.
pub(crate) trait Collective: Send + Sync {
    fn communicator_id(&self) -> CommunicatorId;

    /// A call or a replay puts it on a stream.
    fn note_queued(&self);

    /// Sends the messages, and starts the thread that will release `stream`.
    ///
    /// # Safety
    ///
    /// The caller has the device locked. The operands are memory of that device, and stay so as long
    /// as this operation holds the stream.
    unsafe fn start(self: Arc<Self>, function: Function, stream: usize) -> Result;

    /// For an operation that will not run.
    fn give_up(&self, problem: &str);
}

/// A communicator in its device's table.
pub(crate) trait Member: Any + Send {
    /// A context of its device has stopped for good, so if that is its own, it can answer no peer.
    fn note_stopped(&self, context: usize, fault: &str);
}

/// How many messages a device has queued for each other device, on all its communicators. The key
/// is that device's process and ordinal.
#[derive(Default)]
pub(crate) struct Traffic(pub(crate) BTreeMap<(u64, usize), u64>);
