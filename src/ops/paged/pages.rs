//! Who owns each page.

use std::collections::{BTreeSet, VecDeque};
use std::fmt;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// It stays zero, and fills the unused end of each row of a page table.
pub(super) const ZERO_PAGE: usize = 0;
/// Spare rows write here, and nothing reads it.
pub(super) const SPARE_PAGE: usize = 1;
pub(super) const RESERVED_PAGES: usize = 2;

/// The pages that no sequence has.
pub(super) struct FreePages {
    /// They have never had an owner, and so hold zeros.
    pub(super) fresh: Range<usize>,
    pub(super) used: BTreeSet<usize>,
}

#[derive(Clone)]
pub(super) struct Pool(Arc<Mutex<FreePages>>);

impl Pool {
    pub(super) fn new(pages: usize) -> Self {
        let fresh = RESERVED_PAGES..RESERVED_PAGES + pages;
        Self(Arc::new(Mutex::new(FreePages { fresh, used: BTreeSet::new() })))
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, FreePages> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn sequence(&self) -> CachedSequence {
        CachedSequence { pool: self.clone(), pages: VecDeque::new(), released: 0, len: 0 }
    }

    pub(super) fn has_made(&self, sequence: &CachedSequence) -> bool {
        Arc::ptr_eq(&self.0, &sequence.pool.0)
    }
}

/// The tokens of one text in a [`PagedCache`](super::PagedCache). It takes pages as it grows, and gives
/// them back when it is dropped.
pub struct CachedSequence {
    pool: Pool,
    pub(super) pages: VecDeque<usize>,
    /// How many pages before those have left the sliding window.
    pub(super) released: usize,
    pub(super) len: usize,
}

impl CachedSequence {
    /// The number of its tokens, with those of the current step. That is the position of the next one.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it has been in no step.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Gives back the pages before this one of its own.
    pub(super) fn release_before(&mut self, page: usize) {
        let count = page.saturating_sub(self.released);
        self.pool.lock().used.extend(self.pages.drain(..count));
        self.released += count;
    }
}

impl Drop for CachedSequence {
    fn drop(&mut self) {
        self.pool.lock().used.extend(&self.pages);
    }
}

impl fmt::Debug for CachedSequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "CachedSequence({} tokens, {} pages)", self.len, self.pages.len())
    }
}
