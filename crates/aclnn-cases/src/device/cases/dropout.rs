//! Dropout and masks from a generator on the device, bit for bit.

use aclnn::{DeviceGenerator, Philox};

use super::prelude::*;
use crate::reference::bernoulli::SequentialDraw;

pub(super) fn cases() -> Vec<Case> {
    let dropouts = FLOATS.map(|dtype| Case::new("dropout", dtype, dropout));
    let masks = [DType::Bool, DType::I32, DType::F32, DType::Bf16]
        .map(|dtype| Case::new("random_mask", dtype, mask));
    dropouts.into_iter().chain(masks).map(finish).collect()
}

/// The case of dropout checks the backward's values. These give it a mask that a trial can spoil.
pub(super) fn backward_cases() -> [Case; 3] {
    FLOATS.map(|dtype| finish(Case::new("dropout_backward", dtype, backward_of_keeping_all)))
}

fn finish(case: Case) -> Case {
    case.exact().rounds(32).needs("aclnnDropoutGenMaskV2Tensor", "9.1.0")
}

/// A generator, with its state and its rank.
pub(super) fn seeded_generator(
    trial: &mut Trial,
) -> Result<(Resource<DeviceGenerator>, Philox, u64)> {
    // The counter's lowest word overflows within the usual draw.
    let usual = Philox { seed: 0xFEDC_BA98_7654_3210, offset: (1 << 32) - 400 };
    let state =
        trial.vary(usual, |rng| Philox { seed: rng.u64(..), offset: 4 * rng.u64(..1 << 58) });
    let rank = trial.vary(3, |rng| rng.u64(..1000));
    let generator = trial.resource(|s| {
        let mut generator = DeviceGenerator::for_rank(s, 0, rank as usize)?;
        generator.set_state(s, state).and(Ok(generator))
    })?;
    Ok((generator, state, rank))
}

/// A generator, and the definitions of its next two draws.
fn generator(trial: &mut Trial) -> Result<(Resource<DeviceGenerator>, [SequentialDraw; 2])> {
    let (generator, state, rank) = seeded_generator(trial)?;
    let draws = [state.offset, state.offset + 4].map(|offset| SequentialDraw {
        seed: state.seed,
        offset,
        host_offset: (1 << 62) + (rank << 32),
    });
    Ok((generator, draws))
}

fn probability(trial: &mut Trial) -> f32 {
    trial.vary(0.3, |rng| match rng.u8(..8) {
        0 => 0.0,
        1 => 1.0,
        _ => 0.01 + 0.98 * rng.f32(),
    })
}

fn dropout(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let p = probability(trial);
    let (mut generator, [first, second]) = generator(trial)?;
    let x = trial.input(&shape, -4.0..4.0)?;
    let mut out = trial.output(&shape)?;
    let first_mask = trial
        .launch(|s| ops::dropout_into(s, &x.view(), p, generator.get_mut(), &mut out.view_mut()))?;
    let (new, second_mask) =
        trial.launch(|s| ops::dropout(s, &x.view(), p, generator.get_mut()))?;

    let grad = trial.input(&shape, -4.0..4.0)?;
    let mut grad_out = trial.output(&shape)?;
    trial.launch(|s| {
        ops::dropout_backward_into(s, &grad.view(), &first_mask, &mut grad_out.view_mut())
    })?;
    let new_grad = trial.launch(|s| ops::dropout_backward(s, &grad.view(), &second_mask))?;

    let keep = 1.0 - p;
    let scale = 1.0 / trial.dtype.rounded(keep.into()) as f32;
    let masked = |values: &[f64], draw: SequentialDraw| -> Vec<f64> {
        let of_element = |(index, &value): (usize, &f64)| {
            let is_kept = p == 0.0 || draw.is_one(index, keep);
            if is_kept { (value as f32 * scale).into() } else { 0.0 }
        };
        values.iter().enumerate().map(of_element).collect()
    };
    trial.expect(&out, &masked(x.values(), first))?;
    trial.expect_tensor(&new, &shape, &masked(x.values(), second))?;
    trial.expect(&grad_out, &masked(grad.values(), first))?;
    trial.expect_tensor(&new_grad, &shape, &masked(grad.values(), second))
}

fn backward_of_keeping_all(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let mask = trial.resource(|s| {
        let x = DynTensor::zeros(s, trial.dtype, &shape)?;
        Ok(ops::dropout(s, &x, 0.0, &mut DeviceGenerator::new(s, 0)?)?.1)
    })?;
    let grad = trial.input(&shape, -4.0..4.0)?;
    let forms = forms!(dropout_backward, dropout_backward_into, &grad.view(), mask.get());
    let results = trial.launch_forms(&shape, forms)?;
    trial.expect_results(&results, grad.values())
}

fn mask(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let p = probability(trial);
    let (mut generator, [first, second]) = generator(trial)?;
    let mut out = trial.output_of_any_shape(&shape)?;
    trial.launch(|s| ops::random_mask_into(s, p, generator.get_mut(), &mut out.view_mut()))?;
    let dtype = trial.dtype;
    let new: DynTensor = trial.launch(|s| {
        with_type!(dtype, T => Ok(ops::random_mask::<T>(s, &shape, p, generator.get_mut())?.into()))
    })?;

    let samples = |draw: SequentialDraw| -> Vec<f64> {
        let sample = |index| f64::from(p == 1.0 || draw.is_one(index, p));
        (0..shape.iter().product()).map(sample).collect()
    };
    trial.expect(&out, &samples(first))?;
    trial.expect_tensor(&new, &shape, &samples(second))
}
