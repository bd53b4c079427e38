//! The only two-phase call: descriptors, phase 1, a workspace, phase 2.

mod argument;
mod descriptor;
mod executor;
mod lookup;
mod operands;
mod operator;
mod parameter;
mod plan;
mod signature;
mod zeros;

pub(crate) use self::argument::Untyped;
pub(crate) use self::executor::require_running_thread;
pub(crate) use self::lookup::Lookup;
pub use self::operator::Operator;
pub use self::parameter::{Array, In, List, Out, ScalarList, Text};
pub use self::plan::Plan;
#[cfg(feature = "catalogue")]
pub(crate) use self::{argument::Argument, parameter::Parameter};
