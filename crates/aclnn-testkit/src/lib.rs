//! Lays `libaclnn_host.so` out as a CANN toolkit, builds C against it, and reports skips. It is for
//! tests and benchmarks, so it panics on any failure.

mod layers;
mod skip;
mod variables;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

pub use crate::layers::{assert_layered, upward_imports};
pub use crate::skip::skip;
use crate::variables::VARIABLES;

/// The libraries of a complete toolkit, apart from `libhccl.so`.
pub const LIBRARIES: [&str; 5] = [
    "libacl_rt.so",
    "libnnopbase.so",
    "libopapi_math.so",
    "libopapi_nn.so",
    "libopapi_transformer.so",
];

fn workspace() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

/// `libaclnn_host.so`, built with the profile of the running program. `cargo test` builds no
/// `cdylib`.
pub fn host_library() -> &'static Path {
    static LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| {
        let program = env::current_exe().unwrap();
        // The program is in `target/<profile>/deps`.
        let profile = program.parent().and_then(Path::parent).unwrap();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(workspace()).args(["build", "--quiet"]);
        cargo.arg("--target-dir").arg(profile.parent().unwrap());
        if profile.ends_with("release") {
            cargo.args(["--release", "--package", "aclnn-host-capi"]);
        } else {
            // With an example among its targets, Cargo chooses the same features as for
            // `cargo test --workspace`, and so need not compile the kernels a second time.
            cargo.args(["--workspace", "--lib", "--example", "adds"]);
        }
        output(&mut cargo);
        profile.join("libaclnn_host.so")
    });
    &LIBRARY
}

/// Runs a command that must succeed, and gives its standard output.
pub fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let out = String::from_utf8_lossy(&output.stdout);
    let err = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {}\n{out}\n{err}", output.status);
    out.into_owned()
}

/// A toolkit in a temporary folder.
pub struct Toolkit(tempfile::TempDir);

impl Toolkit {
    /// A complete one.
    pub fn complete() -> Self {
        Self::with(&[&LIBRARIES[..], &["libhccl.so"]].concat())
    }

    /// One whose `lib64` has just these links to the host library.
    pub fn with(libraries: &[&str]) -> Self {
        let toolkit = Self(tempfile::tempdir().unwrap());
        for name in libraries {
            toolkit.link(&format!("lib64/{name}"), host_library());
        }
        toolkit
    }

    /// The folder for `ASCEND_HOME_PATH`.
    pub fn root(&self) -> &Path {
        self.0.path()
    }

    /// A path in the toolkit, whose parent folders then exist.
    pub fn path(&self, relative: &str) -> PathBuf {
        let path = self.root().join(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    /// Adds a symbolic link.
    pub fn link(&self, relative: &str, target: &Path) {
        std::os::unix::fs::symlink(target, self.path(relative)).unwrap();
    }

    /// Compiles C against `include/` and the host library: a shared library if `relative` ends in
    /// `.so`, and else a program.
    pub fn compile(&self, relative: &str, source: &str) -> PathBuf {
        let target = self.path(relative);
        let file = self.path(&format!("{relative}.c"));
        fs::write(&file, source).unwrap();
        let mut cc = Command::new(env::var_os("CC").unwrap_or("cc".into()));
        cc.args(["-O2", "-Wall", "-Werror"]);
        if relative.ends_with(".so") {
            cc.args(["-shared", "-fPIC"]);
        }
        cc.arg("-I").arg(workspace().join("include")).arg("-o").arg(&target).arg(&file);
        cc.arg("-Wl,--as-needed").arg(host_library()).arg("-lm");
        output(&mut cc);
        target
    }

    /// Compiles a custom operator package, and gives the folder for `ASCEND_CUSTOM_OPP_PATH`.
    pub fn package(&self, relative: &str, source: &str) -> PathBuf {
        self.compile(&format!("{relative}/op_api/lib/libcust_opapi.so"), source);
        self.path(relative)
    }

    /// A command that sees this toolkit, and none of the caller's settings for CANN or for this project.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        for name in VARIABLES {
            command.env_remove(name);
        }
        command.env("ASCEND_HOME_PATH", self.root());
        command
    }
}

/// Runs the calling test again in a child process, and tells whether this is that child.
///
/// CANN is loaded once for a process, so a test that needs a toolkit of its own needs a process
/// too. `prepare` may add to a complete toolkit and to the environment. The parent fails if the
/// child does.
pub fn in_own_process(prepare: impl FnOnce(&Toolkit, &mut Command)) -> bool {
    const MARK: &str = "ACLNN_TESTKIT_CHILD";
    if env::var_os(MARK).is_some() {
        return true;
    }
    let toolkit = Toolkit::complete();
    let test = std::thread::current();
    let mut command = toolkit.command(env::current_exe().unwrap());
    command.args(["--exact", test.name().unwrap()]).env(MARK, "1");
    prepare(&toolkit, &mut command);
    assert!(output(&mut command).contains("1 passed"));
    false
}
