//! Operators whose key in CANN's executor cache omits a parameter. The host's AdaMax is one.

use aclnn::declare::{In, Operator, Out};
use aclnn::host::{HostDevice, Schedule};
use aclnn::{Device, ErrorKind, Result, Scalar, Stream, Tensor, catalogue};
use aclnn_testkit::in_own_process;

use crate::common::*;
use crate::{in_process_with_package, own_device};

type Adamax = Operator<(In, In, In, Scalar, Scalar, Scalar, Scalar, Scalar, In, Out, Out, Out)>;
static CACHED: Adamax = Operator::new("aclnnApplyAdamax");
static UNCACHED: Adamax = Operator::new("aclnnApplyAdamax").uncached();

/// A first step from a state of zeros, with a gradient of ones. Each element of the result is `-lr`.
fn step(
    operator: &'static Adamax,
    stream: &Stream,
    ones: &Tensor<f32>,
    lr: f32,
) -> Result<Tensor<f32>> {
    let zeros = stream.zeros::<f32>(ones.shape())?;
    let mut var = stream.empty::<f32>(ones.shape())?;
    let mut m = stream.empty::<f32>(ones.shape())?;
    let mut v = stream.empty::<f32>(ones.shape())?;
    let beta = 0.5f32;
    let epsilon = 1e-20f32;
    let arguments =
        (&zeros, &zeros, &zeros, beta, lr, beta, beta, epsilon, ones, &mut var, &mut m, &mut v);
    // SAFETY: the parameters are those of aclnn_apply_adamax.h, and all tensors have one shape.
    unsafe { operator.launch(stream, arguments)? };
    Ok(var)
}

#[test]
fn each_call_gets_its_own_parameters_also_in_plans_and_captures() {
    let stream = own_device().stream().unwrap();
    let ones = vector(&stream, &[1.0f32; 2]);
    let two_steps = |stream: &Stream| {
        Ok([step(&UNCACHED, stream, &ones, 1.0)?, step(&UNCACHED, stream, &ones, 2.0)?])
    };
    let plain = two_steps(&stream).unwrap();
    let (graph, captured) = stream.capture(two_steps).unwrap();
    let (plan, planned) = stream.plan(two_steps).unwrap();
    graph.replay(&stream).unwrap();
    plan.run(&stream).unwrap();
    for [first, second] in [plain, captured, planned] {
        assert_eq!(stream.download(&first).unwrap(), [-1.0; 2]);
        assert_eq!(stream.download(&second).unwrap(), [-2.0; 2]);
    }
}

#[test]
fn a_hit_that_other_code_left_is_an_error_and_not_a_stale_answer() {
    // A checked device would report the stale call, and an eager one shows what an NPU does.
    let stream = Device::from_host(&HostDevice::new(Schedule::Eager)).unwrap().stream().unwrap();
    let ones = vector(&stream, &[1.0f32; 3]);
    step(&CACHED, &stream, &ones, 1.0).unwrap();
    let stale = step(&CACHED, &stream, &ones, 2.0).unwrap();
    assert_eq!(stream.download(&stale).unwrap(), [-1.0; 3], "the host must have CANN's trap");

    let attempt = |stream: &Stream| step(&UNCACHED, stream, &ones, 2.0);
    let words = ["aclnnApplyAdamax", "cache", "DISABLE_L2_CACHE"];
    assert_fails(attempt(&stream), ErrorKind::Other, &words);
    assert_fails(stream.plan(attempt), ErrorKind::Other, &words);
    assert_fails(stream.capture(attempt), ErrorKind::Other, &words);
}

#[test]
fn with_the_cache_turned_off_an_executor_need_not_be_repeatable() {
    if !in_own_process(|_, command| _ = command.env("DISABLE_L2_CACHE", "1")) {
        return;
    }
    let device = own_device();
    let stream = device.stream().unwrap();
    assert!(device.as_host().unwrap().fail_next("aclSetAclOpExecutorRepeatable", 561_000));
    let var = step(&UNCACHED, &stream, &vector(&stream, &[1.0f32]), 2.0).unwrap();
    assert_eq!(stream.download(&var).unwrap(), [-2.0]);
}

#[test]
fn the_catalogue_keeps_such_an_operator_out_of_the_cache() {
    if !in_process_with_package() {
        return;
    }
    let stream = Device::npu(0).unwrap().stream().unwrap();
    let x = vector(&stream, &[-1.0f32]);
    let mut out = vector(&stream, &[0.0f32]);
    // SAFETY: in package.c it is Abs, and the shapes are equal.
    let call = |out: &mut Tensor<f32>| unsafe {
        catalogue::is_in_tensor_scalar(&stream, &x, 1.0, false, false, out)
    };
    call(&mut out).unwrap();
    call(&mut out).unwrap();
    // SAFETY: the shapes are equal.
    unsafe { catalogue::abs(&stream, &x, &mut out).unwrap() };
    assert_fails(call(&mut out), ErrorKind::Other, &["aclnnIsInTensorScalar", "cache"]);
}
