//! The C functions of aclrtc, the compiler for Ascend C. On the host it reads no source.

use std::ffi::{CStr, c_char, c_int};

use crate::base::c_types::*;
use crate::base::error::{Error, Result, ensure};
use crate::base::function::Function;
use crate::exports::boundary::{array, releasing, status};
use crate::state::calls::compiler::{self, INVALID_INPUT, LOG};

/// # Safety
///
/// `pointer` is null, or a C string that stays for `'a`.
unsafe fn text<'a>(pointer: *const c_char) -> Result<&'a str> {
    ensure!(!pointer.is_null(), INVALID_INPUT, "a string is null");
    // SAFETY: not null, so valid by the caller's promise.
    let text = unsafe { CStr::from_ptr(pointer) };
    text.to_str().map_err(|_| Error::new(INVALID_INPUT, format!("{text:?} is not UTF-8")))
}

/// # Safety
///
/// `out` is null or has room for the values.
unsafe fn store<T: Copy>(out: *mut T, values: &[T]) -> Result {
    ensure!(!out.is_null(), INVALID_INPUT, "an output parameter is null");
    // SAFETY: not null, so valid by the caller's promise.
    unsafe { out.copy_from(values.as_ptr(), values.len()) };
    Ok(())
}

/// Makes a program. As in CANN, it takes no headers.
pub unsafe extern "C" fn aclrtcCreateProg(
    program: *mut aclrtcProg,
    source: *const c_char,
    name: *const c_char,
    header_count: c_int,
    _headers: *mut *const c_char,
    _header_names: *mut *const c_char,
) -> aclError {
    status(Function::aclrtcCreateProg, || {
        let has_null = program.is_null() || source.is_null() || name.is_null();
        ensure!(!has_null, INVALID_INPUT, "an argument is null");
        ensure!(header_count == 0, INVALID_INPUT, "aclrtc takes no headers");
        // SAFETY: the caller passes it valid to write.
        unsafe { store(program, &[compiler::create()]) }
    })
}

/// Destroys a program, and with it its lowered names.
pub unsafe extern "C" fn aclrtcDestroyProg(program: *mut aclrtcProg) -> aclError {
    releasing(Function::aclrtcDestroyProg, || {
        ensure!(!program.is_null(), INVALID_INPUT, "the argument is null");
        // SAFETY: the caller passes it valid to read and write.
        compiler::destroy(unsafe { program.replace(std::ptr::null_mut()) })
    })
}

/// Asks for an instance of a template, before compiling.
pub unsafe extern "C" fn aclrtcAddNameExpr(
    program: aclrtcProg,
    expression: *const c_char,
) -> aclError {
    status(Function::aclrtcAddNameExpr, || {
        // SAFETY: the caller passes a string, or null.
        let expression = unsafe { text(expression)? };
        compiler::with(program, |program| program.add_name(expression))
    })
}

/// Checks only that the options name the chip.
pub unsafe extern "C" fn aclrtcCompileProg(
    program: aclrtcProg,
    option_count: c_int,
    options: *mut *const c_char,
) -> aclError {
    status(Function::aclrtcCompileProg, || {
        ensure!(option_count >= 0, INVALID_INPUT, "there are {option_count} options");
        // SAFETY: the caller passes that many strings, or null.
        let options: Result<Vec<&str>> = unsafe {
            array(options, option_count as u64)?.iter().map(|&option| text(option)).collect()
        };
        compiler::with(program, |program| program.compile(&options?))
    })
}

/// The symbol of an instance that was asked for.
pub unsafe extern "C" fn aclrtcGetLoweredName(
    program: aclrtcProg,
    expression: *const c_char,
    symbol: *mut *const c_char,
) -> aclError {
    // SAFETY: the caller passes a string and a place to write, or null for either.
    let get = |program: &mut compiler::Program| unsafe {
        store(symbol, &[program.symbol(text(expression)?)?])
    };
    status(Function::aclrtcGetLoweredName, || compiler::with(program, get))
}

/// The size of the binary, which on the host is a placeholder.
pub unsafe extern "C" fn aclrtcGetBinDataSize(program: aclrtcProg, size: *mut usize) -> aclError {
    status(Function::aclrtcGetBinDataSize, || {
        let binary = compiler::with(program, |program| program.binary())?;
        // SAFETY: the caller passes it null or valid to write.
        unsafe { store(size, &[binary.len()]) }
    })
}

/// Copies the binary.
pub unsafe extern "C" fn aclrtcGetBinData(program: aclrtcProg, data: *mut c_char) -> aclError {
    status(Function::aclrtcGetBinData, || {
        let binary = compiler::with(program, |program| program.binary())?;
        // SAFETY: the caller passes null, or room for the size that it was told.
        unsafe { store(data.cast(), binary) }
    })
}

/// The size of the log, with its terminator.
pub unsafe extern "C" fn aclrtcGetCompileLogSize(
    program: aclrtcProg,
    size: *mut usize,
) -> aclError {
    // SAFETY: the caller passes it null or valid to write.
    let get = || unsafe { store(size, &[LOG.to_bytes_with_nul().len()]) };
    status(Function::aclrtcGetCompileLogSize, || compiler::with(program, |_| get()))
}

/// Copies the log, which says that nothing was compiled.
pub unsafe extern "C" fn aclrtcGetCompileLog(program: aclrtcProg, log: *mut c_char) -> aclError {
    // SAFETY: the caller passes null, or room for the size that it was told.
    let get = || unsafe { store(log.cast(), LOG.to_bytes_with_nul()) };
    status(Function::aclrtcGetCompileLog, || compiler::with(program, |_| get()))
}
