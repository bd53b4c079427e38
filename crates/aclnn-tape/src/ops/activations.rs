//! The activations that take an option or work along an axis.

use aclnn::{Gelu, Result, Stream, ops as plain};

use crate::{Operation, Var};

/// [`aclnn::ops::gelu`]. It saves its operand.
pub fn gelu(stream: &Stream, x: &Var, form: Gelu) -> Result<Var> {
    let saved = x.value().clone();
    let y = plain::gelu(stream, &saved, form)?;
    Ok(Operation::new("gelu")
        .input(x, move |s, grad| plain::gelu_backward(s, grad, &saved, form))
        .finish(y))
}

/// [`aclnn::ops::leaky_relu`]. It saves its result, which the next layer mostly saves too. With a negative
/// slope that does not tell the operand's sign, so then it saves the operand.
pub fn leaky_relu(stream: &Stream, x: &Var, slope: f32) -> Result<Var> {
    let y = plain::leaky_relu(stream, x.value(), slope)?;
    let saved = if slope < 0.0 { x.value() } else { &y }.clone();
    Ok(Operation::new("leaky_relu")
        .input(x, move |s, grad| plain::leaky_relu_backward(s, grad, &saved, slope))
        .finish(y))
}

/// [`aclnn::ops::swiglu`]. It saves its operand.
pub fn swiglu(stream: &Stream, x: &Var) -> Result<Var> {
    let saved = x.value().clone();
    let y = plain::swiglu(stream, &saved)?;
    Ok(Operation::new("swiglu")
        .input(x, move |s, grad| plain::swiglu_backward(s, grad, &saved))
        .finish(y))
}

/// [`aclnn::ops::softmax`]. It saves its result.
pub fn softmax(stream: &Stream, x: &Var, axis: usize) -> Result<Var> {
    let y = plain::softmax(stream, x.value(), axis)?;
    let saved = y.clone();
    Ok(Operation::new("softmax")
        .input(x, move |s, grad| plain::softmax_backward(s, grad, &saved, axis))
        .finish(y))
}

/// [`aclnn::ops::log_softmax`]. It saves its result.
pub fn log_softmax(stream: &Stream, x: &Var, axis: usize) -> Result<Var> {
    let y = plain::log_softmax(stream, x.value(), axis)?;
    let saved = y.clone();
    Ok(Operation::new("log_softmax")
        .input(x, move |s, grad| plain::log_softmax_backward(s, grad, &saved, axis))
        .finish(y))
}
