//! Softmax, its logarithm, and the two norms.

use super::prelude::*;
use crate::reference::networks as reference;

pub(super) fn cases() -> Vec<Case> {
    FLOATS.into_iter().flat_map(cases_in).collect()
}

fn cases_in(dtype: DType) -> [Case; 6] {
    [
        Case::new("softmax", dtype, softmax),
        Case::new("log_softmax", dtype, log_softmax),
        Case::new("layer_norm", dtype, layer_norm),
        Case::new("rms_norm", dtype, rms_norm),
        Case::new("layer_norm_over", dtype, layer_norm_over).rounds(24),
        Case::new("rms_norm_over", dtype, rms_norm_over).rounds(24),
    ]
    .map(Case::approximate)
}

/// A shape, one of its axes, and scores. A property test makes them large, and masks some.
fn scores(trial: &mut Trial) -> Outcome<(Vec<usize>, usize, Operand)> {
    let shape = trial.shape();
    let last = shape.len().saturating_sub(1);
    let axis = trial.vary(last, |rng| rng.usize(..=last));
    let centre = trial.vary(0.0, |rng| [0.0, 500.0, -500.0][rng.usize(..3)]);
    let spread = trial.vary(2.0, |rng| 20.0 * rng.f64());
    let x = trial.operand(&shape, &|trial, count| {
        let mut values = trial.numbers(count, centre - spread..centre + spread);
        for value in &mut values {
            if trial.vary(false, |rng| rng.u8(..16) == 0) {
                *value = f64::NEG_INFINITY;
            }
        }
        values
    })?;
    Ok((shape, axis, x))
}

fn softmax(trial: &mut Trial) -> Outcome {
    let (shape, axis, x) = scores(trial)?;
    let results = trial.launch_forms(&shape, forms!(softmax, softmax_into, &x.view(), axis))?;

    let logs = reference::along_axis(x.values(), &shape, axis, reference::log_softmax);
    let scale = trial.dtype.least_normal();
    let want: Vec<Want> = logs.iter().map(|log| Want { value: log.exp(), scale }).collect();
    trial.expect_results(&results, &want)
}

fn log_softmax(trial: &mut Trial) -> Outcome {
    let (shape, axis, x) = scores(trial)?;
    let results =
        trial.launch_forms(&shape, forms!(log_softmax, log_softmax_into, &x.view(), axis))?;

    let logs = reference::along_axis(x.values(), &shape, axis, reference::log_softmax);
    // A sum near 1 has a logarithm near 0, and passes its absolute error on to that.
    let want: Vec<Want> = logs.into_iter().map(|value| Want { value, scale: 0.1 }).collect();
    trial.expect_results(&results, &want)
}

/// What both norms take.
struct Normed {
    shape: Vec<usize>,
    /// The last axes of `shape`.
    end: Vec<usize>,
    x: Operand,
    weight: Operand,
    eps: f32,
}

impl Normed {
    fn new(trial: &mut Trial) -> Outcome<Self> {
        let shape = trial.shape();
        let last = shape.len().saturating_sub(1);
        let end = shape[trial.vary(last, |rng| rng.usize(..=last))..].to_vec();
        let centre = trial.vary(0.0, |rng| 20.0 * rng.f64());
        let x = trial.input(&shape, centre - 2.0..centre + 2.0)?;
        let weight = trial.input(&end, -2.0..2.0)?;
        let eps = trial.vary(1e-5, |rng| [1e-12, 1e-5, 0.5][rng.usize(..3)]);
        Ok(Self { shape, end, x, weight, eps })
    }

    fn lines(&self) -> impl Iterator<Item = &[f64]> {
        self.x.values().chunks(self.weight.values().len().max(1))
    }

    fn bias(&self, trial: &mut Trial) -> Result<Operand> {
        // The vendor's standard knows only relative errors, so the usual results stay away from 0.
        let biases = trial.vary(5.0..7.0, |_| -2.0..2.0);
        trial.input(&self.end, biases)
    }

    fn layer(&self, weight: Option<&Operand>, bias: Option<&Operand>) -> Vec<Want> {
        let mut want = Vec::new();
        for line in self.lines() {
            let mean = reference::mean(line);
            let rstd = reference::rstd(line, mean, f64::from(self.eps));
            // The mean is off by a few roundings in f32, whatever the type, and rstd magnifies that.
            let from_mean = 4.0 * f64::from(f32::EPSILON) * mean.abs() * rstd;
            let scale = 0.1 + from_mean / self.x.dtype().few_roundings();
            for (index, x) in line.iter().enumerate() {
                let weight = weight.map_or(1.0, |it| it.values()[index]);
                let bias = bias.map_or(0.0, |it| it.values()[index]);
                want.push(Want { value: (x - mean) * rstd * weight + bias, scale });
            }
        }
        want
    }

    fn rms(&self, weight: Option<&Operand>) -> Vec<Want> {
        let mut want = Vec::new();
        for line in self.lines() {
            let rstd = reference::rstd(line, 0.0, f64::from(self.eps));
            for (index, x) in line.iter().enumerate() {
                let weight = weight.map_or(1.0, |it| it.values()[index]);
                want.push(Want { value: x * rstd * weight, scale: self.x.dtype().least_normal() });
            }
        }
        want
    }
}

fn layer_norm(trial: &mut Trial) -> Outcome {
    let normed = Normed::new(trial)?;
    let Normed { shape, x, weight, eps, .. } = &normed;
    let bias = normed.bias(trial)?;
    let results = trial.launch_forms(
        shape,
        forms!(layer_norm, layer_norm_into, &x.view(), &weight.view(), &bias.view(), *eps),
    )?;
    trial.expect_results(&results, &normed.layer(Some(weight), Some(&bias)))
}

fn rms_norm(trial: &mut Trial) -> Outcome {
    let normed = Normed::new(trial)?;
    let Normed { shape, x, weight, eps, .. } = &normed;
    let results = trial
        .launch_forms(shape, forms!(rms_norm, rms_norm_into, &x.view(), &weight.view(), *eps))?;
    trial.expect_results(&results, &normed.rms(Some(weight)))
}

fn layer_norm_over(trial: &mut Trial) -> Outcome {
    let normed = Normed::new(trial)?;
    let Normed { shape, end, x, weight, eps } = &normed;
    let bias = normed.bias(trial)?;
    let weight = trial.vary(false, Rng::bool).then_some(weight);
    let bias = trial.vary(true, Rng::bool).then_some(&bias);
    let forms = forms!(
        layer_norm_over,
        layer_norm_over_into,
        &x.view(),
        end,
        weight.map(Operand::view),
        bias.map(Operand::view),
        *eps
    );
    let results = trial.launch_forms(shape, forms)?;
    trial.expect_results(&results, &normed.layer(weight, bias))
}

fn rms_norm_over(trial: &mut Trial) -> Outcome {
    let normed = Normed::new(trial)?;
    let Normed { shape, end, x, weight, eps } = &normed;
    let weight = trial.vary(false, Rng::bool).then_some(weight);
    let forms =
        forms!(rms_norm_over, rms_norm_over_into, &x.view(), end, weight.map(Operand::view), *eps);
    let results = trial.launch_forms(shape, forms)?;
    trial.expect_results(&results, &normed.rms(weight))
}
