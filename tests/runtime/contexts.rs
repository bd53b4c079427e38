//! Several devices, and other users of CANN in the process.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use aclnn::host::{HostDevice, Schedule};
use aclnn::{AdamaxParams, Device, Philox, ops};
use aclnn_host::c;

use crate::common::*;
use crate::{calls, on_checked};

fn current_context() -> *mut c_void {
    let mut context = null_mut();
    // SAFETY: the context is valid to write.
    assert_eq!(unsafe { c::aclrtGetCurrentContext(&mut context) }, 0);
    context
}

#[test]
fn a_stream_is_dropped_cleanly_after_another_device_was_used() {
    on_checked(|first, stream| {
        let extra = stream.device().stream()?;
        let x = ops::adds(&extra, &vector(&extra, &[1]), 1)?;
        on_checked(|second, other| {
            // SAFETY: no pointer is involved.
            assert_eq!(unsafe { c::aclrtSetDevice(second.ordinal()) }, 0);
            assert_eq!(other.download(&vector(other, &[5]))?, [5]);
            drop(extra);
            Ok(())
        });
        assert_eq!((first.findings(), stream.download(&x)?), (vec![], vec![2]));
        Ok(())
    });
}

#[test]
fn someone_who_initialised_first_keeps_their_context_and_works_after_our_last_drop() {
    let (host, mut theirs, mut memory) =
        (HostDevice::new(Schedule::Checked), null_mut(), null_mut());
    // SAFETY: the outputs are valid to write.
    unsafe {
        assert!([0, 100_002].contains(&c::aclInit(null())));
        assert_eq!(c::aclrtCreateContext(&mut theirs, host.ordinal()), 0);
        assert_eq!(c::aclrtMalloc(&mut memory, 64, 0), 0);
    }
    {
        let stream = Device::from_host(&host).unwrap().stream().unwrap();
        assert_eq!(current_context(), theirs);
        let (graph, y) = stream.capture(|s| ops::adds(s, &s.zeros::<f32>(&[1])?, 1.0)).unwrap();
        graph.replay(&stream).unwrap();
        assert_eq!((stream.download(&y).unwrap(), current_context()), (vec![1.0], theirs));
    }
    assert_eq!((current_context(), host.live().device_bytes), (theirs, 64));
    // SAFETY: the memory is theirs, and has 64 bytes.
    assert_eq!(unsafe { [c::aclrtMemset(memory, 64, 0, 64), c::aclrtFree(memory)] }, [0, 0]);
    assert_eq!(
        ["aclFinalize", "aclFinalizeReference", "aclrtResetDevice"].map(|name| calls(&host, name)),
        [0; 3]
    );
    assert_eq!(host.findings(), []);
}

#[test]
fn opening_a_device_twice_gives_one_device() {
    assert_eq!(Device::host().unwrap(), "host".parse().unwrap());
    assert_ne!(Device::host().unwrap(), Device::checked().unwrap());
    assert_eq!(Device::checked().unwrap().to_string(), "checked (CPU, checked schedule)");
    for name in ["gpu", "npu:", "npu:-1", "HOST"] {
        assert_refused(name.parse::<Device>(), &[name, "npu:N"]);
    }
}

#[test]
fn things_of_another_device_are_refused_before_any_c_call() {
    on_checked(|host, stream| {
        on_checked(|_, other| {
            let [mut theirs, mut ours, mut m, mut v] =
                [other, stream, stream, stream].map(|s| s.zeros::<f32>(&[1, 1]).unwrap());
            let ((graph, _), (plan, _)) =
                (other.capture(|s| s.zeros::<u8>(&[1]))?, other.plan(|s| s.zeros::<u8>(&[1]))?);
            let (event, buffer, philox) =
                (other.record()?, other.device().pinned(1)?, Philox { seed: 0, offset: 0 });
            let (before, place) = (host.calls(), other.device().to_string());
            assert_refused(ops::adds(stream, &theirs, 1), &["adds", "x is on", &place]);
            assert_refused(
                ops::softshrink_into(stream, &ours, 1.0, &mut theirs),
                &["out is on", &place],
            );
            assert_refused(ops::cdist(stream, &ours, &theirs, 2.0), &["x2 is on"]);
            assert_refused(
                ops::bernoulli_tensor::<u8>(stream, &[1, 1], &theirs, philox),
                &["prob is on"],
            );
            assert_refused(
                ops::apply_adamax(
                    stream,
                    &mut ours,
                    &mut m,
                    &mut v,
                    &theirs,
                    &AdamaxParams::default(),
                ),
                &["grad is on"],
            );
            assert_refused(stream.download(&theirs), &["download", &place]);
            assert_refused(stream.upload_pinned(&buffer, &mut ours), &["buffer is for"]);
            assert_refused(graph.replay(stream), &["the graph is on"]);
            assert_refused(plan.run(stream), &["the plan is for"]);
            assert_refused(stream.wait(&event), &["the event is on"]);
            assert!(ours.reshape(&[64, 5, 4, 3]).is_err());
            assert_eq!(host.calls(), before);
            Ok(())
        });
        Ok(())
    });
}
