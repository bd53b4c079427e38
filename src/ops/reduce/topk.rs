//! The first `k` elements along an axis, in sorted order.

use super::{indexed_extent, topk_floats};
use crate::error::ensure;
use crate::ops::access::{reads, writes};
use crate::ops::check::{on_device, shaped};
use crate::ops::entry::TOPK;
use crate::tensor::Shape;
use crate::{AsView, AsViewMut, Numeric, Result, Stream, Tensor};

pub(super) const NAME: &str = "topk";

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
/// For `f32`, `f16`, `bf16`, `i32` and `i64`. Both results have `x`'s shape with `k` for `axis`. A
/// tensor of rank 0 counts as one element along axis 0, and gives results of rank 0.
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
pub fn topk<T: Numeric>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    k: usize,
    axis: usize,
    order: Order,
) -> Result<(Tensor<T>, Tensor<i64>)> {
    on_device(NAME, stream, "x", x)?;
    let shape = result_shape(x.shape(), k, axis)?;
    let mut values = stream.allocate_for(NAME, &shape)?;
    let mut indices = stream.allocate_for(NAME, &shape)?;
    topk_into(stream, x, k, axis, order, &mut values, &mut indices)?;
    Ok((values, indices))
}

/// [`topk`] into `values` and `indices`, which both have `x`'s shape with `k` for `axis`.
pub fn topk_into<T: Numeric>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    k: usize,
    axis: usize,
    order: Order,
    values: &mut impl AsViewMut<Elem = T>,
    indices: &mut impl AsViewMut<Elem = i64>,
) -> Result<()> {
    on_device(NAME, stream, "x", x)?;
    let shape = result_shape(x.shape(), k, axis)?;
    shaped(NAME, stream, "values", values, &shape)?;
    shaped(NAME, stream, "indices", indices, &shape)?;
    // Where there is nothing to choose, CANN compares nothing.
    let has_choice = x.shape().get(axis).is_some_and(|&extent| extent > 1) && !shape.contains(&0);
    if T::DTYPE.is_float() && has_choice {
        let as_one = stream.as_one(&[reads(x), writes(values), writes(indices)]);
        let (values, indices) = (values.view_mut(), indices.view_mut());
        return as_one.run(|| topk_floats::select(stream, &x.view(), axis, order, values, indices));
    }
    // SAFETY: `axis` has at least `k` elements, and both outputs have the result's shape.
    unsafe { launch(stream, x, k, axis, order, values, indices) }
}

/// # Safety
///
/// `axis` has at least `k` elements, and both outputs have the result's shape, which CANN does not
/// always check.
pub(super) unsafe fn launch<T: Numeric>(
    stream: &Stream,
    x: &impl AsView<Elem = T>,
    k: usize,
    axis: usize,
    order: Order,
    values: &mut impl AsViewMut<Elem = T>,
    indices: &mut impl AsViewMut<Elem = i64>,
) -> Result<()> {
    let largest = order == Order::Descending;
    // SAFETY: the caller's promise.
    unsafe { TOPK.launch(stream, (x, k as i64, axis as i64, largest, SORTED, values, indices)) }
}
