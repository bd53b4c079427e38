//! Tensors that live in another graph's memory.
//!
//! A capture puts its new tensors into the [spare](super::spare) blocks of earlier graphs, where they
//! are *guests*. That suits a temporary, but not a result, which a replay of those graphs would
//! overwrite. Which of the two a tensor is shows only when the body has returned. So the graph ends
//! with a copy of each surviving guest into a block of its own, and the tensor *moves out* to there.
//!
//! Until then, only the steps of its own capture may use a guest.

use std::sync::OnceLock;

use super::history::Access;
use super::pool::BlockId;
use super::{Block, Raw, Recording, RecordingId, Stream};
use crate::sys::{ACL_MEMCPY_DEVICE_TO_DEVICE, call};
use crate::{Error, ErrorKind, Result};

/// What a guest's tensor and its capture share, since the capture cannot reach the tensor itself.
pub(super) struct Guest {
    pub(super) recording: RecordingId,
    bytes: usize,
    fate: OnceLock<Fate>,
}

enum Fate {
    MovedOut(BlockId, Raw),
    /// Its address was read outside its capture's body, perhaps for a launch that has yet to be
    /// submitted. If it moved, that launch would write one block and be ordered for another.
    Stays,
}

impl Guest {
    pub(super) fn new(recording: RecordingId, bytes: usize) -> Self {
        Self { recording, bytes, fate: OnceLock::new() }
    }

    /// The block that it has moved out to.
    pub(super) fn own_block(&self) -> Option<(BlockId, Raw)> {
        match *self.fate.get()? {
            Fate::MovedOut(id, address) => Some((id, address)),
            Fate::Stays => None,
        }
    }

    /// Call this before the tensor's address is read.
    pub(super) fn keep_address_valid(&self) {
        if Recording::of_this_thread() != Some(self.recording) {
            self.fate.get_or_init(|| Fate::Stays);
        }
    }
}

#[cold]
pub(super) fn used_outside_its_capture() -> Error {
    let message = "a tensor that was made in a capture was used outside it, or on another thread, \
        although the capture had not succeeded yet; use a result once `capture` has returned it";
    Error::new(ErrorKind::Capture, message)
}

impl Stream {
    /// Records the last steps of this stream's capture, which move out its surviving guests.
    pub(super) fn move_out_guests(&self, recording: RecordingId) -> Result<()> {
        let device = self.device();
        let entered = device.enter()?;
        while let Some((borrowed, bytes)) = self.next_guest(recording) {
            let own = self.allocate_exactly(bytes)?.into_recorded();
            let work = [(&borrowed, Access::Read), (&own, Access::Overwrite)];
            self.submit(&entered, &work, 0, |stream, _| {
                let (from, to) = (borrowed.address(), own.address());
                let kind = ACL_MEMCPY_DEVICE_TO_DEVICE;
                // CANN before 9.1.0 refuses a copy of nothing.
                if bytes == 0 {
                    return Ok(());
                }
                // SAFETY: both blocks have these bytes, and `work` names them.
                unsafe {
                    call!(device.api(), aclrtMemcpyAsync(to, bytes, from, bytes, kind, stream))
                }
            })?;

            let ledger = &mut *device.0.ledger();
            let guests = ledger.recordings.get_mut(&recording).map(|it| &mut it.guests);
            // Another thread may have dropped it meanwhile.
            if let Some(guest) = guests.and_then(|guests| guests.remove(&borrowed.id())) {
                let moved_out = Fate::MovedOut(own.id(), Raw(own.address()));
                guest.fate.set(moved_out).map_err(|_| used_outside_its_capture())?;
                ledger.pool.slot(own.id()).holders += 1;
                ledger.pool.release(borrowed.id());
            }
        }
        Ok(())
    }

    /// The block that a surviving guest lives in, and the guest's bytes.
    fn next_guest(&self, recording: RecordingId) -> Option<(Block, usize)> {
        let ledger = &mut *self.device().0.ledger();
        let (&id, guest) = ledger.recordings.get(&recording)?.guests.first_key_value()?;
        ledger.pool.slot(id).holders += 1;
        Some((Block::recorded(self.device(), &mut ledger.pool, id, false), guest.bytes))
    }
}
