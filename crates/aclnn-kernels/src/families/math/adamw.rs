//! One AdamW step. Every operation is rounded to f32 on its own, as on the device.

use fearless_simd::prelude::*;

use super::adamax::first_number;
use crate::kernel::Kernel;
use crate::simd::Isa;
use crate::tiles::{Formula, map};

/// Seven operands of rank 0, `[beta1_power, beta2_power, lr, weight_decay, beta1, beta2, epsilon]`, and
/// then `[var, m, v, grad, var_out, m_out, v_out]`. All have one float dtype. The powers are those of the
/// step before. With `maximize`, the gradient is negated.
pub fn adamw(maximize: bool) -> Kernel {
    Kernel::in_place(move |cpu, mut operands| {
        let mut numbers = [0.0; 7];
        for number in &mut numbers {
            *number = first_number(&operands)?;
            operands = operands.starting_at(1);
        }
        let [beta1_power, beta2_power, lr, weight_decay, beta1, beta2, epsilon] = numbers;
        let step = Step {
            share_of_grad: if maximize { beta1 - 1.0 } else { 1.0 - beta1 },
            beta1,
            beta2,
            shrink: 1.0 - weight_decay * lr,
            rate: lr / (1.0 - beta1_power * beta1),
            correction_of_v: 1.0 - beta2_power * beta2,
            epsilon,
        };
        map(cpu, operands, step)
    })
}

#[derive(Clone, Copy)]
struct Step {
    share_of_grad: f32,
    beta1: f32,
    beta2: f32,
    shrink: f32,
    rate: f32,
    correction_of_v: f32,
    epsilon: f32,
}

impl Formula<4, 3> for Step {
    #[cfg_attr(optimised, inline(always))]
    fn compute<S: Isa>(self, _: S, [var, m, v, grad]: [S::f32s; 4]) -> [S::f32s; 3] {
        let m = m * self.beta1 + grad * self.share_of_grad;
        let v = v * self.beta2 + grad * (1.0 - self.beta2) * grad;
        let divisor = (v / self.correction_of_v).sqrt() + self.epsilon;
        [var * self.shrink - (m * self.rate) / divisor, m, v]
    }
}
