//! Cdist at the limits that the manual states: the range of each p, and the gradient's workspace.

use aclnn::{Result, Stream, Tensor, TensorView, bf16, f16, ops};
use fastrand::Rng;

use crate::common::*;
use crate::strided::{Strided, broadcast};

const WORKSPACE_CAP: u64 = 256 << 20;
const INF: f32 = f32::INFINITY;

/// What a device computes: every step in `f32`, and nothing scaled.
fn unscaled_distance(differences: &[f32], p: f32) -> f32 {
    if p == 2.0 {
        return differences.iter().map(|d| d * d).sum::<f32>().sqrt();
    }
    let sum: f32 = differences.iter().map(|d| (p * d.abs().ln()).exp()).sum();
    (sum.ln() / p).exp()
}

#[test]
fn the_manuals_range_for_each_p_is_where_the_unscaled_formula_holds() {
    const LONGEST_ROW: usize = 4096;
    let numbers = |line: &str| -> Option<[f32; 3]> {
        let cells = line.trim_matches('|').split('|').map(|cell| cell.trim().parse().ok());
        cells.collect::<Option<Vec<f32>>>()?.try_into().ok()
    };
    let table: Vec<_> =
        include_str!("../../docs/operators.md").lines().filter_map(numbers).collect();
    assert!(!table.is_empty());
    for [p, from, to] in table {
        for (difference, count) in [(from, 1), (from, LONGEST_ROW), (to, 1), (to, LONGEST_ROW)] {
            let got = unscaled_distance(&vec![difference; count], p);
            let want = f64::from(difference) * (count as f64).powf(1.0 / f64::from(p));
            assert_close(&[got.into()], &[want], 1e-4, 0.0);
        }
        assert_eq!(unscaled_distance(&[1.1 * to; LONGEST_ROW], p), INF, "p = {p}");
        assert!((0.9 * from).powf(p) < f32::MIN_POSITIVE, "p = {p}");
    }
    assert_eq!(unscaled_distance(&[3.0, 3.0], 100.0), INF);
}

/// Plans the gradient of `[batch, P, R, M]` on operands that take no memory, and are all strided.
fn workspace<T: Real>(stream: &Stream, sizes: [usize; 4], p: f32) -> Result<u64> {
    let [batch, rows1, rows2, columns] = sizes;
    let zero = stream.zeros::<T>(&[])?;
    let pairs = zero.broadcast_to(&[batch, rows1, rows2])?;
    let x1 = zero.broadcast_to(&[rows1, columns])?;
    let x2 = zero.broadcast_to(&[batch, rows2, columns])?;
    let mut out = stream.empty::<T>(&[batch, columns, rows1])?;
    let mut out = out.view_mut().transpose(1, 2)?;
    let (plan, ()) =
        stream.plan(|s| ops::cdist_backward_into(s, &pairs, &x1, &x2, &pairs, p, &mut out))?;
    Ok(plan.workspace_size())
}

#[test]
fn the_gradients_workspace_stays_under_the_cap_for_every_shape() -> Result<()> {
    let stream = stream();
    for sizes in [
        [1, 196, 196, 16_000],
        [5000, 30, 30, 30],
        [3, 100_000, 40, 3],
        [1, 1, 3000, 30_000],
        [1, 20, 100_000, 100],
        [1, 1, 70_000_000, 1],
        [1, 20_000_000, 1, 1],
        [1, 1, 1, 20_000_000],
        [2, 6000, 0, 6000],
    ] {
        for p in [2.0, INF] {
            let asked =
                [workspace::<f32>(&stream, sizes, p)?, workspace::<f16>(&stream, sizes, p)?];
            assert!(asked.iter().all(|&bytes| bytes <= WORKSPACE_CAP), "{sizes:?}: {asked:?}");
        }
    }
    Ok(())
}

