//! Kernels by operator type. The statuses and the traps are those that the vendor's host code showed.

use std::ffi::CStr;
use std::ptr::null_mut;

use aclnn_host::FindingKind::{DescriptorOrder, KernelByName, OutOfBounds, StaleHandle};
use aclnn_host::Schedule::Checked;
use aclnn_host::{HostDevice, InstalledKernels, Release};

use crate::harness::*;

const OWN_DTYPE: u32 = 28;
const DESTROY: &str = "aclDestroyAclOpExecutor";
const PHASE_1: &str = "NnopbaseRunForWorkspace";
const PHASE_2: &str = "NnopbaseRunWithWorkspace";

fn new_space() -> Handle {
    made(|out| call!(NnopbaseCreateExecutorSpace(out)))
}

fn executor_in(space: Handle, operator_type: &CStr, inputs: u32) -> Handle {
    let mut required = [1; 9];
    let required = required.as_mut_ptr();
    call!(NnopbaseGetExecutor(
        space,
        operator_type.as_ptr(),
        required,
        inputs,
        required,
        1,
        required,
        1
    ))
}

fn handles(arg: Arg) -> (Handle, Handle) {
    let Arg::Pointer(descriptor, data) = arg else { panic!("{arg:?} has no descriptor") };
    (descriptor, data)
}

/// A scalar is converted to `dtype`. Returns the executor and the status of its phase 1.
fn planned(operator_type: &CStr, inputs: &[Arg], output: Arg, dtype: u32) -> (Handle, i32) {
    let executor = executor_in(new_space(), operator_type, inputs.len() as u32);
    for (index, &input) in (0..).zip(inputs) {
        let status = match handles(input) {
            (scalar, data) if data.is_null() => {
                call!(NnopbaseAddScalarInput(executor, scalar.cast(), index, -1, dtype))
            }
            (tensor, _) => call!(NnopbaseAddInput(executor, tensor.cast(), index)),
        };
        assert_eq!(status, 0);
    }
    let mut value = 0.5f32;
    assert_eq!(call!(NnopbaseAddAttrWithDtype(executor, (&raw mut value).cast(), 4, 0, 1)), 0);
    assert_eq!(call!(NnopbaseAddOutput(executor, handles(output).0.cast(), 0)), 0);
    (executor, call!(NnopbaseRunForWorkspace(executor, &mut 0)))
}

/// Adds 0.5.
fn adds(x: &str, y: &str) -> (Handle, i32) {
    planned(c"Adds", &[Arg::parse(x)], Arg::parse(y), OWN_DTYPE)
}

/// The nine inputs of a step that moves each weight by 0.25. `number` makes each hyper-parameter.
fn adamax_inputs(dtype: &str, number: impl Fn(&str) -> Arg) -> Vec<Arg> {
    let tensor = || Arg::parse(&format!("{dtype}[2]"));
    let numbers = ["0.5", "0.25", "0.5", "0.5", "0"].map(number);
    [tensor(), tensor(), tensor()].into_iter().chain(numbers).chain([tensor()]).collect()
}

fn adamax(inputs: &[Arg], dtype: u32) -> (Handle, i32) {
    planned(c"ApplyAdaMax", inputs, inputs[0], dtype)
}

fn run(rig: &Rig, executor: Handle) -> i32 {
    call!(NnopbaseRunWithWorkspace(executor, rig.stream, null_mut(), 0))
}

fn destroy(executor: Handle) -> i32 {
    call!(aclDestroyAclOpExecutor(executor.cast()))
}

fn make_repeatable(executor: Handle) {
    assert_eq!(call!(aclSetAclOpExecutorRepeatable(executor.cast())), 0);
}

#[test]
fn a_strided_output_is_written_densely_and_a_strided_input_fails_in_phase_2() {
    let rig = Rig::new(Checked);
    let y = Arg::parse("f32[2][2][4]");
    let (executor, status) = planned(c"Adds", &[Arg::parse("f32[2]")], y, OWN_DTYPE);
    assert_eq!((status, run(&rig, executor), rig.synchronize()), (0, 0, 0));
    assert_eq!(rig.read::<f32, 4>(handles(y).1), [0.5, 0.5, 0.0, 0.0]);

    let (executor, status) = adds("f32[2][2][4]", "f32[2]");
    assert_eq!((status, run(&rig, executor)), (0, 561_000));
    rig.assert_found(KernelByName, PHASE_2, "has no name");
}

#[test]
fn what_is_missing_shows_where_it_does_in_cann() {
    let rig = Rig::new(Checked);
    assert!(executor_in(new_space(), c"Other", 1).is_null());
    assert_eq!([adds("u8[2]", "u8[2]").1, adds("f32[2]", "i32[2]").1], [561_003; 2]);
    assert_eq!(adds("f32[2]", "f32[3]").1, 561_002);
    rig.host.set_installed_kernels(InstalledKernels::NoBinaries);
    assert_eq!(adds("f32[0]", "f32[0]").1, 561_003);

    let _old = Rig::on(HostDevice::with_release(Checked, Release::V9_0_0));
    assert!(executor_in(new_space(), c"Adds", 1).is_null() && message().contains("Adds"));
}

