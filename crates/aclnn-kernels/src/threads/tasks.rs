//! How numbered tasks are dealt out to threads.
//!
//! Each thread has a consecutive share of its own. So when kernels follow one another over the same
//! memory, a thread finds its part still in its core's caches. One that runs out helps the others,
//! from the far end of their shares.

use std::cell::Cell;
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::base::{CACHE_LINE, even_span};

/// The tasks that are left of one thread's share.
#[repr(C)]
pub(crate) struct Share {
    /// Keeps it out of the cache lines of the share before it. Aligned memory is slower to allocate.
    _gap: [u8; 2 * CACHE_LINE],
    left: Mutex<Range<usize>>,
}

impl Share {
    /// The share at `index`, when `threads` divide the tasks `0..count` evenly.
    pub(crate) fn new(count: usize, threads: usize, index: usize) -> Self {
        Self { _gap: [0; 2 * CACHE_LINE], left: Mutex::new(even_span(count, threads, index)) }
    }

    fn lock(&self) -> MutexGuard<'_, Range<usize>> {
        self.left.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One thread's source of task numbers. Each number goes to only one thread.
pub(crate) struct Tasks<'a> {
    shares: &'a [Share],
    own: usize,
    /// How many shares this thread has seen empty, counting on from its own.
    finished: Cell<usize>,
}

impl<'a> Tasks<'a> {
    pub(crate) fn new(shares: &'a [Share], own: usize) -> Self {
        Self { shares, own, finished: Cell::new(0) }
    }
}

impl Iterator for &Tasks<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        for finished in self.finished.get()..self.shares.len() {
            let mut share = self.shares[(self.own + finished) % self.shares.len()].lock();
            let task = if finished == 0 { share.next() } else { share.next_back() };
            if task.is_some() {
                return task;
            }
            self.finished.set(finished + 1);
        }
        None
    }
}
