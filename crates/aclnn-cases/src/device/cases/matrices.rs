//! The matrix product and the linear layer.

use std::ops::Range;

use super::prelude::*;
use crate::device::shapes::shrunk;
use crate::reference::matrices::{dot, product};

/// The terms of each sum in a benchmark, whose result is the square.
const BENCH_DEPTH: usize = 64;

pub(super) fn cases() -> Vec<Case> {
    FLOATS.into_iter().flat_map(cases_in).collect()
}

fn cases_in(dtype: DType) -> [Case; 3] {
    [
        Case::new("matmul", dtype, matmul).approximate(),
        Case::new("matmul_f32", dtype, matmul_f32)
            .standard(DType::F32.standard())
            .within(DType::F32.few_roundings()),
        Case::new("linear", dtype, linear).approximate(),
    ]
}

/// Mostly small, and else long enough for vectors and their tails.
fn extent(rng: &mut Rng) -> usize {
    match rng.u8(..12) {
        0 => 0,
        1..7 => rng.usize(1..6),
        _ => rng.usize(6..75),
    }
}

/// The usual values are positive, since the vendor's standards do not allow for sums that cancel.
fn values(trial: &mut Trial) -> Range<f64> {
    trial.vary(0.1..1.0, |_| -2.0..2.0)
}

/// The usual rows, depth and columns.
fn usual_sizes(trial: &Trial) -> [usize; 3] {
    trial.side().map_or([19, 70, 33], |side| [side, BENCH_DEPTH, side])
}

/// A sum, whose error counts relative to the root of its number of terms.
fn sum_of(terms: usize) -> impl Fn(f64) -> Want {
    move |value| Want { value, scale: (terms as f64).sqrt() }
}

/// The operands of one product.
struct Factors {
    a: Operand,
    b: Operand,
    /// The batch axes of the result.
    batch: Vec<usize>,
    /// The rows, depth and columns, where a vector counts as one row or column.
    sizes: [usize; 3],
    result: Vec<usize>,
}

impl Factors {
    fn new(trial: &mut Trial) -> Outcome<Self> {
        let usual_batch = if trial.side().is_some() { vec![] } else { vec![2] };
        let batch = trial.vary(usual_batch, |rng| {
            let rank = if rng.u8(..8) == 0 { 4 } else { rng.usize(..3) };
            (0..rank).map(|_| if rng.u8(..16) == 0 { 0 } else { rng.usize(1..3) }).collect()
        });
        let [a_batch, b_batch] = trial.vary([batch.clone(), batch.clone()], |rng| {
            let mut both = [batch.clone(), shrunk(rng, &batch)];
            rng.shuffle(&mut both);
            both
        });
        let [rows, depth, columns] =
            trial.vary(usual_sizes(trial), |rng| [(); 3].map(|()| extent(rng)));
        // A vector has neither batch axes nor an axis of rows or columns.
        let mut unless_vector = |batch: &[usize], extent| {
            trial.vary(Some(extent), |rng| (!batch.is_empty() || rng.u8(..3) > 0).then_some(extent))
        };
        let rows = unless_vector(&a_batch, rows);
        let columns = unless_vector(&b_batch, columns);
        let range = values(trial);
        Ok(Self {
            a: trial.input(&[&a_batch, rows.as_slice(), &[depth]].concat(), range.clone())?,
            b: trial.input(&[&b_batch[..], &[depth], columns.as_slice()].concat(), range)?,
            sizes: [rows.unwrap_or(1), depth, columns.unwrap_or(1)],
            result: [&batch, rows.as_slice(), columns.as_slice()].concat(),
            batch,
        })
    }

    fn product(&self) -> Vec<Want> {
        let [rows, depth, columns] = self.sizes;
        let count = self.batch.iter().product();
        let a = self.a.values_as(&[&self.batch[..], &[rows, depth]].concat());
        let b = match self.b.shape() {
            [_] => self.b.values().repeat(count),
            _ => self.b.values_as(&[&self.batch[..], &[depth, columns]].concat()),
        };
        product(&a, &b, [count, rows, depth, columns]).into_iter().map(sum_of(depth)).collect()
    }
}

fn matmul(trial: &mut Trial) -> Outcome {
    let factors = Factors::new(trial)?;
    let Factors { a, b, .. } = &factors;
    let results =
        trial.launch_forms(&factors.result, forms!(matmul, matmul_into, &a.view(), &b.view()))?;
    trial.expect_results(&results, &factors.product())
}

fn matmul_f32(trial: &mut Trial) -> Outcome {
    let factors = Factors::new(trial)?;
    let Factors { a, b, .. } = &factors;
    let results = trial.launch_forms_of(
        DType::F32,
        &factors.result,
        forms!(matmul_f32, matmul_f32_into, &a.view(), &b.view()),
    )?;
    trial.expect_results(&results, &factors.product())
}

fn linear(trial: &mut Trial) -> Outcome {
    let [rows, inputs, outputs] = usual_sizes(trial);
    let leading = trial.vary(vec![rows], |rng| match rng.u8(..3) {
        0 => vec![extent(rng)],
        _ => (0..rng.usize(..8)).map(|_| rng.usize(1..3)).collect(),
    });
    let [inputs, outputs] = trial.vary([inputs, outputs], |rng| [extent(rng), extent(rng)]);
    let range = values(trial);
    let x = trial.input(&[&leading[..], &[inputs]].concat(), range.clone())?;
    let weight = trial.input(&[outputs, inputs], range.clone())?;
    let has_bias = trial.vary(true, Rng::bool);
    let bias = has_bias.then(|| trial.input(&[outputs], range)).transpose()?;
    let bias_view = || bias.as_ref().map(Operand::view);
    let shape = [&leading[..], &[outputs]].concat();
    let results = trial.launch_forms(
        &shape,
        forms!(linear, linear_into, &x.view(), &weight.view(), bias_view()),
    )?;

    let line = |index: usize| index * inputs..(index + 1) * inputs;
    let element = |index: usize| {
        let (row, output) = (index / outputs, index % outputs);
        let bias = bias.as_ref().map_or(0.0, |bias| bias.values()[output]);
        dot(&x.values()[line(row)], &weight.values()[line(output)]) + bias
    };
    let want: Vec<Want> = (0..shape.iter().product()).map(element).map(sum_of(inputs)).collect();
    trial.expect_results(&results, &want)
}
