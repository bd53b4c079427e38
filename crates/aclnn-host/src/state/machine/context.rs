//! Device selection and each thread's current context.

use std::cell::Cell;
use std::ffi::{CStr, c_char, c_void};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::base::config::{CONFIG, Schedule};
use crate::base::error::*;
use crate::base::finding::FindingKind;
use crate::base::release::Release;
use crate::base::to_c;
use crate::state::machine::device::Device;
use crate::state::machine::registry;

pub(crate) struct Context {
    /// Also the key of the context's default stream.
    pub(crate) handle: usize,
    pub(crate) device: &'static Device,
    /// Its switch for deterministic computing, once that has been set.
    pub(crate) deterministic: Mutex<Option<i64>>,
    alive: AtomicBool,
}

/// Every context there has been; a handle is its position plus one. Reading takes no lock.
static CONTEXTS: boxcar::Vec<Context> = boxcar::Vec::new();

thread_local! {
    // It has no destructor, so it still works while the thread's other locals are dropped.
    static CURRENT: Cell<Option<&'static Context>> = const { Cell::new(None) };
    static IS_IN_KERNEL: Cell<bool> = const { Cell::new(false) };
}

/// Runs a kernel from outside, which must not unwind. Its device is locked meanwhile, so the thread
/// has no context and can get none: a call that would wait for that lock fails instead.
pub(crate) fn run_without_context<T>(kernel: impl FnOnce() -> T) -> T {
    let context = CURRENT.take();
    IS_IN_KERNEL.set(true);
    let outcome = kernel();
    IS_IN_KERNEL.set(false);
    CURRENT.set(context);
    outcome
}

fn require_outside_kernel() -> Result {
    ensure!(!IS_IN_KERNEL.get(), CONTEXT_NULL, "a kernel cannot use a device");
    Ok(())
}

#[inline]
pub(crate) fn current() -> Option<&'static Context> {
    CURRENT.get().filter(|context| context.alive.load(Relaxed))
}

#[inline]
pub(crate) fn require() -> Result<&'static Context> {
    current().ok_or_else(|| missing().breaks(FindingKind::Context))
}

fn missing() -> Box<Error> {
    Error::new(CONTEXT_NULL, "this thread has no context: call aclrtSetDevice")
}

fn open(device: &'static Device) -> &'static Context {
    let context = |index| Context {
        handle: index + 1,
        device,
        deterministic: Mutex::new(None),
        alive: AtomicBool::new(true),
    };
    &CONTEXTS[CONTEXTS.push_with(context)]
}

fn find(handle: *mut c_void) -> Result<&'static Context> {
    require_outside_kernel()?;
    ensure!(!handle.is_null(), INVALID_PARAM, "the context is null");
    let found = CONTEXTS.get(handle.addr() - 1);
    (found.filter(|context| context.alive.load(Relaxed)))
        .ok_or_else(|| Error::new(CONTEXT_NULL, format!("{handle:p} is no live context")))
}

pub(crate) fn end_all(device: &Device) {
    for (_, context) in
        CONTEXTS.iter().filter(|(_, context)| context.device.ordinal == device.ordinal)
    {
        context.alive.store(false, Relaxed);
    }
}

pub(crate) fn device_at(ordinal: i32) -> Result<&'static Device> {
    require_outside_kernel()?;
    let found = usize::try_from(ordinal).ok().and_then(registry::find);
    found.ok_or_else(|| Error::new(INVALID_DEVICE, format!("there is no device {ordinal}")))
}

pub(crate) fn device_count() -> Result<u32> {
    ensure!(CONFIG.devices > 0, NO_DEVICE, "ACLNN_HOST_DEVICES is 0");
    Ok(CONFIG.devices as u32)
}

pub(crate) fn set_device(ordinal: i32) -> Result {
    let device = device_at(ordinal)?;
    let mut state = device.state();
    let (context, references) = state.default_context.get_or_insert_with(|| (open(device), 0));
    *references += 1;
    CURRENT.set(Some(context));
    Ok(())
}

/// Whether the current device behaves as exactly this release.
pub(crate) fn presents(wanted: Release) -> bool {
    release() == Some(wanted)
}

/// The release that the current device presents or, without one, the visible devices.
#[inline]
pub(crate) fn release() -> Option<Release> {
    current().map_or_else(|| CONFIG.release, |context| context.device.release)
}

pub(crate) fn create(ordinal: i32) -> Result<*mut c_void> {
    let context = open(device_at(ordinal)?);
    CURRENT.set(Some(context));
    Ok(to_c(context.handle))
}

pub(crate) fn destroy(handle: *mut c_void) -> Result {
    let context = find(handle).map_err(|error| error.breaks(FindingKind::StaleHandle))?;
    let is_it = |(default, _): (&Context, u64)| default.handle == context.handle;
    let is_default = context.device.state().default_context.is_some_and(is_it);
    ensure!(!is_default, RT_PARAM_INVALID, "the default context cannot be destroyed");
    context.alive.store(false, Relaxed);
    Ok(())
}

pub(crate) fn set_current(handle: *mut c_void) -> Result {
    CURRENT.set(Some(find(handle)?));
    Ok(())
}

/// Asking is how a caller learns that there is no context, so it breaks no rule.
pub(crate) fn ask() -> Result<&'static Context> {
    current().ok_or_else(missing)
}

/// Never an Ascend's name: nothing that runs here may pass for a result from one.
pub(crate) fn soc_name() -> &'static CStr {
    match current().map_or(CONFIG.schedule, |context| context.device.schedule) {
        Schedule::Eager => c"CPU, eager schedule",
        Schedule::Checked => c"CPU, checked schedule",
    }
}

/// # Safety
///
/// `buffer` is null or has room for 128 bytes.
pub(crate) unsafe fn version(buffer: *mut c_char) -> Result {
    const OWN_VERSION: &str = concat!("aclnn-host ", env!("CARGO_PKG_VERSION"));
    ensure!(!buffer.is_null(), INVALID_PARAM, "the buffer is null");
    let usual = release().map_or(OWN_VERSION, Release::version);
    let version = CONFIG.version_text.as_deref().unwrap_or(usual);
    ensure!(!version.is_empty(), INTERNAL, "ACLNN_HOST_VERSION_TEXT is empty");
    // SAFETY: each of these texts is shorter than the buffer.
    unsafe {
        buffer.cast::<u8>().copy_from(version.as_ptr(), version.len());
        buffer.add(version.len()).write(0);
    }
    Ok(())
}
