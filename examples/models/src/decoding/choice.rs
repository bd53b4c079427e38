//! From each row's scores to its next token, on the device.

use aclnn::{Keep, Result, Stream, Tensor, ops};

use super::sampling::{Sampler, Sampling};
use crate::generation::Adjustments;
use crate::llama::Llama;

/// Stands for the token of a row whose best score is not finite.
const NO_TOKEN: i64 = -1;

/// What the text in each row needs for its choices.
pub(super) struct Chooser<'a> {
    adjustments: Adjustments<'a>,
    /// None takes the likeliest token.
    sampler: Option<Sampler>,
}

impl<'a> Chooser<'a> {
    pub(super) fn new(
        s: &Stream,
        model: &'a Llama,
        rows: usize,
        sampling: Option<Sampling>,
    ) -> Result<Self> {
        Ok(Self {
            adjustments: Adjustments::new(s, &model.generation, rows, model.vocabulary())?,
            sampler: sampling.map(|sampling| Sampler::new(s, sampling, rows)).transpose()?,
        })
    }

    /// Gives a row to the text of this number.
    pub(super) fn begin(
        &mut self,
        s: &Stream,
        row: usize,
        number: usize,
        prompt: &[u32],
    ) -> Result<()> {
        self.adjustments.begin(s, row, prompt)?;
        self.sampler.as_mut().map_or(Ok(()), |sampler| sampler.begin(s, row, number))
    }

    /// Readies a row whose text has `count` new tokens for the next. It is called outside the graph.
    pub(super) fn prepare(
        &mut self,
        s: &Stream,
        row: usize,
        prompt_length: usize,
        count: usize,
    ) -> Result<()> {
        self.adjustments.prepare(s, row, prompt_length, count)
    }

    /// Follows a text to an earlier row.
    pub(super) fn move_row(&mut self, s: &Stream, from: usize, to: usize) -> Result<()> {
        self.adjustments.move_row(s, from, to)?;
        self.sampler.as_mut().map_or(Ok(()), |sampler| sampler.move_row(s, from, to))
    }

    /// The next token for each row from `first_row` on, or a negative number if its scores have
    /// overflowed. It needs nothing from the host.
    pub(super) fn choose(
        &mut self,
        s: &Stream,
        scores: Tensor<f32>,
        first_row: usize,
    ) -> Result<Tensor<i64>> {
        let mut scores = self.adjustments.apply(s, scores, first_row)?;
        let best = ops::amax(s, &scores, Keep(&[1]))?;
        if let Some(sampler) = &mut self.sampler {
            ops::sub_in_place(s, &mut scores, &best)?;
            sampler.filter_and_add_noise(s, &mut scores, first_row)?;
        }
        let tokens = ops::argmax(s, &scores, Keep(1))?;
        self.adjustments.note(s, &tokens, first_row)?;
        // Overflow leaves scores that are NaN or infinite, and `argmax` then picks an arbitrary token.
        ops::where_cond(s, &ops::is_finite(s, &best)?, &tokens, &s.full(&[], NO_TOKEN)?)
    }
}
