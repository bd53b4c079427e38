//! HCCL's C functions that make, describe and destroy communicators.

use std::ffi::c_char;

use crate::base::c_types::*;
use crate::base::error::{Error, Result, ensure};
use crate::base::function::Function;
use crate::exports::boundary::{array, hccl_status, hccl_status_or, pointer};
use crate::state::collective::root_info::RootInfo;
use crate::state::collective::{communicator, group};
use crate::state::machine::context;

/// Stores what `make` gives through `out`.
///
/// # Safety
///
/// `out` is null or valid to write.
unsafe fn hccl_giving<T>(
    function: Function,
    out: *mut T,
    make: impl FnOnce() -> Result<T>,
) -> HcclResult {
    hccl_status(function, || {
        ensure!(!out.is_null(), HCCL_E_PTR, "an output parameter is null");
        let value = make()?;
        // SAFETY: not null, so valid by the caller's promise.
        unsafe { out.write(value) };
        Ok(())
    })
}

/// Names a new communicator, which its ranks then join.
pub unsafe extern "C" fn HcclGetRootInfo(out: *mut HcclRootInfo) -> HcclResult {
    let open = || context::require().map(|_| group::open().to_c());
    // SAFETY: the caller passes `out` null or valid to write.
    unsafe { hccl_giving(Function::HcclGetRootInfo, out, open) }
}

fn join(ranks: u32, info: Option<&HcclRootInfo>, rank: u32) -> Result<HcclComm> {
    let info = info.ok_or_else(|| Error::new(HCCL_E_PTR, "the root info is null"))?;
    communicator::create(context::require()?.device, RootInfo::from_c(info)?, rank, ranks)
}

/// Joins a communicator with the current device, and waits until all ranks have.
pub unsafe extern "C" fn HcclCommInitRootInfo(
    ranks: u32,
    info: *const HcclRootInfo,
    rank: u32,
    out: *mut HcclComm,
) -> HcclResult {
    // SAFETY: the caller passes each pointer null or valid.
    unsafe { hccl_giving(Function::HcclCommInitRootInfo, out, || join(ranks, info.as_ref(), rank)) }
}

/// As [`HcclCommInitRootInfo`]. The config must be initialised, and its settings have no effect.
pub unsafe extern "C" fn HcclCommInitRootInfoConfig(
    ranks: u32,
    info: *const HcclRootInfo,
    rank: u32,
    config: *const HcclCommConfig,
    out: *mut HcclComm,
) -> HcclResult {
    let join = || {
        ensure!(!config.is_null(), HCCL_E_PTR, "the config is null");
        // SAFETY: the caller passes each pointer null or valid. In every version of the config, a
        // `size_t` comes first and the magic word follows it.
        let (magic_word, info) =
            unsafe { (config.cast::<usize>().add(1).cast::<u32>().read(), info.as_ref()) };
        let is_initialised = magic_word == HCCL_COMM_CONFIG_MAGIC_WORD;
        ensure!(is_initialised, HCCL_E_PARA, "the config is not initialised");
        join(ranks, info, rank)
    };
    // SAFETY: the caller passes `out` null or valid to write.
    unsafe { hccl_giving(Function::HcclCommInitRootInfoConfig, out, join) }
}

/// Makes a communicator with a rank on each of these devices.
pub unsafe extern "C" fn HcclCommInitAll(
    count: u32,
    devices: *mut i32,
    out: *mut HcclComm,
) -> HcclResult {
    hccl_status(Function::HcclCommInitAll, || {
        ensure!(count > 0, HCCL_E_PARA, "there is no device");
        ensure!(!devices.is_null() && !out.is_null(), HCCL_E_PTR, "an array is null");
        // SAFETY: the caller passes an array of that length.
        let ordinals = unsafe { array(devices, count.into()) }?;
        let devices = ordinals.iter().map(|&ordinal| context::device_at(ordinal));
        let handles = communicator::create_all(&devices.collect::<Result<Vec<_>>>()?)?;
        // SAFETY: the caller passes room for a handle for each device.
        unsafe { out.copy_from(handles.as_ptr(), handles.len()) };
        Ok(())
    })
}

/// Destroys a communicator whose work is over.
pub unsafe extern "C" fn HcclCommDestroy(comm: HcclComm) -> HcclResult {
    let destroy = || communicator::destroy(comm);
    hccl_status_or(Function::HcclCommDestroy, destroy, destroy)
}

/// This rank's number.
pub unsafe extern "C" fn HcclGetRankId(comm: HcclComm, out: *mut u32) -> HcclResult {
    // SAFETY: the caller passes `out` null or valid to write.
    unsafe { hccl_giving(Function::HcclGetRankId, out, || Ok(communicator::find(comm)?.rank)) }
}

/// How many ranks there are.
pub unsafe extern "C" fn HcclGetRankSize(comm: HcclComm, out: *mut u32) -> HcclResult {
    // SAFETY: the caller passes `out` null or valid to write.
    unsafe { hccl_giving(Function::HcclGetRankSize, out, || Ok(communicator::find(comm)?.ranks)) }
}

/// An Ascend950 does not support this query, so it fails here too.
pub unsafe extern "C" fn HcclGetCommAsyncError(_: HcclComm, _: *mut HcclResult) -> HcclResult {
    hccl_status(Function::HcclGetCommAsyncError, || {
        Err(Error::new(HCCL_E_NOT_SUPPORT, "a failed collective shows at the next synchronise"))
    })
}

/// Words for the statuses that the host runtime gives. `aclGetRecentErrMsg` has the cause.
pub unsafe extern "C" fn HcclGetErrorString(status: HcclResult) -> *const c_char {
    let text = match status {
        HCCL_SUCCESS => c"success",
        HCCL_E_PARA => c"an argument is wrong",
        HCCL_E_PTR => c"a pointer is null",
        HCCL_E_INTERNAL => c"an internal failure",
        HCCL_E_NOT_SUPPORT => c"not supported",
        HCCL_E_TIMEOUT => c"a peer did not come",
        HCCL_E_RUNTIME => c"a call to the runtime failed",
        HCCL_E_AGAIN => c"still in use",
        _ => c"another failure",
    };
    pointer(Function::HcclGetErrorString, || Ok(text.as_ptr()))
}
