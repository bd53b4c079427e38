//! One AdaMax step. Every operation is rounded to f32 on its own, as on the device.

use fearless_simd::prelude::*;

use crate::formula::Formula;
use crate::simd::Isa;

/// What the device divides by in place of a `1 - beta1_power` of 0.
const LEAST_CORRECTION: f32 = 1e-30;

#[derive(Clone, Copy)]
pub(crate) struct Adamax {
    rate: f32,
    beta1: f32,
    beta2: f32,
    epsilon: f32,
}

impl Adamax {
    pub(crate) fn new(beta1_power: f32, lr: f32, beta1: f32, beta2: f32, epsilon: f32) -> Self {
        let correction = 1.0 - beta1_power;
        // The floor keeps a zero gradient with zero state from dividing 0 by 0.
        let floored = (0.0..f32::MIN_POSITIVE).contains(&epsilon);
        Self {
            rate: lr / if correction == 0.0 { LEAST_CORRECTION } else { correction },
            beta1,
            beta2,
            epsilon: if floored { f32::MIN_POSITIVE } else { epsilon },
        }
    }
}

impl Formula<4, 3> for Adamax {
    #[inline(always)]
    fn compute<S: Isa>(self, _: S, [var, m, v, grad]: [S::f32s; 4]) -> [S::f32s; 3] {
        let m = m * self.beta1 + grad * (1.0 - self.beta1);
        let v = v * self.beta2;
        // `|grad|` has no sign, so the larger of the two also has the larger bits as a signed integer.
        let larger = v.bitcast::<S::i32s>().max(grad.abs().bitcast::<S::i32s>());
        let v = v.is_nan().select(v, larger.bitcast::<S::f32s>());
        [var - (m * self.rate) / (v + self.epsilon), m, v]
    }
}
