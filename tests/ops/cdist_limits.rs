//! Cdist at the limits that the manual states: the range of each p, and the gradient's workspace.

use aclnn::{Result, Stream, Tensor, TensorView, f16, ops};

use crate::common::*;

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
    let table: Vec<_> = include_str!("../../docs/cdist.md").lines().filter_map(numbers).collect();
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
    if lacks_cdist_backward(&stream) {
        return Ok(());
    }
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
    if lacks_cdist_backward(&stream) {
        return Ok(());
    }
    for p in [1.0, INF] {
        let gradient = cancelling_halves(&stream, 1 << 19, 64, p)?;
        assert_eq!(stream.download(&gradient)?, [f16::ONE; 64], "p = {p}");
    }
    Ok(())
}
