//! CANN's switch for deterministic computing. No other test here may touch it, since a part of it belongs
//! to the process.

use aclnn::host::{HostDevice, Schedule};
use aclnn::{Device, Result};

#[test]
fn it_is_set_for_the_device_and_for_the_process() -> Result<()> {
    let hosts = [(); 2].map(|()| HostDevice::new(Schedule::Eager));
    let (first, second) = (Device::from_host(&hosts[0])?, Device::from_host(&hosts[1])?);
    let both = || Result::Ok([first.is_deterministic()?, second.is_deterministic()?]);
    assert_eq!(both()?, [false, false]);
    first.set_deterministic(true)?;
    assert_eq!(both()?, [true, false]);
    second.set_deterministic(true)?;
    assert_eq!(both()?, [true, true]);
    second.set_deterministic(false)?;
    assert_eq!(both()?, [false, false]);
    first.set_deterministic(true)?;
    assert_eq!(both()?, [true, false]);
    Ok(())
}
