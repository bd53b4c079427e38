//! The binding through real discovery and `dlopen` of `libaclnn_host.so`, and C programs on it.

mod c_caller;
#[path = "../common/mod.rs"]
mod common;
mod declared;
mod footprint;
mod launcher;
mod optional;
mod routes;
mod versions;
