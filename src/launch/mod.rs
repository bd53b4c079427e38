//! The only two-phase call: descriptors, phase 1, a workspace, phase 2.

mod argument;
mod descriptor;
mod executor;
mod lookup;
mod operator;
mod plan;
mod signature;
mod zeros;

#[cfg(feature = "catalogue")]
pub(crate) use self::argument::{Argument, Parameter};
pub use self::argument::{Array, In, List, Out, Text};
pub(crate) use self::lookup::Lookup;
pub use self::operator::Operator;
pub use self::plan::Plan;
