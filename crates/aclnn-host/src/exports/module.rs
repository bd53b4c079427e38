//! The C functions that load a user's own kernels and launch them.

use std::ffi::{CStr, OsStr, c_char, c_void};
use std::os::unix::ffi::OsStrExt;

use crate::base::c_types::*;
use crate::base::error::*;
use crate::base::function::Function;
use crate::base::release::Release;
use crate::exports::boundary::{array, giving, releasing, status};
use crate::exports::twin::take_operands;
use crate::state::calls::module::{self, Kernel};
use crate::state::machine::context;

const MAGICS: [u32; 3] = [
    ACL_RT_BINARY_MAGIC_ELF_AICORE,
    ACL_RT_BINARY_MAGIC_ELF_VECTOR_CORE,
    ACL_RT_BINARY_MAGIC_ELF_CUBE_CORE,
];

/// Checks the options of a load, and tells whether they name the kind of core.
///
/// # Safety
///
/// `options` is null or valid, with its array.
unsafe fn has_magic(options: *const aclrtBinaryLoadOptions) -> Result<bool> {
    // SAFETY: the caller's promise.
    let Some(options) = (unsafe { options.as_ref() }) else { return Ok(false) };
    let mut has_magic = false;
    // SAFETY: as above.
    for option in unsafe { array(options.options, options.numOpt as u64)? } {
        // SAFETY: every kind of option has a 32-bit number at the start of its value.
        let value = unsafe { option.value.magic };
        let is_valid = match option.type_ {
            ACL_RT_BINARY_LOAD_OPT_LAZY_LOAD => value <= 1,
            ACL_RT_BINARY_LOAD_OPT_MAGIC => MAGICS.contains(&value),
            _ => false,
        };
        ensure!(is_valid, RT_PARAM_INVALID, "option {} cannot be {value:#x}", option.type_);
        has_magic |= option.type_ == ACL_RT_BINARY_LOAD_OPT_MAGIC;
    }
    Ok(has_magic)
}

/// A symbol resolves whatever release a device presents, so the call is refused instead.
fn require_9_1() -> Result {
    ensure!(!context::presents(Release::V9_0_0), NOT_SUPPORTED, "CANN 9.0.0 lacks this function");
    Ok(())
}

/// Takes any bytes as a binary.
pub unsafe extern "C" fn aclrtBinaryLoadFromData(
    data: *const c_void,
    size: usize,
    options: *const aclrtBinaryLoadOptions,
    binary: *mut aclrtBinHandle,
) -> aclError {
    let load = || {
        ensure!(!data.is_null(), INVALID_PARAM, "the data is null");
        // SAFETY: the caller passes them null or valid.
        unsafe { has_magic(options)? };
        module::load(size)
    };
    // SAFETY: the caller passes `binary` null or valid to write.
    unsafe { giving(Function::aclrtBinaryLoadFromData, binary, load) }
}

/// Takes any readable file as a binary.
pub unsafe extern "C" fn aclrtBinaryLoadFromFile(
    path: *const c_char,
    options: *mut aclrtBinaryLoadOptions,
    binary: *mut aclrtBinHandle,
) -> aclError {
    let load = || {
        ensure!(!path.is_null(), INVALID_PARAM, "the path is null");
        // SAFETY: the caller passes them null or valid.
        let has_magic = unsafe { has_magic(options)? };
        ensure!(!has_magic, RT_PARAM_INVALID, "a file takes no magic option");
        // SAFETY: the caller passes a string.
        let path = OsStr::from_bytes(unsafe { CStr::from_ptr(path) }.to_bytes());
        let bytes = std::fs::read(path)
            .map_err(|error| Error::new(RT_PARAM_INVALID, format!("{path:?}: {error}")))?;
        module::load(bytes.len())
    };
    // SAFETY: the caller passes `binary` null or valid to write.
    unsafe { giving(Function::aclrtBinaryLoadFromFile, binary, load) }
}

/// Frees a binary whose launches are over, and ends its function handles.
pub unsafe extern "C" fn aclrtBinaryUnLoad(binary: aclrtBinHandle) -> aclError {
    releasing(Function::aclrtBinaryUnLoad, || module::unload(binary.addr()))
}

