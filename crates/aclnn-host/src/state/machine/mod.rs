//! A device with its contexts, and the schedule that runs its queues.
//!
//! `device`, `context`, `registry` and `queue` are one state machine, so they import each other.

pub(crate) mod context;
pub(crate) mod device;
pub(crate) mod queue;
pub(crate) mod registry;
mod submit;
