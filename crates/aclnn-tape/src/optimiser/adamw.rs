//! AdamW.

use aclnn::{AdamwTensors, Result, TensorViewMut, ops as plain};

use super::rule::{Number, Rule, Step, mismatch};

/// The hyper-parameters of [`Optimiser::adamw`](super::Optimiser::adamw). The defaults are PyTorch's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AdamwParams {
    /// The learning rate; any finite number.
    pub lr: f32,
    /// The decay of the gradient's mean, in `[0, 1)`.
    pub beta1: f32,
    /// The decay of the mean of its square, in `[0, 1)`.
    pub beta2: f32,
    /// Added to the divisor; at least 0. Less than `f32::MIN_POSITIVE` counts as that.
    pub epsilon: f32,
    /// Each step shrinks the weights by this share times `lr`; at least 0.
    pub weight_decay: f32,
}

impl Default for AdamwParams {
    fn default() -> Self {
        Self { lr: 0.001, beta1: 0.9, beta2: 0.999, epsilon: 1e-8, weight_decay: 0.01 }
    }
}

pub(super) fn rule(params: AdamwParams) -> Rule {
    Rule {
        name: "Optimiser::adamw",
        moments: &["m", "v"],
        powers: vec![("beta1_power", 1.0), ("beta2_power", 1.0)],
        numbers: vec![
            Number::lr(params.lr),
            Number::weight_decay(params.weight_decay),
            Number::decay("beta1", params.beta1),
            Number::decay("beta2", params.beta2),
            Number::epsilon(params.epsilon),
        ],
        update,
    }
}

fn update(
    step: &Step<'_>,
    weights: &mut TensorViewMut<'_, f32>,
    state: &mut [TensorViewMut<'_, f32>],
) -> Result<()> {
    let [m, v, beta1_power, beta2_power] = state else { return Err(mismatch()) };
    let s = step.stream;
    // If the first step is skipped, the powers and the betas are all 1, and the kernel would divide by 0.
    let power1 = plain::where_cond(s, step.is_finite, beta1_power, step.zero)?;
    let power2 = plain::where_cond(s, step.is_finite, beta2_power, step.zero)?;
    let params = AdamwTensors {
        beta1_power: power1.view(),
        beta2_power: power2.view(),
        lr: step.number("lr")?,
        weight_decay: step.number("weight_decay")?,
        beta1: step.number("beta1")?,
        beta2: step.number("beta2")?,
        epsilon: step.number("epsilon")?,
    };
    plain::apply_adamw(s, weights, m, v, step.gradients, &params)?;
    plain::mul_in_place(s, beta1_power, &params.beta1)?;
    plain::mul_in_place(s, beta2_power, &params.beta2)
}
