//! The element-wise functions of one float tensor.

use std::ops::Range;

use aclnn::{Gelu, Result, Stream, Tensor, TensorView, TensorViewMut, bf16, f16, ops};

use crate::device::comparison::Want;
use crate::device::trial::{Outcome, Trial};
use crate::reference::functions;
use crate::{Case, Real};

/// The case of `ops::$name` and `ops::$name_into`, from their definition and a range of inputs.
macro_rules! unary {
    ($name:ident, $name_into:ident, $definition:expr, $inputs:expr) => {
        Case::new::<T>(stringify!($name), |trial| {
            let forms = Forms::<T> {
                name: stringify!($name),
                new: |stream, x| ops::$name(stream, x),
                into: |stream, x, out| ops::$name_into(stream, x, out),
            };
            check(trial, forms, $definition, $inputs)
        })
    };
}

fn cases_in<T: Real>() -> Vec<Case> {
    let close = T::FEW_ROUNDINGS;
    vec![
        unary!(sqrt, sqrt_into, f64::sqrt, 0.0..100.0),
        unary!(rsqrt, rsqrt_into, functions::rsqrt, 0.0..100.0).within(close),
        unary!(exp, exp_into, f64::exp, -9.0..9.0).within(close),
        unary!(log, log_into, f64::ln, 0.0..100.0).within(close),
        unary!(sin, sin_into, f64::sin, -20.0..20.0).within(close),
        unary!(cos, cos_into, f64::cos, -20.0..20.0).within(close),
        unary!(tanh, tanh_into, f64::tanh, -5.0..5.0).within(close),
        unary!(sigmoid, sigmoid_into, functions::sigmoid, -9.0..9.0).within(close),
        unary!(silu, silu_into, functions::silu, -9.0..9.0).within(close),
        Case::new::<T>("gelu", gelu_erf::<T>).within(close),
        Case::new::<T>("gelu", gelu_tanh::<T>)
            .named(format!("gelu tanh {}", T::DTYPE))
            .within(close),
    ]
}

/// Further below 0, `1 + erf` cancels in a kernel that computes it as written.
const GELU_INPUTS: Range<f64> = -2.0..6.0;

fn gelu_erf<T: Real>(trial: &mut Trial) -> Outcome {
    let forms = Forms::<T> {
        name: "gelu",
        new: |stream, x| ops::gelu(stream, x, Gelu::Erf),
        into: |stream, x, out| ops::gelu_into(stream, x, Gelu::Erf, out),
    };
    check(trial, forms, functions::gelu_erf, GELU_INPUTS)
}

fn gelu_tanh<T: Real>(trial: &mut Trial) -> Outcome {
    let forms = Forms::<T> {
        name: "gelu",
        new: |stream, x| ops::gelu(stream, x, Gelu::Tanh),
        into: |stream, x, out| ops::gelu_into(stream, x, Gelu::Tanh, out),
    };
    check(trial, forms, functions::gelu_tanh, GELU_INPUTS)
}

pub(super) fn cases() -> Vec<Case> {
    [cases_in::<f32>(), cases_in::<f16>(), cases_in::<bf16>()].into_iter().flatten().collect()
}

struct Forms<T> {
    name: &'static str,
    new: fn(&Stream, &TensorView<T>) -> Result<Tensor<T>>,
    into: fn(&Stream, &TensorView<T>, &mut TensorViewMut<T>) -> Result<()>,
}

fn check<T: Real>(
    trial: &mut Trial,
    forms: Forms<T>,
    definition: fn(f64) -> f64,
    inputs: Range<f64>,
) -> Outcome {
    const SPECIAL: [f64; 7] = [0.0, -0.0, 1.0, -1.0, f64::INFINITY, f64::NEG_INFINITY, f64::NAN];
    let shape = trial.shape();
    let x = trial.operand::<T>(&shape, |trial, count| {
        // A property test puts special values among the others.
        let mut values = trial.numbers(count, inputs);
        for value in values.iter_mut().step_by(5) {
            *value = trial.vary(*value, |rng| SPECIAL[rng.usize(..SPECIAL.len())]);
        }
        values
    })?;
    let mut out = trial.output(&shape)?;
    trial.launch(|s| (forms.into)(s, &x.view(), &mut out.view_mut()))?;
    let new = trial.launch(|s| (forms.new)(s, &x.view()))?;

    let want = |&x: &f64| Want { value: definition(x), scale: T::LEAST_NORMAL };
    let want: Vec<Want> = x.values().iter().map(want).collect();
    trial.expect(&out, &want)?;
    trial.expect_tensor(&new, &shape, &want)?;

    let mut misfit = trial.stream.empty(&[1000])?;
    let refusal = (forms.into)(&trial.stream, &x.view(), &mut misfit.view_mut());
    let reason = format!("{}: out has shape [1000]", forms.name);
    if !refusal.is_err_and(|error| error.to_string().starts_with(&reason)) {
        trial.comparison.fail("an output of another shape was not refused".into());
    }
    Ok(())
}
