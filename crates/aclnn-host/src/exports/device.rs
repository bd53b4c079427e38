//! The C functions for initialisation, devices and contexts.

use std::ffi::c_char;

use crate::base::c_types::*;
use crate::base::function::Function;
use crate::base::to_c;
use crate::exports::boundary::{giving, pointer, recent_message, releasing, status};
use crate::state::calls::stream;
use crate::state::calls::teardown::{self, References};
use crate::state::machine::context;

/// Takes a reference to the runtime. Any call but the first gives
/// `ACL_ERROR_REPEAT_INITIALIZE`, and still takes one.
pub unsafe extern "C" fn aclInit(_config: *const c_char) -> aclError {
    status(Function::aclInit, teardown::init)
}

/// Resets the visible devices, however many references there are.
pub unsafe extern "C" fn aclFinalize() -> aclError {
    status(Function::aclFinalize, || teardown::finalize(References::All).map(drop))
}

/// Drops one reference, and finalises at the last. `left` may be null.
pub unsafe extern "C" fn aclFinalizeReference(left: *mut u64) -> aclError {
    status(Function::aclFinalizeReference, || {
        let references = teardown::finalize(References::One)?;
        if !left.is_null() {
            // SAFETY: the caller passes `left` null or valid to write.
            unsafe { left.write(references) };
        }
        Ok(())
    })
}

/// Does nothing: the host has no operator packages to load.
pub unsafe extern "C" fn aclnnInit(_config: *const c_char) -> aclnnStatus {
    status(Function::aclnnInit, || Ok(()))
}

/// Does nothing.
pub unsafe extern "C" fn aclnnFinalize() -> aclnnStatus {
    status(Function::aclnnFinalize, || Ok(()))
}

/// The release that the device presents, or else the host runtime's own version.
/// `ACLNN_HOST_VERSION_TEXT` replaces that text.
pub unsafe extern "C" fn aclsysGetVersionStr(
    _package: *mut c_char,
    version: *mut c_char,
) -> aclError {
    // SAFETY: the caller passes `version` null or with room for 128 bytes.
    status(Function::aclsysGetVersionStr, || unsafe { context::version(version) })
}

/// This thread's unread error messages, or null. The text lasts until the next such call.
pub unsafe extern "C" fn aclGetRecentErrMsg() -> *const c_char {
    pointer(Function::aclGetRecentErrMsg, || Ok(recent_message()))
}

/// A name that starts with `CPU`.
pub unsafe extern "C" fn aclrtGetSocName() -> *const c_char {
    pointer(Function::aclrtGetSocName, || Ok(context::soc_name().as_ptr()))
}

/// `ACL_HOST`: the program runs beside the device, and not on it.
pub unsafe extern "C" fn aclrtGetRunMode(mode: *mut aclrtRunMode) -> aclError {
    // SAFETY: the caller passes `mode` null or valid to write.
    unsafe { giving(Function::aclrtGetRunMode, mode, || Ok(ACL_HOST)) }
}

/// The number of visible devices.
pub unsafe extern "C" fn aclrtGetDeviceCount(count: *mut u32) -> aclError {
    // SAFETY: the caller passes `count` null or valid to write.
    unsafe { giving(Function::aclrtGetDeviceCount, count, context::device_count) }
}

/// Makes the device's default context current, and takes a reference to it.
pub unsafe extern "C" fn aclrtSetDevice(device: i32) -> aclError {
    status(Function::aclrtSetDevice, || context::set_device(device))
}

/// Drops a reference of `aclrtSetDevice`. The last releases all that the device holds.
pub unsafe extern "C" fn aclrtResetDevice(device: i32) -> aclError {
    status(Function::aclrtResetDevice, || teardown::reset_device(device))
}

/// Releases all that the device holds, however many references there are.
pub unsafe extern "C" fn aclrtResetDeviceForce(device: i32) -> aclError {
    status(Function::aclrtResetDeviceForce, || teardown::reset_device_by_force(device))
}

/// The current context's device.
pub unsafe extern "C" fn aclrtGetDevice(device: *mut i32) -> aclError {
    // SAFETY: the caller passes `device` null or valid to write.
    unsafe {
        giving(Function::aclrtGetDevice, device, || Ok(context::ask()?.device.ordinal as i32))
    }
}

/// Synchronises every stream of the current context.
pub unsafe extern "C" fn aclrtSynchronizeDevice() -> aclError {
    status(Function::aclrtSynchronizeDevice, stream::synchronize_device)
}

/// Makes a context, which becomes current.
pub unsafe extern "C" fn aclrtCreateContext(out: *mut aclrtContext, device: i32) -> aclError {
    // SAFETY: the caller passes `out` null or valid to write.
    unsafe { giving(Function::aclrtCreateContext, out, || context::create(device)) }
}

/// Ends a context other than the default one.
pub unsafe extern "C" fn aclrtDestroyContext(handle: aclrtContext) -> aclError {
    releasing(Function::aclrtDestroyContext, || context::destroy(handle))
}

/// Makes a context current on this thread. Null is refused.
pub unsafe extern "C" fn aclrtSetCurrentContext(handle: aclrtContext) -> aclError {
    status(Function::aclrtSetCurrentContext, || context::set_current(handle))
}

/// This thread's context. A new thread has none.
pub unsafe extern "C" fn aclrtGetCurrentContext(out: *mut aclrtContext) -> aclError {
    // SAFETY: the caller passes `out` null or valid to write.
    unsafe { giving(Function::aclrtGetCurrentContext, out, || Ok(to_c(context::ask()?.handle))) }
}
