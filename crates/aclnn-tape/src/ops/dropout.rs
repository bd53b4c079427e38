//! Dropout.

use aclnn::{DeviceGenerator, Result, Stream, ops as plain};

use crate::{Operation, Var};

/// [`aclnn::ops::dropout`]. It saves its mask, which takes a bit for each element.
pub fn dropout(stream: &Stream, x: &Var, p: f32, generator: &mut DeviceGenerator) -> Result<Var> {
    let (y, mask) = plain::dropout(stream, x.value(), p, generator)?;
    Ok(Operation::new("dropout")
        .input(x, move |s, grad| plain::dropout_backward(s, grad, &mask))
        .finish(y))
}
