//! Batch norm, group norm and their gradients.

use std::ops::Range;

use aclnn::{
    ChannelNormOptions, Dyn, DynView, DynViewMut, LayerGradients, RunningStatistics, Wanted,
};

use super::prelude::*;
use crate::reference::networks as reference;

pub(super) fn cases() -> Vec<Case> {
    FLOATS.into_iter().flat_map(cases_in).collect()
}

fn cases_in(dtype: DType) -> [Case; 6] {
    [
        Case::new("batch_norm", dtype, batch_norm),
        Case::new("batch_norm_training", dtype, batch_norm_training),
        Case::new("group_norm", dtype, group_norm),
        Case::new("batch_norm_backward", dtype, batch_norm_backward),
        Case::new("batch_norm_training_backward", dtype, batch_norm_training_backward),
        Case::new("group_norm_backward", dtype, group_norm_backward),
    ]
    .map(|case| case.approximate().rounds(48))
}

/// What all of them take.
struct Normed {
    x: Operand,
    weight: Option<Operand>,
    bias: Option<Operand>,
    eps: f32,
}

/// `[N, C, ...]`. In a property test it has any rank, and may be empty.
fn shape(trial: &mut Trial) -> Vec<usize> {
    let usual = trial.side().map_or(vec![3, 4, 5, 23], |side| vec![1, 4, side.div_ceil(4), side]);
    trial.vary(usual, |rng| {
        let mut shape = match rng.u8(..4) {
            0 => vec![rng.usize(1..6), rng.usize(1..40)],
            1 => vec![rng.usize(1..3), rng.usize(1..5), rng.usize(1..80)],
            2 => (0..4).map(|_| rng.usize(1..5)).collect(),
            _ => (0..rng.usize(5..9)).map(|_| rng.usize(1..3)).collect(),
        };
        if rng.u8(..10) == 0 {
            let axis = rng.usize(..shape.len());
            shape[axis] = 0;
        }
        shape
    })
}

/// A [`shape`] that does not have a single element in each channel.
fn shape_of_a_batch(trial: &mut Trial) -> Vec<usize> {
    let mut shape = shape(trial);
    if shape.iter().product::<usize>() == shape[1] {
        shape[0] += 1;
    }
    shape
}

fn groups(trial: &mut Trial, channels: usize) -> usize {
    let divisors: Vec<usize> =
        (1..=channels.max(1)).filter(|&groups| channels.is_multiple_of(groups)).collect();
    trial.vary(2, |rng| divisors[rng.usize(..divisors.len())])
}

/// A vector for batch norm. In a property test, half of them are `f32` whatever the case's dtype.
fn mixed_vector(trial: &mut Trial, shape: &[usize], range: Range<f64>) -> Result<Operand> {
    let dtype = if trial.vary(false, Rng::bool) { DType::F32 } else { trial.dtype };
    trial.input_of(dtype, shape, range)
}

impl Normed {
    fn new(
        trial: &mut Trial,
        shape: &[usize],
        vector: fn(&mut Trial, &[usize], Range<f64>) -> Result<Operand>,
    ) -> Outcome<Self> {
        let centre = trial.vary(0.0, |rng| 20.0 * rng.f64());
        let x = trial.input(shape, centre - 2.0..centre + 2.0)?;
        let mut optional = |range| {
            let is_given = trial.vary(true, |rng| rng.u8(..4) > 0);
            is_given.then(|| vector(trial, &shape[1..2], range)).transpose()
        };
        let weight = optional(-2.0..2.0)?;
        // The vendor's standard knows only relative errors, so the usual results stay away from 0.
        let bias = optional(9.0..11.0)?;
        let eps = trial.vary(1e-5, |rng| [1e-5, 0.5][rng.usize(..2)]);
        Ok(Self { x, weight, bias, eps })
    }

    /// Calls an operator with the options. Their views are taken anew for each launch.
    fn with_options<R>(&self, call: impl FnOnce(&ChannelNormOptions) -> R) -> R {
        let [weight, bias] = [&self.weight, &self.bias].map(|it| it.as_ref().map(Operand::view));
        let mut options = ChannelNormOptions::new().eps(self.eps);
        if let Some(weight) = &weight {
            options = options.weight(weight);
        }
        if let Some(bias) = &bias {
            options = options.bias(bias);
        }
        call(&options)
    }

