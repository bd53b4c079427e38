//! Element-wise arithmetic on floats and integers.

mod binary;
mod scalar;
mod sign;

pub use self::binary::*;
pub use self::scalar::*;
pub use self::sign::*;
