//! The only two-phase call: descriptors, phase 1, a workspace, phase 2.
//!
//! An [`Operator`] has a [`signature`], which is a tuple of [`parameter`] types, and takes an
//! [`argument`] for each. The arguments at once become an [`erased`] call, whose tensors are its
//! [`operands`]. [`phases`] takes that call through these modules in turn:
//!
//! 1. [`lookup`] finds the operator's two C functions.
//! 2. [`descriptor`] checks the operands, and makes the C object for each argument.
//! 3. [`executor`] runs phase 1, and submits phase 2 to the stream.
//!
//! A [`plan`] stops after phase 1, and has the executor and a [`kept`] call for many runs.
//! A [`capture`] records phase 2.
//! [`body`] checks the closure of either.
//!
//! [`by_name`] takes the place of steps 1 and 3 for a kernel that has no aclnn entry point.

mod argument;
mod body;
mod by_name;
mod capture;
mod descriptor;
mod erased;
mod executor;
mod kept;
mod lookup;
mod operands;
mod operator;
mod parameter;
mod phases;
mod plan;
mod signature;
mod storage;
mod word;
mod zeros;

pub(crate) use self::by_name::Attempt;
pub use self::by_name::{InOut, KernelByName};
pub(crate) use self::executor::require_running_thread;
pub(crate) use self::lookup::Lookup;
pub use self::operator::Operator;
pub use self::parameter::{Array, In, List, Out, ScalarList, Text};
pub use self::plan::Plan;
pub(crate) use self::plan::{Step, add_step};
pub(crate) use self::storage::is_too_spread_out;
pub(crate) use self::zeros::set_to_zero;
#[cfg(feature = "catalogue")]
pub(crate) use self::{argument::Argument, parameter::Parameter};
