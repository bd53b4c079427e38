//! The gradients of batch norm and group norm.
//!
//! A thread takes a *block*: some neighbouring channels of all samples, or one group of one sample. It sums
//! over the block, and then finds it still in its cache when it writes the gradient of `x`.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use fearless_simd::prelude::*;

use super::channels::{read, rstd, write};
use crate::base::{DType, Result, span, spans};
use crate::kernel::Kernel;
use crate::simd::{Isa, MAX_LANES, dispatch, load, load_up_to, store, store_up_to};
use crate::threads::Cpu;
use crate::tiles::{Matrix, Operands, Scratch, copy, widened, with_stand_ins};

/// A *piece* of a block is staged, and summed in f32, at a time. It has at most so many neighbouring
/// elements, or elements of one channel, and at most so many samples.
const PIECE_LEN: usize = 2 << 10;
const PIECE_SAMPLES: usize = 32;

/// A block of halves with at most so many elements is widened once, for both of its passes.
const CACHED_LEN: usize = 32 << 10;

/// A block of batch norm has about so many neighbouring elements of each sample, if its channels are short.
const BLOCK_WIDTH: usize = 512;

/// The elements that a thread takes at a time.
const TASK_LEN: usize = 16 << 10;

/// What one thread differentiates in a nanosecond.
const ELEMENTS_PER_NANO: usize = 2;

/// Which statistics a norm has used, and what the operand `spread` holds of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChannelStatistics {
    /// Constants for each channel. `spread` is the variance.
    Given {
        /// Is added to the variance.
        eps: f32,
    },
    /// Each channel's own, over the batch. `spread` is the rstd.
    OfBatch,
    /// Those of so many groups in each sample. `spread` is the rstd.
    OfGroups(usize),
}

/// The gradients of [`batch_norm`](super::batch_norm) or [`group_norm`](super::group_norm).
///
/// The operands are `[grad, x, mean, spread, weight, grad_x, grad_weight, grad_bias]`, less the absent
/// ones, and are floats. Only their numbers of elements matter, and not their shapes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChannelNormBackward {
    /// The samples, the channels, and the elements in each channel of a sample.
    pub extents: [usize; 3],
    /// What `x` was normalised by.
    pub statistics: ChannelStatistics,
    /// Which of `[mean, spread, weight]` are there. The others count as 0, 1 and 1.
    pub given: [bool; 3],
    /// Which of the three gradients are there.
    pub wanted: [bool; 3],
}

/// The kernel of a [`ChannelNormBackward`], which lists its operands. It computes in f32.
pub fn channel_norm_backward(norm: ChannelNormBackward) -> Kernel {
    let inputs = 2 + norm.given.iter().filter(|&&is_given| is_given).count();
    Kernel::disjoint(move |cpu, operands| {
        let stand_in = |operand| {
            let view = operands.view(operand);
            (!view.is_dense()).then_some(view.dtype)
        };
        with_stand_ins(cpu, operands, inputs, &stand_in, &|operands| {
            let [grad_x, grad_weight, grad_bias] = places(inputs, norm.wanted);
            let [of_weight, of_bias] = Problem::new(cpu, operands, norm, grad_x).run()?;
            for (operand, values) in [(grad_weight, of_weight), (grad_bias, of_bias)] {
                if let Some(operand) = operand {
                    write(cpu, operands, operand, values);
                }
            }
            Ok(())
        })
    })
}

/// The places of those operands that are there, from `first` on.
fn places(first: usize, are_there: [bool; 3]) -> [Option<usize>; 3] {
    let mut next = first..;
    are_there.map(|is_there| if is_there { next.next() } else { None })
}

/// What is known of one channel of a block.
#[derive(Clone, Copy, Default)]
struct Channel {
    mean: f32,
    rstd: f32,
    weight: f32,
    /// The sum of `grad`.
    sum: f64,
    /// The sum of `grad * (x - mean)`.
    moment: f64,
    /// The gradient of `x` is `grad * rstd * weight + (x - mean) * slope + offset`.
    slope: f32,
    offset: f32,
}

struct Block {
    samples: Range<usize>,
    channels: Range<usize>,
}

struct Problem<'a> {
    cpu: &'a Cpu,
    /// They are dense.
    operands: Operands<'a>,
    norm: ChannelNormBackward,
    grad_x: Option<usize>,
    means: Vec<f32>,
    rstds: Vec<f32>,
    weights: Vec<f32>,
}

/// Gets a piece of `grad` and of `x` in f32, its rows and columns in the block, and its channels.
type Visit<'a> = dyn FnMut([Matrix; 2], [Range<usize>; 2], &mut [Channel]) -> Result + 'a;

