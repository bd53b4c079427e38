//! Compiling Ascend C while the program runs, with CANN's aclrtc.

use std::collections::BTreeMap;
use std::ffi::{CStr, CString, c_char, c_int};
use std::sync::{LazyLock, Mutex, MutexGuard};
use std::{fmt, ptr};

use super::c_string;
use crate::launch::require_running_thread;
use crate::runtime::{Entered, lock};
use crate::sys::kernels::{LoadedCompiler, no_compiler};
use crate::sys::thread_exit::CallKind;
use crate::sys::{Api, Compiler, Symbol, aclError, aclrtcProg};
use crate::{Device, ErrorKind, Result};

const COMPILE: &str = "compile";
/// The first release whose aclrtc builds for Ascend950.
const SINCE: &str = "9.1.0";
/// aclrtc's statuses for a mistake in the source, the options or the names.
const MISTAKES: std::ops::RangeInclusive<aclError> = 176_001..=176_007;

/// What [`compile`] takes beside the source.
#[derive(Clone, Debug, Default)]
pub struct CompileOptions {
    flags: Vec<String>,
    instances: Vec<String>,
}

impl CompileOptions {
    /// No flags and no instances.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a flag for the compiler, such as `-O2` or `-DTILE=512`. `--npu-arch=…` replaces the one
    /// that is chosen for the device.
    #[must_use]
    pub fn flag(mut self, flag: impl Into<String>) -> Self {
        self.flags.push(flag.into());
        self
    }

    /// Asks for an instance of a template, such as `scale<float>`, or any other kernel that is not
    /// `extern "C"`. [`Module::function`](super::Module::function) then knows it by this very text.
    #[must_use]
    pub fn instance(mut self, name: impl Into<String>) -> Self {
        self.instances.push(name.into());
        self
    }
}

/// Device code that is not loaded yet.
#[derive(Clone)]
pub struct Binary {
    bytes: Vec<u8>,
    symbols: BTreeMap<String, String>,
}

impl Binary {
    /// Code that was compiled earlier or elsewhere. Its instances go by their [symbols](Self::symbol).
    pub fn from_bytes(bytes: impl Into<Vec<u8>>) -> Self {
        Self { bytes: bytes.into(), symbols: BTreeMap::new() }
    }

    /// The device's ELF file. What the host runtime gives is a placeholder, which no NPU can load.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The mangled name of an [instance](CompileOptions::instance), to keep beside stored bytes.
    pub fn symbol(&self, instance: &str) -> Option<&str> {
        self.symbols.get(instance).map(String::as_str)
    }
}

impl fmt::Debug for Binary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Binary({} bytes)", self.bytes.len())
    }
}

/// The library that compiles for a device.
///
/// # Errors
///
/// [`ErrorKind::Installation`] if its CANN has no compiler, or is older than 9.1.0.
pub fn compiler(device: &Device) -> Result<&str> {
    // Only making a program shows whether the library has found the compiler proper.
    Program::new(device, c"")?;
    Ok(&find(device)?.library)
}

/// Compiles Ascend C for a device's chip. It blocks, and threads take turns.
///
/// The host runtime reads no source, so there any text passes.
///
/// # Errors
///
/// [`ErrorKind::InvalidArgument`] with the compiler's log, or as for [`compiler`].
pub fn compile(device: &Device, source: &str, options: &CompileOptions) -> Result<Binary> {
    let strings = |what, texts: &[String]| -> Result<Vec<CString>> {
        texts.iter().map(|text| c_string(COMPILE, what, text.as_str())).collect()
    };
    let source = c_string(COMPILE, "the source", source)?;
    let instances = strings("an instance", &options.instances)?;
    let mut flags = strings("a flag", &options.flags)?;
    if !options.flags.iter().any(|flag| flag.starts_with("--npu-arch")) {
        flags.push(architecture_flag(device.soc_name()).into());
    }

    let program = Program::new(device, &source)?;
    for instance in &instances {
        program.add_instance(instance)?;
    }
    program.compile(&flags)?;
    let mut symbols = BTreeMap::new();
    for (name, instance) in options.instances.iter().zip(&instances) {
        symbols.insert(name.clone(), program.symbol(instance)?);
    }
    Ok(Binary { bytes: program.binary()?, symbols })
}

fn architecture_flag(chip: &str) -> &'static CStr {
    let is_a2_or_a3 = chip.starts_with("Ascend910B") || chip.starts_with("Ascend910_93");
    if is_a2_or_a3 { c"--npu-arch=dav-2201" } else { c"--npu-arch=dav-3510" }
}

fn find(device: &Device) -> Result<&'static LoadedCompiler> {
    if device.is_older_than(SINCE) {
        return Err(no_compiler(device.version()));
    }
    device.api().compiler.get()
}

/// One source in the compiler. aclrtc has no lock of its own, so only one exists at a time.
struct Program {
    raw: aclrtcProg,
    api: &'static Api,
    functions: &'static Compiler,
    _alone: MutexGuard<'static, ()>,
    _entered: Entered,
}

