//! Counting calls, and choosing those that a test wants to fail.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicI32, AtomicU64, Ordering::Relaxed};

use crate::base::function::Function;

/// Picks the n-th of a series of calls, to fail it.
#[derive(Default)]
pub(crate) struct Countdown {
    left: AtomicU64,
    status: AtomicI32,
}

impl Countdown {
    pub(crate) fn set(&self, n: u64, status: i32) {
        self.status.store(status, Relaxed);
        // A call that does nothing and reports success would make any caller unsound.
        self.left.store(if status == 0 { 0 } else { n }, Relaxed);
    }

    #[inline]
    pub(crate) fn tick(&self) -> Option<i32> {
        let before = self.left.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1));
        (before == Ok(1)).then(|| self.status.load(Relaxed))
    }
}

/// The C calls on one device.
pub(crate) struct Calls {
    counts: [AtomicU64; Function::NAMES.len()],
    /// For each function, the status that its next call fails with, or 0.
    failing_next: [AtomicI32; Function::NAMES.len()],
    pub(crate) failing_nth: Countdown,
}

impl Calls {
    pub(crate) fn new() -> Self {
        Self {
            counts: std::array::from_fn(|_| AtomicU64::new(0)),
            failing_next: std::array::from_fn(|_| AtomicI32::new(0)),
            failing_nth: Countdown::default(),
        }
    }

    #[inline]
    pub(crate) fn count(&self, function: Function) {
        self.counts[function as usize].fetch_add(1, Relaxed);
    }

    /// The count of each function that was called.
    pub(crate) fn by_name(&self) -> BTreeMap<&'static str, u64> {
        let counts = self.counts.iter().map(|count| count.load(Relaxed));
        Function::NAMES.iter().copied().zip(counts).filter(|&(_, count)| count > 0).collect()
    }

    /// Tells whether there is a function of that name.
    pub(crate) fn fail_next(&self, name: &str, status: i32) -> bool {
        let Some(position) = Function::NAMES.iter().position(|&known| known == name) else {
            return false;
        };
        self.failing_next[position].store(status, Relaxed);
        true
    }

    /// Counts a call, and gives the status that it was chosen to fail with.
    #[inline]
    pub(crate) fn enter(&self, function: Function) -> Option<i32> {
        self.count(function);
        let by_position = self.failing_nth.tick();
        let by_name = &self.failing_next[function as usize];
        if by_name.load(Relaxed) == 0 {
            return by_position;
        }
        Some(by_name.swap(0, Relaxed)).filter(|&status| status != 0).or(by_position)
    }
}
