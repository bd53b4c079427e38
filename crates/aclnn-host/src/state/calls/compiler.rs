//! The programs of aclrtc. The host compiles nothing: it keeps to the order of the calls, and gives
//! the same placeholder for every source.

use std::collections::BTreeMap;
use std::ffi::{CStr, CString, c_char, c_void};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::base::error::{Error, Result, ensure};
use crate::base::release::Release;
use crate::base::{lock, to_c};
use crate::state::machine::context;

// aclrtc's statuses.
const INVALID_PROGRAM: i32 = 176_000;
pub(crate) const INVALID_INPUT: i32 = 176_001;
const INVALID_OPTION: i32 = 176_002;
const NAME_AFTER_COMPILING: i32 = 176_005;
const SYMBOL_BEFORE_COMPILING: i32 = 176_006;
const UNKNOWN_NAME: i32 = 176_007;

const BINARY: &[u8] = b"The host runtime made this placeholder. It holds no device code.\n";
pub(crate) const LOG: &CStr = c"the host runtime does not read Ascend C";
/// Starts the symbol of a name expression, so that it differs from the name as a mangled one does.
const MANGLED: &str = "_Zhost.";

#[derive(Default)]
pub(crate) struct Program {
    /// The symbol of each name expression.
    symbols: BTreeMap<String, CString>,
    is_compiled: bool,
}

static PROGRAMS: Mutex<BTreeMap<usize, Program>> = Mutex::new(BTreeMap::new());

pub(crate) fn create() -> *mut c_void {
    static NEXT: AtomicUsize = AtomicUsize::new(1);
    let handle = NEXT.fetch_add(1, Relaxed);
    lock(&PROGRAMS).insert(handle, Program::default());
    to_c(handle)
}

pub(crate) fn destroy(handle: *mut c_void) -> Result {
    lock(&PROGRAMS).remove(&handle.addr()).map(drop).ok_or_else(|| stale(handle))
}

/// Calls `action` with the program behind a handle.
pub(crate) fn with<T>(
    handle: *mut c_void,
    action: impl FnOnce(&mut Program) -> Result<T>,
) -> Result<T> {
    action(lock(&PROGRAMS).get_mut(&handle.addr()).ok_or_else(|| stale(handle))?)
}

fn stale(handle: *mut c_void) -> Box<Error> {
    Error::stale(INVALID_PROGRAM, "program", handle.addr())
}

/// The name that a symbol's twin has. None for a name such as `scale<float>`, which no binary has
/// unless it is mangled.
pub(crate) fn name_of(symbol: &str) -> Option<&str> {
    let is_identifier = symbol.chars().all(|it| it.is_alphanumeric() || it == '_');
    symbol.strip_prefix(MANGLED).or(is_identifier.then_some(symbol))
}

impl Program {
    pub(crate) fn add_name(&mut self, expression: &str) -> Result {
        ensure!(!self.is_compiled, NAME_AFTER_COMPILING, "the program is compiled already");
        let symbol = CString::new(format!("{MANGLED}{expression}")).unwrap_or_default();
        self.symbols.entry(expression.into()).or_insert(symbol);
        Ok(())
    }

    /// Checks only that the options name the chip.
    pub(crate) fn compile(&mut self, options: &[&str]) -> Result {
        let names_chip = options.iter().any(|option| option.starts_with("--npu-arch"));
        ensure!(names_chip, INVALID_OPTION, "the options lack --npu-arch");
        let is_too_old = context::presents(Release::V9_0_0);
        ensure!(!is_too_old, INVALID_OPTION, "aclrtc builds for Ascend950 from CANN 9.1.0 on");
        self.is_compiled = true;
        Ok(())
    }

    /// The text stays until the program is destroyed.
    pub(crate) fn symbol(&self, expression: &str) -> Result<*const c_char> {
        ensure!(self.is_compiled, SYMBOL_BEFORE_COMPILING, "the program is not compiled");
        let symbol = self.symbols.get(expression).map(|symbol| symbol.as_ptr());
        symbol.ok_or_else(|| Error::new(UNKNOWN_NAME, format!("{expression} was not added")))
    }

    pub(crate) fn binary(&self) -> Result<&'static [u8]> {
        ensure!(self.is_compiled, INVALID_PROGRAM, "the program is not compiled");
        Ok(BINARY)
    }
}
