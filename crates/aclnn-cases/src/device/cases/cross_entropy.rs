//! The cross-entropy loss and its gradient.

use aclnn::{Indices, Reduction, f16};

use super::prelude::*;
use crate::reference::indexing as reference;

pub(super) fn cases() -> Vec<Case> {
    FLOATS.into_iter().flat_map(cases_in).collect()
}

fn cases_in(dtype: DType) -> [Case; 4] {
    [
        // The loss is as accurate for halves as for f32.
        Case::new("cross_entropy", dtype, forward)
            .standard(DType::F32.standard())
            .within(DType::F32.few_roundings()),
        Case::new("cross_entropy_backward", dtype, backward).approximate(),
        Case::new("cross_entropy_ignoring", dtype, forward_ignoring)
            .standard(DType::F32.standard())
            .within(DType::F32.few_roundings())
            .rounds(24),
        Case::new("cross_entropy_ignoring_backward", dtype, backward_ignoring)
            .approximate()
            .rounds(24),
    ]
}

const IGNORED: i64 = -100;

struct Batch {
    logits: Operand,
    samples: Vec<usize>,
    classes: usize,
    /// None for a sample that is ignored.
    labels: Vec<Option<usize>>,
    reduction: Reduction,
}

impl Batch {
    fn new(trial: &mut Trial, usual: Reduction) -> Outcome<Self> {
        let mut samples = trial.shape();
        let classes = samples.pop().unwrap_or(3).max(1);
        let logits = trial.input(&[&samples[..], &[classes]].concat(), -2.0..2.0)?;
        let numbers = trial.numbers(samples.iter().product(), 0.0..classes as f64);
        let labels = numbers.into_iter().map(|number| Some(number as usize)).collect();
        let reductions = [Reduction::None, Reduction::Mean, Reduction::Sum];
        let reduction = trial.vary(usual, |rng| reductions[rng.usize(..reductions.len())]);
        Ok(Self { logits, samples, classes, labels, reduction })
    }

    fn indices(&self, trial: &Trial) -> Result<Resource<Indices>> {
        let labels: Vec<usize> = self.labels.iter().flatten().copied().collect();
        trial.resource(|s| s.upload_indices(&labels, &self.samples, self.classes))
    }

    /// Ignores a third of the samples, and gives the targets that say so.
    fn ignore_some(&mut self, trial: &mut Trial) -> Result<Operand> {
        for (index, label) in self.labels.iter_mut().enumerate() {
            if trial.vary(index % 3, |rng| rng.usize(..3)) == 0 {
                *label = None;
            }
        }
        let number = |label: &Option<usize>| label.map_or(IGNORED as f64, |class| class as f64);
        let numbers = |_: &mut Trial, count| self.labels.iter().map(number).take(count).collect();
        trial.operand_of(DType::I64, &self.samples, &numbers)
    }

    fn shape_of_loss(&self) -> &[usize] {
        if self.reduction == Reduction::None { &self.samples } else { &[] }
    }

    fn grad(&self, trial: &mut Trial) -> Result<Operand> {
        let shape = trial.shape_within(self.shape_of_loss());
        trial.input_of(DType::F32, &shape, 1.0..4.0)
    }

    fn divisor(&self) -> f64 {
        let kept = self.labels.iter().flatten().count();
        if self.reduction == Reduction::Mean { kept as f64 } else { 1.0 }
    }

    /// The logits and the target of each sample.
    fn rows(&self) -> impl Iterator<Item = (&[f64], Option<usize>)> {
        self.logits.values().chunks(self.classes).zip(self.labels.iter().copied())
    }

    fn loss(&self) -> Vec<Want> {
        let losses = self.rows().map(|(logits, target)| {
            target.map_or(0.0, |target| reference::cross_entropy(logits, target))
        });
        let values = match self.reduction {
            Reduction::None => losses.collect(),
            _ => vec![losses.sum::<f64>() / self.divisor()],
        };
        // A small loss is the logarithm of a sum near 1.
        values.into_iter().map(|value| Want { value, scale: 0.1 }).collect()
    }

    fn gradient(&self, grad: &Operand) -> Vec<Want> {
        let divisor = self.divisor();
        let mut values = Vec::new();
        for ((logits, target), grad) in self.rows().zip(grad.values_as(&self.samples)) {
            let Some(target) = target else {
                values.extend(std::iter::repeat_n(0.0, self.classes));
                continue;
            };
            for slope in reference::cross_entropy_slopes(logits, target) {
                values.push(grad * slope / divisor);
            }
        }
        // Below this, f16 is subnormal.
        let scale = f16::MIN_POSITIVE.into();
        values.into_iter().map(|value| Want { value, scale }).collect()
    }
}

fn forward(trial: &mut Trial) -> Outcome {
    let batch = Batch::new(trial, Reduction::Mean)?;
    let targets = batch.indices(trial)?;
    let Batch { logits, reduction, .. } = &batch;
    let forms =
        forms!(cross_entropy, cross_entropy_into, &logits.view(), targets.get(), *reduction);
    let results = trial.launch_forms_of(DType::F32, batch.shape_of_loss(), forms)?;
    trial.expect_results(&results, &batch.loss())
}

fn backward(trial: &mut Trial) -> Outcome {
    let batch = Batch::new(trial, Reduction::None)?;
    let targets = batch.indices(trial)?;
    let grad = batch.grad(trial)?;
    let forms = forms!(
        cross_entropy_backward,
        cross_entropy_backward_into,
        &grad.view(),
        &batch.logits.view(),
        targets.get(),
        batch.reduction
    );
    let results = trial.launch_forms(batch.logits.shape(), forms)?;
    trial.expect_results(&results, &batch.gradient(&grad))
}

fn forward_ignoring(trial: &mut Trial) -> Outcome {
    let mut batch = Batch::new(trial, Reduction::Mean)?;
    let targets = batch.ignore_some(trial)?;
    let forms = forms!(
        cross_entropy_ignoring,
        cross_entropy_ignoring_into,
        &batch.logits.view(),
        &targets.view(),
        IGNORED,
        batch.reduction
    );
    let results = trial.launch_forms_of(DType::F32, batch.shape_of_loss(), forms)?;
    trial.expect_results(&results, &batch.loss())
}

fn backward_ignoring(trial: &mut Trial) -> Outcome {
    let mut batch = Batch::new(trial, Reduction::None)?;
    let targets = batch.ignore_some(trial)?;
    let grad = batch.grad(trial)?;
    let forms = forms!(
        cross_entropy_ignoring_backward,
        cross_entropy_ignoring_backward_into,
        &grad.view(),
        &batch.logits.view(),
        &targets.view(),
        IGNORED,
        batch.reduction
    );
    let results = trial.launch_forms(batch.logits.shape(), forms)?;
    trial.expect_results(&results, &batch.gradient(&grad))
}
