//! The operators, tensors and views, on whichever device `Device::auto` gives.

mod adamax;
mod adds;
mod arithmetic;
#[cfg(feature = "ndarray")]
mod arrays;
mod attention;
mod attention_backward;
mod bernoulli;
mod by_mask;
mod cdist;
mod cdist_limits;
#[path = "../common/mod.rs"]
mod common;
mod convolution;
mod cross_entropy;
mod declared;
mod dropout;
mod dyn_tensors;
mod everyday;
mod float8;
mod functions;
mod fused;
mod images;
mod indexing;
mod making;
mod masks;
mod matrices;
mod networks;
#[cfg(feature = "host")]
mod old_releases;
mod paged;
mod pointwise;
mod quantized;
mod random;
mod recording;
mod reductions;
mod shapes;
mod softshrink;
mod sorting;
mod statistics;
mod streams;
mod training;
mod transfers;
mod vectors;
mod views;
