//! Simulated devices: their schedules, findings, counters and injected faults, and CPU kernels of
//! your own.

mod call;
mod kernel;
mod twin;
mod view;

pub use aclnn_host::{
    Aliasing, Finding, FindingKind, HostDevice, InstalledKernels, Live, Release, Schedule,
};

pub use self::call::{Call, FromArgument};
pub use self::kernel::{KernelResult, define_kernel};
pub use self::twin::{Parameter, define_twin};
pub use self::view::{Format, View, ViewMut};
