//! An installed CANN, loaded once for the process.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use once_cell::sync::OnceCell;

use super::hccl::LazyHccl;
use super::kernels::LazyCompiler;
use super::{
    Api, ByName, Descriptors, EntryPoints, InstalledVersion, Library, Runtime, Survey, call,
    discovery,
};
use crate::{Error, ErrorKind, Result};

// Positions in `Survey::libraries`.
const RUNTIME: usize = 0;
const DESCRIPTORS: usize = 1;
const FIRST_OPERATOR_LIBRARY: usize = 2;

static TOOLKIT: OnceCell<Toolkit> = OnceCell::new();

/// The CANN installation that [`Device::npu`](crate::Device::npu) uses.
///
/// It is the one that `ASCEND_HOME_PATH` names, or else `ASCEND_TOOLKIT_HOME`. Without either, it is
/// the first of `/usr/local/Ascend/cann`, `~/Ascend/cann` and their older `ascend-toolkit/latest`
/// forms that has a runtime library.
pub struct Toolkit {
    files: Arc<Survey>,
    pub(crate) api: Api,
}

impl Toolkit {
    /// Whether there is any sign of CANN, working or not.
    pub fn is_installed() -> bool {
        discovery::is_installed()
    }

    /// Finds the files that [`Toolkit::load`] would use, without opening a library.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Installation`] if there is no runtime library, with the places that were tried.
    #[doc(hidden)] // For `aclnn doctor`.
    pub fn survey() -> Result<Survey> {
        Survey::take()
    }

    /// Loads and initialises CANN, or gives the toolkit that is already loaded.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Installation`], with what was tried and what to do. A later call tries again.
    pub fn load() -> Result<&'static Self> {
        TOOLKIT.get_or_try_init(Self::open)
    }

    fn open() -> Result<Self> {
        let files = Arc::new(Survey::take()?);
        let runtime_library = &files.libraries[RUNTIME];
        let descriptor_library = &files.libraries[DESCRIPTORS];
        // SAFETY: the crate assumes a genuine CANN, and a `Library` is never closed.
        let runtime = unsafe { Runtime::fill(|name| runtime_library.symbol(name)) }
            .map_err(|name| unusable(runtime_library, name))?;
        // SAFETY: as above.
        let descriptors = unsafe { Descriptors::fill(|name| descriptor_library.symbol(name)) }
            .map_err(|name| unusable(descriptor_library, name))?;
        // SAFETY: as above.
        let by_name = unsafe { ByName::fill(|name| descriptor_library.symbol(name)) };
        let searched = files.clone();
        let api = Api {
            runtime,
            descriptors,
            by_name,
            find_operator: Box::new(move |name| find_operator(&searched, name)),
            listed_packages: Some(files.listed_packages.clone()),
            added: Default::default(),
            hccl: LazyHccl::of_toolkit(&files.root),
            compiler: LazyCompiler::of_toolkit(&files.root),
            index: Api::TOOLKIT_INDEX,
        };
        let api = api.initialised().map_err(|error| {
            error.with_kind(ErrorKind::Installation).noting(format_args!(
                "in {}; check the driver with `npu-smi info`, and source set_env.sh before the \
                 program starts",
                files.root.display()
            ))
        })?;
        Ok(Self { files, api })
    }

    /// Gives up this crate's reference to CANN, if it was loaded. CANN shuts down when the last
    /// reference in the process goes.
    ///
    /// Call it last in `main`. A program works without it, but CANN then may not write out the
    /// device's log, which is where the details of a fault are. It can take two seconds.
    ///
    /// # Safety
    ///
    /// Call it at most once. Every NPU's [`Device`](crate::Device), and everything made from one, has
    /// been dropped. Afterwards no thread opens an NPU or calls a method of a `Toolkit`.
    pub unsafe fn finalize() -> Result<()> {
        let Some(toolkit) = TOOLKIT.get() else { return Ok(()) };
        // SAFETY: the reference is the one that `aclInit` took for us, and by the caller's promise
        // we no longer use it. Null means that we do not ask how many references are left.
        unsafe { call!(toolkit.api, aclFinalizeReference(std::ptr::null_mut())) }
    }

    /// The folder that holds `lib64`.
    pub fn root(&self) -> &Path {
        &self.files.root
    }

    /// The runtime's version, such as `9.1.0`.
    ///
    /// # Errors
    ///
    /// CANN reads it from a file under `ASCEND_HOME_PATH`, so this fails if that is not set.
    /// The crate then treats the toolkit as 9.0.0.
    pub fn version(&self) -> Result<String> {
        self.api.version()
    }

    /// Why the toolkit counts as the oldest release, if its version is missing or not understood.
    #[doc(hidden)] // For `aclnn doctor`.
    pub fn version_problem(&self) -> Option<String> {
        match InstalledVersion::of(&self.api) {
            InstalledVersion::Known { .. } => None,
            unknown @ InstalledVersion::Unknown { .. } => Some(unknown.to_string()),
        }
    }

    /// The runtime, `libnnopbase.so`, and then the operator libraries in their search order.
    pub fn libraries(&self) -> impl Iterator<Item = &Library> {
        self.files.libraries.iter()
    }

    /// How many NPUs this process sees.
    pub fn device_count(&self) -> Result<usize> {
        self.api.device_count()
    }
}

fn unusable(library: &Library, name: &str) -> Error {
    let lacks = || format!("{} lacks {name}", library.path().display());
    let problem = library.problem().map_or_else(lacks, str::to_owned);
    Error::new(ErrorKind::Installation, problem)
        .noting("this crate needs a complete CANN 9.0.0 or later")
}

fn find_operator(files: &Survey, name: &str) -> std::result::Result<EntryPoints, String> {
    let libraries = &files.libraries[FIRST_OPERATOR_LIBRARY..];
    for library in libraries {
        if let Some(points) = library.operator(name) {
            files.listed_packages.require_same_kernels(library)?;
            return Ok(points);
        }
    }
    let mut message = String::from(
        "no operator library has both of its phases. Install the toolkit's ops package, or name a \
         custom package in ASCEND_CUSTOM_OPP_PATH. Tried:",
    );
    if libraries.is_empty() {
        message += " none is installed";
    }
    for library in libraries {
        message += &match library.problem() {
            Some(problem) => format!("\n  {problem}"),
            None => format!("\n  {}", library.path().display()),
        };
    }
    if !files.passed_over.is_empty() {
        message += "\nPassed over:";
        message.extend(files.passed_over.iter().map(|item| format!("\n  {item}")));
    }
    Err(message)
}

impl fmt::Debug for Toolkit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Toolkit({:?})", self.root())
    }
}
