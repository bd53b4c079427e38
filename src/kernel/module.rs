//! Device code that is loaded, and the kernels in it.

use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::{fmt, fs, ptr};

use super::{Binary, c_string};
use crate::error::ensure;
use crate::launch::require_running_thread;
use crate::runtime::{Block, Entered, Raw, lock};
use crate::sys::{self, call};
use crate::{Device, Error, ErrorKind, Result};

const LOAD: &str = "Module::load";
const LOAD_FILE: &str = "Module::load_file";
const FUNCTION: &str = "Module::function";

/// `ACL_ERROR_RT_PARAM_INVALID`: what an unknown name gives, and a kernel without a table of its
/// parameters.
const NOT_IN_THE_BINARY: i32 = 107_000;
/// `ACL_ERROR_RT_FEATURE_NOT_SUPPORT`.
const NOT_SUPPORTED: i32 = 207_000;

/// A binary that is loaded on one device.
///
/// This is a shared handle. The code is unloaded when its last clone, [`Function`], plan and graph are
/// gone. That drop waits for the code's queued launches, and leaks it if the wait fails.
#[derive(Clone)]
pub struct Module(Arc<Shared>);

struct Shared {
    raw: Raw,
    /// Has no memory, and owns the [`Loaded`]. Each launch reads it, so plans and graphs hold it as
    /// they hold a tensor, and its history tells when the code is no longer needed.
    code: Block,
    /// None if CANN read a file.
    binary: Option<Arc<Binary>>,
    /// The first look-up of a function copies the code to the device, so they take turns.
    look_up: Mutex<()>,
}

/// Unloads the code when it is dropped.
struct Loaded {
    raw: Raw,
    device: Device,
    /// CANN goes on using these bytes if it cannot allocate a copy.
    binary: Option<Arc<Binary>>,
}

impl Drop for Loaded {
    fn drop(&mut self) {
        let unloaded = self.device.enter_to_release().and_then(|_entered| {
            // SAFETY: only the module's block drops this, once its last holder and launch are gone.
            unsafe { call!(self.device.api(), aclrtBinaryUnLoad(self.raw.0)) }
        });
        if unloaded.is_err() {
            std::mem::forget(self.binary.take());
        }
    }
}

impl Module {
    /// Loads a binary from [`compile`](super::compile) or [`Binary::from_bytes`].
    ///
    /// # Safety
    ///
    /// The bytes are an intact output of CANN's compiler, for this device's chip. CANN parses them, and
    /// trusts them.
    ///
    /// # Errors
    ///
    /// The binary is empty, or CANN refuses it.
    pub unsafe fn load(device: &Device, binary: &Binary) -> Result<Self> {
        ensure!(!binary.bytes().is_empty(), LOAD, "the binary is empty");
        let binary = Arc::new(binary.clone());
        let bytes = binary.bytes();
        // A kernel that states its own kind of core keeps that.
        let mut value = sys::aclrtBinaryLoadOptionValue { rsv: [0; 4] };
        value.magic = sys::ACL_RT_BINARY_MAGIC_ELF_AICORE;
        let mut option =
            sys::aclrtBinaryLoadOption { type_: sys::ACL_RT_BINARY_LOAD_OPT_MAGIC, value };
        let options = sys::aclrtBinaryLoadOptions { options: &mut option, numOpt: 1 };
        let _entered = enter(device, LOAD)?;
        let mut raw = Raw::NULL;
        // SAFETY: the caller's promise. The bytes stay until the code is unloaded.
        unsafe {
            let data = bytes.as_ptr().cast();
            call!(device.api(), aclrtBinaryLoadFromData(data, bytes.len(), &options, &mut raw.0))?
        };
        Ok(Self::owning(Loaded { raw, device: device.clone(), binary: Some(binary) }))
    }

    /// Loads a compiled file. CANN also reads a `.json` of the same name beside it, if there is one.
    ///
    /// # Safety
    ///
    /// As for [`Module::load`].
    ///
    /// # Errors
    ///
    /// [`ErrorKind::File`] if there is no such file, or CANN's refusal.
    pub unsafe fn load_file(device: &Device, path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let absolute = fs::canonicalize(path).map_err(|error| {
            Error::new(ErrorKind::File, format_args!("{LOAD_FILE}: {}: {error}", path.display()))
        })?;
        let absolute = c_string(LOAD_FILE, "the path", absolute.as_os_str().as_bytes())?;
        let _entered = enter(device, LOAD_FILE)?;
        let mut raw = Raw::NULL;
        // SAFETY: the caller's promise. Null asks for the default options.
        unsafe {
            call!(
                device.api(),
                aclrtBinaryLoadFromFile(absolute.as_ptr(), ptr::null_mut(), &mut raw.0)
            )
        }
        .map_err(|error| error.noting(format_args!("for {}", path.display())))?;
        Ok(Self::owning(Loaded { raw, device: device.clone(), binary: None }))
    }

