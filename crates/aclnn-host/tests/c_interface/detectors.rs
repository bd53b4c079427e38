//! Each rule that the checked schedule watches, broken through the C functions.

use std::ptr::null_mut;

use aclnn_host::FindingKind::*;
use aclnn_host::Schedule::Checked;

use crate::harness::*;

const SHRINK: &str = "f32[4] f32=1 f32[4]";

fn copy(to: Handle, from: Handle, stream: Handle) -> i32 {
    call!(aclrtMemcpyAsync(to, 8, from, 8, 3, stream))
}

#[test]
fn conflicting_accesses_on_two_streams_race() {
    for [first_writes, second_writes] in [[true, true], [true, false], [false, true]] {
        let (rig, other, at) = (Rig::new(Checked), new_stream(), malloc(8));
        let access = |writes, stream| {
            if writes { copy(at, malloc(8), stream) } else { copy(malloc(8), at, stream) }
        };
        assert_eq!([access(first_writes, rig.stream), access(second_writes, other)], [0, 0]);
        rig.assert_found(Race, "aclrtMemcpyAsync", "nothing orders");
    }
}

#[test]
fn reads_events_synchronises_and_interleaved_views_do_not_race() {
    let (rig, [second, third], at, event) =
        (Rig::new(Checked), [(); 2].map(|()| new_stream()), malloc(32), new_event());
    let after =
        |from, to| [call!(aclrtRecordEvent(event, from)), call!(aclrtStreamWaitEvent(to, event))];
    assert_eq!([copy(malloc(8), at, rig.stream), copy(malloc(8), at, second)], [0; 2]);
    assert_eq!([after(rig.stream, second), after(second, third)], [[0; 2]; 2]);
    assert_eq!([fill(at, 0, 32, third), call!(aclrtSynchronizeStream(third))], [0; 2]);
    for (offset, stream) in [(0, rig.stream), (2, second)] {
        let half = Arg::tensor("f32", &[2, 2], Some(&[4, 1]), offset, None, Some(at));
        assert_eq!(
            plan("aclnnInplaceAdds", &[half, Arg::parse("f32=1"), Arg::parse("i64=1")]).run(stream),
            0
        );
    }
    assert_eq!(
        (call!(aclrtSynchronizeDevice()), rig.read(at), rig.host.findings()),
        (0, [1f32; 8], vec![])
    );
}

#[test]
fn an_event_orders_only_what_came_before_its_record() {
    let (rig, other, at, event) = (Rig::new(Checked), new_stream(), malloc(8), new_event());
    assert_eq!([call!(aclrtRecordEvent(event, rig.stream)), fill(at, 1, 8, rig.stream)], [0; 2]);
    assert_eq!([call!(aclrtStreamWaitEvent(other, event)), fill(at, 2, 8, other)], [0; 2]);
    rig.assert_found(Race, "aclrtMemsetAsync", "after the write");
}

#[test]
fn a_blocking_copy_races_with_a_stream() {
    let (rig, at) = (Rig::new(Checked), malloc(8));
    assert_eq!(
        [fill(at, 1, 8, rig.stream), call!(aclrtMemcpy(malloc(8), 8, at, 8, 3))],
        [0, 107_000]
    );
    rig.assert_found(Race, "aclrtMemcpy", "by aclrtMemsetAsync");
}

#[test]
fn two_streams_race_for_one_workspace() {
    let (rig, workspace) = (Rig::new(Checked), malloc(512));
    assert_eq!(
        [rig.stream, new_stream()]
            .map(|stream| plan("aclnnSoftshrink", &args(SHRINK)).run_with(workspace, 512, stream)),
        [0; 2]
    );
    rig.assert_found(Race, "aclnnSoftshrink", "nothing orders");
}

#[test]
fn an_output_that_overlaps_its_input_or_itself_races() {
    for (strides, offset) in [([1], 1), ([0], 6)] {
        let (rig, mut call) = (Rig::new(Checked), args("f32[4][1][8] f32=1"));
        call.push(Arg::tensor("f32", &[4], Some(&strides), offset, None, Some(call[0].data())));
        rig.launch("aclnnSoftshrink", &call);
        rig.assert_found(Race, "aclnnSoftshrink", "overlaps");
    }
}

