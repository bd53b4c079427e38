//! Cdist's gradient at sizes where it is cut into several launches. Computing the definition of
//! every element would take too long, so a sample of them is compared.

use aclnn::DType::{self, Bf16, F16, F32};
use aclnn::{Result, Stream, ops};
use aclnn_cases::reference::cdist::{distance, slope};
use aclnn_cases::{Operand, Precision, download};
use fastrand::Rng;

use crate::release::lacks_cdist_backward;
use crate::stream;

fn random(stream: &Stream, rng: &mut Rng, dtype: DType, shape: &[usize]) -> Result<Operand> {
    let values: Vec<f64> = (0..shape.iter().product()).map(|_| 8.0 * rng.f64() - 4.0).collect();
    Operand::scattered(stream, rng, dtype, shape, &values)
}

/// `x2` and `grad` are broadcast over the batch.
fn check(stream: &Stream, dtype: DType, sizes: [usize; 4], p: f32) -> Result<()> {
    let [batch, rows1, rows2, columns] = sizes;
    let rng = &mut Rng::with_seed(3);
    let x1 = random(stream, rng, dtype, &[batch, rows1, columns])?;
    let x2 = random(stream, rng, dtype, &[rows2, columns])?;
    let grad = random(stream, rng, dtype, &[rows1, rows2])?;
    let [a, b] = [x1.view(), x2.view()];
    let g = grad.view().broadcast_to(&[batch, rows1, rows2])?;
    let distances = ops::cdist(stream, &a, &b, p)?;

    let backward = |s: &Stream| ops::cdist_backward(s, &g, &a, &b, &distances, p);
    let (plan, planned) = stream.plan(backward)?;
    let (graph, captured) = stream.capture(backward)?;
    // A second run would show a sum that does not start afresh.
    for _ in 0..2 {
        plan.run(stream)?;
        graph.replay(stream)?;
    }
    let mut out = Operand::scattered(stream, rng, dtype, a.shape(), &[])?;
    ops::cdist_backward_into(stream, &g, &a, &b, &distances, p, &mut out.view_mut())?;
    let got = out.read(stream)?.expect("nothing outside the view is written");
    assert!(
        got == download(stream, &planned.view())? && got == download(stream, &captured.view())?
    );

    // Only at p = 2 may the rounding of a distance to 16 bits show in the gradient.
    let mut distances = download(stream, &distances.view())?;
    if p > 2.0 && dtype != F32 {
        let pairs = x1.values().chunks(columns).flat_map(|a| {
            x2.values().chunks(columns).map(move |b| a.iter().zip(b).map(|(a, b)| a - b))
        });
        distances = pairs.map(|pair| distance(&pair.collect::<Vec<_>>(), p.into())).collect();
    }
    for index in (0..100).map(|_| rng.usize(..got.len())).chain([0, got.len() - 1]) {
        let term = |row2: usize| {
            let pair = index / columns * rows2 + row2;
            let d = x1.values()[index] - x2.values()[row2 * columns + index % columns];
            let slope = slope(d, distances[pair], p.into());
            grad.values()[pair % (rows1 * rows2)] * slope
        };
        let want: f64 = (0..rows2).map(term).sum();
        // A sum in f32 errs by a tiny share of its terms, and then the result is rounded once.
        let summing_error = 1e-6 * (0..rows2).map(|row2| term(row2).abs()).sum::<f64>();
        let allowed = summing_error + dtype.few_roundings() * want.abs();
        let got = got[index];
        assert!((got - want).abs() <= allowed, "{sizes:?}, p = {p}: {got} at {index}, not {want}");
    }
    Ok(())
}

#[test]
fn a_gradient_in_pieces_matches_the_definition_in_calls_plans_and_graphs() -> Result<()> {
    let stream = stream();
    if lacks_cdist_backward(&stream) {
        return Ok(());
    }
    let by_batch = [37, 90, 90, 101];
    let by_rows_and_columns = [1, 301, 250, 403];
    let by_rows_of_x2 = [1, 25, 13_001, 99];
    for sizes in [by_batch, by_rows_and_columns, by_rows_of_x2] {
        check(&stream, F32, sizes, 2.0)?;
        check(&stream, F16, sizes, 1.0)?;
    }
    check(&stream, Bf16, by_rows_of_x2, 2.0)?;
    check(&stream, F16, by_rows_of_x2, 0.0)?;
    check(&stream, F32, by_rows_of_x2, f32::INFINITY)?;
    check(&stream, F32, by_rows_and_columns, 3.0)?;
    let few_long_rows = [1, 3, 21, 180_000];
    check(&stream, F16, few_long_rows, f32::INFINITY)?;
    Ok(())
}
