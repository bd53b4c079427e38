//! Each gradient against PyTorch's autograd. `tests/vectors/tape_*.py` recorded the rows.

mod elementwise;
mod harness;
mod networks;
mod reductions;
mod shapes;
