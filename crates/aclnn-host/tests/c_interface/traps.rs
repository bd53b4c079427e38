//! The behaviour of CANN that catches callers out, which the host runtime has too.

use std::cell::Cell;
use std::ptr::{null, null_mut};
use std::sync::mpsc::{Sender, channel};

use aclnn_host::Schedule::{Checked, Eager};
use aclnn_host::{FindingKind, HostDevice};

use crate::harness::*;

#[test]
fn a_second_init_says_so_and_still_takes_a_reference() {
    let mut left = 9;
    let out = &raw mut left;
    assert_eq!(
        [call!(aclInit(null())), call!(aclInit(null())), call!(aclFinalizeReference(out))],
        [0, 100_002, 0]
    );
    assert_eq!((left, call!(aclFinalize()), call!(aclFinalize())), (1, 0, 100_037));
}

#[test]
fn a_new_thread_has_no_context() {
    let _rig = Rig::new(Eager);
    let on_new_thread = std::thread::spawn(|| {
        let mut out = null_mut();
        let out = &raw mut out;
        [
            call!(aclrtGetCurrentContext(out)),
            call!(aclrtMalloc(out, 8, 0)),
            call!(aclrtSetCurrentContext(null_mut())),
        ]
    });
    assert_eq!(on_new_thread.join().unwrap(), [107_002, 107_002, 100_000]);
}

#[test]
fn the_last_reset_of_a_device_ends_its_context() {
    let rig = Rig::new(Eager);
    let device = rig.host.ordinal();
    assert_eq!(
        [call!(aclrtSetDevice(device)), call!(aclrtResetDevice(device)), rig.synchronize()],
        [0; 3]
    );
    assert_eq!([call!(aclrtResetDevice(device)), rig.synchronize()], [0, 107_002]);
}

#[test]
fn calls_of_zero_bytes_are_refused() {
    let (rig, at, mut out) = (Rig::new(Eager), malloc(8), null_mut());
    let out = &raw mut out;
    let statuses = [
        call!(aclrtMalloc(out, 0, 0)),
        call!(aclrtMallocHost(out, 0)),
        call!(aclrtFree(null_mut())),
        fill(at, 0, 0, rig.stream),
        call!(aclrtMemcpyAsync(at, 8, at, 0, 3, rig.stream)),
    ];
    assert_eq!(statuses, [100_000; 5]);
}

#[test]
fn a_call_that_this_thread_has_run_cannot_be_repeated() {
    let rig = Rig::new(Eager);
    let repeatable = |call| plan("aclnnSoftshrink", &args(call)).make_repeatable();
    assert_eq!([repeatable("f32[3] f32=1 f32[3]"), repeatable("f32[3] f32=1 f32[3]")], [0, 0]);
    rig.launch("aclnnSoftshrink", &args("f32[3] f32=1 f32[3]"));
    assert_eq!(
        ["f32[3] f32=1 f32[3]", "f32[3] f32=2 f32[3]", "f32[4] f32=1 f32[4]"].map(repeatable),
        [561_000, 0, 0]
    );
    let device = rig.host.ordinal();
    assert_eq!(
        std::thread::spawn(move || [
            call!(aclrtSetDevice(device)),
            repeatable("f32[3] f32=1 f32[3]")
        ])
        .join()
        .unwrap(),
        [0, 0]
    );
}

#[test]
fn a_small_dense_copy_cannot_be_repeated() {
    let _rig = Rig::new(Eager);
    let repeatable = |call| plan("aclnnInplaceCopy", &args(call)).make_repeatable();
    assert_eq!(
        ["f32[100000] f32[100000]", "f32[100001] f32[100001]", "f32[2] f16[2]"].map(repeatable),
        [561_000, 0, 0]
    );
}

/// One AdaMax step from zero state with a gradient of 1, which moves `var` by `-lr`.
pub fn adamax_step(rig: &Rig, lr: f32, beta2: f32) -> f32 {
    let mut call =
        args(&format!("f32[1] f32[1] f32[1] f32=0 f32={lr} f32=0 f32={beta2} f32=0 f32[1]"));
    call.extend_from_within(..3);
    rig.write(call[8].data(), &[1f32]);
    rig.launch("aclnnApplyAdamax", &call);
    let done = new_event();
    assert_eq!(call!(aclrtRecordEvent(done, rig.stream)), 0);
    // Polling, because a synchronise would report the findings.
    let mut status = 0;
    while call!(aclrtQueryEventStatus(done, &mut status)) == 0 && status == 0 {}
    rig.read::<f32, 1>(call[0].data())[0]
}

#[test]
fn the_cache_is_blind_to_adamaxs_scalars() {
    let rig = Rig::new(Eager);
    assert_eq!([adamax_step(&rig, 0.5, 0.9), adamax_step(&rig, 0.25, 7.0)], [-0.5, -0.5]);
}

