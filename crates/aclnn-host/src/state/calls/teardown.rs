//! Initialising, finalising and resetting, and what is still alive on a device then.

use std::sync::Mutex;

use crate::base::config::CONFIG;
use crate::base::error::*;
use crate::base::finding::FindingKind;
use crate::base::lock;
use crate::state::calls::objects;
use crate::state::machine::context::device_at;
use crate::state::machine::device::{Device, SERIAL_BITS};
use crate::state::machine::registry;

/// How many `aclInit` calls there were since the last teardown.
static INIT_REFERENCES: Mutex<u64> = Mutex::new(0);

/// What is alive on a device. The default value is nothing at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Live {
    /// Tensor, scalar, array and list descriptors.
    pub descriptors: usize,
    /// Executors that were neither run once nor destroyed.
    pub executors: usize,
    /// Streams, apart from the default one.
    pub streams: usize,
    /// Events.
    pub events: usize,
    /// Captured graphs.
    pub graphs: usize,
    /// HCCL's communicators.
    pub communicators: usize,
    /// Loaded binaries.
    pub modules: usize,
    /// Bytes from `aclrtMalloc`, with the unused ends of huge pages, the code of binaries, and a few
    /// for each communicator.
    pub device_bytes: usize,
    /// Bytes from `aclrtMallocHost`.
    pub pinned_bytes: usize,
}

pub(crate) fn live(device: &Device) -> Live {
    let (descriptors, executors) = objects::owned_by(device.ordinal);
    let state = device.state();
    // A default stream goes by its context's handle, which has no device's bits.
    let is_created = |handle: &&usize| **handle >> SERIAL_BITS != 0;
    Live {
        descriptors,
        executors,
        streams: state.queues.keys().filter(is_created).count(),
        events: state.events.len(),
        graphs: state.graphs.len(),
        communicators: state.communicators.len(),
        modules: state.modules.len(),
        device_bytes: state.memory.device_bytes,
        pinned_bytes: state.memory.pinned_bytes,
    }
}

pub(crate) fn init() -> Result {
    if let Some(problem) = &CONFIG.problem {
        return Err(Error::new(INVALID_PARAM, problem));
    }
    let mut references = lock(&INIT_REFERENCES);
    *references += 1;
    ensure!(*references == 1, REPEAT_INITIALIZE, "aclInit was called before");
    Ok(())
}

/// Which of `aclInit`'s references a finalisation drops.
#[derive(Clone, Copy)]
pub(crate) enum References {
    One,
    All,
}

/// Tears the visible devices down if no reference is left, and tells how many are.
pub(crate) fn finalize(dropped: References) -> Result<u64> {
    let mut references = lock(&INIT_REFERENCES);
    ensure!(*references > 0, REPEAT_FINALIZE, "the runtime is not initialised");
    *references = match dropped {
        References::One => *references - 1,
        References::All => 0,
    };
    if *references == 0 {
        let devices = (0..CONFIG.devices).filter_map(registry::find);
        let outcomes: Vec<Result> = devices.map(tear_down).collect();
        outcomes.into_iter().collect::<Result>()?;
    }
    Ok(*references)
}

fn tear_down(device: &'static Device) -> Result {
    let live = live(device);
    objects::disown(device.ordinal);
    device.clear();
    if device.is_checked() && live != Live::default() {
        let message = format!("the device was reset with these never released: {live:?}");
        return Err(Error::new(RT_PARAM_INVALID, message)
            .breaks(FindingKind::Leak)
            .on(device.ordinal));
    }
    device.surface_findings()
}

pub(crate) fn reset_device(ordinal: i32) -> Result {
    let device = device_at(ordinal)?;
    if let Some((_, references @ 2..)) = &mut device.state().default_context {
        *references -= 1;
        return Ok(());
    }
    tear_down(device)
}

/// Resets the device however many `aclrtSetDevice` calls hold it, as long as one does.
pub(crate) fn reset_device_by_force(ordinal: i32) -> Result {
    let device = device_at(ordinal)?;
    let is_set = device.state().default_context.is_some();
    ensure!(is_set, CONTEXT_RELEASE, "device {ordinal} is not set, or was reset before");
    tear_down(device)
}
