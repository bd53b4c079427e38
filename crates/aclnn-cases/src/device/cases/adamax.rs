//! AdaMax, with its numbers on the host or on the device, and the optimiser.

use aclnn::train::Adamax;
use aclnn::{AdamaxParams, AdamaxTensors};

use super::prelude::*;
use crate::reference;

/// Where the five numbers of a step are.
#[derive(Clone, Copy)]
enum Numbers {
    OnHost,
    OnDevice,
}

pub(super) fn cases() -> Vec<Case> {
    let steps = [DType::F32, DType::F16].into_iter().flat_map(cases_in);
    steps.chain(FLOATS.map(optimiser_case)).map(Case::approximate).collect()
}

fn cases_in(dtype: DType) -> [Case; 2] {
    let on_host = Case::new("apply_adamax", dtype, |trial| steps(trial, Numbers::OnHost))
        .named(format!("adamax {dtype}"))
        .unrepeatable();
    let on_device =
        Case::new("apply_adamax_tensor", dtype, |trial| steps(trial, Numbers::OnDevice))
            .named(format!("adamax {dtype}, device numbers"))
            .rounds(32);
    [on_host, on_device]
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
fn steps(trial: &mut Trial, numbers: Numbers) -> Outcome {
    let shape = trial.shape();
    for (number, lr) in [(1, 0.1), (2, 0.5)] {
        let usual = AdamaxParams { lr, ..AdamaxParams::default() }.at_step(number);
        let params = trial.vary(usual, |rng| {
            let (lr, beta1, beta2) = (0.5 * rng.f32(), 0.95 * rng.f32(), rng.f32());
            AdamaxParams { lr, beta1, beta2, epsilon: 0.01, ..usual }.at_step(rng.u64(1..50))
        });
        step(trial, &shape, params, numbers)?;
    }
    Ok(())
}

fn step(trial: &mut Trial, shape: &[usize], params: AdamaxParams, numbers: Numbers) -> Outcome {
    // Usually no sum cancels, so that the vendor's measure applies.
    let usual = [2.0..4.0, -1.0..-0.1, 0.5..2.0, -2.0..-0.1];
    let [vars, ms, vs, grads] = trial.vary(usual, |_| [const { -4.0..4.0 }; 4]);
    let mut var = trial.state(shape, vars)?;
    let mut m = trial.state(shape, ms)?;
    let mut v = trial.state(shape, vs)?;
    let grad = trial.input(shape, grads)?;
    let AdamaxParams { beta1_power, lr, beta1, beta2, epsilon } = params;
    let number = |value: f32| trial.resource(|s| s.upload(&[value], &[]));
    let [beta1_power, lr, beta1, beta2, epsilon] =
        [number(beta1_power)?, number(lr)?, number(beta1)?, number(beta2)?, number(epsilon)?];
    let tensors = || AdamaxTensors {
        beta1_power: beta1_power.get().view(),
        lr: lr.get().view(),
        beta1: beta1.get().view(),
        beta2: beta2.get().view(),
        epsilon: epsilon.get().view(),
    };
    trial.launch(|s| {
        let [var, m, v] = &mut [var.view_mut(), m.view_mut(), v.view_mut()];
        match numbers {
            Numbers::OnHost => ops::apply_adamax(s, var, m, v, &grad.view(), &params),
            Numbers::OnDevice => ops::apply_adamax_tensor(s, var, m, v, &grad.view(), &tensors()),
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

fn optimiser_case(dtype: DType) -> Case {
    let case = Case::new("train::Adamax", dtype, optimiser);
    case.named(format!("adamax optimiser {dtype}")).rounds(16).untimed()
}

/// Replays of one captured step, with a new learning rate for each.
fn optimiser(trial: &mut Trial) -> Outcome {
    let stream = trial.stream.clone();
    let shape = trial.shape();
    let mut weights = trial.state(&shape, 2.0..4.0)?;
    let grad = trial.input(&shape, -2.0..-0.1)?;
    let mut adamax = Adamax::new(&stream, &weights.view(), AdamaxParams::default())?;
    let (graph, ()) = stream.capture(|s| adamax.step(s, &mut weights.view_mut(), &grad.view()))?;

    let mut states: Vec<[f64; 3]> = weights.map(|var| [var, 0.0, 0.0]);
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