/// A gradient that is cut, called plainly, planned and captured. A sample of its elements is held
/// to the definition.
fn check_pieces<T: Real>(stream: &Stream, sizes: [usize; 4], p: f32) -> Result<()> {
    let [batch, rows1, rows2, columns] = sizes;
    let rng = &mut Rng::with_seed(3);
    let (x1, a) = Strided::<T>::random(stream, rng, &[batch, rows1, columns]);
    let (x2, b) = Strided::<T>::random(stream, rng, &[rows2, columns]);
    let (grad, grads) = Strided::<T>::random(stream, rng, &[rows1, rows2]);
    let grad = grad.view().broadcast_to(&[batch, rows1, rows2])?;
    let grads = broadcast(&grads, &[rows1, rows2], grad.shape());
    let distances = ops::cdist(stream, &x1.view(), &x2.view(), p)?;
    let backward =
        |s: &Stream| ops::cdist_backward(s, &grad, &x1.view(), &x2.view(), &distances, p);

    let (plan, planned) = stream.plan(backward)?;
    let (graph, captured) = stream.capture(backward)?;
    for _ in 0..2 {
        plan.run(stream)?;
        graph.replay(stream)?;
    }
    let mut out = Strided::new(stream, rng, planned.shape(), &[], T::of(99.0));
    ops::cdist_backward_into(
        stream,
        &grad,
        &x1.view(),
        &x2.view(),
        &distances,
        p,
        &mut out.view_mut(),
    )?;
    let got = out.read(stream);
    assert!(got == stream.download(&planned)? && got == stream.download(&captured)?);

    let distances = widened(&stream.download(&distances)?);
    for index in (0..100).map(|_| rng.usize(..got.len())).chain([0, got.len() - 1]) {
        let term = |row2: usize| {
            let pair = index / columns * rows2 + row2;
            let difference = a[index] - b[row2 * columns + index % columns];
            grads[pair] * crate::cdist::slope::<T>(difference, distances[pair], p.into())
        };
        let want: f64 = (0..rows2).map(term).sum();
        // Sums in f32 err by a tiny share of the terms, and then the result is rounded once.
        let summing_error = 1e-6 * (0..rows2).map(|row2| term(row2).abs()).sum::<f64>();
        assert_close(&[got[index].into()], &[want], T::TOLERANCE, summing_error / T::TOLERANCE);
    }
    Ok(())
}

#[test]
fn a_gradient_in_pieces_matches_the_definition_in_calls_plans_and_graphs() -> Result<()> {
    let stream = stream();
    let by_batch = [37, 90, 90, 101];
    let by_rows_and_columns = [1, 301, 250, 403];
    let by_rows_of_x2 = [1, 25, 13_001, 99];
    for sizes in [by_batch, by_rows_and_columns, by_rows_of_x2] {
        check_pieces::<f32>(&stream, sizes, 2.0)?;
        check_pieces::<f16>(&stream, sizes, 1.0)?;
    }
    check_pieces::<bf16>(&stream, by_rows_of_x2, 2.0)?;
    check_pieces::<f16>(&stream, by_rows_of_x2, 0.0)?;
    check_pieces::<f32>(&stream, by_rows_of_x2, INF)?;
    if is_cpu(&stream) {
        // Only the host rounds a difference before it compares it with the distance.
        check_pieces::<f16>(&stream, by_rows_of_x2, INF)?;
    }
    Ok(())
}

/// The gradient of a row of ones against `rows` rows of zeros, whose first half has the `grad` 1 and
/// whose second half has -1. Only the last has 0, so every element of the result is 1.
fn cancelling_halves(stream: &Stream, rows: usize, columns: usize, p: f32) -> Result<Tensor<f16>> {
    let mut grads = [vec![f16::ONE; rows / 2], vec![f16::NEG_ONE; rows / 2]].concat();
    grads[rows - 1] = f16::ZERO;
    let grad = stream.upload(&grads, &[1, rows])?;
    let digits = vector(stream, &[f16::ZERO, f16::ONE]);
    let filled = |digit: usize, shape: &[usize]| -> Result<TensorView<'_, f16>> {
        digits.narrow(0, digit, 1)?.broadcast_to(shape)
    };
    let (x1, x2) = (filled(1, &[1, columns])?, filled(0, &[rows, columns])?);
    ops::cdist_backward(stream, &grad, &x1, &x2, &filled(1, &[1, rows])?, p)
}

#[test]
fn partial_sums_of_f16_are_neither_rounded_nor_overflow() -> Result<()> {
    let stream = stream();
    for p in [1.0, INF] {
        let gradient = cancelling_halves(&stream, 1 << 19, 64, p)?;
        assert_eq!(stream.download(&gradient)?, [f16::ONE; 64], "p = {p}");
    }
    Ok(())
}
