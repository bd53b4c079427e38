//! The tape's tests, in one program so that it is linked once.

#[path = "../../../../tests/common/mod.rs"]
mod common;

mod attention;
mod average;
mod finite_differences;
mod memory;
mod mlp;
mod odd_shapes;
mod optimisers;
mod pytorch;
mod quantized;
mod refusals;
mod weights;
