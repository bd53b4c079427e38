//! Bernoulli's forms, bit for bit.

use aclnn::ops::{self, BernoulliElement};
use aclnn::{Philox, bf16, f16};

use crate::device::trial::{Outcome, Trial};
use crate::reference::bernoulli::Draw;
use crate::{Case, Number, Real, Standard};

pub(super) fn cases() -> Vec<Case> {
    let outputs = [
        cases_in::<bool>(),
        cases_in::<i8>(),
        cases_in::<i16>(),
        cases_in::<i32>(),
        cases_in::<i64>(),
        cases_in::<u8>(),
        cases_in::<u16>(),
        cases_in::<u32>(),
        cases_in::<u64>(),
        cases_in::<f32>(),
        cases_in::<f16>(),
        cases_in::<bf16>(),
    ];
    let broadcasts =
        [tensor_case::<u8, f32>(1), tensor_case::<u8, f16>(1), tensor_case::<u8, bf16>(2)];
    let cases = outputs.into_iter().flatten().chain(broadcasts);
    cases.map(|case| case.standard(Standard::Exact).unrepeatable().rounds(32)).collect()
}

fn cases_in<T: BernoulliElement + Number>() -> [Case; 2] {
    let name = format!("bernoulli {}, scalar p", T::DTYPE);
    [Case::new::<T>("bernoulli", scalar::<T>).named(name), tensor_case::<T, f32>(0)]
}

/// The usual probabilities lack the first `missing_axes` of the output's two.
fn tensor_case<T: BernoulliElement + Number, P: Real>(missing_axes: usize) -> Case {
    let form = if missing_axes == 0 { "same-shape" } else { "broadcast" };
    Case::new::<T>("bernoulli_tensor", move |trial| tensor::<T, P>(trial, missing_axes))
        .named(format!("bernoulli {}, {form} {} p", T::DTYPE, P::DTYPE))
}

fn philox(trial: &mut Trial) -> Philox {
    let usual = Philox { seed: 0x0123_4567_89AB_CDEF, offset: 1 << 40 };
    trial.vary(usual, |rng| Philox { seed: rng.u64(..), offset: rng.u64(..) / 4 * 4 })
}

fn scalar<T: BernoulliElement + Number>(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let philox = philox(trial);
    let p = trial.vary(0.3, |rng| rng.f32());
    let mut out = trial.output::<T>(&shape)?;
    trial.launch(|s| ops::bernoulli_into(s, p, philox, &mut out.view_mut()))?;
    let new = trial.launch(|s| ops::bernoulli::<T>(s, &shape, p, philox))?;

    let samples = trial.variants.bernoulli_layout.scalar_samples(philox, shape.iter().product(), p);
    let want: Vec<f64> = samples.into_iter().map(f64::from).collect();
    trial.expect(&out, &want)?;
    trial.expect_tensor(&new, &shape, &want)
}

fn tensor<T: BernoulliElement + Number, P: Real>(
    trial: &mut Trial,
    missing_axes: usize,
) -> Outcome {
    let shape = trial.shape();
    let mut prob_shape = trial.shape_within(&shape);
    prob_shape.drain(..trial.vary(missing_axes, |_| 0));
    let philox = philox(trial);
    let chances = trial.vary(0.1..0.9, |_| 0.0..1.0);
    let mut prob = trial.input::<P>(&prob_shape, chances)?;
    let mut out = trial.output::<T>(&shape)?;
    trial.launch(|s| ops::bernoulli_tensor_into(s, &prob.view(), philox, &mut out.view_mut()))?;
    let new = trial.launch(|s| ops::bernoulli_tensor::<T>(s, &shape, &prob.view(), philox))?;
    trial.launch(|s| ops::bernoulli_tensor_in_place(s, &mut prob.view_mut(), philox))?;

    let draw = Draw { seed: philox.seed, offset: philox.offset };
    let samples = |chances: &[f64]| -> Vec<f64> {
        let sample = |(index, &p): (usize, &f64)| f64::from(draw.tensor_layout(index, p as f32));
        chances.iter().enumerate().map(sample).collect()
    };
    let want = samples(&prob.values_as(&shape));
    trial.expect(&out, &want)?;
    trial.expect_tensor(&new, &shape, &want)?;
    trial.expect(&prob, &samples(prob.values()))
}
