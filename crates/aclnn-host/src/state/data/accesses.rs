//! The record of who may still be using an allocation.

use std::collections::BTreeMap;

use aclnn_kernels::View;

use crate::base::function::Function;
use crate::state::data::mark::Mark;

/// How many reads of one stream an allocation remembers, and how many writes. Forgetting the oldest
/// can hide a race with it, but not a free in use, and keeps a long loop's memory bounded.
const HISTORY: usize = 64;
/// Twice as many streams as can be alive. With more readers than this, most were destroyed.
const MOST_READERS: usize = 4096;

/// A queued read or write.
pub(crate) struct Access {
    pub(crate) at: Mark,
    pub(crate) function: Function,
    pub(crate) view: View,
    pub(crate) writes: bool,
}

/// For each stream, oldest first.
type ByStream = BTreeMap<usize, Vec<Access>>;

/// Reads are kept apart, so that one costs no more when many streams read the same weights.
#[derive(Default)]
pub(crate) struct Accesses {
    reads: ByStream,
    writes: ByStream,
}

impl Accesses {
    pub(crate) fn remember(&mut self, access: Access) {
        let stream = access.at.stream;
        // Whatever is ordered after the new access is ordered after the ones that it replaces.
        let is_kept = |old: &Access| old.view != access.view;
        if let Some(reads) = self.reads.get_mut(&stream) {
            reads.retain(is_kept);
        }
        let same_kind = if access.writes { &mut self.writes } else { &mut self.reads };
        let own = same_kind.entry(stream).or_default();
        own.retain(is_kept);
        if own.len() >= HISTORY {
            own.remove(0);
        }
        own.push(access);
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Access> {
        self.writes.values().chain(self.reads.values()).flatten()
    }

    /// The accesses that a new one could race with. Those of them that are over are forgotten.
    pub(crate) fn rivals(
        &mut self,
        writes: bool,
        is_pending: impl Fn(Mark) -> bool,
    ) -> impl Iterator<Item = &Access> {
        let forget_finished = |by_stream: &mut ByStream| {
            by_stream.retain(|_, accesses| {
                accesses.retain(|old| is_pending(old.at));
                !accesses.is_empty()
            });
        };
        forget_finished(&mut self.writes);
        if writes || self.reads.len() > MOST_READERS {
            forget_finished(&mut self.reads);
        }
        let reads = writes.then(|| self.reads.values()).into_iter().flatten();
        self.writes.values().chain(reads).flatten()
    }
}
