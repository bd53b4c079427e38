//! Element-wise arithmetic on floats and integers.

mod binary;
mod scalar;
mod sign;

pub use self::binary::*;
pub use self::scalar::{clamp, clamp_into, muls, muls_in_place, muls_into};
pub use self::sign::*;