impl<'a> Problem<'a> {
    fn new(
        cpu: &'a Cpu,
        operands: Operands<'a>,
        norm: ChannelNormBackward,
        grad_x: Option<usize>,
    ) -> Self {
        let [samples, channels, _] = norm.extents;
        let sets = match norm.statistics {
            ChannelStatistics::OfGroups(groups) => samples * groups,
            _ => channels,
        };
        let [mean, spread, weight] = places(2, norm.given);
        let means = read(cpu, operands, mean, vec![0.0; sets]);
        let mut rstds = read(cpu, operands, spread, vec![1.0; sets]);
        if let ChannelStatistics::Given { eps } = norm.statistics {
            rstds.iter_mut().for_each(|variance| *variance = rstd(*variance, eps));
        }
        let weights = read(cpu, operands, weight, vec![1.0; channels]);
        Self { cpu, operands, norm, grad_x, means, rstds, weights }
    }

    /// Writes the gradient of `x`, and gives those of the weight and the bias.
    fn run(&self) -> Result<[Vec<f32>; 2]> {
        let [samples, channels, len] = self.norm.extents;
        let [height, width] = match self.norm.statistics {
            ChannelStatistics::OfGroups(groups) => [1, channels / groups],
            _ => [samples, (BLOCK_WIDTH / len).clamp(1, channels)],
        };
        let across = channels.div_ceil(width);
        let blocks = samples / height * across;
        let per_task = (TASK_LEN / (height * width * len)).max(1);
        // Each block's terms of the two gradients. They are added up in order, whoever found them.
        let terms = Mutex::new(vec![[0.0f32; 2]; samples / height * channels]);
        let nanos = samples * channels * len / ELEMENTS_PER_NANO;
        self.cpu.share(blocks.div_ceil(per_task), nanos, &|tasks| {
            let inputs = [0, 1].map(|operand| self.matrix(operand));
            let grad_x = self.grad_x.map(|operand| self.matrix(operand));
            let mut scratch = <[Scratch; 5]>::default();
            let mut found = Vec::new();
            for index in tasks.flat_map(|task| span(blocks, per_task, task)) {
                let block = Block {
                    samples: span(samples, height, index / across),
                    channels: span(channels, width, index % across),
                };
                let cols = block.channels.start * len..block.channels.end * len;
                let part = |all: Matrix<'a>| all.part(block.samples.clone(), cols.clone());
                self.start(index, &block, &mut found);
                self.differentiate(inputs.map(part), grad_x.map(part), &mut found, &mut scratch)?;
                let first = index / across * channels + block.channels.start;
                let mut terms = terms.lock().unwrap_or_else(PoisonError::into_inner);
                for (term, it) in terms[first..].iter_mut().zip(&found) {
                    *term = [(it.moment * f64::from(it.rstd)) as f32, it.sum as f32];
                }
            }
            Ok(())
        })?;
        let mut totals = vec![[0.0f64; 2]; channels];
        for row in terms.into_inner().unwrap_or_else(PoisonError::into_inner).chunks(channels) {
            for (total, term) in totals.iter_mut().zip(row) {
                *total = [total[0] + f64::from(term[0]), total[1] + f64::from(term[1])];
            }
        }
        Ok([0, 1].map(|which| totals.iter().map(|total| total[which] as f32).collect()))
    }

    fn is_group(&self) -> bool {
        matches!(self.norm.statistics, ChannelStatistics::OfGroups(_))
    }

    /// Fills `found` with the channels of the block at `index`.
    fn start(&self, index: usize, block: &Block, found: &mut Vec<Channel>) {
        found.clear();
        found.extend(block.channels.clone().map(|channel| {
            let set = if self.is_group() { index } else { channel };
            let (mean, rstd) = (self.means[set], self.rstds[set]);
            Channel { mean, rstd, weight: self.weights[channel], ..Channel::default() }
        }));
    }

