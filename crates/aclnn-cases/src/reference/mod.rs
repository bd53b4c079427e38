//! The operators' definitions, in plain `f64`.
//!
//! They share no code with the kernels, so that the two cannot share a mistake. A formula that is
//! one method of `f64`, such as `f64::sqrt`, is named in its case and not repeated here.

pub mod bernoulli;
pub mod cdist;
pub mod convolution;
pub mod functions;
pub mod gradients;
pub mod images;
pub mod indexing;
pub mod matrices;
pub mod networks;
pub mod random;
pub mod reduce;
pub mod shapes;
pub mod statistics;

/// Adds on floats, or with a fraction on integers, which is defined as a sum in `f32`.
pub fn adds(x: f64, value: f32) -> f64 {
    f64::from(x as f32 + value)
}

/// Softshrink. It keeps NaN.
pub fn softshrink(x: f64, lambda: f64) -> f64 {
    if x > lambda {
        x - lambda
    } else if x < -lambda {
        x + lambda
    } else if x.is_nan() {
        x
    } else {
        0.0
    }
}

/// The gradient of [`softshrink`] at `x`.
pub fn softshrink_backward(grad: f64, x: f64, lambda: f64) -> f64 {
    if x.abs() > lambda || x.is_nan() { grad } else { 0.0 }
}

/// The scalars of one AdaMax step, named as in TensorFlow.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Adamax {
    pub beta1_power: f64,
    pub lr: f64,
    pub beta1: f64,
    pub beta2: f64,
    pub epsilon: f64,
}

impl Adamax {
    /// The new `var`, `m` and `v`.
    pub fn step(self, [var, m, v]: [f64; 3], grad: f64) -> [f64; 3] {
        let m = self.beta1 * m + (1.0 - self.beta1) * grad;
        let v = (self.beta2 * v).max(grad.abs());
        let rate = self.lr / (1.0 - self.beta1_power);
        [var - rate * m / (v + self.epsilon), m, v]
    }
}

/// The scalars of one AdamW step, which is the one with this `number`, counting from 1.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Adamw {
    pub number: i32,
    pub lr: f64,
    pub weight_decay: f64,
    pub beta1: f64,
    pub beta2: f64,
    pub epsilon: f64,
}

impl Adamw {
    /// The new `var`, `m` and `v`.
    pub fn step(self, [var, m, v]: [f64; 3], grad: f64) -> [f64; 3] {
        let m = self.beta1 * m + (1.0 - self.beta1) * grad;
        let v = self.beta2 * v + (1.0 - self.beta2) * grad * grad;
        let mean = m / (1.0 - self.beta1.powi(self.number));
        let mean_square = v / (1.0 - self.beta2.powi(self.number));
        let direction = mean / (mean_square.sqrt() + self.epsilon) + self.weight_decay * var;
        [var - self.lr * direction, m, v]
    }
}
