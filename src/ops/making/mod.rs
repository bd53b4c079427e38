//! Tensors that are made from a value, from a range, or from other tensors side by side.

mod arange;
mod cat;
mod fill;

pub use self::arange::{arange, arange_into};
pub use self::cat::{cat, cat_into};
pub use self::fill::fill;
