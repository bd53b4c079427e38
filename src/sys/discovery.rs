//! Where CANN is, and which of its files to use. Nothing here opens a library.

use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

use super::Library;
use super::packages::ListedPackages;
use crate::{Error, ErrorKind, Result};

/// The variables that name the toolkit. Its `set_env.sh` sets both.
const ROOT_VARIABLES: [&str; 2] = ["ASCEND_HOME_PATH", "ASCEND_TOOLKIT_HOME"];
/// The runtime's library, and then its older name.
const RUNTIMES: [&str; 2] = ["libacl_rt.so", "libascendcl.so"];
/// The `*` of each `libopapi_*.so`, in the vendor's search order. Any other follows by name.
const SPLIT_LIBRARIES: [&str; 6] = ["math", "nn", "cv", "transformer", "oam", "legacy"];

/// The files of a toolkit, found but not opened. See [`Toolkit::survey`](crate::Toolkit::survey).
#[derive(Debug)]
#[non_exhaustive]
pub struct Survey {
    /// The folder that holds `lib64`.
    pub root: PathBuf,
    /// The runtime, `libnnopbase.so`, and then the operator libraries in their search order.
    pub libraries: Vec<Library>,
    /// What is not searched for operators, although it is listed or installed.
    pub passed_over: Vec<PassedOver>,
    pub(super) listed_packages: ListedPackages,
}

/// A package or a file that is not searched for operators.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PassedOver {
    /// Where it is, or was said to be.
    pub path: PathBuf,
    /// Why, and what to do about it.
    pub reason: String,
    /// False where a sound installation can look like this, as with a package of kernels alone.
    pub is_mistake: bool,
}

impl fmt::Display for PassedOver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path.display(), self.reason)
    }
}

/// A variable of the environment. An empty one counts as unset.
pub(super) fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// A dangling link counts, so that it is reported rather than passed over.
pub(super) fn is_present(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// What a folder holds, as far as it can be read.
pub(super) fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let listing = fs::read_dir(folder).into_iter().flatten();
    listing.filter_map(|child| Some(child.ok()?.path()))
}

/// The first of the variables that is set, and its value.
fn named_root() -> Option<(&'static str, PathBuf)> {
    ROOT_VARIABLES.into_iter().find_map(|name| Some((name, variable(name)?)))
}

fn usual_roots() -> Vec<PathBuf> {
    let mut parents = vec![PathBuf::from("/usr/local/Ascend")];
    parents.extend(variable("HOME").map(|home| home.join("Ascend")));
    let under = |layout| parents.iter().map(move |parent| parent.join(layout));
    under("cann").chain(under("ascend-toolkit/latest")).collect()
}

pub(super) fn is_installed() -> bool {
    named_root().is_some() || usual_roots().iter().any(|root| is_present(root))
}

/// The toolkit's root and its runtime library.
fn find_runtime() -> Result<(PathBuf, PathBuf)> {
    // A named root stands alone: another toolkit would not match the rest of the environment.
    let (roots, remedy) = match named_root() {
        Some((name, root)) => {
            (vec![root], format!("{name} must name the folder that holds lib64. "))
        }
        None => (usual_roots(), String::new()),
    };
    let mut tried = String::new();
    for root in roots {
        let root = std::path::absolute(&root).unwrap_or(root);
        for path in RUNTIMES.map(|name| root.join("lib64").join(name)) {
            match path.symlink_metadata() {
                Ok(_) => return Ok((root, path)),
                Err(error) => tried += &format!("\n  {}: {error}", path.display()),
            }
        }
    }
    let message = format_args!(
        "CANN's runtime library was not found. Tried:{tried}\n{remedy}Install CANN 9.0.0 or later \
         and source its set_env.sh, which sets ASCEND_HOME_PATH. To run on the CPU instead, set \
         ACLNN_DEVICE=host"
    );
    Err(Error::new(ErrorKind::Installation, message))
}

impl Survey {
    pub(super) fn take() -> Result<Self> {
        let (root, runtime) = find_runtime()?;
        let base = root.join("lib64/libnnopbase.so");
        let libraries = vec![Library::stock(runtime), Library::stock(base)];
        let listed_packages = ListedPackages::now();
        let mut survey = Self { root, libraries, passed_over: Vec::new(), listed_packages };
        survey.add_custom_packages();
        survey.add_stock_libraries();
        Ok(survey)
    }

    /// The split libraries, or else the combined one. CANN does not support mixing them.
    fn add_stock_libraries(&mut self) {
        let folder = self.root.join("lib64");
        let split = split_libraries(&folder);
        let combined = folder.join("libopapi.so");
        if is_present(&combined) && split.is_empty() {
            self.libraries.push(Library::stock(combined));
        } else if is_present(&combined) {
            let reason = "CANN does not support mixing it with the libopapi_*.so beside it".into();
            self.passed_over.push(PassedOver { path: combined, reason, is_mistake: false });
        }
        self.libraries.extend(split.into_iter().map(Library::stock));
    }
}

fn split_libraries(folder: &Path) -> Vec<PathBuf> {
    let files = children(folder);
    let mut ordered: Vec<(usize, PathBuf)> = files
        .filter_map(|file| {
            let name = file.file_name()?.to_str()?;
            let part = name.strip_prefix("libopapi_")?.strip_suffix(".so")?;
            let place = SPLIT_LIBRARIES
                .iter()
                .position(|&known| known == part)
                .unwrap_or(SPLIT_LIBRARIES.len());
            Some((place, file))
        })
        .collect();
    ordered.sort();
    ordered.into_iter().map(|(_, path)| path).collect()
}
