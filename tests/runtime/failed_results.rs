//! No way of reading the result of failed work gives a value.

use aclnn::ErrorKind::{Fault, Other, Poisoned};
use aclnn::host::HostDevice;
use aclnn::{ChannelNormOptions, Device, Result, RunningStatistics, Stream, Tensor, ops};

use crate::common::*;
use crate::on_checked;

const VECTOR_CORE_FAULT: i32 = 507_035;
const INTERNAL_ERROR: i32 = 507_000;

/// The result of a kernel that will fault. Nobody has noticed that yet.
fn doomed(host: &HostDevice, stream: &Stream) -> Result<Tensor<f32>> {
    let x = vector(stream, &[1f32, 2.0]);
    host.fault_kernel(1, VECTOR_CORE_FAULT);
    ops::adds(stream, &x, 1.0)
}

#[test]
fn a_polled_download_gives_the_fault_and_not_an_earlier_answer() {
    type Wait = fn(&Stream) -> Result<()>;
    let waits: [Wait; 3] = [
        |stream| {
            let event = stream.record()?;
            while !event.is_complete()? {}
            Ok(())
        },
        |stream| stream.record()?.synchronize(),
        |stream| {
            while !stream.is_idle()? {}
            Ok(())
        },
    ];
    for wait in waits {
        on_checked(|host, stream| {
            let mut buffer = stream.device().pinned::<f32>(2)?;
            stream.download_pinned(
                &ops::adds(stream, &vector(stream, &[5f32; 2]), 1.0)?,
                &mut buffer,
            )?;
            wait(stream)?;
            assert_eq!(buffer.as_slice()?, [6.0; 2]);

            stream.download_pinned(&doomed(host, stream)?, &mut buffer)?;
            wait(stream)?;
            assert_fails(buffer.as_slice(), Fault, &["507035"]);
            assert_fails(buffer.as_slice(), Poisoned, &["507035"]);
            assert_fails(buffer.as_mut_slice(), Poisoned, &["507035"]);
            let healthy = stream.device().stream()?;
            assert_fails(healthy.upload_pinned(&buffer, &mut healthy.empty(&[2])?), Poisoned, &[]);

            healthy.download_pinned(&vector(&healthy, &[7.0; 2]), &mut buffer)?;
            assert_eq!(buffer.as_slice()?, [7.0; 2]);
            Ok(())
        });
    }
}

#[test]
fn a_failed_result_stays_an_error_whatever_happens_next() {
    type Distraction = fn(Stream, &Stream) -> Result<()>;
    let distractions: [Distraction; 4] = [
        |_, healthy| healthy.device().trim(),
        |_, healthy| (0..300).try_for_each(|_| healthy.upload(&[1u8], &[1]).map(drop)),
        |_, healthy| healthy.synchronize(),
        // A new stream, which gets the failed one's C stream, does good work.
        |failed, healthy| {
            drop(failed);
            let next = healthy.device().stream()?;
            next.download(&ops::adds(&next, &vector(&next, &[1f32]), 1.0)?).map(drop)
        },
    ];
    for distraction in distractions {
        for keeps_the_stream in [true, false] {
            on_checked(|host, healthy| {
                let failing = healthy.device().stream()?;
                let y = doomed(host, &failing)?;
                healthy.wait(&failing.record()?)?;
                assert_fails(failing.synchronize(), Fault, &[]);
                let _kept = keeps_the_stream.then(|| failing.clone());
                distraction(failing, healthy)?;
                assert_fails(healthy.download(&y), Poisoned, &["507035", "depend"]);
                assert_fails(ops::adds(healthy, &y, 1.0), Poisoned, &["507035"]);
                Ok(())
            });
        }
    }
}

#[test]
fn a_fault_that_nobody_has_noticed_reaches_whoever_reads_what_came_of_it() {
    on_checked(|host, last| {
        let [failing, middle] = [last.device().stream()?, last.device().stream()?];
        let input = doomed(host, &failing)?;
        let (graph, captured) =
            middle.capture(|s| ops::adds(s, &ops::adds(s, &input, 1.0)?, 1.0))?;
        graph.replay(&middle)?;
        let mut mixed = vector(last, &[0f32; 3]);
        ops::copy_into(last, &captured, &mut mixed.view_mut().narrow(0, 1, 2)?)?;
        let unrelated = ops::adds(last, &vector(last, &[1f32]), 1.0)?;

        assert_fails(last.download(&mixed), Fault, &["507035"]);
        assert_fails(last.download(&mixed), Poisoned, &["507035"]);
        assert_eq!(last.download(&unrelated)?, [2.0]);
        middle.synchronize()
    });
}

#[test]
fn a_fault_that_only_a_streams_drop_saw_is_not_lost() {
    on_checked(|host, stream| {
        let y = doomed(host, &stream.device().stream()?)?;
        assert_fails(stream.download(&y), Poisoned, &["507035"]);
        Ok(())
    });
}

