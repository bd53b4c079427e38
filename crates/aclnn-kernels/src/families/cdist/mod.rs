//! Distances between the rows of two matrices, from direct differences, and their gradient.
//!
//! A method is chosen by the operands' layout alone, and tasks only ever split the outputs, so the
//! order of each sum is the same on any number of threads.

mod backward;
mod batches;
mod coordinates;
mod forward;
mod gradient;
mod norm;
mod panels;
mod slope;

pub use self::backward::cdist_backward;
pub use self::forward::cdist;
use crate::base::{DType, Result};
use crate::simd::Level;
use crate::tiles::{Matrix, Scratch, copy};

/// The extents of one batch, or of a block of one.
#[derive(Clone, Copy)]
struct Size {
    /// The rows of `x1`, which CANN calls P.
    rows1: usize,
    /// The rows of `x2`, R.
    rows2: usize,
    /// The length of a row, M.
    coordinates: usize,
}

impl Size {
    fn distances(self) -> usize {
        self.rows1 * self.rows2
    }

    /// The elements of `x1` and `x2` together.
    fn inputs(self) -> usize {
        (self.rows1 + self.rows2) * self.coordinates
    }
}

/// What one thread does in a nanosecond, where a step is one vector of Euclidean terms.
const STEPS_PER_NANO: usize = 3;

/// Gives `compute` dense rows of f32 to write: `out` if it has them, or else scratch memory that is
/// then copied to `out`.
#[inline]
fn write_as_f32(
    level: Level,
    out: Matrix,
    scratch: &mut Scratch,
    compute: impl FnOnce(Matrix) -> Result,
) -> Result {
    let is_direct = out.has_rows_of(DType::F32);
    let wide = if is_direct { out } else { scratch.matrix(out.rows(), out.cols())? };
    compute(wide)?;
    if !is_direct {
        copy(level, wide, out);
    }
    Ok(())
}

/// Where a run of terms lies in the whole sum.
#[derive(Clone, Copy)]
struct Pass {
    is_first: bool,
    is_last: bool,
}
