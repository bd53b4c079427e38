//! CANN's C interface, computed on the CPU.
//!
//! This is the host runtime of the [`aclnn`](https://docs.rs/aclnn) crate. It lets a program for
//! Ascend NPUs be written, tested and debugged without one: it computes every result, and refuses
//! what CANN refuses with CANN's status codes. It says nothing about a device's speed.
//!
//! The functions in [`c`] are ordinary Rust items, so linking this crate exports no C symbol and
//! cannot collide with a real CANN in the same process. A [`HostDevice`] is one simulated device,
//! with its [`Schedule`], its counters, its [`Finding`]s and its injected faults.
//!
//! The source has four layers, and each imports only those after it: `exports`, `rules`, `state`
//! and `base`. The arithmetic is in the crate `aclnn-kernels`.

mod base;
mod exports;
mod rules;
mod state;

pub use aclnn_kernels::Aliasing;

pub use self::base::config::{InstalledKernels, Schedule};
pub use self::base::finding::{Finding, FindingKind};
pub use self::base::release::Release;
pub use self::exports::host_device::HostDevice;
#[doc(hidden)]
pub use self::exports::host_device::Pause;
#[doc(hidden)]
pub use self::exports::rust_kernel;
#[doc(hidden)]
pub use self::exports::twin;
pub use self::exports::{c, symbol};
pub use self::state::calls::teardown::Live;
