//! Element-wise arithmetic on floats and integers.

mod binary;
mod relu_backward;
mod scalar;

pub use self::binary::*;
pub use self::relu_backward::*;
pub use self::scalar::*;
