//! Copies between the host and the device.
//!
//! CANN only ever sees pinned memory that the pool owns, so no queued copy can outlive a borrow. A
//! view that one plain copy cannot serve goes through a contiguous tensor.
//!
//! The public functions are generic, and pass their elements on as bytes.

#[cfg(feature = "ndarray")]
mod array;
mod between_devices;
mod checks;
mod display;
mod download;
mod region;
mod upload;

pub(crate) use self::checks::check_length;
#[cfg(feature = "safetensors")]
pub(crate) use self::region::{PIECE_BYTES, is_staged};
