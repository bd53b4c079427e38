//! A tensor's block with several handles.

use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{Ordering::Acquire, fence};

use super::{Block, Recording, RecordingId};

/// One handle of a tensor that can be cloned. Plans and graphs hold the memory in another way, and so
/// do not count as sharing it.
pub(crate) struct SharedBlock {
    block: Arc<Block>,
    /// The recording whose body made this handle.
    made_in: Option<RecordingId>,
}

impl SharedBlock {
    pub(crate) fn new(block: Block) -> Self {
        Self { block: Arc::new(block), made_in: Recording::of_this_thread() }
    }

    /// No weak handle is ever made, so this spares the exchange that `Arc::get_mut` makes for those.
    #[inline]
    pub(crate) fn is_only_handle(&mut self) -> bool {
        let is_only = Arc::strong_count(&self.block) == 1;
        // What other threads did with their handles comes before what this one does next.
        fence(Acquire);
        is_only
    }
}

impl Clone for SharedBlock {
    fn clone(&self) -> Self {
        let made_in = Recording::of_this_thread();
        if let Some(recording) = made_in {
            self.device().0.ledger().note_handle_cloned(recording, &self.block);
        }
        Self { block: self.block.clone(), made_in }
    }
}

impl Deref for SharedBlock {
    type Target = Block;

    #[inline]
    fn deref(&self) -> &Block {
        &self.block
    }
}

impl Drop for SharedBlock {
    /// A body that assigns to an outside variable drops its handle. While other handles live, the block
    /// itself would not show that.
    fn drop(&mut self) {
        if let Some(recording) = Recording::of_this_thread() {
            let is_from_outside = self.made_in != Some(recording);
            self.device().0.ledger().note_handle_dropped(recording, &self.block, is_from_outside);
        }
    }
}
