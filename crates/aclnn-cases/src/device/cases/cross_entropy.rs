//! The cross-entropy loss and its gradient.

use aclnn::{Indices, Reduction, f16};

use super::prelude::*;
use crate::reference::indexing as reference;

pub(super) fn cases() -> Vec<Case> {
    FLOATS.into_iter().flat_map(cases_in).collect()
}

fn cases_in(dtype: DType) -> [Case; 2] {
    [
        // The loss is as accurate for halves as for f32.
        Case::new("cross_entropy", dtype, forward)
            .standard(DType::F32.standard())
            .within(DType::F32.few_roundings()),
        Case::new("cross_entropy_backward", dtype, backward).approximate(),
    ]
}

struct Batch {
    logits: Operand,
    classes: usize,
    labels: Vec<usize>,
    targets: Resource<Indices>,
    reduction: Reduction,
}

impl Batch {
    fn new(trial: &mut Trial, usual: Reduction) -> Outcome<Self> {
        let mut samples = trial.shape();
        let classes = samples.pop().unwrap_or(3).max(1);
        let logits = trial.input(&[&samples[..], &[classes]].concat(), -2.0..2.0)?;
        let numbers = trial.numbers(samples.iter().product(), 0.0..classes as f64);
        let labels: Vec<usize> = numbers.into_iter().map(|number| number as usize).collect();
        let targets = trial.resource(|s| s.upload_indices(&labels, &samples, classes))?;
        let reductions = [Reduction::None, Reduction::Mean, Reduction::Sum];
        let reduction = trial.vary(usual, |rng| reductions[rng.usize(..reductions.len())]);
        Ok(Self { logits, classes, labels, targets, reduction })
    }

    fn shape_of_loss(&self) -> Vec<usize> {
        if self.reduction == Reduction::None {
            self.targets.own.shape().to_vec()
        } else {
            Vec::new()
        }
    }

    fn divisor(&self) -> f64 {
        if self.reduction == Reduction::Mean { self.labels.len() as f64 } else { 1.0 }
    }

    /// The logits and the target of each sample.
    fn samples(&self) -> impl Iterator<Item = (&[f64], usize)> {
        self.logits.values().chunks(self.classes).zip(self.labels.iter().copied())
    }
}

fn forward(trial: &mut Trial) -> Outcome {
    let batch = Batch::new(trial, Reduction::Mean)?;
    let Batch { logits, targets, reduction, .. } = &batch;
    let shape = batch.shape_of_loss();
    let results = trial.launch_forms_of(
        DType::F32,
        &shape,
        forms!(cross_entropy, cross_entropy_into, &logits.view(), targets.get(), *reduction),
    )?;

    let losses = batch.samples().map(|(logits, target)| reference::cross_entropy(logits, target));
    let values = match reduction {
        Reduction::None => losses.collect(),
        _ => vec![losses.sum::<f64>() / batch.divisor()],
    };
    // A small loss is the logarithm of a sum near 1.
    let want: Vec<Want> = values.into_iter().map(|value| Want { value, scale: 0.1 }).collect();
    trial.expect_results(&results, &want)
}

fn backward(trial: &mut Trial) -> Outcome {
    let batch = Batch::new(trial, Reduction::None)?;
    let Batch { logits, targets, reduction, .. } = &batch;
    let shape_of_grad = trial.shape_within(&batch.shape_of_loss());
    let grad = trial.input_of(DType::F32, &shape_of_grad, 1.0..4.0)?;
    let forms = forms!(
        cross_entropy_backward,
        cross_entropy_backward_into,
        &grad.view(),
        &logits.view(),
        targets.get(),
        *reduction
    );
    let results = trial.launch_forms(logits.shape(), forms)?;

    let mut want = Vec::new();
    for ((logits, target), grad) in batch.samples().zip(grad.values_as(targets.own.shape())) {
        for slope in reference::cross_entropy_slopes(logits, target) {
            // Below this, f16 is subnormal.
            let scale = f16::MIN_POSITIVE.into();
            want.push(Want { value: grad * slope / batch.divisor(), scale });
        }
    }
    trial.expect_results(&results, &want)
}
