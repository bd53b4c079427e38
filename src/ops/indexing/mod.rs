//! Reading and writing a tensor at the positions that [`Indices`] hold.
//!
//! CANN tests no index. What makes these launches sound is that the indices' bound is no larger
//! than the axis, and that [`Indices`] keep to their bound at all times.

mod add;
mod clamp;
mod copy;
mod cross_entropy;
mod destination;
mod embedding;
mod gather;
mod ignoring;
pub(super) mod operand;
mod select;

pub use self::add::*;
pub use self::clamp::*;
pub use self::copy::*;
pub use self::cross_entropy::*;
pub(super) use self::destination::IndicesDestination;
pub use self::embedding::*;
pub use self::gather::*;
pub use self::ignoring::*;
pub(super) use self::operand::bits_of;
pub use self::select::*;
use super::call::Call;
use super::check;
use crate::error::ensure;
use crate::tensor::{MAX_RANK, Shape};
use crate::{DType, Indices, Result};

/// Some of CANN's indexing kernels count in 32 bits whatever the size of an operand.
const MOST_INDEXED: usize = i32::MAX as usize;

pub(super) fn check_size(operator: &str, name: &str, shape: &[usize]) -> Result<()> {
    let len = shape.iter().fold(1, |len: usize, &extent| len.saturating_mul(extent));
    ensure!(
        len <= MOST_INDEXED,
        operator,
        "{name} has shape {shape:?}, but CANN indexes only tensors of fewer than 2^31 elements"
    );
    Ok(())
}

/// Checks that every index names a position on this axis of `x`, which has the given shape.
fn check_indices(call: Call<'_>, shape: &[usize], axis: usize, indices: &Indices) -> Result<()> {
    call.input_of("indices", indices, DType::I64)?;
    check::axis(call.name, axis, shape)?;
    let bound = indices.bound();
    ensure!(
        bound <= shape[axis],
        call.name,
        "indices has the bound {bound}, which exceeds axis {axis} of x's shape {shape:?}"
    );
    check_size(call.name, "x", shape)?;
    check_size(call.name, "indices", indices.shape())
}

/// The shape of the slices of `x` that the indices name: `x`'s, with theirs in place of the axis.
/// `name` is that of the operand which holds those slices.
fn shape_of_slices(
    call: Call<'_>,
    name: &str,
    shape: &[usize],
    axis: usize,
    indices: &Indices,
) -> Result<Shape> {
    check_indices(call, shape, axis, indices)?;
    let indices_shape = indices.shape();
    ensure!(
        shape.len() - 1 + indices_shape.len() <= MAX_RANK,
        call.name,
        "with indices of shape {indices_shape:?} for an axis of x's {shape:?}, {name} has a rank above 8"
    );
    let parts = [&shape[..axis], indices_shape, &shape[axis + 1..]];
    let slices: Shape = parts.into_iter().flatten().copied().collect();
    check_size(call.name, name, &slices)?;
    Ok(slices)
}
