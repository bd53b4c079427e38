//! Element-wise arithmetic and functions.

mod adamax;
mod adamw;
mod adds;
mod arithmetic;
mod finite;
pub mod formulas;
mod mapping;
mod power;
mod softshrink;

pub use self::{
    adamax::*, adamw::*, adds::*, arithmetic::*, finite::*, mapping::*, power::*, softshrink::*,
};
