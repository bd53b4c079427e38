//! Ranks that disagree, come late or never come. Each ends in an error that names them, not a hang.

use std::thread;

use aclnn::ErrorKind::{Fault, InvalidArgument, Timeout};
use aclnn::collective::Reduce::{Max, Sum};
use aclnn::collective::{Communicator, RootInfo};
use aclnn::host::{FindingKind, HostDevice, Schedule};
use aclnn::{Device, Result, Stream, ops};

use super::{Call, SHORT, communicators, hosts, link, outcomes, sum_of_one};
use crate::common::*;

/// What two ranks call, and the words by which the error tells their calls.
const DISAGREEMENTS: [(Call, [&str; 2]); 8] = [
    (
        |comm, s| comm.all_reduce(s, &s.zeros::<f32>(&[3 + comm.rank()])?, Sum).map(drop),
        ["rank 0 is in an all-reduce (sum) of 3 f32", "rank 1 is in an all-reduce (sum) of 4 f32"],
    ),
    (
        |comm, s| match comm.rank() {
            0 => sum_of_one(comm, s),
            _ => comm.all_reduce(s, &vector(s, &[1i32]), Sum).map(drop),
        },
        ["of 1 f32", "of 1 i32"],
    ),
    (
        |comm, s| comm.all_reduce(s, &vector(s, &[1f32]), [Sum, Max][comm.rank()]).map(drop),
        ["rank 0 is in an all-reduce (sum)", "rank 1 is in an all-reduce (maximum)"],
    ),
    (
        |comm, s| comm.broadcast_in_place(s, &mut vector(s, &[1f32]), comm.rank()),
        ["from root 0", "from root 1"],
    ),
    (
        |comm, s| match comm.rank() {
            0 => sum_of_one(comm, s),
            _ => comm.broadcast_in_place(s, &mut vector(s, &[1f32]), 0),
        },
        ["rank 0 is in an all-reduce", "rank 1 is in a broadcast"],
    ),
    (
        |comm, s| comm.send(s, &vector(s, &[1f32]), 1 - comm.rank()),
        ["is in a send of 1 f32 too", "each waits for the other"],
    ),
    (
        |comm, s| match comm.rank() {
            0 => comm.send(s, &vector(s, &[1f32; 9]), 1),
            _ => comm.receive::<f32>(s, &[2], 0).map(drop),
        },
        ["rank 0 is in a send of 9 f32", "rank 1 is in a receive of 2 f32"],
    ),
    (
        |comm, s| match comm.rank() {
            0 => sum_of_one(comm, s),
            _ => {
                let x = vector(s, &[1f32]);
                let (graph, _) = s.capture(|s| comm.all_reduce(s, &x, Sum))?;
                graph.replay(s)?;
                s.synchronize()
            }
        },
        ["rank 0 is in an all-reduce", "replayed from its captured call 1"],
    ),
];

#[test]
fn ranks_that_disagree_are_named_with_their_calls_in_the_first_call_or_at_a_synchronise() {
    for schedule in [Schedule::Eager, Schedule::Checked] {
        for (is_linked, kind) in [(false, InvalidArgument), (true, Fault)] {
            for (call, words) in DISAGREEMENTS {
                let hosts = hosts(schedule, 2);
                let comms = communicators(&hosts).unwrap();
                if is_linked {
                    outcomes(&comms, link).into_iter().for_each(Result::unwrap);
                }
                for (host, outcome) in hosts.iter().zip(outcomes(&comms, call)) {
                    let error = outcome.expect_err(words[0]);
                    assert_eq!(error.kind(), kind, "{error}");
                    assert!(words.iter().all(|word| error.to_string().contains(word)), "{error}");
                    let found: Vec<_> = host.findings().iter().map(|it| it.kind).collect();
                    let is_checked = schedule == Schedule::Checked;
                    assert_eq!(found, vec![FindingKind::Collective; usize::from(is_checked)]);
                }
            }
        }
    }
}

#[test]
fn graphs_of_different_captures_do_not_fit_although_their_contents_are_equal() {
    let comms = communicators(&hosts(Schedule::Checked, 2)).unwrap();
    for outcome in outcomes(&comms, |comm, s| {
        let graphs = [s.capture(|s| comm.barrier(s))?.0, s.capture(|s| comm.barrier(s))?.0];
        graphs[comm.rank()].replay(s)?;
        s.synchronize()
    }) {
        assert_fails(outcome, Fault, &["captured call 1", "captured call 2"]);
    }
}

