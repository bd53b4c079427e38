//! Norms, spreads and the logarithm of a sum of exponentials. Each saves its operand.

use aclnn::{Axes, DynTensor, Keep, Result, Stream, ops as plain};

use super::reduce::Reduced;
use super::zeros_like;
use crate::Var;

/// [`aclnn::ops::logsumexp`].
pub fn logsumexp(stream: &Stream, x: &Var, axes: impl Axes) -> Result<Var> {
    let reduced = Reduced::new(x, &axes);
    let y = plain::logsumexp(stream, x.value(), axes)?;
    let slopes = |s: &Stream, x: &DynTensor, reduced: &Reduced| {
        let y = plain::logsumexp(s, x, Keep(&reduced.axes))?;
        plain::exp(s, &plain::sub(s, x, &y)?)
    };
    Ok(reduced.by_slopes("logsumexp", x, slopes).finish(y))
}

/// [`aclnn::ops::norm`]. An element of 0 has a gradient of 0, and so has a line whose norm is 0.
pub fn norm(stream: &Stream, x: &Var, axes: impl Axes, p: f32) -> Result<Var> {
    let reduced = Reduced::new(x, &axes);
    let y = plain::norm(stream, x.value(), axes, p)?;
    let slopes = move |s: &Stream, x: &DynTensor, reduced: &Reduced| {
        if p == 0.0 {
            return zeros_like(s, x);
        }
        let signs = plain::sign(s, x)?;
        if p == 1.0 {
            return Ok(signs);
        }
        let magnitudes = plain::abs(s, x)?;
        let y = plain::norm(s, x, Keep(&reduced.axes), p)?;
        if p.is_infinite() {
            return plain::mul(s, &signs, &reduced.shares(s, &magnitudes, &y)?);
        }
        // Dividing first keeps the powers in range.
        let powers = plain::pow(s, &plain::div(s, &magnitudes, &y)?, p - 1.0)?;
        let is_flat = plain::or(s, &plain::eq_scalar(s, x, 0.0)?, &plain::eq_scalar(s, &y, 0.0)?)?;
        plain::masked_fill(s, &plain::mul(s, &signs, &powers)?, &is_flat, 0.0)
    };
    Ok(reduced.by_slopes("norm", x, slopes).finish(y))
}

/// [`aclnn::ops::var`].
pub fn var(stream: &Stream, x: &Var, axes: impl Axes, correction: usize) -> Result<Var> {
    let reduced = Reduced::new(x, &axes);
    let y = plain::var(stream, x.value(), axes, correction)?;
    let slopes = move |s: &Stream, x: &DynTensor, reduced: &Reduced| {
        slopes_of_var(s, x, reduced, correction)
    };
    Ok(reduced.by_slopes("var", x, slopes).finish(y))
}

/// [`aclnn::ops::std`](aclnn::ops::std()). A line of equal elements has a gradient of 0.
pub fn std(stream: &Stream, x: &Var, axes: impl Axes, correction: usize) -> Result<Var> {
    let reduced = Reduced::new(x, &axes);
    let y = plain::std(stream, x.value(), axes, correction)?;
    let slopes = move |s: &Stream, x: &DynTensor, reduced: &Reduced| {
        let y = plain::std(s, x, Keep(&reduced.axes), correction)?;
        let slopes =
            plain::div(s, &slopes_of_var(s, x, reduced, correction)?, &plain::muls(s, &y, 2.0)?)?;
        plain::masked_fill(s, &slopes, &plain::eq_scalar(s, &y, 0.0)?, 0.0)
    };
    Ok(reduced.by_slopes("std", x, slopes).finish(y))
}

fn slopes_of_var(
    s: &Stream,
    x: &DynTensor,
    reduced: &Reduced,
    correction: usize,
) -> Result<DynTensor> {
    let deviations = plain::sub(s, x, &plain::mean(s, x, Keep(&reduced.axes))?)?;
    plain::muls(s, &deviations, 2.0 / reduced.count().saturating_sub(correction) as f64)
}
