//! Graphs of one stream share their temporaries, and never their results.

use aclnn::ErrorKind::{Capture, Fault};
use aclnn::host::{HostDevice, Schedule};
use aclnn::{Device, Graph, Result, Stream, Tensor, ops};

use crate::common::*;
use crate::{MIB, calls, on_checked};

const ROW: usize = 4096;

/// For each of the first rows of `x`, the sum of `x + 3`. It has two temporaries of their size.
fn model(s: &Stream, x: &Tensor<f32>, rows: usize) -> Result<Tensor<f32>> {
    let first = ops::adds(s, &x.narrow(0, 0, rows)?, 1.0)?;
    let hidden = (0..2).try_fold(first, |y, _| ops::adds(s, &y, 1.0))?;
    ops::sum(s, &hidden, &[1])
}

#[test]
fn graphs_for_many_batch_sizes_take_a_few_times_the_peak_of_the_largest() -> Result<()> {
    const MOST_ROWS: usize = 64;
    let peak = 2 * MOST_ROWS * ROW * size_of::<f32>();
    for is_ascending in [true, false] {
        let stream = Device::from_host(&HostDevice::new(Schedule::Eager))?.stream()?;
        let x = stream.zeros::<f32>(&[MOST_ROWS, ROW])?;
        model(&stream, &x, MOST_ROWS)?;
        let before = stream.device().pool_stats().in_use;
        let sizes = (1..=MOST_ROWS).map(|n| if is_ascending { n } else { MOST_ROWS + 1 - n });
        let graphs = sizes.map(|rows| stream.capture(|s| model(s, &x, rows)));
        let graphs = graphs.collect::<Result<Vec<_>>>()?;
        // Unshared, they would take 32 times the peak.
        let held = stream.device().pool_stats().in_use - before;
        assert!(held <= 4 * peak, "{held}");

        graphs.iter().try_for_each(|(graph, _)| graph.replay(&stream))?;
        for (_, sums) in &graphs {
            assert!(stream.download(sums)?.iter().all(|&sum| sum == 3.0 * ROW as f32));
        }
        drop(graphs);
        assert_eq!(stream.device().pool_stats().in_use, before);
    }
    Ok(())
}

/// `x + 4 * step`. Its result has the size of its temporaries.
fn capture_chain(stream: &Stream, x: &Tensor<f32>, step: f32) -> Result<(Graph, Tensor<f32>)> {
    stream.capture(|s| (0..3).try_fold(ops::adds(s, x, step)?, |y, _| ops::adds(s, &y, step)))
}

#[test]
fn a_result_outlasts_the_replays_of_the_other_graphs_on_any_stream() {
    on_checked(|_, stream| {
        let streams = [stream.clone(), stream.device().stream()?];
        let x = vector(stream, &[0f32; 100]);
        let graphs = [1.0, 2.0, 3.0, 4.0].map(|step| capture_chain(stream, &x, step).unwrap());
        assert_fails(stream.download(&graphs[3].1), Capture, &["has not run yet"]);
        for round in 0..2 {
            for (index, (graph, _)) in graphs.iter().enumerate().rev() {
                graph.replay(&streams[(index + round) % 2])?;
            }
        }
        let results = graphs.map(|(_, y)| y);
        for (y, want) in results.iter().zip([4.0, 8.0, 12.0, 16.0]) {
            assert_eq!(stream.download(y)?, [want; 100]);
        }
        Ok(())
    });
}

#[test]
fn a_graph_that_writes_into_its_outputs_shares_without_a_copy() {
    on_checked(|host, stream| {
        let x = stream.zeros::<f32>(&[MIB / 4])?;
        let mut y = stream.zeros::<f32>(&[MIB / 4])?;
        let mut capture = || stream.capture(|s| ops::neg_into(s, &ops::neg(s, &x)?, &mut y));
        let _first = capture()?;
        let before = stream.device().pool_stats().in_use;
        let _second = capture()?;
        assert_eq!(stream.device().pool_stats().in_use, before);
        assert_eq!(calls(host, "aclrtMemcpyAsync"), 0);

        // Those of another stream are meant to overlap with these.
        let _third = stream.device().stream()?.capture(|s| ops::neg(s, &x).map(drop))?;
        assert!(stream.device().pool_stats().in_use >= before + MIB);
        Ok(())
    });
}

#[test]
fn a_failed_replay_harms_no_graph_that_shares_with_it() {
    on_checked(|host, stream| {
        let x = vector(stream, &[0f32; 100]);
        let (first, second) = (capture_chain(stream, &x, 1.0)?, capture_chain(stream, &x, 2.0)?);
        second.0.replay(stream)?;
        stream.synchronize()?;
        let failing = stream.device().stream()?;
        host.fault_kernel(1, 507_035);
        first.0.replay(&failing)?;
        assert_fails(failing.synchronize(), Fault, &[]);
        assert_eq!(stream.download(&second.1)?, [8.0; 100]);
        second.0.replay(stream)?;
        assert_eq!(stream.download(&second.1)?, [8.0; 100]);
        Ok(())
    });
}

#[test]
fn a_tensor_that_leaves_an_unfinished_capture_cannot_reach_shared_memory() {
    on_checked(|_, stream| {
        const WORDS: &[&str] = &["had not succeeded yet"];
        let x = vector(stream, &[0f32; 100]);
        let (earlier, y) = capture_chain(stream, &x, 1.0)?;

        let mut escaped = None;
        let failed = stream.capture(|s| {
            escaped = Some(ops::adds(s, &x, 1.0)?);
            s.synchronize()
        });
        assert_fails(failed, Capture, &["synchronize"]);
        let mut escaped = escaped.unwrap();
        earlier.replay(stream)?;
        assert_fails(stream.download(&escaped), Capture, WORDS);
        assert_fails(stream.upload_into(&[1.0; 100], &mut escaped), Capture, WORDS);

        let used_too_early = stream.capture(|s| {
            let result = ops::adds(s, &x, 1.0)?;
            let read = || assert_fails(stream.download(&result), Capture, WORDS);
            std::thread::scope(|scope| scope.spawn(read).join().unwrap());
            Ok(result)
        });
        assert_fails(used_too_early, Capture, WORDS);

        let nested = stream.capture(|s| {
            let result = ops::adds(s, &x, 1.0)?;
            stream.plan(|s| ops::neg(s, &result))
        });
        assert_fails(nested, Capture, WORDS);
        assert_eq!(stream.download(&y)?, [4.0; 100]);
        Ok(())
    });
}
