//! HCCL's table of functions, which is filled on first use, and its statuses and settings.

use std::path::Path;
use std::sync::OnceLock;

use super::declarations::*;
use super::{Api, Library};
use crate::{Error, ErrorKind, Result};

/// Calls a function of HCCL, and turns a failure into an error.
macro_rules! call_hccl {
    ($api:expr, $hccl:expr, $name:ident($($arg:expr),*)) => {{
        let symbol = &$hccl.$name;
        let status = (symbol.call)($($arg),*);
        $api.check_hccl(symbol.name, status)
    }};
}
pub(crate) use call_hccl;

/// HCCL's functions, and where they are.
pub(crate) struct LoadedHccl {
    pub(crate) functions: Hccl,
    pub(crate) library: String,
}

/// HCCL is opened when it is first needed, so that a machine without it loses nothing else.
pub(crate) struct LazyHccl {
    load: Box<dyn Fn() -> std::result::Result<LoadedHccl, String> + Send + Sync>,
    loaded: OnceLock<std::result::Result<LoadedHccl, String>>,
}

impl LazyHccl {
    /// `libhccl.so` links `libhcomm.so`, so its handle finds the functions of both.
    pub(super) fn of_toolkit(root: &Path) -> Self {
        let library = Library::stock(root.join("lib64/libhccl.so"));
        let load = move || {
            let path = library.path().display().to_string();
            // SAFETY: the crate assumes a genuine CANN, and a `Library` is never closed.
            match unsafe { Hccl::fill(|name| library.symbol(name)) } {
                Ok(functions) => Ok(LoadedHccl { functions, library: path }),
                Err(name) => {
                    Err(library.problem().map_or(format!("{path} lacks {name}"), Into::into))
                }
            }
        };
        Self { load: Box::new(load), loaded: OnceLock::new() }
    }

    #[cfg(feature = "host")]
    pub(super) fn of_host() -> Self {
        // SAFETY: the host runtime implements HCCL's interface, and is part of this program.
        let load = || match unsafe { Hccl::fill(aclnn_host::symbol) } {
            Ok(functions) => Ok(LoadedHccl { functions, library: "the host runtime".into() }),
            Err(name) => Err(format!("the host runtime lacks {name}")),
        };
        Self { load: Box::new(load), loaded: OnceLock::new() }
    }

    pub(crate) fn get(&self) -> Result<&LoadedHccl> {
        self.loaded.get_or_init(&self.load).as_ref().map_err(|problem| {
            Error::new(ErrorKind::Installation, format_args!("HCCL is not available: {problem}"))
                .noting("collectives need the complete packages of CANN 9.1.0 or later")
        })
    }
}

/// Each status with its name, because `HcclGetErrorString` is not supported on Ascend950.
macro_rules! statuses {
    ($($status:ident $kind:ident,)*) => { &[$(($status, stringify!($status), ErrorKind::$kind),)*] };
}

const STATUSES: &[(HcclResult, &str, ErrorKind)] = statuses! {
    HCCL_E_PARA InvalidArgument,
    HCCL_E_PTR InvalidArgument,
    HCCL_E_MEMORY Other,
    HCCL_E_INTERNAL Other,
    HCCL_E_NOT_SUPPORT Other,
    HCCL_E_NOT_FOUND Other,
    HCCL_E_UNAVAIL Other,
    HCCL_E_SYSCALL Other,
    HCCL_E_TIMEOUT Timeout,
    HCCL_E_OPEN_FILE_FAILURE Other,
    HCCL_E_TCP_CONNECT Other,
    HCCL_E_ROCE_CONNECT Other,
    HCCL_E_TCP_TRANSFER Other,
    HCCL_E_ROCE_TRANSFER Other,
    HCCL_E_RUNTIME Other,
    HCCL_E_DRV Other,
    HCCL_E_PROFILING Other,
    HCCL_E_CCE Other,
    HCCL_E_NETWORK Other,
    HCCL_E_AGAIN Other,
    HCCL_E_REMOTE Other,
    HCCL_E_SUSPENDING Other,
    HCCL_E_OPRETRY_FAIL Other,
    HCCL_E_OOM OutOfMemory,
};

impl Api {
    pub(crate) fn check_hccl(&self, function: &str, status: HcclResult) -> Result<()> {
        if status == HCCL_SUCCESS {
            return Ok(());
        }
        let (name, kind) = match STATUSES.iter().find(|(known, ..)| *known == status) {
            Some(&(_, name, kind)) => (name, kind),
            None => ("unknown", ErrorKind::Other),
        };
        let message = format!("({name}) {}", self.take_message());
        Err(Error::from_status(function, status as i32, message.trim_end()).with_kind(kind))
    }
}

/// An `HcclCommConfig` in version 11, followed by zeros. HCCL reads the fields of its own version
/// whatever size we state, and later versions have more.
#[repr(C, align(8))]
pub(crate) struct CommConfig([u8; 4096]);

impl CommConfig {
    /// The defaults, but for the mode: the AI CPU runs the collectives. In that mode peers reach only
    /// HCCL's own staging buffer, and in others they write into our tensors by their own count.
    pub(crate) fn for_ai_cpu() -> Self {
        use std::mem::offset_of;

        const VERSION: u32 = 11;
        const SIZE: u64 = 2248;
        const AI_CPU_MODE: u32 = 2;
        const UNSET: u32 = u32::MAX;
        const DEFAULT_WINDOW_SIZE: u64 = 16;
        // The declaration has no fields for the header, nor for what came after the oldest release.
        const SIZE_AT: usize = 0;
        const MAGIC_WORD_AT: usize = 8;
        const VERSION_AT: usize = 12;
        const WINDOW_SIZE_AT: usize = 2232;
        const QUEUE_DEPTH_AT: usize = 2240;

        let mut config = Self([0; _]);
        let mut set =
            |at: usize, bytes: &[u8]| config.0[at..][..bytes.len()].copy_from_slice(bytes);
        set(SIZE_AT, &SIZE.to_ne_bytes());
        set(MAGIC_WORD_AT, &HCCL_COMM_CONFIG_MAGIC_WORD.to_ne_bytes());
        set(VERSION_AT, &VERSION.to_ne_bytes());
        set(offset_of!(HcclCommConfig, hcclOpExpansionMode), &AI_CPU_MODE.to_ne_bytes());
        set(WINDOW_SIZE_AT, &DEFAULT_WINDOW_SIZE.to_ne_bytes());
        for at in [
            offset_of!(HcclCommConfig, hcclBufferSize),
            offset_of!(HcclCommConfig, hcclDeterministic),
            offset_of!(HcclCommConfig, hcclRdmaTrafficClass),
            offset_of!(HcclCommConfig, hcclRdmaServiceLevel),
            offset_of!(HcclCommConfig, hcclExecTimeOut),
            offset_of!(HcclCommConfig, hcclQos),
            QUEUE_DEPTH_AT,
        ] {
            set(at, &UNSET.to_ne_bytes());
        }
        config
    }

    pub(crate) fn as_ptr(&self) -> *const HcclCommConfig {
        self.0.as_ptr().cast()
    }
}

#[test]
fn the_config_chooses_the_ai_cpu_mode_where_hccl_reads_it() {
    // The place of `hcclOpExpansionMode` in the vendor's `hccl_types.h`, and its value for the AI CPU.
    assert_eq!(CommConfig::for_ai_cpu().0[288..292], 2u32.to_ne_bytes());
}
