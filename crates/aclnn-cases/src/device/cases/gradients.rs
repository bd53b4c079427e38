//! The backward operators of the activations, the softmaxes and SwiGLU.

use std::ops::Range;

use aclnn::Gelu;

use super::prelude::*;
use crate::reference::networks::{along_axis, log_softmax};
use crate::reference::{functions, gradients as reference};

/// Neither half holds it.
const SLOPE: f32 = 0.3;

/// The slopes of SiLU and GELU pass through 0 further down, and the vendor's standard knows only
/// relative errors.
const RISING: Range<f64> = -0.5..6.0;

pub(super) fn cases() -> Vec<Case> {
    FLOATS.into_iter().flat_map(cases_in).map(|case| case.approximate().rounds(32)).collect()
}

fn cases_in(dtype: DType) -> Vec<Case> {
    /// The case of `ops::$name` and `ops::$name_into`, from the derivative, the usual and the random
    /// range of the saved tensor, and any further argument.
    macro_rules! activation {
        ($name:ident, $name_into:ident, $slope:expr, $usual:expr, $random:expr $(, $argument:expr)?) => {
            Case::new(stringify!($name), dtype, |trial| {
                let range = trial.vary($usual, |_| $random);
                let (grad, x) = operands(trial, range)?;
                let forms = forms!($name, $name_into, &grad.view(), &x.view() $(, $argument)?);
                check(trial, [&grad, &x], forms, $slope)
            })
        };
    }
    let leaky = |x| if x > 0.0 { 1.0 } else { f64::from(SLOPE) };
    vec![
        activation!(sigmoid_backward, sigmoid_backward_into, |y| y * (1.0 - y), 0.1..0.9, 0.0..1.0),
        activation!(tanh_backward, tanh_backward_into, |y| 1.0 - y * y, -0.9..0.9, -1.0..1.0),
        activation!(silu_backward, silu_backward_into, reference::silu_slope, RISING, -20.0..20.0),
        Case::new("leaky_relu_backward", dtype, move |trial| {
            let (grad, x) = operands(trial, -9.0..9.0)?;
            let forms = forms!(
                leaky_relu_backward,
                leaky_relu_backward_into,
                &grad.view(),
                &x.view(),
                SLOPE
            );
            check(trial, [&grad, &x], forms, leaky)
        }),
        Case::new("gelu_backward", dtype, gelu_erf),
        activation!(
            gelu_backward,
            gelu_backward_into,
            reference::gelu_tanh_slope,
            RISING,
            -12.0..12.0,
            Gelu::Tanh
        )
        .named(format!("gelu backward tanh {dtype}")),
        Case::new("softmax_backward", dtype, |trial| softmax(trial, false)),
        Case::new("log_softmax_backward", dtype, |trial| softmax(trial, true)),
        Case::new("swiglu_backward", dtype, swiglu),
    ]
}

/// Magnitudes from 1 to 2 with either sign, so that few results lie near 0.
pub(super) fn gradient(trial: &mut Trial, shape: &[usize]) -> Result<Operand> {
    trial.operand(shape, &|trial, count| {
        trial.numbers(count, -1.0..1.0).into_iter().map(|it| it + it.signum()).collect()
    })
}

/// A gradient, and a tensor from the forward call that broadcasts to its shape.
fn operands(trial: &mut Trial, range: Range<f64>) -> Result<(Operand, Operand)> {
    let shape = trial.shape();
    let saved_shape = trial.shape_within(&shape);
    Ok((gradient(trial, &shape)?, trial.input(&saved_shape, range)?))
}

fn check(
    trial: &mut Trial,
    [grad, x]: [&Operand; 2],
    forms: Forms,
    slope: fn(f64) -> f64,
) -> Outcome {
    let results = trial.launch_forms(grad.shape(), forms)?;
    // A slope is a sum of terms up to 1, which may cancel.
    let definition = |(grad, x)| Want { value: grad * slope(x), scale: 0.05 };
    let want: Vec<Want> =
        grad.values().iter().zip(x.values_as(grad.shape())).map(definition).collect();
    trial.expect_results(&results, &want)
}

