//! Dropout and masks from a generator on the device, bit for bit.

use aclnn::ops::{self, BernoulliElement};
use aclnn::{DeviceGenerator, Philox, Result, bf16, f16};

use crate::device::trial::{Outcome, Trial};
use crate::reference::bernoulli::SequentialDraw;
use crate::{Case, Number, Real, Standard};

pub(super) fn cases() -> Vec<Case> {
    let cases = [
        Case::new::<f32>("dropout", dropout::<f32>),
        Case::new::<f16>("dropout", dropout::<f16>),
        Case::new::<bf16>("dropout", dropout::<bf16>),
        Case::new::<bool>("random_mask", mask::<bool>),
        Case::new::<i32>("random_mask", mask::<i32>),
        Case::new::<f32>("random_mask", mask::<f32>),
        Case::new::<bf16>("random_mask", mask::<bf16>),
    ];
    let finish = |case: Case| {
        case.standard(Standard::Exact).rounds(32).needs("aclnnDropoutGenMaskV2Tensor", "9.1.0")
    };
    cases.map(finish).into()
}

/// A generator, and the definitions of its next two draws.
fn generator(trial: &mut Trial) -> Result<(DeviceGenerator, [SequentialDraw; 2])> {
    // The counter's lowest word overflows within the usual draw.
    let usual = Philox { seed: 0xFEDC_BA98_7654_3210, offset: (1 << 32) - 400 };
    let state =
        trial.vary(usual, |rng| Philox { seed: rng.u64(..), offset: 4 * rng.u64(..1 << 58) });
    let rank = trial.vary(3, |rng| rng.u64(..1000));
    let mut generator = DeviceGenerator::for_rank(&trial.stream, 0, rank as usize)?;
    generator.set_state(&trial.stream, state)?;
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

fn dropout<T: Real>(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let p = probability(trial);
    let (mut generator, [first, second]) = generator(trial)?;
    let x = trial.input::<T>(&shape, -4.0..4.0)?;
    let mut out = trial.output::<T>(&shape)?;
    let first_mask = trial
        .launch(|s| ops::dropout_into(s, &x.view(), p, &mut generator, &mut out.view_mut()))?;
    let (new, second_mask) = trial.launch(|s| ops::dropout(s, &x.view(), p, &mut generator))?;

    let grad = trial.input::<T>(&shape, -4.0..4.0)?;
    let mut grad_out = trial.output::<T>(&shape)?;
    trial.launch(|s| {
        ops::dropout_backward_into(s, &grad.view(), &first_mask, &mut grad_out.view_mut())
    })?;
    let new_grad = trial.launch(|s| ops::dropout_backward(s, &grad.view(), &second_mask))?;

    let keep = 1.0 - p;
    let scale = 1.0 / T::round(keep.into()) as f32;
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

fn mask<T: BernoulliElement + Number>(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let p = probability(trial);
    let (mut generator, [first, second]) = generator(trial)?;
    let mut out = trial.output::<T>(&shape)?;
    trial.launch(|s| ops::random_mask_into(s, p, &mut generator, &mut out.view_mut()))?;
    let new = trial.launch(|s| ops::random_mask::<T>(s, &shape, p, &mut generator))?;

    let samples = |draw: SequentialDraw| -> Vec<f64> {
        let sample = |index| f64::from(p == 1.0 || draw.is_one(index, p));
        (0..shape.iter().product()).map(sample).collect()
    };
    trial.expect(&out, &samples(first))?;
    trial.expect_tensor(&new, &shape, &samples(second))
}
