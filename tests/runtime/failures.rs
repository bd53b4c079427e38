//! Faulting kernels and failing C calls.

use std::collections::HashSet;

use aclnn::ErrorKind::{self, Fault, Poisoned, Timeout};
use aclnn::host::{HostDevice, Live, Release, Schedule};
use aclnn::{AdamaxParams, Device, Philox, Result, Stream, ops};

use crate::common::*;
use crate::on_checked;

#[test]
fn a_fault_poisons_its_stream_for_good_and_everything_still_drops() {
    on_checked(|host, stream| {
        let (healthy, mut x) = (stream.device().stream()?, vector(stream, &[1f32]));
        let ((plan, _), (graph, _)) =
            (stream.plan(|s| ops::adds(s, &x, 2.0))?, stream.capture(|s| ops::adds(s, &x, 3.0))?);
        let event = stream.record()?;
        let (nothing, mut no_output) = (healthy.empty::<f32>(&[0])?, healthy.empty(&[0])?);
        host.fault_kernel(1, 507_035);
        let y = ops::adds(stream, &x, 1.0)?;
        assert_fails(
            stream.synchronize(),
            Fault,
            &["aclrtSynchronizeStream", "507035", "injected kernel fault"],
        );

        let later = [
            stream.synchronize(),
            ops::adds_in_place(stream, &mut x, 1.0),
            stream.zeros::<f32>(&[1]).map(drop),
            stream.upload_into(&[1.0], &mut x),
            stream.download(&y).map(drop),
            stream.is_idle().map(drop),
            stream.record().map(drop),
            event.synchronize(),
            plan.run(stream),
            graph.replay(stream),
            healthy.download(&y).map(drop),
            stream.empty::<f32>(&[1]).map(drop),
            stream.wait(&healthy.record()?),
            stream.plan(|_| Ok(())).map(drop),
            stream.capture(|_| Ok(())).map(drop),
            stream.profile(|_| Ok(())).map(drop),
            stream.display(&nothing).map(drop),
            stream.transfer_into(&nothing, &mut no_output),
            ops::neg_into(stream, &nothing, &mut no_output),
            ops::arange_into(stream, 0, 0, 1, &mut no_output),
            ops::cat_into(stream, &[nothing.view()], 0, &mut no_output),
            ops::rms_norm_into(stream, &nothing, &nothing, 0.0, &mut no_output),
        ];
        later.into_iter().for_each(|outcome| assert_fails(outcome, Poisoned, &["507035"]));
        assert_eq!(
            healthy.download(&ops::adds(&healthy, &vector(&healthy, &[1f32]), 1.0)?)?,
            [2.0]
        );
        Ok(())
    });
}

#[test]
fn a_failed_stream_does_not_taint_another_through_a_workspace_or_a_reused_block() {
    on_checked(|host, stream| {
        let (failing, x) = (stream.device().stream()?, stream.zeros::<f32>(&[1])?);
        let (graph, _) = stream.capture(|s| ops::adds(s, &x, 1.0))?;
        host.fault_kernel(1, 507_035);
        graph.replay(&failing)?;
        drop(failing.zeros::<f32>(&[5000])?);
        let mut reused = stream.empty::<f32>(&[5000])?;
        assert_fails(failing.synchronize(), Fault, &[]);
        stream.upload_into(&[1.0; 5000], &mut reused)?;
        assert_eq!(stream.download(&ops::adds(stream, &reused, 1.0)?)?, [2.0; 5000]);
        Ok(())
    });
}

#[test]
fn memory_whose_work_may_still_run_is_not_reused_after_a_timeout() {
    on_checked(|host, stream| {
        let (other, x) = (stream.device().stream()?, stream.zeros::<u8>(&[4096])?);
        assert!(host.fail_next("aclrtSynchronizeStream", 507_046));
        assert_fails(stream.synchronize(), Timeout, &["507046"]);
        drop(x);
        assert_eq!(other.download(&vector(&other, &[3u8; 4096]))?, [3; 4096]);
        assert_eq!(host.live().device_bytes, 2 * 4096);
        Ok(())
    });
}

#[test]
fn statuses_keep_their_number_and_fall_into_different_kinds() {
    on_checked(|host, stream| {
        let kind = |status| {
            assert!(host.fail_next("aclrtCreateStreamWithConfig", status));
            let error = stream.device().stream().unwrap_err();
            assert!(
                error.to_string().contains("aclrtCreateStream") && error.status() == Some(status)
            );
            error.kind()
        };
        assert_eq!(
            [507_046, 107_027, 207_001, 424_242].map(kind),
            [Timeout, ErrorKind::Capture, ErrorKind::OutOfMemory, ErrorKind::Other]
        );
        Ok(())
    });
}

