//! The lanes that a cache has to look at.
//!
//! A device keeps the lane of every stream that has failed, and may have thousands of streams. A cache
//! that looked at all of them for each allocation would make either quadratic.

use std::collections::VecDeque;

/// How many lanes one round visits. What it misses costs an allocation, and is found by a later one.
const LONGEST_ROUND: usize = 64;

/// A set of lanes that are visited in turn.
#[derive(Default)]
pub(super) struct Rota {
    lanes: VecDeque<usize>,
    /// By lane, whether it is in `lanes`.
    is_listed: Vec<bool>,
}

impl Rota {
    #[inline]
    pub(super) fn add(&mut self, lane: usize) {
        if self.is_listed.len() <= lane {
            self.is_listed.resize(lane + 1, false);
        }
        if !std::mem::replace(&mut self.is_listed[lane], true) {
            self.lanes.push_back(lane);
        }
    }

    pub(super) fn lanes(&self) -> impl Iterator<Item = usize> {
        self.lanes.iter().copied()
    }

    /// How often to call [`Self::take_next`] for one round.
    pub(super) fn round(&self) -> usize {
        self.lanes.len().min(LONGEST_ROUND)
    }

    /// Removes the lane whose turn it is. Add it again if it still needs visits.
    pub(super) fn take_next(&mut self) -> Option<usize> {
        let lane = self.lanes.pop_front()?;
        self.is_listed[lane] = false;
        Some(lane)
    }
}
