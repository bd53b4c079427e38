//! Tensors that are made from a value, from a range, or from other tensors side by side.

mod arange;
mod cat;
mod fill;

pub use self::arange::*;
pub use self::cat::*;
pub use self::fill::*;
