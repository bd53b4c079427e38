//! All that one rank keeps on its device, and one step of it.

use aclnn::collective::{Communicator, Reduce};
use aclnn::{Stream, ops};
use aclnn_tape::{AdamwParams, Gradients, Optimiser};
use anyhow::Result;

use super::examples::FEWEST_TOKENS;
use crate::adapter::Adapter;
use crate::fingerprint;
use crate::llama::{Activations, Llama};

/// A longer gradient is scaled down to this norm.
const LARGEST_NORM: f32 = 1.0;

/// How an adapter is trained.
#[derive(Clone, Copy)]
pub struct Method {
    /// AdamW's learning rate. Its other settings are PyTorch's defaults.
    pub lr: f32,
    /// Decides the masks of an adapter that has dropout.
    pub seed: u64,
    /// Whether the layers run again in the backward pass, which saves memory.
    pub activations: Activations,
}

/// What a step did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// It changed the adapter. The loss is from before that.
    Taken(f32),
    /// It had this loss, but its gradient was not finite, so it changed nothing.
    Skipped(f32),
    /// No line had a token to predict.
    Empty,
}

/// Trains an adapter, alone or as one of several ranks.
pub struct Trainer<'a> {
    model: &'a Llama,
    method: Method,
    /// None if this is the only rank.
    group: Option<&'a Communicator>,
    gradients: Gradients,
    pub(super) adapter: Adapter,
    pub(super) optimiser: Optimiser,
    pub(super) steps_done: u64,
}

impl<'a> Trainer<'a> {
    /// All ranks must start from the same adapter.
    pub fn new(
        s: &Stream,
        model: &'a Llama,
        adapter: Adapter,
        method: Method,
        group: Option<&'a Communicator>,
    ) -> Result<Self> {
        let params = AdamwParams { lr: method.lr, ..AdamwParams::default() };
        let optimiser =
            Optimiser::adamw(s, &adapter.weights, params)?.with_max_norm(s, LARGEST_NORM)?;
        let gradients = Gradients::new(s, &adapter.weights)?;
        Ok(Self { model, method, group, gradients, adapter, optimiser, steps_done: 0 })
    }

    /// Learns from one batch, and waits for the loss. Every rank passes the whole batch, and takes
    /// its share.
    pub fn step(&mut self, s: &Stream, batch: &[&[u32]]) -> Result<Step> {
        let texts = Vec::from_iter(batch.iter().copied().filter(|it| it.len() >= FEWEST_TOKENS));
        let predictions: usize = texts.iter().map(|text| text.len() - 1).sum();
        if predictions == 0 {
            self.steps_done += 1;
            return Ok(Step::Empty);
        }
        let (rank, ranks) = self.group.map_or((0, 1), |group| (group.rank(), group.ranks()));
        let share = Vec::from_iter(texts.into_iter().skip(rank).step_by(ranks));
        let skipped_before = self.optimiser.skipped_steps(s)?;

        // The backward pass starts from the sum of the losses, not their mean. So each token's gradient
        // is as large in any batch, and does not vanish in f16.
        let mut total = s.zeros::<f32>(&[])?;
        if share.is_empty() {
            ops::fill(s, &mut self.gradients.flat_mut()?, 0.0f32)?;
        } else {
            let Method { seed, activations, .. } = self.method;
            let seed = fingerprint::of_numbers([seed, self.steps_done]);
            let seed = fingerprint::of_numbers([seed, rank as u64]);
            let Self { model, adapter, gradients, .. } = self;
            let loss = gradients.compute(s, &adapter.weights, |weights| {
                model.total_loss(s, &share, &adapter.updates(weights, Some(seed))?, activations)
            })?;
            ops::copy_into(s, &loss.typed::<f32>()?, &mut total)?;
        }
        if let Some(group) = self.group {
            self.gradients.average(s, group)?;
            group.all_reduce_in_place(s, &mut total, Reduce::Sum)?;
        }
        let to_mean = ranks as f64 / predictions as f64;
        ops::muls_in_place(s, &mut self.gradients.flat_mut()?, to_mean)?;
        self.optimiser.step(s, &mut self.adapter.weights, &mut self.gradients)?;

        let loss = s.item(&total)? / predictions as f32;
        self.steps_done += 1;
        let is_skipped = self.optimiser.skipped_steps(s)? > skipped_before;
        Ok(if is_skipped { Step::Skipped(loss) } else { Step::Taken(loss) })
    }
}
