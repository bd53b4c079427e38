//! Arithmetic, element by element.

use aclnn::{DynTensor, Result, Scalar, Stream, ops as plain};

use super::zeros_like;
use crate::{Operation, Var};

/// [`aclnn::ops::add`]. It saves nothing.
pub fn add(stream: &Stream, a: &Var, b: &Var) -> Result<Var> {
    Ok(sum_of("add", a, b).finish(plain::add(stream, a.value(), b.value())?))
}

/// The rules of `a + b`.
pub(crate) fn sum_of(name: &'static str, a: &Var, b: &Var) -> Operation {
    Operation::new(name).input(a, unchanged).input(b, unchanged)
}

/// The rule of an operand whose slope is 1.
pub(crate) fn unchanged(_: &Stream, grad: &DynTensor) -> Result<DynTensor> {
    Ok(grad.clone())
}

/// [`aclnn::ops::sub`]. It saves nothing.
pub fn sub(stream: &Stream, a: &Var, b: &Var) -> Result<Var> {
    Ok(difference_of("sub", a, b).finish(plain::sub(stream, a.value(), b.value())?))
}

pub(super) fn difference_of(name: &'static str, a: &Var, b: &Var) -> Operation {
    Operation::new(name).input(a, unchanged).input(b, plain::neg)
}

/// [`aclnn::ops::mul`].
pub fn mul(stream: &Stream, a: &Var, b: &Var) -> Result<Var> {
    let y = plain::mul(stream, a.value(), b.value())?;
    Ok(Operation::new("mul").input(a, times(b.value())).input(b, times(a.value())).finish(y))
}

/// The rule of an operand with this slope.
pub(super) fn times(
    slope: &DynTensor,
) -> impl FnOnce(&Stream, &DynTensor) -> Result<DynTensor> + use<> {
    let slope = slope.clone();
    move |s, grad| plain::mul(s, grad, &slope)
}

/// [`aclnn::ops::div`].
pub fn div(stream: &Stream, a: &Var, b: &Var) -> Result<Var> {
    let y = plain::div(stream, a.value(), b.value())?;
    Ok(quotient_of("div", a, b, &y).finish(y))
}

pub(super) fn quotient_of(name: &'static str, a: &Var, b: &Var, y: &DynTensor) -> Operation {
    let (divisor, divisor_again, y) = (b.value().clone(), b.value().clone(), y.clone());
    Operation::new(name)
        .input(a, move |s, grad| plain::div(s, grad, &divisor))
        .input(b, move |s, grad| {
            plain::neg(s, &plain::mul(s, grad, &plain::div(s, &y, &divisor_again)?)?)
        })
}

/// [`aclnn::ops::maximum`]. Where the two are equal, each gets half of the gradient.
pub fn maximum(stream: &Stream, a: &Var, b: &Var) -> Result<Var> {
    let y = plain::maximum(stream, a.value(), b.value())?;
    Ok(Operation::new("maximum")
        .input(a, unless_below(a, b))
        .input(b, unless_below(b, a))
        .finish(y))
}

/// [`aclnn::ops::minimum`]. Where the two are equal, each gets half of the gradient.
pub fn minimum(stream: &Stream, a: &Var, b: &Var) -> Result<Var> {
    let y = plain::minimum(stream, a.value(), b.value())?;
    Ok(Operation::new("minimum")
        .input(a, unless_below(b, a))
        .input(b, unless_below(a, b))
        .finish(y))
}

/// The rule whose slope is 0 where `a < b`, a half where they are equal, and else 1.
fn unless_below(a: &Var, b: &Var) -> impl FnOnce(&Stream, &DynTensor) -> Result<DynTensor> + use<> {
    let (a, b) = (a.value().clone(), b.value().clone());
    move |s, grad| {
        let half = plain::muls(s, grad, 0.5)?;
        let shared = plain::where_cond(s, &plain::eq(s, &a, &b)?, &half, grad)?;
        plain::masked_fill(s, &shared, &plain::lt(s, &a, &b)?, 0.0)
    }
}

/// [`aclnn::ops::adds`]. It saves nothing.
pub fn adds(stream: &Stream, x: &Var, value: impl Into<Scalar>) -> Result<Var> {
    Ok(Operation::new("adds").input(x, unchanged).finish(plain::adds(stream, x.value(), value)?))
}

/// [`aclnn::ops::muls`]. It saves nothing.
pub fn muls(stream: &Stream, x: &Var, factor: impl Into<Scalar>) -> Result<Var> {
    let factor = factor.into();
    let y = plain::muls(stream, x.value(), factor)?;
    Ok(Operation::new("muls").input(x, move |s, grad| plain::muls(s, grad, factor)).finish(y))
}

/// [`aclnn::ops::clamp`]. An element that equals a bound has a gradient of 0.
pub fn clamp(
    stream: &Stream,
    x: &Var,
    min: impl Into<Scalar>,
    max: impl Into<Scalar>,
) -> Result<Var> {
    let (min, max, saved) = (min.into(), max.into(), x.value().clone());
    let y = plain::clamp(stream, &saved, min, max)?;
    let rule = move |s: &Stream, grad: &DynTensor| {
        let is_inside =
            plain::and(s, &plain::gt_scalar(s, &saved, min)?, &plain::lt_scalar(s, &saved, max)?)?;
        plain::masked_fill(s, grad, &plain::not(s, &is_inside)?, 0.0)
    };
    Ok(Operation::new("clamp").input(x, rule).finish(y))
}

/// [`aclnn::ops::pow`].
pub fn pow(stream: &Stream, x: &Var, exponent: impl Into<Scalar>) -> Result<Var> {
    let (exponent, saved) = (exponent.into(), x.value().clone());
    let y = plain::pow(stream, &saved, exponent)?;
    let exponent = exponent.to_f64();
    let rule = move |s: &Stream, grad: &DynTensor| {
        if exponent == 0.0 {
            return zeros_like(s, grad);
        }
        let lower_power =
            if exponent == 2.0 { saved } else { plain::pow(s, &saved, exponent - 1.0)? };
        plain::mul(s, grad, &plain::muls(s, &lower_power, exponent)?)
    };
    Ok(Operation::new("pow").input(x, rule).finish(y))
}

/// [`aclnn::ops::remainder`].
pub fn remainder(stream: &Stream, a: &Var, b: &Var) -> Result<Var> {
    let y = plain::remainder(stream, a.value(), b.value())?;
    let saved = [&y, a.value(), b.value()].map(DynTensor::clone);
    let by_divisor = move |s: &Stream, grad: &DynTensor| {
        // How often `b` was taken away. The floor of `a / b` is one more where that rounds up to a whole number.
        let [y, a, b] = saved.map(|it| it.to_dtype(s, aclnn::DType::F32));
        let slope = plain::round(s, &plain::div(s, &plain::sub(s, &y?, &a?)?, &b?)?)?;
        plain::mul(s, grad, &slope.to_dtype(s, grad.dtype())?)
    };
    Ok(Operation::new("remainder").input(a, unchanged).input(b, by_divisor).finish(y))
}

/// [`aclnn::ops::remainder_scalar`]. It saves nothing.
pub fn remainder_scalar(stream: &Stream, x: &Var, divisor: impl Into<Scalar>) -> Result<Var> {
    let y = plain::remainder_scalar(stream, x.value(), divisor)?;
    Ok(Operation::new("remainder_scalar").input(x, unchanged).finish(y))
}
