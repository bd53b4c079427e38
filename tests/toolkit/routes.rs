//! AdaMax's fused and composed routes.

use aclnn::ops::{self, AdamaxElement};
use aclnn::{AdamaxParams, Device, Result, Stream, f16};
use aclnn_testkit::in_own_process;

use crate::common::*;

fn ten_steps<T: AdamaxElement + Real>(stream: &Stream) -> Result<Vec<f64>> {
    let mut rng = fastrand::Rng::with_seed(6);
    let mut random =
        || vector(stream, &(0..1001).map(|_| T::of(rng.f32() - 0.5)).collect::<Vec<_>>());
    let (mut var, mut m, mut v) = (random(), random(), random());
    for step in 1..=10 {
        let params =
            AdamaxParams { lr: 0.1 / step as f32, ..AdamaxParams::default() }.at_step(step);
        ops::apply_adamax(stream, &mut var, &mut m, &mut v, &random(), &params)?;
    }
    Ok(widened(&[stream.download(&var)?, stream.download(&m)?, stream.download(&v)?].concat()))
}

/// On a device the division may differ in its last bit. The host has one division, so nothing does.
#[cfg(feature = "host")]
#[test]
fn the_two_routes_agree() -> Result<()> {
    if in_own_process(|_, _| {}) {
        let [composed, fused] = [Device::npu(0)?.stream()?, Device::host()?.stream()?];
        assert_eq!(
            [&composed, &fused].map(|stream| ops::adamax_is_fused(stream.device())),
            [false, true]
        );
        // The checked schedule runs what an NPU would.
        assert!(!ops::adamax_is_fused(&Device::checked()?));
        assert_eq!(ten_steps::<f32>(&composed)?, ten_steps::<f32>(&fused)?);
        assert_eq!(ten_steps::<f16>(&composed)?, ten_steps::<f16>(&fused)?);
    }
    Ok(())
}

#[test]
fn a_fused_call_that_other_code_left_in_the_cache_is_not_repeated() -> Result<()> {
    use aclnn::Scalar as S;
    use aclnn::declare::{In, Operator, Out};
    type Fused = (In, In, In, S, S, S, S, S, In, Out, Out, Out);
    static CARELESS: Operator<Fused> = Operator::new("aclnnApplyAdamax");

    if in_own_process(|_, command| {
        _ = command.envs([("ACLNN_FUSED_ADAMAX", "1"), ("ACLNN_HOST_SCHEDULE", "checked")])
    }) {
        let stream = Device::npu(0)?.stream()?;
        let before = ten_steps::<f32>(&stream)?;
        let mut tensors = [(); 4].map(|()| stream.zeros::<f32>(&[1001]).unwrap());
        let [var, m, v, grad] = &tensors.each_mut().map(|x| x.view_mut());
        // SAFETY: the parameters are the host's, and the shapes are equal.
        unsafe { CARELESS.launch(&stream, (var, m, v, 0.5, 9.0, 0.5, 0.5, 0.5, grad, var, m, v))? };
        assert!(ops::adamax_is_fused(stream.device()));
        assert_eq!(ten_steps::<f32>(&stream)?, before);
    }
    Ok(())
}
