//! Collectives among other work: streams, threads, graphs and drops.

use std::sync::mpsc::channel;
use std::sync::{Barrier, Mutex};
use std::time::Duration;

use aclnn::collective::Communicator;
use aclnn::collective::Reduce::Sum;
use aclnn::host::Schedule;
use aclnn::{Result, ops};

use super::{communicators, hosts, on_ranks};
use crate::common::*;
use crate::{PATIENCE, calls, wait_until};

#[test]
fn a_collective_is_ordered_with_its_tensors_uses_on_other_streams_and_needs_no_synchronise() {
    on_ranks(3, |host, comm, stream| {
        let (before, after) = (comm.device().stream()?, comm.device().stream()?);
        let mut x = ops::adds(&before, &vector(&before, &[1, 2]), comm.rank() as i32)?;
        let mut y = before.zeros::<i32>(&[2])?;
        let old_y = ops::adds(&before, &y, 7)?;
        comm.all_reduce_into(stream, &x, Sum, &mut y)?;
        ops::fill(&after, &mut x, -1)?;
        let z = ops::adds(&after, &y, 100)?;
        assert_eq!(calls(host, "aclrtSynchronizeStream"), 0);
        assert_eq!((after.download(&z)?, after.download(&old_y)?), (vec![106, 109], vec![7, 7]));
        Ok(())
    });
}

#[test]
fn calls_on_two_streams_take_turns_even_with_no_tensor_in_common() {
    on_ranks(2, |host, comm, stream| {
        let other = comm.device().stream()?;
        let (a, b) = (vector(stream, &[1]), vector(&other, &[10, 20]));
        let first = comm.all_reduce(stream, &a, Sum)?;
        assert_eq!(calls(host, "aclrtStreamWaitEvent"), 0);
        let second = comm.all_reduce(&other, &b, Sum)?;
        assert_eq!(calls(host, "aclrtStreamWaitEvent"), 1);
        assert_eq!((other.download(&second)?, stream.download(&first)?), (vec![20, 40], vec![2]));
        Ok(())
    });
}

#[test]
fn a_dropped_operand_is_not_reused_or_freed_under_its_collective() {
    on_ranks(2, |_, comm, stream| {
        let other = comm.device().stream()?;
        let y = comm.all_reduce(stream, &vector(stream, &[1i32; 300]), Sum)?;
        drop(comm.all_gather(stream, &y)?);
        let fresh = [vector(&other, &[5i32; 300]), vector(stream, &[6i32; 600])];
        comm.device().trim()?;
        assert_eq!(other.download(&fresh[0])?, [5; 300]);
        assert_eq!(other.download(&fresh[1])?, [6; 600]);
        assert_eq!(other.download(&y)?, [2; 300]);
        Ok(())
    });
}

#[test]
fn a_training_loop_that_never_synchronises_stops_allocating() {
    on_ranks(2, |host, comm, stream| {
        let x = vector(stream, &[1f32; 1000]);
        let step = || comm.all_reduce(stream, &ops::adds(stream, &x, 1.0)?, Sum).map(drop);
        (0..3).try_for_each(|_| step())?;
        let warm = calls(host, "aclrtMalloc");
        (0..100).try_for_each(|_| step())?;
        assert_eq!((calls(host, "aclrtMalloc"), calls(host, "aclrtSynchronizeStream")), (warm, 0));
        Ok(())
    });
}

#[test]
fn other_threads_go_on_launching_while_a_call_waits_for_its_peer() {
    let (release, is_released) = channel();
    let is_released = Mutex::new(is_released);
    on_ranks(2, |host, comm, stream| {
        let x = vector(stream, &[1f32]);
        if comm.rank() == 1 {
            let was_stalled = is_released.lock().unwrap().recv_timeout(PATIENCE).is_err();
            comm.all_reduce(stream, &x, Sum)?;
            assert!(!was_stalled, "rank 0's other thread waited for the collective");
            return stream.synchronize();
        }
        std::thread::scope(|scope| {
            // The first call of each kind waits inside HCCL until the peer makes its own.
            let caller = scope.spawn(|| comm.all_reduce(stream, &x, Sum));
            wait_until(|| calls(host, "HcclAllReduce") > 0);
            let other = comm.device().stream()?;
            let input = vector(&other, &[1f32; 5000]);
            let (graph, y) = other.capture(|s| ops::adds(s, &input, 1.0))?;
            graph.replay(&other)?;
            assert_eq!(other.download(&ops::adds(&other, &y, 1.0)?)?, [3.0; 5000]);
            comm.device().trim()?;
            assert!(!caller.is_finished());
            release.send(()).unwrap();
            // The stream's next work follows the collective.
            assert_eq!(stream.download(&caller.join().unwrap()?)?, [2.0]);
            Ok(())
        })
    });
}

