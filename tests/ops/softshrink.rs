use aclnn::{f16, ops};

use crate::common::*;

#[test]
fn lambda_stays_in_f32() {
    let stream = stream();
    let x = vector(&stream, &narrowed::<f16>(&[0.1, 0.3]));
    let y = stream.download(&ops::softshrink(&stream, &x, 0.3).unwrap()).unwrap();
    assert_eq!(widened(&y), [0.0, 4.881_620_407_104_492e-5]);
}

#[test]
fn special_values_are_the_same_in_a_vector_and_in_its_tail() {
    let stream = stream();
    let x = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 0.5, -0.5, -0.0].repeat(13);
    let y = stream.download(&ops::softshrink(&stream, &vector(&stream, &x), 0.5).unwrap()).unwrap();
    assert_close(
        &widened(&y),
        &[f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 0.0, 0.0, 0.0].repeat(13),
        0.0,
        0.0,
    );
    assert!(y.iter().all(|y| *y != 0.0 || y.is_sign_positive()));
}

#[test]
fn nan_stays_nan_in_place() {
    let stream = stream();
    let mut x = stream.upload(&narrowed::<f16>(&[f32::NAN, 2.0, -2.0, 0.25]), &[2, 2]).unwrap();
    ops::softshrink_in_place(&stream, &mut x.view_mut().transpose(0, 1).unwrap(), 0.5).unwrap();
    assert_close(&widened(&stream.download(&x).unwrap()), &[f64::NAN, 1.5, -1.5, 0.0], 0.0, 0.0);
}

#[test]
fn the_gradient_passes_at_nan_and_stops_at_lambda() {
    let stream = stream();
    let (grad, x) = (vector(&stream, &[3f32]), vector(&stream, &[f32::NAN, 0.5, -0.5, -0.6]));
    let dx = ops::softshrink_backward(&stream, &grad, &x, 0.5).unwrap();
    assert_eq!(stream.download(&dx).unwrap(), [3.0, 0.0, 0.0, 3.0]);
}

#[test]
fn a_negative_or_nan_lambda_and_misfit_shapes_are_refused() {
    let stream = stream();
    let (mut x, mut short) = (vector(&stream, &[1f32, 2.0, 3.0]), vector(&stream, &[1f32]));
    assert_refused(ops::softshrink(&stream, &x, -0.5), &["softshrink", "lambda is -0.5"]);
    assert_refused(ops::softshrink_in_place(&stream, &mut x, f32::NAN), &["lambda is NaN"]);
    assert_refused(
        ops::softshrink_backward(&stream, &x, &x, -1.0),
        &["softshrink_backward", "lambda"],
    );
    assert_refused(
        ops::softshrink_backward(&stream, &x.narrow(0, 0, 2).unwrap(), &x, 1.0),
        &["[2]", "[3]"],
    );
    assert_refused(
        ops::softshrink_backward_in_place(&stream, &mut short, &x, 1.0),
        &["grad", "[1]", "[3]"],
    );
    assert_eq!(stream.download(&x).unwrap(), [1.0, 2.0, 3.0]);
}
