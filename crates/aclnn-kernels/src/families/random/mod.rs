//! Samples from Philox, in the layouts that a device gives them.

mod bernoulli;
mod dropout;
mod probabilities;
mod whole_numbers;

pub use self::{bernoulli::*, dropout::*, probabilities::*, whole_numbers::*};
