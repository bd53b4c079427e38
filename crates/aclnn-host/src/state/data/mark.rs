//! Positions in streams.

use std::collections::BTreeMap;

/// A position in a stream.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    pub(crate) stream: usize,
    pub(crate) number: u64,
}

/// For each stream, the last task that is ordered before some point.
pub(crate) type Clock = BTreeMap<usize, u64>;