    /// Each element of `x`, with its sample and its channel.
    fn elements(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        let shape = self.x.shape();
        let (channels, len) = (shape[1], shape[2..].iter().product::<usize>());
        let values = self.x.values().iter().enumerate();
        values.map(move |(at, &x)| (at / len / channels, at / len % channels, x))
    }

    /// The elements of each of `count` sets, given the set of a sample's channel.
    fn sets(&self, count: usize, set_of: impl Fn(usize, usize) -> usize) -> Vec<Vec<f64>> {
        let mut sets = vec![Vec::new(); count];
        self.elements().for_each(|(sample, channel, x)| sets[set_of(sample, channel)].push(x));
        sets
    }

    /// The mean and the rstd of a set.
    fn statistics(&self, set: &[f64]) -> [f64; 2] {
        let mean = reference::mean(set);
        [mean, reference::rstd(set, mean, self.eps.into())]
    }

    /// The definition, given the mean and the rstd for a sample's channel.
    fn want(&self, dtype: DType, statistics: impl Fn(usize, usize) -> [f64; 2]) -> Vec<Want> {
        let define = |(sample, channel, x): (usize, usize, f64)| {
            let [mean, rstd] = statistics(sample, channel);
            let weight = self.weight.as_ref().map_or(1.0, |it| it.values()[channel]);
            let bias = self.bias.as_ref().map_or(0.0, |it| it.values()[channel]);
            // The mean is off by a few roundings in f32, whatever the type, and rstd magnifies that.
            let from_mean = 4.0 * f64::from(f32::EPSILON) * mean.abs() * rstd;
            let scale = 0.5 + from_mean / dtype.few_roundings();
            Want { value: (x - mean) * rstd * weight + bias, scale }
        };
        self.elements().map(define).collect()
    }
}

fn batch_norm(trial: &mut Trial) -> Outcome {
    let shape = shape(trial);
    let normed = Normed::new(trial, &shape, mixed_vector)?;
    let mean = mixed_vector(trial, &shape[1..2], -0.5..0.5)?;
    let variance = mixed_vector(trial, &shape[1..2], 0.5..2.0)?;
    let x = &normed.x;
    let new = |s: &Stream| {
        normed.with_options(|it| ops::batch_norm(s, &x.view(), &mean.view(), &variance.view(), it))
    };
    let into = |s: &Stream, out: &mut DynViewMut| {
        let (x, mean, variance) = (x.view(), mean.view(), variance.view());
        normed.with_options(|it| ops::batch_norm_into(s, &x, &mean, &variance, it, out))
    };
    let results = trial.launch_forms(&shape, Forms { new: &new, into: &into })?;

    let rstd = |channel: usize| 1.0 / (variance.values()[channel] + f64::from(normed.eps)).sqrt();
    let want = normed.want(trial.dtype, |_, channel| [mean.values()[channel], rstd(channel)]);
    trial.expect_results(&results, &want)
}

/// One form updates running statistics, and the other has none.
fn batch_norm_training(trial: &mut Trial) -> Outcome {
    let shape = shape_of_a_batch(trial);
    let normed = Normed::new(trial, &shape, mixed_vector)?;
    let mut mean = trial.input_of(trial.dtype, &shape[1..2], 1.0..2.0)?;
    let mut variance = trial.input_of(trial.dtype, &shape[1..2], 0.5..2.0)?;
    let momentum = trial.vary(0.1, Rng::f32);
    let mut out = trial.output(&shape)?;
    let x = &normed.x;
    trial.launch(|s| {
        let (mut mean, mut variance) = (mean.view_mut(), variance.view_mut());
        let running = Some(RunningStatistics::new(&mut mean, &mut variance).momentum(momentum));
        let out = &mut out.view_mut();
        normed.with_options(|it| ops::batch_norm_training_into(s, &x.view(), running, it, out))
    })?;
    let new = trial
        .launch(|s| normed.with_options(|it| ops::batch_norm_training(s, &x.view(), None, it)))?;

    let channels = normed.sets(shape[1], |_, channel| channel);
    let statistics: Vec<_> = channels.iter().map(|set| normed.statistics(set)).collect();
    let want = normed.want(trial.dtype, |_, channel| statistics[channel]);
    trial.expect(&out, &want)?;
    trial.expect_tensor(&new, &shape, &want)?;

    let share = f64::from(momentum);
    let updated = |old: &Operand, of_batch: fn(&[f64]) -> f64| -> Vec<Want> {
        let moved = |(&old, set): (&f64, &Vec<f64>)| {
            let value = if set.is_empty() { old } else { old + share * (of_batch(set) - old) };
            Want { value, scale: 0.5 }
        };
        old.values().iter().zip(&channels).map(moved).collect()
    };
    trial.expect(&mean, &updated(&mean, reference::mean))?;
    trial.expect(&variance, &updated(&variance, unbiased_variance))
}