#[test]
fn doing_nothing_and_reporting_success_is_no_failure_that_can_be_injected() {
    on_checked(|host, stream| {
        let device = stream.device();
        let total_calls = || host.calls().values().sum::<u64>();
        let allocate = || -> Result<()> {
            assert_eq!(device.pinned::<u8>(2)?.as_slice()?, [0, 0]);
            device.trim()
        };
        assert!(host.fail_next("aclrtMallocHost", 0));
        let before = total_calls();
        allocate()?;
        assert_eq!(host.calls()["aclrtMallocHost"], 1);
        for n in 1..=total_calls() - before {
            host.fail_call(n, 0);
            allocate()?;
        }
        Ok(())
    });
}

fn cdist_backward(stream: &Stream) -> Result<()> {
    let x = stream.zeros::<f32>(&[1, 1])?;
    ops::cdist_backward(stream, &x, &x, &x, &x, 2.0).map(drop)
}

#[test]
fn a_missing_kernel_names_the_oldest_cann_that_has_it() {
    on_checked(|host, stream| {
        assert!(host.fail_next("aclnnCdistBackwardGetWorkspaceSize", 561_003));
        let words = ["aclnnCdistBackwardGetWorkspaceSize", "CANN 9.1.0 or later"];
        assert_fails(cdist_backward(stream), ErrorKind::MissingOperator, &words);
        Ok(())
    });
}

#[test]
fn an_inner_failure_is_a_missing_operator_only_where_cann_is_too_old_for_it() -> Result<()> {
    let stream_of = |host: &HostDevice| Device::from_host(host)?.stream();
    let old = stream_of(&HostDevice::with_release(Schedule::Checked, Release::V9_0_0))?;
    let words = ["561103", "CANN 9.1.0 or later"];
    assert_fails(cdist_backward(&old), ErrorKind::MissingOperator, &words);

    let host = HostDevice::with_release(Schedule::Checked, Release::V9_1_0);
    assert!(host.fail_next("aclnnCdistBackwardGetWorkspaceSize", 561_103));
    assert_fails(cdist_backward(&stream_of(&host)?), ErrorKind::Other, &["561103"]);
    Ok(())
}

/// Every kind of call that the binding makes.
fn workload(host: &HostDevice) -> Result<Vec<f32>> {
    let device = Device::from_host(host)?;
    let (a, b) = (device.stream()?, device.stream()?);
    let start = a.record()?;
    let mut x = a.upload(&[3f32, 4.0, 6.0, 8.0], &[2, 2])?;
    let (plan, shifted) = a.plan(|s| ops::adds(s, &x, 0.25))?;
    let (graph, distances) = b.capture(|s| {
        ops::cdist(s, &ops::softshrink(s, &shifted, 0.25)?, &s.zeros(&[1, 2])?, 2.0)
    })?;
    plan.run(&b)?;
    graph.replay(&a)?;
    let grad = ops::bernoulli::<f32>(&b, &[2, 2], 1.0, Philox { seed: 1, offset: 0 })?;
    let params =
        AdamaxParams { lr: 0.5, beta1: 0.5, epsilon: 0.0, ..AdamaxParams::default() }.at_step(1);
    ops::apply_adamax(&a, &mut x, &mut a.zeros(&[2, 2])?, &mut b.zeros(&[2, 2])?, &grad, &params)?;
    let mut buffer = device.pinned(4)?;
    b.download_pinned(&x.transpose(0, 1)?, &mut buffer)?;
    let end = a.record()?;
    b.wait(&end)?;
    end.is_complete()
        .and(b.is_idle())
        .and(end.elapsed_since(&start))
        .and(device.memory())
        .and(device.trim())?;
    Ok([a.download(&distances)?, buffer.as_slice()?.to_vec()].concat())
}

#[test]
fn failing_each_c_call_in_turn_gives_an_error_or_the_right_result_and_leaks_nothing() {
    let (mut errors, mut failed) = (0, HashSet::new());
    // With another device's context current, each call also has to switch to ours and back.
    for (status, has_neighbour) in [(507_000, false), (207_001, false), (507_000, true)] {
        for n in 1.. {
            let (neighbour, host) =
                (HostDevice::new(Schedule::Checked), HostDevice::new(Schedule::Checked));
            let first = if has_neighbour { &neighbour } else { &host };
            // SAFETY: no pointer is involved.
            assert_eq!(unsafe { aclnn_host::c::aclrtSetDevice(first.ordinal()) }, 0);
            first.fail_call(n, status);
            match workload(&host) {
                Ok(values) => assert_eq!(values, [5.0, 10.0, 2.5, 5.5, 3.5, 7.5], "call {n}"),
                Err(error) => {
                    errors += 1;
                    failed.extend(error.to_string().split(' ').next().map(str::to_owned));
                }
            }
            assert_eq!(
                (host.findings(), host.live()),
                (vec![], Live::default()),
                "call {n} with {status}"
            );
            if first.calls().values().sum::<u64>() < n {
                break;
            }
        }
    }
    assert!(errors > 100 && failed.len() > 30, "{errors} errors, from {failed:?}");
}
