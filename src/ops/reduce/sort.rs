//! Stable sorting along an axis.

use super::keys::Keys;
use super::{Order, indexed_extent};
use crate::launch::Lookup;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, NewTensor};
use crate::ops::dense::Dense;
use crate::ops::entry::{CLAMP, GATHER, SORT};
use crate::ops::indexing::{IndicesDestination, check_size};
use crate::ops::{clamp_indices_into, gather_into, table};
use crate::{DynView, DynViewMut, Indices, Input, NumericKind, Output, Result, Stream, Tensor};

const STABLE: bool = true;

/// `x` sorted along `axis`, and the position that each element came from.
///
/// The sort is stable in both orders: equal elements keep their order. As in PyTorch, -0 equals +0, and
/// all NaNs are equal and larger than any number. The values are copied bit for bit. The [`Indices`]
/// have the extent of `axis` as their bound. A tensor of rank 0 counts as one element along axis 0.
///
/// Integers take two launches. CANN misplaces NaN, so floats are sorted as integers, in eight launches
/// for a contiguous `f32` and nine for `f16` or `bf16`. That takes up to 31 bytes of scratch memory for
/// each element.
///
/// ```
/// use aclnn::{Order, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let x = stream.upload(&[2.0f32, 7.0, 0.5, 2.0], &[4])?;
/// let (sorted, from) = ops::sort(&stream, &x, 0, Order::Descending)?;
/// assert_eq!(stream.download(&sorted)?, [7.0, 2.0, 2.0, 0.5]);
/// assert_eq!(stream.download(&from)?, [1, 0, 3, 2]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `axis` is not one of `x`, or `x` has 2³¹ elements or more.
#[doc = table::facts!(sort)]
pub fn sort<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axis: usize,
    order: Order,
) -> Result<(T::Tensor, Indices)> {
    let call = Call::begin(&table::SORT, stream, "x", x)?;
    let mut values = NewTensor::default();
    let indices = IndicesDestination::allocating(|indices| {
        body(call, &x.as_dyn(), axis, order, Some(values.destination()), indices)
    })?;
    Ok((values.finish::<T>()?, indices))
}

/// [`sort`] into `values` and `indices`, which have the shape and the bound of its results.
pub fn sort_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axis: usize,
    order: Order,
    values: &mut impl Output<Elem = T>,
    indices: &mut Indices,
) -> Result<()> {
    let call = Call::begin(&table::SORT, stream, "x", x)?;
    body(call, &x.as_dyn(), axis, order, Some(values.into()), indices.into())
}

/// Only the indices of [`sort`], which has the details and an example.
#[doc = table::facts!(argsort)]
pub fn argsort<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axis: usize,
    order: Order,
) -> Result<Indices> {
    let call = Call::begin(&table::ARGSORT, stream, "x", x)?;
    IndicesDestination::allocating(|indices| body(call, &x.as_dyn(), axis, order, None, indices))
}

/// [`argsort`] into `indices`, which have `x`'s shape, and the extent of `axis` as their bound.
pub fn argsort_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    axis: usize,
    order: Order,
    indices: &mut Indices,
) -> Result<()> {
    let call = Call::begin(&table::ARGSORT, stream, "x", x)?;
    body(call, &x.as_dyn(), axis, order, None, indices.into())
}

fn body(
    call: Call<'_>,
    x: &DynView<'_>,
    axis: usize,
    order: Order,
    values: Option<Destination<'_>>,
    indices: IndicesDestination<'_>,
) -> Result<()> {
    let stream = call.stream;
    let extent = indexed_extent(call.name, axis, x.shape())?;
    check_size(call.name, "x", x.shape())?;
    let mut values = values.map(|values| call.output("values", values, x.shape())).transpose()?;
    let indices = indices.get(call, "indices", x.shape(), extent)?;
    if x.is_empty() {
        return Ok(());
    }
    // The other operators run before an output is first written.
    Lookup::require_all(stream.device(), &[&CLAMP.lookup, &GATHER.lookup])?;

    let as_one = match &values {
        Some(values) => stream.as_one(&[reads(x), writes(values), writes(indices)]),
        None => stream.as_one(&[reads(x), writes(indices)]),
    };
    as_one.run(|| {
        // In a line of one element, CANN compares nothing.
        if !call.dtype.is_float() || extent == 1 {
            let positions = positions(call, x, axis, order, values.as_ref())?;
            return clamp_indices_into(stream, &positions, indices);
        }
        // Else CANN would copy a strided `x` for each launch.
        let dense = Dense::new(stream, x)?;
        let x = dense.view();
        let mut keys = Keys::new(call, x.shape())?;
        let positions = positions(call, &keys.with_equal_nans(stream, &x)?, axis, order, None)?;
        clamp_indices_into(stream, &positions, indices)?;
        values.as_mut().map_or(Ok(()), |values| gather_into(stream, &x, axis, indices, values))
    })
}

/// Launches CANN's sort on an `x` that is not empty. Its indices are in range, unless `x` has a NaN or
/// a kernel fails to write them.
pub(in crate::ops) fn positions(
    call: Call<'_>,
    x: &DynView<'_>,
    axis: usize,
    order: Order,
    values: Option<&DynViewMut<'_>>,
) -> Result<Tensor<i64>> {
    let mut positions = call.stream.allocate_for(call.name, x.shape())?;
    let descending = order == Order::Descending;
    let mut launch = |values: &DynViewMut<'_>| {
        // SAFETY: CANN checks the axis and that all three shapes are equal.
        unsafe {
            SORT.launch(call.stream, (x, STABLE, axis as i64, descending, values, &mut positions))
        }
    };
    match values {
        Some(values) => launch(values)?,
        None => launch(&call.scratch(x.dtype(), x.shape())?.view_mut())?,
    }
    Ok(positions)
}
