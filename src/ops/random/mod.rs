//! The generator on the device, and the distributions that are composed from its whole numbers.
//!
//! CANN's own distributions either take their seed from the host, so that every replay would repeat
//! them, or have streams that change with the release and with a switch of the process.

mod floats;
mod generator;
mod integers;
mod sample;

pub use self::floats::{normal, normal_into, uniform, uniform_into};
pub use self::generator::DeviceGenerator;
pub use self::integers::*;
pub use self::sample::*;
