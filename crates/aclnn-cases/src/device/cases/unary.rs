//! The element-wise functions of one float tensor.

use std::ops::Range;

use aclnn::{Result, Stream, Tensor, TensorView, TensorViewMut, bf16, f16, ops};

use crate::device::trial::{Outcome, Trial};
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
    vec![unary!(sqrt, sqrt_into, f64::sqrt, 0.0..100.0)]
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

    let want: Vec<f64> = x.values().iter().copied().map(definition).collect();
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
