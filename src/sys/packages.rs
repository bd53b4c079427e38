//! The custom operator packages that the environment and the vendors' `config.ini` list.

use std::io::ErrorKind::NotFound;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::discovery::{PassedOver, Survey, children, is_present, variable};
use super::{Api, Library};
use crate::Error;

const VARIABLE: &str = "ASCEND_CUSTOM_OPP_PATH";
/// Where a package keeps its entry points.
const LIBRARY: &str = "op_api/lib/libcust_opapi.so";
/// Where a package keeps its kernels.
const KERNELS: &str = "op_impl";

/// The packages that the environment lists at one moment.
///
/// We read the list when we load the toolkit, to find entry points. CANN reads it at the first
/// operator, to find kernels. Neither reads it again.
#[derive(Clone, Debug)]
pub(super) struct ListedPackages(Vec<PathBuf>);

impl ListedPackages {
    pub(super) fn now() -> Self {
        let listed = variable(VARIABLE).unwrap_or_default();
        Self(env::split_paths(&listed).filter(|package| !package.as_os_str().is_empty()).collect())
    }

    /// Fails if `library` is from this list, and CANN's reading may rank the packages differently.
    pub(super) fn require_same_kernels(&self, library: &Library) -> Result<(), String> {
        if library.origin() != VARIABLE || Self::now().0.starts_with(&self.0) {
            return Ok(());
        }
        Err(format!(
            "{} has it, but {VARIABLE} no longer starts with the same packages, so CANN might take \
             its kernel from another one",
            library.path().display()
        ))
    }
}

impl Api {
    /// Adds to the error of a missing operator or kernel that the list has changed, if it has.
    #[cold]
    pub(crate) fn noting_changed_packages(&self, error: Error) -> Error {
        match &self.listed_packages {
            Some(at_load) if at_load.0 != ListedPackages::now().0 => error.noting(format_args!(
                "{VARIABLE} has changed since the toolkit was loaded. It is read only once, so set \
                 it before the program starts"
            )),
            _ => error,
        }
    }
}

impl Survey {
    pub(super) fn add_custom_packages(&mut self) {
        let mut packages = self.listed_packages.0.clone();
        for package in &packages {
            self.add_package(package, VARIABLE);
        }

        let opp = variable("ASCEND_OPP_PATH").unwrap_or_else(|| self.root.join("opp"));
        let vendors = opp.join("vendors");
        for name in self.load_priority(&vendors.join("config.ini")) {
            let package = vendors.join(name);
            self.add_package(&package, "the vendors' load_priority");
            packages.push(package);
        }

        let listed: Vec<_> = packages.iter().flat_map(fs::canonicalize).collect();
        for path in packages_in(&vendors) {
            if fs::canonicalize(&path).is_ok_and(|real| !listed.contains(&real)) {
                let reason = "it is installed, but neither ASCEND_CUSTOM_OPP_PATH nor the \
                              load_priority line of config.ini lists it";
                self.passed_over.push(PassedOver {
                    path,
                    reason: reason.into(),
                    is_mistake: false,
                });
            }
        }
    }

    fn add_package(&mut self, package: &Path, origin: &'static str) {
        let library = package.join(LIBRARY);
        let Err(error) = library.symlink_metadata() else {
            self.libraries.push(Library::custom(library, origin));
            return;
        };
        let has_only_kernels = is_present(&package.join(KERNELS)) && error.kind() == NotFound;
        let problem = if has_only_kernels {
            format!("it has kernels and no {LIBRARY}, so it adds no entry point")
        } else if let Some(meant) = package_near(package) {
            format!("it is not a package's folder. Did you mean {}?", meant.display())
        } else if error.kind() != NotFound {
            format!("its {LIBRARY} cannot be reached: {error}")
        } else if package.exists() {
            format!("it has no {LIBRARY}")
        } else if origin == VARIABLE {
            "there is no such folder. Separate folders with `:`, and write out `~`".into()
        } else {
            "there is no such folder. Separate names with `,`, without quotes or comments".into()
        };
        self.passed_over.push(PassedOver {
            path: package.into(),
            reason: format!("{origin} lists it, but {problem}"),
            is_mistake: !has_only_kernels,
        });
    }

    /// The vendors' names. CANN reads this file too, to find their kernels, and the two readings
    /// must agree: it takes the first line that has "priority" in it and does not start with `#`.
    fn load_priority(&mut self, config: &Path) -> Vec<PathBuf> {
        let mut report = |reason: String| {
            self.passed_over.push(PassedOver { path: config.into(), reason, is_mistake: true });
        };
        let bytes = fs::read(config).unwrap_or_else(|error| {
            if error.kind() != NotFound {
                report(format!("it cannot be read: {error}"));
            }
            Vec::new()
        });
        let text = String::from_utf8_lossy(&bytes);
        let lines: Vec<&str> =
            text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#')).collect();
        let mut lists = lines.iter().filter(|line| line.contains("priority"));
        let Some((_, names)) = lists.next().and_then(|line| line.split_once('=')) else {
            if !lines.is_empty() {
                report("it has no line `load_priority=first,second` in plain ASCII".into());
            }
            return Vec::new();
        };
        if let Some(ignored) = lists.next() {
            report(format!("only its first list counts, not {ignored:?}. Comments start with #"));
        }
        let names = names.split(',').filter(|name| !name.trim().is_empty());
        if let Some(padded) = names.clone().find(|&name| name != name.trim()) {
            report(format!("CANN finds no kernels for the vendor {padded:?}. Remove the spaces"));
        }
        names.map(|name| name.trim().into()).collect()
    }
}

/// The packages directly in a folder, by name.
fn packages_in(folder: &Path) -> Vec<PathBuf> {
    let mut packages: Vec<_> =
        children(folder).filter(|child| is_present(&child.join(LIBRARY))).collect();
    packages.sort();
    packages
}

/// The package that a path just misses, by being inside it or a level or two above it.
fn package_near(path: &Path) -> Option<PathBuf> {
    let around = path.ancestors().find(|folder| is_present(&folder.join(LIBRARY)));
    around
        .map(Path::to_owned)
        .or_else(|| packages_in(path).into_iter().next())
        .or_else(|| packages_in(&path.join("vendors")).into_iter().next())
}
