//! Streams' flags and failure modes, and the forced forms of destruction.

use std::ptr::null_mut;

use aclnn_host::FindingKind;
use aclnn_host::Schedule::{Checked, Eager};

use crate::harness::*;

#[test]
fn streams_remember_the_fast_launch_flag_and_ignore_unknown_ones() {
    let rig = Rig::new(Eager);
    let streams = [0x1, 0x2, 0x3, 0x8000]
        .map(|flags| made(|out| call!(aclrtCreateStreamWithConfig(out, 0, flags))));
    assert_eq!(rig.host.fast_launch_streams(), 2);
    assert_eq!(call!(aclrtDestroyStream(streams[0])), 0);
    assert_eq!(rig.host.fast_launch_streams(), 1);
    let persistent = 0x4;
    assert_eq!(call!(aclrtCreateStreamWithConfig(&mut null_mut(), 0, persistent)), 207_000);
}

#[test]
fn only_a_forced_destruction_drops_queued_work() {
    let rig = Rig::new(Checked);
    let forced = new_stream();
    let at = [malloc(1), malloc(1)];
    assert_eq!([fill(at[0], 7, 1, rig.stream), fill(at[1], 7, 1, forced)], [0; 2]);
    assert_eq!(call!(aclrtDestroyStream(rig.stream)), 0);
    assert_eq!(call!(aclrtDestroyStreamForce(forced)), 0);
    assert_eq!(at.map(|at| rig.read::<u8, 1>(at) == [7]), [true, false]);
    assert_eq!(rig.host.live().streams, 0);
}

#[test]
fn one_forced_reset_undoes_any_number_of_set_device_calls() {
    let rig = Rig::new(Eager);
    let device = rig.host.ordinal();
    assert_eq!([call!(aclrtSetDevice(device)), call!(aclrtResetDeviceForce(device))], [0; 2]);
    assert_eq!([rig.synchronize(), call!(aclrtResetDeviceForce(device))], [107_002, 507_007]);
}

#[test]
fn the_program_runs_in_host_mode() {
    let mut mode = 9;
    assert_eq!(call!(aclrtGetRunMode(&mut mode)), 0);
    assert_eq!(mode, 1);
    assert_eq!(call!(aclrtGetRunMode(null_mut())), 100_000);
}

#[test]
fn stopping_on_a_failure_cannot_be_turned_off() {
    let rig = Rig::new(Eager);
    let statuses = [0, 1, 1, 0].map(|mode| call!(aclrtSetStreamFailureMode(rig.stream, mode)));
    assert_eq!(statuses, [0, 0, 0, 207_000]);
}

#[test]
fn a_failure_then_stops_the_whole_context_for_good() {
    let rig = Rig::new(Checked);
    let other = new_stream();
    assert_eq!(call!(aclrtSetStreamFailureMode(other, 1)), 0);
    let call = args("f32[1] f32=1 i64=1");
    rig.host.fault_kernel(2, 507_015);
    assert_eq!([(); 3].map(|()| plan("aclnnInplaceAdds", &call).run(rig.stream)), [0; 3]);
    assert_eq!([rig.synchronize(), rig.synchronize()], [507_015; 2]);
    assert_eq!(rig.read::<f32, 1>(call[0].data()), [1.0]);
    assert_eq!(fill(malloc(8), 0, 8, other), 507_015);
    assert_eq!(call!(aclrtStreamQuery(other, &mut 0)), 507_015);
}

#[test]
fn an_abort_drops_queued_work_and_only_a_synchronise_in_progress_learns_of_it() {
    let rig = Rig::new(Checked);
    let at = malloc(1);
    rig.write(at, &[1u8]);
    let pause = rig.host.pause();
    assert_eq!(fill(at, 7, 1, rig.stream), 0);
    let (host, stream) = (rig.host.clone(), rig.stream.addr());
    let aborter = std::thread::spawn(move || {
        while host.blocked_calls() == 0 {
            std::thread::yield_now();
        }
        let stream = std::ptr::without_provenance_mut(stream);
        [call!(aclrtSetDevice(host.ordinal())), call!(aclrtStreamAbort(stream))]
    });
    assert_eq!((rig.synchronize(), aborter.join().unwrap()), (107_023, [0; 2]));
    drop(pause);
    assert_eq!((rig.synchronize(), rig.read::<u8, 1>(at)), (0, [1]));
}

#[test]
fn a_stream_that_waits_for_an_aborted_one_times_out() {
    let rig = Rig::new(Checked);
    let side = awaited_by(rig.stream);
    assert_eq!([call!(aclrtStreamAbort(side)), rig.synchronize()], [0, 107_020]);
}

/// Makes `waiting` wait for what a new stream has queued so far, and gives that stream.
fn awaited_by(waiting: Handle) -> Handle {
    let side = new_stream();
    let event = new_event();
    assert_eq!(call!(aclrtRecordEvent(event, side)), 0);
    assert_eq!(call!(aclrtStreamWaitEvent(waiting, event)), 0);
    side
}

#[test]
fn destroying_a_stream_that_another_still_waits_for_is_a_finding() {
    let rig = Rig::new(Checked);
    let side = awaited_by(rig.stream);
    // That the record is complete does not help: the other stream has not reached its wait.
    assert_eq!(call!(aclrtSynchronizeStream(side)), 0);
    assert_eq!(call!(aclrtDestroyStream(side)), 107_000);
    rig.assert_found(FindingKind::FreedInUse, "aclrtDestroyStream", "would never end");
}

#[test]
fn a_stream_may_go_once_the_waits_for_it_are_over() {
    let rig = Rig::new(Checked);
    let side = awaited_by(rig.stream);
    assert_eq!([rig.synchronize(), call!(aclrtDestroyStream(side))], [0; 2]);
    assert_eq!(rig.host.findings(), []);
}
