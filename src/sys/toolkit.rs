//! An installed CANN, loaded once for the process.

use std::ffi::c_char;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use once_cell::sync::OnceCell;

use super::{Api, Descriptors, EntryPoints, Library, Runtime, call, discovery, text};
use crate::{Error, ErrorKind, Result};

/// The CANN installation that [`Device::npu`](crate::Device::npu) uses.
///
/// It is the one that `ASCEND_HOME_PATH` names, or else the first of `/usr/local/Ascend/cann`,
/// `~/Ascend/cann` and their older `ascend-toolkit/latest` forms that has a runtime library.
pub struct Toolkit {
    root: PathBuf,
    core: [Library; 2],
    operators: Arc<[Library]>,
    pub(crate) api: Api,
}

impl Toolkit {
    /// Whether there is any sign of CANN, working or not.
    pub fn is_installed() -> bool {
        discovery::is_installed()
    }

    /// Loads and initialises CANN, or gives the toolkit that is already loaded.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Installation`], with what was tried and what to do. A later call tries again.
    pub fn load() -> Result<&'static Self> {
        static TOOLKIT: OnceCell<Toolkit> = OnceCell::new();
        TOOLKIT.get_or_try_init(|| {
            let (root, runtime) = discovery::runtime()?;
            let base = Library::stock(root.join("lib64/libnnopbase.so"));
            let operators: Arc<[Library]> = discovery::operator_libraries(&root).into();
            let searched = operators.clone();
            let api = Api {
                // SAFETY: the crate assumes a genuine CANN, and a `Library` is never closed.
                runtime: unsafe { Runtime::fill(|name| runtime.symbol(name)) }.map_err(|name| unusable(&runtime, name))?,
                // SAFETY: as above.
                descriptors: unsafe { Descriptors::fill(|name| base.symbol(name)) }.map_err(|name| unusable(&base, name))?,
                find_operator: Box::new(move |name| find_operator(&searched, name)),
                index: 0,
                trusts_adamax: false,
            };
            let api = api.initialised().map_err(|error| {
                let remedy = "check the driver with `npu-smi info`, and source set_env.sh before the program starts";
                error.with_kind(ErrorKind::Installation).noting(format_args!("in {}; {remedy}", root.display()))
            })?;
            Ok(Self { root, core: [runtime, base], operators, api })
        })
    }

    /// The folder that holds `lib64`.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The runtime's version, such as `9.1.0`.
    ///
    /// # Errors
    ///
    /// CANN reads it from a file under `ASCEND_HOME_PATH`, so this fails if that is not set.
    pub fn version(&self) -> Result<String> {
        let mut package = *b"runtime\0";
        let mut version = [0 as c_char; 129];
        // SAFETY: CANN writes at most 128 bytes, so the buffer keeps a terminator.
        unsafe {
            call!(
                self.api,
                aclsysGetVersionStr(package.as_mut_ptr().cast(), version.as_mut_ptr())
            )?;
            Ok(text(version.as_ptr()))
        }
    }

    /// The runtime, `libnnopbase.so`, and then the operator libraries in their search order.
    pub fn libraries(&self) -> impl Iterator<Item = &Library> {
        self.core.iter().chain(self.operators.iter())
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

fn find_operator(libraries: &[Library], name: &str) -> std::result::Result<EntryPoints, String> {
    libraries.iter().find_map(|library| library.operator(name)).ok_or_else(|| {
        let tried = libraries.iter().map(|library| match library.problem() {
            Some(problem) => format!("\n  {problem}"),
            None => format!("\n  {}", library.path().display()),
        });
        let tried = if libraries.is_empty() { " none is installed".into() } else { tried.collect::<String>() };
        format!(
            "no operator library has both of its phases. Install the toolkit's ops package, or name \
             a custom package in ASCEND_CUSTOM_OPP_PATH. Tried:{tried}"
        )
    })
}

impl fmt::Debug for Toolkit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Toolkit({:?})", self.root)
    }
}
