//! A network with one hidden layer: its scores, and the gradients of its loss.

use aclnn::train::Parameters;
use aclnn::{DeviceGenerator, Indices, Reduction, Result, Stream, Tensor, ops};

/// The share of the hidden layer that each training step drops.
const DROPOUT: f32 = 0.1;

pub type Weights = Parameters<f32>;

/// The rows that one rank trains on.
pub struct Batch {
    pub pixels: Tensor<f32>,
    pub labels: Indices,
    /// The loss is a mean over these, so the sum of all ranks' gradients is its gradient.
    pub rows_of_all_ranks: usize,
}

pub fn zeros(s: &Stream, inputs: usize, hidden: usize, classes: usize) -> Result<Weights> {
    Parameters::zeros(
        s,
        &[
            ("hidden.weight", &[hidden, inputs]),
            ("hidden.bias", &[hidden]),
            ("output.weight", &[classes, hidden]),
            ("output.bias", &[classes]),
        ],
    )
}

/// Makes each layer's numbers uniform within 1 / sqrt(its inputs).
pub fn randomize(s: &Stream, weights: &mut Weights, seed: u64) -> Result<()> {
    let mut rng = fastrand::Rng::with_seed(seed);
    for layer in ["hidden", "output"] {
        let inputs = weights.get(&format!("{layer}.weight"))?.shape()[1];
        let bound = 1.0 / (inputs as f32).sqrt();
        for part in ["weight", "bias"] {
            let mut part = weights.get_mut(&format!("{layer}.{part}"))?;
            let values: Vec<f32> =
                (0..part.len()).map(|_| bound * (2.0 * rng.f32() - 1.0)).collect();
            s.upload_into(&values, &mut part)?;
        }
    }
    Ok(())
}

/// A score for each row and class, without dropout.
pub fn scores(s: &Stream, weights: &Weights, pixels: &Tensor<f32>) -> Result<Tensor<f32>> {
    let hidden = ops::relu(s, &linear(s, weights, "hidden", pixels)?)?;
    linear(s, weights, "output", &hidden)
}

/// Writes the batch's gradients into `grads`, and gives its share of the loss.
pub fn backpropagate(
    s: &Stream,
    weights: &Weights,
    batch: &Batch,
    generator: &mut DeviceGenerator,
    grads: &mut Weights,
) -> Result<Tensor<f32>> {
    let Batch { pixels, labels, rows_of_all_ranks } = batch;
    let row_weight = s.full(&[], 1.0 / *rows_of_all_ranks as f32)?;

    let sums = linear(s, weights, "hidden", pixels)?;
    let (hidden, mask) = ops::dropout(s, &ops::relu(s, &sums)?, DROPOUT, generator)?;
    let scores = linear(s, weights, "output", &hidden)?;
    let loss = ops::mul(s, &ops::cross_entropy(s, &scores, labels, Reduction::Sum)?, &row_weight)?;

    let d_scores = ops::cross_entropy_backward(s, &row_weight, &scores, labels, Reduction::Sum)?;
    linear_backward(s, "output", &hidden, &d_scores, grads)?;
    let d_hidden = ops::matmul(s, &d_scores, &weights.get("output.weight")?)?;
    let d_sums = ops::relu_backward(s, &ops::dropout_backward(s, &d_hidden, &mask)?, &sums)?;
    linear_backward(s, "hidden", pixels, &d_sums, grads)?;
    Ok(loss)
}

fn linear(s: &Stream, weights: &Weights, layer: &str, x: &Tensor<f32>) -> Result<Tensor<f32>> {
    let weight = weights.get(&format!("{layer}.weight"))?;
    let bias = weights.get(&format!("{layer}.bias"))?;
    ops::linear(s, x, &weight, Some(bias))
}

/// The gradients of a layer's weight and bias, from its input and the gradient of its output.
fn linear_backward(
    s: &Stream,
    layer: &str,
    x: &Tensor<f32>,
    d_y: &Tensor<f32>,
    grads: &mut Weights,
) -> Result<()> {
    ops::matmul_into(s, &d_y.transpose(0, 1)?, x, &mut grads.get_mut(&format!("{layer}.weight"))?)?;
    ops::sum_into(s, d_y, &[0], &mut grads.get_mut(&format!("{layer}.bias"))?)
}
