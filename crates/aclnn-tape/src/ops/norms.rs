//! Layer norm and RMS norm. Each saves its operand, its weight, and a number or two for each normalised group.

use aclnn::{DynTensor, NormStatistics, Result, Stream, Wanted, ops as plain};

use super::arithmetic::sum_of;
use crate::{Operation, Var};

/// [`aclnn::ops::layer_norm`]. It saves `x` and `weight`.
pub fn layer_norm(stream: &Stream, x: &Var, weight: &Var, bias: &Var, eps: f32) -> Result<Var> {
    if ![x, weight, bias].into_iter().any(Var::is_tracked) {
        return plain::layer_norm(stream, x.value(), weight.value(), bias.value(), eps)
            .map(Var::from);
    }
    tracked_layer_norm("layer_norm", stream, x, weight.shape(), [Some(weight), Some(bias)], eps)
}

/// [`aclnn::ops::layer_norm_over`]. It saves `x` and `weight`.
pub fn layer_norm_over(
    stream: &Stream,
    x: &Var,
    shape: &[usize],
    weight: Option<&Var>,
    bias: Option<&Var>,
    eps: f32,
) -> Result<Var> {
    if ![Some(x), weight, bias].into_iter().flatten().any(Var::is_tracked) {
        let [weight, bias] = [weight, bias].map(|it| it.map(|it| it.value().view()));
        return plain::layer_norm_over(stream, x.value(), shape, weight, bias, eps).map(Var::from);
    }
    tracked_layer_norm("layer_norm_over", stream, x, shape, [weight, bias], eps)
}

/// [`aclnn::ops::rms_norm`]. It saves `x` and `weight`.
pub fn rms_norm(stream: &Stream, x: &Var, weight: &Var, eps: f32) -> Result<Var> {
    if !x.is_tracked() && !weight.is_tracked() {
        return plain::rms_norm(stream, x.value(), weight.value(), eps).map(Var::from);
    }
    let view = Some(weight.value().view());
    let (y, statistics) =
        plain::rms_norm_with_statistics(stream, x.value(), weight.shape(), view, eps)?;
    Ok(rms_operation("rms_norm", x, Some(weight), statistics).finish(y))
}

/// [`aclnn::ops::rms_norm_over`]. It saves `x` and `weight`.
pub fn rms_norm_over(
    stream: &Stream,
    x: &Var,
    shape: &[usize],
    weight: Option<&Var>,
    eps: f32,
) -> Result<Var> {
    let view = weight.map(|it| it.value().view());
    if !x.is_tracked() && !weight.is_some_and(Var::is_tracked) {
        return plain::rms_norm_over(stream, x.value(), shape, view, eps).map(Var::from);
    }
    let (y, statistics) = plain::rms_norm_with_statistics(stream, x.value(), shape, view, eps)?;
    Ok(rms_operation("rms_norm_over", x, weight, statistics).finish(y))
}

/// [`aclnn::ops::add_rms_norm`], which gives the norm and the sum. It saves the sum and `weight`.
pub fn add_rms_norm(
    stream: &Stream,
    x: &Var,
    residual: &Var,
    weight: &Var,
    eps: f32,
) -> Result<(Var, Var)> {
    const NAME: &str = "add_rms_norm";
    let [a, b, factors] = [x, residual, weight].map(Var::value);
    if ![x, residual, weight].into_iter().any(Var::is_tracked) {
        let (normed, sum) = plain::add_rms_norm(stream, a, b, factors, eps)?;
        return Ok((normed.into(), sum.into()));
    }
    let (normed, sum, statistics) =
        plain::add_rms_norm_with_statistics(stream, a, b, factors, eps)?;
    let sum = sum_of(NAME, x, residual).finish(sum);
    Ok((rms_operation(NAME, &sum, Some(weight), statistics).finish(normed), sum))
}

fn tracked_layer_norm(
    name: &'static str,
    stream: &Stream,
    x: &Var,
    shape: &[usize],
    [weight, bias]: [Option<&Var>; 2],
    eps: f32,
) -> Result<Var> {
    let [factors, terms] = [weight, bias].map(|it| it.map(|it| it.value().view()));
    let (y, statistics) =
        plain::layer_norm_with_statistics(stream, x.value(), shape, factors, terms, eps)?;
    let saved_x = x.value().clone();
    let saved_weight = weight.map(|it| it.value().clone());
    let rule = move |s: &Stream, grad: &DynTensor, [x, weight, bias]: [bool; 3]| {
        let (factors, wanted) =
            (saved_weight.as_ref().map(DynTensor::view), Wanted { x, weight, bias });
        let gradients =
            plain::layer_norm_backward(s, grad, &saved_x, factors, &statistics, wanted)?;
        Ok([gradients.x, gradients.weight, gradients.bias])
    };
    Ok(Operation::new(name).inputs([Some(x), weight, bias], rule).finish(y))
}

fn rms_operation(
    name: &'static str,
    x: &Var,
    weight: Option<&Var>,
    statistics: NormStatistics,
) -> Operation {
    let saved_x = x.value().clone();
    let saved_weight = weight.map(|it| it.value().clone());
    Operation::new(name).inputs([Some(x), weight], move |s, grad, [x, weight]| {
        let (factors, wanted) =
            (saved_weight.as_ref().map(DynTensor::view), Wanted { x, weight, bias: false });
        let gradients = plain::rms_norm_backward(s, grad, &saved_x, factors, &statistics, wanted)?;
        Ok([gradients.x, gradients.weight])
    })
}
