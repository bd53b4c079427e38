//! The first `k` elements along an axis, in sorted order.

use super::{indexed_extent, topk_floats};
use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::call::{Call, Destination, NewTensor};
use crate::ops::entry::TOPK;
use crate::ops::table;
use crate::tensor::Shape;
use crate::{
    DType, DynView, DynViewMut, Input, NumericKind, Output, OutputOf, Result, Stream, Tensor,
};

const NAME: &str = table::TOPK.name;

/// Without it, CANN has a shortcut that hides its own failures, and on 9.0.0 gives wrong indices.
const SORTED: bool = true;

/// The direction of a sorted order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Order {
    /// The smallest element comes first.
    Ascending,
    /// The largest element comes first.
    Descending,
}

fn result_shape(shape: &[usize], k: usize, axis: usize) -> Result<Shape> {
    let extent = indexed_extent(NAME, axis, shape)?;
    ensure!(k <= extent, NAME, "k is {k}, but axis {axis} of shape {shape:?} has only {extent}");
    ensure!(k == 1 || !shape.is_empty(), NAME, "k is {k}, but must be 1 for shape []");
    Ok((0..shape.len()).map(|other| if other == axis { k } else { shape[other] }).collect())
}

/// The first `k` elements along `axis` when it is sorted in `order`, and their indices.
///
/// Both results have `x`'s shape with `k` for `axis`. A tensor of rank 0 counts as one element
/// along axis 0, and gives results of rank 0.
///
/// Every NaN is larger than any number, as in PyTorch, and the values have the very bits of `x`.
/// Equal elements, among which -0 equals +0, may come in any order, and so may NaNs.
///
/// Integers take one launch. CANN misplaces NaN, so floats are ranked as integers, in seven launches
/// for a contiguous `f32` and eight for a half. That takes up to 19 bytes of scratch memory for each
/// element. A large `x` is worked through in pieces of whole lines and about eight million elements.
///
/// ```
/// use aclnn::{Order, ops};
/// # let stream = aclnn::Device::auto()?.stream()?;
/// let distances = stream.upload(&[5.0f32, 0.5, 9.0, 2.0], &[4])?;
/// let (nearest, indices) = ops::topk(&stream, &distances, 2, 0, Order::Ascending)?;
/// assert_eq!(stream.download(&nearest)?, [0.5, 2.0]);
/// assert_eq!(stream.download(&indices)?, [1, 3]);
/// # aclnn::Result::Ok(())
/// ```
///
/// # Errors
///
/// `axis` is not one of `x`, has fewer than `k` elements, or has 2³¹ or more. For rank 0, `k` is
/// not 1.
#[doc = table::facts!(topk)]
pub fn topk<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    k: usize,
    axis: usize,
    order: Order,
) -> Result<(T::Tensor, Tensor<i64>)> {
    let mut values = NewTensor::default();
    let mut indices = NewTensor::default();
    body(stream, &x.as_dyn(), k, axis, order, values.destination(), indices.destination())?;
    Ok((values.finish::<T>()?, indices.finish::<i64>()?))
}

/// [`topk`] into `values` and `indices`, which both have `x`'s shape with `k` for `axis`.
pub fn topk_into<T: NumericKind>(
    stream: &Stream,
    x: &impl Input<Elem = T>,
    k: usize,
    axis: usize,
    order: Order,
    values: &mut impl Output<Elem = T>,
    indices: &mut impl OutputOf<i64>,
) -> Result<()> {
    body(stream, &x.as_dyn(), k, axis, order, values.into(), indices.into())
}

fn body(
    stream: &Stream,
    x: &DynView<'_>,
    k: usize,
    axis: usize,
    order: Order,
    values: Destination<'_>,
    indices: Destination<'_>,
) -> Result<()> {
    let call = Call::begin(&table::TOPK, stream, "x", x)?;
    let shape = result_shape(x.shape(), k, axis)?;
    let values = call.output("values", values, &shape)?;
    let indices = call.output_of("indices", indices, DType::I64, &shape)?;
    // Where there is nothing to choose, CANN compares nothing.
    let has_choice = x.shape().get(axis).is_some_and(|&extent| extent > 1) && !shape.contains(&0);
    if call.dtype.is_float() && has_choice {
        let as_one = stream.as_one(&[reads(x), writes(&values), writes(&indices)]);
        return as_one.run(|| topk_floats::select(call, x, axis, order, values, indices));
    }
    // SAFETY: `axis` has at least `k` elements, and both outputs have the result's shape.
    unsafe { launch(stream, x, k, axis, order, &values, &indices) }
}

/// # Safety
///
/// `axis` has at least `k` elements, and both outputs have the result's shape, which CANN does not
/// always check.
pub(super) unsafe fn launch(
    stream: &Stream,
    x: &DynView<'_>,
    k: usize,
    axis: usize,
    order: Order,
    values: &DynViewMut<'_>,
    indices: &DynViewMut<'_>,
) -> Result<()> {
    let largest = order == Order::Descending;
    // SAFETY: the caller's promise.
    unsafe { TOPK.launch(stream, (x, k as i64, axis as i64, largest, SORTED, values, indices)) }
}
