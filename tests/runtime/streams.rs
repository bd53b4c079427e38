//! The C streams behind our streams, and threads that launch at once.

use std::sync::mpsc::channel;
use std::time::Duration;

use aclnn::{ErrorKind, Result, Stream, ops};

use crate::common::*;
use crate::{MIB, PATIENCE, calls, on_checked, wait_until};

#[test]
fn a_dropped_streams_c_stream_outlives_the_waits_on_it_and_serves_the_next() {
    type Wait = fn(&Stream, &Stream) -> Result<()>;
    let waits: [Wait; 2] = [
        |main, side| ops::adds(main, &vector(side, &[1f32]), 1.0).map(drop),
        |main, side| main.wait(&side.record()?),
    ];
    for wait in waits {
        on_checked(|host, main| {
            for _ in 0..10 {
                wait(main, &main.device().stream()?)?;
                main.capture(|s| s.zeros::<u8>(&[1]))?;
            }
            assert_eq!((host.live().streams, calls(host, "aclrtDestroyStream")), (2, 0));
            main.synchronize()
        });
    }
}

#[test]
fn a_failed_streams_c_stream_serves_the_next_too() {
    on_checked(|host, healthy| {
        for _ in 0..10 {
            let failing = healthy.device().stream()?;
            assert_eq!(failing.download(&vector(&failing, &[1]))?, [1]);
            host.fault_kernel(1, 507_035);
            ops::adds(&failing, &failing.zeros::<f32>(&[1])?, 1.0)?;
            assert_fails(failing.synchronize(), ErrorKind::Fault, &[]);
        }
        assert_eq!(host.live().streams, 2);
        Ok(())
    });
}

#[test]
fn streams_ask_for_fast_launches() {
    on_checked(|host, _| {
        assert_eq!(host.fast_launch_streams(), 1);
        Ok(())
    });
}

#[test]
fn events_in_the_wrong_order_are_refused_even_with_no_work_between_them() {
    on_checked(|host, stream| {
        let [first, second] = [stream.record()?, stream.record()?];
        assert_refused(first.elapsed_since(&second), &["elapsed_since", "start", "later"]);
        assert_eq!(calls(host, "aclrtEventElapsedTime"), 0);
        assert!(second.elapsed_since(&first)? < PATIENCE);
        assert_eq!(first.elapsed_since(&first)?, Duration::ZERO);
        Ok(())
    });
}

#[test]
fn a_full_stream_does_not_stall_the_others() {
    on_checked(|host, full| {
        let other = full.device().stream()?;
        let mut count = full.zeros::<i32>(&[1])?;
        let paused = host.pause();
        let (done, is_done) = channel();
        let other_result = std::thread::scope(|scope| {
            let filler =
                scope.spawn(|| (0..3000).try_for_each(|_| ops::adds_in_place(full, &mut count, 1)));
            wait_until(|| host.blocked_calls() > 0);
            let bystander = scope.spawn(|| {
                let third = other.device().stream()?;
                let y = ops::adds(&other, &ops::adds(&third, &vector(&other, &[1f32]), 1.0)?, 1.0)?;
                other.record()?;
                done.send(()).unwrap();
                Result::Ok(y)
            });
            let was_stalled = is_done.recv_timeout(PATIENCE).is_err();
            drop(paused);
            assert!(!was_stalled);
            filler.join().unwrap().and(bystander.join().unwrap())
        })?;
        assert_eq!(
            (other.download(&other_result)?, other.download(&count)?),
            (vec![3.0], vec![3000])
        );
        Ok(())
    });
}

