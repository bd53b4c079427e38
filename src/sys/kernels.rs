//! What a user's own kernels need beyond the runtime's table: the compiler's functions, which are
//! filled on first use, and a way to tell the host runtime which tensors a launch has.

use std::ffi::c_void;
use std::path::Path;
use std::sync::OnceLock;

use super::declarations::*;
use super::{Api, Library};
use crate::{Error, ErrorKind, Result};

/// The compiler's functions, and where they are.
pub(crate) struct LoadedCompiler {
    pub(crate) functions: Compiler,
    pub(crate) library: String,
}

/// The compiler is opened when it is first needed, so that a machine without it loses nothing else.
pub(crate) struct LazyCompiler {
    load: Box<dyn Fn() -> std::result::Result<LoadedCompiler, String> + Send + Sync>,
    loaded: OnceLock<std::result::Result<LoadedCompiler, String>>,
}

impl LazyCompiler {
    pub(super) fn of_toolkit(root: &Path) -> Self {
        let library = Library::stock(root.join("lib64/libacl_rtc.so"));
        let load = move || {
            let path = library.path().display().to_string();
            // SAFETY: the crate assumes a genuine CANN, and a `Library` is never closed.
            match unsafe { Compiler::fill(|name| library.symbol(name)) } {
                Ok(functions) => Ok(LoadedCompiler { functions, library: path }),
                Err(name) => {
                    Err(library.problem().map_or(format!("{path} lacks {name}"), Into::into))
                }
            }
        };
        Self { load: Box::new(load), loaded: OnceLock::new() }
    }

    #[cfg(feature = "host")]
    pub(super) fn of_host() -> Self {
        const LIBRARY: &str = "the host runtime, which compiles nothing and runs twins";
        // SAFETY: the host runtime implements aclrtc's interface, and is part of this program.
        let load = || match unsafe { Compiler::fill(aclnn_host::symbol) } {
            Ok(functions) => Ok(LoadedCompiler { functions, library: LIBRARY.into() }),
            Err(name) => Err(format!("the host runtime lacks {name}")),
        };
        Self { load: Box::new(load), loaded: OnceLock::new() }
    }

    pub(crate) fn get(&self) -> Result<&LoadedCompiler> {
        self.loaded.get_or_init(&self.load).as_ref().map_err(no_compiler)
    }
}

pub(crate) fn no_compiler(why: impl std::fmt::Display) -> Error {
    let message = format_args!("the Ascend C compiler is not available: {why}");
    Error::new(ErrorKind::Installation, message).noting(
        "it needs the complete toolkit of CANN 9.1.0 or later. A binary that was compiled \
         elsewhere loads without it",
    )
}

/// A contiguous tensor among a kernel's arguments.
#[cfg_attr(not(feature = "host"), expect(dead_code, reason = "only the host reads it"))]
pub(crate) struct KernelOperand {
    pub(crate) position: usize,
    pub(crate) address: *mut c_void,
    pub(crate) dtype: aclDataType,
    pub(crate) len: usize,
    pub(crate) is_written: bool,
}

impl Api {
    /// Call this just before a kernel's launch. CANN needs only the addresses, and is told nothing.
    /// The host runtime checks the tensors like an operator's, and hands them to the kernel's twin.
    #[cfg_attr(not(feature = "host"), expect(unused_variables))]
    pub(crate) fn describe_next_launch(&self, operands: impl Iterator<Item = KernelOperand>) {
        #[cfg(feature = "host")]
        if self.index == Self::HOST_INDEX {
            use aclnn_host::twin::{Operand, describe_next_launch};
            let copy = |KernelOperand { position, address, dtype, len, is_written }| Operand {
                position,
                address,
                dtype,
                len,
                is_written,
            };
            describe_next_launch(operands.map(copy).collect());
        }
    }
}
