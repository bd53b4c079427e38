//! The devices on which `selftest` and `bench` run the collectives.

use std::fmt;

use aclnn::host::HostDevice;
use aclnn::{Device, Result, Toolkit, collective};

/// The fewest in which a rank's two neighbours differ.
const HOST_RANKS: usize = 3;

pub enum Group {
    Ranks(Vec<Device>),
    /// With the reason.
    LeftOut(String),
}

impl Group {
    /// `first` and the devices after it. One device alone, or no HCCL, is no failure.
    pub fn open(first: &Device, ranks: Option<usize>) -> Result<Self> {
        let devices = devices_from(first, ranks)?;
        if devices.len() < 2 {
            return Ok(Self::LeftOut(format!("they need a second device after {}", first.name())));
        }
        match collective::library(first) {
            Ok(_) => Ok(Self::Ranks(devices)),
            Err(error) => Ok(Self::LeftOut(error.to_string())),
        }
    }

    /// Empty if the collectives are left out.
    pub fn ranks(&self) -> &[Device] {
        match self {
            Self::Ranks(devices) => devices,
            Self::LeftOut(_) => &[],
        }
    }
}

fn devices_from(first: &Device, ranks: Option<usize>) -> Result<Vec<Device>> {
    if let Some(host) = first.as_host() {
        let others = (1..ranks.unwrap_or(HOST_RANKS))
            .map(|_| Device::from_host(&HostDevice::new(host.schedule())));
        return std::iter::once(Ok(first.clone())).chain(others).collect();
    }
    let start = first.ordinal();
    let end = match ranks {
        Some(ranks) => start + ranks,
        None => Toolkit::load()?.device_count()?,
    };
    (start..end).map(Device::npu).collect()
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ranks(devices) => {
                let names: Vec<&str> = devices.iter().map(Device::name).collect();
                write!(f, "{} ranks, on {}", devices.len(), names.join(", "))
            }
            Self::LeftOut(reason) => write!(f, "left out: {reason}"),
        }
    }
}
