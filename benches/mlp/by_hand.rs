//! The step of the `mlp` example with gradients that were derived by hand: the tape's baseline.

use aclnn::train::{Adamax, Parts};
use aclnn::{
    AdamaxParams, DeviceGenerator, Graph, Indices, Reduction, Result, Stream, Tensor, TensorView,
    TensorViewMut, ops,
};
use aclnn_tape::{Gradients, Optimiser, Weights};

use super::data::{Digits, PIXELS};
use super::network::{self, DROPOUT};
use super::trainer::{CLASSES, HIDDEN, learning_rate, upload_pixels};

/// What a step does besides its gradients.
#[derive(Clone, Copy)]
pub enum Baseline {
    /// [`Adamax`], which takes any gradient, and a copy of the loss. The target is set against this.
    Unchecked,
    /// Just what the example does: its optimiser skips and counts a gradient that is not finite.
    LikeForLike,
}

enum Update {
    Unchecked(Adamax<f32>),
    LikeForLike(Optimiser),
}

/// [`Weights`] and [`Gradients`] serve only as memory here.
pub struct ByHand {
    pub weights: Weights,
    gradients: Gradients,
    parts: Parts,
    update: Update,
    generator: DeviceGenerator,
    pixels: Tensor<f32>,
    labels: Indices,
    loss: Tensor<f32>,
    graph: Option<Graph>,
    steps_done: usize,
}

impl ByHand {
    pub fn new(s: &Stream, baseline: Baseline, digits: &Digits, seed: u64) -> Result<Self> {
        let mut weights = network::zeros(s, PIXELS, HIDDEN, CLASSES)?;
        network::randomize(s, &mut weights, seed)?;
        let params = AdamaxParams::default();
        let update = match baseline {
            Baseline::Unchecked => {
                Update::Unchecked(Adamax::new(s, &weights.flat().typed::<f32>()?, params)?)
            }
            Baseline::LikeForLike => Update::LikeForLike(Optimiser::adamax(s, &weights, params)?),
        };
        Ok(Self {
            gradients: Gradients::new(s, &weights)?,
            parts: weights.parts().clone(),
            weights,
            update,
            generator: DeviceGenerator::new(s, seed)?,
            pixels: ops::cast(s, upload_pixels(s, &digits.pixels)?.value())?,
            labels: s.upload_indices(&digits.labels, &[digits.labels.len()], CLASSES)?,
            loss: s.zeros(&[])?,
            graph: None,
            steps_done: 0,
        })
    }

    pub fn capture(&mut self, s: &Stream) -> Result<()> {
        let (graph, ()) = s.capture(|s| self.launch_step(s))?;
        self.graph = Some(graph);
        Ok(())
    }

    pub fn step(&mut self, s: &Stream) -> Result<()> {
        let lr = learning_rate(self.steps_done);
        match &mut self.update {
            Update::Unchecked(adamax) => adamax.set_lr(s, lr)?,
            Update::LikeForLike(optimiser) => optimiser.set_lr(s, lr)?,
        }
        self.steps_done += 1;
        match &self.graph {
            Some(graph) => graph.replay(s),
            None => self.launch_step(s),
        }
    }

    fn launch_step(&mut self, s: &Stream) -> Result<()> {
        let loss = self.backpropagate(s)?;
        match &mut self.update {
            Update::Unchecked(adamax) => {
                ops::copy_into(s, &loss, &mut self.loss)?;
                adamax.step(s, &mut self.weights.flat_mut()?.typed()?, &self.gradients.flat()?)
            }
            Update::LikeForLike(optimiser) => {
                self.loss = loss;
                optimiser.step(s, &mut self.weights, &mut self.gradients)
            }
        }
    }

    /// Writes the gradients, and gives the loss.
    fn backpropagate(&mut self, s: &Stream) -> Result<Tensor<f32>> {
        let row_weight = s.full(&[], 1.0 / self.labels.len() as f32)?;

        let sums = self.linear(s, HIDDEN_LAYER, &self.pixels)?;
        let (hidden, mask) = ops::dropout(s, &ops::relu(s, &sums)?, DROPOUT, &mut self.generator)?;
        let scores = self.linear(s, OUTPUT_LAYER, &hidden)?;
        let total = ops::cross_entropy(s, &scores, &self.labels, Reduction::Sum)?;
        let loss = ops::mul(s, &total, &row_weight)?;

        let d_scores =
            ops::cross_entropy_backward(s, &row_weight, &scores, &self.labels, Reduction::Sum)?;
        linear_backward(s, &self.parts, OUTPUT_LAYER, &hidden, &d_scores, &mut self.gradients)?;
        let d_hidden = ops::matmul(s, &d_scores, &self.weight(OUTPUT_LAYER.weight)?)?;
        let d_sums = ops::relu_backward(s, &ops::dropout_backward(s, &d_hidden, &mask)?, &sums)?;
        linear_backward(s, &self.parts, HIDDEN_LAYER, &self.pixels, &d_sums, &mut self.gradients)?;
        Ok(loss)
    }

    fn linear(&self, s: &Stream, layer: Layer, x: &Tensor<f32>) -> Result<Tensor<f32>> {
        ops::linear(s, x, &self.weight(layer.weight)?, Some(self.weight(layer.bias)?))
    }

    fn weight(&self, name: &str) -> Result<TensorView<'_, f32>> {
        let part = self.parts.find(name)?;
        self.weights.flat().typed::<f32>()?.narrow(0, part.start, part.len)?.reshape(&part.shape)
    }
}

/// The names of a layer's tensors.
struct Layer {
    weight: &'static str,
    bias: &'static str,
}

const HIDDEN_LAYER: Layer = Layer { weight: "hidden.weight", bias: "hidden.bias" };
const OUTPUT_LAYER: Layer = Layer { weight: "output.weight", bias: "output.bias" };

/// The gradients of a layer's weight and bias, from its input and the gradient of its output.
fn linear_backward(
    s: &Stream,
    parts: &Parts,
    layer: Layer,
    x: &Tensor<f32>,
    d_y: &Tensor<f32>,
    gradients: &mut Gradients,
) -> Result<()> {
    ops::matmul_into(s, &d_y.transpose(0, 1)?, x, &mut slot(gradients, parts, layer.weight)?)?;
    ops::sum_into(s, d_y, &[0], &mut slot(gradients, parts, layer.bias)?)
}

fn slot<'a>(
    gradients: &'a mut Gradients,
    parts: &Parts,
    name: &str,
) -> Result<TensorViewMut<'a, f32>> {
    let part = parts.find(name)?;
    gradients.flat_mut()?.narrow(0, part.start, part.len)?.reshape(&part.shape)
}
