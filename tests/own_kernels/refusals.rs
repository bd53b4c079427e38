//! Each misuse gets an error that names it, and nothing is queued.

use aclnn::ErrorKind;
use aclnn::kernel::{CompileOptions, Launch, compile, compiler};

use crate::common::{assert_fails, assert_refused, vector};
use crate::*;

#[track_caller]
fn assert_not_launched(rig: &Rig, launch: Launch<'_>, blocks: usize, words: &[&str]) {
    // SAFETY: a twin cannot leave its tensors.
    assert_refused(unsafe { launch.launch(blocks) }, words);
    assert_eq!(rig.launches(), 0);
    rig.stream.synchronize().unwrap();
}

#[test]
fn a_wrong_count_of_arguments() {
    let rig = Rig::new();
    let scale = rig.scale();
    let x = vector(&rig.stream, &[1.0f32]);
    let mut y = vector(&rig.stream, &[7.0f32]);
    let few = rig.stream.kernel(&scale).read(&x).write(&mut y).value(1i64);
    assert_not_launched(&rig, few, 1, &["scale: it takes 4 arguments", "got 3"]);
    let many = rig.stream.kernel(&scale).read(&x).write(&mut y).value(1i64).value(1.0).value(1.0);
    assert_not_launched(&rig, many, 1, &["takes 4 arguments", "got 5"]);
    assert_eq!(rig.stream.item(&y).unwrap(), 7.0);
}

#[test]
fn a_wrong_size_of_an_argument_with_a_table_and_without() {
    for (release, why) in [
        (Release::V9_1_0, "its parameter has 8"),
        (Release::V9_0_0, "no table of this kernel's parameters"),
    ] {
        let rig = Rig::presenting(release);
        let scale = rig.scale();
        let x = vector(&rig.stream, &[1.0f32]);
        let mut y = vector(&rig.stream, &[7.0f32]);
        let launch = rig.stream.kernel(&scale).read(&x).write(&mut y).value(1i32).value(1.0f64);
        assert_not_launched(&rig, launch, 1, &["argument 2 has 4 bytes", why]);
    }
}

#[test]
fn a_binary_without_a_table_is_launched_as_before_9_1() {
    let rig = Rig::new();
    rig.host.fail_next("aclrtFunctionGetParamCount", 107_000);
    let scale = rig.scale();
    let mut y = rig.stream.empty(&[1]).unwrap();
    scale_into(&rig.stream, &scale, &vector(&rig.stream, &[2.0]), 4.0, &mut y).unwrap();
    assert_eq!(rig.stream.item(&y).unwrap(), 8.0);
    assert_eq!((scale.parameter_sizes(), rig.calls("aclrtLaunchKernelWithHostArgs")), (None, 1));
}

#[test]
fn a_strided_or_broadcast_view() {
    let rig = Rig::new();
    let scale = rig.scale();
    let x = rig.stream.zeros::<f32>(&[2, 3]).unwrap();
    let mut y = rig.stream.zeros::<f32>(&[2, 3]).unwrap();
    let repeated = x.view().broadcast_to(&[2, 2, 3]).unwrap();
    let launch = rig.stream.kernel(&scale).read(&repeated).write(&mut y).value(6i64).value(1.0);
    assert_not_launched(&rig, launch, 1, &["argument 0 of shape [2, 2, 3]", "contiguous"]);
    let mut turned = y.view_mut().transpose(0, 1).unwrap();
    let launch = rig.stream.kernel(&scale).read(&x).write(&mut turned).value(6i64).value(1.0);
    assert_not_launched(&rig, launch, 1, &["argument 1", "strides [1, 3]", "contiguous"]);
}

#[test]
fn a_number_of_blocks_outside_1_to_65535() {
    let rig = Rig::new();
    let scale = rig.scale();
    let x = vector(&rig.stream, &[1.0f32]);
    let mut y = vector(&rig.stream, &[7.0f32]);
    for blocks in [0, 65_536, 65_537, (1 << 32) + 1] {
        let launch = rig.stream.kernel(&scale).read(&x).write(&mut y).value(1i64).value(1.0);
        assert_not_launched(&rig, launch, blocks, &[&format!("blocks is {blocks},"), "1 to 65535"]);
    }
}

#[test]
fn a_module_or_a_tensor_of_another_device() {
    let [rig, other] = [Rig::new(), Rig::new()];
    let [ours, theirs] = [rig.scale(), other.scale()];
    let [x, foreign] = [&rig, &other].map(|rig| vector(&rig.stream, &[1.0f32]));
    let mut y = vector(&rig.stream, &[7.0f32]);
    let launch = rig.stream.kernel(&theirs).read(&x).write(&mut y).value(1i64).value(1.0);
    assert_not_launched(&rig, launch, 1, &["module is loaded on", other.device.name()]);
    let launch = rig.stream.kernel(&ours).read(&foreign).write(&mut y).value(1i64).value(1.0);
    assert_not_launched(&rig, launch, 1, &["argument 0 is on", other.device.name(), "transfer"]);
}

#[test]
fn an_unknown_name() {
    let module = Rig::new().module();
    let words = ["no kernel named \"absent\"", "define_twin"];
    assert_fails(module.function("absent"), ErrorKind::MissingOperator, &words);
    assert_refused(module.function("sca\0le"), &["zero byte at position 3"]);
}

#[test]
fn a_cann_whose_compiler_is_too_old_or_incomplete() {
    let old = Rig::presenting(Release::V9_0_0);
    let words = ["compiler is not available", "version is 9.0.0", "9.1.0 or later"];
    assert_fails(compile(&old.device, "", &CompileOptions::new()), ErrorKind::Installation, &words);
    assert_fails(compiler(&old.device), ErrorKind::Installation, &words);
    assert_eq!(old.calls("aclrtcCreateProg"), 0);

    let incomplete = Rig::new();
    incomplete.host.fail_next("aclrtcCreateProg", 576_000);
    assert_fails(compiler(&incomplete.device), ErrorKind::Installation, &[words[0], "576000"]);
}

#[test]
fn a_failed_compilation_gives_the_log_and_releases_the_program() {
    let rig = Rig::new();
    rig.host.fail_next("aclrtcCompileProg", 176_003);
    let error = compile(&rig.device, "", &CompileOptions::new()).unwrap_err();
    assert_eq!((error.kind(), error.status()), (ErrorKind::InvalidArgument, Some(176_003)));
    assert!(
        error.to_string().ends_with("log:\nthe host runtime does not read Ascend C"),
        "{error}"
    );
    assert_eq!(rig.calls("aclrtcDestroyProg"), 1);
    assert_refused(compile(&rig.device, "a\0", &CompileOptions::new()), &["the source has a zero"]);
}

#[test]
fn an_empty_binary_or_a_missing_file() {
    let device = Rig::new().device;
    // SAFETY: neither reaches CANN.
    let (empty, missing) = unsafe {
        (Module::load(&device, &Binary::from_bytes([])), Module::load_file(&device, "no/such.o"))
    };
    assert_refused(empty, &["the binary is empty"]);
    assert_fails(missing, ErrorKind::File, &["no/such.o"]);
}

#[test]
fn a_twin_with_an_empty_struct() {
    let outcome = define_twin("hollow", &[Parameter::Struct(0)], |_, _| Ok(()));
    assert_refused(outcome, &["parameter 0 has 0 bytes"]);
}
