//! Reading and writing a tensor at the positions that [`Indices`] hold.
//!
//! CANN tests no index. What makes these launches sound is that the indices' bound is no larger
//! than the axis, and that [`Indices`] keep to their bound at all times.

mod add;
mod clamp;
mod copy;
mod cross_entropy;
mod gather;
mod operand;
mod select;

use std::ops::Range;

pub use self::add::index_add_in_place;
pub use self::clamp::{clamp_indices, clamp_indices_into};
pub use self::copy::index_copy_in_place;
pub use self::cross_entropy::{
    Reduction, cross_entropy, cross_entropy_backward, cross_entropy_backward_into,
    cross_entropy_into,
};
pub use self::gather::{gather, gather_into};
pub use self::select::{index_select, index_select_into};
use super::check::{self, on_device};
use crate::error::ensure;
use crate::tensor::Shape;
use crate::{Error, Indices, Result, Stream};

/// Some of CANN's indexing kernels count in 32 bits whatever the size of an operand.
const MOST_INDEXED: usize = i32::MAX as usize;

fn check_size(operator: &str, name: &str, shape: &[usize]) -> Result<()> {
    let len = shape.iter().fold(1, |len: usize, &extent| len.saturating_mul(extent));
    ensure!(
        len <= MOST_INDEXED,
        operator,
        "{name} has shape {shape:?}, but CANN indexes only tensors of fewer than 2^31 elements"
    );
    Ok(())
}

/// Checks that every index names a position on this axis of `x`, which has the given shape.
fn check_indices(
    operator: &str,
    stream: &Stream,
    shape: &[usize],
    axis: usize,
    indices: &Indices,
) -> Result<()> {
    on_device(operator, stream, "indices", indices)?;
    check::axis(operator, axis, shape)?;
    let bound = indices.bound();
    ensure!(
        bound <= shape[axis],
        operator,
        "indices has the bound {bound}, which exceeds axis {axis} of x's shape {shape:?}"
    );
    check_size(operator, "x", shape)?;
    check_size(operator, "indices", indices.shape())
}

/// The shape of the slices of `x` that the indices name: `x`'s, with theirs in place of the axis.
/// `name` is that of the operand which holds those slices.
fn shape_of_slices(
    operator: &str,
    stream: &Stream,
    name: &str,
    shape: &[usize],
    axis: usize,
    indices: &Indices,
) -> Result<Shape> {
    check_indices(operator, stream, shape, axis, indices)?;
    let slices = replaced(shape, axis..axis + 1, indices.shape()).ok_or_else(|| {
        let indices_shape = indices.shape();
        let problem = format_args!(
            "with indices of shape {indices_shape:?} for an axis of x's {shape:?}, {name} has a rank above 8"
        );
        Error::invalid_argument(operator, problem)
    })?;
    check_size(operator, name, &slices)?;
    Ok(slices)
}

/// `shape` with other extents in place of some axes. None if the rank would be too large.
fn replaced(shape: &[usize], axes: Range<usize>, extents: &[usize]) -> Option<Shape> {
    let mut new = Shape::new();
    for part in [&shape[..axes.start], extents, &shape[axes.end..]] {
        new.try_extend_from_slice(part).ok()?;
    }
    Some(new)
}