#[test]
fn what_succeeded_before_a_fault_and_what_it_only_read_stay_good() {
    on_checked(|host, healthy| {
        let failing = healthy.device().stream()?;
        let earlier = vector(&failing, &[3f32]);
        let mut input = vector(healthy, &[4f32]);
        let buffer = healthy.device().pinned::<f32>(1)?;
        failing.synchronize()?;
        host.fault_kernel(1, VECTOR_CORE_FAULT);
        ops::adds(&failing, &input, 1.0)?;
        failing.upload_pinned(&buffer, &mut failing.empty(&[1])?)?;
        assert_fails(failing.synchronize(), Fault, &[]);

        ops::adds_in_place(healthy, &mut input, 1.0)?;
        assert_eq!([healthy.download(&earlier)?, healthy.download(&input)?], [[3.0], [5.0]]);
        assert_eq!({ buffer }.as_mut_slice()?, [0.0]);
        Ok(())
    });
}

#[test]
fn only_overwriting_all_of_a_failed_result_makes_it_good_again() {
    type Overwrite = fn(&Stream, &mut Tensor<f32>) -> Result<()>;
    let overwrites: [Overwrite; 8] = [
        |s, y| s.transfer_into(&vector(&Device::host()?.stream()?, &[8f32; 2]), y),
        |s, y| ops::fill(s, y, 8.0),
        |s, y| {
            ops::arange_into(s, 1, 3, 1, y)
                .and_then(|()| ops::clamp_into(s, &y.try_clone(s)?, 8, 8, y))
        },
        |s, y| ops::rms_norm_into(s, &vector(s, &[1f32; 2]), &vector(s, &[8f32; 2]), 0.0, y),
        |s, y| ops::cat_into(s, &[vector(s, &[8f32]), vector(s, &[8f32])], 0, y),
        |s, y| s.upload_into(&[8.0; 2], y),
        |s, y| ops::adds_into(s, &vector(s, &[7f32; 2]), 1.0, y),
        |s, y| ops::copy_into(s, &vector(s, &[8f32]), y),
    ];
    for overwrite in overwrites {
        on_checked(|host, healthy| {
            let failing = healthy.device().stream()?;
            let mut y = doomed(host, &failing)?;
            assert_fails(failing.synchronize(), Fault, &[]);
            assert_fails(ops::adds_in_place(healthy, &mut y, 1.0), Poisoned, &[]);
            assert_fails(ops::softshrink_in_place(healthy, &mut y, 1.0), Poisoned, &[]);
            let half = &mut y.view_mut().narrow(0, 0, 1)?;
            assert_fails(healthy.upload_into(&[8.0], half), Poisoned, &[]);

            overwrite(healthy, &mut y)?;
            assert_eq!(healthy.download(&y)?, [8.0; 2]);
            Ok(())
        });
    }
}

#[test]
fn a_batch_norm_does_not_make_failed_running_statistics_good_again() {
    on_checked(|host, healthy| {
        let failing = healthy.device().stream()?;
        let mut failed = doomed(host, &failing)?;
        assert_fails(failing.synchronize(), Fault, &[]);
        let x = healthy.zeros::<f32>(&[3, 2])?;
        let train = |mean: &mut Tensor<f32>, variance: &mut Tensor<f32>| {
            let running = Some(RunningStatistics::new(mean, variance));
            ops::batch_norm_training(healthy, &x, running, &ChannelNormOptions::new())
        };
        let mut good = healthy.zeros(&[2])?;
        assert_fails(train(&mut failed, &mut good), Poisoned, &[]);
        assert_fails(train(&mut good, &mut failed), Poisoned, &[]);
        assert_fails(healthy.download(&failed), Poisoned, &[]);
        Ok(())
    });
}

#[test]
fn a_poisoned_stream_refuses_a_convolution_of_no_images() {
    on_checked(|host, healthy| {
        let x = healthy.zeros::<f32>(&[0, 1, 1, 1])?;
        let weight = healthy.zeros(&[1; 4])?;
        let failing = healthy.device().stream()?;
        let mut out = healthy.zeros(&[0, 1, 1, 1])?;
        doomed(host, &failing)?;
        assert_fails(failing.synchronize(), Fault, &[]);
        let outcome = ops::conv2d_into(&failing, &x, &weight, None, Default::default(), &mut out);
        assert_fails(outcome, Poisoned, &[]);
        Ok(())
    });
}

