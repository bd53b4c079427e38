//! Batch norm and group norm, which scale and shift each channel. The channels are on axis 1.

use std::cell::Cell;
use std::sync::{Mutex, PoisonError};

use arrayvec::ArrayVec;

use super::line::Direction;
use super::moments::{Moments, moments_of_channels};
use super::tiles::{self, Lines};
use crate::base::{Result, View};
use crate::kernel::Kernel;
use crate::simd::{Float, Isa, MAX_PAIR, Writer, dispatch, load, store, with_float};
use crate::threads::Cpu;
use crate::tiles::{Matrix, Operands, Stack, copy, with_stand_ins};

/// Which of `[weight, bias]` follow `x` among a norm's operands. They are floats, one for each channel.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Affine {
    pub has_weight: bool,
    pub has_bias: bool,
}

impl Affine {
    /// How many operands `x`, `weight` and `bias` are.
    pub fn operands(self) -> usize {
        1 + usize::from(self.has_weight) + usize::from(self.has_bias)
    }

    fn read(self, cpu: &Cpu, operands: Operands) -> [Vec<f32>; 2] {
        let weight = self.has_weight.then_some(1);
        let bias = self.has_bias.then_some(self.operands() - 1);
        [read_channels(cpu, operands, weight, 1.0), read_channels(cpu, operands, bias, 0.0)]
    }
}

/// `(x - mean) * rstd * weight + bias` with `rstd = 1 / √(variance + eps)`, for each channel.
///
/// The operands are `[x, weight, bias, mean, variance, out]`, less the absent ones, and are floats. An
/// absent mean counts as 0, and an absent variance as 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "`has_x` says whether `x` is among the operands")]
pub struct BatchNorm {
    pub affine: Affine,
    pub has_mean: bool,
    pub has_variance: bool,
    pub eps: f32,
    /// With a momentum, the statistics are the batch's, and `[saved_mean, saved_rstd]` follow `out`.
    /// `mean` and `variance` then move by this share towards the batch's mean and unbiased variance.
    pub momentum: Option<f32>,
}

/// The kernel of a [`BatchNorm`], which lists its operands. It computes in f32.
pub fn batch_norm(norm: BatchNorm) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        with_dense(cpu, operands, norm.out(), &|operands| norm.run(cpu, operands))
    })
}

impl BatchNorm {
    /// The place of `out` among the operands.
    fn out(&self) -> usize {
        self.affine.operands() + usize::from(self.has_mean) + usize::from(self.has_variance)
    }

    fn run(&self, cpu: &Cpu, operands: Operands) -> Result {
        let out = self.out();
        let mean_operand = self.has_mean.then_some(self.affine.operands());
        let variance_operand = self.has_variance.then_some(out - 1);
        let mut means = read_channels(cpu, operands, mean_operand, 0.0);
        let mut variances = read_channels(cpu, operands, variance_operand, 1.0);
        let [samples, channels, len] = extents(operands);
        if let Some(momentum) = self.momentum {
            let views = [reshaped(operands.view(0), [samples, channels * len])];
            // SAFETY: the view has the elements of `x`, which is dense.
            let stack = unsafe { Operands::new(&views) }.batches();
            let batch = moments_of_channels(cpu, &stack, channels)?;
            let update = |operand, old: &[f32], new: fn(&Moments) -> f32| {
                let moved = |(old, batch)| (1.0 - momentum) * old + momentum * new(batch);
                write(cpu, operands, operand, old.iter().zip(&batch).map(moved).collect());
            };
            if let Some(operand) = mean_operand {
                update(operand, &means, Moments::mean);
            }
            if let Some(operand) = variance_operand {
                update(operand, &variances, Moments::unbiased_variance);
            }
            means = batch.iter().map(Moments::mean).collect();
            variances = batch.iter().map(Moments::variance).collect();
        }
        let rstds: Vec<f32> = variances.iter().map(|&variance| rstd(variance, self.eps)).collect();
        let [weights, biases] = self.affine.read(cpu, operands);
        let scales: Vec<f32> = rstds.iter().zip(weights).map(|(rstd, w)| rstd * w).collect();

        self.apply(cpu, operands, [&means, &scales, &biases])?;
        if self.momentum.is_some() {
            write(cpu, operands, out + 1, means);
            write(cpu, operands, out + 2, rstds);
        }
        Ok(())
    }

