//! Matrix products, and the layers of a transformer that are made of them.

mod linear;
mod matmul;

pub use self::linear::{linear, linear_into};
pub use self::matmul::{matmul, matmul_f32, matmul_f32_into, matmul_into};

/// The `cubeMathType` that computes `f32` in `f32`, and not in a shorter format.
const KEEP_DTYPE: i8 = 0;
