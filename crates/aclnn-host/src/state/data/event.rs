//! An event, and where it was last recorded.

use std::sync::{Arc, OnceLock};
use std::time::Instant;

use crate::state::data::mark::{Clock, Mark};

pub(crate) struct Event {
    pub(crate) flags: u32,
    pub(crate) kind: Kind,
    pub(crate) record: Record,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    /// It is reset between its uses.
    Plain,
    /// Made by `aclrtCreateEventExWithFlag`. It is simply recorded again.
    Extended,
}

#[derive(Clone)]
pub(crate) enum Record {
    Never,
    /// During a capture on this stream.
    Captured(usize),
    /// Where it is, all that comes before it, and when the stream reached it.
    At(Mark, Clock, Arc<OnceLock<Instant>>),
}
