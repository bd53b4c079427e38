//! Sums, means, extremes and products along axes.

use aclnn::{Axes, DType, DynTensor, Keep, Result, Stream, ops as plain};

use crate::{Operation, Var};

/// The shape of a reduction's operand, and the axes that it has reduced.
pub(super) struct Reduced {
    shape: Vec<usize>,
    pub(super) axes: Vec<usize>,
}

impl Reduced {
    pub(super) fn new(x: &Var, axes: &impl Axes) -> Self {
        Self { shape: x.shape().to_vec(), axes: axes.list().to_vec() }
    }

    /// The number of elements behind each result.
    pub(super) fn count(&self) -> usize {
        self.axes.iter().map(|&axis| self.shape[axis]).product()
    }

    /// The result or its gradient with the reduced axes, whether or not it had kept them.
    pub(super) fn kept(&self, y: &DynTensor) -> Result<DynTensor> {
        let extent = |axis| if self.axes.contains(&axis) { 1 } else { self.shape[axis] };
        y.reshape(&(0..self.shape.len()).map(extent).collect::<Vec<_>>())
    }

    /// The rule of an operand whose slopes `slopes` computes from its values. That is done in `f32`, since
    /// counts and sums would round or overflow in 16 bits.
    pub(super) fn by_slopes(
        self,
        name: &'static str,
        x: &Var,
        slopes: impl FnOnce(&Stream, &DynTensor, &Self) -> Result<DynTensor> + Send + 'static,
    ) -> Operation {
        let saved = x.value().clone();
        Operation::new(name).input(x, move |s, grad| {
            if saved.is_empty() {
                return Ok(saved);
            }
            let slopes = slopes(s, &saved.to_dtype(s, DType::F32)?, &self)?;
            let wide_grad = self.kept(grad)?.to_dtype(s, DType::F32)?;
            plain::mul(s, &slopes, &wide_grad)?.to_dtype(s, grad.dtype())
        })
    }

    /// 1 for the elements of `x` that equal their line's `extreme`, divided by how many those are.
    pub(super) fn shares(
        &self,
        s: &Stream,
        x: &DynTensor,
        extreme: &DynTensor,
    ) -> Result<DynTensor> {
        let is_extreme = DynTensor::from(plain::cast::<f32>(s, &plain::eq(s, x, extreme)?)?);
        plain::div(s, &is_extreme, &plain::sum(s, &is_extreme, Keep(&self.axes))?)
    }
}

/// [`aclnn::ops::sum`]. It saves nothing, and its gradient takes no launch.
pub fn sum(stream: &Stream, x: &Var, axes: impl Axes) -> Result<Var> {
    let reduced = Reduced::new(x, &axes);
    let y = plain::sum(stream, x.value(), axes)?;
    let rule = move |_: &Stream, grad: &DynTensor| reduced.kept(grad)?.broadcast_to(&reduced.shape);
    Ok(Operation::new("sum").input(x, rule).finish(y))
}

/// [`aclnn::ops::mean`]. It saves nothing.
pub fn mean(stream: &Stream, x: &Var, axes: impl Axes) -> Result<Var> {
    let reduced = Reduced::new(x, &axes);
    let y = plain::mean(stream, x.value(), axes)?;
    let rule = move |s: &Stream, grad: &DynTensor| {
        let share = plain::muls(s, grad, 1.0 / reduced.count() as f64)?;
        reduced.kept(&share)?.broadcast_to(&reduced.shape)
    };
    Ok(Operation::new("mean").input(x, rule).finish(y))
}

/// [`aclnn::ops::amax`]. Equal maxima share the gradient evenly.
pub fn amax(stream: &Stream, x: &Var, axes: impl Axes) -> Result<Var> {
    let reduced = Reduced::new(x, &axes);
    let y = plain::amax(stream, x.value(), axes)?;
    let slopes = |s: &Stream, x: &DynTensor, reduced: &Reduced| {
        reduced.shares(s, x, &plain::amax(s, x, Keep(&reduced.axes))?)
    };
    Ok(reduced.by_slopes("amax", x, slopes).finish(y))
}

/// [`aclnn::ops::amin`]. Equal minima share the gradient evenly.
pub fn amin(stream: &Stream, x: &Var, axes: impl Axes) -> Result<Var> {
    let reduced = Reduced::new(x, &axes);
    let y = plain::amin(stream, x.value(), axes)?;
    let slopes = |s: &Stream, x: &DynTensor, reduced: &Reduced| {
        reduced.shares(s, x, &plain::amin(s, x, Keep(&reduced.axes))?)
    };
    Ok(reduced.by_slopes("amin", x, slopes).finish(y))
}

/// [`aclnn::ops::prod`]. Its gradient is right also where some elements are 0.
pub fn prod(stream: &Stream, x: &Var, axes: impl Axes) -> Result<Var> {
    let reduced = Reduced::new(x, &axes);
    let y = plain::prod(stream, x.value(), axes)?;
    // An element's slope is the product of the others.
    let slopes = |s: &Stream, x: &DynTensor, reduced: &Reduced| {
        let axes = Keep(&reduced.axes);
        let is_zero = plain::eq_scalar(s, x, 0.0)?;
        let without_zeros = plain::masked_fill(s, x, &is_zero, 1.0)?;
        let others = plain::div(s, &plain::prod(s, &without_zeros, axes)?, &without_zeros)?;
        let own_zeros = plain::cast::<i64>(s, &is_zero)?;
        let is_another_zero = plain::gt(s, &plain::sum(s, &own_zeros, axes)?, &own_zeros)?;
        plain::masked_fill(s, &others, &is_another_zero, 0.0)
    };
    Ok(reduced.by_slopes("prod", x, slopes).finish(y))
}

/// [`aclnn::ops::cumsum`]. It saves nothing.
pub fn cumsum(stream: &Stream, x: &Var, axis: usize) -> Result<Var> {
    let y = plain::cumsum(stream, x.value(), axis)?;
    // An element is in all sums from its own to the last.
    let rule = move |s: &Stream, grad: &DynTensor| match grad.shape() {
        [] => Ok(grad.clone()),
        _ => plain::flip(s, &plain::cumsum(s, &plain::flip(s, grad, &[axis])?, axis)?, &[axis]),
    };
    Ok(Operation::new("cumsum").input(x, rule).finish(y))
}