#[test]
fn adds_rounds_a_tiny_scalar_and_takes_a_nan_alpha_for_one() {
    let (rig, call) = (Rig::new(Eager), args("bf16[1] f32=1e-5 f32=1"));
    rig.write(call[0].data(), &[-half::bf16::from_f32(1e-5)]);
    rig.launch("aclnnInplaceAdds", &call);
    assert_eq!(rig.read::<u16, 1>(call[0].data()), [0]);
    let call = args("f32[1] f32=3 f32=NaN");
    rig.launch("aclnnInplaceAdds", &call);
    assert_eq!(rig.read::<f32, 1>(call[0].data()), [3.0]);
}

#[test]
fn a_larger_prob_of_another_shape_is_read_in_flat_order() {
    let (rig, call) = (Rig::new(Eager), args("u8[3] f32[2,2][1,2] 1 0"));
    rig.write(call[1].data(), &[1f32, 1.0, 0.0, 0.0]);
    rig.launch("aclnnInplaceBernoulliTensor", &call);
    assert_eq!(rig.read::<u8, 3>(call[0].data()), [1, 0, 1]);
}

#[test]
fn a_fault_is_reported_once_and_later_work_still_runs() {
    for schedule in [Eager, Checked] {
        let (rig, call) = (Rig::new(schedule), args("f32[1] f32=1 i64=1"));
        rig.host.fault_kernel(2, 507_015);
        assert_eq!([(); 3].map(|()| plan("aclnnInplaceAdds", &call).run(rig.stream)), [0; 3]);
        assert_eq!([rig.synchronize(), rig.synchronize()], [507_015, 0]);
        assert_eq!(rig.read::<f32, 1>(call[0].data()), [2.0]);
    }
}

#[test]
fn checked_work_waits_for_a_synchronise_and_queries_make_progress() {
    let rig = Rig::new(Checked);
    let pinned = made(|out| call!(aclrtMallocHost(out, 1)));
    // SAFETY: pinned memory is the host's, and nothing runs between the calls.
    let peek = || unsafe { pinned.cast::<u8>().read() };
    assert_eq!([1, 2].map(|byte| fill(pinned, byte, 1, rig.stream)), [0; 2]);
    let poll = |()| {
        let (before, mut status) = (peek(), 9);
        let out = &raw mut status;
        assert_eq!(call!(aclrtStreamQuery(rig.stream, out)), 0);
        (before, status)
    };
    assert_eq!([(); 3].map(poll), [(0xA5, 1), (1, 1), (2, 0)]);
}

#[test]
fn a_fill_of_4_gib_does_not_pass_unnoticed() {
    let rig = Rig::new(Eager);
    assert_eq!([fill(malloc(8), 0, 1 << 32, rig.stream), rig.synchronize()], [0, 507_035]);
    assert!(message().contains("4 GiB"));
}

#[test]
fn an_event_without_the_sync_flag_cannot_be_waited_for() {
    let (rig, timer) = (Rig::new(Eager), made(|out| call!(aclrtCreateEventExWithFlag(out, 0x8))));
    assert_eq!(
        [
            call!(aclrtRecordEvent(timer, rig.stream)),
            call!(aclrtStreamWaitEvent(rig.stream, timer))
        ],
        [0, 207_000]
    );
}

#[test]
fn the_time_between_reversed_events_wraps_to_584_years() {
    let rig = Rig::new(Eager);
    let events = [new_event(), new_event()];
    for event in events {
        assert_eq!(call!(aclrtRecordEvent(event, rig.stream)), 0);
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    let mut ms = 0.0;
    assert_eq!(call!(aclrtEventElapsedTime(&mut ms, events[1], events[0])), 0);
    assert_eq!((ms / (365.25 * 24.0 * 3600e3)).floor(), 584.0);
}

#[test]
fn both_phases_fail_once_an_exiting_thread_has_lost_its_cache() {
    /// Holds a planned call and its stream, and sends the statuses of both phases when dropped.
    struct Late(Planned, Handle, Sender<[i32; 2]>);
    impl Drop for Late {
        fn drop(&mut self) {
            let phase_1 = plan("aclnnInplaceAdds", &args("f32[1] f32=1 i64=1")).status;
            self.2.send([phase_1, self.0.run(self.1)]).unwrap();
        }
    }
    thread_local!(static LATE: Cell<Option<Late>> = const { Cell::new(None) });

    let host = HostDevice::new(Checked);
    let device = host.clone();
    let (sender, statuses) = channel();
    let exiting = std::thread::spawn(move || {
        // What is touched first is destroyed last.
        LATE.set(None);
        let rig = Rig::on(device);
        let planned = plan("aclnnInplaceAdds", &args("f32[1] f32=1 i64=1"));
        LATE.set(Some(Late(planned, rig.stream, sender)));
    });
    exiting.join().unwrap();
    assert_eq!(statuses.recv().unwrap(), [561_000; 2]);
    let kinds: Vec<_> = host.findings().iter().map(|finding| finding.kind).collect();
    assert_eq!(kinds, [FindingKind::ThreadExit; 2]);
}
