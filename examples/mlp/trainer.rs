//! All that a training run keeps on its device, and one step of it.

use std::f64::consts::PI;

use aclnn::collective::{Communicator, Reduce};
use aclnn::{AdamaxParams, DeviceGenerator, DynTensor, Graph, Result, Stream};
use aclnn_tape::{Gradients, Optimiser, Var, Weights, ops};

use super::data::{Digits, PIXELS};
use super::network::{self, Batch};

pub const STEPS: usize = 300;
const FIRST_LEARNING_RATE: f64 = 0.05;
pub const HIDDEN: usize = 128;
pub const CLASSES: usize = 10;
const DARKEST_PIXEL: f32 = 16.0;

/// What a checkpoint holds.
pub struct State {
    pub weights: Weights,
    pub optimiser: Optimiser,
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
    /// The batch's size over the mean size of all ranks' batches. It makes every row count equally.
    relative_size: f64,
    gradients: Gradients,
    /// This rank's, in the last step.
    loss: DynTensor,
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
        };
        // All ranks start from the same weights, and draw different masks.
        let mut weights = network::zeros(s, PIXELS, HIDDEN, CLASSES)?;
        network::randomize(s, &mut weights, seed)?;
        let gradients = Gradients::new(s, &weights)?;
        let state = State {
            optimiser: Optimiser::adamax(s, &weights, AdamaxParams::default())?,
            weights,
            generator: DeviceGenerator::for_rank(s, seed, rank)?,
            steps_done: 0,
        };
        Ok(Self {
            state,
            stream: s.clone(),
            group,
            batch,
            relative_size: ((end - first) * ranks) as f64 / rows as f64,
            gradients,
            loss: s.zeros::<f32>(&[])?.into(),
            graph: None,
        })
    }

    /// Makes each later step one replay.
    pub fn capture(&mut self) -> Result<()> {
        let (graph, ()) = self.stream.clone().capture(|s| self.launch_step(s))?;
        self.graph = Some(graph);
        Ok(())
    }

    /// Queues the next step, and does not wait for it.
    pub fn step(&mut self) -> Result<()> {
        self.state.optimiser.set_lr(&self.stream, learning_rate(self.state.steps_done))?;
        match &self.graph {
            Some(graph) => graph.replay(&self.stream)?,
            None => self.launch_step(&self.stream.clone())?,
        }
        self.state.steps_done += 1;
        Ok(())
    }

    /// Forward, backward and update.
    fn launch_step(&mut self, s: &Stream) -> Result<()> {
        let State { weights, optimiser, generator, .. } = &mut self.state;
        self.loss = self.gradients.compute(s, weights, |weights| {
            let loss = network::loss(s, weights, &self.batch, generator)?;
            if self.relative_size == 1.0 {
                Ok(loss)
            } else {
                ops::muls(s, &loss, self.relative_size)
            }
        })?;
        if let Some(group) = &self.group {
            self.gradients.average(s, group)?;
        }
        optimiser.step(s, weights, &mut self.gradients)
    }

    /// Waits for the last step, and gives its loss over the rows of all ranks. All ranks must call it.
    pub fn loss(&self) -> Result<f32> {
        let s = &self.stream;
        let Some(group) = &self.group else { return s.item(&self.loss) };
        let sum: f32 = s.item(&group.all_reduce(s, &self.loss, Reduce::Sum)?)?;
        Ok(sum / group.ranks() as f32)
    }

    /// Whether every rank's weights are the same bits as this one's. All ranks must call it.
    pub fn replicas_are_identical(&self) -> Result<bool> {
        let Some(group) = &self.group else { return Ok(true) };
        let (s, weights) = (&self.stream, self.state.weights.flat());
        let all = s.download::<f32>(&group.all_gather(s, weights)?)?;
        let ours = s.download::<f32>(weights)?;
        Ok(all.iter().zip(ours.iter().cycle()).all(|(a, b)| a.to_bits() == b.to_bits()))
    }

    /// How many of these digits the network reads correctly.
    pub fn right_answers(&self, digits: &Digits) -> Result<usize> {
        let s = &self.stream;
        let pixels = upload_pixels(s, &digits.pixels)?;
        let scores = network::scores(s, &self.state.weights, &pixels, None)?;
        let answers = s.download(&aclnn::ops::argmax(s, scores.value(), 1)?)?;
        Ok(answers.iter().zip(&digits.labels).filter(|(answer, label)| answer == label).count())
    }
}

/// Half a cosine wave, which would reach 0 after the last step.
pub fn learning_rate(steps_done: usize) -> f32 {
    let angle = PI * steps_done as f64 / STEPS as f64;
    (FIRST_LEARNING_RATE * (1.0 + angle.cos()) / 2.0) as f32
}

/// A row for each digit, with values from 0 to 1.
pub fn upload_pixels(s: &Stream, pixels: &[f32]) -> Result<Var> {
    let scaled: Vec<f32> = pixels.iter().map(|pixel| pixel / DARKEST_PIXEL).collect();
    Ok(s.upload(&scaled, &[pixels.len() / PIXELS, PIXELS])?.into())
}
