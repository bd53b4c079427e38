//! Drawing tokens at random, with the filters of `transformers` in its order.

use std::ops::RangeInclusive;

use aclnn::{DeviceGenerator, Keep, Order, Philox, Result, Stream, Tensor, TensorView, ops};
use anyhow::ensure;

/// Their reciprocals are finite, and not 0.
const TEMPERATURES: RangeInclusive<f32> = 1e-30..=1e30;

/// Each text has this part of the seed's offsets to itself.
const OFFSETS_PER_TEXT: u64 = 1 << 32;

/// The weight of a row's likeliest token. Weights are whole numbers, whose sums are exact in any
/// order, and so the same in any batch.
const LARGEST_WEIGHT: f32 = (1u32 << 31) as f32;

/// Bounds for the logarithm of a uniform number, which keep the noise finite. See [`ops::sample`].
const LEAST_LOG: f32 = -18.0;
const MOST_LOG: f32 = -3e-8;

/// How tokens are drawn.
#[derive(Clone, Copy, Debug)]
pub struct Sampling {
    temperature: f32,
    top_k: usize,
    top_p: f32,
    seed: u64,
}

impl Sampling {
    /// The scores are divided by `temperature`. Then only the `top_k` best tokens stay, or all for 0.
    /// Of those, the fewest stay whose probabilities add up to `top_p`. A token that ties with one
    /// that stays, stays too.
    pub fn new(temperature: f32, top_k: usize, top_p: f32, seed: u64) -> anyhow::Result<Self> {
        ensure!(
            TEMPERATURES.contains(&temperature),
            "--temperature is {temperature:?}, but must be 0, or from 1e-30 to 1e30"
        );
        ensure!((0.0..=1.0).contains(&top_p), "--top-p is {top_p:?}, but must be from 0 to 1");
        Ok(Self { temperature, top_k, top_p, seed })
    }

    /// Turns scores into the logarithms of the tokens' weights, which are minus infinity for those
    /// that are filtered out. `gaps` is `[rows, vocabulary]`: each score minus the best of its row.
    pub fn filter(&self, s: &Stream, gaps: &mut Tensor<f32>) -> Result<()> {
        if self.temperature != 1.0 {
            ops::muls_in_place(s, gaps, self.temperature.recip())?;
        }
        let mut ranked = None;
        if (1..gaps.shape()[1]).contains(&self.top_k) {
            let (best, _) = ops::topk(s, &*gaps, self.top_k, 1, Order::Descending)?;
            drop_below(s, gaps, &best.narrow(1, self.top_k - 1, 1)?)?;
            ranked = Some(best);
        }
        if self.top_p < 1.0 {
            let ranked = match ranked {
                Some(ranked) => ranked,
                None => ops::sort(s, &*gaps, 1, Order::Descending)?.0,
            };
            let least = self.least_within_top_p(s, gaps, &ranked)?;
            drop_below(s, gaps, &least.view())?;
        }
        Ok(())
    }

    /// The least gap of each row that stays. `ranked` has the row's best gaps, from the best down.
    fn least_within_top_p(
        &self,
        s: &Stream,
        gaps: &Tensor<f32>,
        ranked: &Tensor<f32>,
    ) -> Result<Tensor<f32>> {
        let weights = |gaps: &Tensor<f32>| {
            ops::cast::<i64>(s, &ops::muls(s, &ops::exp(s, gaps)?, LARGEST_WEIGHT)?)
        };
        let total = ops::cast::<f32>(s, &ops::sum(s, &weights(gaps)?, Keep(&[1]))?)?;
        let enough = ops::muls(s, &total, self.top_p)?;
        let own = weights(ranked)?;
        let of_better = ops::sub(s, &ops::cumsum(s, &own, 1)?, &own)?;
        let is_spare = ops::ge(s, &ops::cast::<f32>(s, &of_better)?, &enough)?;
        // The best token's gap is 0, so it always stays.
        ops::amin(s, &ops::masked_fill(s, ranked, &is_spare, 0)?, Keep(&[1]))
    }
}

fn drop_below(s: &Stream, gaps: &mut Tensor<f32>, least: &TensorView<f32>) -> Result<()> {
    let is_below = ops::lt(s, &*gaps, least)?;
    ops::masked_fill_in_place(s, gaps, &is_below, f32::NEG_INFINITY)
}

/// A generator for each row, so that a text's random numbers do not depend on the batch.
pub(super) struct Sampler {
    sampling: Sampling,
    generators: Vec<DeviceGenerator>,
}

impl Sampler {
    pub(super) fn new(s: &Stream, sampling: Sampling, rows: usize) -> Result<Self> {
        let generators = (0..rows).map(|_| DeviceGenerator::new(s, sampling.seed));
        Ok(Self { sampling, generators: generators.collect::<Result<_>>()? })
    }

    pub(super) fn begin(&mut self, s: &Stream, row: usize, number: usize) -> Result<()> {
        let offset = OFFSETS_PER_TEXT.saturating_mul(number as u64);
        self.generators[row].set_state(s, Philox { seed: self.sampling.seed, offset })
    }

    /// A graph draws from a fixed generator for each row, so it is the state that moves.
    pub(super) fn move_row(&mut self, s: &Stream, from: usize, to: usize) -> Result<()> {
        let state = self.generators[from].state(s)?;
        self.generators[to].set_state(s, state)
    }

    /// Afterwards the largest element of a row is a draw from its tokens: the Gumbel-max trick.
    pub(super) fn filter_and_add_noise(
        &mut self,
        s: &Stream,
        gaps: &mut Tensor<f32>,
        first_row: usize,
    ) -> Result<()> {
        self.sampling.filter(s, gaps)?;
        let mut uniform = s.empty::<f32>(gaps.shape())?;
        for row in 0..gaps.shape()[0] {
            let generator = &mut self.generators[first_row + row];
            ops::uniform_into(s, 0.0, 1.0, generator, &mut uniform.view_mut().select(0, row)?)?;
        }
        let logs = ops::clamp(s, &ops::log(s, &uniform)?, LEAST_LOG, MOST_LOG)?;
        ops::sub_in_place(s, gaps, &ops::log(s, &ops::neg(s, &logs)?)?)
    }
}
