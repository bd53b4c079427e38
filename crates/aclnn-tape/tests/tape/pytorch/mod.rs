//! Each gradient against PyTorch's autograd. `tests/vectors/tape_*.py` recorded the rows.

mod attention;
mod convolution;
mod elementwise;
mod harness;
mod images;
mod networks;
mod reductions;
mod shapes;
