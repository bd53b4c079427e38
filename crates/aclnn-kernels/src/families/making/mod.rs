//! Tensors from scalars, or from the elements of others.

mod arange;
mod cast;
mod cat;
mod fill;

pub use self::{arange::*, cast::*, cat::*, fill::*};