#[test]
fn freeing_memory_in_use_is_refused_however_long_the_queue() {
    let (rig, [at, filler]) = (Rig::new(Checked), [8; 2].map(malloc));
    assert_eq!(fill(at, 1, 8, rig.stream), 0);
    assert!((0..5000).all(|_| fill(filler, 1, 8, rig.stream) == 0));
    assert_ne!(call!(aclrtFree(at)), 0);
    rig.assert_found(FreedInUse, "aclrtFree", "aclrtMemsetAsync");
    assert_eq!(call!(aclrtFree(at)), 0);
}

fn captured_fill(rig: &Rig, at: Handle) -> Handle {
    assert_eq!([call!(aclmdlRICaptureBegin(rig.stream, 1)), fill(at, 1, 8, rig.stream)], [0; 2]);
    made(|out| call!(aclmdlRICaptureEnd(rig.stream, out)))
}

#[test]
fn a_graph_may_not_outlive_its_memory_or_be_destroyed_while_it_runs() {
    let (rig, at) = (Rig::new(Checked), malloc(8));
    let graph = captured_fill(&rig, at);
    assert_eq!([call!(aclrtFree(at)), call!(aclmdlRIExecuteAsync(graph, rig.stream))], [0; 2]);
    rig.assert_found(FreedInUse, "aclmdlRIExecuteAsync", "freed after the capture");

    let rig = Rig::new(Checked);
    let graph = captured_fill(&rig, malloc(8));
    assert_eq!(
        [call!(aclmdlRIExecuteAsync(graph, rig.stream)), call!(aclmdlRIDestroy(graph))],
        [0, 107_037]
    );
    rig.assert_found(FreedInUse, "aclmdlRIDestroy", "replay");
}

#[test]
fn an_access_outside_an_allocation_faults_and_touches_nothing() {
    let (rig, at) = (Rig::new(Checked), malloc(8));
    assert_eq!(fill(at, 1, 9, rig.stream), 0);
    rig.assert_found(OutOfBounds, "aclrtMemsetAsync", "not within one allocation");
    assert_eq!(rig.read::<u8, 8>(at), [0xA5u8; 8]);

    let rig = Rig::new(Checked);
    rig.launch("aclnnSoftshrink", &args("f32[4][1][3] f32=1 f32[4]"));
    rig.assert_found(OutOfBounds, "aclnnSoftshrink", "not within one allocation");
}

