//! How badly the model predicts whole texts.

use std::sync::Arc;

use aclnn::{Reduction, Result, Stream};
use aclnn_tape::{Var, ops, recompute};

use super::Llama;
use super::layer::Keys;
use super::rope::Rotation;
use super::texts::Texts;
use crate::adapter::Updates;

/// The scores are computed for so many rows at a time that there are at most this many. The loss
/// and its gradient take several temporaries of their size.
const SCORES_PER_PIECE: usize = 1 << 25;

/// What the forward pass keeps for the backward pass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activations {
    /// All that it needs.
    Saved,
    /// Only the input of each layer, which then runs again.
    Recomputed,
}

impl Activations {
    fn run<const N: usize>(
        self,
        s: &Stream,
        block: impl Fn(&Stream) -> Result<[Var; N]> + Send + 'static,
    ) -> Result<[Var; N]> {
        match self {
            Self::Saved => block(s),
            Self::Recomputed => recompute(s, block),
        }
    }
}

impl Llama {
    /// The sum of the cross-entropies of all tokens but each text's first, given those before them.
    /// There is a text, and each has two tokens or more.
    pub(crate) fn total_loss(
        &self,
        s: &Stream,
        texts: &[&[u32]],
        updates: &Updates,
        activations: Activations,
    ) -> Result<Var> {
        // Nothing follows a text's last token, so the model need not read it.
        let inputs = Vec::from_iter(texts.iter().map(|text| &text[..text.len() - 1]));
        let targets = Vec::from_iter(texts.iter().flat_map(|text| &text[1..]).copied());
        let states = self.states_of_texts(s, &inputs, updates, activations)?;

        let pieces = targets.len().div_ceil((SCORES_PER_PIECE / self.vocabulary()).max(1));
        let rows_per_piece = targets.len().div_ceil(pieces);
        let loss_from = |first: usize| {
            let targets = &targets[first..targets.len().min(first + rows_per_piece)];
            let states = if pieces == 1 {
                states.clone()
            } else {
                states.narrow(0, first, targets.len())?
            };
            let targets = s.upload_indices(targets, &[targets.len()], self.vocabulary())?;
            let (output, updates) = (self.output.clone(), updates.clone());
            let [loss] = activations.run(s, move |s| {
                let scores = output.base.forward_to_f32(s, states.value())?;
                let scores = output.adapted(s, &states, scores.into(), &updates)?;
                Ok([ops::cross_entropy(s, &scores, &targets, Reduction::Sum)?])
            })?;
            Result::Ok(loss)
        };
        let mut total = loss_from(0)?;
        for first in (0..targets.len()).step_by(rows_per_piece).skip(1) {
            total = ops::add(s, &total, &loss_from(first)?)?;
        }
        Ok(total)
    }

    /// As [`Self::states`], with a row for each token of the texts.
    fn states_of_texts(
        &self,
        s: &Stream,
        texts: &[&[u32]],
        updates: &Updates,
        activations: Activations,
    ) -> Result<Var> {
        let lengths = Vec::from_iter(texts.iter().map(|text| text.len()));
        let positions = Vec::from_iter(lengths.iter().flat_map(|&length| 0..length));
        let rows = [positions.len()];
        let tokens = s.upload_indices(&texts.concat(), &rows, self.vocabulary())?;
        let positions = s.upload_indices(&positions, &rows, self.max_length())?;
        let rotation = Rotation::new(s, &positions, &self.frequencies, self.dtype())?;
        let texts = Texts::new(s, &lengths, self.config.variant.sliding_window)?;
        let shared = Arc::new((rotation, texts, updates.clone()));

        let mut x = self.embed(s, &tokens)?;
        for (index, layer) in self.layers.iter().enumerate() {
            let (layer, shared) = (layer.clone(), shared.clone());
            let next_norm = self.norm_before(index + 1).clone();
            x = activations.run(s, move |s| {
                let (rotation, texts, updates) = &*shared;
                layer.forward(s, &x, &next_norm, rotation, Keys::InTexts(texts), updates)
            })?;
        }
        let [normed, _] = x;
        Ok(normed)
    }
}