fn unbiased_variance(set: &[f64]) -> f64 {
    let mean = reference::mean(set);
    set.iter().map(|x| (x - mean).powi(2)).sum::<f64>() / (set.len() - 1) as f64
}

fn group_norm(trial: &mut Trial) -> Outcome {
    let shape = shape(trial);
    let channels = shape[1];
    let groups = groups(trial, channels);
    let normed = Normed::new(trial, &shape, |trial, shape, range| trial.input(shape, range))?;
    let x = &normed.x;
    let new = |s: &Stream| normed.with_options(|it| ops::group_norm(s, &x.view(), groups, it));
    let into = |s: &Stream, out: &mut DynViewMut| {
        normed.with_options(|it| ops::group_norm_into(s, &x.view(), groups, it, out))
    };
    let results = trial.launch_forms(&shape, Forms { new: &new, into: &into })?;

    let group_of = |sample: usize, channel: usize| sample * groups + channel / (channels / groups);
    let sets = normed.sets(shape[0] * groups, group_of);
    let statistics: Vec<_> = sets.iter().map(|set| normed.statistics(set)).collect();
    let want = normed.want(trial.dtype, |sample, channel| statistics[group_of(sample, channel)]);
    trial.expect_results(&results, &want)
}

/// What the backward operators take.
struct Backward {
    normed: Normed,
    grad: Operand,
    wanted: Wanted,
}

impl Backward {
    fn new(trial: &mut Trial, normed: Normed) -> Outcome<Self> {
        // Neither an element's distance from the mean nor a channel's sum comes near 0.
        let grad = trial.operand(normed.x.shape(), &|trial, count| {
            let sizes = trial.numbers(count, 2.0..3.0).into_iter();
            sizes.zip([1.0, -0.5].into_iter().cycle()).map(|(size, factor)| size * factor).collect()
        })?;
        let wanted = trial.vary(Wanted::ALL, |rng| Wanted {
            x: rng.bool(),
            weight: rng.bool(),
            bias: rng.bool(),
        });
        Ok(Self { normed, grad, wanted })
    }

    /// Calls an operator with `grad`, `x` and the options.
    fn launch(
        &self,
        trial: &mut Trial,
        call: impl Fn(&Stream, &DynView, &DynView, &ChannelNormOptions) -> Result<LayerGradients<Dyn>>,
    ) -> Outcome<LayerGradients<Dyn>> {
        let Self { normed, grad, .. } = self;
        trial.launch(|s| {
            normed.with_options(|options| call(s, &grad.view(), &normed.x.view(), options))
        })
    }

