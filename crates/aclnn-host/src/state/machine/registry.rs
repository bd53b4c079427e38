//! The list of all devices. Reading it takes no lock.

use std::sync::LazyLock;

use crate::base::config::{CONFIG, MAX_VISIBLE, Schedule};
use crate::base::error::{Error, RT_PARAM_INVALID, Result};
use crate::base::release::Release;
use crate::state::machine::device::{Device, SERIAL_BITS};

/// The devices that `aclrtGetDeviceCount` counts. No device is ever freed, only emptied, so that a
/// thread's current context cannot dangle.
static VISIBLE: LazyLock<Vec<Device>> = LazyLock::new(|| {
    let device = |ordinal| Device::new(ordinal, CONFIG.schedule, CONFIG.release, CONFIG.memory);
    (0..CONFIG.devices).map(device).collect()
});

/// The devices of `HostDevice`, whose ordinals start at [`MAX_VISIBLE`].
static ADDED: boxcar::Vec<Box<Device>> = boxcar::Vec::new();

pub(crate) fn add(schedule: Schedule, release: Option<Release>, memory: usize) -> &'static Device {
    let device = |index| Box::new(Device::new(MAX_VISIBLE + index, schedule, release, memory));
    &ADDED[ADDED.push_with(device)]
}

#[inline]
pub(crate) fn find(ordinal: usize) -> Option<&'static Device> {
    match ordinal.checked_sub(MAX_VISIBLE) {
        Some(index) => ADDED.get(index).map(Box::as_ref),
        None => VISIBLE.get(ordinal),
    }
}

pub(crate) fn all() -> impl Iterator<Item = &'static Device> {
    VISIBLE.iter().chain(ADDED.iter().map(|(_, device)| device.as_ref()))
}

/// The device that made a stream, an event, a graph or a communicator.
#[inline]
pub(crate) fn owner(handle: usize, what: &str) -> Result<&'static Device> {
    let ordinal = (handle >> SERIAL_BITS).wrapping_sub(1);
    find(ordinal).ok_or_else(|| Error::stale(RT_PARAM_INVALID, what, handle))
}
