//! Where a stream's time goes.

use std::time::Duration;

use aclnn::{ErrorKind, Profile, Stream, ops};

use crate::common::*;
use crate::{calls, on_checked, wait_until};

fn counts(profile: &Profile) -> Vec<(&str, &str, u64)> {
    let rows = profile.rows().iter();
    let mut counts: Vec<_> = rows.map(|row| (row.work, &row.operands[..], row.calls)).collect();
    counts.sort();
    counts
}

#[test]
fn a_profile_counts_all_of_its_streams_work_by_kind_and_shape() {
    on_checked(|_, stream| {
        let other = stream.device().stream()?;
        let (profile, (graph, values)) = stream.profile(|s| {
            let mut x = s.upload(&[1f32, -2.0], &[2])?;
            let zeros = s.zeros::<f32>(&[3, 1])?;
            ops::abs(s, &zeros)?;
            ops::abs(stream, &x)?;
            ops::neg(&other, &x)?;
            let (plan, _) = s.plan(|s| ops::abs(s, &x))?;
            plan.run(s)?;
            let (graph, ()) = s.capture(|s| ops::adds_in_place(s, &mut x, 1.0))?;
            (0..3).try_for_each(|_| graph.replay(s))?;
            Ok((graph, s.download(&x)?))
        })?;
        assert_eq!(values, [4.0, 1.0]);
        let graph_name = &profile.rows().iter().find(|row| row.work == "replay").unwrap().operands;
        let number = graph_name.strip_prefix("graph ").unwrap();
        assert!(format!("{graph:?}").starts_with(&format!("Graph(number {number},")));
        let expected = [
            ("aclnnAbs", "[2] -> [2]", 2),
            ("aclnnAbs", "[3, 1] -> [3, 1]", 1),
            ("download", "8 bytes", 1),
            ("fill", "12 bytes", 1),
            ("replay", graph_name, 3),
            ("upload", "8 bytes", 1),
        ];
        assert_eq!(counts(&profile), expected);
        assert!(profile.rows().is_sorted_by(|a, b| a.time >= b.time));
        assert!(
            Duration::ZERO < profile.device_time() && profile.device_time() <= profile.elapsed()
        );
        Ok(())
    });
}

#[test]
fn a_long_profile_holds_few_events_and_none_is_made_outside_one() {
    on_checked(|host, stream| {
        let mut x = vector(stream, &[0]);
        let (profile, ()) = stream.profile(|s| {
            (0..3000).try_for_each(|_| ops::adds_in_place(s, &mut x, 1))?;
            assert!(host.live().events <= 1024, "{:?}", host.live());
            Ok(())
        })?;
        assert_eq!(counts(&profile), [("aclnnInplaceAdds", "-> [1]", 3000)]);
        assert_eq!((host.live().events, calls(host, "aclrtRecordEvent")), (0, 6000));
        ops::adds_in_place(stream, &mut x, 1)?;
        assert_eq!((stream.item(&x)?, calls(host, "aclrtRecordEvent")), (3001, 6000));
        Ok(())
    });
}

#[test]
fn a_profile_that_fails_says_why_and_leaves_the_stream_as_it_was() {
    on_checked(|host, stream| {
        let mut x = vector(stream, &[0]);
        let mut count = |s: &Stream| ops::adds_in_place(s, &mut x, 1);
        assert_refused(stream.profile(|s| s.profile(&mut count)), &["profile", "already"]);
        assert_fails(stream.capture(|s| s.profile(&mut count)), ErrorKind::Capture, &["profile"]);
        for function in ["aclrtCreateEventExWithFlag", "aclrtRecordEvent", "aclrtEventElapsedTime"]
        {
            assert!(host.fail_next(function, 500_000));
            let error = stream.profile(&mut count).unwrap_err();
            assert!(error.to_string().contains(function), "{error}");
        }
        assert_eq!(stream.profile(&mut count)?.0.rows().len(), 1);
        assert_eq!(stream.item(&x)?, 4);

        let failing = stream.device().stream()?;
        host.fault_kernel(1, 507_035);
        assert_fails(failing.profile(|s| ops::abs(s, &x)), ErrorKind::Fault, &[]);
        Ok(())
    });
}

#[test]
fn a_profile_leaves_out_what_another_thread_launches_while_it_waits_for_the_stream() {
    on_checked(|host, stream| {
        let x = vector(stream, &[1f32]);
        let mut y = ops::neg(stream, &x)?;
        stream.synchronize()?;
        let paused = host.pause();
        let (profile, _) = std::thread::scope(|scope| {
            let profiling = scope.spawn(|| stream.profile(|s| ops::abs(s, &x)));
            wait_until(|| host.blocked_calls() == 1);
            ops::neg_into(stream, &x, &mut y).unwrap();
            drop(paused);
            profiling.join().unwrap()
        })?;
        assert_eq!(counts(&profile), [("aclnnAbs", "[1] -> [1]", 1)]);
        Ok(())
    });
}
