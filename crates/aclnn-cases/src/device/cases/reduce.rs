//! Sums, means, extremes, their indices, and top-k.

use aclnn::{Numeric, Order, Result, Stream, Tensor, TensorView, TensorViewMut, bf16, f16, ops};
use fastrand::Rng;

use crate::device::comparison::Want;
use crate::device::trial::{Outcome, Trial};
use crate::reference::reduce::{arg_extreme, from_lines, lines, ranked};
use crate::{Case, Number, Real, Standard};

/// The `k` of a selftest and a benchmark.
const USUAL_K: usize = 10;
/// Fewer than the usual, since the family has many cases and they share one template.
const ROUNDS: u64 = 48;

pub(super) fn cases() -> Vec<Case> {
    let floats = [float_cases::<f32>(), float_cases::<f16>(), float_cases::<bf16>()];
    let integers = [numeric_cases::<i32>(0.0), numeric_cases::<i64>(0.0)];
    floats.into_iter().chain(integers).flatten().map(|case| case.rounds(ROUNDS)).collect()
}

fn float_cases<T: Real>() -> Vec<Case> {
    let mean = AlongAxes::<T> {
        new: |s, x, axes| ops::mean(s, x, axes),
        into: |s, x, axes, out| ops::mean_into(s, x, axes, out),
        definition: |line| sum_over(line, line.len() as f64),
        compares: false,
    };
    let mut cases = numeric_cases::<T>(T::FEW_ROUNDINGS);
    cases.push(mean.case("mean").within(T::FEW_ROUNDINGS));
    cases
}

fn numeric_cases<T: Number + Numeric>(bound_of_sums: f64) -> Vec<Case> {
    let sum = AlongAxes::<T> {
        new: |s, x, axes| ops::sum(s, x, axes),
        into: |s, x, axes, out| ops::sum_into(s, x, axes, out),
        definition: |line| sum_over(line, 1.0),
        compares: false,
    };
    let amax = AlongAxes::<T> {
        new: |s, x, axes| ops::amax(s, x, axes),
        into: |s, x, axes, out| ops::amax_into(s, x, axes, out),
        definition: |line| line[arg_extreme(line, true)].into(),
        compares: true,
    };
    let amin = AlongAxes::<T> {
        new: |s, x, axes| ops::amin(s, x, axes),
        into: |s, x, axes, out| ops::amin_into(s, x, axes, out),
        definition: |line| line[arg_extreme(line, false)].into(),
        compares: true,
    };
    let exact = [
        amax.case("amax"),
        amin.case("amin"),
        Case::new::<T>("argmax", |trial| arg::<T>(trial, true)),
        Case::new::<T>("argmin", |trial| arg::<T>(trial, false)),
        Case::new::<T>("topk", topk::<T>),
    ];
    let exact = exact.map(|case| case.standard(Standard::Exact));
    [sum.case("sum").within(bound_of_sums)].into_iter().chain(exact).collect()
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

type Allocating<T> = fn(&Stream, &TensorView<T>, &[usize]) -> Result<Tensor<T>>;
type Writing<T> = fn(&Stream, &TensorView<T>, &[usize], &mut TensorViewMut<T>) -> Result<()>;

/// An operator that takes a list of axes.
struct AlongAxes<T> {
    new: Allocating<T>,
    into: Writing<T>,
    definition: fn(&[f64]) -> Want,
    /// Whether it picks an element, and so takes no empty axis.
    compares: bool,
}

impl<T: Number> AlongAxes<T> {
    fn case(self, operator: &'static str) -> Case {
        Case::new::<T>(operator, move |trial| self.run(trial))
    }

    fn random_axes(&self, rng: &mut Rng, shape: &[usize]) -> Vec<usize> {
        let allowed = (0..shape.len()).filter(|&axis| !self.compares || shape[axis] > 0);
        let mut axes: Vec<usize> = allowed.filter(|_| rng.u8(..5) < 3).collect();
        rng.shuffle(&mut axes);
        axes
    }

    fn run(&self, trial: &mut Trial) -> Outcome {
        let shape = trial.shape();
        // Usually every term is positive, so that no sum cancels and the vendor's measure applies.
        let terms = trial.vary(0.5..4.0, |_| -4.0..4.0);
        let x = match self.compares {
            true => trial.operand::<T>(&shape, compared)?,
            false => trial.input::<T>(&shape, terms)?,
        };
        let usual = vec![vec![1], vec![0], vec![0, 1]];
        for axes in trial.vary(usual, |rng| vec![self.random_axes(rng, &shape)]) {
            let result_shape = without(&shape, &axes);
            let mut out = trial.output(&result_shape)?;
            trial.launch(|s| (self.into)(s, &x.view(), &axes, &mut out.view_mut()))?;
            let new = trial.launch(|s| (self.new)(s, &x.view(), &axes))?;

            let lines = lines(x.values(), &shape, &axes);
            let want: Vec<Want> = lines.iter().map(|line| (self.definition)(line)).collect();
            trial.expect(&out, &want)?;
            trial.expect_tensor(&new, &result_shape, &want)?;
        }
        Ok(())
    }
}

fn arg<T: Number + Numeric>(trial: &mut Trial, largest: bool) -> Outcome {
    let shape = trial.shape();
    let x = trial.operand::<T>(&shape, compared)?;
    for axis in single_axes(trial, &shape) {
        if shape.get(axis) == Some(&0) {
            continue;
        }
        let result_shape = without(&shape, &[axis]);
        let mut out = trial.output(&result_shape)?;
        trial.launch(|s| match largest {
            true => ops::argmax_into(s, &x.view(), axis, &mut out.view_mut()),
            false => ops::argmin_into(s, &x.view(), axis, &mut out.view_mut()),
        })?;
        let new = trial.launch(|s| match largest {
            true => ops::argmax(s, &x.view(), axis),
            false => ops::argmin(s, &x.view(), axis),
        })?;

        let lines = lines(x.values(), &shape, &[axis]);
        let want: Vec<f64> = lines.iter().map(|line| arg_extreme(line, largest) as f64).collect();
        trial.expect(&out, &want)?;
        trial.expect_tensor(&new, &result_shape, &want)?;
    }
    Ok(())
}

/// Small whole numbers, no two alike along `axis`, since a device may order ties as it likes. For
/// floats, the largest of each line is a NaN with its sign bit set.
fn distinct<T: Number>(trial: &mut Trial, count: usize, shape: &[usize], axis: usize) -> Vec<f64> {
    let numbers = trial.numbers(count, -1e4..1e4);
    if trial.side().is_some() {
        return numbers;
    }
    let has_nan = T::round(f64::NAN).is_nan();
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

fn topk<T: Number + Numeric>(trial: &mut Trial) -> Outcome {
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
        let x =
            trial.operand::<T>(&shape, |trial, count| distinct::<T>(trial, count, &shape, axis))?;
        let mut values = trial.output(&result_shape)?;
        let mut indices = trial.output(&result_shape)?;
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
