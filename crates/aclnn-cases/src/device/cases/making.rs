//! `full`, `fill`, `arange` and `cat`.

use aclnn::{Numeric, bf16, f16, ops};

use crate::device::trial::{Outcome, Trial};
use crate::{Case, Number, Standard};

pub(super) fn cases() -> Vec<Case> {
    let numeric = [
        cases_in::<f32>(),
        cases_in::<f16>(),
        cases_in::<bf16>(),
        cases_in::<i32>(),
        cases_in::<i64>(),
    ];
    let others = [moves::<bool>(), moves::<u8>(), moves::<u16>(), moves::<u64>()];
    numeric.into_iter().chain(others).flatten().collect()
}

fn cases_in<T: Number + Numeric>() -> Vec<Case> {
    let mut cases = moves::<T>();
    cases.push(Case::new::<T>("arange", arange::<T>));
    cases
}

/// The operators that only move values.
fn moves<T: Number>() -> Vec<Case> {
    vec![
        Case::new::<T>("fill", fill::<T>).standard(Standard::Exact).rounds(32),
        Case::new::<T>("cat", cat::<T>).standard(Standard::Exact),
    ]
}

fn fill<T: Number>(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let value = T::of(trial.vary(42.5, |rng| 90.0 * rng.f64()));
    let mut out = trial.output(&shape)?;
    trial.launch(|s| ops::fill(s, &mut out.view_mut(), value))?;
    let full = trial.launch(|s| s.full(&shape, value))?;
    let zeros = trial.launch(|s| s.zeros::<T>(&shape))?;

    let count = shape.iter().product();
    trial.expect(&out, &vec![value.wide(); count])?;
    trial.expect_tensor(&full, &shape, &vec![value.wide(); count])?;
    trial.expect_tensor(&zeros, &shape, &vec![0.0; count])
}

fn arange<T: Number + Numeric>(trial: &mut Trial) -> Outcome {
    let len = trial.side().map_or(4181, |side| side * side);
    let len = trial.vary(len, |rng| [rng.usize(..40), rng.usize(..5000)][rng.usize(..2)]);
    // Every element is a multiple of this unit, so that f32 computes it without rounding.
    let unit = if T::round(0.5) == 0.0 { 1.0 } else { 1.0 / 1024.0 };
    let start = unit * trial.vary(-7.0, |rng| f64::from(rng.i32(-9000..9000)));
    let step = unit * trial.vary(1.0, |rng| f64::from(rng.i32(1..999) * [1, -1][rng.usize(..2)]));
    // The end is the next element, or the first number after the last.
    let next = start + step * len as f64;
    let end =
        trial.vary(next, |rng| if rng.bool() { next } else { next - step + unit.copysign(step) });
    let mut out = trial.output::<T>(&[len])?;
    trial.launch(|s| ops::arange_into(s, start, end, step, &mut out.view_mut()))?;
    let new = trial.launch(|s| ops::arange::<T>(s, start, end, step))?;

    let want: Vec<f64> = (0..len).map(|index| start + step * index as f64).collect();
    trial.expect(&out, &want)?;
    trial.expect_tensor(&new, &[len], &want)
}

fn cat<T: Number>(trial: &mut Trial) -> Outcome {
    let mut shape = trial.shape();
    if shape.is_empty() {
        shape.push(1);
    }
    let axis = trial.vary(shape.len() - 1, |rng| rng.usize(..shape.len()));
    let extent = shape[axis];
    let mut cuts = trial
        .vary(vec![extent / 2], |rng| (0..rng.usize(..5)).map(|_| rng.usize(..=extent)).collect());
    cuts.extend([0, extent]);
    cuts.sort_unstable();
    let mut parts = Vec::new();
    for pair in cuts.windows(2) {
        let mut shape_of_part = shape.clone();
        shape_of_part[axis] = pair[1] - pair[0];
        parts.push(trial.input::<T>(&shape_of_part, 0.0..90.0)?);
    }
    let views: Vec<_> = parts.iter().map(|part| part.view()).collect();
    let mut out = trial.output(&shape)?;
    trial.launch(|s| ops::cat_into(s, &views, axis, &mut out.view_mut()))?;
    let new = trial.launch(|s| ops::cat(s, &views, axis))?;

    // For each index of the earlier axes, the parts take turns.
    let turns: usize = shape[..axis].iter().product();
    let mut want = Vec::new();
    for turn in 0..turns {
        for part in &parts {
            let share = part.values().len() / turns;
            want.extend_from_slice(&part.values()[turn * share..][..share]);
        }
    }
    trial.expect(&out, &want)?;
    trial.expect_tensor(&new, &shape, &want)
}