#[test]
fn a_launch_that_the_runtime_refuses_gives_361001_and_consumes_the_executor() {
    let rig = Rig::new(Checked);
    let (executor, _) = adds("f32[2]", "f32[2]");
    let gone = new_stream();
    assert_eq!(call!(aclrtDestroyStream(gone)), 0);
    assert_eq!(call!(NnopbaseRunWithWorkspace(executor, gone, null_mut(), 0)), 361_001);
    assert_eq!(rig.host.live().executors, 0);
}

#[test]
fn a_failed_phase_1_must_be_made_repeatable_before_it_is_destroyed() {
    let rig = Rig::new(Checked);
    let (executor, _) = adds("u8[2]", "u8[2]");
    make_repeatable(executor);
    assert_eq!(destroy(executor), 0);
    destroy(adds("u8[2]", "u8[2]").0);
    rig.assert_found(KernelByName, DESTROY, "left its entry in the cache");
}

#[test]
fn an_executor_is_destroyed_neither_before_phase_1_nor_twice() {
    let rig = Rig::new(Checked);
    destroy(executor_in(new_space(), c"Adds", 1));
    rig.assert_found(KernelByName, DESTROY, "before phase 1");

    let rig = Rig::new(Checked);
    let (executor, _) = adds("f32[2]", "f32[2]");
    assert_eq!(destroy(executor), 0);
    destroy(executor);
    rig.assert_found(StaleHandle, DESTROY, "no live executor");
}

#[test]
fn a_repeatable_executor_must_not_be_destroyed_if_the_cache_was_off() {
    let rig = Rig::new(Checked);
    for is_recording in [false, true] {
        rig.host.record_operator_information(is_recording);
        let (executor, _) = adds("f32[2]", "f32[2]");
        rig.host.record_operator_information(false);
        make_repeatable(executor);
        assert_eq!([run(&rig, executor), run(&rig, executor), rig.synchronize()], [0; 3]);
        assert_eq!(destroy(executor) == 0, !is_recording);
    }
    rig.assert_found(KernelByName, DESTROY, "the cache was off");
}

#[test]
fn a_space_serves_one_operator_type() {
    let rig = Rig::new(Checked);
    let space = new_space();
    assert!(!executor_in(space, c"Adds", 1).is_null());
    assert!(executor_in(space, c"ApplyAdaMax", 9).is_null());
    rig.assert_found(KernelByName, "NnopbaseGetExecutor", "another operator type");
}

#[test]
fn a_scalar_and_a_tensor_of_rank_0_meet_in_the_cache() {
    let rig = Rig::new(Checked);
    assert_eq!(adamax(&adamax_inputs("f32", |text| Arg::scalar("f32", text)), OWN_DTYPE).1, 0);
    assert_eq!(adamax(&adamax_inputs("f32", |_| Arg::parse("f32[1]")), OWN_DTYPE).1, 0);
    assert_ne!(adamax(&adamax_inputs("f32", |_| Arg::parse("f32[]")), OWN_DTYPE).1, 0);
    rig.assert_found(KernelByName, PHASE_1, "rank 0");
}

#[test]
fn a_scalar_is_not_converted_to_f16_and_must_live_until_phase_2() {
    const F16: u32 = 1;
    let rig = Rig::new(Checked);
    assert_ne!(adamax(&adamax_inputs("f16", |text| Arg::scalar("f32", text)), F16).1, 0);
    rig.assert_found(KernelByName, PHASE_1, "f32 to f16");

    let rig = Rig::new(Checked);
    let inputs = adamax_inputs("f16", |text| Arg::scalar("f16", text));
    let (executor, status) = adamax(&inputs, F16);
    assert_eq!((status, call!(aclDestroyScalar(handles(inputs[4]).0.cast()))), (0, 0));
    run(&rig, executor);
    rig.assert_found(DescriptorOrder, PHASE_2, "destroyed before");
}

#[test]
fn adamax_writes_m_and_v_and_overruns_a_short_tensor() {
    let rig = Rig::new(Checked);
    let mut inputs = adamax_inputs("f32", |text| Arg::scalar("f32", text));
    rig.write(handles(inputs[8]).1, &[4f32, -2.0]);
    assert_eq!((run(&rig, adamax(&inputs, OWN_DTYPE).0), rig.synchronize()), (0, 0));
    let state = [0, 1, 2].map(|index| rig.read::<f32, 2>(handles(inputs[index]).1));
    assert_eq!(state, [[-0.25, 0.25], [2.0, -1.0], [4.0, 2.0]]);

    inputs[1] = Arg::parse("f32[1]");
    assert_eq!(run(&rig, adamax(&inputs, OWN_DTYPE).0), 0);
    assert_ne!(rig.synchronize(), 0);
    assert!(matches!(&rig.host.findings()[..], [finding] if finding.kind == OutOfBounds));
}
