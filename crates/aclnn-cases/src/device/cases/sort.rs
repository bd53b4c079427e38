//! Stable sorting.

use aclnn::Order;

use super::prelude::*;
use crate::reference::reduce::{from_lines, lines, ranked};

pub(super) fn cases() -> Vec<Case> {
    let sorts = NUMERIC.map(|dtype| Case::new("sort", dtype, |trial| sort(trial, true)));
    let argsorts = NUMERIC.map(|dtype| Case::new("argsort", dtype, |trial| sort(trial, false)));
    sorts.into_iter().chain(argsorts).map(|case| case.exact().rounds(24)).collect()
}

/// Numbers that often tie. Floats also have both zeros, both infinities, and NaNs of both signs.
fn elements(trial: &mut Trial, count: usize) -> Vec<f64> {
    const SPECIAL: [f64; 6] = [f64::NAN, -f64::NAN, 0.0, -0.0, f64::INFINITY, f64::NEG_INFINITY];
    let specials = if FLOATS.contains(&trial.dtype) { &SPECIAL[..] } else { &[] };
    let element = |number: f64| match specials.get(number as usize) {
        Some(&special) => special,
        None => (number * 2.0).round() / 2.0 - 25.0,
    };
    trial.numbers(count, 0.0..50.0).into_iter().map(element).collect()
}

fn sort(trial: &mut Trial, with_values: bool) -> Outcome {
    let shape = trial.shape();
    let axis = trial.vary(1, |rng| rng.usize(..shape.len().max(1)));
    let largest = trial.vary(with_values, Rng::bool);
    let order = if largest { Order::Descending } else { Order::Ascending };
    let x = trial.operand(&shape, &elements)?;
    let mut given = trial.index_output(&shape, shape.get(axis).copied().unwrap_or(1))?;
    let mut sorted = None;
    let new = if with_values {
        let mut values = trial.output(&shape)?;
        trial.launch(|s| {
            ops::sort_into(s, &x.view(), axis, order, &mut values.view_mut(), given.get_mut())
        })?;
        let (new_values, new) = trial.launch(|s| ops::sort(s, &x.view(), axis, order))?;
        sorted = Some((values, new_values));
        new
    } else {
        trial.launch(|s| ops::argsort_into(s, &x.view(), axis, order, given.get_mut()))?;
        trial.launch(|s| ops::argsort(s, &x.view(), axis, order))?
    };

    let mut sorted_lines = Vec::new();
    let mut index_lines = Vec::new();
    for line in lines(&x.map(|x| if x.is_nan() { f64::NAN } else { x }), &shape, &[axis]) {
        let ranks = ranked(&line, largest);
        sorted_lines.push(ranks.iter().map(|&index| line[index]).collect());
        index_lines.push(ranks.iter().map(|&index| index as f64).collect());
    }
    if let Some((values, new_values)) = sorted {
        let want: Vec<f64> = from_lines(&sorted_lines, &shape, axis);
        trial.expect(&values, &want)?;
        trial.expect_tensor(&new_values, &shape, &want)?;
    }
    let want: Vec<f64> = from_lines(&index_lines, &shape, axis);
    trial.expect_tensor(&given.own, &shape, &want)?;
    trial.expect_tensor(&new, &shape, &want)
}
