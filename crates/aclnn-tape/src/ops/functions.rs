//! Functions of one tensor, element by element.

use std::f64::consts::FRAC_2_SQRT_PI;

use aclnn::{DynTensor, Result, Stream, ops as plain};

use super::zeros_like;
use crate::{Operation, Var};

/// Each line is an operator, and its gradient from `grad` and from either its operand or its result.
macro_rules! functions {
    ($($name:ident: |$s:ident, $grad:ident, $saved:ident: $which:ident| $gradient:expr;)*) => {$(
        #[doc = concat!("[`aclnn::ops::", stringify!($name), "`]. It saves its ", stringify!($which), ".")]
        pub fn $name(stream: &Stream, x: &Var) -> Result<Var> {
            let y = plain::$name(stream, x.value())?;
            let saved = functions!(@$which x.value(), y).clone();
            let rule = move |$s: &Stream, $grad: &DynTensor| {
                let $saved = &saved;
                $gradient
            };
            Ok(Operation::new(stringify!($name)).input(x, rule).finish(y))
        }
    )*};
    (@operand $operand:expr, $result:expr) => { $operand };
    (@result $operand:expr, $result:expr) => { $result };
}

functions! {
    abs: |s, grad, x: operand| plain::mul(s, grad, &plain::sign(s, x)?);
    cos: |s, grad, x: operand| plain::mul(s, grad, &plain::neg(s, &plain::sin(s, x)?)?);
    erf: |s, grad, x: operand| plain::mul(s, grad, &slope_of_erf(s, x)?);
    exp: |s, grad, y: result| plain::mul(s, grad, y);
    log: |s, grad, x: operand| plain::div(s, grad, x);
    log1p: |s, grad, x: operand| plain::div(s, grad, &plain::adds(s, x, 1.0)?);
    reciprocal: |s, grad, y: result| plain::neg(s, &plain::mul(s, &plain::mul(s, grad, y)?, y)?);
    relu: |s, grad, y: result| plain::relu_backward(s, grad, y);
    rsqrt: |s, grad, y: result| plain::mul(s, &plain::muls(s, grad, -0.5)?, &plain::pow(s, y, 3.0)?);
    sigmoid: |s, grad, y: result| plain::sigmoid_backward(s, grad, y);
    silu: |s, grad, x: operand| plain::silu_backward(s, grad, x);
    sin: |s, grad, x: operand| plain::mul(s, grad, &plain::cos(s, x)?);
    sqrt: |s, grad, y: result| plain::div(s, grad, &plain::muls(s, y, 2.0)?);
    tanh: |s, grad, y: result| plain::tanh_backward(s, grad, y);
}

/// `2/√π · exp(-x²)`.
fn slope_of_erf(s: &Stream, x: &DynTensor) -> Result<DynTensor> {
    let minus_square = plain::neg(s, &plain::mul(s, x, x)?)?;
    plain::muls(s, &plain::exp(s, &minus_square)?, FRAC_2_SQRT_PI)
}

macro_rules! staircases {
    ($($name:ident),*) => {$(
        #[doc = concat!("[`aclnn::ops::", stringify!($name), "`]. It is flat between its steps, so its gradient is 0.")]
        pub fn $name(stream: &Stream, x: &Var) -> Result<Var> {
            let y = plain::$name(stream, x.value())?;
            Ok(Operation::new(stringify!($name)).input(x, zeros_like).finish(y))
        }
    )*};
}
staircases!(ceil, floor, round, sign, trunc);

/// [`aclnn::ops::neg`]. It saves nothing.
pub fn neg(stream: &Stream, x: &Var) -> Result<Var> {
    Ok(Operation::new("neg").input(x, plain::neg).finish(plain::neg(stream, x.value())?))
}

/// [`aclnn::ops::softshrink`]. It saves its operand.
pub fn softshrink(stream: &Stream, x: &Var, lambda: f32) -> Result<Var> {
    let saved = x.value().clone();
    let y = plain::softshrink(stream, &saved, lambda)?;
    Ok(Operation::new("softshrink")
        .input(x, move |s, grad| plain::softshrink_backward(s, grad, &saved, lambda))
        .finish(y))
}
