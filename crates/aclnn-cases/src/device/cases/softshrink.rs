//! Softshrink and its backward.

use aclnn::{bf16, f16, ops};

use crate::device::trial::{Outcome, Trial};
use crate::{Case, Real, Standard, reference};

pub(super) fn cases() -> Vec<Case> {
    let special = Case::new::<f32>("softshrink", special_values)
        .named("softshrink of NaN and infinity")
        .standard(Standard::Exact)
        .rounds(4);
    let floats = [cases_in::<f32>(), cases_in::<f16>(), cases_in::<bf16>()];
    floats.into_iter().flatten().chain([special]).collect()
}

fn cases_in<T: Real>() -> [Case; 2] {
    [
        Case::new::<T>("softshrink", forward::<T>),
        Case::new::<T>("softshrink_backward", backward::<T>),
    ]
}

fn lambda(trial: &mut Trial) -> f32 {
    trial.vary(0.3, |rng| 3.0 * rng.f32())
}

fn forward<T: Real>(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let lambda = lambda(trial);
    let most = trial.vary(2.0, |_| 4.0);
    let mut x = trial.input::<T>(&shape, -most..most)?;
    let mut out = trial.output(&shape)?;
    trial.launch(|s| ops::softshrink_into(s, &x.view(), lambda, &mut out.view_mut()))?;
    let new = trial.launch(|s| ops::softshrink(s, &x.view(), lambda))?;
    trial.launch(|s| ops::softshrink_in_place(s, &mut x.view_mut(), lambda))?;

    let definition = |&x| reference::softshrink(x, lambda.into());
    let want: Vec<f64> = x.values().iter().map(definition).collect();
    trial.expect(&out, &want)?;
    trial.expect_tensor(&new, &shape, &want)?;
    trial.expect(&x, &want)
}

fn backward<T: Real>(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let shape_of_x = trial.shape_within(&shape);
    let lambda = lambda(trial);
    let mut grad = trial.input::<T>(&shape, -4.0..4.0)?;
    let x = trial.input::<T>(&shape_of_x, -4.0..4.0)?;
    let mut out = trial.output(&shape)?;
    trial.launch(|s| {
        ops::softshrink_backward_into(s, &grad.view(), &x.view(), lambda, &mut out.view_mut())
    })?;
    let new = trial.launch(|s| ops::softshrink_backward(s, &grad.view(), &x.view(), lambda))?;
    trial.launch(|s| {
        ops::softshrink_backward_in_place(s, &mut grad.view_mut(), &x.view(), lambda)
    })?;

    let definition = |(&grad, x)| reference::softshrink_backward(grad, x, lambda.into());
    let want: Vec<f64> = grad.values().iter().zip(x.values_as(&shape)).map(definition).collect();
    trial.expect(&out, &want)?;
    trial.expect_tensor(&new, &shape, &want)?;
    trial.expect(&grad, &want)
}

fn special_values(trial: &mut Trial) -> Outcome {
    let values = [f64::NAN, f64::INFINITY].repeat(99);
    let shape = [values.len()];
    let x = trial.operand::<f32>(&shape, |_, _| values)?;
    let y = trial.launch(|s| ops::softshrink(s, &x.view(), 0.3))?;
    trial.expect_tensor(&y, &shape, &[f64::NAN, f64::INFINITY].repeat(99))
}
