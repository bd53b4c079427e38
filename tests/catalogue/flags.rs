//! What the flags of the table make a function do. `cache.rs` has `not_in_cache_key`.
//!
//! Where the host does not compute an operator, a call that the flag lets through is seen by its
//! error: the operator is missing.

use aclnn::host::{HostDevice, Release, Schedule};
use aclnn::{Device, ErrorKind, Stream, catalogue};

use crate::common::*;
use crate::own_device;

#[test]
fn a_seed_is_refused_in_plans_and_captures() {
    let stream = own_device().stream().unwrap();
    let like = vector(&stream, &[0.0f32; 4]);
    let mut out = vector(&stream, &[0.0f32; 4]);
    // SAFETY: the shapes are equal.
    let mut draw =
        |stream: &Stream| unsafe { catalogue::bernoulli(stream, &like, 1.0, 7, 0, &mut out) };
    let words = ["aclnnBernoulli", "seed"];
    assert_fails(stream.plan(&mut draw), ErrorKind::Capture, &words);
    assert_fails(stream.capture(&mut draw), ErrorKind::Capture, &words);
    draw(&stream).unwrap();
    assert_eq!(stream.download(&out).unwrap(), [1.0; 4]);
}

#[test]
fn a_seed_in_a_tensor_may_be_recorded() {
    let stream = own_device().stream().unwrap();
    let seed = vector(&stream, &[7i64]);
    let offset = vector(&stream, &[0i64]);
    let mut out = vector(&stream, &[0.0f32; 4]);
    // SAFETY: the seed and the offset are one i64 each.
    let outcome = stream.capture(|stream| unsafe {
        catalogue::inplace_uniform_tensor(stream, &mut out, 0.0, 1.0, &seed, &offset, 0)
    });
    assert_fails(outcome, ErrorKind::MissingOperator, &["aclnnInplaceUniformTensor"]);
}

#[test]
fn an_operator_that_ignores_output_strides_refuses_a_strided_output() {
    let stream = own_device().stream().unwrap();
    let x = stream.upload(&[2.0f32, -4.0].repeat(3), &[3, 2]).unwrap();
    let strided_x = x.view().transpose(0, 1).unwrap();
    let gamma = vector(&stream, &[1.0f32; 3]);
    let mut y = stream.zeros::<f32>(&[3, 2]).unwrap();
    let mut rstd = stream.zeros::<f32>(&[2, 1]).unwrap();

    let mut strided = y.view_mut().transpose(0, 1).unwrap();
    // SAFETY: x and y are 2 by 3, gamma has a value for each column, and rstd one for each row.
    let outcome =
        unsafe { catalogue::rms_norm(&stream, &strided_x, &gamma, 1e-6, &mut strided, &mut rstd) };
    assert_refused(outcome, &["aclnnRmsNorm", "[2, 3]", "[1, 2]", "contiguous"]);

    let mut list = [strided];
    // SAFETY: the lists have one tensor each, of one shape.
    let outcome = unsafe { catalogue::foreach_abs(&stream, &[&strided_x], &mut list) };
    assert_refused(outcome, &["aclnnForeachAbs", "contiguous"]);

    // A strided input is CANN's to copy.
    let mut dense = y.view_mut().reshape(&[2, 3]).unwrap();
    // SAFETY: as for the first call.
    unsafe { catalogue::rms_norm(&stream, &strided_x, &gamma, 0.0, &mut dense, &mut rstd) }
        .unwrap();
    assert_eq!(stream.download(&y).unwrap(), [1.0, 1.0, 1.0, -1.0, -1.0, -1.0]);
}

#[test]
fn any_other_operator_writes_a_strided_output() {
    let stream = own_device().stream().unwrap();
    let x = stream.upload(&[-1.0f32, -2.0, -3.0, -4.0], &[2, 2]).unwrap();
    let mut out = stream.zeros::<f32>(&[2, 2]).unwrap();
    // SAFETY: the shapes are equal.
    unsafe { catalogue::abs(&stream, &x, &mut out.view_mut().transpose(0, 1).unwrap()).unwrap() };
    assert_eq!(stream.download(&out).unwrap(), [1.0, 3.0, 2.0, 4.0]);
}

#[test]
fn changed_parameters_are_refused_before_the_release_that_changed_them() {
    for (release, expected) in [
        (Release::V9_0_0, "has other parameters before CANN 9.1.0"),
        (Release::V9_1_0, "the host runtime does not compute it"),
    ] {
        let device =
            Device::from_host(&HostDevice::with_release(Schedule::Checked, release)).unwrap();
        let stream = device.stream().unwrap();
        // SAFETY: the host runtime lacks it, so nothing is called.
        let outcome = unsafe {
            catalogue::transpose_quant_batch_mat_mul(
                &stream, None, None, None, None, None, 0, 0, None, None, None, 1, None,
            )
        };
        let words = ["aclnnTransposeQuantBatchMatMul", expected];
        assert_fails(outcome, ErrorKind::MissingOperator, &words);
        let library = catalogue::TRANSPOSE_QUANT_BATCH_MAT_MUL.library(&device);
        assert_fails(library, ErrorKind::MissingOperator, &words);
    }
}

#[test]
fn changed_parameters_are_refused_if_the_version_is_unknown() {
    let host = HostDevice::with_release(Schedule::Checked, Release::V9_0_0);
    assert!(host.fail_next("aclsysGetVersionStr", 500_000));
    let library =
        catalogue::TRANSPOSE_QUANT_BATCH_MAT_MUL.library(&Device::from_host(&host).unwrap());
    let words = ["has other parameters before CANN 9.1.0", "version is unknown"];
    assert_fails(library, ErrorKind::MissingOperator, &words);
}

#[test]
fn only_a_pure_output_replaces_the_result_of_failed_work() {
    const KERNEL_FAULT: i32 = 507_015;
    let device = own_device();
    let failing = device.stream().unwrap();
    let healthy = device.stream().unwrap();
    let x = vector(&healthy, &[-2.0f32]);
    let mut out = vector(&healthy, &[0.0f32]);
    healthy.synchronize().unwrap();
    device.as_host().unwrap().fault_kernel(1, KERNEL_FAULT);
    // SAFETY: here and below, the shapes are equal.
    unsafe { catalogue::abs(&failing, &x, &mut out).unwrap() };
    failing.synchronize().unwrap_err();

    // SAFETY: see above.
    let updated = unsafe { catalogue::inplace_muls(&healthy, &mut out, 2.0) };
    assert_fails(updated, ErrorKind::Poisoned, &[]);
    // SAFETY: see above.
    unsafe { catalogue::muls(&healthy, &x, 2.0, &mut out).unwrap() };
    assert_eq!(healthy.download(&out).unwrap(), [-4.0]);
}
