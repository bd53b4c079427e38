//! The distributions of a generator on the device, number for number.

use aclnn::{DeviceGenerator, Philox, Replacement, bf16, f16};

use super::prelude::*;
use crate::reference::random::Numbers;
use crate::reference::reduce::{ranked, running_sums};

/// Where two classes are this near in their scores or their running sums, a device may draw either.
const NEAR_TIE: f64 = 2e-5;

pub(super) fn cases() -> Vec<Case> {
    let mut cases = vec![Case::new("permutation", DType::I64, permutation)];
    for dtype in [DType::I32, DType::I64] {
        cases.push(Case::new("random_integers", dtype, integers));
    }
    for dtype in FLOATS {
        cases.push(Case::new("uniform", dtype, uniform).exact());
        cases.push(Case::new("normal", dtype, normal).approximate());
        cases.push(Case::new("sample", dtype, sample).exact());
    }
    let finish =
        |case: Case| case.rounds(24).needs("aclnnInplaceRandomWithoutFromToTensor", "9.1.0");
    cases.into_iter().map(finish).collect()
}

/// A generator, and the definitions of its next two draws, if each takes one step.
fn generator(trial: &mut Trial) -> Result<(Resource<DeviceGenerator>, [Numbers; 2])> {
    let (generator, Philox { seed, offset }, rank) = super::dropout::seeded_generator(trial)?;
    Ok((generator, [offset, offset + 4].map(|offset| Numbers { seed, rank, offset })))
}

fn each<W>(shape: &[usize], element: impl Fn(usize) -> W) -> Vec<W> {
    (0..shape.iter().product()).map(element).collect()
}

fn uniform(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    // From 4 to 8, the values of each float type are evenly spaced.
    let low = trial.vary(-3.0, |rng| rng.i8(-8..4).into());
    let high = trial.vary(5.0, |rng| rng.i8(5..8).into());
    let (mut generator, [first, second]) = generator(trial)?;
    let mut out = trial.output_of_any_shape(&shape)?;
    trial.launch(|s| ops::uniform_into(s, low, high, generator.get_mut(), &mut out.view_mut()))?;
    let dtype = trial.dtype;
    let new: DynTensor = trial.launch(|s| {
        with_type!(dtype, T in [f32, f16, bf16] => {
            Ok(ops::uniform::<T>(s, &shape, low, high, generator.get_mut())?.into())
        })
    })?;

    let epsilon = match dtype {
        DType::F16 => f16::EPSILON.into(),
        DType::Bf16 => bf16::EPSILON.into(),
        _ => f32::EPSILON,
    };
    let value = |unit: f64| f64::from((unit as f32 * (high - low) + low).min(high - 4.0 * epsilon));
    trial.expect(&out, &each(&shape, |index| value(first.unit(index))))?;
    trial.expect_tensor(&new, &shape, &each(&shape, |index| value(second.unit(index))))
}

fn normal(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    // The usual numbers stay away from 0, where a relative error means nothing.
    let mean = trial.vary(10.0, |rng| rng.i8(-1..=1).into());
    let std = trial.vary(1.5, |rng| rng.u8(..4).into());
    let (mut generator, [first, second]) = generator(trial)?;
    let mut out = trial.output_of_any_shape(&shape)?;
    trial.launch(|s| ops::normal_into(s, mean, std, generator.get_mut(), &mut out.view_mut()))?;
    let dtype = trial.dtype;
    let new: DynTensor = trial.launch(|s| {
        with_type!(dtype, T in [f32, f16, bf16] => {
            Ok(ops::normal::<T>(s, &shape, mean, std, generator.get_mut())?.into())
        })
    })?;

    let count = shape.iter().product();
    let scale = f64::from(std);
    let want = |draw: Numbers| {
        each(&shape, |index| Want {
            value: f64::from(mean) + scale * draw.normal(index, count),
            scale,
        })
    };
    trial.expect(&out, &want(first))?;
    trial.expect_tensor(&new, &shape, &want(second))
}

