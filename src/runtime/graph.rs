//! A captured sequence of launches, which replays as one.

use std::fmt;
use std::sync::Arc;

use super::recording::Recorded;
use super::{Access, Block, Device, Lending, Membership, Raw, RecordingId, Stream};
use crate::Result;
use crate::sys::call;

/// Captured work that replays with one C launch, made by [`Stream::capture`].
///
/// It holds the memory that it touches, and uses that of a temporary again for later ones. Dropping
/// it waits for its last replay. It also keeps the communicators of its collectives alive.
pub struct Graph {
    raw: Raw,
    /// Names it in profiles and spans.
    number: RecordingId,
    /// Has no memory. Each replay writes it, so replays never overlap and the last one is known.
    token: Block,
    /// The token, and what the work reads and writes.
    blocks: Vec<(Block, Access)>,
    /// What its collectives use, their communicators included. If there are any, the token is here
    /// too, because HCCL's streams are then part of the graph.
    lent: Vec<(Block, Access)>,
    /// Of those communicators.
    memberships: Vec<Arc<Membership>>,
}

impl Graph {
    /// Takes over the C graph of a capture that has ended.
    pub(super) fn new(device: &Device, raw: Raw, number: RecordingId, recorded: Recorded) -> Self {
        let Recorded { mut blocks, mut lent } = recorded;
        let token = Block::foreign(device, std::ptr::null_mut(), 0, Box::new(()));
        blocks.push((token.clone(), Access::Overwrite));
        if !lent.is_empty() {
            lent.push((token.clone(), Access::Read));
        }
        let memberships = Membership::among(device, &lent[..]);
        Self { raw, number, token, blocks, lent, memberships }
    }

    /// Queues the captured work on any stream of the graph's device.
    ///
    /// # Errors
    ///
    /// If the graph holds collectives, a replay that fails counts as a failed call of
    /// [their communicator](crate::collective::Communicator#failures). It is refused with
    /// [`ErrorKind::Capture`](crate::ErrorKind::Capture) while a capture uses that communicator.
    pub fn replay(&self, stream: &Stream) -> Result<()> {
        self.launch(stream).map_err(|error| Membership::all_miss(&self.memberships, error))
    }

    fn launch(&self, stream: &Stream) -> Result<()> {
        stream.require_live("replay")?;
        let device = self.device();
        stream.require_device("replay", "the graph is on", device)?;
        #[cfg(feature = "tracing")]
        let _span = tracing::debug_span!(target: "aclnn", "replay", graph = self.number).entered();
        let entered = device.enter()?;
        let label = || ("replay", format!("graph {}", self.number));
        let work = Lending { blocks: &self.blocks, lent: &self.lent };
        let mut admissions = Vec::new();
        for membership in &self.memberships {
            admissions.push(membership.admit("replay", stream, &work)?);
        }
        stream.submit(&entered, &work, 0, |c_stream, _| {
            // SAFETY: the graph holds every block that it touches, and they are stamped for it.
            stream.timed(&entered, label, || unsafe {
                call!(device.api(), aclmdlRIExecuteAsync(self.raw.0, c_stream))
            })
        })
    }

    /// The device that the graph runs on.
    pub fn device(&self) -> &Device {
        self.token.device()
    }
}

impl Drop for Graph {
    fn drop(&mut self) {
        let device = self.device();
        // If the last replay may still run, the graph is leaked. Its blocks are guarded by their
        // history.
        if self.token.drain().is_ok()
            && let Ok(_entered) = device.0.enter_to_release()
        {
            // SAFETY: this is the only owner, and no replay is running.
            let _ = unsafe { call!(device.api(), aclmdlRIDestroy(self.raw.0)) };
        } else {
            // A communicator must outlive its graphs.
            std::mem::forget(std::mem::take(&mut self.lent));
        }
    }
}

impl fmt::Debug for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let blocks = self.blocks.len() - 1;
        write!(f, "Graph(number {}, {blocks} blocks on {})", self.number, self.device())
    }
}