    /// Sums over a block of `grad` and `x`, and writes its gradient of `x`.
    fn differentiate(
        &self,
        [grad, x]: [Matrix; 2],
        grad_x: Option<Matrix>,
        found: &mut [Channel],
        [whole_grad, whole_x, for_grad, for_x, for_out]: &mut [Scratch; 5],
    ) -> Result {
        let (level, len) = (self.cpu.level, self.norm.extents[2]);
        let is_given = matches!(self.norm.statistics, ChannelStatistics::Given { .. });
        let inputs = if x.rows() * x.cols() <= CACHED_LEN {
            [widened(level, grad, whole_grad)?, widened(level, x, whole_x)?]
        } else {
            [grad, x]
        };
        if !is_given || self.norm.wanted[1..].contains(&true) {
            self.for_each_piece(inputs, found, [for_grad, for_x], &mut |inputs, _, channels| {
                dispatch!(level, s => match len {
                    1 => add_up_columns(s, inputs, channels),
                    _ => add_up(s, inputs, channels),
                });
                Ok(())
            })?;
        }
        let Some(grad_x) = grad_x else { return Ok(()) };
        if !is_given {
            let set_len = if self.is_group() { found.len() } else { 1 };
            let count = x.rows() * set_len * len;
            found.chunks_mut(set_len).for_each(|set| follow_statistics(set, count));
        }
        self.for_each_piece(
            inputs,
            found,
            [for_grad, for_x],
            &mut |inputs, [rows, cols], channels| {
                let out = grad_x.part(rows, cols);
                let is_staged = out.dtype() != DType::F32;
                let wide = if is_staged { for_out.matrix(out.rows(), out.cols())? } else { out };
                dispatch!(level, s => match len {
                    _ if is_given => scale(inputs[0], channels, wide),
                    1 => combine_columns(s, inputs, channels, wide),
                    _ => combine(s, inputs, channels, wide),
                });
                if is_staged {
                    copy(level, wide, out);
                }
                Ok(())
            },
        )
    }

    /// An operand like `x`, with a row for each sample.
    fn matrix(&self, operand: usize) -> Matrix<'a> {
        let [samples, channels, len] = self.norm.extents;
        let elements = self.operands.starting_at(operand).first(1).in_order().matrix(0, 0);
        elements.reshaped(samples, channels * len)
    }

    /// In each of its samples, a piece is some whole channels or a part of one.
    fn for_each_piece(
        &self,
        [grad, x]: [Matrix; 2],
        found: &mut [Channel],
        [for_grad, for_x]: [&mut Scratch; 2],
        visit: &mut Visit,
    ) -> Result {
        let (level, len) = (self.cpu.level, self.norm.extents[2]);
        let runs = (PIECE_LEN / len).max(1);
        for rows in spans(x.rows(), runs.min(PIECE_SAMPLES)) {
            for own in spans(found.len(), runs) {
                for part in spans(own.len() * len, PIECE_LEN) {
                    let cols = own.start * len + part.start..own.start * len + part.end;
                    let grad = widened(level, grad.part(rows.clone(), cols.clone()), for_grad)?;
                    let x = widened(level, x.part(rows.clone(), cols.clone()), for_x)?;
                    visit([grad, x], [rows.clone(), cols], &mut found[own.clone()])?;
                }
            }
        }
        Ok(())
    }
}

/// Finds what reaches `x` through the mean and the rstd that these channels share, of `count` elements.
fn follow_statistics(set: &mut [Channel], count: usize) {
    let mean_of = |term: fn(&Channel) -> f64| {
        set.iter().map(|it| f64::from(it.weight) * term(it)).sum::<f64>() / count as f64
    };
    let rstd = f64::from(set[0].rstd);
    let slope = -mean_of(|it| it.moment) * rstd.powi(3);
    let offset = -mean_of(|it| it.sum) * rstd;
    for channel in set {
        channel.slope = slope as f32;
        channel.offset = offset as f32;
    }
}

/// Adds each channel's columns to its sums.
#[cfg_attr(optimised, inline(always))]
fn add_up<S: Isa>(s: S, [grad, x]: [Matrix; 2], channels: &mut [Channel]) {
    for (cols, channel) in spans(x.cols(), x.cols() / channels.len()).zip(channels) {
        let mean = s.splat(channel.mean);
        // Two sums of each kind run side by side, so that no addition waits for the one before it.
        let mut sums = [s.splat(0.0); 2];
        let mut moments = [s.splat(0.0); 2];
        for row in 0..x.rows() {
            let grad_pairs = grad.row(row)[cols.clone()].chunks_exact(2 * S::LANES);
            let x_pairs = x.row(row)[cols.clone()].chunks_exact(2 * S::LANES);
            let rest =
                grad_pairs.remainder().chunks(S::LANES).zip(x_pairs.remainder().chunks(S::LANES));
            for (grad, x) in grad_pairs.zip(x_pairs) {
                for i in 0..2 {
                    let grad: S::f32s = load(s, &grad[i * S::LANES..]);
                    sums[i] += grad;
                    moments[i] += grad * (load::<S, S::f32s>(s, &x[i * S::LANES..]) - mean);
                }
            }
            for (grad, x) in rest {
                // The lanes beyond the end have a gradient of 0.
                let grad = load_up_to(s, grad);
                sums[0] += grad;
                moments[0] += grad * (load_up_to(s, x) - mean);
            }
        }
        channel.sum += f64::from((sums[0] + sums[1]).reduce_sum());
        channel.moment += f64::from((moments[0] + moments[1]).reduce_sum());
    }
}

