use aclnn::ops::{self, AdamaxElement};
use aclnn::{AdamaxParams, f16};
use fastrand::Rng;
use proptest::prelude::*;

use crate::common::*;
use crate::strided::{Strided, shapes};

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

fn check<T: AdamaxElement + Real>(rng: &mut Rng, shape: &[usize], params: AdamaxParams) {
    let stream = stream();
    let [(mut var, w), (mut m, ms), (mut v, vs), (grad, gs)] =
        [(); 4].map(|()| Strided::<T>::random(&stream, rng, shape));
    ops::apply_adamax(
        &stream,
        &mut var.view_mut(),
        &mut m.view_mut(),
        &mut v.view_mut(),
        &grad.view(),
        &params,
    )
    .unwrap();
    let got = [var, m, v].map(|x| x.read_wide(&stream));
    let [power, lr, beta1, beta2, epsilon] =
        [params.beta1_power, params.lr, params.beta1, params.beta2, params.epsilon].map(f64::from);
    for i in 0..w.len() {
        let (m, v) = (ms[i] * beta1 + gs[i] * (1.0 - beta1), gs[i].abs().max(vs[i] * beta2));
        let want = [w[i] - lr / (1.0 - power) * m / (v + epsilon), m, v];
        assert_close(&got.each_ref().map(|x| x[i]), &want, T::TOLERANCE, 1.0);
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_step_matches_the_definition(shape in shapes(), seed: u64, step in 1..50u64, lr in 0f32..0.5, betas in [0f32..0.95, 0f32..1.0]) {
        let params = AdamaxParams { beta1_power: 0.0, lr, beta1: betas[0], beta2: betas[1], epsilon: 0.01 }.at_step(step);
        check::<f32>(&mut Rng::with_seed(seed), &shape, params);
        check::<f16>(&mut Rng::with_seed(seed), &shape, params);
    }
}
