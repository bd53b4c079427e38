//! Element-wise arithmetic on floats and integers.

mod binary;
mod relu;
mod relu_backward;
mod remainder;
mod scalar;

pub use self::binary::*;
pub use self::relu::*;
pub use self::relu_backward::*;
pub use self::remainder::*;
pub use self::scalar::*;
