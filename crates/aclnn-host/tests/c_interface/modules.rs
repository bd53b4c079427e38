//! Compiling, loading and launching a user's own kernel.

use std::ptr::{null, null_mut};

use aclnn_host::FindingKind::*;
use aclnn_host::Schedule::Checked;
use aclnn_host::c::{aclrtBinaryLoadOption, aclrtBinaryLoadOptionValue, aclrtBinaryLoadOptions};
use aclnn_host::twin::{self, Operand, Parameter};
use aclnn_host::{HostDevice, Release};

use crate::harness::*;

/// A binary, and its function `idle(uint8_t, pointer, uint32_t)`.
fn load() -> (Handle, Handle) {
    let parameters = vec![Parameter::Value(1), Parameter::Pointer, Parameter::Value(4)];
    // SAFETY: it does nothing.
    unsafe { twin::define("idle", parameters, Box::new(|_| Ok(()))) };
    let binary =
        made(|out| call!(aclrtBinaryLoadFromData(c"code".as_ptr().cast(), 4, null(), out)));
    (binary, made(|out| call!(aclrtBinaryGetFunction(binary, c"idle".as_ptr(), out))))
}

/// `output` is null, or has a byte that the launch writes.
fn launch(function: Handle, blocks: u32, output: Handle, stream: Handle) -> i32 {
    const UINT8: i32 = 4;
    let mut packed = [0, output.addr(), 0];
    if !output.is_null() {
        let operand =
            Operand { position: 1, address: output, dtype: UINT8, len: 1, is_written: true };
        twin::describe_next_launch(vec![operand]);
    }
    let data = packed.as_mut_ptr().cast();
    call!(aclrtLaunchKernelWithHostArgs(
        function,
        blocks,
        stream,
        null_mut(),
        data,
        24,
        null_mut(),
        0
    ))
}

#[test]
fn an_unload_under_queued_work_is_found() {
    let rig = Rig::new(Checked);
    let (binary, function) = load();
    assert_eq!(launch(function, 1, null_mut(), rig.stream), 0);
    assert_eq!(call!(aclrtBinaryUnLoad(binary)), 107_000);
    rig.assert_found(FreedInUse, "aclrtBinaryUnLoad", "unloaded too early");
}

#[test]
fn an_unload_ends_the_functions_and_the_graphs_that_use_them() {
    let rig = Rig::new(Checked);
    let (binary, function) = load();
    assert_eq!(call!(aclmdlRICaptureBegin(rig.stream, 2)), 0);
    assert_eq!(launch(function, 1, null_mut(), rig.stream), 0);
    let graph = made(|out| call!(aclmdlRICaptureEnd(rig.stream, out)));
    assert_eq!(call!(aclrtBinaryUnLoad(binary)), 0);
    assert_eq!((rig.host.live().modules, rig.host.live().device_bytes), (0, 0));
    assert_eq!(call!(aclmdlRIExecuteAsync(graph, rig.stream)), 0);
    rig.assert_found(FreedInUse, "aclmdlRIExecuteAsync", "freed after the capture");

    assert_eq!(launch(function, 1, null_mut(), rig.stream), 107_000);
    assert_eq!(call!(aclrtBinaryUnLoad(binary)), 107_000);
    let kinds: Vec<_> = rig.host.findings().iter().map(|finding| finding.kind).collect();
    assert_eq!(kinds, [FreedInUse, StaleHandle, StaleHandle]);
}

#[test]
fn no_blocks_are_refused_and_too_many_are_queued_but_fault() {
    let rig = Rig::new(Checked);
    let (_, function) = load();
    assert_eq!(launch(function, 0, null_mut(), rig.stream), 107_000);
    assert_eq!([launch(function, 65_535, null_mut(), rig.stream), rig.synchronize()], [0, 0]);
    assert_eq!(launch(function, 65_536, null_mut(), rig.stream), 0);
    rig.assert_found(OutOfBounds, "aclrtLaunchKernelWithHostArgs", "65536 blocks to 16 bits");
}

#[test]
fn unordered_launches_that_write_one_tensor_race() {
    let rig = Rig::new(Checked);
    let (_, function) = load();
    let output = malloc(1);
    assert_eq!([rig.stream, new_stream()].map(|it| launch(function, 1, output, it)), [0, 0]);
    rig.assert_found(Race, "aclrtLaunchKernelWithHostArgs", "nothing orders");
}

#[test]
fn a_function_does_not_run_on_another_device() {
    let _first = Rig::new(Checked);
    let (_, function) = load();
    let second = Rig::new(Checked);
    assert_eq!(launch(function, 1, null_mut(), second.stream), 107_017);
    second.assert_found(Context, "aclrtLaunchKernelWithHostArgs", "another device");
}

#[test]
fn the_table_of_parameters_comes_with_9_1() {
    for (release, status, place) in
        [(Release::V9_0_0, 207_000, [0, 0]), (Release::V9_1_0, 0, [16, 4])]
    {
        let rig = Rig::on(HostDevice::with_release(Checked, release));
        let (_, function) = load();
        let [mut offset, mut size] = [0, 0];
        assert_eq!(call!(aclrtFunctionGetParamInfo(function, 2, &mut offset, &mut size)), status);
        assert_eq!([offset, size], place);
        assert_eq!(call!(aclrtFunctionGetParamCount(function, &mut 0)), status);
        let mut zero = 0u64;
        let mut values: [Handle; 3] = [(&raw mut zero).cast(); 3];
        let array = values.as_mut_ptr();
        assert_eq!(
            call!(aclrtLaunchKernelWithArgsArray(function, 1, rig.stream, null_mut(), array)),
            status
        );
    }
}

#[test]
fn only_bytes_take_a_magic_and_only_a_known_one() {
    let _rig = Rig::new(Checked);
    for (magic, of_bytes) in [(0x4355_4245, 0), (1, 107_000)] {
        let mut option =
            aclrtBinaryLoadOption { type_: 2, value: aclrtBinaryLoadOptionValue { magic } };
        let mut options = aclrtBinaryLoadOptions { options: &mut option, numOpt: 1 };
        let path = c"Cargo.toml".as_ptr();
        assert_eq!(
            call!(aclrtBinaryLoadFromData(path.cast(), 4, &options, &mut null_mut())),
            of_bytes
        );
        assert_eq!(call!(aclrtBinaryLoadFromFile(path, &mut options, &mut null_mut())), 107_000);
    }
}

#[test]
fn the_compiler_keeps_to_the_order_of_its_calls() {
    for (release, status) in [(Release::V9_0_0, 176_002), (Release::V9_1_0, 0)] {
        let _rig = Rig::on(HostDevice::with_release(Checked, release));
        let name = c"scale<float>".as_ptr();
        let mut program =
            made(|out| call!(aclrtcCreateProg(out, name, name, 0, null_mut(), null_mut())));
        let lowered = |name| call!(aclrtcGetLoweredName(program, name, &mut null()));
        assert_eq!([call!(aclrtcAddNameExpr(program, name)), lowered(name)], [0, 176_006]);
        assert_eq!(call!(aclrtcCompileProg(program, 0, null_mut())), 176_002);
        assert_eq!(
            call!(aclrtcCompileProg(program, 1, &mut c"--npu-arch=dav-3510".as_ptr())),
            status
        );
        if status == 0 {
            assert_eq!([lowered(name), lowered(c"other".as_ptr())], [0, 176_007]);
            assert_eq!(call!(aclrtcAddNameExpr(program, name)), 176_005);
        }
        assert_eq!([(); 2].map(|()| call!(aclrtcDestroyProg(&mut program))), [0, 176_000]);
    }
}
