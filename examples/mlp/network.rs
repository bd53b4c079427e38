//! A network with one hidden layer. The same code serves training and inference.

use aclnn::{DType, DeviceGenerator, Indices, Reduction, Result, Stream};
use aclnn_tape::{Var, Weights, ops};

/// The share of the hidden layer that each training step drops.
pub const DROPOUT: f32 = 0.1;

/// The rows that one rank trains on.
pub struct Batch {
    pub pixels: Var,
    pub labels: Indices,
}

pub fn zeros(s: &Stream, inputs: usize, hidden: usize, classes: usize) -> Result<Weights> {
    Weights::zeros(
        s,
        DType::F32,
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

/// A score for each row and class. With a generator, it applies dropout.
pub fn scores(
    s: &Stream,
    w: &Weights,
    pixels: &Var,
    generator: Option<&mut DeviceGenerator>,
) -> Result<Var> {
    let sums = ops::linear(s, pixels, &w.get("hidden.weight")?, Some(&w.get("hidden.bias")?))?;
    let mut hidden = ops::relu(s, &sums)?;
    if let Some(generator) = generator {
        hidden = ops::dropout(s, &hidden, DROPOUT, generator)?;
    }
    ops::linear(s, &hidden, &w.get("output.weight")?, Some(&w.get("output.bias")?))
}

/// What training makes small: the mean cross-entropy of the batch's rows.
pub fn loss(
    s: &Stream,
    w: &Weights,
    batch: &Batch,
    generator: &mut DeviceGenerator,
) -> Result<Var> {
    let scores = scores(s, w, &batch.pixels, Some(generator))?;
    ops::cross_entropy(s, &scores, &batch.labels, Reduction::Mean)
}