/// Calls that are equal where they meet, and the words that tell what differs.
const OUT_OF_STEP: [(Call, &str); 5] = [
    (
        |comm, s| {
            comm.all_reduce(s, &s.zeros::<f32>(&[comm.rank()])?, Sum)?;
            if comm.rank() == 0 { sum_of_one(comm, s) } else { Ok(()) }
        },
        "with no elements",
    ),
    (
        |comm, s| match comm.rank() {
            0 => [0, 1].iter().try_for_each(|&len| comm.send(s, &s.zeros::<f32>(&[len])?, 1)),
            _ => comm.receive::<f32>(s, &[1], 0).map(drop),
        },
        "with no elements",
    ),
    (
        |comm, s| {
            let (peer, one) = (1 - comm.rank(), vector(s, &[1f32]));
            if comm.rank() == 0 {
                comm.exchange(s, &s.zeros::<f32>(&[0])?, peer, peer)?;
            }
            comm.exchange(s, &one, peer, peer).map(drop)
        },
        "with no elements",
    ),
    (
        |comm, s| {
            let capture = |barriers| s.capture(|s| (0..barriers).try_for_each(|_| comm.barrier(s)));
            let graphs = match comm.rank() {
                0 => vec![capture(2)?.0],
                _ => vec![capture(1)?.0, capture(1)?.0],
            };
            graphs.iter().try_for_each(|graph| graph.replay(s))?;
            s.synchronize()
        },
        "numbers of captures differ",
    ),
    // One rank's call is its first of that kind, and the other's is not.
    (|comm, s| [sum_of_one, Communicator::barrier][comm.rank()](comm, s), "is in a barrier"),
];

#[test]
fn ranks_that_are_out_of_step_are_reported_without_a_timeout() {
    for schedule in [Schedule::Eager, Schedule::Checked] {
        for (call, words) in OUT_OF_STEP {
            let hosts = hosts(schedule, 2);
            let comms = communicators(&hosts).unwrap();
            outcomes(&comms, link).into_iter().for_each(Result::unwrap);
            for outcome in outcomes(&comms, call) {
                let error = outcome.expect_err(words).to_string();
                assert!(error.contains(words) && !error.contains("did not come"), "{error}");
            }
        }
    }
}

#[test]
fn two_communicators_must_keep_one_order_in_calls_and_in_replays() {
    for (is_swapped, is_replayed) in [(false, false), (false, true), (true, false), (true, true)] {
        let hosts = hosts(Schedule::Checked, 2);
        let [firsts, seconds] = [(); 2].map(|()| communicators(&hosts).unwrap());
        for outcome in outcomes(&firsts, |first, s| {
            let other = &first.device().stream()?;
            let mut steps = Vec::new();
            for (comm, s) in [(first, s), (&seconds[first.rank()], other)] {
                comm.barrier(s)?;
                steps.push((comm, s, s.capture(|s| comm.barrier(s))?.0));
            }
            if is_swapped && first.rank() == 1 {
                steps.reverse();
            }
            steps.iter().try_for_each(|(comm, s, graph)| match is_replayed {
                true => graph.replay(s),
                false => comm.barrier(s),
            })?;
            s.synchronize().and_then(|()| other.synchronize())
        }) {
            match is_swapped {
                true => assert_fails(outcome, Fault, &["on other communicators"]),
                false => outcome.unwrap(),
            }
        }
    }
}

#[test]
fn a_ring_in_which_all_send_first_times_out() {
    let hosts = hosts(Schedule::Eager, 3);
    let comms = communicators(&hosts).unwrap();
    hosts.iter().for_each(|host| host.set_peer_timeout(SHORT));
    let send =
        |comm: &Communicator, s: &Stream| comm.send(s, &vector(s, &[1]), (comm.rank() + 1) % 3);
    for (rank, outcome) in outcomes(&comms, send).into_iter().enumerate() {
        let waiting = format!("rank {rank} is in a send of 1 i32, but rank {}", (rank + 1) % 3);
        assert_fails(outcome, Timeout, &[&waiting, "did not come within 200ms"]);
    }
}

#[test]
fn a_peer_that_is_absent_times_out_and_one_that_has_gone_is_reported_at_once() {
    for schedule in [Schedule::Eager, Schedule::Checked] {
        for (is_linked, has_gone) in [(false, false), (false, true), (true, false), (true, true)] {
            let hosts = hosts(schedule, 3);
            let mut comms = communicators(&hosts).unwrap();
            if is_linked {
                outcomes(&comms, link).into_iter().for_each(Result::unwrap);
            }
            let cause = if has_gone {
                comms.pop();
                "rank 2 has destroyed its communicator"
            } else {
                hosts.iter().for_each(|host| host.set_peer_timeout(SHORT));
                "did not come within 200ms. ACLNN_HOST_TIMEOUT_MS"
            };
            // A call's wait for its links is HCCL's own, and a queued task's is the device's.
            let (kind, status) = if is_linked { (Fault, "107020") } else { (Timeout, "status 9") };
            for outcome in outcomes(&comms[..2], sum_of_one) {
                assert_fails(outcome, kind, &["all-reduce", cause, status]);
            }
        }
    }
}

