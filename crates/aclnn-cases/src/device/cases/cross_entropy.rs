//! The cross-entropy loss and its gradient.

use aclnn::{Indices, Reduction, bf16, f16, ops};

use crate::device::Operand;
use crate::device::comparison::Want;
use crate::device::trial::{Outcome, Trial};
use crate::reference::indexing as reference;
use crate::{Case, Number, Real};

pub(super) fn cases() -> Vec<Case> {
    [cases_in::<f32>(), cases_in::<f16>(), cases_in::<bf16>()].into_iter().flatten().collect()
}

fn cases_in<T: Real>() -> [Case; 2] {
    [
        // The loss is as accurate for halves as for f32.
        Case::new::<T>("cross_entropy", forward::<T>)
            .standard(f32::STANDARD)
            .within(f32::FEW_ROUNDINGS),
        Case::new::<T>("cross_entropy_backward", backward::<T>).within(T::FEW_ROUNDINGS),
    ]
}

struct Batch<T> {
    logits: Operand<T>,
    classes: usize,
    labels: Vec<usize>,
    targets: Indices,
    reduction: Reduction,
}

impl<T: Real> Batch<T> {
    fn new(trial: &mut Trial, usual: Reduction) -> Outcome<Self> {
        let mut samples = trial.shape();
        let classes = samples.pop().unwrap_or(3).max(1);
        let logits = trial.input(&[&samples[..], &[classes]].concat(), -2.0..2.0)?;
        let numbers = trial.numbers(samples.iter().product(), 0.0..classes as f64);
        let labels: Vec<usize> = numbers.into_iter().map(|number| number as usize).collect();
        let targets = trial.stream.upload_indices(&labels, &samples, classes)?;
        let reductions = [Reduction::None, Reduction::Mean, Reduction::Sum];
        let reduction = trial.vary(usual, |rng| reductions[rng.usize(..reductions.len())]);
        Ok(Self { logits, classes, labels, targets, reduction })
    }

    fn shape_of_loss(&self) -> Vec<usize> {
        if self.reduction == Reduction::None { self.targets.shape().to_vec() } else { Vec::new() }
    }

    fn divisor(&self) -> f64 {
        if self.reduction == Reduction::Mean { self.labels.len() as f64 } else { 1.0 }
    }

    /// The logits and the target of each sample.
    fn samples(&self) -> impl Iterator<Item = (&[f64], usize)> {
        self.logits.values().chunks(self.classes).zip(self.labels.iter().copied())
    }
}

fn forward<T: Real>(trial: &mut Trial) -> Outcome {
    let batch = Batch::<T>::new(trial, Reduction::Mean)?;
    let Batch { logits, targets, reduction, .. } = &batch;
    let shape = batch.shape_of_loss();
    let mut out = trial.output::<f32>(&shape)?;
    trial.launch(|s| {
        ops::cross_entropy_into(s, &logits.view(), targets, *reduction, &mut out.view_mut())
    })?;
    let new = trial.launch(|s| ops::cross_entropy(s, &logits.view(), targets, *reduction))?;

    let losses = batch.samples().map(|(logits, target)| reference::cross_entropy(logits, target));
    let values = match reduction {
        Reduction::None => losses.collect(),
        _ => vec![losses.sum::<f64>() / batch.divisor()],
    };
    // A small loss is the logarithm of a sum near 1.
    let want: Vec<Want> = values.into_iter().map(|value| Want { value, scale: 0.1 }).collect();
    trial.expect(&out, &want)?;
    trial.expect_tensor(&new, &shape, &want)
}

fn backward<T: Real>(trial: &mut Trial) -> Outcome {
    let batch = Batch::<T>::new(trial, Reduction::None)?;
    let Batch { logits, targets, reduction, classes, .. } = &batch;
    let shape = logits.view().shape().to_vec();
    let shape_of_grad = trial.shape_within(&batch.shape_of_loss());
    let grad = trial.input::<f32>(&shape_of_grad, 1.0..4.0)?;
    let mut out = trial.output(&shape)?;
    trial.launch(|s| {
        let out = &mut out.view_mut();
        ops::cross_entropy_backward_into(s, &grad.view(), &logits.view(), targets, *reduction, out)
    })?;
    let new = trial.launch(|s| {
        ops::cross_entropy_backward(s, &grad.view(), &logits.view(), targets, *reduction)
    })?;

    let mut want = Vec::new();
    for ((logits, target), grad) in batch.samples().zip(grad.values_as(targets.shape())) {
        for class in 0..*classes {
            let slope = reference::cross_entropy_slope(logits, target, class);
            // Below this, f16 is subnormal.
            let scale = f16::MIN_POSITIVE.into();
            want.push(Want { value: grad * slope / batch.divisor(), scale });
        }
    }
    trial.expect(&out, &want)?;
    trial.expect_tensor(&new, &shape, &want)
}
