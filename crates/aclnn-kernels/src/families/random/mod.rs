//! Samples from Philox, in the layouts that a device gives them.

mod bernoulli;
mod dropout;
mod probabilities;

pub use self::{bernoulli::*, dropout::*, probabilities::*};
