//! The one way in which work reaches a stream: every operator, copy, fill and replay comes here.

use std::ffi::c_void;
use std::sync::MutexGuard;

use super::context::Entered;
use super::ledger::{Access, Ledger, can_follow};
use super::pool::BlockId;
use super::{Block, Mode, Stream};
use crate::{Error, ErrorKind, Result};

/// The blocks that a piece of work reads and writes.
pub(crate) trait Touches {
    fn each(&self, visit: &mut impl FnMut(&Block, Access) -> Result<()>) -> Result<()>;
}

impl<B: std::borrow::Borrow<Block>> Touches for [(B, Access)] {
    #[inline]
    fn each(&self, visit: &mut impl FnMut(&Block, Access) -> Result<()>) -> Result<()> {
        self.iter().try_for_each(|(block, access)| visit(block.borrow(), *access))
    }
}

impl<const N: usize> Touches for [(&Block, Access); N] {
    #[inline]
    fn each(&self, visit: &mut impl FnMut(&Block, Access) -> Result<()>) -> Result<()> {
        self[..].each(visit)
    }
}

impl Stream {
    /// Orders the stream after the earlier uses of the blocks, and calls `enqueue` with the C
    /// stream and a workspace of the given size. `enqueue` runs under the device's lock.
    ///
    /// The blocks are stamped even if `enqueue` fails, since it may have queued part of its work.
    #[inline]
    pub(crate) fn submit<T>(
        &self,
        _: &Entered,
        work: &(impl Touches + ?Sized),
        workspace_size: u64,
        enqueue: impl FnOnce(*mut c_void, *mut c_void) -> Result<T>,
    ) -> Result<T> {
        let device = self.device();
        // A block's id means something on its own device only.
        work.each(&mut |block, _| {
            if block.device == *device { Ok(()) } else { Err(other_device(block, self)) }
        })?;
        let mut ledger = device.0.ledger();
        let mut workspace = None;
        if workspace_size > 0 {
            let Ledger { lanes, pool, .. } = &mut *ledger;
            // Graphs share it, so it may last have been used on a stream that has failed since.
            workspace = lanes[self.home().lane()].workspace.filter(|&block| {
                let entry = pool.entry(block);
                entry.size as u64 >= workspace_size && can_follow(lanes, self.lane(), &entry.stamps)
            });
            if workspace.is_none() {
                (ledger, workspace) = self.replace_workspace(ledger, workspace_size)?;
            }
        }
        ledger.lanes[self.lane()].check()?;
        if let Mode::Capturing(_) = self.mode() {
            work.each(&mut |block, access| self.collect(&mut ledger, block.id, access))?;
            workspace.map_or(Ok(()), |block| self.collect(&mut ledger, block, Access::Write))?;
        } else {
            let (api, stamp) = (device.api(), ledger.next_stamp(self.lane()));
            work.each(&mut |block, access| ledger.order(api, stamp, block.id, access))?;
            workspace.map_or(Ok(()), |block| ledger.order(api, stamp, block, Access::Write))?;
        }
        let workspace =
            workspace.map_or(std::ptr::null_mut(), |block| ledger.pool.entry(block).address.0);
        enqueue(ledger.lanes[self.lane()].raw.0, workspace)
    }

    /// Stamps the blocks again, for work that was queued after a [`Self::submit`] had returned.
    pub(crate) fn stamp_again(&self, work: &(impl Touches + ?Sized)) {
        if let Mode::Live = self.mode() {
            let mut ledger = self.device().0.ledger();
            let stamp = ledger.next_stamp(self.lane());
            let _ = work.each(&mut |block, access| {
                ledger.stamp(stamp, block.id, access);
                Ok(())
            });
        }
    }

    /// Each stream keeps one workspace, so that a launch neither searches the pool for one nor
    /// comes to wait for another stream's.
    #[cold]
    fn replace_workspace<'a>(
        &'a self,
        ledger: MutexGuard<'a, Ledger>,
        size: u64,
    ) -> Result<(MutexGuard<'a, Ledger>, Option<BlockId>)> {
        drop(ledger);
        let block = self
            .allocate(size as usize)
            .map_err(|error| error.noting("it was for an operator's workspace"))?;
        let id = block.id;
        // The lane takes over from the handle, which cannot be dropped under the lock.
        self.device().0.ledger().pool.entry(id).holders += 1;
        drop(block);
        let mut ledger = self.device().0.ledger();
        if let Some(old) = ledger.lanes[self.home().lane()].workspace.replace(id) {
            ledger.pool.release(old);
        }
        Ok((ledger, Some(id)))
    }

    /// Notes a block for the graph that is being captured, which will hold it.
    #[inline(never)]
    fn collect(&self, ledger: &mut Ledger, block: BlockId, access: Access) -> Result<()> {
        let Some(captured) = &mut ledger.lanes[self.lane()].captured else {
            return Err(Error::new(
                ErrorKind::Capture,
                "this stream belongs to a capture that has ended",
            ));
        };
        let noted = captured.entry(block).or_insert_with(|| {
            ledger.pool.entry(block).holders += 1;
            access
        });
        *noted = access.max(*noted);
        Ok(())
    }
}

#[cold]
fn other_device(block: &Block, stream: &Stream) -> Error {
    let message =
        format_args!("an operand is on {}, but the stream is on {}", block.device, stream.device());
    Error::new(ErrorKind::InvalidArgument, message)
}
