//! Adds.

use aclnn::Scalar;

use super::prelude::*;
use crate::reference;

pub(super) fn cases() -> Vec<Case> {
    let within = |error| Standard::Share { error, share: error };
    vec![
        Case::new("adds", DType::F32, floats).standard(within(1e-4)),
        Case::new("adds", DType::F16, floats).standard(within(1e-3)),
        Case::new("adds", DType::Bf16, floats).standard(within(1e-3)),
        Case::new("adds", DType::I16, |trial| integers(trial, 3e4)),
        Case::new("adds", DType::I32, |trial| integers(trial, 1e9)),
        Case::new("adds", DType::I64, |trial| integers(trial, 1e9)),
    ]
}

fn floats(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    // The binding takes another route for a tiny value.
    let values = trial.vary(vec![-0.7, 1e-5], |rng| {
        vec![between(rng, &(-9.0..9.0)) as f32 * 10f32.powi(rng.i32(-7..3))]
    });
    for value in values {
        // The elements have the value's own scale, where rounding it early would show.
        let most = 4.0 * f64::from(value.abs());
        every_form(trial, &shape, most, value.into(), &|x| reference::adds(x, value))?;
    }
    every_form(trial, &shape, 4.0, 3.into(), &|x| reference::adds(x, 3.0))
}

fn integers(trial: &mut Trial, most: f64) -> Outcome {
    let shape = trial.shape();
    let float = trial.vary(-0.7, |rng| between(rng, &(-99.0..99.0)) as f32);
    every_form(trial, &shape, most, float.into(), &|x| reference::adds(x, float))?;
    // The binding takes another route for a short `i16` tensor.
    for shape in [&shape[..], &[99]] {
        let integer = trial.vary(3, |rng| rng.i32(-999..999));
        let as_float = trial.vary(shape.len() > 1, Rng::bool);
        let value = if as_float { f64::from(integer).into() } else { integer.into() };
        every_form(trial, shape, most, value, &|x| x + f64::from(integer))?;
    }
    Ok(())
}

/// Adds `value` to elements between `-most` and `most`.
fn every_form(
    trial: &mut Trial,
    shape: &[usize],
    most: f64,
    value: Scalar,
    definition: &dyn Fn(f64) -> f64,
) -> Outcome {
    let mut x = trial.input(shape, -most..most)?;
    let results = trial.launch_forms(shape, forms!(adds, adds_into, &x.view(), value))?;
    trial.launch(|s| ops::adds_in_place(s, &mut x.view_mut(), value))?;

    let want = x.map(definition);
    trial.expect_results(&results, &want)?;
    trial.expect(&x, &want)
}
