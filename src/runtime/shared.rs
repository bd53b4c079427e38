//! A tensor's block with several handles.

use std::cell::RefCell;
use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{Ordering::Acquire, fence};

use arrayvec::ArrayVec;

use super::{Block, Recording, RecordingId};

/// Where the handles find their block. The last of them empties it.
type Home = Arc<Option<Block>>;

thread_local! {
    /// Empty homes. With these, a warm operator makes its shared temporaries without the heap.
    static SPARE_HOMES: RefCell<ArrayVec<Home, 16>> = const { RefCell::new(ArrayVec::new_const()) };
}

/// One handle of a tensor that can be cloned. Plans and graphs hold the memory in another way, and so
/// do not count as sharing it.
pub(crate) struct SharedBlock {
    home: Home,
    /// The recording whose body made this handle.
    made_in: Option<RecordingId>,
}

impl SharedBlock {
    pub(crate) fn new(block: Block) -> Self {
        let spare = SPARE_HOMES.try_with(|spares| spares.borrow_mut().pop());
        let mut home = spare.ok().flatten().unwrap_or_default();
        match Arc::get_mut(&mut home) {
            Some(empty) => *empty = Some(block),
            None => home = Arc::new(Some(block)),
        }
        Self { home, made_in: Recording::of_this_thread() }
    }

    /// No weak handle is ever made, so this spares the exchange that `Arc::get_mut` makes for those.
    #[inline]
    pub(crate) fn is_only_handle(&mut self) -> bool {
        let is_only = Arc::strong_count(&self.home) == 1;
        // What other threads did with their handles comes before what this one does next.
        fence(Acquire);
        is_only
    }
}

impl Clone for SharedBlock {
    fn clone(&self) -> Self {
        let made_in = Recording::of_this_thread();
        if let Some(recording) = made_in {
            self.device().0.ledger().note_handle_cloned(recording, self);
        }
        Self { home: self.home.clone(), made_in }
    }
}

impl Deref for SharedBlock {
    type Target = Block;

    #[inline]
    fn deref(&self) -> &Block {
        // SAFETY: `new` fills the home, and only the last handle empties it, at the end of its `drop`.
        unsafe { Option::as_ref(&self.home).unwrap_unchecked() }
    }
}

impl Drop for SharedBlock {
    /// A body that assigns to an outside variable drops its handle. While other handles live, the block
    /// itself would not show that.
    fn drop(&mut self) {
        if let Some(recording) = Recording::of_this_thread() {
            let is_from_outside = self.made_in != Some(recording);
            self.device().0.ledger().note_handle_dropped(recording, self, is_from_outside);
        }
        if self.is_only_handle()
            && let Some(block) = Arc::get_mut(&mut self.home)
        {
            *block = None;
            // With enough spares, or at the thread's end, the home is freed.
            let _ = SPARE_HOMES.try_with(|spares| spares.borrow_mut().try_push(self.home.clone()));
        }
    }
}
