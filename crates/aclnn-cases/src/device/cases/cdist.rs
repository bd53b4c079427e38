//! Cdist and its backward.

use std::cell::LazyCell;
use std::ops::Range;

use super::prelude::*;
use crate::device::shapes::shrunk;
use crate::reference::cdist::{distance, slope};

/// The length of Cdist's rows in a benchmark.
pub const BENCH_COLUMNS: usize = 64;
/// A device has one kernel for M = 1, one up to 256, and one beyond. Each usual M comes with the
/// range that stands for it in a property test.
const COLUMNS: [(usize, Range<usize>); 5] =
    [(1, 0..2), (2, 2..16), (70, 16..71), (256, 250..265), (777, 2000..2100)];
const USUAL_BACKWARD_COLUMNS: usize = 70;
/// A difference of 4 to this power is beyond `f32`.
const LARGE_P: f32 = 70.0;
/// Smaller results are judged as if they were this large.
const LEAST_SCALE: f64 = 1e-3;

pub(super) fn cases() -> Vec<Case> {
    let floats = [
        cases_in(DType::F32, Standard::Share { error: 1e-4, share: 1e-4 }),
        cases_in(DType::F16, Standard::Share { error: 1e-3, share: 1e-3 }),
        cases_in(DType::Bf16, Standard::Share { error: 5e-3, share: 1e-3 }),
    ];
    floats.into_iter().flatten().collect()
}

fn cases_in(dtype: DType, standard: Standard) -> Vec<Case> {
    let bound = dtype.few_roundings().max(1e-4);
    let forward_case = |(usual, range): (usize, Range<usize>)| {
        Case::new("cdist", dtype, move |trial| forward(trial, usual, range.clone()))
            .named(format!("cdist {dtype}, M = {usual}"))
            .standard(standard)
            .within(bound)
            .rounds(12)
    };
    let backward_case = Case::new("cdist_backward", dtype, backward)
        .needs("aclnnCdistBackward", "9.1.0")
        .within(bound)
        .rounds(48);
    COLUMNS.into_iter().map(forward_case).chain([backward_case]).collect()
}

struct Sizes {
    /// The batch axes of the result, and those of each input, which broadcast to it.
    batch: Vec<usize>,
    batch1: Vec<usize>,
    batch2: Vec<usize>,
    rows1: usize,
    rows2: usize,
    columns: usize,
}

impl Sizes {
    fn new(trial: &mut Trial, usual_columns: usize, columns: Range<usize>) -> Self {
        let (batch, rows1, rows2, usual_columns) = match trial.side() {
            Some(side) => (vec![], side, side, BENCH_COLUMNS),
            None => (vec![2], 19, 33, usual_columns),
        };
        let usual = Self {
            batch1: batch.clone(),
            batch,
            batch2: vec![],
            rows1,
            rows2,
            columns: usual_columns,
        };
        trial.vary(usual, |rng| {
            let extent = |rng: &mut Rng| if rng.u8(..10) == 0 { 0 } else { rng.usize(1..3) };
            let batch: Vec<usize> = (0..rng.usize(..3)).map(|_| extent(rng)).collect();
            let mut inputs = [batch.clone(), shrunk(rng, &batch)];
            rng.shuffle(&mut inputs);
            let [batch1, batch2] = inputs;
            let (rows1, rows2) = (rng.usize(..14), rng.usize(..36));
            Self { batch, batch1, batch2, rows1, rows2, columns: rng.usize(columns) }
        })
    }

    fn batched(&self, rows: usize, columns: usize) -> Vec<usize> {
        [&self.batch[..], &[rows, columns]].concat()
    }

    fn inputs(&self, trial: &mut Trial, usual_ranges: [Range<f64>; 2]) -> Outcome<[Operand; 2]> {
        let [range1, range2] = trial.vary(usual_ranges, |_| [-4.0..4.0, -4.0..4.0]);
        let shape = |batch: &[usize], rows| [batch, &[rows, self.columns]].concat();
        let x1 = trial.input(&shape(&self.batch1, self.rows1), range1)?;
        let x2 = trial.input(&shape(&self.batch2, self.rows2), range2)?;
        Ok([x1, x2])
    }

