//! The element-wise functions that `f64` has no method for.

use std::f64::consts::{FRAC_1_SQRT_2, PI};

/// `1 / √x`.
pub fn rsqrt(x: f64) -> f64 {
    1.0 / x.sqrt()
}

/// `1 / (1 + e^-x)`.
pub fn sigmoid(x: f64) -> f64 {
    1.0 / (1.0 + (-x).exp())
}

/// `x sigmoid(x)`.
pub fn silu(x: f64) -> f64 {
    x * sigmoid(x)
}

/// `x / 2 (1 + erf(x / √2))`, written so that nothing cancels below 0.
pub fn gelu_erf(x: f64) -> f64 {
    x / 2.0 * libm::erfc(-x * FRAC_1_SQRT_2)
}

/// `x / 2 (1 + tanh(u))` with `u = √(2 / π) (x + 0.044715 x³)`, written so that nothing cancels
/// below 0.
pub fn gelu_tanh(x: f64) -> f64 {
    let u = (2.0 / PI).sqrt() * (x + 0.044715 * x.powi(3));
    x * sigmoid(2.0 * u)
}

/// The error function.
pub fn erf(x: f64) -> f64 {
    libm::erf(x)
}