#[test]
fn each_replay_of_a_graph_runs_its_collectives_on_that_moments_values() {
    on_ranks(3, |host, comm, stream| {
        let other = comm.device().stream()?;
        let mut x = vector(stream, &[comm.rank() as i32]);
        let (graph, all) = stream.capture(|s| {
            let shifted = ops::adds(s, &ops::adds(s, &x, 2)?, -1)?;
            comm.all_reduce_into(s, &shifted, Sum, &mut x)?;
            drop(shifted);
            comm.all_gather(s, &x)
        })?;
        // 1 + 2 + 3, then 3 * 7, then 3 * 22.
        for (on, wanted) in [(stream, 6), (&other, 21), (stream, 66)] {
            graph.replay(on)?;
            comm.barrier(&other)?;
            assert_eq!(stream.download(&all)?, [wanted; 3]);
        }
        assert_eq!(calls(host, "HcclAllReduce"), 1);
        Ok(())
    });
}

#[test]
fn a_graph_keeps_its_communicator_alive() {
    on_ranks(2, |host, comm, stream| {
        let mut x = vector(stream, &[1]);
        let (graph, ()) = stream.capture(|s| comm.all_reduce_in_place(s, &mut x, Sum))?;
        drop(comm);
        (0..3).try_for_each(|_| graph.replay(stream))?;
        assert_eq!(calls(host, "HcclCommDestroy"), 0);
        drop(graph);
        assert_eq!((calls(host, "HcclCommDestroy"), stream.download(&x)?), (1, vec![8]));
        Ok(())
    });
}

#[test]
fn dropping_a_communicator_waits_for_its_work() {
    on_ranks(2, |host, comm, stream| {
        let y = comm.all_reduce(stream, &vector(stream, &[4]), Sum)?;
        drop(comm);
        assert_eq!((calls(host, "aclrtSynchronizeStream"), calls(host, "HcclCommDestroy")), (1, 1));
        assert_eq!(stream.download(&y)?, [8]);
        Ok(())
    });
}

#[test]
fn a_capture_that_is_abandoned_leaves_a_communicator_without_peers_usable() {
    on_ranks(1, |_, comm, stream| {
        let x = vector(stream, &[4]);
        let abandoned: Result<(_, Vec<i32>)> =
            stream.capture(|s| s.download(&comm.all_reduce(s, &x, Sum)?));
        assert_fails(abandoned, aclnn::ErrorKind::Capture, &["download"]);
        assert_eq!(stream.download(&comm.all_reduce(stream, &x, Sum)?)?, [4]);
        Ok(())
    });
}

#[test]
fn no_replay_comes_between_a_collective_and_the_copies_of_its_strided_operand() {
    let peer_may_come = Barrier::new(2);
    on_ranks(2, |host, comm, stream| {
        let mut x = stream.upload(&[1f32; 4], &[2, 2])?;
        if comm.rank() == 1 {
            peer_may_come.wait();
            return comm.all_reduce_in_place(stream, &mut x, Sum);
        }
        let other = comm.device().stream()?;
        let (graph, ()) = other.capture(|s| ops::adds_in_place(s, &mut x, 100.0))?;
        let mut view = x.view_mut().transpose(0, 1)?;
        std::thread::scope(|scope| {
            let caller = scope.spawn(|| comm.all_reduce_in_place(stream, &mut view, Sum));
            wait_until(|| calls(host, "HcclAllReduce") > 0);
            let replayer = scope.spawn(|| graph.replay(&other));
            // The test can pass with any pause here, but needs one to be able to fail.
            std::thread::sleep(Duration::from_millis(50));
            peer_may_come.wait();
            caller.join().unwrap().and(replayer.join().unwrap())
        })?;
        assert_eq!(stream.download(&x)?, [102.0; 4]);
        Ok(())
    });
}

#[test]
fn a_transfer_that_waits_for_one_rank_does_not_hold_up_the_replay_of_the_other() -> Result<()> {
    let hosts = hosts(Schedule::Checked, 2);
    let comms = communicators(&hosts)?;
    let prepare = |comm: &Communicator| -> Result<_> {
        let stream = comm.device().stream()?;
        let mut x = vector(&stream, &[1f32]);
        let (graph, ()) = stream.capture(|s| comm.all_reduce_in_place(s, &mut x, Sum))?;
        Ok((stream, x, graph))
    };
    let (first, second) = std::thread::scope(|scope| {
        let second = scope.spawn(|| prepare(&comms[1]));
        (prepare(&comms[0]), second.join().unwrap())
    });
    let ((source, x, first_graph), (target, mut out, second_graph)) = (first?, second?);

    first_graph.replay(&source)?;
    let synchronises = || calls(&hosts[0], "aclrtSynchronizeStream");
    let before = synchronises();
    std::thread::scope(|scope| {
        let transfer = scope.spawn(|| target.transfer_into(&x, &mut out));
        wait_until(|| synchronises() > before);
        second_graph.replay(&target)?;
        target.synchronize()?;
        transfer.join().unwrap()
    })?;
    assert_eq!(target.download(&out)?, [2.0]);
    Ok(())
}
