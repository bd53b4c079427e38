//! AdaMax, with its numbers on the host or on the device, and the optimiser.

use aclnn::ops::{self, AdamaxElement};
use aclnn::train::Adamax;
use aclnn::{AdamaxParams, AdamaxTensors, bf16, f16};

use crate::device::comparison::Want;
use crate::device::trial::{Outcome, Trial};
use crate::{Case, Real, reference};

/// Where the five numbers of a step are.
#[derive(Clone, Copy)]
enum Numbers {
    OnHost,
    OnDevice,
}

pub(super) fn cases() -> Vec<Case> {
    let optimisers = [optimiser_case::<f32>(), optimiser_case::<f16>(), optimiser_case::<bf16>()];
    cases_in::<f32>().into_iter().chain(cases_in::<f16>()).chain(optimisers).collect()
}

fn cases_in<T: AdamaxElement + Real>() -> [Case; 2] {
    let on_host = Case::new::<T>("apply_adamax", |trial| steps::<T>(trial, Numbers::OnHost))
        .named(format!("adamax {}", T::DTYPE))
        .unrepeatable();
    let on_device =
        Case::new::<T>("apply_adamax_tensor", |trial| steps::<T>(trial, Numbers::OnDevice))
            .named(format!("adamax {}, device numbers", T::DTYPE))
            .rounds(32);
    [on_host, on_device].map(|case| case.within(T::FEW_ROUNDINGS))
}

fn definition(params: AdamaxParams) -> reference::Adamax {
    reference::Adamax {
        beta1_power: params.beta1_power.into(),
        lr: params.lr.into(),
        beta1: params.beta1.into(),
        beta2: params.beta2.into(),
        epsilon: params.epsilon.into(),
    }
}

/// Two steps with different scalars, to catch a cached executor that repeats the first.
fn steps<T: AdamaxElement + Real>(trial: &mut Trial, numbers: Numbers) -> Outcome {
    let shape = trial.shape();
    for (number, lr) in [(1, 0.1), (2, 0.5)] {
        let usual = AdamaxParams { lr, ..AdamaxParams::default() }.at_step(number);
        let params = trial.vary(usual, |rng| {
            let (lr, beta1, beta2) = (0.5 * rng.f32(), 0.95 * rng.f32(), rng.f32());
            AdamaxParams { lr, beta1, beta2, epsilon: 0.01, ..usual }.at_step(rng.u64(1..50))
        });
        step::<T>(trial, &shape, params, numbers)?;
    }
    Ok(())
}

fn step<T: AdamaxElement + Real>(
    trial: &mut Trial,
    shape: &[usize],
    params: AdamaxParams,
    numbers: Numbers,
) -> Outcome {
    // Usually no sum cancels, so that the vendor's measure applies.
    let usual = [2.0..4.0, -1.0..-0.1, 0.5..2.0, -2.0..-0.1];
    let [vars, ms, vs, grads] = trial.vary(usual, |_| [const { -4.0..4.0 }; 4]);
    let mut var = trial.state::<T>(shape, vars)?;
    let mut m = trial.state(shape, ms)?;
    let mut v = trial.state(shape, vs)?;
    let grad = trial.input(shape, grads)?;
    let AdamaxParams { beta1_power, lr, beta1, beta2, epsilon } = params;
    let five = trial.stream.upload(&[beta1_power, lr, beta1, beta2, epsilon], &[5])?;
    let tensors = AdamaxTensors {
        beta1_power: five.select(0, 0)?,
        lr: five.select(0, 1)?,
        beta1: five.select(0, 2)?,
        beta2: five.select(0, 3)?,
        epsilon: five.select(0, 4)?,
    };
    trial.launch(|s| {
        let [var, m, v] = &mut [var.view_mut(), m.view_mut(), v.view_mut()];
        match numbers {
            Numbers::OnHost => ops::apply_adamax(s, var, m, v, &grad.view(), &params),
            Numbers::OnDevice => ops::apply_adamax_tensor(s, var, m, v, &grad.view(), &tensors),
        }
    })?;

    let definition = definition(params);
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

fn optimiser_case<T: Real>() -> Case {
    Case::new::<T>("train::Adamax", optimiser::<T>)
        .named(format!("adamax optimiser {}", T::DTYPE))
        .within(T::FEW_ROUNDINGS)
        .rounds(16)
        .untimed()
}

/// Replays of one captured step, with a new learning rate for each.
fn optimiser<T: Real>(trial: &mut Trial) -> Outcome {
    let stream = trial.stream.clone();
    let shape = trial.shape();
    let mut weights = trial.state::<T>(&shape, 2.0..4.0)?;
    let grad = trial.input::<T>(&shape, -2.0..-0.1)?;
    let mut adamax = Adamax::new(&stream, &weights.view(), AdamaxParams::default())?;
    let (graph, ()) = stream.capture(|s| adamax.step(s, &mut weights.view_mut(), &grad.view()))?;

    let mut states: Vec<[f64; 3]> = weights.values().iter().map(|&var| [var, 0.0, 0.0]).collect();
    for (number, lr) in [(1, 0.1), (2, 0.5), (3, 0.25)] {
        adamax.set_lr(&stream, lr)?;
        graph.replay(&stream)?;
        let definition = definition(AdamaxParams { lr, ..AdamaxParams::default() }.at_step(number));
        for (state, &grad) in states.iter_mut().zip(grad.values()) {
            *state = definition.step(*state, grad);
        }
    }
    let want: Vec<f64> = states.iter().map(|&[var, _, _]| var).collect();
    trial.expect(&weights, &want)
}