    /// The channels of `count` sets share their statistics. Those are the set's own, unless they are `given`.
    fn expect(
        &self,
        trial: &mut Trial,
        got: LayerGradients<Dyn>,
        count: usize,
        set_of: impl Fn(usize, usize) -> usize,
        given: Option<Vec<[f64; 2]>>,
    ) -> Outcome {
        let Self { normed, grad, wanted } = self;
        let sets = normed.sets(count, &set_of);
        let is_constant = given.is_some();
        let statistics =
            given.unwrap_or_else(|| sets.iter().map(|set| normed.statistics(set)).collect());
        let channels = normed.x.shape()[1];
        let [mut of_weight, mut of_bias] = [(); 2].map(|()| vec![Want::from(0.0); channels]);
        let mut of_sets = vec![Vec::new(); count];
        // The mean is off by a few roundings in f32, and rstd magnifies that.
        let doubt = |[mean, rstd]: [f64; 2]| 1.0 + mean.abs() * rstd;
        for ((sample, channel, x), grad) in normed.elements().zip(grad.values()) {
            let set = set_of(sample, channel);
            let [mean, rstd] = statistics[set];
            of_weight[channel].value += grad * (x - mean) * rstd;
            of_weight[channel].scale += grad.abs() * doubt([mean, rstd]);
            of_bias[channel].value += grad;
            of_bias[channel].scale += grad.abs();
            of_sets[set].push(grad * normed.weight.as_ref().map_or(1.0, |it| it.values()[channel]));
        }
        let through = |set: usize| match is_constant {
            true => of_sets[set].iter().map(|grad| grad * statistics[set][1]).collect(),
            false => reference::through_standardising(&of_sets[set], &sets[set], normed.eps.into()),
        };
        let mut of_sets: Vec<_> = (0..count).map(|set| through(set).into_iter()).collect();
        let of_x = normed.elements().filter_map(|(sample, channel, _)| {
            let set = set_of(sample, channel);
            Some(Want {
                value: of_sets[set].next()?,
                scale: statistics[set][1] * doubt(statistics[set]),
            })
        });
        for (got, operand, is_wanted, want) in [
            (got.x, Some(&normed.x), wanted.x, of_x.collect()),
            (got.weight, normed.weight.as_ref(), wanted.weight, of_weight),
            (got.bias, normed.bias.as_ref(), wanted.bias, of_bias),
        ] {
            match (got, operand.filter(|_| is_wanted)) {
                (Some(got), Some(operand)) if got.dtype() == operand.dtype() => {
                    trial.expect_tensor(&got, operand.shape(), &want)?
                }
                (None, None) => {}
                (got, _) => trial.comparison.fail(format!("a gradient is {got:?} for {wanted:?}")),
            }
        }
        Ok(())
    }
}

fn batch_norm_backward(trial: &mut Trial) -> Outcome {
    let shape = shape(trial);
    let normed = Normed::new(trial, &shape, mixed_vector)?;
    let eps = f64::from(normed.eps);
    let mean = mixed_vector(trial, &shape[1..2], -0.5..0.5)?;
    let variance = mixed_vector(trial, &shape[1..2], 0.5..2.0)?;
    let backward = Backward::new(trial, normed)?;
    let got = backward.launch(trial, |s, grad, x, options| {
        ops::batch_norm_backward(
            s,
            grad,
            x,
            &mean.view(),
            &variance.view(),
            options,
            backward.wanted,
        )
    })?;

    let statistics = mean.values().iter().zip(variance.values());
    let given = statistics.map(|(&mean, variance)| [mean, 1.0 / (variance + eps).sqrt()]).collect();
    backward.expect(trial, got, shape[1], |_, channel| channel, Some(given))
}

fn batch_norm_training_backward(trial: &mut Trial) -> Outcome {
    let shape = shape_of_a_batch(trial);
    let normed = Normed::new(trial, &shape, mixed_vector)?;
    let plain = ChannelNormOptions::new().eps(normed.eps);
    let saved = trial.resource_from(&normed.x, |s, x| {
        Ok(ops::batch_norm_training_with_statistics(s, x, None, &plain)?.1)
    })?;
    let backward = Backward::new(trial, normed)?;
    let got = backward.launch(trial, |s, grad, x, options| {
        ops::batch_norm_training_backward(s, grad, x, saved.get(), options, backward.wanted)
    })?;
    backward.expect(trial, got, shape[1], |_, channel| channel, None)
}

fn group_norm_backward(trial: &mut Trial) -> Outcome {
    let shape = shape(trial);
    let groups = groups(trial, shape[1]);
    let normed = Normed::new(trial, &shape, |trial, shape, range| trial.input(shape, range))?;
    let plain = ChannelNormOptions::new().eps(normed.eps);
    let saved = trial.resource_from(&normed.x, |s, x| {
        Ok(ops::group_norm_with_statistics(s, x, groups, &plain)?.1)
    })?;
    let backward = Backward::new(trial, normed)?;
    let got = backward.launch(trial, |s, grad, x, options| {
        ops::group_norm_backward(s, grad, x, saved.get(), options, backward.wanted)
    })?;
    let group_of = |sample: usize, channel: usize| sample * groups + channel / (shape[1] / groups);
    backward.expect(trial, got, shape[0] * groups, group_of, None)
}