    fn apply(&self, cpu: &Cpu, operands: Operands, [means, scales, biases]: [&[f32]; 3]) -> Result {
        let [_, channels, len] = extents(operands);
        let of_rows_from = |first_row: usize| {
            let first = first_row % channels;
            (first..channels)
                .chain((0..channels).cycle())
                .map(|it| [means[it], scales[it], biases[it]])
        };
        let dtype = operands.dtype(0);
        if len >= MAX_PAIR && dtype == operands.dtype(self.out()) {
            return with_lines(operands, self.out(), len, &|stack| {
                tiles::for_each_unstaged(cpu, stack, Direction::Along, &|_, [x, out], tile| {
                    let rows = (0..x.rows()).zip(of_rows_from(tile.rows.start));
                    with_float!(dtype, F => dispatch!(cpu.level, s => for (row, terms) in rows {
                        normalise_pairs::<_, F>(s, x.row(row), terms, out.row(row));
                    }));
                    Ok(())
                })
            });
        }
        // With one element for each channel, a line is a whole sample.
        let line_len = if len == 1 { channels } else { len };
        for_each_line(cpu, operands, self.out(), line_len, &|lines| {
            let rows = (0..lines.from.rows()).zip(of_rows_from(lines.tile.rows.start));
            dispatch!(cpu.level, s => for (row, terms) in rows {
                let (x, out) = (lines.from.row(row), lines.to.row(row));
                if len == 1 {
                    normalise_each(x, means, scales, biases, out);
                } else {
                    normalise(s, x, terms, out);
                }
            })
        })
    }
}

/// `[x, weight, bias, out, mean, rstd]`, less the absent ones, floats: as [`batch_norm`], with the
/// statistics of each sample's `groups` runs of channels. Those have the shape `[samples, groups]`.
pub fn group_norm(affine: Affine, groups: usize, eps: f32) -> Kernel {
    let out = affine.operands();
    let run = move |cpu: &Cpu, operands: Operands| {
        let [samples, channels, len] = extents(operands);
        let [weights, biases] = affine.read(cpu, operands);
        let group_size = channels / groups;
        let statistics = Mutex::new(vec![[0.0; 2]; samples * groups]);
        for_each_line(cpu, operands, out, group_size * len, &|lines| {
            let mut found = ArrayVec::<_, { tiles::MOST_LINES }>::new();
            dispatch!(cpu.level, s => for (row, group) in lines.tile.rows.clone().enumerate() {
                let moments = Moments::of_row(s, lines.from, row);
                let (mean, rstd) = (moments.mean(), rstd(moments.variance(), eps));
                found.push([mean, rstd]);
                let runs = lines.from.row(row).chunks(len).zip(lines.to.row(row).chunks(len));
                for (channel, (x, out)) in (group % groups * group_size..).zip(runs) {
                    normalise(s, x, [mean, rstd * weights[channel], biases[channel]], out);
                }
            });
            let mut statistics = statistics.lock().unwrap_or_else(PoisonError::into_inner);
            statistics[lines.tile.rows.clone()].copy_from_slice(&found);
        })?;
        let statistics = statistics.into_inner().unwrap_or_else(PoisonError::into_inner);
        write(cpu, operands, out + 1, statistics.iter().map(|&[mean, _]| mean).collect());
        write(cpu, operands, out + 2, statistics.iter().map(|&[_, rstd]| rstd).collect());
        Ok(())
    };
    Kernel::disjoint(move |cpu, operands| {
        with_dense(cpu, operands, out, &|operands| run(cpu, operands))
    })
}

pub(super) fn rstd(variance: f32, eps: f32) -> f32 {
    1.0 / (variance + eps).sqrt()
}

/// The samples, the channels, and the elements in each channel of a sample.
fn extents(operands: Operands) -> [usize; 3] {
    let shape = &operands.view(0).shape;
    [shape[0], shape[1], shape[2..].iter().product()]
}

/// Runs a kernel with `x` and the operand `out` dense.
fn with_dense(
    cpu: &Cpu,
    operands: Operands,
    out: usize,
    run: &dyn Fn(Operands) -> Result,
) -> Result {
    let stand_in = |operand| {
        let view = operands.view(operand);
        ([0, out].contains(&operand) && !view.is_dense()).then_some(view.dtype)
    };
    with_stand_ins(cpu, operands, out, &stand_in, run)
}

/// A dense view as a matrix with as many elements.
fn reshaped(view: &View, shape: [usize; 2]) -> View {
    assert!(view.is_dense() && view.len() == shape[0] * shape[1]);
    View::dense(view.first, view.dtype, &shape.into_iter().collect())
}

