//! Sums, means, extremes, their indices, and top-k.

use aclnn::Order;

use super::prelude::*;
use crate::reference::reduce::{arg_extreme, from_lines, lines, ranked, running_sums};

/// The `k` of a selftest and a benchmark.
const USUAL_K: usize = 10;
/// Fewer than the usual, since the family has many cases and they share one template.
const ROUNDS: u64 = 48;

/// The case of an operator that takes a list of axes, from the definition of one line's result.
macro_rules! along_axes {
    ($dtype:expr, $name:ident, $name_into:ident, $kind:expr, $definition:expr) => {
        Case::new(stringify!($name), $dtype, |trial| {
            along_axes(trial, $kind, $definition, |trial, shape, x, axes| {
                trial.launch_forms(shape, forms!($name, $name_into, &x.view(), axes))
            })
        })
    };
}

pub(super) fn cases() -> Vec<Case> {
    NUMERIC.into_iter().flat_map(cases_in).map(|case| case.rounds(ROUNDS)).collect()
}

fn cases_in(dtype: DType) -> Vec<Case> {
    let mut cases = vec![
        along_axes!(dtype, sum, sum_into, Kind::Sums, |line| sum_over(line, 1.0)).approximate(),
        along_axes!(dtype, amax, amax_into, Kind::Picks, |line| extreme(line, true)).exact(),
        along_axes!(dtype, amin, amin_into, Kind::Picks, |line| extreme(line, false)).exact(),
        Case::new("argmax", dtype, |trial| arg(trial, true)).exact(),
        Case::new("argmin", dtype, |trial| arg(trial, false)).exact(),
        Case::new("topk", dtype, topk).exact(),
        Case::new("cumsum", dtype, cumsum).approximate(),
    ];
    if FLOATS.contains(&dtype) {
        cases.push(along_axes!(dtype, mean, mean_into, Kind::Sums, mean).approximate());
    }
    cases
}

fn extreme(line: &[f64], largest: bool) -> Want {
    line[arg_extreme(line, largest)].into()
}

fn mean(line: &[f64]) -> Want {
    sum_over(line, line.len() as f64)
}

fn sum_over(line: &[f64], divisor: f64) -> Want {
    let value = line.iter().sum::<f64>() / divisor;
    Want { value, scale: line.iter().map(|term| term.abs()).sum::<f64>() / divisor }
}

/// Numbers that often tie. A property test sometimes has a few NaNs and infinities among them.
fn compared(trial: &mut Trial, count: usize) -> Vec<f64> {
    let mut values = trial.numbers(count, -40.0..40.0);
    values.iter_mut().for_each(|value| *value = (*value * 4.0).round() / 4.0);
    trial.vary((), |rng| {
        for _ in 0..rng.usize(..4).min(count) {
            values[rng.usize(..count)] = [f64::NAN, f64::INFINITY, -f64::INFINITY][rng.usize(..3)];
        }
    });
    values
}

/// `shape` without `axes`.
fn without(shape: &[usize], axes: &[usize]) -> Vec<usize> {
    (0..shape.len()).filter(|axis| !axes.contains(axis)).map(|axis| shape[axis]).collect()
}

/// Both axes in turn, the last first, but in a property test one of any. Rank 0 has axis 0.
fn single_axes(trial: &mut Trial, shape: &[usize]) -> Vec<usize> {
    trial.vary(vec![1, 0], |rng| vec![rng.usize(..shape.len().max(1))])
}

/// What an operator does with a line.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Sums,
    /// It picks an element, and so takes no empty axis.
    Picks,
}

/// Launches both forms, given the result's shape, `x` and the axes.
type LaunchForms = fn(&mut Trial, &[usize], &Operand, &[usize]) -> Outcome<Results>;

fn random_axes(rng: &mut Rng, kind: Kind, shape: &[usize]) -> Vec<usize> {
    let allowed = (0..shape.len()).filter(|&axis| kind == Kind::Sums || shape[axis] > 0);
    let mut axes: Vec<usize> = allowed.filter(|_| rng.u8(..5) < 3).collect();
    rng.shuffle(&mut axes);
    axes
}

fn along_axes(
    trial: &mut Trial,
    kind: Kind,
    definition: fn(&[f64]) -> Want,
    launch: LaunchForms,
) -> Outcome {
    let shape = trial.shape();
    // Usually every term is positive, so that no sum cancels and the vendor's measure applies.
    let terms = trial.vary(0.5..4.0, |_| -4.0..4.0);
    let x = match kind {
        Kind::Picks => trial.operand(&shape, &compared)?,
        Kind::Sums => trial.input(&shape, terms)?,
    };
    let usual = vec![vec![1], vec![0], vec![0, 1]];
    for axes in trial.vary(usual, |rng| vec![random_axes(rng, kind, &shape)]) {
        let results = launch(trial, &without(&shape, &axes), &x, &axes)?;
        let lines = lines(x.values(), &shape, &axes);
        let want: Vec<Want> = lines.iter().map(|line| definition(line)).collect();
        trial.expect_results(&results, &want)?;
    }
    Ok(())
}

