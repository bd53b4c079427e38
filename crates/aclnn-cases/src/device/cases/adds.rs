//! Adds.

use aclnn::ops::{self, AddsElement};
use aclnn::{Scalar, bf16, f16};
use fastrand::Rng;

use crate::device::trial::{Outcome, Trial, between};
use crate::{Case, Number, Standard, reference};

pub(super) fn cases() -> Vec<Case> {
    let within = |error| Standard::Share { error, share: error };
    vec![
        Case::new::<f32>("adds", floats::<f32>).standard(within(1e-4)),
        Case::new::<f16>("adds", floats::<f16>).standard(within(1e-3)),
        Case::new::<bf16>("adds", floats::<bf16>).standard(within(1e-3)),
        Case::new::<i16>("adds", |trial| integers::<i16>(trial, 3e4)),
        Case::new::<i32>("adds", |trial| integers::<i32>(trial, 1e9)),
        Case::new::<i64>("adds", |trial| integers::<i64>(trial, 1e9)),
    ]
}

fn floats<T: AddsElement + Number>(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    // The binding takes another route for a tiny value.
    let values = trial.vary(vec![-0.7, 1e-5], |rng| {
        vec![between(rng, &(-9.0..9.0)) as f32 * 10f32.powi(rng.i32(-7..3))]
    });
    for value in values {
        // The elements have the value's own scale, where rounding it early would show.
        let most = 4.0 * f64::from(value.abs());
        every_form::<T>(trial, &shape, most, value.into(), &|x| reference::adds(x, value))?;
    }
    every_form::<T>(trial, &shape, 4.0, 3.into(), &|x| reference::adds(x, 3.0))
}

fn integers<T: AddsElement + Number>(trial: &mut Trial, most: f64) -> Outcome {
    let shape = trial.shape();
    let float = trial.vary(-0.7, |rng| between(rng, &(-99.0..99.0)) as f32);
    every_form::<T>(trial, &shape, most, float.into(), &|x| reference::adds(x, float))?;
    // The binding takes another route for a short `i16` tensor.
    for shape in [&shape[..], &[99]] {
        let integer = trial.vary(3, |rng| rng.i32(-999..999));
        let as_float = trial.vary(shape.len() > 1, Rng::bool);
        let value = if as_float { f64::from(integer).into() } else { integer.into() };
        every_form::<T>(trial, shape, most, value, &|x| x + f64::from(integer))?;
    }
    Ok(())
}

/// Adds `value` to elements between `-most` and `most`.
fn every_form<T: AddsElement + Number>(
    trial: &mut Trial,
    shape: &[usize],
    most: f64,
    value: Scalar,
    definition: &dyn Fn(f64) -> f64,
) -> Outcome {
    let mut x = trial.input::<T>(shape, -most..most)?;
    let mut out = trial.output(shape)?;
    trial.launch(|s| ops::adds_into(s, &x.view(), value, &mut out.view_mut()))?;
    let new = trial.launch(|s| ops::adds(s, &x.view(), value))?;
    trial.launch(|s| ops::adds_in_place(s, &mut x.view_mut(), value))?;

    let want: Vec<f64> = x.values().iter().map(|&x| definition(x)).collect();
    trial.expect(&out, &want)?;
    trial.expect_tensor(&new, shape, &want)?;
    trial.expect(&x, &want)
}
