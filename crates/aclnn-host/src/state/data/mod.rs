//! What devices, descriptors and executors hold. Nothing here finds a device or locks one.

pub(crate) mod accesses;
pub(crate) mod backing;
pub(crate) mod by_name;
pub(crate) mod cache;
pub(crate) mod custom;
pub(crate) mod descriptor;
pub(crate) mod event;
pub(crate) mod executor;
pub(crate) mod injection;
pub(crate) mod mark;
pub(crate) mod memory;
pub(crate) mod module;
pub(crate) mod peers;
pub(crate) mod recording;
pub(crate) mod twin;
pub(crate) mod work;