    /// For each pair of rows, in the order of the distances, the differences of their elements.
    fn differences(&self, x1: &Operand, x2: &Operand) -> Vec<Vec<f64>> {
        let Self { rows1, rows2, columns, .. } = *self;
        let a = x1.values_as(&self.batched(rows1, columns));
        let b = x2.values_as(&self.batched(rows2, columns));
        let mut pairs = Vec::new();
        for batch in 0..self.batch.iter().product() {
            for i in batch * rows1..(batch + 1) * rows1 {
                for j in batch * rows2..(batch + 1) * rows2 {
                    pairs.push(
                        (0..columns).map(|k| a[i * columns + k] - b[j * columns + k]).collect(),
                    );
                }
            }
        }
        pairs
    }
}

fn random_p(rng: &mut Rng) -> f32 {
    let general = between(rng, &(0.7..5.0)) as f32;
    [0.0, 1.0, 2.0, f32::INFINITY, general, LARGE_P][rng.usize(..6)]
}

fn forward(trial: &mut Trial, usual_columns: usize, columns: Range<usize>) -> Outcome {
    let sizes = Sizes::new(trial, usual_columns, columns);
    let shape = sizes.batched(sizes.rows1, sizes.rows2);
    let [x1, x2] = sizes.inputs(trial, [-1.0..1.0, -1.5..1.0])?;
    let differences = LazyCell::new(|| sizes.differences(&x1, &x2));
    let usual = vec![2.0, 0.0, 1.0, 2.5, LARGE_P, f32::INFINITY];
    for p in trial.vary(usual, |rng| vec![random_p(rng)]) {
        let results =
            trial.launch_forms(&shape, forms!(cdist, cdist_into, &x1.view(), &x2.view(), p))?;

        let of_pair =
            |pair: &Vec<f64>| Want { value: distance(pair, p.into()), scale: LEAST_SCALE };
        let want: Vec<Want> = differences.iter().map(of_pair).collect();
        trial.expect_results(&results, &want)?;
    }
    Ok(())
}

fn backward(trial: &mut Trial) -> Outcome {
    let columns = trial.vary(0..0, |rng| COLUMNS[rng.usize(..COLUMNS.len())].1.clone());
    let sizes = Sizes::new(trial, USUAL_BACKWARD_COLUMNS, columns);
    let shape = sizes.batched(sizes.rows1, sizes.columns);
    let pairs_shape = sizes.batched(sizes.rows1, sizes.rows2);
    // Usually every term is positive, so that no sum cancels and the vendor's measure applies.
    let [x1, x2] = sizes.inputs(trial, [1.0..2.0, -1.0..0.5])?;
    let grads = trial.vary(0.5..1.0, |_| -4.0..4.0);
    let grad = trial.input(&pairs_shape, grads)?;
    let differences = LazyCell::new(|| sizes.differences(&x1, &x2));
    for p in trial.vary(vec![2.0, 1.0, 1.5, 3.0, f32::INFINITY], |rng| vec![random_p(rng)]) {
        let exact =
            LazyCell::new(|| Vec::from_iter(differences.iter().map(|it| distance(it, p.into()))));
        let distances = trial.operand(&pairs_shape, &|trial, count| match trial.side() {
            Some(_) => vec![1.0; count],
            None => exact.to_vec(),
        })?;
        // A distance that overflowed has no gradient to compare with.
        if distances.values().contains(&f64::INFINITY) {
            continue;
        }
        let forms = forms!(
            cdist_backward,
            cdist_backward_into,
            &grad.view(),
            &x1.view(),
            &x2.view(),
            &distances.view(),
            p
        );
        let results = trial.launch_forms(&shape, forms)?;

        let mut want = vec![Want { value: 0.0, scale: LEAST_SCALE }; shape.iter().product()];
        for (pair, differences) in differences.iter().enumerate() {
            let row = &mut want[pair / sizes.rows2 * sizes.columns..];
            // Only at p = 2 may the rounding of a distance show in the gradient.
            let distance = if p == 2.0 { distances.values()[pair] } else { exact[pair] };
            for (sum, &d) in row.iter_mut().zip(differences) {
                let slope = slope(d, distance, p.into());
                let term = grad.values()[pair] * slope;
                sum.value += term;
                sum.scale += term.abs();
            }
        }
        trial.expect_results(&results, &want)?;
    }
    Ok(())
}
