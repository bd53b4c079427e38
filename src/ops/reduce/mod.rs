//! The operators that reduce axes.

mod along_axes;
mod arg;
pub(crate) mod axes;
mod cumsum;
mod flags;
mod keys;
mod lines;
mod logsumexp;
mod norm;
mod prod;
pub(super) mod sort;
mod topk;
mod topk_floats;
mod variance;

pub use self::along_axes::*;
pub use self::arg::*;
pub use self::cumsum::*;
pub use self::flags::*;
pub use self::logsumexp::*;
pub use self::norm::*;
pub use self::prod::*;
pub use self::sort::{argsort, argsort_into, sort, sort_into};
pub use self::topk::*;
pub use self::variance::*;
use super::check;
use crate::Result;
use crate::error::ensure;

/// Some of CANN's kernels compute indices in 32 bits, whatever the output's type.
const LONGEST_INDEXED_AXIS: usize = i32::MAX as usize;

/// The extent of an axis whose indices are the result. Rank 0 counts as one element along axis 0.
fn indexed_extent(operator: &str, axis: usize, shape: &[usize]) -> Result<usize> {
    if shape.is_empty() && axis == 0 {
        return Ok(1);
    }
    check::axis(operator, axis, shape)?;
    ensure!(
        shape[axis] <= LONGEST_INDEXED_AXIS,
        operator,
        "x has shape {shape:?}, but axis {axis} must have fewer than 2^31 elements"
    );
    Ok(shape[axis])
}

/// For some of these calls, CANN would report success and leave the output unwritten.
fn require_elements(operator: &str, axis: usize, shape: &[usize]) -> Result<()> {
    ensure!(
        shape.get(axis) != Some(&0),
        operator,
        "x has shape {shape:?}, but axis {axis} must not be empty"
    );
    Ok(())
}
