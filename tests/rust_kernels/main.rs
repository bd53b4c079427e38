//! Operators whose CPU kernels are closures. Kernels belong to the process, so each test has
//! operators of its own.

mod arguments;
mod convolution;
mod faults;
mod waiting;

use aclnn::host::{HostDevice, Schedule};
use aclnn::{Device, Stream};

/// A stream on the eager device, on the checked one, and on a device of the test's own.
fn streams() -> [Stream; 3] {
    let own = Device::from_host(&HostDevice::new(Schedule::Checked));
    [Device::host(), Device::checked(), own].map(|device| device.unwrap().stream().unwrap())
}
