//! Element-wise formulas with one output.
//!
//! In a formula, the names before the `;` are tensors, each seen as a vector of f32 with the methods
//! of `fearless_simd`. Those after it are scalars, each an f32. Operands of other dtypes are
//! converted on the way in and out, so a formula is compiled once for each instruction set.
//!
//! The `elementary` functions take two vectors at a time. A formula that calls one marks each tensor as
//! a `Pair`, and writes its own steps with `both!`.
//!
//! A helper that a formula calls must be `#[cfg_attr(optimised, inline(always))]`, or it is not
//! vectorised. It is given the instruction set `S`. A formula of one tensor that CANN also computes in
//! f64 ends with a plain function for that.
//!
//! An error is given in ULP: the distance between neighbouring f32 values at the true result. A
//! test checks each bound on samples from all of f32, on every instruction set.

use fearless_simd::prelude::*;

use super::mapping::formula;
use crate::simd::{both, elementary};

/// The coefficients of x and x³ in the tanh form of GELU.
const LINEAR: f64 = std::f64::consts::FRAC_2_SQRT_PI * std::f64::consts::SQRT_2;
const CUBIC: f64 = LINEAR * 0.044_715;

formula! {
    /// `x + a / b * value`, where the product and the sum are rounded once.
    fn addcdiv(x, a, b; value) {
        (a / b).mul_add_precise(value, x)
    }
}

formula! {
    /// The square root, correctly rounded.
    fn sqrt(x) {
        x.sqrt()
    }
    in f64: f64::sqrt
}

formula! {
    /// `1 / √x`, within 1.5 ULP.
    fn rsqrt(x) {
        x.token().splat(1.0) / x.sqrt()
    }
    in f64: |x| 1.0 / x.sqrt()
}

formula! {
    /// `e^x`, within 1.2 ULP.
    fn exp(x: Pair) {
        elementary::exp::<S>(x)
    }
    in f64: f64::exp
}

formula! {
    /// The natural logarithm, within 1.5 ULP.
    fn log(x: Pair) {
        elementary::log::<S>(x)
    }
    in f64: f64::ln
}

formula! {
    /// `ln(1 + x)`, within 2 ULP.
    fn log1p(x: Pair) {
        let sum = both!(x => x + 1.0);
        // `1 + x` is `sum + lost`, whose logarithm is larger than that of `sum` by `lost / sum`.
        let correction = both!(x, sum => (x - (sum - 1.0)) / sum);
        let log = elementary::log::<S>(sum);
        both!(x, sum, correction, log => {
            // At -1 and at infinity the correction is NaN.
            let corrected = log.abs().simd_lt(f32::INFINITY).select(log + correction, log);
            // This keeps the sign of a zero.
            sum.simd_eq(1.0).select(x, corrected)
        })
    }
    in f64: f64::ln_1p
}

formula! {
    /// The sine, within 1.7 ULP.
    fn sin(x: Pair) {
        elementary::sin::<S>(x)
    }
    in f64: f64::sin
}

formula! {
    /// The cosine, within 1.7 ULP.
    fn cos(x: Pair) {
        elementary::cos::<S>(x)
    }
    in f64: f64::cos
}

formula! {
    /// The hyperbolic tangent, within 3 ULP.
    fn tanh(x: Pair) {
        elementary::tanh::<S>(x)
    }
}

formula! {
    /// `1 / (1 + e^-x)`, within 3 ULP.
    fn sigmoid(x: Pair) {
        elementary::times_sigmoid::<S>([x[0].token().splat(1.0); 2], x)
    }
    in f64: |x| 1.0 / (1.0 + (-x).exp())
}

formula! {
    /// `x / (1 + e^-x)`, within 4 ULP.
    fn silu(x: Pair) {
        elementary::times_sigmoid::<S>(x, x)
    }
}

formula! {
    /// `x Φ(x)`, within 10 ULP. Below 0 the rounding of x² adds up to x² ULP.
    fn gelu_erf(x: Pair) {
        let share = elementary::normal_cdf::<S>(x);
        both!(x, share => x * share)
    }
}

formula! {
    /// `x / (1 + e^-z)` with `z = √(8/π) (x + 0.044715 x³)`, within 4 ULP. Below 0 the rounding of
    /// z adds up to 4 |z| ULP.
    fn gelu_tanh(x: Pair) {
        let z = both!(x => x * (x * x).mul_add(CUBIC as f32, LINEAR as f32));
        elementary::times_sigmoid::<S>(x, z)
    }
}

formula! {
    /// The nearest whole number that is no larger.
    fn floor(x) {
        x.floor()
    }
    in f64: f64::floor
}

formula! {
    /// The nearest whole number that is no smaller.
    fn ceil(x) {
        x.ceil()
    }
    in f64: f64::ceil
}

formula! {
    /// The nearest whole number, or the even one of two.
    fn round(x) {
        x.round_ties_even()
    }
    in f64: f64::round_ties_even
}

formula! {
    /// The nearest whole number toward 0.
    fn trunc(x) {
        x.trunc()
    }
}

formula! {
    /// `1 / x`, correctly rounded.
    fn reciprocal(x) {
        x.token().splat(1.0) / x
    }
    in f64: f64::recip
}

formula! {
    /// The error function, within 2 ULP.
    fn erf(x: Pair) {
        elementary::erf::<S>(x)
    }
}

formula! {
    /// `x` where it is above 0, else `x * slope`.
    fn leaky_relu(x; slope) {
        x.simd_gt(0.0).select(x, x * slope)
    }
}

formula! {
    /// `grad` where `x` is above 0, else `grad * slope`.
    fn leaky_relu_backward(grad, x; slope) {
        x.simd_gt(0.0).select(grad, grad * slope)
    }
}

formula! {
    /// `grad` times the derivative of [`sigmoid`], whose result is `y`.
    fn sigmoid_backward(grad, y) {
        grad * (-y + 1.0) * y
    }
}

formula! {
    /// `grad` times the derivative of [`tanh`], whose result is `y`.
    fn tanh_backward(grad, y) {
        // Unlike `1 - y²`, this does not cancel near ±1.
        grad * ((-y + 1.0) * (y + 1.0))
    }
}

formula! {
    /// `grad` times the derivative of [`silu`] at `x`.
    fn silu_backward(grad: Pair, x: Pair) {
        let [sigmoid, slope] = elementary::sigmoid_and_slope::<S>(x);
        both!(grad, x, sigmoid, slope => grad * x.mul_add(slope, sigmoid))
    }
}

formula! {
    /// `grad` times the derivative of [`gelu_erf`] at `x`.
    fn gelu_erf_backward(grad: Pair, x: Pair) {
        let [share, density] = elementary::normal_cdf_and_density::<S>(x);
        both!(grad, x, share, density => grad * x.mul_add(density, share))
    }
}

formula! {
    /// `grad` times the derivative of [`gelu_tanh`] at `x`. That is 0 at -∞, and 1 at +∞.
    fn gelu_tanh_backward(grad: Pair, x: Pair) {
        let z = both!(x => x * (x * x).mul_add(CUBIC as f32, LINEAR as f32));
        let [sigmoid, slope] = elementary::sigmoid_and_slope::<S>(z);
        both!(grad, x, sigmoid, slope => {
            let factor = x * (x * x).mul_add((3.0 * CUBIC) as f32, LINEAR as f32);
            // The slope vanishes long before the factor overflows.
            grad * slope.simd_eq(0.0).select(sigmoid, factor.mul_add(slope, sigmoid))
        })
    }
}
