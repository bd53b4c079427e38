//! Matrix products, and the layers of a transformer that are made of them.

pub(crate) mod attention;
mod linear;
mod matmul;
mod rope;

pub use self::attention::{
    AttentionOptions, attention, attention_backward, attention_backward_into, attention_into,
    flash_attention, flash_attention_backward, flash_attention_backward_into, flash_attention_into,
};
pub use self::linear::*;
pub use self::matmul::*;
pub use self::rope::*;

/// The `cubeMathType` that computes `f32` in `f32`, and not in a shorter format.
pub(super) const KEEP_DTYPE: i8 = 0;
