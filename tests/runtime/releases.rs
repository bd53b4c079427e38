//! Each handle is released exactly once, and a launch costs only the calls that it needs.

use aclnn::{AdamaxParams, Philox, Result, Stream, ops};

use crate::common::*;
use crate::{calls, on_checked};

#[test]
fn ten_thousand_calls_some_refused_leave_nothing_and_keep_memory_flat() {
    const FAILING: [&str; 4] =
        ["aclCreateTensor", "aclCreateScalar", "aclnnAddsGetWorkspaceSize", "aclnnAdds"];
    on_checked(|host, stream| {
        let x = stream.zeros::<f32>(&[40, 3])?;
        let round = |index: usize| -> Result<()> {
            let rows = x.narrow(0, 0, index % 40)?;
            ops::softshrink(stream, &ops::cdist(stream, &rows, &x, 2.0)?, 0.5)?;
            assert!(ops::softshrink(stream, &x, -1.0).is_err());
            // This one gets as far as CANN: one of its descriptors, phase 1 or phase 2 fails.
            let mut out = stream.empty(&[40, 3])?;
            let function = FAILING[index % FAILING.len()];
            assert!(host.fail_next(function, 161_002));
            let error = ops::adds_into(stream, &x, 1.0, &mut out).unwrap_err();
            assert!(error.to_string().starts_with(&format!("{function} ")), "{function}: {error}");
            Ok(())
        };
        (0..80).try_for_each(round)?;
        let warm = host.live();
        (0..2500).try_for_each(round)?;
        assert_eq!((host.live(), warm.descriptors, warm.executors, warm.events), (warm, 0, 0, 0));
        Ok(())
    });
}

#[test]
fn a_plans_executor_is_released_once_however_it_was_used() {
    for runs in [0, 1, 3] {
        on_checked(|host, stream| {
            let [x, none] = [3, 0].map(|length| stream.zeros::<f32>(&[length, 7]).unwrap());
            let (plan, _) = stream.plan(|s| ops::adds(s, &x, 1.0))?;
            let (idle, _) = stream.plan(|s| ops::adds(s, &none, 1.0))?;
            assert_eq!((idle.workspace_size(), host.live().executors), (0, 2));
            (0..runs).try_for_each(|_| plan.run(stream).and(idle.run(stream)))?;
            drop((plan, idle));
            let counts = ["aclnnAddsGetWorkspaceSize", "aclnnAdds", "aclDestroyAclOpExecutor"]
                .map(|name| calls(host, name));
            assert_eq!(counts, [2, 2 * runs, 2]);
            Ok(())
        });
    }
}

#[test]
fn three_thousand_graphs_leak_nothing() {
    on_checked(|host, stream| {
        let (x, mut warm) = (vector(stream, &[1f32]), None);
        for _ in 0..3000 {
            stream.capture(|s| ops::adds(s, &x, 1.0))?.0.replay(stream)?;
            assert!(stream.capture(|s| s.download(&ops::adds(s, &x, 1.0)?)).is_err());
            assert_eq!(*warm.get_or_insert(host.live()), host.live());
        }
        Ok(())
    });
}

#[test]
fn a_graph_of_a_hundred_operators_replays_with_one_c_launch() {
    on_checked(|host, stream| {
        let x = vector(stream, &[0i32]);
        let (graph, y) = stream
            .capture(|s| (1..100).try_fold(ops::adds(s, &x, 1)?, |y, _| ops::adds(s, &y, 1)))?;
        let before = host.calls();
        graph.replay(stream)?;
        let mut new = host.calls();
        new.retain(|name, count| {
            before.get(name) != Some(count) && *name != "aclrtGetCurrentContext"
        });
        assert_eq!(Vec::from_iter(new), [("aclmdlRIExecuteAsync", 1)]);
        assert_eq!(stream.download(&y)?, [100]);
        Ok(())
    });
}

fn every_allocating_operator(stream: &Stream) -> Result<()> {
    let (philox, [mut x, mut m, mut v]) =
        (Philox { seed: 1, offset: 0 }, [(); 3].map(|()| stream.zeros::<f32>(&[8, 8]).unwrap()));
    let distances =
        ops::cdist(stream, &ops::adds(stream, &x, 1.0)?, &ops::softshrink(stream, &x, 1.0)?, 2.0)?;
    let grad = ops::cdist_backward(stream, &m, &x, &v, &distances, 2.0)?;
    let grad = ops::softshrink_backward(
        stream,
        &grad,
        &ops::contiguous(stream, &x.transpose(0, 1)?)?,
        1.0,
    )?;
    ops::adds(stream, &ops::cast::<i32>(stream, &x)?, 0.5)?;
    ops::bernoulli::<u8>(stream, &[8], 0.5, philox).and(ops::bernoulli_tensor::<u8>(
        stream,
        &[8, 8],
        &x,
        philox,
    ))?;
    ops::apply_adamax(stream, &mut x, &mut m, &mut v, &grad, &AdamaxParams::default())
}

#[test]
fn the_warm_path_neither_allocates_nor_waits_nor_looks_anything_up() {
    on_checked(|host, stream| {
        every_allocating_operator(stream)?;
        let before = host.calls();
        (0..20).try_for_each(|_| every_allocating_operator(stream))?;
        let wasteful = ["Malloc", "Free", "Event", "Synchronize", "Query", "dlsym", "SetCurrent"];
        for (name, count) in host.calls() {
            assert!(
                before.get(name) == Some(&count)
                    || !wasteful.iter().any(|word| name.contains(word)),
                "{name}"
            );
        }
        assert_eq!(calls(host, "aclnnCdist"), 21);
        stream.download(&vector(stream, &[1]))?;
        assert!(
            host.calls().keys().all(|name| !name.contains("Event")),
            "one stream needs no event"
        );
        Ok(())
    });
}

#[test]
fn a_stream_waits_for_another_once_and_then_knows() {
    on_checked(|host, stream| {
        let (x, other) = (vector(stream, &[1f32]), stream.device().stream()?);
        let kept = (0..5).map(|_| ops::softshrink(&other, &x, 0.5)).collect::<Result<Vec<_>>>()?;
        assert_eq!(
            ["aclrtStreamWaitEvent", "aclrtSynchronizeStream"].map(|name| calls(host, name)),
            [1, 0]
        );
        assert_eq!(other.download(&kept[4])?, [0.5]);
        Ok(())
    });
}
