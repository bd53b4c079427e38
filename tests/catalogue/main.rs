//! The functions of `aclnn::catalogue`, on the host runtime.

mod cache;
mod calls;
#[path = "../common/mod.rs"]
mod common;
mod flags;
mod fused;
mod quantized;
mod views;
mod writes;

use aclnn::Device;
use aclnn::host::{HostDevice, Schedule};

/// A checked device that no other test shares.
fn own_device() -> Device {
    Device::from_host(&HostDevice::new(Schedule::Checked)).unwrap()
}

/// Whether this is the child process, whose `Device::npu` has the operators of `package.c`.
fn in_process_with_package() -> bool {
    aclnn_testkit::in_own_process(|toolkit, command| {
        let package = toolkit.package("package", include_str!("package.c"));
        command.env("ASCEND_CUSTOM_OPP_PATH", package);
    })
}