#[test]
fn a_reader_follows_a_write_that_is_still_on_its_way_to_a_full_stream() {
    on_checked(|host, full| {
        let other = full.device().stream()?;
        let mut count = full.zeros::<i32>(&[1])?;
        // A graph writes the tensor without borrowing it.
        let (graph, ()) = full.capture(|s| ops::adds_in_place(s, &mut count, 1))?;
        let paused = host.pause();
        let seen = std::thread::scope(|scope| {
            let filler = scope.spawn(|| (0..3000).try_for_each(|_| graph.replay(full)));
            wait_until(|| host.blocked_calls() > 0);
            let begun = calls(host, "aclmdlRIExecuteAsync") as i32;
            let reader = scope.spawn(|| ops::adds(&other, &count, 0));
            // Time for the reader to overtake the blocked replay, if it could.
            std::thread::sleep(Duration::from_millis(50));
            drop(paused);
            filler.join().unwrap()?;
            Result::Ok(other.download(&reader.join().unwrap()?)?[0] - begun)
        })?;
        assert!(seen >= 0, "{seen}");
        Ok(())
    });
}

#[test]
fn threads_that_replay_graphs_of_one_tensor_on_their_own_streams_lose_no_update() {
    on_checked(|_, stream| {
        let mut count = stream.zeros::<i32>(&[1])?;
        let capture = |_| Ok(stream.capture(|s| ops::adds_in_place(s, &mut count, 1))?.0);
        let graphs = (0..4).map(capture).collect::<Result<Vec<_>>>()?;
        let replay = |graph: &aclnn::Graph| {
            for _ in 0..20 {
                let own = stream.device().stream()?;
                (0..25).try_for_each(|_| graph.replay(&own))?;
                own.capture(|s| s.zeros::<u8>(&[1]))?;
            }
            Result::Ok(())
        };
        std::thread::scope(|scope| {
            let threads: Vec<_> =
                graphs.iter().map(|graph| scope.spawn(|| replay(graph))).collect();
            threads.into_iter().try_for_each(|thread| thread.join().unwrap())
        })?;
        assert_eq!(stream.download(&count)?, [4 * 20 * 25]);
        Ok(())
    });
}

#[test]
fn a_wait_that_cann_refuses_is_made_on_the_host() {
    for function in ["aclrtCreateEventExWithFlag", "aclrtRecordEvent", "aclrtStreamWaitEvent"] {
        on_checked(|host, stream| {
            let other = stream.device().stream()?;
            let x = ops::adds(&other, &vector(&other, &[1]), 1)?;
            assert!(host.fail_next(function, 207_007));
            let y = ops::adds(stream, &x, 1)?;
            assert_eq!(calls(host, "aclrtSynchronizeStream"), 1);
            assert_eq!(stream.download(&y)?, [3]);
            Ok(())
        });
    }
}

#[test]
fn finished_uploads_do_not_count_as_in_flight() {
    on_checked(|host, stream| {
        for _ in 0..255 {
            stream.upload(&[1f32], &[1])?;
        }
        stream.synchronize()?;
        for _ in 0..2 {
            stream.upload(&[0u8; 65536], &[65536])?;
        }
        assert_eq!(calls(host, "aclrtSynchronizeStream"), 1);
        Ok(())
    });
}

#[test]
fn one_streams_uploads_do_not_hold_up_anothers() {
    on_checked(|host, stream| {
        let other = stream.device().stream()?;
        for stream in [stream, &other] {
            (0..250).try_for_each(|_| stream.upload(&[1f32], &[1]).map(drop))?;
        }
        assert_eq!(calls(host, "aclrtSynchronizeStream"), 0);
        Ok(())
    });
}

#[test]
fn a_large_download_asks_for_the_next_piece_while_it_still_holds_the_last() {
    on_checked(|host, stream| {
        let x = stream.zeros::<u8>(&[32 * MIB + 1])?;
        assert!(stream.download(&x)?.iter().all(|&byte| byte == 0));
        assert_eq!(calls(host, "aclrtMemcpyAsync"), 5);
        // Two pieces of 8 MiB in turn, and the last byte's page.
        assert_eq!(host.live().pinned_bytes, 2 * 8 * MIB + 4096);
        Ok(())
    });
}
