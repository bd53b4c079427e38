//! Bernoulli's forms, bit for bit.

use aclnn::Philox;

use super::prelude::*;
use crate::reference::bernoulli::Draw;

pub(super) fn cases() -> Vec<Case> {
    use DType::*;
    let outputs = [Bool, I8, I16, I32, I64, U8, U16, U32, U64, F32, F16, Bf16];
    let broadcasts = [tensor_case(U8, F32, 1), tensor_case(U8, F16, 1), tensor_case(U8, Bf16, 2)];
    let cases = outputs.into_iter().flat_map(cases_in).chain(broadcasts);
    cases.map(|case| case.exact().unrepeatable().rounds(32)).collect()
}

fn cases_in(dtype: DType) -> [Case; 2] {
    let name = format!("bernoulli {dtype}, scalar p");
    [Case::new("bernoulli", dtype, scalar).named(name), tensor_case(dtype, DType::F32, 0)]
}

/// The usual probabilities lack the first `missing_axes` of the output's two.
fn tensor_case(dtype: DType, prob_dtype: DType, missing_axes: usize) -> Case {
    let form = if missing_axes == 0 { "same-shape" } else { "broadcast" };
    Case::new("bernoulli_tensor", dtype, move |trial| tensor(trial, prob_dtype, missing_axes))
        .named(format!("bernoulli {dtype}, {form} {prob_dtype} p"))
}

fn philox(trial: &mut Trial) -> Philox {
    let usual = Philox { seed: 0x0123_4567_89AB_CDEF, offset: 1 << 40 };
    trial.vary(usual, |rng| Philox { seed: rng.u64(..), offset: rng.u64(..) / 4 * 4 })
}

fn scalar(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let philox = philox(trial);
    let p = trial.vary(0.3, |rng| rng.f32());
    let dtype = trial.dtype;
    let forms = Forms {
        new: &|s| with_type!(dtype, T => Ok(ops::bernoulli::<T>(s, &shape, p, philox)?.into())),
        into: &|s, out| ops::bernoulli_into(s, p, philox, out),
    };
    let out = trial.output_of_any_shape(&shape)?;
    let results = trial.launch_on(out, forms)?;

    let samples = trial.variants.bernoulli_layout.scalar_samples(philox, shape.iter().product(), p);
    let want: Vec<f64> = samples.into_iter().map(f64::from).collect();
    trial.expect_results(&results, &want)
}

fn tensor(trial: &mut Trial, prob_dtype: DType, missing_axes: usize) -> Outcome {
    let shape = trial.shape();
    let mut prob_shape = trial.shape_within(&shape);
    prob_shape.drain(..trial.vary(missing_axes, |_| 0));
    let philox = philox(trial);
    let chances = trial.vary(0.1..0.9, |_| 0.0..1.0);
    let mut prob = trial.input_of(prob_dtype, &prob_shape, chances)?;
    let dtype = trial.dtype;
    let forms = Forms {
        new: &|s| {
            let prob = prob.view();
            with_type!(dtype, T => Ok(ops::bernoulli_tensor::<T>(s, &shape, &prob, philox)?.into()))
        },
        into: &|s, out| ops::bernoulli_tensor_into(s, &prob.view(), philox, out),
    };
    let out = trial.output_of_any_shape(&shape)?;
    let results = trial.launch_on(out, forms)?;
    trial.launch(|s| ops::bernoulli_tensor_in_place(s, &mut prob.view_mut(), philox))?;

    let draw = Draw { seed: philox.seed, offset: philox.offset };
    let samples = |chances: &[f64]| -> Vec<f64> {
        let sample = |(index, &p): (usize, &f64)| f64::from(draw.tensor_layout(index, p as f32));
        chances.iter().enumerate().map(sample).collect()
    };
    let want = samples(&prob.values_as(&shape));
    trial.expect_results(&results, &want)?;
    trial.expect(&prob, &samples(prob.values()))
}