/// The function of this name, if it has a twin.
pub unsafe extern "C" fn aclrtBinaryGetFunction(
    binary: aclrtBinHandle,
    name: *const c_char,
    function: *mut aclrtFuncHandle,
) -> aclError {
    let find = || {
        ensure!(!name.is_null(), INVALID_PARAM, "the name is null");
        // SAFETY: the caller passes a string.
        module::get_function(binary.addr(), &unsafe { CStr::from_ptr(name) }.to_string_lossy())
    };
    // SAFETY: the caller passes `function` null or valid to write.
    unsafe { giving(Function::aclrtBinaryGetFunction, function, find) }
}

/// How many parameters the function's twin has.
pub unsafe extern "C" fn aclrtFunctionGetParamCount(
    function: *const c_void,
    count: *mut usize,
) -> aclError {
    let get = || {
        require_9_1()?;
        Ok(Kernel::find(function.addr())?.twin.parameters.len())
    };
    // SAFETY: the caller passes `count` null or valid to write.
    unsafe { giving(Function::aclrtFunctionGetParamCount, count, get) }
}

/// Where a parameter lies in a block of arguments. One of the two outputs may be null.
pub unsafe extern "C" fn aclrtFunctionGetParamInfo(
    function: *const c_void,
    index: usize,
    offset: *mut usize,
    size: *mut usize,
) -> aclError {
    status(Function::aclrtFunctionGetParamInfo, || {
        require_9_1()?;
        ensure!(!offset.is_null() || !size.is_null(), INVALID_PARAM, "both outputs are null");
        let places = Kernel::find(function.addr())?.twin.places();
        ensure!(index < places.len(), RT_PARAM_INVALID, "there is no parameter {index}");
        for (out, value) in [(offset, places[index].start), (size, places[index].len())] {
            if !out.is_null() {
                // SAFETY: the caller passes it valid to write.
                unsafe { out.write(value) };
            }
        }
        Ok(())
    })
}

/// Queues a function, with a pointer to each argument's value. The config has no effect.
pub unsafe extern "C" fn aclrtLaunchKernelWithArgsArray(
    function: *mut c_void,
    blocks: u32,
    stream: aclrtStream,
    _config: *mut aclrtLaunchKernelCfg,
    arguments: *mut *mut c_void,
) -> aclError {
    const NAME: Function = Function::aclrtLaunchKernelWithArgsArray;
    let operands = take_operands();
    status(NAME, || {
        require_9_1()?;
        let kernel = Kernel::find(function.addr())?;
        let places = kernel.twin.places();
        ensure!(places.is_empty() || !arguments.is_null(), RT_PARAM_INVALID, "the array is null");
        // SAFETY: the caller passes a pointer for each parameter.
        let values = unsafe { array(arguments, places.len() as u64)? };
        let mut packed = Vec::new();
        for (place, &value) in places.iter().zip(values) {
            ensure!(!value.is_null(), RT_PARAM_INVALID, "a pointer in the array is null");
            packed.resize(place.start, 0);
            // SAFETY: each points to a value of its parameter's size.
            packed.extend(unsafe { array(value.cast::<u8>(), place.len() as u64)? });
        }
        kernel.launch(NAME, blocks, stream, &packed, &operands)
    })
}

/// Queues a function, with its arguments in one block. The host has no placeholders.
pub unsafe extern "C" fn aclrtLaunchKernelWithHostArgs(
    function: aclrtFuncHandle,
    blocks: u32,
    stream: aclrtStream,
    _config: *mut aclrtLaunchKernelCfg,
    arguments: *mut c_void,
    size: usize,
    _placeholders: *mut aclrtPlaceHolderInfo,
    placeholder_count: usize,
) -> aclError {
    const NAME: Function = Function::aclrtLaunchKernelWithHostArgs;
    let operands = take_operands();
    status(NAME, || {
        ensure!(!arguments.is_null(), INVALID_PARAM, "the arguments are null");
        ensure!(size > 0, RT_PARAM_INVALID, "the arguments are empty");
        ensure!(placeholder_count == 0, NOT_SUPPORTED, "the host runtime has no placeholders");
        // SAFETY: the caller passes that many bytes.
        let packed = unsafe { array(arguments.cast::<u8>(), size as u64)? };
        Kernel::find(function.addr())?.launch(NAME, blocks, stream, packed, &operands)
    })
}
