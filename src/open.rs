//! Choosing a device: an NPU through the toolkit, or the host runtime.

use std::env;

#[cfg(feature = "host")]
use aclnn_host::{HostDevice, Schedule};

use crate::runtime::Setup;
use crate::sys::Toolkit;
use crate::{Device, Error, ErrorKind, Result, ops};

impl Device {
    /// The device that `ACLNN_DEVICE` names: `npu`, `npu:N`, `host` or `checked`. Without it, NPU 0
    /// where CANN is installed, and the host where none is.
    ///
    /// # Errors
    ///
    /// A CANN that is installed but broken is an error, never a reason to use the CPU.
    pub fn auto() -> Result<Self> {
        match env::var_os("ACLNN_DEVICE").filter(|name| !name.is_empty()) {
            Some(name) => Self::named("ACLNN_DEVICE", &name.to_string_lossy()),
            #[cfg(feature = "host")]
            None if !Toolkit::is_installed() => Self::host(),
            None => Self::npu(0),
        }
    }

    fn named(source: &str, name: &str) -> Result<Self> {
        match (name, name.strip_prefix("npu:").and_then(|ordinal| ordinal.parse().ok())) {
            (_, Some(ordinal)) => Self::npu(ordinal),
            ("npu", _) => Self::npu(0),
            #[cfg(feature = "host")]
            ("host", _) => Self::host(),
            #[cfg(feature = "host")]
            ("checked", _) => Self::checked(),
            #[cfg(not(feature = "host"))]
            ("host" | "checked", _) => Err(Error::invalid_argument(
                source,
                format_args!("{name:?} needs aclnn's feature `host`"),
            )),
            _ => Err(Error::invalid_argument(
                source,
                format_args!("{name:?} is none of npu, npu:N, host and checked"),
            )),
        }
    }

    /// An NPU, through the installed [`Toolkit`]. `ASCEND_RT_VISIBLE_DEVICES` renumbers them from
    /// 0.
    pub fn npu(ordinal: usize) -> Result<Self> {
        let toolkit = Toolkit::load()?;
        let count = toolkit.device_count()?;
        let Some(id) = i32::try_from(ordinal).ok().filter(|_| ordinal < count) else {
            let message = format_args!(
                "there is no NPU {ordinal}: CANN in {} sees {count}. Check `npu-smi info`, that \
                 ASCEND_RT_VISIBLE_DEVICES lists ascending ids, and that you may open /dev/davinci*",
                toolkit.root().display()
            );
            return Err(Error::new(ErrorKind::NoDevice, message));
        };
        Self::open(&toolkit.api, id, || {
            let trusted = ops::adamax::trusted_entry_points(false)?;
            Ok(Setup { label: format!("npu:{ordinal}"), trusted, attachment: Box::new(()) })
        })
    }
}

#[cfg(feature = "host")]
impl Device {
    /// The CPU, running each piece of work as soon as it is queued.
    pub fn host() -> Result<Self> {
        static HOST: std::sync::OnceLock<HostDevice> = std::sync::OnceLock::new();
        Self::open_host(HOST.get_or_init(|| HostDevice::new(Schedule::Eager)), "host".into())
    }

    /// The CPU, running work as late as CANN's contract allows and reporting each broken rule.
    ///
    /// A finding fails its call or the next synchronise, and [`Device::as_host`] lists them all.
    pub fn checked() -> Result<Self> {
        static CHECKED: std::sync::OnceLock<HostDevice> = std::sync::OnceLock::new();
        Self::open_host(
            CHECKED.get_or_init(|| HostDevice::new(Schedule::Checked)),
            "checked".into(),
        )
    }

    /// A simulated device of your own, to have several, limit its memory or inject faults.
    ///
    /// ```
    /// use aclnn::host::{HostDevice, Schedule};
    /// use aclnn::{Device, ErrorKind};
    ///
    /// let host = HostDevice::with_memory(Schedule::Checked, 1 << 20);
    /// let stream = Device::from_host(&host)?.stream()?;
    /// assert_eq!(stream.zeros::<f32>(&[1 << 20]).unwrap_err().kind(), ErrorKind::OutOfMemory);
    /// assert_eq!(host.findings(), []);
    /// # aclnn::Result::Ok(())
    /// ```
    pub fn from_host(host: &HostDevice) -> Result<Self> {
        Self::open_host(host, format!("host:{}", host.ordinal()))
    }

    fn open_host(host: &HostDevice, label: String) -> Result<Self> {
        Self::open(crate::sys::Api::host()?, host.ordinal(), || {
            // The checked schedule and a presented release are there to test what an NPU would run.
            let is_for_speed = host.schedule() == Schedule::Eager && host.release().is_none();
            let trusted = ops::adamax::trusted_entry_points(is_for_speed)?;
            Ok(Setup { label, trusted, attachment: Box::new(host.clone()) })
        })
    }

    /// The simulated device, with its findings and counters, if this is one.
    pub fn as_host(&self) -> Option<&HostDevice> {
        self.attachment().downcast_ref()
    }
}

/// Takes the names that `ACLNN_DEVICE` does.
impl std::str::FromStr for Device {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::named("device", name)
    }
}
