//! The means by which a test makes a device fail or stall.

use std::thread;

use aclnn_host::Schedule::{Checked, Eager};

use crate::harness::*;

#[test]
fn a_function_fails_by_name_once() {
    let rig = Rig::new(Eager);
    assert!(rig.host.fail_next("aclrtSynchronizeStream", 507_011));
    assert!(!rig.host.fail_next("aclrtSynchroniseStream", 507_011));
    assert_eq!(fill(malloc(8), 0, 8, rig.stream), 0);
    assert_eq!([rig.synchronize(), rig.synchronize()], [507_011, 0]);
}

fn is_complete(stream: Handle) -> bool {
    let mut status = 9;
    assert_eq!(call!(aclrtStreamQuery(stream, &mut status)), 0);
    status == 0
}

#[test]
fn nothing_runs_on_a_paused_device_however_often_it_is_polled() {
    let rig = Rig::new(Checked);
    let pause = rig.host.pause();
    assert_eq!(rig.synchronize(), 0, "an idle stream needs no task to run");
    assert_eq!(fill(malloc(8), 0, 8, rig.stream), 0);
    assert!((0..10).all(|_| !is_complete(rig.stream)));
    drop(pause);
    assert!((0..10).any(|_| is_complete(rig.stream)));
}

#[test]
fn a_call_that_needs_progress_blocks_without_stalling_other_streams() {
    let calls: [fn(Handle, Handle) -> i32; 6] = [
        |stream, _| fill(malloc(8), 0, 8, stream),
        |stream, _| plan("aclnnInplaceAdds", &args("f32[1] f32=1 i64=1")).run(stream),
        |stream, event| call!(aclrtRecordEvent(event, stream)),
        |stream, _| call!(aclrtSynchronizeStream(stream)),
        |_, event| call!(aclrtSynchronizeEvent(event)),
        |stream, _| call!(aclrtDestroyStream(stream)),
    ];
    for blocking_call in calls {
        let rig = Rig::new(Checked);
        let event = new_event();
        let pause = rig.host.pause();
        // These fill the queue, and none of them blocks.
        for _ in 0..2048 {
            assert_eq!(call!(aclrtRecordEvent(event, rig.stream)), 0);
        }
        let device = rig.host.ordinal();
        let handles = [rig.stream, event].map(|handle| handle.addr());
        let caller = thread::spawn(move || {
            assert_eq!(call!(aclrtSetDevice(device)), 0);
            let [stream, event] = handles.map(std::ptr::without_provenance_mut);
            blocking_call(stream, event)
        });
        while rig.host.blocked_calls() == 0 {
            assert!(!caller.is_finished(), "the call did not block");
            thread::yield_now();
        }
        assert_eq!(plan("aclnnInplaceAdds", &args("f32[2] f32=1 i64=1")).run(new_stream()), 0);
        drop(pause);
        assert_eq!(caller.join().unwrap(), 0);
        assert_eq!(rig.host.blocked_calls(), 0);
    }
}
