//! The property tests, on whichever device `Device::auto` gives.

mod cases;
mod cdist_pieces;
mod collectives;
mod convolution;
mod long_lines;
mod refusals;
#[path = "../../../../tests/common/release.rs"]
mod release;
mod views;

fn stream() -> aclnn::Stream {
    aclnn::Device::auto().unwrap().stream().unwrap()
}
