//! Choosing and opening a device.

use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::{env, fmt};

#[cfg(feature = "host")]
use aclnn_host::{HostDevice, Schedule};

use super::context::Entered;
use super::ledger::Ledger;
use super::{Raw, lock};
use crate::error::ensure;
use crate::sys::{Api, Toolkit};
use crate::{Error, ErrorKind, Result};

/// An NPU, or the CPU standing in for one.
///
/// This is a shared handle: clones, and opening the same device again, give one device with one
/// memory pool. The pool's cache is released when the last handle, stream and tensor are gone.
#[derive(Clone)]
pub struct Device(pub(super) Arc<Shared>);

pub(super) struct Shared {
    pub(super) api: &'static Api,
    context: Raw,
    ordinal: i32,
    label: String,
    soc_name: String,
    prefers_fused_adamax: bool,
    ledger: Mutex<Ledger>,
    #[cfg(feature = "host")]
    host: std::sync::OnceLock<HostDevice>,
}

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
        Self::open(&toolkit.api, id, format!("npu:{ordinal}"))
    }

    fn open(api: &'static Api, ordinal: i32, label: String) -> Result<Self> {
        static OPEN: Mutex<Vec<Weak<Shared>>> = Mutex::new(Vec::new());
        let mut open = lock(&OPEN);
        open.retain(|device| device.strong_count() > 0);
        let is_it =
            |device: &Arc<Shared>| device.api.index == api.index && device.ordinal == ordinal;
        if let Some(device) = open.iter().filter_map(Weak::upgrade).find(is_it) {
            return Ok(Self(device));
        }
        let route = env::var_os("ACLNN_FUSED_ADAMAX").unwrap_or_default();
        ensure!(
            ["", "0", "1"].iter().any(|&known| route == known),
            "ACLNN_FUSED_ADAMAX",
            "{route:?} is neither 0 nor 1"
        );
        let (_entered, context) = Entered::open(api, ordinal)?;
        let device = Arc::new(Shared {
            api,
            context,
            ordinal,
            label,
            soc_name: api.soc_name(),
            prefers_fused_adamax: route == "1" || route.is_empty() && api.trusts_adamax,
            ledger: Mutex::default(),
            #[cfg(feature = "host")]
            host: Default::default(),
        });
        open.push(Arc::downgrade(&device));
        Ok(Self(device))
    }

    /// The chip's name, such as `Ascend950PR_9579`. The host runtime's starts with `CPU`.
    pub fn soc_name(&self) -> &str {
        &self.0.soc_name
    }

    #[inline]
    pub(crate) fn api(&self) -> &'static Api {
        self.0.api
    }

    pub(crate) fn prefers_fused_adamax(&self) -> bool {
        self.0.prefers_fused_adamax
    }

    #[inline]
    pub(crate) fn enter(&self) -> Result<Entered> {
        self.0.enter()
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
        let device = Self::open(Api::host()?, host.ordinal(), label)?;
        device.0.host.get_or_init(|| host.clone());
        Ok(device)
    }

    /// The simulated device, with its findings and counters, if this is one.
    pub fn as_host(&self) -> Option<&HostDevice> {
        self.0.host.get()
    }
}

impl Shared {
    #[inline]
    pub(super) fn enter(&self) -> Result<Entered> {
        Entered::switch_to(self.api, self.context)
    }

    /// A `Drop` cannot hand the failure to someone who could try again, so it does that itself.
    pub(super) fn enter_to_release(&self) -> Result<Entered> {
        self.enter().or_else(|_| self.enter())
    }

    #[inline]
    pub(super) fn ledger(&self) -> MutexGuard<'_, Ledger> {
        lock(&self.ledger)
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        // Whatever cannot be released is leaked.
        let _ = self.trim();
    }
}

/// Takes the names that `ACLNN_DEVICE` does.
impl std::str::FromStr for Device {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::named("device", name)
    }
}

impl PartialEq for Device {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Device {}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.0.label, self.0.soc_name)
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Device({self})")
    }
}
