//! One AdaMax step. Every operation is rounded to f32 on its own, as on the device.

use fearless_simd::prelude::*;
use half::{bf16, f16};

use crate::base::{DType, Result};
use crate::kernel::Kernel;
use crate::simd::Isa;
use crate::tiles::{Formula, Operands, map};

/// What the device divides by in place of a `1 - beta1_power` of 0.
const LEAST_CORRECTION: f32 = 1e-30;

/// `[var, m, v, grad, var_out, m_out, v_out]`, all f32 or all f16.
pub fn adamax(beta1_power: f32, lr: f32, beta1: f32, beta2: f32, epsilon: f32) -> Kernel {
    let correction = 1.0 - beta1_power;
    let rate = lr / if correction == 0.0 { LEAST_CORRECTION } else { correction };
    // The floor keeps a zero gradient with zero state from dividing 0 by 0.
    let epsilon =
        if (0.0..f32::MIN_POSITIVE).contains(&epsilon) { f32::MIN_POSITIVE } else { epsilon };
    Kernel::in_place(move |cpu, operands| map(cpu, operands, Step { rate, beta1, beta2, epsilon }))
}

/// As [`adamax`], with its five numbers in that order. For each that is not `known`, an operand of
/// rank 0 comes before the others.
pub fn adamax_of_operands(known: [Option<f32>; 5]) -> Kernel {
    Kernel::in_place(move |cpu, mut operands| {
        let mut numbers = known;
        for number in numbers.iter_mut().filter(|number| number.is_none()) {
            *number = Some(first_number(&operands)?);
            operands = operands.starting_at(1);
        }
        let [beta1_power, lr, beta1, beta2, epsilon] = numbers.map(Option::unwrap_or_default);
        adamax(beta1_power, lr, beta1, beta2, epsilon).call(cpu, operands)
    })
}

/// The value of the first operand, which is one float.
pub(super) fn first_number(operands: &Operands) -> Result<f32> {
    let one = operands.dense(0).ok_or("a hyper-parameter is not one element")?;
    Ok(match one.dtype() {
        DType::F16 => f16::from_bits(one.at(0, 0).get()).into(),
        DType::Bf16 => bf16::from_bits(one.at(0, 0).get()).into(),
        _ => one.at(0, 0).get(),
    })
}

#[derive(Clone, Copy)]
struct Step {
    rate: f32,
    beta1: f32,
    beta2: f32,
    epsilon: f32,
}

impl Formula<4, 3> for Step {
    #[cfg_attr(optimised, inline(always))]
    fn compute<S: Isa>(self, _: S, [var, m, v, grad]: [S::f32s; 4]) -> [S::f32s; 3] {
        let m = m * self.beta1 + grad * (1.0 - self.beta1);
        let v = v * self.beta2;
        // `|grad|` has no sign, so the larger of the two also has the larger bits as a signed integer.
        let larger = v.bitcast::<S::i32s>().max(grad.abs().bitcast::<S::i32s>());
        let v = v.is_nan().select(v, larger.bitcast::<S::f32s>());
        [var - (m * self.rate) / (v + self.epsilon), m, v]
    }
}
