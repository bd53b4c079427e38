//! Plans and graphs.

use std::panic::{AssertUnwindSafe, catch_unwind};

use aclnn::ErrorKind::Capture;
use aclnn::{AdamaxParams, Philox, Result, Stream, Tensor, ops};

use crate::common::*;

/// Several launches with temporaries, a fill and a cast: `|trunc(x + 0.5)| + 1` for each element.
fn chain(s: &Stream, x: &Tensor<i32>) -> Result<Tensor<f32>> {
    let column = ops::cast::<f32>(s, &ops::adds(s, x, 0.5)?)?;
    let mut origin = s.zeros(&[1, 1])?;
    let distances = ops::cdist(s, &column.reshape(&[2, 1])?, &origin, 1.0)?;
    // A run that did not zero it again would show.
    ops::adds_in_place(s, &mut origin, 100.0)?;
    ops::adds(s, &distances, 1.0)
}

#[test]
fn plans_and_graphs_see_new_data_on_each_run_on_any_stream() -> Result<()> {
    let (stream, other) = (checked_stream(), checked_stream());
    let mut x = stream.zeros(&[2])?;
    let ((plan, planned), (graph, captured)) =
        (stream.plan(|s| chain(s, &x))?, stream.capture(|s| chain(s, &x))?);
    let (nested, ()) = stream.capture(|s| plan.run(s))?;
    for (value, runner) in [(3, &stream), (8, &other), (20, &other)] {
        stream.upload_into(&[value, -value], &mut x)?;
        if value == 20 {
            nested.replay(runner)?
        } else {
            plan.run(runner)?
        }
        graph.replay(runner)?;
        let want = [value as f32 + 1.0, value as f32];
        assert_eq!([stream.download(&planned)?, stream.download(&captured)?], [want; 2]);
    }
    Ok(())
}

#[test]
fn recording_runs_nothing_and_keeps_dropped_inputs_alive() -> Result<()> {
    let stream = checked_stream();
    let (x, mut y) = (vector(&stream, &[1f32; 64]), stream.zeros(&[64])?);
    let (plan, ()) = stream.plan(|s| ops::adds_into(s, &x, 1.0, &mut y))?;
    let (graph, ()) = stream.capture(|s| ops::adds_into(s, &x, 2.0, &mut y))?;
    drop(x);
    let _usurper = vector(&stream, &[50f32; 64]);
    assert_eq!(stream.download(&y)?, [0.0; 64]);
    plan.run(&stream)?;
    drop(plan);
    assert_eq!(stream.download(&y)?, [2.0; 64]);
    graph.replay(&stream)?;
    drop(graph);
    assert_eq!(stream.download(&y)?, [3.0; 64]);
    Ok(())
}

#[test]
fn a_plan_of_a_call_that_this_thread_has_made_plans_again_and_says_so() -> Result<()> {
    let stream = checked_stream();
    let mut x = stream.zeros::<f32>(&[5])?;
    let (fresh, ()) = stream.plan(|s| ops::adds_in_place(s, &mut x, 1.0))?;
    ops::adds_in_place(&stream, &mut x, 1.0)?;
    let (cached, ()) = stream.plan(|s| ops::adds_in_place(s, &mut x, 1.0))?;
    for _ in 0..3 {
        fresh.run(&stream)?;
        cached.run(&stream)?;
    }
    assert_eq!(stream.download(&x)?, [7.0; 5]);
    if is_cpu(&stream) {
        assert_eq!((fresh.is_repeatable(), cached.is_repeatable()), (true, false));
        assert!(
            fresh.workspace_size() >= 16 << 20 && cached.workspace_size() == fresh.workspace_size()
        );
    } else {
        aclnn_testkit::skip("npu", "only the host is known to cache this call");
    }
    Ok(())
}

#[test]
fn what_cannot_be_recorded_is_refused_with_the_reason_and_the_stream_stays_usable() -> Result<()> {
    let (stream, philox) = (checked_stream(), Philox { seed: 1, offset: 0 });
    let [mut var, mut m, mut v, x] = [(); 4].map(|()| vector(&stream, &[0.5f32]));
    let (graph, _) = stream.capture(|s| ops::adds(s, &x, 1.0))?;
    let mut refusals = |s: &Stream| {
        assert_fails(
            ops::bernoulli::<u8>(s, &[1], 0.5, philox),
            Capture,
            &["bernoulli", "one mask"],
        );
        assert_fails(ops::bernoulli_tensor::<u8>(s, &[1], &x, philox), Capture, &["one mask"]);
        assert_fails(
            ops::apply_adamax(s, &mut var, &mut m, &mut v, &x, &AdamaxParams::default()),
            Capture,
            &["one learning rate"],
        );
        assert_fails(s.download(&x), Capture, &["download"]);
        assert_fails(s.upload(&[1], &[1]), Capture, &["upload"]);
        assert_fails(s.synchronize(), Capture, &["synchronize"]);
        assert_fails(s.record(), Capture, &["record"]);
        assert_fails(graph.replay(s), Capture, &["replay"]);
        assert_fails(s.capture(|_| Ok(())), Capture, &["capture"]);
        assert_fails(s.plan(|_| Ok(())), Capture, &["plan"]);
        ops::adds(s, &x, 1.0)
    };
    let ((plan, planned), (graph, captured)) =
        (stream.plan(&mut refusals)?, stream.capture(&mut refusals)?);
    plan.run(&stream).and(graph.replay(&stream))?;
    assert_eq!([stream.download(&planned)?, stream.download(&captured)?], [[1.5]; 2]);
    Ok(())
}

#[test]
fn an_error_or_a_panic_ends_a_recording_cleanly() -> Result<()> {
    let stream = checked_stream();
    let mut x = vector(&stream, &[1f32]);
    let mut spoil = |s: &Stream, panics: bool| {
        ops::adds_in_place(s, &mut x, 1.0)?;
        if panics {
            std::panic::resume_unwind(Box::new("the user's panic"));
        }
        s.download(&x)
    };
    assert_fails(stream.capture(|s| spoil(s, false)), Capture, &["download"]);
    assert_fails(stream.plan(|s| spoil(s, false)), Capture, &["download"]);
    assert!(catch_unwind(AssertUnwindSafe(|| stream.capture(|s| spoil(s, true)))).is_err());
    assert!(catch_unwind(AssertUnwindSafe(|| stream.plan(|s| spoil(s, true)))).is_err());
    assert_eq!(stream.download(&x)?, [1.0]);
    Ok(())
}

#[test]
fn a_recording_stream_that_escapes_is_refused() -> Result<()> {
    let stream = checked_stream();
    let x = vector(&stream, &[1f32]);
    let (_graph, captured) = stream.capture(|s| Ok(s.clone()))?;
    let (_plan, planned) = stream.plan(|s| {
        let elsewhere =
            std::thread::scope(|scope| scope.spawn(|| ops::adds(s, &x, 1.0)).join().unwrap());
        assert_fails(elsewhere, Capture, &["another thread's"]);
        Ok(s.clone())
    })?;
    assert_fails(ops::adds(&captured, &x, 1.0), Capture, &["ended"]);
    assert_fails(ops::adds(&planned, &x, 1.0), Capture, &["finished"]);
    Ok(())
}
