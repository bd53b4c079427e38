use aclnn::{AdamaxParams, f16, ops};

use crate::common::*;

#[test]
fn each_step_uses_its_own_scalars() {
    let stream = stream();
    let [mut var, mut m, mut v] =
        [[1f32, -2.0], [0.0; 2], [0.0; 2]].map(|data| vector(&stream, &data));
    for (step, lr, grad) in [(1, 0.1, [0.5, -1.0]), (2, 0.01, [0.25, 2.0]), (3, 0.001, [-1.0, 0.0])]
    {
        let params = AdamaxParams { lr, ..AdamaxParams::default() }.at_step(step);
        ops::apply_adamax(&stream, &mut var, &mut m, &mut v, &vector(&stream, &grad), &params)
            .unwrap();
    }
    let got = [var, m, v].map(|x| stream.download(&x).unwrap()).concat();
    assert_close(
        &widened(&got),
        &[0.892_760_75, -1.903_077_6, -0.037, 0.099, 1.0, 1.998],
        1e-6,
        0.0,
    );
}

#[test]
fn f16_with_zero_state_and_gradient_does_not_divide_zero_by_zero() {
    let (stream, start) = (stream(), narrowed::<f16>(&[1.0, -2.0, 0.5]));
    for epsilon in [1e-8, 0.0] {
        let [mut m, mut v, grad] = [(); 3].map(|()| stream.zeros(&[3]).unwrap());
        let (mut var, params) =
            (vector(&stream, &start), AdamaxParams { epsilon, ..AdamaxParams::default() });
        ops::apply_adamax(&stream, &mut var, &mut m, &mut v, &grad, &params).unwrap();
        assert_eq!(stream.download(&var).unwrap(), start);
    }
}

#[test]
fn a_bad_parameter_or_shape_is_refused_and_changes_nothing() {
    let (stream, good, nan) = (stream(), AdamaxParams::default(), f32::NAN);
    let [mut var, mut m, mut v, grad] = [(); 4].map(|()| vector(&stream, &[1f32, 2.0]));
    for (params, words) in [
        (good.at_step(0), "beta1_power is 1"),
        (AdamaxParams { beta1_power: nan, ..good }, "beta1_power is NaN"),
        (AdamaxParams { lr: nan, ..good }, "lr is NaN"),
        (AdamaxParams { beta1: nan, ..good }, "beta1 is NaN"),
        (AdamaxParams { beta2: 1.0, ..good }, "beta2 is 1"),
        (AdamaxParams { epsilon: nan, ..good }, "epsilon is NaN"),
        (AdamaxParams { epsilon: -1.0, ..good }, "epsilon is -1"),
    ] {
        assert_refused(
            ops::apply_adamax(&stream, &mut var, &mut m, &mut v, &grad, &params),
            &["apply_adamax", words],
        );
    }
    let mut short = m.view_mut().narrow(0, 0, 1).unwrap();
    assert_refused(
        ops::apply_adamax(&stream, &mut var, &mut short, &mut v, &grad, &good),
        &["m has shape [1]", "[2]"],
    );
    assert_eq!([var, m, v].map(|x| stream.download(&x).unwrap()), [[1.0, 2.0]; 3]);
}
