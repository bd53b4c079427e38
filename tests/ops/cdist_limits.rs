//! Cdist at the limits of `f32` and of memory.

use aclnn::{Result, Stream, Tensor, TensorView, bf16, f16, ops};

use crate::common::*;

const WORKSPACE_CAP: u64 = 256 << 20;
const INF: f32 = f32::INFINITY;

/// The distance of each of `rows` from the origin, and the gradient for that row.
fn from_origin<T: Real>(s: &Stream, rows: &[[f32; 2]], p: f32) -> Result<[Vec<f64>; 2]> {
    let x = s.upload(&narrowed::<T>(rows.as_flattened()), &[rows.len(), 2])?;
    let origin = s.zeros(&[1, 2])?;
    let distances = ops::cdist(s, &x, &origin, p)?;
    let mut gradient = Vec::new();
    if !lacks_cdist_backward(s) {
        let ones = s.full(distances.shape(), T::of(1.0))?;
        gradient = s.download(&ops::cdist_backward(s, &ones, &x, &origin, &distances, p)?)?;
    }
    Ok([widened(&s.download(&distances)?), widened(&gradient)])
}

/// One scale for all pairs would turn the near ones to 0.
#[test]
fn a_general_p_holds_for_near_and_far_pairs_in_one_call() -> Result<()> {
    let s = &stream();
    let sizes = [1e-37, 1e-20, 1e-3, 0.1, 10.0, 1e20, 1e37];
    let rows = sizes.map(|size| [size, -0.9 * size]);
    for p in [0.5, 1.5, 3.0, 50.0, 300.0] {
        let [distances, gradient] = from_origin::<f32>(s, &rows, p)?;
        let p = f64::from(p);
        let norm = (1.0 + 0.9f64.powf(p)).powf(p.recip());
        assert_close(&distances, &sizes.map(|size| f64::from(size) * norm), 1e-4, 0.0);
        let slopes = [norm.recip().powf(p - 1.0), -(0.9 / norm).powf(p - 1.0)];
        gradient.chunks(2).for_each(|row| assert_close(row, &slopes, 1e-4, 0.0));
    }
    Ok(())
}

#[test]
fn a_general_p_keeps_zero_infinity_and_nan() -> Result<()> {
    let s = &stream();
    let rows = [[0.0, 0.0], [0.0, -4.0], [INF, 1.0], [f32::NAN, 1.0], [f32::NAN, 0.0]];
    for p in [1e-30, 1e-3, 0.5, 3.0, 1e30, f32::MAX] {
        let [distances, gradient] = from_origin::<f32>(s, &rows, p)?;
        assert_close(&distances, &[0.0, 4.0, f64::INFINITY, f64::NAN, f64::NAN], 1e-5, 0.0);
        if let Some(finite) = gradient.get(..4) {
            assert_close(finite, &[0.0, 0.0, 0.0, -1.0], 1e-5, 0.0);
        }
    }
    Ok(())
}

#[test]
fn the_distance_in_one_coordinate_is_exact() -> Result<()> {
    let s = &stream();
    let x = s.upload(&[-3e30f32, 3e-30], &[2, 1])?;
    for p in [0.3, 2.0, 50.0] {
        assert_eq!(s.download(&ops::cdist(s, &x, &s.zeros(&[1, 1])?, p)?)?, [3e30, 3e-30]);
    }
    Ok(())
}

/// bf16 rounds the distance, 3.02, by 0.2%. To the power of 99 that would be a fifth of the gradient.
#[test]
fn the_gradient_of_halves_does_not_magnify_the_rounding_of_the_distance() -> Result<()> {
    let [distances, gradient] = from_origin::<bf16>(&stream(), &[[3.0, 3.0]], 100.0)?;
    assert_close(&distances, &[3.0 * 2f64.powf(0.01)], 4e-3, 0.0);
    gradient.iter().for_each(|&slope| assert_close(&[slope], &[2f64.powf(-0.99)], 4e-3, 0.0));
    Ok(())
}

/// bf16 rounds both differences, 256.5 and 256.25, to 256.
#[test]
fn the_gradient_of_halves_at_infinity_finds_the_largest_difference() -> Result<()> {
    let s = &stream();
    if lacks_cdist_backward(s) {
        return Ok(());
    }
    let x1 = s.upload(&narrowed::<bf16>(&[256.0, 256.0]), &[1, 2])?;
    let x2 = s.upload(&narrowed(&[-0.5, -0.25]), &[1, 2])?;
    let distance = ops::cdist(s, &x1, &x2, INF)?;
    let gradient = ops::cdist_backward(s, &s.full(&[1, 1], bf16::ONE)?, &x1, &x2, &distance, INF)?;
    assert_eq!(s.download(&gradient)?, [bf16::ONE, bf16::ZERO]);
    Ok(())
}

/// Row `i` holds `i` throughout. The first shape is cut along its batch, and the others along the
/// rows of `x1` and of `x2`.
#[test]
fn the_pieces_of_a_general_p_meet_their_own_rows() -> Result<()> {
    const COLUMNS: usize = 1 << 16;
    let s = &stream();
    for [batch, rows1, rows2] in [[3, 9, 7], [1, 15, 9], [1, 1, 131]] {
        let firsts = ops::arange::<f32>(s, 0, (batch * rows1) as i64, 1)?;
        let seconds = ops::arange::<f32>(s, 0, rows2 as i64, 1)?;
        let x1 = firsts.reshape(&[batch, rows1, 1])?.broadcast_to(&[batch, rows1, COLUMNS])?;
        let x2 = seconds.unsqueeze(1)?.broadcast_to(&[rows2, COLUMNS])?;
        let distances = s.download(&ops::cdist(s, &x1, &x2, 16.0)?)?;
        // The 16th root of the number of columns is 2.
        let want =
            (0..distances.len()).map(|pair| 2.0 * (pair / rows2).abs_diff(pair % rows2) as f64);
        assert_close(&widened(&distances), &want.collect::<Vec<_>>(), 1e-5, 0.0);
    }
    Ok(())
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
        for p in [2.0, 3.0, INF] {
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