#[test]
fn the_ranks_that_never_join_are_named_and_the_root_info_is_spent() -> Result<()> {
    let host = HostDevice::new(Schedule::Checked);
    host.set_peer_timeout(SHORT);
    let device = Device::from_host(&host)?;
    let root = RootInfo::new(&device)?;
    assert_fails(Communicator::new(&device, &root, 1, 3), Timeout, &["[0, 2] did not join"]);
    assert_fails(Communicator::new(&device, &root, 0, 1), InvalidArgument, &["already"]);
    assert_eq!((host.live().communicators, host.live().device_bytes), (0, 0));
    Ok(())
}

#[test]
fn ranks_that_expect_different_numbers_of_ranks_are_refused() -> Result<()> {
    let hosts = hosts(Schedule::Eager, 2);
    let devices = hosts.iter().map(Device::from_host).collect::<Result<Vec<_>>>()?;
    let root = RootInfo::new(&devices[0])?;
    thread::scope(|scope| {
        let second = scope.spawn(|| Communicator::new(&devices[1], &root, 1, 3));
        let first = Communicator::new(&devices[0], &root, 0, 2);
        assert_fails(first, InvalidArgument, &["rank 1 expects 3 ranks, not 2"]);
        assert_fails(second.join().unwrap(), InvalidArgument, &["rank 0 expects 2 ranks, not 3"]);
    });
    Ok(())
}

/// On a device only a first call waits for the peers, and a replay never does.
#[test]
fn once_linked_one_thread_can_queue_all_ranks_work_and_wait_for_any_of_them() -> Result<()> {
    for schedule in [Schedule::Eager, Schedule::Checked] {
        let hosts = hosts(schedule, 2);
        let comms = communicators(&hosts)?;
        outcomes(&comms, link).into_iter().for_each(Result::unwrap);
        let mut results = vec![];
        for comm in &comms {
            let (first, second) = (comm.device().stream()?, comm.device().stream()?);
            let x = comm.all_reduce(&first, &vector(&first, &[1f32]), Sum)?;
            let y = comm.all_reduce(&second, &ops::adds(&second, &x, 1.0)?, Sum)?;
            assert!(comm.rank() == 1 || !second.is_idle()?, "rank 1 has not called yet");
            results.push((y, first, second));
        }
        for (y, first, _) in &results {
            assert_eq!(first.download(y)?, [6.0]);
        }
        assert!(hosts.iter().all(|host| host.findings().is_empty()));
    }
    Ok(())
}

#[test]
fn after_a_collective_that_faults_the_peers_do_not_take_the_next_one_for_it() {
    for schedule in [Schedule::Eager, Schedule::Checked] {
        let hosts = hosts(schedule, 2);
        let comms = communicators(&hosts).unwrap();
        outcomes(&comms, link).into_iter().for_each(Result::unwrap);
        let [faulty, healthy] = [0, 1].map(|rank| comms[rank].device().stream().unwrap());
        let next = vector(&faulty, &[100f32]);
        hosts[0].fault_kernel(1, 507_018);
        sum_of_one(&comms[0], &faulty).unwrap();
        assert_fails(comms[0].all_reduce(&faulty, &next, Sum), Fault, &["507018"]);

        let sum = comms[1].all_reduce(&healthy, &vector(&healthy, &[1f32]), Sum).unwrap();
        assert_fails(healthy.download(&sum), Fault, &["rank 0 has failed", "injected"]);
    }
}

#[test]
fn a_collective_that_was_queued_during_a_pause_starts_when_that_ends() -> Result<()> {
    let hosts = hosts(Schedule::Checked, 2);
    let comms = communicators(&hosts)?;
    outcomes(&comms, link).into_iter().for_each(Result::unwrap);
    hosts[1].set_peer_timeout(SHORT);
    let (first, second) = (comms[0].device().stream()?, comms[1].device().stream()?);
    let pause = hosts[0].pause();
    sum_of_one(&comms[0], &first)?;
    drop(pause);

    let sum = comms[1].all_reduce(&second, &vector(&second, &[2f32]), Sum)?;
    assert_eq!(second.download(&sum)?, [3.0]);
    Ok(())
}
