//! AdaMax.

use aclnn::{AdamaxParams, AdamaxTensors, Result, TensorViewMut, ops as plain};

use super::rule::{Number, Rule, Step, mismatch};

pub(super) fn rule(params: AdamaxParams) -> Rule {
    let AdamaxParams { lr, beta1, beta2, epsilon, .. } = params;
    Rule {
        name: "Optimiser::adamax",
        moments: &["m", "v"],
        powers: vec![("beta1_power", beta1)],
        numbers: vec![
            Number::lr(lr),
            Number::decay("beta1", beta1),
            Number::decay("beta2", beta2),
            Number::epsilon(epsilon),
        ],
        update,
    }
}

fn update(
    step: &Step<'_>,
    weights: &mut TensorViewMut<'_, f32>,
    state: &mut [TensorViewMut<'_, f32>],
) -> Result<()> {
    let [m, v, beta1_power] = state else { return Err(mismatch()) };
    let params = AdamaxTensors {
        beta1_power: beta1_power.view(),
        lr: step.number("lr")?,
        beta1: step.number("beta1")?,
        beta2: step.number("beta2")?,
        epsilon: step.number("epsilon")?,
    };
    plain::apply_adamax_tensor(step.stream, weights, m, v, step.gradients, &params)?;
    plain::mul_in_place(step.stream, beta1_power, &step.number("beta1")?)
}
