//! Lays `libaclnn_host.so` out as a CANN toolkit, and builds C against it. It is for tests and
//! benchmarks, so it panics on any failure.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

/// The libraries of a complete toolkit.
pub const LIBRARIES: [&str; 4] =
    ["libacl_rt.so", "libnnopbase.so", "libopapi_math.so", "libopapi_nn.so"];

/// Every variable that changes what the binding or the host runtime does.
const VARIABLES: &[&str] = &[
    "ACLNN_CACHE_LIMIT",
    "ACLNN_DEVICE",
    "ACLNN_FUSED_ADAMAX",
    "ACLNN_HOST_DEVICES",
    "ACLNN_HOST_MEMORY_MIB",
    "ACLNN_HOST_RELEASE",
    "ACLNN_HOST_SCHEDULE",
    "ACLNN_HOST_THREADS",
    "ASCEND_CUSTOM_OPP_PATH",
    "ASCEND_HOME_PATH",
    "ASCEND_OPP_PATH",
    "ASCEND_TOOLKIT_HOME",
    "DISABLE_L2_CACHE",
];

fn workspace() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

/// `libaclnn_host.so`, built with the profile of the running program. `cargo test` builds no
/// `cdylib`.
pub fn host_library() -> &'static Path {
    static LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| {
        let program = env::current_exe().unwrap();
        let profile = program.ancestors().nth(2).unwrap();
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
    let (out, err) =
        (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success(), "{command:?}: {}\n{out}\n{err}", output.status);
    out.into_owned()
}

/// A toolkit in a temporary folder.
pub struct Toolkit(tempfile::TempDir);

impl Toolkit {
    /// A complete one.
    pub fn complete() -> Self {
        Self::with(&LIBRARIES)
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
        let (target, file) = (self.path(relative), self.path(&format!("{relative}.c")));
        fs::write(&file, source).unwrap();
        let mut cc = Command::new(env::var_os("CC").unwrap_or("cc".into()));
        cc.args(["-O2", "-Wall", "-Werror"])
            .args(relative.ends_with(".so").then_some(["-shared", "-fPIC"]).iter().flatten());
        cc.arg("-I").arg(workspace().join("include")).arg("-o").arg(&target).arg(&file);
        output(cc.args(["-Wl,--as-needed".as_ref(), host_library().as_os_str(), "-lm".as_ref()]));
        target
    }

    /// Compiles a custom operator package, and gives the folder for `ASCEND_CUSTOM_OPP_PATH`.
    pub fn package(&self, relative: &str, source: &str) -> PathBuf {
        self.compile(&format!("{relative}/op_api/lib/libcust_opapi.so"), source);
        self.path(relative)
    }

    /// A command that sees this toolkit, and none of the caller's settings.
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
    let (toolkit, test) = (Toolkit::complete(), std::thread::current());
    let mut command = toolkit.command(env::current_exe().unwrap());
    prepare(&toolkit, command.args(["--exact", test.name().unwrap()]).env(MARK, "1"));
    assert!(output(&mut command).contains("1 passed"));
    false
}
