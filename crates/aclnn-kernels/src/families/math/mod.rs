//! Element-wise arithmetic and functions.

mod adamax;
mod adds;
mod arithmetic;
pub mod formulas;
mod mapping;
mod power;
mod softshrink;

pub use self::{adamax::*, adds::*, arithmetic::*, mapping::*, power::*, softshrink::*};
