//! AdaMax.

use aclnn::ops::{self, AdamaxElement};
use aclnn::{AdamaxParams, f16};

use crate::device::comparison::Want;
use crate::device::trial::{Outcome, Trial};
use crate::{Case, Real, reference};

pub(super) fn cases() -> Vec<Case> {
    vec![case::<f32>(), case::<f16>()]
}

fn case<T: AdamaxElement + Real>() -> Case {
    Case::new::<T>("apply_adamax", steps::<T>)
        .named(format!("adamax {}", T::DTYPE))
        .within(T::FEW_ROUNDINGS)
        .unrepeatable()
}

/// Two steps with different scalars, to catch a cached executor that repeats the first.
fn steps<T: AdamaxElement + Real>(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    for (number, lr) in [(1, 0.1), (2, 0.5)] {
        let usual = AdamaxParams { lr, ..AdamaxParams::default() }.at_step(number);
        let params = trial.vary(usual, |rng| {
            let (lr, beta1, beta2) = (0.5 * rng.f32(), 0.95 * rng.f32(), rng.f32());
            AdamaxParams { lr, beta1, beta2, epsilon: 0.01, ..usual }.at_step(rng.u64(1..50))
        });
        step::<T>(trial, &shape, params)?;
    }
    Ok(())
}

fn step<T: AdamaxElement + Real>(
    trial: &mut Trial,
    shape: &[usize],
    params: AdamaxParams,
) -> Outcome {
    // Usually no sum cancels, so that the vendor's measure applies.
    let usual = [2.0..4.0, -1.0..-0.1, 0.5..2.0, -2.0..-0.1];
    let [vars, ms, vs, grads] = trial.vary(usual, |_| [const { -4.0..4.0 }; 4]);
    let mut var = trial.state::<T>(shape, vars)?;
    let mut m = trial.state(shape, ms)?;
    let mut v = trial.state(shape, vs)?;
    let grad = trial.input(shape, grads)?;
    trial.launch(|s| {
        let [var, m, v] = &mut [var.view_mut(), m.view_mut(), v.view_mut()];
        ops::apply_adamax(s, var, m, v, &grad.view(), &params)
    })?;

    let definition = reference::Adamax {
        beta1_power: params.beta1_power.into(),
        lr: params.lr.into(),
        beta1: params.beta1.into(),
        beta2: params.beta2.into(),
        epsilon: params.epsilon.into(),
    };
    let state = [var, m, v];
    for (which, got) in state.iter().enumerate() {
        let of_element = |(index, &grad): (usize, &f64)| {
            let before = state.each_ref().map(|operand| operand.values()[index]);
            Want { value: definition.step(before, grad)[which], scale: 1.0 }
        };
        let want: Vec<Want> = grad.values().iter().enumerate().map(of_element).collect();
        trial.expect(got, &want)?;
    }
    Ok(())
}
