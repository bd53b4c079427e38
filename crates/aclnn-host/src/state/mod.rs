//! What the runtime remembers between calls: devices with their memory, queues, events, graphs
//! and communicators, and the descriptors and executors, which belong to no device.
//!
//! It is one state machine, so its modules import each other. It knows no particular operator.

mod accesses;
mod backing;
pub(crate) mod by_name;
pub(crate) mod cache;
pub(crate) mod collective;
pub(crate) mod compiler;
pub(crate) mod context;
pub(crate) mod custom;
pub(crate) mod descriptor;
pub(crate) mod device;
pub(crate) mod event;
pub(crate) mod executor;
pub(crate) mod graph;
pub(crate) mod injection;
pub(crate) mod memory;
pub(crate) mod module;
pub(crate) mod objects;
mod queue;
pub(crate) mod registry;
pub(crate) mod stream;
mod submit;
pub(crate) mod transfer;
pub(crate) mod twin;
pub(crate) mod work;
