//! The only two-phase call: descriptors, phase 1, a workspace, phase 2.

mod argument;
mod descriptor;
mod executor;
mod operator;
mod plan;
mod signature;
mod zeros;

pub use self::argument::{Array, In, List, Out, Text};
pub(crate) use self::operator::Lookup;
pub use self::operator::Operator;
pub use self::plan::Plan;
