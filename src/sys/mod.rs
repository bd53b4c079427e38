//! The C declarations, and the one table of functions that everything above calls.
//!
//! The table is filled by name, from CANN's libraries or from the host runtime. Nothing above this
//! module knows which.

pub(crate) mod added;
pub(crate) mod by_name;
mod declarations;
mod discovery;
pub(crate) mod hccl;
#[cfg(feature = "host")]
mod host;
pub(crate) mod kernels;
mod library;
mod packages;
mod symbol;
pub(crate) mod thread_exit;
mod toolkit;
mod truncation;
mod version;

use std::ffi::{CStr, c_char, c_void};

pub(crate) use self::declarations::*;
pub use self::discovery::{PassedOver, Survey};
pub use self::library::Library;
pub(crate) use self::symbol::Symbol;
pub use self::toolkit::Toolkit;
pub(crate) use self::version::InstalledVersion;
use crate::{Error, ErrorKind, Result};

/// Both phases of an operator, from one library.
pub(crate) struct EntryPoints {
    pub(crate) phase_1: *const c_void,
    pub(crate) phase_2: Phase2,
    /// What `*workspaceSize` holds when phase 1 is called. CANN ignores it, and an
    /// [added operator](added) finds its kernel by it.
    pub(crate) context: u64,
    pub(crate) library: String,
}

// SAFETY: these are addresses of code that is never unloaded.
unsafe impl Send for EntryPoints {}
// SAFETY: as above.
unsafe impl Sync for EntryPoints {}

impl EntryPoints {
    fn new(phase_1: *const c_void, phase_2: *const c_void, library: String) -> Self {
        // SAFETY: it is the address of a function, and calling it is unsafe in turn.
        let phase_2 = unsafe { std::mem::transmute::<*const c_void, Phase2>(phase_2) };
        Self { phase_1, phase_2, context: 0, library }
    }
}

/// Finds an operator by the name of its phase 2. The error says where it was looked for.
type FindOperator = Box<dyn Fn(&str) -> std::result::Result<EntryPoints, String> + Send + Sync>;

/// The function table of an initialised runtime, which is CANN's or the host's.
pub struct Api {
    pub(crate) runtime: Runtime,
    pub(crate) descriptors: Descriptors,
    by_name: by_name::MaybeByName,
    pub(crate) find_operator: FindOperator,
    /// What the environment listed when the toolkit was loaded. The host runtime has no packages.
    listed_packages: Option<packages::ListedPackages>,
    pub(crate) added: added::AddedOperators,
    pub(crate) hccl: hccl::LazyHccl,
    pub(crate) compiler: kernels::LazyCompiler,
    /// Below [`Api::COUNT`], and different for each table, so that look-ups can be kept per table.
    pub(crate) index: usize,
}

/// Calls a runtime function that returns a status, and turns a failure into an error. An optional
/// function that the toolkit lacks gives an error too.
macro_rules! call {
    ($api:expr, $name:ident($($arg:expr),*)) => {{
        let symbol = &$api.runtime.$name;
        match symbol.function() {
            Ok(function) => $api.check(symbol.name, function($($arg),*)),
            Err(missing) => Err(missing),
        }
    }};
}
pub(crate) use call;

impl Api {
    const TOOLKIT_INDEX: usize = 0;
    #[cfg(feature = "host")]
    const HOST_INDEX: usize = 1;
    /// How many tables a process can have.
    pub(crate) const COUNT: usize = 2;

    /// Calls `aclInit`, which other code in the process may have done already. Only
    /// [`Toolkit::finalize`] undoes it.
    fn initialised(self) -> Result<Self> {
        // SAFETY: null asks for the default configuration.
        let outcome = unsafe { call!(self, aclInit(std::ptr::null())) };
        match outcome {
            Err(error) if error.status() == Some(ACL_ERROR_COMPILING_STUB_MODE) => Err(error
                .noting(format_args!("the library is a link-time stub. {}", library::STUB_REMEDY))),
            Err(error) if error.status() != Some(ACL_ERROR_REPEAT_INITIALIZE) => Err(error),
            _ => Ok(self),
        }
    }

    #[inline]
    pub(crate) fn check(&self, function: &str, status: aclError) -> Result<()> {
        if status == ACL_SUCCESS { Ok(()) } else { Err(self.failure(function, status)) }
    }

    #[cold]
    pub(crate) fn failure(&self, function: &str, status: aclError) -> Error {
        Error::from_status(function, status, &self.take_message())
    }

    /// CANN's text for this thread's recent errors. Reading also clears it, so that it does not turn
    /// up in a later error.
    pub(crate) fn take_message(&self) -> String {
        if thread_exit::is_exiting() {
            return String::new();
        }
        // SAFETY: the text is null, or valid until this thread's next call.
        let message = unsafe { text((self.runtime.aclGetRecentErrMsg.call)()) };
        thread_exit::CallKind::MESSAGE.was_made();
        message
    }

    /// The runtime's version as text, such as `9.1.0`. [`InstalledVersion`] reads that.
    pub(crate) fn version(&self) -> Result<String> {
        let mut package = *b"runtime\0";
        const MOST_BYTES: usize = 128;
        let mut version = [0 as c_char; MOST_BYTES + 1];
        // SAFETY: CANN writes at most `MOST_BYTES`, so the buffer keeps a terminator.
        unsafe {
            call!(self, aclsysGetVersionStr(package.as_mut_ptr().cast(), version.as_mut_ptr()))?;
            Ok(text(version.as_ptr()))
        }
    }

    pub(crate) fn soc_name(&self) -> String {
        // SAFETY: the text is null, or lives as long as the process.
        unsafe { text((self.runtime.aclrtGetSocName.call)()) }
    }

    pub(crate) fn device_count(&self) -> Result<usize> {
        let mut count = 0;
        // SAFETY: the count is valid to write.
        match unsafe { call!(self, aclrtGetDeviceCount(&mut count)) } {
            Ok(()) => Ok(count as usize),
            Err(error) if error.status() == Some(ACL_ERROR_RT_NO_DEVICE) => Ok(0),
            Err(error) => Err(error
                .with_kind(ErrorKind::NoDevice)
                .noting("check the driver with `npu-smi info`")),
        }
    }
}

/// # Safety
///
/// `pointer` is null or points to a C string.
pub(crate) unsafe fn text(pointer: *const c_char) -> String {
    if pointer.is_null() {
        return String::new();
    }
    // SAFETY: the caller's promise.
    unsafe { CStr::from_ptr(pointer) }.to_string_lossy().trim().to_owned()
}
