//! The variables of the environment that a test's child process must not inherit.

/// Every variable of this project or of CANN that the binding, the host runtime or the command reads.
pub(crate) const VARIABLES: &[&str] = &[
    "ACLNN_CACHE_LIMIT",
    "ACLNN_DEVICE",
    "ACLNN_HOST_DEVICES",
    "ACLNN_HOST_KERNELS",
    "ACLNN_HOST_MEMORY_MIB",
    "ACLNN_HOST_RELEASE",
    "ACLNN_HOST_SCHEDULE",
    "ACLNN_HOST_THREADS",
    "ACLNN_HOST_TIMEOUT_MS",
    "ACLNN_HOST_VERSION_TEXT",
    "ACLNN_JOB",
    "ACLNN_KERNELS_BY_NAME",
    "ACLNN_SHARED_DIR",
    "ASCEND_CUSTOM_OPP_PATH",
    "ASCEND_HOME_PATH",
    "ASCEND_OPP_PATH",
    "ASCEND_TOOLKIT_HOME",
    "DISABLE_L2_CACHE",
    "HCCL_CONNECT_TIMEOUT",
];

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;
    use std::path::Path;

    use super::VARIABLES;
    use crate::workspace;

    fn is_ours_or_of_cann(text: &str) -> bool {
        let is_name =
            text.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_');
        let has_prefix = text.starts_with("ACLNN_") || text.starts_with("ASCEND_");
        // `ACLNN_TEST_…` steers a test, and not the code under test.
        is_name && has_prefix && !text.starts_with("ACLNN_TEST_")
    }

    /// Adds each such name that stands between quotes in the Rust files under `folder`.
    fn gather_names(folder: &Path, names: &mut BTreeSet<String>) {
        for child in fs::read_dir(folder).unwrap() {
            let path = child.unwrap().path();
            if path.is_dir() {
                gather_names(&path, names);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let source = fs::read_to_string(path).unwrap();
                let found = source.split('"').filter(|text| is_ours_or_of_cann(text));
                names.extend(found.map(str::to_owned));
            }
        }
    }

    #[test]
    fn the_list_has_exactly_the_variables_that_the_sources_name() {
        let mut named = BTreeSet::new();
        gather_names(&workspace().join("src"), &mut named);
        for package in fs::read_dir(workspace().join("crates")).unwrap() {
            let package = package.unwrap().path();
            if !package.ends_with(env!("CARGO_PKG_NAME")) {
                gather_names(&package.join("src"), &mut named);
            }
        }
        let listed = VARIABLES.iter().filter(|name| is_ours_or_of_cann(name));
        let listed: BTreeSet<String> = listed.map(|name| name.to_string()).collect();
        let differing: Vec<_> = listed.symmetric_difference(&named).collect();
        assert!(differing.is_empty(), "VARIABLES and the sources disagree on {differing:?}");
    }
}
