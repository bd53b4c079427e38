//! One shared library, opened on first use and never closed.

use std::ffi::{CStr, OsStr, c_void};
use std::mem::ManuallyDrop;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{fmt, fs};

use libloading::os::unix::{self, RTLD_LAZY, RTLD_LOCAL};

use super::EntryPoints;
use super::truncation::find_truncated;

pub(super) const STUB_REMEDY: &str = "Install the NPU driver, source the toolkit's set_env.sh again, \
    and keep devlib out of ASCEND_HOME_PATH and LD_LIBRARY_PATH";

const ROOT_USER: libc::uid_t = 0;

/// A library of a [`Toolkit`](crate::Toolkit).
pub struct Library {
    path: PathBuf,
    origin: &'static str,
    is_custom: bool,
    /// CANN's libraries own threads and thread-local destructors, so closing one is never safe.
    handle: OnceLock<Result<ManuallyDrop<unix::Library>, String>>,
}

impl Library {
    pub(super) fn stock(path: PathBuf) -> Self {
        Self { path, origin: "the toolkit", is_custom: false, handle: OnceLock::new() }
    }

    pub(super) fn custom(path: PathBuf, origin: &'static str) -> Self {
        Self { origin, is_custom: true, ..Self::stock(path) }
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What led to it: the toolkit, `ASCEND_CUSTOM_OPP_PATH` or the vendors' `load_priority`.
    pub fn origin(&self) -> &str {
        self.origin
    }

    /// Opens the library if that has not been tried, and tells why it is unusable, if it is.
    pub fn problem(&self) -> Option<&str> {
        self.handle().as_ref().err().map(String::as_str)
    }

    fn handle(&self) -> &Result<ManuallyDrop<unix::Library>, String> {
        self.handle.get_or_init(|| {
            self.open().map_err(|problem| format!("{}: {problem}", self.path.display()))
        })
    }

    fn open(&self) -> Result<ManuallyDrop<unix::Library>, String> {
        let real = fs::canonicalize(&self.path).map_err(|error| error.to_string())?;
        // A stub of libnnopbase answers every call with success, so only its place gives it away.
        if real.iter().any(|part| part == "devlib" || part == "stub") {
            return Err(format!("it is the link-time stub {}. {STUB_REMEDY}", real.display()));
        }
        let owner = fs::metadata(&real).map_err(|error| error.to_string())?.uid();
        // SAFETY: `geteuid` has no precondition.
        if self.is_custom && owner != ROOT_USER && owner != unsafe { libc::geteuid() } {
            return Err(
                "it belongs to neither you nor root. Install the package as yourself".into()
            );
        }
        if let Some(file) = find_truncated(&self.path) {
            return Err(format!(
                "cannot be loaded ({} is too short, as after an interrupted copy). Install the \
                 package again",
                file.display()
            ));
        }
        // SAFETY: the crate assumes a genuine CANN, whose initialisers are sound to run.
        let opened = unsafe { unix::Library::open(Some(&self.path), RTLD_LAZY | RTLD_LOCAL) };
        opened.map(ManuallyDrop::new).map_err(|error| {
            let cause = std::error::Error::source(&error)
                .map_or_else(|| error.to_string(), |cause| cause.to_string());
            format!(
                "cannot be loaded ({cause}). If a dependency is missing, source the toolkit's \
                 set_env.sh before the program starts; otherwise install the package again"
            )
        })
    }

    pub(super) fn symbol(&self, name: &str) -> Option<*const c_void> {
        // SAFETY: only the address is taken, as an untyped pointer.
        let symbol = unsafe { self.handle().as_ref().ok()?.get::<*const c_void>(name) };
        symbol.ok().map(|symbol| *symbol).filter(|address| !address.is_null())
    }

    /// Both phases of an operator, if they are in one file.
    ///
    /// `dlsym` searches a library's dependencies too. So the two phases could come from different
    /// files, and a custom package could answer with a stock operator that a later package
    /// replaces.
    pub(super) fn operator(&self, name: &str) -> Option<EntryPoints> {
        let phase_1 = self.symbol(&format!("{name}GetWorkspaceSize"))?;
        let phase_2 = self.symbol(name)?;
        let file = file_of(phase_1)?;
        if file_of(phase_2)? != file {
            return None;
        }
        let is_own = fs::canonicalize(&self.path).is_ok_and(|own| own == file);
        if self.is_custom && !is_own {
            return None;
        }
        let library = if is_own { &self.path } else { &file };
        Some(EntryPoints::new(phase_1, phase_2, library.display().to_string()))
    }
}

/// The loaded library that holds an address.
fn file_of(address: *const c_void) -> Option<PathBuf> {
    // SAFETY: `Dl_info` is plain data that `dladdr` fills, and the name lives as long as the
    // library.
    let name = unsafe {
        let mut info: libc::Dl_info = std::mem::zeroed();
        if libc::dladdr(address, &mut info) == 0 || info.dli_fname.is_null() {
            return None;
        }
        CStr::from_ptr(info.dli_fname)
    };
    fs::canonicalize(OsStr::from_bytes(name.to_bytes())).ok()
}

impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Library({:?}, from {})", self.path, self.origin)
    }
}
