//! Reversing axes.

use arrayvec::ArrayVec;

use super::move_bits;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, allocating};
use crate::ops::check::distinct_axes;
use crate::ops::entry::FLIP;
use crate::ops::fallback::try_fused;
use crate::ops::indexing::check_size;
use crate::ops::{arange, clamp_indices, copy_into, index_select, index_select_into, table};
use crate::tensor::MAX_RANK;
use crate::{DynTensor, DynView, DynViewMut, Input, Kind, Output, Result, Stream};

/// `x` with the order of its elements reversed along each of `axes`.
///
/// CANN 9.0.0 has no kernel for it. There it takes three launches for each axis, and `x` must have
/// fewer than 2³¹ elements.
///
/// ```
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[1, 2, 3, 4, 5, 6], &[2, 3])?;
/// assert_eq!(stream.download(&aclnn::ops::flip(&stream, &x, &[1])?)?, [3, 2, 1, 6, 5, 4]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `x` lacks one of the axes, or one comes twice.
#[doc = table::facts!(flip)]
pub fn flip<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: &[usize],
) -> Result<T::Tensor> {
    allocating::<T>(|out| body(stream, &x.as_dyn(), axes, out))
}

/// [`flip`] into `out`, which has `x`'s shape.
pub fn flip_into<T: Kind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axes: &[usize],
    out: &mut impl Output<Elem = T>,
) -> Result<()> {
    body(stream, &x.as_dyn(), axes, out.into())
}

fn body(stream: &Stream, x: &DynView<'_>, axes: &[usize], out: Destination<'_>) -> Result<()> {
    let call = Call::begin(&table::FLIP, stream, "x", x)?;
    distinct_axes(call.name, "axes", axes.iter().copied(), x.shape())?;
    move_bits(call, x, out, x.shape(), |x, mut out| {
        let Some((&last, others)) = axes.split_last() else {
            return copy_into(stream, x, &mut out);
        };
        let dims: ArrayVec<i64, MAX_RANK> = axes.iter().map(|&axis| axis as i64).collect();
        // SAFETY: the shapes are equal.
        if try_fused(stream, &FLIP.lookup, || unsafe { FLIP.launch(stream, (x, dims, &out)) })? {
            return Ok(());
        }
        check_size(call.name, "x", x.shape())?;
        stream.as_one(&[reads(x), writes(&out)]).run(|| composed(stream, x, others, last, &mut out))
    })
}

fn composed(
    stream: &Stream,
    x: &DynView<'_>,
    earlier_axes: &[usize],
    last_axis: usize,
    out: &mut DynViewMut<'_>,
) -> Result<()> {
    let descending = |axis: usize| {
        let extent = x.shape()[axis];
        clamp_indices(stream, &arange::<i64>(stream, extent as i64 - 1, -1, -1)?, extent)
    };
    let mut so_far: Option<DynTensor> = None;
    for &axis in earlier_axes {
        let from = so_far.as_ref().map_or(x.clone(), DynTensor::view);
        so_far = Some(index_select(stream, &from, axis, &descending(axis)?)?);
    }
    let from = so_far.as_ref().map_or(x.clone(), DynTensor::view);
    index_select_into(stream, &from, last_axis, &descending(last_axis)?, out)
}
