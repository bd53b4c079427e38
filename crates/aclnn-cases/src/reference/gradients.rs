//! The derivatives of the activations, and the gradients of the layers that normalise a line.

use std::f64::consts::{FRAC_1_SQRT_2, PI};

use super::functions::sigmoid;
use super::networks::mean;

/// The derivative of `x sigmoid(x)`.
pub fn silu_slope(x: f64) -> f64 {
    sigmoid(x) * (1.0 + x * sigmoid(-x))
}

/// The derivative of `x / 2 (1 + erf(x / √2))`.
pub fn gelu_erf_slope(x: f64) -> f64 {
    libm::erfc(-x * FRAC_1_SQRT_2) / 2.0 + x * (-x * x / 2.0).exp() / (2.0 * PI).sqrt()
}

/// The derivative of `x / 2 (1 + tanh(u))` with `u = √(2 / π) (x + 0.044715 x³)`.
pub fn gelu_tanh_slope(x: f64) -> f64 {
    let u = (2.0 / PI).sqrt() * (x + 0.044715 * x.powi(3));
    let du = (2.0 / PI).sqrt() * (1.0 + 3.0 * 0.044715 * x * x);
    (1.0 + u.tanh()) / 2.0 + x / 2.0 * du / u.cosh().powi(2)
}

/// The gradient of a line from which `normed = (x - centre) · rstd` came, given `grad`, that of `normed`.
/// The centre is the line's mean if `is_centred`, and else 0.
pub fn norm(grad: &[f64], normed: &[f64], rstd: f64, is_centred: bool) -> Vec<f64> {
    let products: Vec<f64> = grad.iter().zip(normed).map(|(grad, normed)| grad * normed).collect();
    let through_rstd = mean(&products);
    let through_mean = if is_centred { mean(grad) } else { 0.0 };
    let terms = grad.iter().zip(normed);
    terms.map(|(grad, normed)| rstd * (grad - through_mean - normed * through_rstd)).collect()
}
