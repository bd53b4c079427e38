//! Each operator's reference formula, inputs and tolerance, written once. They drive the property
//! tests, `aclnn selftest` and `aclnn bench`.
//!
//! This crate is a part of the `aclnn` command, and has no stable API.
//!
//! A *case* is one operator in one element type. It is a function, the same for every type, that
//! asks a *trial* for operands, launches the operator, and says what the result should be. The trial
//! decides the rest:
//!
//! | For | Operands | The launch | The result |
//! |---|---|---|---|
//! | `selftest` | dense, of the usual shape and scalars | a plain call | is held to the vendor's standard |
//! | a property test | random shapes, strides and scalars | a call, a plan or a graph | is held to our own, stricter bound |
//! | the test of bad input | as in `selftest`, and then each one spoiled in turn | must be refused if spoiled | is held to the vendor's standard |
//! | `bench` | dense, of a given size | is timed | is not looked at |

pub mod reference;

#[cfg(feature = "device")]
mod device;
#[cfg(feature = "device")]
pub use self::device::*;
