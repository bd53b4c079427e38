//! The top layer: the C functions, and [`host_device::HostDevice`] for looking behind them.
//!
//! A C function only turns its pointers into Rust values, and calls into `rules` or `state`.
#![allow(non_snake_case, reason = "the functions have CANN's names")]
#![allow(clippy::missing_safety_doc, reason = "the module `c` states it once for all")]

mod boundary;
mod by_name;
mod collective;
mod communicator;
mod compiler;
mod descriptor;
mod determinism;
mod device;
mod event;
mod extension;
mod graph;
pub(crate) mod host_device;
mod memory;
mod module;
mod operators;
pub mod rust_kernel;
mod stream;
mod symbols;
#[cfg(test)]
mod tests;
pub mod twin;

use std::ffi::c_void;

use crate::base::function::Function;
use crate::state::machine::context;

/// The C functions, under CANN's names. `include/` in the repository declares them for C.
///
/// # Safety
///
/// Pointers to host memory must be valid, as in C. Handles and device addresses are checked.
pub mod c {
    pub use crate::base::c_types::exported::*;
    pub use crate::base::extension_types::*;
    pub use crate::exports::by_name::*;
    pub use crate::exports::collective::*;
    pub use crate::exports::communicator::*;
    pub use crate::exports::compiler::*;
    pub use crate::exports::descriptor::*;
    pub use crate::exports::determinism::*;
    pub use crate::exports::device::*;
    pub use crate::exports::event::*;
    pub use crate::exports::extension::*;
    pub use crate::exports::graph::*;
    pub use crate::exports::memory::*;
    pub use crate::exports::module::*;
    pub use crate::exports::operators::*;
    pub use crate::exports::stream::*;
}

/// The address of the C function with this name, as `dlsym` would give it.
pub fn symbol(name: &str) -> Option<*const c_void> {
    if let Some(context) = context::current() {
        context.device.calls.count(Function::dlsym);
    }
    symbols::address(name)
}
