//! Operators that move elements, and compute nothing. None saves a tensor.

use std::borrow::Borrow;

use aclnn::{DynTensor, Pad, PadMode, Result, Stream, ops as plain};

use super::arithmetic::unchanged;
use super::{positions, reshaped};
use crate::{Operation, Var};

/// [`aclnn::ops::contiguous`].
pub fn contiguous(stream: &Stream, x: &Var) -> Result<Var> {
    Ok(Operation::new("contiguous")
        .input(x, unchanged)
        .finish(plain::contiguous(stream, x.value())?))
}

/// [`aclnn::ops::cat`]. The parts are `Var`s, or references to them.
pub fn cat(stream: &Stream, parts: &[impl Borrow<Var>], axis: usize) -> Result<Var> {
    let y = plain::cat(stream, &values(parts), axis)?;
    let mut operation = Operation::new("cat");
    let mut start = 0;
    for part in parts.iter().map(Borrow::borrow) {
        let length = part.shape()[axis];
        operation = operation.input(part, move |_, grad| grad.narrow(axis, start, length));
        start += length;
    }
    Ok(operation.finish(y))
}

/// [`aclnn::ops::stack`]. The parts are `Var`s, or references to them.
pub fn stack(stream: &Stream, parts: &[impl Borrow<Var>], axis: usize) -> Result<Var> {
    let y = plain::stack(stream, &values(parts), axis)?;
    let mut operation = Operation::new("stack");
    for (index, part) in parts.iter().enumerate() {
        operation = operation.input(part.borrow(), move |_, grad| grad.select(axis, index));
    }
    Ok(operation.finish(y))
}

fn values(parts: &[impl Borrow<Var>]) -> Vec<&DynTensor> {
    parts.iter().map(|part| part.borrow().value()).collect()
}

/// [`aclnn::ops::flip`].
pub fn flip(stream: &Stream, x: &Var, axes: &[usize]) -> Result<Var> {
    let y = plain::flip(stream, x.value(), axes)?;
    let axes = axes.to_vec();
    Ok(Operation::new("flip").input(x, move |s, grad| plain::flip(s, grad, &axes)).finish(y))
}

/// [`aclnn::ops::roll`].
pub fn roll(stream: &Stream, x: &Var, shifts: &[isize], axes: &[usize]) -> Result<Var> {
    let y = plain::roll(stream, x.value(), shifts, axes)?;
    // Whole turns are left out, since the lowest `isize` has no negative.
    let back = |(shift, &axis): (&isize, &usize)| -(shift % x.shape()[axis].max(1) as isize);
    let shifts: Vec<isize> = shifts.iter().zip(axes).map(back).collect();
    let axes = axes.to_vec();
    Ok(Operation::new("roll")
        .input(x, move |s, grad| plain::roll(s, grad, &shifts, &axes))
        .finish(y))
}

/// [`aclnn::ops::tril`].
pub fn tril(stream: &Stream, x: &Var, diagonal: isize) -> Result<Var> {
    let y = plain::tril(stream, x.value(), diagonal)?;
    Ok(Operation::new("tril").input(x, move |s, grad| plain::tril(s, grad, diagonal)).finish(y))
}

/// [`aclnn::ops::triu`].
pub fn triu(stream: &Stream, x: &Var, diagonal: isize) -> Result<Var> {
    let y = plain::triu(stream, x.value(), diagonal)?;
    Ok(Operation::new("triu").input(x, move |s, grad| plain::triu(s, grad, diagonal)).finish(y))
}

/// [`aclnn::ops::repeat`].
pub fn repeat(stream: &Stream, x: &Var, counts: &[usize]) -> Result<Var> {
    let y = plain::repeat(stream, x.value(), counts)?;
    let mut extents = vec![1; counts.len() - x.shape().len()];
    extents.extend(x.shape());
    let counts = counts.to_vec();
    let rule = move |s: &Stream, grad: &DynTensor| {
        // One axis at a time, since splitting them all could pass the highest rank.
        let mut sum = grad.clone();
        for (axis, &count) in counts.iter().enumerate().filter(|&(_, &count)| count != 1) {
            let mut shape = sum.shape().to_vec();
            shape[axis] = extents[axis];
            let (before, rest) = shape.split_at(axis);
            let copies =
                reshaped(s, &sum, &[before.iter().product(), count, rest.iter().product()])?;
            sum = plain::sum(s, &copies, &[1])?.reshape(&shape)?;
        }
        Ok(sum)
    };
    Ok(Operation::new("repeat").input(x, rule).finish(y))
}

/// [`aclnn::ops::pad`].
pub fn pad(stream: &Stream, x: &Var, pads: &[Pad], mode: PadMode) -> Result<Var> {
    let y = plain::pad(stream, x.value(), pads, mode)?;
    let pads = pads.to_vec();
    let rule = move |s: &Stream, grad: &DynTensor| {
        pads.iter().try_fold(grad.clone(), |grad, &pad| unpad(s, &grad, pad, mode))
    };
    Ok(Operation::new("pad").input(x, rule).finish(y))
}

/// The gradient of padding one axis.
fn unpad(s: &Stream, grad: &DynTensor, pad: Pad, mode: PadMode) -> Result<DynTensor> {
    let Pad { axis, before, after } = pad;
    let extent = grad.shape()[axis] - before - after;
    let middle = grad.narrow(axis, before, extent)?;
    if matches!(mode, PadMode::Zeros | PadMode::Constant(_)) || middle.len() == grad.len() {
        return Ok(middle);
    }
    let sources = plain::pad(s, &positions(s, &[extent])?, &[Pad { axis: 0, ..pad }], mode)?;
    let mut sum = super::zeros_like(s, &middle)?;
    let sources = plain::clamp_indices(s, &sources, extent)?;
    plain::index_add_in_place(s, &mut sum.try_view_mut()?, axis, &sources, grad)?;
    Ok(sum)
}