    fn owning(loaded: Loaded) -> Self {
        let raw = loaded.raw;
        let binary = loaded.binary.clone();
        let device = loaded.device.clone();
        let code = Block::keeping(&device, Box::new(loaded));
        Self(Arc::new(Shared { raw, code, binary, look_up: Mutex::new(()) }))
    }

    /// A kernel by its name, if it is `extern "C"`, or by the text of an
    /// [instance](super::CompileOptions::instance), or by its symbol.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::MissingOperator`] if there is none, or on the host runtime if it has no twin.
    pub fn function(&self, name: &str) -> Result<Function> {
        let symbol = self.0.binary.as_ref().and_then(|binary| binary.symbol(name));
        let symbol = c_string(FUNCTION, "the name", symbol.unwrap_or(name))?;
        let api = self.device().api();
        let _entered = enter(self.device(), FUNCTION)?;
        let _alone = lock(&self.0.look_up);
        let mut raw = Raw::NULL;
        // SAFETY: the module is loaded, and the handle is valid to write.
        let found = unsafe {
            call!(api, aclrtBinaryGetFunction(self.0.raw.0, symbol.as_ptr(), &mut raw.0))
        };
        found.map_err(|error| match error.status() {
            Some(NOT_IN_THE_BINARY) => error.with_kind(ErrorKind::MissingOperator).noting(format!(
                "the module gives no kernel named {name:?}. One that is not extern \"C\" must be \
                 named in CompileOptions::instance"
            )),
            _ => error,
        })?;
        // SAFETY: the function is of this module, which is loaded.
        let parameter_sizes = unsafe { parameter_sizes(api, raw)? };
        let found = Found { raw, name: name.into(), parameter_sizes, module: self.clone() };
        Ok(Function(Arc::new(found)))
    }

    /// The device that the code is on.
    pub fn device(&self) -> &Device {
        self.0.code.device()
    }

    pub(super) fn code(&self) -> &Block {
        &self.0.code
    }
}

fn enter(device: &Device, operation: &str) -> Result<Entered> {
    require_running_thread(operation)?;
    device.enter()
}

/// None if the binary has no table of them, or CANN cannot read one, as before 9.1.0.
///
/// # Safety
///
/// `function` is of a loaded module.
unsafe fn parameter_sizes(api: &sys::Api, function: Raw) -> Result<Option<Vec<usize>>> {
    if api.runtime.aclrtFunctionGetParamCount.call.is_none() {
        return Ok(None);
    }
    let mut count = 0;
    // SAFETY: the caller's promise, and the count is valid to write.
    if let Err(error) = unsafe { call!(api, aclrtFunctionGetParamCount(function.0, &mut count)) } {
        let has_no_table = matches!(error.status(), Some(NOT_IN_THE_BINARY | NOT_SUPPORTED));
        return if has_no_table { Ok(None) } else { Err(error) };
    }
    let mut sizes = vec![0; count];
    for (index, size) in sizes.iter_mut().enumerate() {
        // SAFETY: as above.
        unsafe { call!(api, aclrtFunctionGetParamInfo(function.0, index, &mut 0, size))? };
    }
    Ok(Some(sizes))
}

impl fmt::Debug for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Module(on {})", self.device())
    }
}

/// A kernel, for [`Stream::kernel`](crate::Stream::kernel). This is a shared handle, and keeps its
/// module loaded.
#[derive(Clone)]
pub struct Function(pub(super) Arc<Found>);

pub(super) struct Found {
    pub(super) raw: Raw,
    pub(super) name: String,
    pub(super) parameter_sizes: Option<Vec<usize>>,
    pub(super) module: Module,
}

impl Function {
    /// The name that it was asked for by.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The bytes of each parameter, by the compiler's table. None if the binary has no table, or CANN
    /// is older than 9.1.0. A launch then cannot count its arguments, and takes only those of 8 bytes.
    pub fn parameter_sizes(&self) -> Option<&[usize]> {
        self.0.parameter_sizes.as_deref()
    }
}

impl fmt::Debug for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Function({} on {})", self.name(), self.0.module.device())
    }
}