/// A property test also takes the composed route, which divides by `x`, and so has some zeros.
fn gelu_erf(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let saved_shape = trial.shape_within(&shape);
    let range = trial.vary(RISING, |_| -12.0..12.0);
    let grad = gradient(trial, &shape)?;
    let x = trial.operand(&saved_shape, &|trial, count| {
        let values = trial.numbers(count, range.clone());
        let mut vary = |usual| trial.vary(usual, |rng| if rng.u8(..8) == 0 { 0.0 } else { usual });
        values.into_iter().map(&mut vary).collect()
    })?;
    let is_composed = trial.vary(false, |rng| rng.u8(..3) == 0);
    let device = trial.stream.device().clone();
    let mut run = || {
        let forms = forms!(gelu_backward, gelu_backward_into, &grad.view(), &x.view(), Gelu::Erf);
        check(trial, [&grad, &x], forms, reference::gelu_erf_slope)
    };
    if is_composed { ops::composing(&device, run) } else { run() }
}

fn softmax(trial: &mut Trial, is_log: bool) -> Outcome {
    let shape = trial.shape();
    let last = shape.len().saturating_sub(1);
    let axis = trial.vary(last, |rng| rng.usize(..=last));
    let grad = gradient(trial, &shape)?;
    let y = trial.operand(&shape, &|trial, count| {
        let scores = trial.numbers(count, -1.0..1.0);
        // A benchmark asks for one row.
        let logs = match trial.side() {
            Some(_) => log_softmax(&scores),
            None => along_axis(&scores, &shape, axis, log_softmax),
        };
        logs.into_iter().map(|log| if is_log { log } else { log.exp() }).collect()
    })?;
    let results = if is_log {
        let forms =
            forms!(log_softmax_backward, log_softmax_backward_into, &grad.view(), &y.view(), axis);
        trial.launch_forms(&shape, forms)?
    } else {
        let forms = forms!(softmax_backward, softmax_backward_into, &grad.view(), &y.view(), axis);
        trial.launch_forms(&shape, forms)?
    };

    let pairs = || grad.values().iter().zip(y.values());
    let terms: Vec<f64> = pairs().map(|(grad, y)| if is_log { *grad } else { grad * y }).collect();
    let sums = along_axis(&terms, &shape, axis, |line| vec![line.iter().sum(); line.len()]);
    let definition = |((grad, y), sum): ((&f64, &f64), f64)| {
        if is_log {
            Want { value: grad - y.exp() * sum, scale: 0.1 }
        } else {
            Want { value: y * (grad - sum), scale: 0.1 * y }
        }
    };
    trial.expect_results(&results, &Vec::from_iter(pairs().zip(sums).map(definition)))
}

fn swiglu(trial: &mut Trial) -> Outcome {
    let mut shape = trial.shape();
    let width = shape.pop().unwrap_or(1);
    let grad = gradient(trial, &[&shape[..], &[width]].concat())?;
    shape.push(2 * width);
    let range = trial.vary(0.5..6.0, |_| -8.0..8.0);
    let x = trial.input(&shape, range)?;
    let forms = forms!(swiglu_backward, swiglu_backward_into, &grad.view(), &x.view());
    let results = trial.launch_forms(&shape, forms)?;

    let mut want = Vec::new();
    for (grad, row) in grad.values().chunks(width.max(1)).zip(x.values().chunks(2 * width.max(1))) {
        let (gate, up) = row.split_at(width);
        let of_gates = (0..width).map(|i| grad[i] * up[i] * reference::silu_slope(gate[i]));
        let of_ups = (0..width).map(|i| grad[i] * functions::silu(gate[i]));
        want.extend(of_gates.chain(of_ups).map(|value| Want { value, scale: 0.2 }));
    }
    trial.expect_results(&results, &want)
}
