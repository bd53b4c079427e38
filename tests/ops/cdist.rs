use aclnn::{bf16, f16, ops};
use fastrand::Rng;
use proptest::prelude::*;

use crate::common::*;
use crate::strided::{Strided, broadcast, shrunk};

const INF: f32 = f32::INFINITY;

fn distances<T: Real>(x1: &[f32], x2: &[f32], m: usize, p: f32) -> Vec<f64> {
    let stream = stream();
    let [x1, x2] = [x1, x2].map(|x| stream.upload(&narrowed::<T>(x), &[x.len() / m, m]).unwrap());
    widened(&stream.download(&ops::cdist(&stream, &x1, &x2, p).unwrap()).unwrap())
}

#[test]
fn an_equal_coordinate_adds_nothing_under_any_norm() {
    for (p, want) in
        [(0.0, 2.0), (0.5, 13.928_204), (1.0, 7.0), (2.0, 5.0), (3.0, 4.497_941_5), (INF, 4.0)]
    {
        assert_close(
            &distances::<f32>(&[0.0, 0.0, 1.0], &[3.0, -4.0, 1.0], 3, p),
            &[want],
            1e-5,
            0.0,
        );
        assert_eq!(distances::<f32>(&[0.3, 7.0], &[0.3, 7.0], 2, p), [0.0]);
    }
}

#[test]
fn large_close_values_do_not_cancel_as_in_a_matrix_product() {
    assert_eq!(distances::<f32>(&[512_695.0; 30], &[512_804.0], 1, 2.0), [109.0; 30]);
}

#[test]
fn very_long_rows_keep_the_vendors_tolerance() {
    const M: usize = 1 << 17;
    for (p, want) in [(1.0, 13_107.2), (2.0, 36.203_867), (3.0, 5.079_683)] {
        assert_close(
            &distances::<f32>(&vec![0.1; 8 * M], &vec![0.0; 8 * M], M, p),
            &[want; 64],
            1e-4,
            0.0,
        );
    }
}

#[test]
fn the_gradient_survives_a_difference_that_vanishes_beside_the_distance() {
    let stream = stream();
    let [x1, x2] = [[1e-30f32, 1e20], [0.0; 2]].map(|row| stream.upload(&row, &[1, 2]).unwrap());
    let [grad, distance] = [1.0, 1e20].map(|value| stream.upload(&[value], &[1, 1]).unwrap());
    for (p, want) in [(0.5, 1e25), (0.99, 3.162_278), (1.01, 0.316_227_8)] {
        let dx = ops::cdist_backward(&stream, &grad, &x1, &x2, &distance, p).unwrap();
        assert_close(&widened(&stream.download(&dx).unwrap()), &[want, 1.0], 1e-4, 0.0);
    }
}

#[test]
fn f16_is_summed_in_f32() {
    assert_eq!(distances::<f16>(&[300.0, 400.0], &[0.0, 0.0], 2, 2.0), [500.0]);
}

#[test]
fn rows_without_elements_are_at_distance_zero() {
    let stream = stream();
    let (x1, x2) = (stream.zeros::<f32>(&[2, 3, 0]).unwrap(), stream.zeros(&[4, 0]).unwrap());
    let mut out = stream.upload(&[9.0; 24], &[2, 3, 4]).unwrap();
    ops::cdist_into(&stream, &x1, &x2, 2.0, &mut out).unwrap();
    assert_eq!(stream.download(&out).unwrap(), [0.0; 24]);
}

#[test]
fn the_gradient_against_no_rows_is_zero() {
    let stream = stream();
    let (x1, x2) = (stream.zeros::<f32>(&[2, 3]).unwrap(), stream.zeros(&[0, 3]).unwrap());
    let (none, mut out) =
        (stream.zeros(&[2, 0]).unwrap(), stream.upload(&[9.0; 6], &[2, 3]).unwrap());
    ops::cdist_backward_into(&stream, &none, &x1, &x2, &none, 2.0, &mut out).unwrap();
    assert_eq!(stream.download(&out).unwrap(), [0.0; 6]);
}

#[test]
fn misfit_shapes_and_a_bad_p_are_refused() {
    let stream = stream();
    let of = |shape: &[usize]| stream.zeros::<f32>(shape).unwrap();
    assert_refused(
        ops::cdist(&stream, &of(&[2, 3, 4]), &of(&[3, 5, 4]), 2.0),
        &["cdist", "[2, 3, 4]", "[3, 5, 4]"],
    );
    assert_refused(ops::cdist(&stream, &of(&[0, 3, 4]), &of(&[2, 5, 4]), 2.0), &["broadcast"]);
    assert_refused(ops::cdist(&stream, &of(&[3, 4]), &of(&[3, 1]), 2.0), &["last axes"]);
    assert_refused(ops::cdist(&stream, &of(&[4]), &of(&[3, 4]), 2.0), &["2 axes"]);
    let (x, deep) = (of(&[2, 2]), of(&[1; 8]));
    assert_refused(ops::cdist(&stream, &x, &x, -1.0), &["p is -1"]);
    assert_refused(ops::cdist(&stream, &x, &x, f32::NAN), &["p is NaN"]);
    assert_refused(
        ops::cdist_into(&stream, &x, &x, 2.0, &mut of(&[1, 2, 2])),
        &["out", "[1, 2, 2]"],
    );
    assert_refused(
        ops::cdist_backward(&stream, &of(&[2, 1]), &x, &x, &x, 2.0),
        &["cdist_backward", "grad", "[2, 1]"],
    );
    assert_refused(ops::cdist_backward(&stream, &deep, &deep, &deep, &deep, 2.0), &["rank 7"]);
}