fn integers(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let low = trial.vary(-7, |rng| rng.i64(i32::MIN.into()..=0));
    let high = trial.vary(1000, |rng| 1 << rng.u8(..32));
    let (mut generator, [first, second]) = generator(trial)?;
    let mut out = trial.output_of_any_shape(&shape)?;
    trial.launch(|s| {
        ops::random_integers_into(s, low, high, generator.get_mut(), &mut out.view_mut())
    })?;
    let dtype = trial.dtype;
    let new: DynTensor = trial.launch(|s| {
        with_type!(dtype, T in [i32, i64] => {
            Ok(ops::random_integers::<T>(s, &shape, low, high, generator.get_mut())?.into())
        })
    })?;

    let value = |number: u64| low as f64 + (number % high.abs_diff(low)) as f64;
    trial.expect(&out, &each(&shape, |index| value(first.wide(index))))?;
    trial.expect_tensor(&new, &shape, &each(&shape, |index| value(second.wide(index))))
}

fn permutation(trial: &mut Trial) -> Outcome {
    let len = trial.shape().iter().product();
    let (mut generator, draws) = generator(trial)?;
    let mut given = trial.index_output(&[len], len)?;
    trial.launch(|s| ops::permutation_into(s, generator.get_mut(), given.get_mut()))?;
    let new = trial.launch(|s| ops::permutation(s, len, generator.get_mut()))?;

    for (got, draw) in [&given.own, &new].into_iter().zip(draws) {
        let mut order: Vec<usize> = (0..len).collect();
        order.sort_by_cached_key(|&index| draw.wide(index));
        trial.expect_tensor(got, &[len], &each(&[len], |place| order[place] as f64))?;
    }
    Ok(())
}

fn sample(trial: &mut Trial) -> Outcome {
    let mut shape = trial.shape();
    if shape.last().is_none_or(|&classes| classes == 0) {
        shape.push(3);
    }
    let classes = shape[shape.len() - 1];
    let logits = trial.input(&shape, -4.0..4.0)?;
    let temperature = trial.vary(0.7, |rng| f32::from(rng.u8(1..5)) / 2.0);
    let several = trial.vary(5, |rng| rng.usize(..=classes.min(6)));
    let ways =
        [(1, Replacement::With), (several, Replacement::Without), (2 * several, Replacement::With)];
    for (count, replacement) in ways {
        let result_shape = [&shape[..shape.len() - 1], &[count]].concat();
        let (mut generator, draws) = generator(trial)?;
        let mut given = trial.index_output(&result_shape, classes)?;
        trial.launch(|s| {
            let (generator, out) = (generator.get_mut(), given.get_mut());
            ops::sample_into(s, &logits.view(), count, temperature, replacement, generator, out)
        })?;
        let new = trial.launch(|s| {
            ops::sample(s, &logits.view(), count, temperature, replacement, generator.get_mut())
        })?;

        let searches = replacement == Replacement::With && count > 1;
        let definition = if searches { by_search } else { by_noise };
        let scaled = logits.map(|logit| logit / f64::from(temperature));
        for (got, draw) in [&given.own, &new].into_iter().zip(draws) {
            let drawn: Vec<usize> =
                trial.stream.download(got)?.iter().map(|&it| it as usize).collect();
            let rows = scaled.chunks(classes).zip(drawn.chunks(count.max(1))).enumerate();
            let want = rows.flat_map(|(row, (logits, drawn))| definition(draw, row, logits, drawn));
            trial.expect_tensor(got, &result_shape, &want.collect::<Vec<f64>>())?;
        }
    }
    Ok(())
}

/// A row's classes with the best scores. Those that were `drawn` settle near ties.
fn by_noise(draw: Numbers, row: usize, logits: &[f64], drawn: &[usize]) -> Vec<f64> {
    let classes = logits.len();
    let scores = each(&[classes], |class| logits[class] + draw.gumbel(row * classes + class));
    let settled = |(best, &got): (usize, &usize)| {
        if (scores[best] - scores[got]).abs() < NEAR_TIE { got as f64 } else { best as f64 }
    };
    ranked(&scores, true).into_iter().zip(drawn).map(settled).collect()
}

/// A row's classes by the inverse of its distribution function. Those that were `drawn` settle near ties.
fn by_search(draw: Numbers, row: usize, logits: &[f64], drawn: &[usize]) -> Vec<f64> {
    let sums = running_sums(&each(&[logits.len()], |class| logits[class].exp()));
    let class_at = |share: f64| sums.partition_point(|&sum| sum <= share * sums[sums.len() - 1]);
    each(&[drawn.len()], |place| {
        let share = f64::from(draw.narrow(row * drawn.len() + place)) / 2f64.powi(31);
        drawn[place].clamp(class_at(share - NEAR_TIE), class_at(share + NEAR_TIE)) as f64
    })
}
