//! CANN's C interface, computed on the CPU.
//!
//! This is the host runtime of the [`aclnn`](https://docs.rs/aclnn) crate. It lets a program for
//! Ascend NPUs be written, tested and debugged without one: it computes every result, and refuses
//! what CANN refuses with CANN's status codes. It says nothing about a device's speed.
//!
//! The functions in [`c`] are ordinary Rust items, so linking this crate exports no C symbol and
//! cannot collide with a real CANN in the same process. A [`HostDevice`] is one simulated device,
//! with its [`Schedule`], its counters, its [`Finding`]s and its injected faults.

mod boundary;
mod config;
mod context;
mod descriptor;
mod device;
mod error;
mod event;
mod executor;
mod extension;
mod finding;
mod graph;
mod host_device;
mod interface;
mod kernels;
mod memory;
mod objects;
mod queue;
mod release;
mod rules;
mod stream;
mod transfer;
mod types;
mod view;
mod work;

pub use config::Schedule;
pub use finding::{Finding, FindingKind};
#[doc(hidden)]
pub use host_device::Pause;
pub use host_device::{HostDevice, Live};
pub use interface::{c, symbol};
pub use release::Release;
