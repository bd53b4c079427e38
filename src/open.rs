//! Choosing a device: an NPU through the toolkit, or the host runtime.

use std::env;

#[cfg(feature = "host")]
use aclnn_host::{HostDevice, Schedule};

use crate::runtime::Setup;
use crate::sys::Toolkit;
use crate::{Device, Error, ErrorKind, Result, ops};

/// How many devices of each schedule the host stands in for.
#[cfg(feature = "host")]
const HOST_DEVICES: usize = 64;

/// What the name of a device stands for.
#[derive(Clone, Copy)]
enum Choice {
    Npu(usize),
    #[cfg(feature = "host")]
    Host(Schedule),
}

impl Choice {
    fn from_env() -> Result<Self> {
        match env::var_os("ACLNN_DEVICE").filter(|name| !name.is_empty()) {
            Some(name) => Self::named("ACLNN_DEVICE", &name.to_string_lossy()),
            #[cfg(feature = "host")]
            None if !Toolkit::is_installed() => Ok(Self::Host(Schedule::Eager)),
            None => Ok(Self::Npu(0)),
        }
    }

    /// `source` says in an error where the name came from.
    fn named(source: &str, name: &str) -> Result<Self> {
        if let Some(Ok(ordinal)) = name.strip_prefix("npu:").map(str::parse) {
            return Ok(Self::Npu(ordinal));
        }
        match name {
            "npu" => Ok(Self::Npu(0)),
            #[cfg(feature = "host")]
            "host" => Ok(Self::Host(Schedule::Eager)),
            #[cfg(feature = "host")]
            "checked" => Ok(Self::Host(Schedule::Checked)),
            #[cfg(not(feature = "host"))]
            "host" | "checked" => Err(Error::invalid_argument(
                source,
                format_args!("{name:?} needs aclnn's feature `host`"),
            )),
            _ => Err(Error::invalid_argument(
                source,
                format_args!("{name:?} is none of npu, npu:N, host and checked"),
            )),
        }
    }

    /// The device that is `offset` places after the chosen one.
    fn open(self, offset: usize) -> Result<Device> {
        match self {
            Self::Npu(first) => Device::npu(first.saturating_add(offset)),
            #[cfg(feature = "host")]
            Self::Host(schedule) => Device::numbered_host(schedule, offset),
        }
    }

    /// Fails unless there are `count` devices from the chosen one on.
    fn require(self, count: usize) -> Result<()> {
        let problem = match self {
            Self::Npu(first) => {
                let seen = Toolkit::load()?.device_count()?;
                if count <= seen.saturating_sub(first) {
                    return Ok(());
                }
                let start =
                    if first == 0 { String::new() } else { format!(" from NPU {first} on") };
                format!(
                    "{count} NPUs are needed{start}, but CANN sees {seen}. Check `npu-smi info` and \
                     ASCEND_RT_VISIBLE_DEVICES"
                )
            }
            #[cfg(feature = "host")]
            Self::Host(_) if count <= HOST_DEVICES => return Ok(()),
            #[cfg(feature = "host")]
            Self::Host(_) => format!("{count} devices are needed, but the host has {HOST_DEVICES}"),
        };
        Err(Error::new(ErrorKind::NoDevice, problem))
    }
}

impl Device {
    /// The device that `ACLNN_DEVICE` names: `npu`, `npu:N`, `host` or `checked`. Without it, NPU 0
    /// where CANN is installed, and the host where none is.
    ///
    /// # Errors
    ///
    /// A CANN that is installed but broken is an error, never a reason to use the CPU.
    pub fn auto() -> Result<Self> {
        Self::auto_at(0)
    }

    /// The device that is `offset` places after [`Device::auto`]'s, as a process wants for its
    /// [local rank](crate::collective::Launcher::local_rank). The host stands in for 64 devices, each
    /// with its own memory.
    ///
    /// # Errors
    ///
    /// As for [`Device::auto`], or there is no such device.
    pub fn auto_at(offset: usize) -> Result<Self> {
        Choice::from_env()?.open(offset)
    }

    /// `count` devices: [`Device::auto`]'s and those after it.
    ///
    /// # Errors
    ///
    /// As for [`Device::auto`], or there are fewer.
    pub fn auto_many(count: usize) -> Result<Vec<Self>> {
        let choice = Choice::from_env()?;
        choice.require(count)?;
        (0..count).map(|offset| choice.open(offset)).collect()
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
            let allows_kernels_by_name = ops::by_name::is_allowed()?;
            let label = format!("npu:{ordinal}");
            Ok(Setup { label, allows_kernels_by_name, attachment: Box::new(()) })
        })
    }
}

#[cfg(feature = "host")]
impl Device {
    /// The CPU, running each piece of work as soon as it is queued.
    pub fn host() -> Result<Self> {
        Self::numbered_host(Schedule::Eager, 0)
    }

    /// The CPU, running work as late as CANN's contract allows and reporting each broken rule.
    ///
    /// A finding fails its call or the next synchronise, and [`Device::as_host`] lists them all.
    pub fn checked() -> Result<Self> {
        Self::numbered_host(Schedule::Checked, 0)
    }

    fn numbered_host(schedule: Schedule, number: usize) -> Result<Self> {
        use std::sync::OnceLock;

        static EAGER: [OnceLock<HostDevice>; HOST_DEVICES] = [const { OnceLock::new() }; _];
        static CHECKED: [OnceLock<HostDevice>; HOST_DEVICES] = [const { OnceLock::new() }; _];
        let (hosts, name) =
            if schedule == Schedule::Eager { (&EAGER, "host") } else { (&CHECKED, "checked") };
        let Some(host) = hosts.get(number) else {
            let message = format_args!("there is no device {number}: the host has {HOST_DEVICES}");
            return Err(Error::new(ErrorKind::NoDevice, message));
        };
        let label = if number == 0 { name.into() } else { format!("{name}/{number}") };
        Self::open_host(host.get_or_init(|| HostDevice::new(schedule)), label)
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
            let allows_kernels_by_name = ops::by_name::is_allowed()?;
            Ok(Setup { label, allows_kernels_by_name, attachment: Box::new(host.clone()) })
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
        Choice::named("device", name)?.open(0)
    }
}
