//! Softshrink and its backward.

use super::prelude::*;
use crate::reference;

pub(super) fn cases() -> Vec<Case> {
    let special = Case::new("softshrink", DType::F32, special_values)
        .named("softshrink of NaN and infinity")
        .exact()
        .rounds(4);
    FLOATS.into_iter().flat_map(cases_in).chain([special]).collect()
}

fn cases_in(dtype: DType) -> [Case; 2] {
    [Case::new("softshrink", dtype, forward), Case::new("softshrink_backward", dtype, backward)]
}

fn lambda(trial: &mut Trial) -> f32 {
    trial.vary(0.3, |rng| 3.0 * rng.f32())
}

fn forward(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let lambda = lambda(trial);
    let most = trial.vary(2.0, |_| 4.0);
    let mut x = trial.input(&shape, -most..most)?;
    let results =
        trial.launch_forms(&shape, forms!(softshrink, softshrink_into, &x.view(), lambda))?;
    trial.launch(|s| ops::softshrink_in_place(s, &mut x.view_mut(), lambda))?;

    let want = x.map(|x| reference::softshrink(x, lambda.into()));
    trial.expect_results(&results, &want)?;
    trial.expect(&x, &want)
}

fn backward(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let shape_of_x = trial.shape_within(&shape);
    let lambda = lambda(trial);
    let mut grad = trial.input(&shape, -4.0..4.0)?;
    let x = trial.input(&shape_of_x, -4.0..4.0)?;
    let results = trial.launch_forms(
        &shape,
        forms!(softshrink_backward, softshrink_backward_into, &grad.view(), &x.view(), lambda),
    )?;
    trial.launch(|s| {
        ops::softshrink_backward_in_place(s, &mut grad.view_mut(), &x.view(), lambda)
    })?;

    let definition = |(&grad, x)| reference::softshrink_backward(grad, x, lambda.into());
    let want: Vec<f64> = grad.values().iter().zip(x.values_as(&shape)).map(definition).collect();
    trial.expect_results(&results, &want)?;
    trial.expect(&grad, &want)
}

fn special_values(trial: &mut Trial) -> Outcome {
    let values = [f64::NAN, f64::INFINITY].repeat(99);
    let shape = [values.len()];
    let x = trial.operand(&shape, &|_, _| values.clone())?;
    let y = trial.launch(|s| ops::softshrink(s, &x.view(), 0.3))?;
    trial.expect_tensor(&y, &shape, &values)
}
