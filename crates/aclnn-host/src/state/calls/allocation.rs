//! Allocating and freeing device and pinned memory.

use std::ffi::c_void;

use crate::base::c_types;
use crate::base::error::*;
use crate::base::finding::FindingKind;
use crate::base::release::Release;
use crate::state::data::backing::{Backing, Contents, HUGE_PAGE};
use crate::state::data::memory::Kind;
use crate::state::machine::context;
use crate::state::machine::device::Device;
use crate::state::machine::registry;

const GIGABYTE_PAGE: usize = 1 << 30;

/// The policy for memory that no C caller has chosen one for.
pub(crate) const DEFAULT_POLICY: u32 = HUGE_FIRST;

// The values of `aclrtMemMallocPolicy` that ask for huge pages.
const HUGE_FIRST: u32 = c_types::ACL_MEM_MALLOC_HUGE_FIRST;
const HUGE_ONLY: u32 = c_types::ACL_MEM_MALLOC_HUGE_ONLY;
const HUGE_FIRST_P2P: u32 = 3;
const HUGE_ONLY_P2P: u32 = 4;
const HUGE1G_ONLY: u32 = 6;
const HUGE1G_ONLY_P2P: u32 = 7;

/// What `size` bytes of device memory take, which is more if they lie in huge pages.
fn footprint(size: usize, policy: u32, release: Option<Release>) -> usize {
    // 9.0.0 adds these to each block, so that exactly one page spills into a second.
    const SPARE_BYTES: usize = 32;
    let spare = if release == Some(Release::V9_0_0) { SPARE_BYTES } else { 0 };
    let padded = size.saturating_add(spare);
    let pages = |bytes: usize, page| bytes.checked_next_multiple_of(page).unwrap_or(usize::MAX);
    match policy {
        HUGE_FIRST | HUGE_FIRST_P2P if padded > HUGE_PAGE / 2 => pages(padded, HUGE_PAGE),
        HUGE_ONLY | HUGE_ONLY_P2P => pages(padded, HUGE_PAGE),
        HUGE1G_ONLY | HUGE1G_ONLY_P2P => pages(size, GIGABYTE_PAGE),
        _ => size,
    }
}

pub(crate) fn allocate(kind: Kind, size: usize, policy: u32) -> Result<*mut c_void> {
    ensure!(size > 0, INVALID_PARAM, "the size is 0");
    ensure!(policy <= HUGE1G_ONLY_P2P, INVALID_PARAM, "{policy} is no allocation policy");
    allocate_on(context::require()?.device, kind, size, policy)
}

pub(crate) fn allocate_on(
    device: &Device,
    kind: Kind,
    size: usize,
    policy: u32,
) -> Result<*mut c_void> {
    let memory = &mut device.state().memory;
    let free = device.capacity - *memory.used(kind);
    let footprint = match kind {
        Kind::Device => footprint(size, policy, device.release),
        Kind::Pinned => size,
    };
    let exhausted = || {
        let total = device.capacity;
        Error::new(
            OUT_OF_MEMORY,
            format!("{size} bytes would take {footprint}, with {free} of {total} free"),
        )
    };
    if footprint > free {
        return Err(exhausted());
    }
    let contents = if device.is_checked() { Contents::Junk } else { Contents::Zeros };
    let backing = Backing::new(size, contents).ok_or_else(exhausted)?;
    let base = backing.start();
    memory.add(kind, backing, size, footprint, device.new_handle());
    Ok(base.cast())
}

/// Needs no context, so it looks on every device.
pub(crate) fn free(kind: Kind, pointer: *mut c_void) -> Result {
    ensure!(!pointer.is_null(), INVALID_PARAM, "the pointer is null");
    let on = |device| free_on(device, kind, pointer.addr());
    (context::current().and_then(|context| on(context.device)))
        .or_else(|| registry::all().find_map(on))
        .unwrap_or_else(|| Err(Error::stale(RT_PARAM_INVALID, "allocation", pointer.addr())))
}

fn free_on(device: &'static Device, kind: Kind, address: usize) -> Option<Result> {
    let mut state = device.state();
    let allocation = state.memory.starting_at(address).filter(|found| found.kind == kind)?;
    if let Some(access) = allocation.accesses.iter().find(|access| !state.is_known_done(access.at))
    {
        // The memory stays, so that the queued work remains harmless.
        let user = access.function.name();
        let message = format!("{address:#x} is freed while a queued {user} may still use it");
        let error = Error::new(RT_PARAM_INVALID, message).breaks(FindingKind::FreedInUse);
        return Some(Err(error.on(device.ordinal)));
    }
    state.memory.remove(address);
    Some(Ok(()))
}

/// The free and total bytes of the current device.
pub(crate) fn info() -> Result<(usize, usize)> {
    let device = context::require()?.device;
    Ok((device.capacity - device.state().memory.device_bytes, device.capacity))
}
