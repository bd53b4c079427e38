//! Stochastic gradient descent with momentum.

use aclnn::{Result, TensorViewMut, ops as plain};

use super::rule::{Number, Rule, Step, mismatch};

/// The hyper-parameters of [`Optimiser::sgd`](super::Optimiser::sgd). The defaults are PyTorch's.
///
/// ```text
/// velocity = velocity · momentum + gradient + weight · weight_decay
/// weight   = weight - velocity · lr
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SgdParams {
    /// The learning rate; any finite number.
    pub lr: f32,
    /// The share of the velocity that a step keeps, in `[0, 1)`.
    pub momentum: f32,
    /// The share of each weight that is added to its gradient; at least 0.
    pub weight_decay: f32,
}

impl Default for SgdParams {
    fn default() -> Self {
        Self { lr: 0.001, momentum: 0.0, weight_decay: 0.0 }
    }
}

pub(super) fn rule(params: SgdParams) -> Rule {
    let mut numbers = vec![Number::lr(params.lr), Number::decay("momentum", params.momentum)];
    if params.weight_decay != 0.0 {
        numbers.push(Number::weight_decay(params.weight_decay));
    }
    Rule { name: "Optimiser::sgd", moments: &["velocity"], powers: Vec::new(), numbers, update }
}

fn update(
    step: &Step<'_>,
    weights: &mut TensorViewMut<'_, f32>,
    state: &mut [TensorViewMut<'_, f32>],
) -> Result<()> {
    let [velocity] = state else { return Err(mismatch()) };
    let s = step.stream;
    let mut term = s.empty::<f32>(weights.shape())?;
    plain::mul_in_place(s, velocity, &step.number("momentum")?)?;
    plain::add_in_place(s, velocity, step.gradients)?;
    if step.names.contains(&"weight_decay") {
        plain::mul_into(s, weights, &step.number("weight_decay")?, &mut term)?;
        // The reason to skip may be a weight that is not finite, and 0 times that is NaN.
        plain::where_cond_in_place(s, step.is_finite, &mut term, step.zero)?;
        plain::add_in_place(s, velocity, &term)?;
    }
    plain::mul_into(s, velocity, &step.number("lr")?, &mut term)?;
    plain::sub_in_place(s, weights, &term)
}
