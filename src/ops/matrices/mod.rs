//! Matrix products, and the layers of a transformer that are made of them.

mod attention;
mod linear;
mod matmul;
mod rope;

pub use self::attention::{AttentionOptions, attention, attention_into};
pub use self::linear::{linear, linear_into};
pub use self::matmul::{matmul, matmul_f32, matmul_f32_into, matmul_into};
pub use self::rope::{RopePairs, rope, rope_into};

/// The `cubeMathType` that computes `f32` in `f32`, and not in a shorter format.
const KEEP_DTYPE: i8 = 0;
