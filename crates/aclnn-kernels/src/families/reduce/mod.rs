//! Sums, statistics, extremes and the best `k` along axes.
//!
//! A *line* is the elements of the input that give one result, such as a row when the last axis is
//! summed. [`lines`] arranges them as matrices. [`fold`] is the template: it cuts those into tiles
//! and shares them among threads, so that sums and extremes are only loops over a dense tile.
//!
//! These kernels take any arithmetic dtypes, and no operand is empty. Unless one says otherwise, the
//! operands are `[x, out]`, and `out` has `x`'s shape with 1 for each axis that is reduced. The result
//! is cast to `out`'s dtype.

mod cumsum;
mod extreme;
mod flags;
mod fold;
mod insertion;
mod leaders;
mod lines;
mod pass;
mod radix;
mod ranking;
mod rows;
mod sort;
mod statistics;
mod sum;
mod tiling;
mod topk;

pub use self::{cumsum::*, extreme::*, flags::*, insertion::*, sort::*};
pub use self::{statistics::*, sum::*, topk::*};

/// Which end of the order is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The largest elements.
    Largest,
    /// The smallest elements.
    Smallest,
}