#[test]
fn long_rows_refuse_what_32_bit_offsets_cannot_reach() {
    let stream = stream();
    let row = stream.zeros::<f32>(&[257]).unwrap();
    let rows = |shape: &[usize]| row.broadcast_to(shape).unwrap();
    assert_refused(
        ops::cdist(&stream, &rows(&[1 << 16, 257]), &rows(&[1 << 16, 257]), 2.0),
        &["2^32"],
    );
    assert_refused(
        ops::cdist(&stream, &rows(&[1 << 12, 257]), &rows(&[1 << 12, 1, 257]), 2.0),
        &["2^32"],
    );
}

fn norm(differences: impl Iterator<Item = f64>, p: f64) -> f64 {
    match p {
        0.0 => differences.filter(|&d| d != 0.0).count() as f64,
        f64::INFINITY => differences.fold(0.0, |most, d| d.abs().max(most)),
        _ => differences.map(|d| d.abs().powf(p)).sum::<f64>().powf(1.0 / p),
    }
}

/// The derivative of the distance `c` for one difference `d`.
pub fn slope<T: Real>(d: f64, c: f64, p: f64) -> f64 {
    match p {
        _ if p == 0.0 || d == 0.0 || c == 0.0 => 0.0,
        f64::INFINITY => d.signum() * f64::from(T::of(d.abs() as f32).into() == c),
        _ => d.signum() * (d.abs() / c).powf(p - 1.0),
    }
}

fn check<T: Real>(rng: &mut Rng, batch: &[usize], [rows1, rows2, m]: [usize; 3], p: f32) {
    let (stream, wide) = (stream(), f64::from(p));
    let with = |batch: &[usize], last: [usize; 2]| [batch, &last].concat();
    let mut batches = [batch.to_vec(), shrunk(rng, batch)];
    rng.shuffle(&mut batches);
    let [(x1, a), (x2, b)] = [(&batches[0], rows1), (&batches[1], rows2)].map(|(own, rows)| {
        let (x, values) = Strided::<T>::random(&stream, rng, &with(own, [rows, m]));
        (x, broadcast(&values, &with(own, [rows, m]), &with(batch, [rows, m])))
    });
    let [(mut out, _), (grad, grads)] =
        [(); 2].map(|()| Strided::<T>::random(&stream, rng, &with(batch, [rows1, rows2])));
    let difference = |pair: usize, k: usize| {
        a[pair / rows2 * m + k] - b[(pair / (rows1 * rows2) * rows2 + pair % rows2) * m + k]
    };

    ops::cdist_into(&stream, &x1.view(), &x2.view(), p, &mut out.view_mut()).unwrap();
    let got = out.read_wide(&stream);
    let want = (0..got.len())
        .map(|pair| T::of(norm((0..m).map(|k| difference(pair, k)), wide) as f32).into());
    assert_close(&got, &want.collect::<Vec<f64>>(), 1e-4f64.max(T::TOLERANCE), 1e-3);

    // CANN compares an unrounded |d| with a rounded distance, so in 16 bits it can miss the
    // maximum.
    if p == INF && size_of::<T>() == 2 && !is_cpu(&stream) || got.iter().any(|c| c.is_infinite()) {
        return;
    }
    let (mut dx, _) = Strided::<T>::random(&stream, rng, &with(batch, [rows1, m]));
    ops::cdist_backward_into(
        &stream,
        &grad.view(),
        &x1.view(),
        &x2.view(),
        &out.view(),
        p,
        &mut dx.view_mut(),
    )
    .unwrap();
    for (index, dx) in dx.read_wide(&stream).into_iter().enumerate() {
        let pairs = index / m * rows2..(index / m + 1) * rows2;
        let terms: Vec<f64> = pairs
            .map(|pair| grads[pair] * slope::<T>(difference(pair, index % m), got[pair], wide))
            .collect();
        let want: f64 = terms.iter().sum();
        if T::of(want as f32).into().is_finite() {
            assert_close(
                &[dx],
                &[want],
                1e-4f64.max(T::TOLERANCE),
                terms.iter().map(|term| term.abs()).sum::<f64>() + 1e-3,
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn forward_and_backward_match_their_definitions(
        batch in prop::collection::vec(prop_oneof![9 => 1..3usize, 1 => Just(0)], 0..3),
        rows in [0..14usize, 0..36],
        m in prop_oneof![4 => 0..4usize, 8 => 4..70usize, 2 => 250..265usize, 1 => 2000..2100usize],
        p in prop_oneof![Just(0.0), Just(1.0), Just(2.0), Just(INF), 0.7f32..5.0],
        seed: u64,
    ) {
        let (rng, sizes) = (&mut Rng::with_seed(seed), [rows[0], rows[1], m]);
        [check::<f32>, check::<f16>, check::<bf16>][rng.usize(..3)](rng, &batch, sizes, p);
    }
}
