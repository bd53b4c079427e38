//! All that a training run keeps on its device, and one step of it.

use std::f64::consts::PI;

use aclnn::collective::{Communicator, Reduce};
use aclnn::train::Adamax;
use aclnn::{AdamaxParams, DeviceGenerator, Graph, Result, Stream, Tensor, ops};

use crate::data::{Digits, PIXELS};
use crate::network::{self, Batch, Weights};

pub const STEPS: usize = 300;
const FIRST_LEARNING_RATE: f64 = 0.05;
const HIDDEN: usize = 128;
const CLASSES: usize = 10;
const DARKEST_PIXEL: f32 = 16.0;

/// What a checkpoint holds.
pub struct State {
    pub weights: Weights,
    pub adamax: Adamax<f32>,
    pub generator: DeviceGenerator,
    pub steps_done: usize,
}

/// One rank's replica of the network, with its share of the training rows.
pub struct Trainer {
    pub state: State,
    stream: Stream,
    /// None if this is the only rank.
    group: Option<Communicator>,
    batch: Batch,
    grads: Weights,
    loss: Tensor<f32>,
    /// A whole step. Without it, each step launches its operators one by one.
    graph: Option<Graph>,
}

impl Trainer {
    pub fn new(
        s: &Stream,
        group: Option<Communicator>,
        digits: &Digits,
        seed: u64,
    ) -> Result<Self> {
        let rank = group.as_ref().map_or(0, Communicator::rank);
        let ranks = group.as_ref().map_or(1, Communicator::ranks);
        let rows = digits.labels.len();
        let (first, end) = (rows * rank / ranks, rows * (rank + 1) / ranks);
        let batch = Batch {
            pixels: upload_pixels(s, &digits.pixels[first * PIXELS..end * PIXELS])?,
            labels: s.upload_indices(&digits.labels[first..end], &[end - first], CLASSES)?,
            rows_of_all_ranks: rows,
        };
        // All ranks start from the same weights, and draw different masks.
        let mut weights = network::zeros(s, PIXELS, HIDDEN, CLASSES)?;
        network::randomize(s, &mut weights, seed)?;
        let grads = weights.zeros_like(s)?;
        let state = State {
            adamax: Adamax::new(s, &weights.flat(), AdamaxParams::default())?,
            weights,
            generator: DeviceGenerator::for_rank(s, seed, rank)?,
            steps_done: 0,
        };
        Ok(Self { state, stream: s.clone(), group, batch, grads, loss: s.zeros(&[])?, graph: None })
    }

    /// Makes each later step one replay.
    pub fn capture(&mut self) -> Result<()> {
        let (graph, ()) = self.stream.clone().capture(|s| self.launch_step(s))?;
        self.graph = Some(graph);
        Ok(())
    }

    /// Queues the next step, and does not wait for it.
    pub fn step(&mut self) -> Result<()> {
        self.state.adamax.set_lr(&self.stream, learning_rate(self.state.steps_done))?;
        match &self.graph {
            Some(graph) => graph.replay(&self.stream)?,
            None => self.launch_step(&self.stream.clone())?,
        }
        self.state.steps_done += 1;
        Ok(())
    }

    /// Forward, backward and update.
    fn launch_step(&mut self, s: &Stream) -> Result<()> {
        let State { weights, adamax, generator, .. } = &mut self.state;
        let loss = network::backpropagate(s, weights, &self.batch, generator, &mut self.grads)?;
        ops::copy_into(s, &loss, &mut self.loss)?;
        if let Some(group) = &self.group {
            group.all_reduce_in_place(s, &mut self.grads.flat_mut(), Reduce::Sum)?;
            group.all_reduce_in_place(s, &mut self.loss, Reduce::Sum)?;
        }
        adamax.step(s, &mut weights.flat_mut(), &self.grads.flat())
    }

    /// Waits for the last step, and gives its loss.
    pub fn loss(&self) -> Result<f32> {
        self.stream.item(&self.loss)
    }

    /// Whether every rank's weights are the same bits as this one's. All ranks must call it.
    pub fn replicas_are_identical(&self) -> Result<bool> {
        let Some(group) = &self.group else { return Ok(true) };
        let (s, weights) = (&self.stream, self.state.weights.flat());
        let all = s.download(&group.all_gather(s, &weights)?)?;
        let ours = s.download(&weights)?;
        Ok(all.iter().zip(ours.iter().cycle()).all(|(a, b)| a.to_bits() == b.to_bits()))
    }

    /// How many of these digits the network reads correctly.
    pub fn right_answers(&self, digits: &Digits) -> Result<usize> {
        let s = &self.stream;
        let scores = network::scores(s, &self.state.weights, &upload_pixels(s, &digits.pixels)?)?;
        let answers = s.download(&ops::argmax(s, &scores, 1)?)?;
        Ok(answers.iter().zip(&digits.labels).filter(|(answer, label)| answer == label).count())
    }
}

/// Half a cosine wave, which would reach 0 after the last step.
fn learning_rate(steps_done: usize) -> f32 {
    let angle = PI * steps_done as f64 / STEPS as f64;
    (FIRST_LEARNING_RATE * (1.0 + angle.cos()) / 2.0) as f32
}

/// A row for each digit, with values from 0 to 1.
fn upload_pixels(s: &Stream, pixels: &[f32]) -> Result<Tensor<f32>> {
    let scaled: Vec<f32> = pixels.iter().map(|pixel| pixel / DARKEST_PIXEL).collect();
    s.upload(&scaled, &[pixels.len() / PIXELS, PIXELS])
}
