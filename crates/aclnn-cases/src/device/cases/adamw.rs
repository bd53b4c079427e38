//! AdamW.

use aclnn::AdamwTensors;

use super::prelude::*;
use crate::reference::Adamw;

pub(super) fn cases() -> Vec<Case> {
    vec![Case::new("apply_adamw", DType::F32, step).named("adamw f32").approximate().rounds(32)]
}

fn step(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let usual =
        Adamw { number: 2, lr: 0.125, weight_decay: 0.25, beta1: 0.75, beta2: 0.5, epsilon: 1e-8 };
    // In sixteenths, the betas and their powers are exact in f32.
    let definition = trial.vary(usual, |rng| Adamw {
        number: rng.i32(1..6),
        lr: 0.5 * rng.f64(),
        weight_decay: rng.f64(),
        beta1: f64::from(rng.u8(..15)) / 16.0,
        beta2: f64::from(rng.u8(..16)) / 16.0,
        epsilon: 0.25,
    });
    // Usually no sum cancels, so that the vendor's measure applies.
    let usual = [2.0..4.0, -1.0..-0.1, -2.0..-0.1];
    let [vars, ms, grads] = trial.vary(usual, |_| [const { -4.0..4.0 }; 3]);
    let mut var = trial.state(&shape, vars)?;
    let mut m = trial.state(&shape, ms)?;
    let mut v = trial.state(&shape, 0.5..2.0)?;
    let grad = trial.input(&shape, grads)?;

    let Adamw { number, lr, weight_decay, beta1, beta2, epsilon } = definition;
    let [beta1_power, beta2_power] = [beta1, beta2].map(|beta| beta.powi(number - 1));
    let mut numbers = Vec::new();
    for value in [beta1_power, beta2_power, lr, weight_decay, beta1, beta2, epsilon] {
        numbers.push(trial.resource(|s| s.upload(&[value as f32], &[]))?);
    }
    trial.launch(|s| {
        let [beta1_power, beta2_power, lr, weight_decay, beta1, beta2, epsilon] =
            std::array::from_fn(|at| numbers[at].get().view());
        let params =
            AdamwTensors { beta1_power, beta2_power, lr, weight_decay, beta1, beta2, epsilon };
        let [var, m, v] = &mut [var.view_mut(), m.view_mut(), v.view_mut()];
        ops::apply_adamw(s, var, m, v, &grad.view(), &params)
    })?;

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
