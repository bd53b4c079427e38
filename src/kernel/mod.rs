//! Kernels of your own, in Ascend C.
//!
//! [`compile`] makes a [`Binary`], [`Module::load`] puts it on a device, and
//! [`Stream::kernel`](crate::Stream::kernel) launches one of its [`Function`]s. A launch is ordered,
//! profiled, planned and captured like an operator. Only the load and the launch are `unsafe`.
//!
//! The host runtime cannot run Ascend C. It runs a twin in its place, which you give it with
//! `host::define_twin`. That tests the program around the kernel, and never the kernel's source.
//!
//! ```no_run
//! use aclnn::kernel::{self, CompileOptions, Module};
//! # let source = "";
//! # let device = aclnn::Device::auto()?;
//! # let stream = device.stream()?;
//! let binary = kernel::compile(&device, source, &CompileOptions::new())?;
//! // SAFETY: the compiler made it for this device.
//! let scale = unsafe { Module::load(&device, &binary)? }.function("scale")?;
//!
//! let x = stream.upload(&[1.0f32, 2.0, 3.0], &[3])?;
//! let mut y = stream.empty::<f32>(&[3])?;
//! // SAFETY: `scale(x, y, int64_t count, float factor)` reads `count` floats and writes as many.
//! unsafe { stream.kernel(&scale).read(&x).overwrite(&mut y).value(3i64).value(0.5f32).launch(1)? };
//! # aclnn::Result::Ok(())
//! ```

mod builder;
mod call;
mod compile;
mod module;

use std::ffi::CString;

pub use self::builder::Launch;
pub use self::compile::{Binary, CompileOptions, compile, compiler};
pub use self::module::{Function, Module};
use crate::{Error, Result};

fn c_string(operation: &str, what: &str, text: impl Into<Vec<u8>>) -> Result<CString> {
    CString::new(text).map_err(|error| {
        let problem = format_args!("{what} has a zero byte at position {}", error.nul_position());
        Error::invalid_argument(operation, problem)
    })
}