#[test]
fn a_graph_still_runs_after_a_stream_that_shares_its_workspace_or_replayed_it_failed() {
    on_checked(|host, healthy| {
        let failing = healthy.device().stream()?;
        let x = vector(healthy, &[1f32]);
        let (graph, y) = failing.capture(|s| ops::adds(s, &ops::adds(s, &x, 1.0)?, 1.0))?;
        graph.replay(&failing)?;
        doomed(host, &failing)?;
        assert_fails(failing.synchronize(), Fault, &[]);
        graph.replay(healthy)?;
        assert_eq!(healthy.download(&y)?, [3.0]);
        Ok(())
    });
}

#[test]
fn a_download_that_could_not_be_queued_does_not_leave_the_last_one_on_show() {
    on_checked(|host, stream| {
        let x = stream.upload(&[1, 2, 3, 4], &[2, 2])?;
        let mut buffer = stream.device().pinned(4)?;
        for function in ["aclrtMemcpyAsync", "aclnnInplaceCopyGetWorkspaceSize"] {
            stream.download_pinned(&x, &mut buffer)?;
            assert_refused(stream.download_pinned(&x.narrow(0, 0, 1)?, &mut buffer), &["elements"]);
            assert_eq!(buffer.as_slice()?, [1, 2, 3, 4]);

            assert!(host.fail_next(function, INTERNAL_ERROR));
            assert_fails(stream.download_pinned(&x.transpose(0, 1)?, &mut buffer), Other, &[]);
            assert_fails(buffer.as_slice(), Poisoned, &[function]);
        }
        Ok(())
    });
}

#[test]
fn a_run_that_could_not_be_queued_does_not_leave_the_last_answer_on_show() {
    on_checked(|host, stream| {
        let x = vector(stream, &[1f32]);
        let layers =
            |s: &Stream| ops::adds(s, &ops::softshrink(s, &ops::adds(s, &x, 1.0)?, 0.5)?, 2.0);
        let (plan, planned) = stream.plan(layers)?;
        let (graph, captured) = stream.capture(layers)?;
        let runs: [(&dyn Fn() -> Result<()>, _, _); 3] = [
            (&|| plan.run(stream), &planned, "aclnnAdds"),
            (&|| plan.run(stream), &planned, "aclnnSoftshrink"),
            (&|| graph.replay(stream), &captured, "aclmdlRIExecuteAsync"),
        ];
        for (run, y, function) in runs {
            run()?;
            assert!(host.fail_next(function, INTERNAL_ERROR));
            assert_fails(run(), Other, &[function]);
            assert_fails(stream.download(y), Poisoned, &[function]);
            run()?;
            assert_eq!(stream.download(y)?, [3.5]);
        }
        Ok(())
    });
}

#[test]
fn a_recording_whose_temporary_is_written_in_parts_still_runs_after_a_fault() {
    on_checked(|host, healthy| {
        let x = vector(healthy, &[1f32]);
        let twice = |s: &Stream| {
            let mut pair = s.empty(&[2])?;
            for half in 0..2 {
                ops::adds_into(s, &x, 1.0, &mut pair.view_mut().narrow(0, half, 1)?)?;
            }
            ops::adds(s, &pair, 1.0)
        };
        let (plan, planned) = healthy.plan(twice)?;
        let (graph, captured) = healthy.capture(twice)?;
        let failing = healthy.device().stream()?;
        host.fault_kernel(1, VECTOR_CORE_FAULT);
        plan.run(&failing).and(graph.replay(&failing))?;
        assert_fails(failing.synchronize(), Fault, &[]);
        plan.run(healthy).and(graph.replay(healthy))?;
        assert_eq!([healthy.download(&planned)?, healthy.download(&captured)?], [[3.0; 2]; 2]);
        Ok(())
    });
}

#[test]
fn a_plan_with_a_failed_input_is_refused_whole_and_keeps_its_state() {
    on_checked(|host, healthy| {
        let input = doomed(host, &healthy.device().stream()?)?;
        let mut state = vector(healthy, &[5f32]);
        let (plan, _) = healthy.plan(|s| {
            ops::adds_in_place(s, &mut state, 1.0)?;
            ops::adds(s, &input, 1.0)
        })?;
        assert_fails(plan.run(healthy), Poisoned, &["507035"]);
        assert_eq!(healthy.download(&state)?, [5.0]);
        Ok(())
    });
}

#[test]
fn a_fault_that_an_operators_own_synchronise_receives_is_not_lost() {
    const OPERATOR_RUNTIME_ERROR: i32 = 361_001;
    for status in [VECTOR_CORE_FAULT, OPERATOR_RUNTIME_ERROR] {
        on_checked(|host, stream| {
            let y = ops::adds(stream, &vector(stream, &[1f32]), 1.0)?;
            assert!(host.fail_next("aclnnSoftshrink", status));
            assert!(ops::softshrink(stream, &y, 1.0).is_err());
            assert_fails(stream.device().stream()?.download(&y), Poisoned, &[&status.to_string()]);
            Ok(())
        });
    }
}
