//! The runtime's calls. Each checks its handles, finds its device or its table, and acts on that.

pub(crate) mod allocation;
pub(crate) mod by_name;
pub(crate) mod compiler;
pub(crate) mod descriptor;
pub(crate) mod event;
pub(crate) mod executor;
pub(crate) mod graph;
pub(crate) mod module;
pub(crate) mod objects;
pub(crate) mod stream;
pub(crate) mod teardown;
pub(crate) mod transfer;
