//! Where CANN is, and which of its files to use. Nothing here opens a library.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::Library;
use crate::{Error, ErrorKind, Result};

/// The runtime's library, and then its older name.
const RUNTIMES: [&str; 2] = ["libacl_rt.so", "libascendcl.so"];
/// The vendor's search order. Any other `libopapi_*.so` follows by name.
const SPLIT: [&str; 6] = ["math", "nn", "cv", "transformer", "oam", "legacy"];

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// A dangling link counts, so that it is reported rather than passed over.
fn is_present(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// `ASCEND_HOME_PATH` stands alone: another toolkit would not match the rest of the environment.
fn roots() -> Vec<PathBuf> {
    if let Some(root) = variable("ASCEND_HOME_PATH") {
        return vec![root];
    }
    let parents =
        [Some("/usr/local/Ascend".into()), variable("HOME").map(|home| home.join("Ascend"))];
    let under = |layout| parents.iter().flatten().map(move |parent: &PathBuf| parent.join(layout));
    under("cann").chain(under("ascend-toolkit/latest")).collect()
}

pub(super) fn is_installed() -> bool {
    variable("ASCEND_HOME_PATH").is_some() || roots().iter().any(|root| is_present(root))
}

/// The toolkit's root and its runtime library.
pub(super) fn runtime() -> Result<(PathBuf, Library)> {
    let mut tried = String::new();
    for root in roots() {
        let root = std::path::absolute(&root).unwrap_or(root);
        for path in RUNTIMES.map(|name| root.join("lib64").join(name)) {
            if is_present(&path) {
                return Ok((root, Library::stock(path)));
            }
            tried += &format!("\n  {}", path.display());
        }
    }
    let message = format_args!(
        "CANN's runtime library was not found. Tried:{tried}\nInstall CANN 9.0.0 or later and source \
         its set_env.sh, which sets ASCEND_HOME_PATH. To run on the CPU instead, set ACLNN_DEVICE=host"
    );
    Err(Error::new(ErrorKind::Installation, message))
}

/// The operator libraries in the order in which they are searched.
pub(super) fn operator_libraries(root: &Path) -> Vec<Library> {
    let listed = variable("ASCEND_CUSTOM_OPP_PATH").unwrap_or_default();
    let listed = env::split_paths(&listed).filter(|package| !package.as_os_str().is_empty());
    let vendors = variable("ASCEND_OPP_PATH").unwrap_or_else(|| root.join("opp")).join("vendors");
    let config = fs::read(vendors.join("config.ini")).unwrap_or_default();
    let config = String::from_utf8_lossy(&config);
    let priority = config
        .lines()
        .filter_map(|line| line.split_once('='))
        .find(|(key, _)| key.trim() == "load_priority");
    let names = priority
        .map_or("", |(_, names)| names)
        .split(',')
        .map(str::trim)
        .filter(|name| !name.is_empty());

    let mut libraries: Vec<Library> = (listed
        .map(|package| Library::custom(&package, "ASCEND_CUSTOM_OPP_PATH")))
    .chain(names.map(|name| Library::custom(&vendors.join(name), "the vendors' load_priority")))
    // A package may hold kernels and no library.
    .filter(|library| is_present(library.path()))
    .collect();
    libraries.extend(stock_libraries(&root.join("lib64")).into_iter().map(Library::stock));
    libraries
}

/// The split libraries, or else the combined one. CANN does not support mixing them.
fn stock_libraries(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut split: Vec<(usize, PathBuf)> = files
        .filter_map(|file| {
            let name = file.file_name();
            let part = name.to_str()?.strip_prefix("libopapi_")?.strip_suffix(".so")?;
            Some((
                SPLIT.iter().position(|&known| known == part).unwrap_or(SPLIT.len()),
                file.path(),
            ))
        })
        .collect();
    split.sort();
    if split.is_empty() {
        return Some(folder.join("libopapi.so"))
            .filter(|path| is_present(path))
            .into_iter()
            .collect();
    }
    split.into_iter().map(|(_, path)| path).collect()
}