/// Calls `compute` on `x` and the operand `out`, which are dense, in lines of `len` elements.
fn for_each_line(
    cpu: &Cpu,
    operands: Operands,
    out: usize,
    len: usize,
    compute: &(dyn Fn(&Lines) + Sync),
) -> Result {
    with_lines(operands, out, len, &|stack| tiles::for_each(cpu, stack, Direction::Along, compute))
}

/// Calls `run` on the same two operands, each as one matrix of lines.
fn with_lines(
    operands: Operands,
    out: usize,
    len: usize,
    run: &dyn Fn(&Stack) -> Result,
) -> Result {
    let shape = [operands.len() / len, len];
    let views = [0, out].map(|operand| reshaped(operands.view(operand), shape));
    // SAFETY: each view has the elements of an operand.
    run(&unsafe { Operands::new(&views) }.batches())
}

/// An operand that is dense, or of rank 1 or 2.
fn as_matrix(operands: Operands<'_>, operand: usize) -> Matrix<'_> {
    operands.starting_at(operand).first(1).in_order().matrix(0, 0)
}

/// The values of an operand that has one for each channel, or else `absent` for each.
fn read_channels(cpu: &Cpu, operands: Operands, operand: Option<usize>, absent: f32) -> Vec<f32> {
    read(cpu, operands, operand, vec![absent; operands.view(0).shape[1]])
}

/// `values`, overwritten by those of the operand if there is one.
pub(super) fn read(
    cpu: &Cpu,
    operands: Operands,
    operand: Option<usize>,
    mut values: Vec<f32>,
) -> Vec<f32> {
    if let Some(operand) = operand {
        let from = as_matrix(operands, operand);
        copy(cpu.level, from, Matrix::of(&mut values, from.rows(), from.cols()));
    }
    values
}

pub(super) fn write(cpu: &Cpu, operands: Operands, operand: usize, mut values: Vec<f32>) {
    let to = as_matrix(operands, operand);
    copy(cpu.level, Matrix::of(&mut values, to.rows(), to.cols()), to);
}

/// The mean comes off first, so that a large one does not spoil the result. `x` may be `out`.
#[cfg_attr(optimised, inline(always))]
fn normalise<S: Isa>(s: S, x: &[Cell<f32>], [mean, scale, bias]: [f32; 3], out: &[Cell<f32>]) {
    let Some(last) = x.len().checked_sub(S::LANES) else {
        for (x, out) in x.iter().zip(out) {
            out.set((x.get() - mean) * scale + bias);
        }
        return;
    };
    // The last vector may overlap the one before it, so it is read before that is written.
    let end: S::f32s = load(s, &x[last..]);
    for (x, out) in x.chunks_exact(S::LANES).zip(out.chunks_exact(S::LANES)) {
        store((load::<S, S::f32s>(s, x) - mean) * scale + bias, out);
    }
    store((end - mean) * scale + bias, &out[last..]);
}

/// [`normalise`], for at least a pair of any floats. `x` is not `out`.
#[cfg_attr(optimised, inline(always))]
fn normalise_pairs<S: Isa, F: Float>(
    s: S,
    x: &[Cell<F::Stored>],
    [mean, scale, bias]: [f32; 3],
    out: &[Cell<F::Stored>],
) {
    let pair = 2 * S::LANES;
    let writer = Writer { s, is_streamed: false };
    let out = &out[..x.len()];
    assert!(x.len() >= pair);
    for index in 0..x.len().div_ceil(pair) {
        // The last pair may overlap the one before it.
        let first = (index * pair).min(x.len() - pair);
        let [low, high] = F::load_shuffled(s, &x[first..first + pair]);
        let results = [(low - mean) * scale + bias, (high - mean) * scale + bias];
        F::store_shuffled(&writer, results, &out[first..first + pair]);
    }
}

/// [`normalise`], for one element of each channel.
#[cfg_attr(optimised, inline(always))]
fn normalise_each(
    x: &[Cell<f32>],
    means: &[f32],
    scales: &[f32],
    biases: &[f32],
    out: &[Cell<f32>],
) {
    let parameters = means.iter().zip(scales).zip(biases);
    for ((x, out), ((mean, scale), bias)) in x.iter().zip(out).zip(parameters) {
        out.set((x.get() - mean) * scale + bias);
    }
}