/// [`add_up`], for one column of each channel. A vector's lanes hold channels.
#[cfg_attr(optimised, inline(always))]
fn add_up_columns<S: Isa>(s: S, [grad, x]: [Matrix; 2], channels: &mut [Channel]) {
    for (cols, channels) in spans(x.cols(), S::LANES).zip(channels.chunks_mut(S::LANES)) {
        let mean = of_each(s, channels, |it| it.mean);
        let (mut sums, mut moments) = (s.splat(0.0), s.splat(0.0));
        for row in 0..x.rows() {
            let grad = load_up_to(s, &grad.row(row)[cols.clone()]);
            sums += grad;
            moments += grad * (load_up_to(s, &x.row(row)[cols.clone()]) - mean);
        }
        for (lane, channel) in channels.iter_mut().enumerate() {
            channel.sum += f64::from(sums[lane]);
            channel.moment += f64::from(moments[lane]);
        }
    }
}

/// A lane for each of up to a vector of channels.
#[cfg_attr(optimised, inline(always))]
fn of_each<S: Isa>(s: S, channels: &[Channel], value: impl Fn(&Channel) -> f32) -> S::f32s {
    let mut values = [0.0; MAX_LANES];
    values.iter_mut().zip(channels).for_each(|(lane, channel)| *lane = value(channel));
    S::f32s::from_slice(s, &values[..S::LANES])
}

/// The gradient of `x` under statistics that do not depend on it.
#[cfg_attr(optimised, inline(always))]
fn scale(grad: Matrix, channels: &[Channel], out: Matrix) {
    let len = out.cols() / channels.len();
    for row in 0..out.rows() {
        let runs = grad.row::<f32>(row).chunks(len).zip(out.row(row).chunks(len));
        for ((grad, out), channel) in runs.zip(channels) {
            let scale = channel.rstd * channel.weight;
            for (grad, out) in grad.iter().zip(out) {
                out.set(grad.get() * scale);
            }
        }
    }
}

/// The gradient of `x` under its own statistics.
#[cfg_attr(optimised, inline(always))]
fn combine<S: Isa>(s: S, [grad, x]: [Matrix; 2], channels: &[Channel], out: Matrix) {
    let len = out.cols() / channels.len();
    for row in 0..out.rows() {
        let inputs = grad.row(row).chunks(len).zip(x.row(row).chunks(len));
        for (((grad, x), out), channel) in inputs.zip(out.row(row).chunks(len)).zip(channels) {
            let Channel { mean, rstd, weight, slope, offset, .. } = *channel;
            let scale = rstd * weight;
            let inputs = grad.chunks_exact(S::LANES).zip(x.chunks_exact(S::LANES));
            for ((grad, x), out) in inputs.zip(out.chunks_exact(S::LANES)) {
                let (grad, x): (S::f32s, S::f32s) = (load(s, grad), load(s, x));
                store(grad * scale + (x - mean) * slope + offset, out);
            }
            let whole = out.len() / S::LANES * S::LANES;
            if whole < out.len() {
                let (grad, x) = (s.load_short(&grad[whole..]), s.load_short(&x[whole..]));
                s.store_short(grad * scale + (x - mean) * slope + offset, &out[whole..]);
            }
        }
    }
}

/// [`combine`], for one column of each channel.
#[cfg_attr(optimised, inline(always))]
fn combine_columns<S: Isa>(s: S, [grad, x]: [Matrix; 2], channels: &[Channel], out: Matrix) {
    for (cols, channels) in spans(x.cols(), S::LANES).zip(channels.chunks(S::LANES)) {
        let mean = of_each(s, channels, |it| it.mean);
        let scale = of_each(s, channels, |it| it.rstd * it.weight);
        let slope = of_each(s, channels, |it| it.slope);
        let offset = of_each(s, channels, |it| it.offset);
        for row in 0..out.rows() {
            let grad = load_up_to(s, &grad.row(row)[cols.clone()]);
            let x = load_up_to(s, &x.row(row)[cols.clone()]);
            let result = grad * scale + (x - mean) * slope + offset;
            store_up_to::<S>(result, &out.row(row)[cols.clone()]);
        }
    }
}
