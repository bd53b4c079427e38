//! The committed files follow the table, and a mistake in the table is named.

use std::fs;
use std::path::Path;
use std::process::Command;

const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// What `cargo xtask check` says, if it fails.
fn complaint(repository: &Path) -> Option<String> {
    let xtask = env!("CARGO_BIN_EXE_xtask");
    let output = Command::new(xtask).arg("check").arg(repository).output().unwrap();
    (!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).into_owned())
}

/// What it says of a repository that has only our runtime's rows and this operator's.
fn complaint_about(row: &str) -> String {
    let repository = tempfile::tempdir().unwrap();
    let spec = repository.path().join("spec");
    fs::create_dir_all(spec.join("operators")).unwrap();
    for file in fs::read_dir(Path::new(REPOSITORY).join("spec")).unwrap() {
        let file = file.unwrap();
        if file.path().is_file() {
            fs::copy(file.path(), spec.join(file.file_name())).unwrap();
        }
    }
    let text = format!("[aclnnNew]\nheader = 'aclnn_new.h'\n{row}");
    fs::write(spec.join("operators/new.toml"), text).unwrap();
    complaint(repository.path()).unwrap()
}

#[test]
fn the_generated_files_are_up_to_date() {
    if let Some(complaint) = complaint(Path::new(REPOSITORY)) {
        panic!("{complaint}");
    }
}

#[test]
fn a_mistake_in_a_row_is_named() {
    for (row, expected) in [
        ("parameters = ['aclTensor *out']\nout = ['otu']", "`otu` is not among"),
        ("parameters = ['int64_t dim']\noptional = ['dim']", "`dim` is not among"),
        ("parameters = ['long dim']", "`long` is no type"),
        ("parameters = ['aclTensor *out']\nsince = '9.1'", "`9.1` is none of"),
        ("parameters = ['aclTensor *out']\nhost = { rule = 'r', takes.out = ['f8'] }", "`f8`"),
        ("parameters = ['aclTensor *out']\nhost = { formula = 'f' }", "needs `dtypes`"),
        ("parameters = ['aclTensor *out']\nhost = { formula = 'f', dtypes = ['u64'] }", "`u64`"),
        ("parameters = ['int dim']\nsafe.f = { dtypes = ['floats'] }", "needs a `family`"),
        ("parameters = ['int dim']\nsafe.f = { dtypes = ['all'], elementwise = '' }", "`pytorch`"),
        ("parameters = ['aclTensor *out']\nouts = ['out']", "unknown field `outs`"),
    ] {
        let complaint = complaint_about(row);
        assert!(complaint.contains(expected) && complaint.contains("new.toml"), "{complaint}");
    }
}