fn cumsum(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    let terms = trial.vary(0.5..4.0, |_| -4.0..4.0);
    let x = trial.input(&shape, terms)?;
    for axis in single_axes(trial, &shape) {
        let results = trial.launch_forms(&shape, forms!(cumsum, cumsum_into, &x.view(), axis))?;

        let running = |term: fn(f64) -> f64| {
            let lines = lines(&x.map(term), &shape, &[axis]);
            let sums: Vec<_> = lines.iter().map(|line| running_sums(line)).collect();
            from_lines(&sums, &shape, axis)
        };
        let pairs = running(|term| term).into_iter().zip(running(f64::abs));
        let want: Vec<Want> = pairs.map(|(value, scale)| Want { value, scale }).collect();
        trial.expect_results(&results, &want)?;
    }
    Ok(())
}

fn arg(trial: &mut Trial, largest: bool) -> Outcome {
    let shape = trial.shape();
    let x = trial.operand(&shape, &compared)?;
    for axis in single_axes(trial, &shape) {
        if shape.get(axis) == Some(&0) {
            continue;
        }
        let argmax = forms!(argmax, argmax_into, &x.view(), axis);
        let argmin = forms!(argmin, argmin_into, &x.view(), axis);
        let forms = if largest { argmax } else { argmin };
        let results = trial.launch_forms_of(DType::I64, &without(&shape, &[axis]), forms)?;

        let lines = lines(x.values(), &shape, &[axis]);
        let want: Vec<f64> = lines.iter().map(|line| arg_extreme(line, largest) as f64).collect();
        trial.expect_results(&results, &want)?;
    }
    Ok(())
}

/// Small whole numbers, no two alike along `axis`, since a device may order ties as it likes. For
/// floats, the largest of each line is a NaN with its sign bit set.
fn distinct(trial: &mut Trial, count: usize, shape: &[usize], axis: usize) -> Vec<f64> {
    let numbers = trial.numbers(count, -1e4..1e4);
    if trial.side().is_some() {
        return numbers;
    }
    let has_nan = trial.dtype.rounded(f64::NAN).is_nan();
    let shuffled = |line: &Vec<f64>| {
        let number = |index: usize| match has_nan && index + 1 == line.len() {
            true => -f64::NAN,
            false => index as f64 - (line.len() / 2) as f64,
        };
        ranked(line, true).into_iter().map(number).collect()
    };
    let lines: Vec<Vec<f64>> = lines(&numbers, shape, &[axis]).iter().map(shuffled).collect();
    from_lines(&lines, shape, axis)
}

fn topk(trial: &mut Trial) -> Outcome {
    let shape = trial.shape();
    for axis in single_axes(trial, &shape) {
        // Rank 0 counts as one element, which must be taken.
        let (least, len) = shape.get(axis).map_or((1, 1), |&len| (0, len));
        let k = trial.vary(USUAL_K.min(len), |rng| rng.usize(least..=len));
        let largest = trial.vary(axis == 1, Rng::bool);
        let order = if largest { Order::Descending } else { Order::Ascending };
        let mut result_shape = shape.clone();
        if let Some(extent) = result_shape.get_mut(axis) {
            *extent = k;
        }
        let x = trial.operand(&shape, &|trial, count| distinct(trial, count, &shape, axis))?;
        let mut values = trial.output(&result_shape)?;
        let mut indices = trial.output_of(DType::I64, &result_shape)?;
        trial.launch(|s| {
            let (values, indices) = (&mut values.view_mut(), &mut indices.view_mut());
            ops::topk_into(s, &x.view(), k, axis, order, values, indices)
        })?;
        let (new_values, new_indices) =
            trial.launch(|s| ops::topk(s, &x.view(), k, axis, order))?;

        let mut best_values = Vec::new();
        let mut best_indices = Vec::new();
        for line in lines(x.values(), &shape, &[axis]) {
            let with_positive_nans: Vec<f64> =
                line.iter().map(|&x| if x.is_nan() { x.abs() } else { x }).collect();
            let best = &ranked(&with_positive_nans, largest)[..k];
            best_values.push(best.iter().map(|&index| line[index]).collect());
            best_indices.push(best.iter().map(|&index| index as f64).collect());
        }
        let want_values: Vec<f64> = from_lines(&best_values, &result_shape, axis);
        let want_indices: Vec<f64> = from_lines(&best_indices, &result_shape, axis);
        trial.expect(&values, &want_values)?;
        trial.expect(&indices, &want_indices)?;
        trial.expect_tensor(&new_values, &result_shape, &want_values)?;
        trial.expect_tensor(&new_indices, &result_shape, &want_indices)?;
    }
    Ok(())
}
