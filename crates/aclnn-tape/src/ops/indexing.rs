//! Reading and writing at indices.
//!
//! The gradient of a read adds at the same indices. An NPU adds in no fixed order where an index repeats.

use aclnn::{DType, DynTensor, DynViewMut, Indices, Result, Stream, ops as plain};

use super::arithmetic::unchanged;
use super::reshaped;
use crate::{Operation, Var};

/// [`aclnn::ops::index_select`].
///
/// For rows of a matrix, as in an embedding, the gradient is summed in `f32` and in a fixed order.
pub fn index_select(stream: &Stream, x: &Var, axis: usize, indices: &Indices) -> Result<Var> {
    let y = plain::index_select(stream, x.value(), axis, indices)?;
    let indices = indices.clone();
    let operation = Operation::new("index_select");
    let operation = match (x.shape(), axis) {
        (&[rows, _], 0) => operation.input_into(x, move |s, grad, table| {
            plain::embedding_backward_into(s, grad, &indices, rows, table)
        }),
        _ => operation.input_adding(x, move |s, grad, sum| {
            plain::index_add_in_place(s, sum, axis, &indices, grad)
        }),
    };
    Ok(operation.finish(y))
}

/// [`aclnn::ops::gather`].
pub fn gather(stream: &Stream, x: &Var, axis: usize, indices: &Indices) -> Result<Var> {
    let y = plain::gather(stream, x.value(), axis, indices)?;
    let (shape, indices) = (x.shape().to_vec(), indices.clone());
    Ok(Operation::new("gather")
        .input(x, move |s, grad| scatter(s, grad, axis, &indices, &shape))
        .finish(y))
}

/// [`aclnn::ops::index_add_in_place`].
pub fn index_add_in_place(
    stream: &Stream,
    x: &mut Var,
    axis: usize,
    indices: &Indices,
    source: &Var,
) -> Result<()> {
    const NAME: &str = "index_add_in_place";
    plain::index_add_in_place(stream, &mut x.write(NAME, "x")?, axis, indices, source.value())?;
    let indices = indices.clone();
    Operation::new(NAME)
        .input(x, unchanged)
        .input(source, move |s, grad| plain::index_select(s, grad, axis, &indices))
        .finish_in_place(x);
    Ok(())
}

/// [`aclnn::ops::index_copy_in_place`]. If an index repeats, only the slice of `source` that stays in `x`
/// gets a gradient. To know which that is, a tracked `source` is written twice.
pub fn index_copy_in_place(
    stream: &Stream,
    x: &mut Var,
    axis: usize,
    indices: &Indices,
    source: &Var,
) -> Result<()> {
    const NAME: &str = "index_copy_in_place";
    let (replaced, slices) = (indices.clone(), source.shape().to_vec());
    let mut operation = Operation::new(NAME).input(x, move |s, grad| {
        let mut kept = plain::contiguous(s, grad)?;
        let zeros = DynTensor::zeros(s, grad.dtype(), &slices)?;
        plain::index_copy_in_place(s, &mut kept.try_view_mut()?, axis, &replaced, &zeros)?;
        Ok(kept)
    });
    let mut out = x.write(NAME, "x")?;
    plain::index_copy_in_place(stream, &mut out, axis, indices, source.value())?;
    if source.is_tracked() {
        let has_lost = write_winners(stream, &mut out, axis, indices, source.value())?;
        let indices = indices.clone();
        operation = operation.input(source, move |s, grad| {
            plain::masked_fill(s, &plain::index_select(s, grad, axis, &indices)?, &has_lost, 0.0)
        });
    }
    operation.finish_in_place(x);
    Ok(())
}

/// An `index_copy_in_place` in which equal indices all write the slice of one of them, their winner. Gives
/// a mask of the other slices of `source`.
fn write_winners(
    s: &Stream,
    x: &mut DynViewMut<'_>,
    axis: usize,
    indices: &Indices,
    source: &DynTensor,
) -> Result<DynTensor> {
    let places = positions(s, indices.shape())?;
    let mut by_index = DynTensor::zeros(s, DType::I64, &[x.shape()[axis]])?;
    plain::index_copy_in_place(s, &mut by_index.try_view_mut()?, 0, indices, &places)?;
    let winners = plain::index_select(s, &by_index, 0, indices)?;

    let mut with_one_axis = x.shape().to_vec();
    with_one_axis[axis] = indices.len();
    let slices = reshaped(s, source, &with_one_axis)?;
    let chosen =
        plain::index_select(s, &slices, axis, &plain::clamp_indices(s, &winners, indices.len())?)?;
    plain::index_copy_in_place(s, x, axis, indices, &chosen)?;

    let later_axes = vec![1; x.shape().len() - axis - 1];
    DynTensor::from(plain::ne(s, &winners, &places)?)
        .reshape(&[indices.shape(), &later_axes].concat())
}

/// The gradient of a `gather` from a tensor of this shape.
pub(super) fn scatter(
    s: &Stream,
    grad: &DynTensor,
    axis: usize,
    indices: &Indices,
    shape: &[usize],
) -> Result<DynTensor> {
    if grad.is_empty() {
        return DynTensor::zeros(s, grad.dtype(), shape);
    }
    let gathered = plain::gather(s, &positions(s, shape)?, axis, indices)?;
    add_at_positions(s, grad, &gathered, shape)
}

/// Each element's position in row-major order. What an operator does to these tells where each element of
/// its result came from.
pub(crate) fn positions(s: &Stream, shape: &[usize]) -> Result<DynTensor> {
    let count = shape.iter().product::<usize>() as i64;
    DynTensor::from(plain::arange::<i64>(s, 0, count, 1)?).reshape(shape)
}

/// Zeros of this shape, with each element of `grad` added at its own row-major position.
pub(crate) fn add_at_positions(
    s: &Stream,
    grad: &DynTensor,
    positions: &DynTensor,
    shape: &[usize],
) -> Result<DynTensor> {
    let count = shape.iter().product();
    let mut sum = DynTensor::zeros(s, grad.dtype(), &[count])?;
    let indices = plain::clamp_indices(s, positions, count)?;
    plain::index_add_in_place(s, &mut sum.try_view_mut()?, 0, &indices, grad)?;
    sum.reshape(shape)
}