/// Call this after a call to aclrtc, which may have made thread-locals.
fn note_call(step: &str, status: aclError) {
    static KIND: LazyLock<CallKind> = LazyLock::new(CallKind::new);
    KIND.with(crc32fast::hash(step.as_bytes()).into()).with(status as u64).was_made();
}

impl Program {
    fn new(device: &Device, source: &CStr) -> Result<Self> {
        static ALONE: Mutex<()> = Mutex::new(());
        require_running_thread(COMPILE)?;
        // A CPU kernel cannot enter, and so never waits for the lock.
        let entered = device.enter()?;
        let api = device.api();
        let functions = &find(device)?.functions;
        let alone = lock(&ALONE);
        let create = functions.aclrtcCreateProg;
        let name = c"kernel.asc";
        let no_headers = ptr::null_mut();
        let mut raw = ptr::null_mut();
        // SAFETY: the handle is valid to write, and both strings are terminated.
        let status = unsafe {
            (create.call)(&mut raw, source.as_ptr(), name.as_ptr(), 0, no_headers, no_headers)
        };
        note_call(create.name, status);
        api.check(create.name, status).map_err(no_compiler)?;
        Ok(Self { raw, api, functions, _alone: alone, _entered: entered })
    }

    fn check(&self, function: &str, status: aclError) -> Result<()> {
        note_call(function, status);
        self.api.check(function, status).map_err(|error| {
            let is_mistake = MISTAKES.contains(&status);
            if is_mistake { error.with_kind(ErrorKind::InvalidArgument) } else { error }
        })
    }

    fn add_instance(&self, instance: &CStr) -> Result<()> {
        let add = &self.functions.aclrtcAddNameExpr;
        // SAFETY: the program is alive, and the string is terminated.
        let status = unsafe { add.function()?(self.raw, instance.as_ptr()) };
        self.check(add.name, status).map_err(|error| error.noting(format!("for {instance:?}")))
    }

    fn compile(&self, flags: &[CString]) -> Result<()> {
        let Compiler { aclrtcCompileProg, aclrtcGetCompileLogSize, aclrtcGetCompileLog, .. } =
            *self.functions;
        let mut flags: Vec<_> = flags.iter().map(|flag| flag.as_ptr()).collect();
        // SAFETY: the program is alive, and there are that many terminated strings.
        let status =
            unsafe { (aclrtcCompileProg.call)(self.raw, flags.len() as c_int, flags.as_mut_ptr()) };
        self.check(aclrtcCompileProg.name, status).map_err(|error| {
            match self.fetch(aclrtcGetCompileLogSize, aclrtcGetCompileLog) {
                Ok(log) => {
                    let log = String::from_utf8_lossy(&log);
                    let log = log.trim_end_matches(['\0', '\n']);
                    error.noting(format_args!("the compiler's log:\n{log}"))
                }
                Err(second) => error.noting(format_args!("there is no log, as {second}")),
            }
        })
    }

    fn symbol(&self, instance: &CStr) -> Result<String> {
        let get = &self.functions.aclrtcGetLoweredName;
        let mut symbol = ptr::null();
        // SAFETY: the program is alive, the string is terminated, and `symbol` is valid to write.
        let status = unsafe { get.function()?(self.raw, instance.as_ptr(), &mut symbol) };
        self.check(get.name, status).map_err(|error| error.noting(format!("for {instance:?}")))?;
        // SAFETY: it is null, or a string that lives as long as the program.
        Ok(unsafe { crate::sys::text(symbol) })
    }

    fn binary(&self) -> Result<Vec<u8>> {
        self.fetch(self.functions.aclrtcGetBinDataSize, self.functions.aclrtcGetBinData)
    }

    /// Asks one function for a size, and its partner for that many bytes.
    fn fetch(
        &self,
        get_size: Symbol<unsafe extern "C" fn(aclrtcProg, *mut usize) -> aclError>,
        get_bytes: Symbol<unsafe extern "C" fn(aclrtcProg, *mut c_char) -> aclError>,
    ) -> Result<Vec<u8>> {
        let mut size = 0;
        // SAFETY: the program is alive, and the size is valid to write.
        self.check(get_size.name, unsafe { (get_size.call)(self.raw, &mut size) })?;
        // It is not documented whether the size of the log counts its terminator.
        let mut bytes = vec![0u8; size + 1];
        // SAFETY: there is room for the size that the partner gave.
        let status = unsafe { (get_bytes.call)(self.raw, bytes.as_mut_ptr().cast()) };
        self.check(get_bytes.name, status)?;
        bytes.truncate(size);
        Ok(bytes)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let destroy = self.functions.aclrtcDestroyProg;
        // SAFETY: this is the only owner.
        let status = unsafe { (destroy.call)(&mut self.raw) };
        let _ = self.check(destroy.name, status);
    }
}
