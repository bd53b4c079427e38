//! Choosing by a mask, which is a `DynTensor` of `bool`. What is not chosen gets a gradient of 0, also where
//! that of the result is not finite.

use aclnn::{DType, DynTensor, Result, Scalar, Stream, Tensor, ops as plain};

use super::reshaped;
use crate::{Operation, Var};

/// [`aclnn::ops::where_cond`].
pub fn where_cond(stream: &Stream, condition: &DynTensor, a: &Var, b: &Var) -> Result<Var> {
    let y = plain::where_cond(stream, condition, a.value(), b.value())?;
    Ok(choice_of("where_cond", condition, a, b).finish(y))
}

/// [`aclnn::ops::where_cond_in_place`].
pub fn where_cond_in_place(
    stream: &Stream,
    condition: &DynTensor,
    a: &mut Var,
    b: &Var,
) -> Result<()> {
    const NAME: &str = "where_cond_in_place";
    plain::where_cond_in_place(stream, condition, &mut a.write(NAME, "a")?, b.value())?;
    choice_of(NAME, condition, a, b).finish_in_place(a);
    Ok(())
}

fn choice_of(name: &'static str, condition: &DynTensor, a: &Var, b: &Var) -> Operation {
    let saved = condition.clone();
    Operation::new(name)
        .input(a, move |s, grad| plain::masked_fill(s, grad, &plain::not(s, &saved)?, 0.0))
        .input(b, zero_where(condition))
}

/// [`aclnn::ops::masked_fill`].
pub fn masked_fill(
    stream: &Stream,
    x: &Var,
    mask: &DynTensor,
    value: impl Into<Scalar>,
) -> Result<Var> {
    let y = plain::masked_fill(stream, x.value(), mask, value)?;
    Ok(Operation::new("masked_fill").input(x, zero_where(mask)).finish(y))
}

/// [`aclnn::ops::masked_fill_in_place`].
pub fn masked_fill_in_place(
    stream: &Stream,
    x: &mut Var,
    mask: &DynTensor,
    value: impl Into<Scalar>,
) -> Result<()> {
    const NAME: &str = "masked_fill_in_place";
    plain::masked_fill_in_place(stream, &mut x.write(NAME, "x")?, mask, value)?;
    Operation::new(NAME).input(x, zero_where(mask)).finish_in_place(x);
    Ok(())
}

fn zero_where(mask: &DynTensor) -> impl FnOnce(&Stream, &DynTensor) -> Result<DynTensor> + use<> {
    let mask = mask.clone();
    move |s, grad| plain::masked_fill(s, grad, &mask, 0.0)
}

/// [`aclnn::ops::masked_select`].
pub fn masked_select(stream: &Stream, x: &Var, mask: &DynTensor) -> Result<Var> {
    let y = plain::masked_select(stream, x.value(), mask)?;
    Ok(selection_of("masked_select", x, mask).finish(y))
}

/// [`aclnn::ops::masked_select_padded`].
pub fn masked_select_padded(
    stream: &Stream,
    x: &Var,
    mask: &DynTensor,
    size: usize,
) -> Result<(Var, Tensor<i64>)> {
    let (y, count) = plain::masked_select_padded(stream, x.value(), mask, size)?;
    Ok((selection_of("masked_select_padded", x, mask).finish(y), count))
}

/// The n-th true element gets the n-th element of the gradient, if that is so long.
fn selection_of(name: &'static str, x: &Var, mask: &DynTensor) -> Operation {
    let (shape, mask) = (broadcast_shape(x.shape(), mask.shape()), mask.clone());
    Operation::new(name).input(x, move |s, grad| {
        let size = grad.len();
        if size == 0 {
            return DynTensor::zeros(s, grad.dtype(), &shape);
        }
        let mask = reshaped(s, &mask.broadcast_to(&shape)?, &[shape.iter().product()])?;
        let places = plain::adds(s, &plain::cumsum(s, &mask.to_dtype(s, DType::I64)?, 0)?, -1)?;
        let is_selected = plain::and(s, &mask, &plain::lt_scalar(s, &places, size as i64)?)?;
        let spread = plain::index_select(s, grad, 0, &plain::clamp_indices(s, &places, size)?)?;
        plain::masked_fill(s, &spread, &plain::not(s, &is_selected)?, 0.0)?.reshape(&shape)
    })
}

/// The shape that two broadcast to, if they do.
fn broadcast_shape(a: &[usize], b: &[usize]) -> Vec<usize> {
    let (longer, shorter) = if a.len() > b.len() { (a, b) } else { (b, a) };
    let mut shape = longer.to_vec();
    for (extent, &other) in shape.iter_mut().rev().zip(shorter.iter().rev()) {
        if *extent == 1 {
            *extent = other;
        }
    }
    shape
}
