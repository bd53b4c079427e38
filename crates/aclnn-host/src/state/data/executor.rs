//! An executor, which is a planned call.

use std::sync::Arc;

use smallvec::SmallVec;

use crate::base::error::Error;
use crate::state::data::cache;
use crate::state::data::work::Work;

/// Where an executor came from, and so what may become of it.
#[derive(Clone, Default)]
pub(crate) enum Reuse {
    /// Runs once, unless it is made repeatable first.
    #[default]
    Uncached,
    /// The same, but its one run enters it in the thread's cache.
    Fresh {
        key: u64,
        entry: cache::Entry,
    },
    /// Can never be made repeatable. It may hold an earlier call's scalars instead of its own.
    CacheHit {
        has_stale_scalars: bool,
    },
    Repeatable,
}

#[derive(Clone, Default)]
pub(crate) struct Executor {
    /// None for an empty call.
    pub(crate) work: Option<Arc<Work>>,
    pub(crate) workspace: u64,
    /// What only phase 2 notices.
    pub(crate) late_error: Option<Box<Error>>,
    pub(crate) reuse: Reuse,
    /// CANN would do the work with a memcpy instead of a kernel, and cannot repeat that.
    pub(crate) is_memcpy: bool,
    /// Those that it was planned from, which must outlive it.
    pub(crate) descriptors: SmallVec<[usize; 4]>,
}

impl Executor {
    pub(crate) fn is_repeatable(&self) -> bool {
        matches!(self.reuse, Reuse::Repeatable)
    }
}
