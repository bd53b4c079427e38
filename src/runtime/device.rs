//! An open device, and what all its streams and tensors share.

use std::any::Any;
use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, MutexGuard, RwLock, Weak};

use super::context::Entered;
use super::ledger::Ledger;
use super::verdicts::Verdicts;
use super::{Raw, lock};
use crate::Result;
use crate::sys::{Api, InstalledVersion};

/// The bytes that `aclrtMalloc` adds to a request before it rounds up to whole pages.
const PADDING_BEFORE_9_1: usize = 32;

/// An NPU, or the CPU standing in for one.
///
/// This is a shared handle: clones, and opening the same device again, give one device with one
/// memory pool. The pool's cache is released when the last handle, stream and tensor are gone.
#[derive(Clone)]
pub struct Device(pub(super) Arc<DeviceState>);

/// What the code that opens a device tells this module about it.
pub(crate) struct Setup {
    /// Such as `npu:0`.
    pub(crate) label: String,
    /// Whether the safe operators may launch kernels by their operator type.
    pub(crate) allows_kernels_by_name: bool,
    /// The simulated device behind a device of the host runtime, which must live as long as this one.
    #[cfg_attr(not(feature = "host"), expect(dead_code, reason = "only the host's is read"))]
    pub(crate) attachment: Box<dyn Any + Send + Sync>,
}

/// What all handles to one device share.
pub(super) struct DeviceState {
    pub(super) api: &'static Api,
    context: Raw,
    ordinal: i32,
    soc_name: String,
    version: InstalledVersion,
    /// The entry points that a launch has shown to be missing or to have no kernel.
    missing_kernels: Mutex<Vec<&'static str>>,
    verdicts: Verdicts,
    ledger: Mutex<Ledger>,
    /// Held for reading while memory is taken from CANN or given back, and for writing by a thread
    /// that has run out. Take it before the ledger.
    pub(super) shortage: RwLock<()>,
    /// HCCL takes one call at a time on a device. Whoever holds this waits for no turn of a stream.
    hccl_call: Mutex<()>,
    /// It never changes, so a panic cannot leave it half updated.
    setup: AssertUnwindSafe<Setup>,
}

impl Device {
    /// Opens a device, or gives the one that is already open.
    pub(crate) fn open(
        api: &'static Api,
        ordinal: i32,
        setup: impl FnOnce() -> Result<Setup>,
    ) -> Result<Self> {
        static OPEN: Mutex<Vec<Weak<DeviceState>>> = Mutex::new(Vec::new());
        let mut open = lock(&OPEN);
        open.retain(|device| device.strong_count() > 0);
        let is_wanted =
            |device: &Arc<DeviceState>| device.api.index == api.index && device.ordinal == ordinal;
        if let Some(device) = open.iter().filter_map(Weak::upgrade).find(is_wanted) {
            return Ok(Self(device));
        }
        let setup = setup()?;
        let (_entered, context) = Entered::open(api, ordinal)?;
        let device = Arc::new(DeviceState {
            api,
            context,
            ordinal,
            soc_name: api.soc_name(),
            version: InstalledVersion::of(api),
            missing_kernels: Mutex::default(),
            verdicts: Verdicts::new(setup.allows_kernels_by_name),
            ledger: Mutex::default(),
            shortage: RwLock::new(()),
            hccl_call: Mutex::new(()),
            setup: AssertUnwindSafe(setup),
        });
        open.push(Arc::downgrade(&device));
        let device = Self(device);
        if device.is_older_than("9.1.0") {
            device.0.ledger().pool.padding = PADDING_BEFORE_9_1;
        }
        Ok(device)
    }

    /// Which device it is: `npu:0` and so on, `host`, `checked`, `host/N` or `checked/N` for the
    /// further ones of [`Device::auto_at`], or `host:N` for a simulated device of your own.
    pub fn name(&self) -> &str {
        &self.0.setup.label
    }

    /// Its number among the devices of its runtime, as `aclrtSetDevice` takes it.
    pub fn ordinal(&self) -> usize {
        self.0.ordinal as usize
    }

    /// The chip's name, such as `Ascend950PR_9579`. The host runtime's starts with `CPU`.
    pub fn soc_name(&self) -> &str {
        &self.0.soc_name
    }

    #[inline]
    pub(crate) fn api(&self) -> &'static Api {
        self.0.api
    }

    pub(crate) fn verdicts(&self) -> &Verdicts {
        &self.0.verdicts
    }

    /// Whether an earlier launch has shown that this entry point cannot run here.
    pub(crate) fn lacks_kernel(&self, entry_point: &str) -> bool {
        lock(&self.0.missing_kernels).contains(&entry_point)
    }

    pub(crate) fn note_missing_kernel(&self, entry_point: &'static str) {
        lock(&self.0.missing_kernels).push(entry_point);
    }

    #[cfg(feature = "host")]
    pub(crate) fn attachment(&self) -> &dyn Any {
        &*self.0.setup.attachment
    }

    pub(crate) fn version(&self) -> &InstalledVersion {
        &self.0.version
    }

    /// Whether its CANN is older than a release, such as `9.2.0-beta.2`. An unknown version counts
    /// as the oldest.
    pub(crate) fn is_older_than(&self, release: &str) -> bool {
        self.version().is_older_than(release)
    }

    #[inline]
    pub(crate) fn enter(&self) -> Result<Entered> {
        self.0.enter()
    }

    /// [`Self::enter`] for a `Drop`.
    pub(crate) fn enter_to_release(&self) -> Result<Entered> {
        self.0.enter_to_release()
    }

    /// To hold across a call to HCCL, which can block for minutes. Nothing else waits for it.
    pub(crate) fn lock_for_hccl(&self) -> MutexGuard<'_, ()> {
        lock(&self.0.hccl_call)
    }
}

impl DeviceState {
    #[inline]
    pub(super) fn enter(&self) -> Result<Entered> {
        Entered::switch_to(self.api, self.context)
    }

    /// Tries twice, because a `Drop` cannot return the failure to a caller who would try again.
    pub(super) fn enter_to_release(&self) -> Result<Entered> {
        self.enter().or_else(|_| self.enter())
    }

    #[inline]
    pub(super) fn ledger(&self) -> MutexGuard<'_, Ledger> {
        lock(&self.ledger)
    }
}

impl Drop for DeviceState {
    fn drop(&mut self) {
        // Whatever cannot be released is leaked.
        let _ = self.trim();
        let ledger = self.ledger();
        // A stream whose work may still run may also still wait for any of the others.
        let is_all_over = ledger.lanes.iter().all(|lane| lane.channel.is_none());
        if is_all_over && let Ok(entered) = self.enter_to_release() {
            for channel in &ledger.idle_channels {
                // SAFETY: all work is over, and the device is going.
                unsafe { channel.destroy(self.api, &entered) };
            }
        }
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
        write!(f, "{} ({})", self.name(), self.soc_name())
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Device({self})")
    }
}
