//! What the runtime remembers between calls: devices with their memory, queues, events, graphs
//! and communicators, and the descriptors and executors, which belong to no device.
//!
//! Its layers are `data`, `machine`, `calls` and `collective`, and each imports only those before
//! it. None knows a particular operator.

pub(crate) mod calls;
pub(crate) mod collective;
pub(crate) mod data;
pub(crate) mod machine;
