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
//!
//! # Compiling and loading
//!
//! Compiling needs CANN 9.1.0 with `libacl_rtc.so`. Loading and launching need 9.0.0.
//!
//! - A failed compilation gives an error that ends with the compiler's log. `aclnn doctor` shows whether the
//!   compiler is there. It is opened on first use, so other programs do not need it.
//! - `CompileOptions::flag` passes a flag such as `-O2`. The chip is named for you: `--npu-arch=dav-3510`, or
//!   `dav-2201` on a 910B or an A3. Your own `--npu-arch` replaces that.
//! - An `extern "C"` kernel goes by its name. For any other, such as the instance of a template, compile with
//!   `CompileOptions::new().instance("scale<float>")` and ask for the same text. If you store the bytes, store
//!   `binary.symbol("scale<float>")` too, and ask for that.
//! - A module belongs to one device. Load the binary once for each.
//! - A module stays loaded while a function, a plan or a graph holds it. Dropping the last of them waits for its
//!   queued launches, and then unloads it. If that wait fails, the code is leaked.
//!
//! # Launching
//!
//! `stream.kernel(&function)` takes the arguments in the order of the kernel's parameters.
//!
//! | Method | Passes | The kernel |
//! |---|---|---|
//! | `read(&x)` | the address of the first element | only reads the tensor |
//! | `write(&mut x)` | the same | writes it, and may read it or leave a part as it was |
//! | `overwrite(&mut y)` | the same | writes every element, and reads no old value. Plans and graphs can then reuse memory, and the result replaces that of failed work |
//! | `value(3i64)` | a number of exactly that type; `0u64` for a null pointer | |
//! | `bytes(&raw)` | a struct by value, in C's layout | |
//!
//! `launch(blocks)` then queues so many blocks. Each is one run of the kernel on a core, and tells itself from
//! the others by `GetBlockIdx()`. A kernel gets no shape, tiling or workspace: pass lengths as values, and
//! scratch memory as a tensor. A plan or a graph repeats the values that it was made with, so keep what changes
//! in a tensor. In a profile the work is called `kernel`.
//!
//! These are refused before anything is queued:
//!
//! | Mistake | `ErrorKind` |
//! |---|---|
//! | a wrong count of arguments, or one of the wrong size | `InvalidArgument` |
//! | a view that is not contiguous | `InvalidArgument` |
//! | blocks outside 1 to 65,535, which CANN would cut to 16 bits | `InvalidArgument` |
//! | a module or a tensor of another device | `InvalidArgument` |
//! | a name that the module lacks | `MissingOperator` |
//! | compiling on a CANN without the compiler | `Installation` |
//!
//! The count and the sizes come from a table that the compiler puts in the binary, and that CANN reads from 9.1.0
//! on. `function.parameter_sizes()` is `None` without it. Then **the count cannot be checked**, and every argument
//! must have 8 bytes, because CANN does not say how smaller ones are packed.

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
