use aclnn::{f16, ops};

use crate::common::*;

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
    if lacks_cdist_backward(&stream) {
        return;
    }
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