#[test]
fn every_kind_of_handle_is_destroyed_only_once() {
    type Case = (&'static str, fn(&Rig) -> Handle, fn(Handle) -> i32);
    let cases: [Case; 7] = [
        ("aclrtFree", |_| malloc(8), |it| call!(aclrtFree(it))),
        ("aclrtDestroyStream", |_| new_stream(), |it| call!(aclrtDestroyStream(it))),
        ("aclrtDestroyEvent", |_| new_event(), |it| call!(aclrtDestroyEvent(it))),
        ("aclmdlRIDestroy", |rig| captured_fill(rig, malloc(8)), |it| call!(aclmdlRIDestroy(it))),
        (
            "aclDestroyTensor",
            |_| Arg::parse("f32[1]").handle::<u8>() as Handle,
            |it| call!(aclDestroyTensor(it.cast())),
        ),
        (
            "aclDestroyScalar",
            |_| Arg::parse("f32=1").handle::<u8>() as Handle,
            |it| call!(aclDestroyScalar(it.cast())),
        ),
        (
            "aclDestroyAclOpExecutor",
            |_| plan("aclnnSoftshrink", &args(SHRINK)).executor.cast(),
            |it| call!(aclDestroyAclOpExecutor(it.cast())),
        ),
    ];
    for (function, make, destroy) in cases {
        let rig = Rig::new(Checked);
        let handle = make(&rig);
        assert!(destroy(handle) == 0 && destroy(handle) != 0, "{function}");
        rig.assert_found(StaleHandle, function, "no live");
    }
}

#[test]
fn a_list_takes_its_tensors_with_it() {
    let (rig, call) = (Rig::new(Checked), args(SHRINK));
    let list = call!(aclCreateTensorList([call[0].handle()].as_ptr(), 1));
    assert_eq!(call!(aclDestroyTensorList(list)), 0);
    assert_ne!(plan("aclnnSoftshrink", &call).status, 0);
    rig.assert_found(StaleHandle, "aclnnSoftshrinkGetWorkspaceSize", "no live tensor");
}

#[test]
fn a_one_shot_executor_runs_once() {
    let (rig, planned) = (Rig::new(Checked), plan("aclnnSoftshrink", &args(SHRINK)));
    assert!(planned.run(rig.stream) == 0 && planned.run(rig.stream) != 0);
    rig.assert_found(StaleHandle, "aclnnSoftshrink", "one-shot");
}

#[test]
fn what_is_alive_at_a_reset_has_leaked() {
    let (rig, _planned) = (Rig::new(Checked), plan("aclnnSoftshrink", &args(SHRINK)));
    assert_ne!(call!(aclrtResetDevice(rig.host.ordinal())), 0);
    rig.assert_found(Leak, "aclrtResetDevice", "descriptors: 3, executors: 1, streams: 1");
}

#[test]
fn descriptors_outlive_their_executor() {
    for function in ["aclnnSoftshrink", "aclDestroyAclOpExecutor"] {
        let (rig, call) = (Rig::new(Checked), args(SHRINK));
        let planned = plan("aclnnSoftshrink", &call);
        assert_eq!(call!(aclDestroyScalar(call[1].handle())), 0);
        assert_ne!(
            if function == "aclnnSoftshrink" {
                planned.run(rig.stream)
            } else {
                call!(aclDestroyAclOpExecutor(planned.executor))
            },
            0
        );
        rig.assert_found(DescriptorOrder, function, "before its executor");
    }
}

#[test]
fn too_small_a_workspace_is_accepted_and_then_faults() {
    let (rig, planned) = (Rig::new(Checked), plan("aclnnSoftshrink", &args(SHRINK)));
    assert_eq!(planned.run_with(malloc(511), 511, rig.stream), 0);
    rig.assert_found(Workspace, "aclnnSoftshrink", "511 bytes");
}

#[test]
fn a_stream_needs_its_own_context() {
    let (rig, at) = (Rig::new(Checked), malloc(8));
    let (stream, address) = (rig.stream as usize, at as usize);
    assert_eq!(
        std::thread::spawn(move || fill(address as Handle, 0, 8, stream as Handle)).join().unwrap(),
        107_002
    );
    rig.assert_found(Context, "aclrtMemsetAsync", "no context");

    let (rig, at) = (Rig::new(Checked), malloc(8));
    let _other = Rig::new(Checked);
    assert_eq!(fill(at, 0, 8, rig.stream), 107_003);
    rig.assert_found(Context, "aclrtMemsetAsync", "another context");
}

#[test]
fn a_capture_forbids_waiting_and_blocking_copies() {
    type Case = (&'static str, i32, fn(Handle, Handle) -> i32);
    let cases: [Case; 6] = [
        ("aclrtSynchronizeStream", 107_027, |stream, _| call!(aclrtSynchronizeStream(stream))),
        ("aclrtDestroyStream", 107_027, |stream, _| call!(aclrtDestroyStream(stream))),
        ("aclrtMemcpyAsync", 107_027, |stream, _| {
            call!(aclrtMemcpyAsync(malloc(1), 1, c"".as_ptr().cast(), 1, 1, stream))
        }),
        ("aclrtStreamWaitEvent", 107_024, |stream, event| {
            call!(aclrtStreamWaitEvent(stream, event))
        }),
        ("aclrtSynchronizeEvent", 107_028, |stream, event| {
            call!(aclrtRecordEvent(event, stream)) + call!(aclrtSynchronizeEvent(event))
        }),
        ("aclrtMemset", 107_030, |_, _| call!(aclrtMemset(malloc(1), 1, 0, 1))),
    ];
    for (index, (function, status, forbidden)) in cases.into_iter().enumerate() {
        let (rig, event, mut graph) = (Rig::new(Checked), new_event(), null_mut());
        let out = &raw mut graph;
        assert_eq!(
            [
                call!(aclrtRecordEvent(event, rig.stream)),
                call!(aclmdlRICaptureBegin(rig.stream, 1))
            ],
            [0; 2]
        );
        assert_eq!(forbidden(rig.stream, event), status, "{function}");
        // The calls on the stream itself spoil the capture.
        assert_eq!(call!(aclmdlRICaptureEnd(rig.stream, out)), if index < 4 { 507_903 } else { 0 });
        rig.assert_found(Capture, function, "capture");
    }
}

#[test]
fn a_cached_executor_with_other_scalars_is_reported() {
    let rig = Rig::new(Checked);
    assert_eq!([0.5, 0.5, 0.25].map(|lr| crate::traps::adamax_step(&rig, lr, 0.9)), [-0.5; 3]);
    rig.assert_found(StaleScalars, "aclnnApplyAdamax", "earlier call");
}
