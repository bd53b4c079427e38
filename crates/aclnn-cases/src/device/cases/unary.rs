//! The element-wise functions of one float tensor.

use std::ops::Range;

use aclnn::Gelu;

use super::prelude::*;
use crate::reference::functions;

/// Further below 0, `1 + erf` cancels in a kernel that computes it as written.
const GELU_INPUTS: Range<f64> = -2.0..6.0;

/// Neither half holds it.
const SLOPE: f32 = 0.3;

fn leaky_relu(x: f64) -> f64 {
    if x > 0.0 { x } else { x * f64::from(SLOPE) }
}

pub(super) fn cases() -> Vec<Case> {
    FLOATS.into_iter().flat_map(cases_in).collect()
}

fn cases_in(dtype: DType) -> Vec<Case> {
    /// The case of `ops::$name` and `ops::$name_into`, from their definition, a range of inputs, and
    /// any further argument.
    macro_rules! unary {
        ($name:ident, $name_into:ident, $definition:expr, $inputs:expr $(, $argument:expr)?) => {
            Case::new(stringify!($name), dtype, |trial| {
                let x = input(trial, $inputs)?;
                check(trial, &x, forms!($name, $name_into, &x.view() $(, $argument)?), $definition)
            })
        };
    }
    vec![
        unary!(sqrt, sqrt_into, f64::sqrt, 0.0..100.0),
        unary!(floor, floor_into, f64::floor, -40.0..40.0).exact(),
        unary!(ceil, ceil_into, f64::ceil, -40.0..40.0).exact(),
        unary!(round, round_into, f64::round_ties_even, -40.0..40.0).exact(),
        unary!(trunc, trunc_into, f64::trunc, -40.0..40.0).exact(),
        unary!(reciprocal, reciprocal_into, f64::recip, 0.01..100.0),
        unary!(erf, erf_into, functions::erf, -4.5..4.5).approximate().needs("aclnnErf", "9.1.0"),
        unary!(leaky_relu, leaky_relu_into, leaky_relu, -9.0..9.0, SLOPE),
        unary!(rsqrt, rsqrt_into, functions::rsqrt, 0.0..100.0).approximate(),
        unary!(exp, exp_into, f64::exp, -9.0..9.0).approximate(),
        unary!(log, log_into, f64::ln, 0.0..100.0).approximate(),
        unary!(log1p, log1p_into, f64::ln_1p, -1.0..3.0).approximate(),
        unary!(sin, sin_into, f64::sin, -20.0..20.0).approximate(),
        unary!(cos, cos_into, f64::cos, -20.0..20.0).approximate(),
        unary!(tanh, tanh_into, f64::tanh, -5.0..5.0).approximate(),
        unary!(sigmoid, sigmoid_into, functions::sigmoid, -9.0..9.0).approximate(),
        unary!(silu, silu_into, functions::silu, -9.0..9.0).approximate(),
        unary!(gelu, gelu_into, functions::gelu_erf, GELU_INPUTS, Gelu::Erf).approximate(),
        unary!(gelu, gelu_into, functions::gelu_tanh, GELU_INPUTS, Gelu::Tanh)
            .named(format!("gelu tanh {dtype}"))
            .approximate(),
    ]
}

/// A property test puts special values among the others.
fn input(trial: &mut Trial, range: Range<f64>) -> Result<Operand> {
    const SPECIAL: [f64; 7] = [0.0, -0.0, 1.0, -1.0, f64::INFINITY, f64::NEG_INFINITY, f64::NAN];
    let shape = trial.shape();
    trial.operand(&shape, &|trial, count| {
        let mut values = trial.numbers(count, range.clone());
        for value in values.iter_mut().step_by(5) {
            *value = trial.vary(*value, |rng| SPECIAL[rng.usize(..SPECIAL.len())]);
        }
        values
    })
}

fn check(trial: &mut Trial, x: &Operand, forms: Forms, definition: fn(f64) -> f64) -> Outcome {
    let results = trial.launch_forms(x.shape(), forms)?;
    let scale = trial.dtype.least_normal();
    trial.expect_results(&results, &x.map(|x| Want { value: definition(x), scale }))
}
