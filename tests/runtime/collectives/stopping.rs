//! A rank whose work has failed, or whose call was refused, lets no peer take a wrong value as good.

use std::panic::{AssertUnwindSafe, catch_unwind};

use aclnn::ErrorKind::{Capture, Fault, Poisoned};
use aclnn::collective::Communicator;
use aclnn::collective::Reduce::Sum;
use aclnn::host::Schedule;
use aclnn::{Device, Error, Graph, Result, Stream, Tensor, ops};

use super::{
    Call, SCHEDULES, SHORT, communicators, host_of, hosts, link, on_ranks, outcomes, sum_of_one,
};
use crate::calls;
use crate::common::*;

const KERNEL_FAULT: i32 = 507_035;
const OTHER_FAILURE: i32 = 500_000;

/// On rank 0, the next kernel faults.
fn doom_next_kernel(comm: &Communicator) {
    if comm.rank() == 0 {
        host_of(comm).fault_kernel(1, KERNEL_FAULT);
    }
}

/// `[10]`, by a kernel that faults on rank 0.
fn ten(comm: &Communicator, s: &Stream) -> Result<Tensor<f32>> {
    let mut x = vector(s, &[1f32]);
    doom_next_kernel(comm);
    ops::adds_in_place(s, &mut x, 9.0)?;
    Ok(x)
}

/// The ways in which the result of a fault on rank 0 could reach rank 1.
const FAULTS: [Call; 7] = [
    |comm, s| comm.all_reduce(s, &ten(comm, s)?, Sum).map(drop),
    |comm, s| comm.broadcast_in_place(s, &mut ten(comm, s)?, 0),
    |comm, s| comm.exchange(s, &ten(comm, s)?, 1 - comm.rank(), 1 - comm.rank()).map(drop),
    |comm, s| match comm.rank() {
        0 => comm.send(s, &ten(comm, s)?, 1),
        _ => comm.receive::<f32>(s, &[1], 0).map(drop),
    },
    |comm, s| {
        let other = comm.device().stream()?;
        comm.all_reduce(s, &ten(comm, &other)?, Sum).map(drop)
    },
    // The copy that makes a view contiguous faults.
    |comm, s| {
        let x = s.upload(&[1f32, 2.0, 3.0, 4.0], &[2, 2])?;
        doom_next_kernel(comm);
        comm.all_reduce(s, &x.transpose(0, 1)?, Sum).map(drop)
    },
    // The second replay must not stand in for the first either.
    |comm, s| {
        let x = vector(s, &[1f32]);
        let (graph, _) = s.capture(|s| comm.all_reduce(s, &ops::adds(s, &x, 9.0)?, Sum))?;
        doom_next_kernel(comm);
        graph.replay(s)?;
        if comm.rank() == 0 { graph.replay(s) } else { Ok(()) }
    },
];

#[test]
fn a_fault_on_one_rank_is_an_error_on_its_peer_too() {
    for schedule in SCHEDULES {
        for is_linked in [false, true] {
            for (index, call) in FAULTS.into_iter().enumerate() {
                let comms = communicators(&hosts(schedule, 2)).unwrap();
                if is_linked {
                    outcomes(&comms, link).into_iter().for_each(Result::unwrap);
                }
                for outcome in outcomes(&comms, call) {
                    let error = outcome.expect_err(&format!("way {index}")).to_string();
                    assert!(error.contains("injected kernel fault"), "way {index}: {error}");
                }
            }
        }
    }
}

#[test]
fn a_rank_that_waited_in_vain_passes_nothing_on() {
    for schedule in SCHEDULES {
        let hosts = hosts(schedule, 3);
        let [upstream, downstream] = [0, 1].map(|at| communicators(&hosts[at..][..2]).unwrap());
        let relay = |first: &Communicator, s: &Stream, is_faulty: bool| match first.rank() {
            0 if is_faulty => first.send(s, &ten(first, s)?, 1),
            0 => first.send(s, &vector(s, &[10f32]), 1),
            _ => downstream[0].send(s, &first.receive::<f32>(s, &[1], 0)?, 1),
        };
        for is_faulty in [false, true] {
            let s = &downstream[1].device().stream().unwrap();
            let received = std::thread::scope(|scope| {
                scope.spawn(|| outcomes(&upstream, |first, s| relay(first, s, is_faulty)));
                s.download(&downstream[1].receive::<f32>(s, &[1], 0)?)
            });
            assert_eq!(received.ok(), (!is_faulty).then(|| vec![10.0]));
        }
    }
}

#[test]
fn a_fault_from_before_the_communicator_was_made_is_not_sent_either() -> Result<()> {
    for (schedule, is_replayed) in SCHEDULES.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let hosts = hosts(schedule, 2);
        hosts[0].fault_kernel(1, KERNEL_FAULT);
        let start = |host| {
            let s = Device::from_host(host)?.stream()?;
            let x = ops::adds(&s, &vector(&s, &[1f32]), 9.0)?;
            // This makes even the checked schedule run the kernel, and reports nothing.
            s.record()?.synchronize()?;
            Ok((s, x))
        };
        let inputs = hosts.iter().map(start).collect::<Result<Vec<_>>>()?;
        let comms = communicators(&hosts)?;
        let [ours, theirs] = <[_; 2]>::try_from(outcomes(&comms, |comm, s| {
            let sum = |s: &Stream| comm.all_reduce(s, &inputs[comm.rank()].1, Sum).map(drop);
            if !is_replayed {
                return sum(s);
            }
            let (graph, ()) = s.capture(sum)?;
            host_of(comm).set_peer_timeout(SHORT);
            graph.replay(s).and_then(|()| s.synchronize())
        }))
        .unwrap();
        assert_fails(ours, Fault, &["507035"]);
        assert!(theirs.is_err());
    }
    Ok(())
}

#[test]
fn a_fault_stops_the_whole_device_only_if_it_has_peers() -> Result<()> {
    for ranks in [1, 2] {
        let hosts = hosts(Schedule::Checked, ranks);
        let comms = communicators(&hosts)?;
        let (failing, other) = (comms[0].device().stream()?, comms[0].device().stream()?);
        let x = vector(&other, &[7]);
        assert_fails(failing.download(&ten(&comms[0], &failing)?), Fault, &["507035"]);
        match ranks {
            1 => assert_eq!(other.download(&x)?, [7]),
            _ => assert_fails(other.download(&x), Fault, &["507035"]),
        }
    }
    Ok(())
}

/// Calls that fail on their own rank before HCCL sees them.
const REFUSALS: [Call; 7] = [
    |comm, s| {
        let x = vector(s, &[1f32; 5000]);
        host_of(comm).fail_next("aclrtMalloc", OTHER_FAILURE);
        comm.all_reduce(s, &x, Sum).map(drop)
    },
    |comm, s| {
        host_of(comm).fail_next("aclrtMalloc", OTHER_FAILURE);
        comm.receive::<f32>(s, &[5000], 1).map(drop)
    },
    |comm, s| comm.all_reduce_into(s, &vector(s, &[1f32]), Sum, &mut vector(s, &[0f32; 2])),
    |comm, s| comm.reduce_into(s, &vector(s, &[1f32]), Sum, 1, &mut vector(s, &[0f32; 2])),
    |comm, s| comm.send(s, &vector(s, &[1f32]), 2),
    // The contiguous copy cannot be launched.
    |comm, s| {
        let x = s.zeros::<f32>(&[2, 2])?;
        host_of(comm).fail_next("aclnnInplaceCopy", OTHER_FAILURE);
        comm.all_reduce(s, &x.transpose(0, 1)?, Sum).map(drop)
    },
    // The input's own launch has failed.
    |comm, s| {
        let mut x = vector(s, &[1f32]);
        host_of(comm).fail_next("aclnnInplaceAdds", OTHER_FAILURE);
        ops::adds_in_place(s, &mut x, 1.0).unwrap_err();
        comm.all_reduce(s, &x, Sum).map(drop)
    },
];

#[test]
fn after_a_refusal_the_rank_leaves_so_no_peer_takes_its_next_call_for_the_refused_one() {
    for schedule in SCHEDULES {
        for (index, refused) in REFUSALS.into_iter().enumerate() {
            let comms = communicators(&hosts(schedule, 2)).unwrap();
            let mut outcomes = outcomes(&comms, |comm, s| {
                let earlier = comm.all_reduce(s, &vector(s, &[3f32]), Sum)?;
                if comm.rank() == 1 {
                    return sum_of_one(comm, s);
                }
                let cause = refused(comm, s).expect_err(&format!("way {index}")).to_string();
                assert_fails(sum_of_one(comm, s), Poisoned, &[&cause, "poisoned for good"]);
                assert_eq!(s.download(&earlier)?, [6.0]);
                Ok(())
            });
            assert_fails(outcomes.remove(1), Fault, &["rank 0 has destroyed its communicator"]);
            outcomes.remove(0).unwrap();
        }
    }
}

#[test]
fn a_refused_replay_ends_the_rank_and_so_does_a_refused_call_for_its_graphs() {
    for is_replay_refused in [true, false] {
        let hosts = hosts(Schedule::Checked, 2);
        let comms = communicators(&hosts).unwrap();
        let mut outcomes = outcomes(&comms, |comm, s| {
            let mut x = vector(s, &[1f32]);
            let (graph, _) = s.capture(|s| comm.all_reduce(s, &x, Sum))?;
            if comm.rank() == 1 {
                host_of(comm).set_peer_timeout(SHORT);
                return graph.replay(s).and_then(|()| s.synchronize());
            }
            host_of(comm).fail_next("aclnnInplaceAdds", OTHER_FAILURE);
            ops::adds_in_place(s, &mut x, 1.0).unwrap_err();
            let refused = match is_replay_refused {
                true => graph.replay(s),
                false => comm.send(s, &x, 1),
            };
            assert_fails(refused, Poisoned, &["aclnnInplaceAdds"]);
            s.upload_into(&[100.0], &mut x)?;
            assert_fails(graph.replay(s), Poisoned, &["aclnnInplaceAdds", "poisoned for good"]);
            assert_fails(comm.barrier(s), Poisoned, &["aclnnInplaceAdds", "poisoned for good"]);
            Ok(())
        });
        assert!(outcomes.remove(1).is_err());
        outcomes.remove(0).unwrap();
    }
}

#[test]
fn a_replay_is_refused_while_a_capture_uses_its_communicator() {
    on_ranks(1, |host, comm, stream| {
        let other = comm.device().stream()?;
        let mut x = vector(stream, &[3]);
        let (earlier, ()) = stream.capture(|s| comm.all_reduce_in_place(s, &mut x, Sum))?;
        stream.capture(|s| {
            comm.barrier(s)?;
            let replay = || earlier.replay(&other);
            let refused = std::thread::scope(|scope| scope.spawn(replay).join().unwrap());
            assert_fails(refused, Capture, &["replay", "a capture in progress"]);
            Ok(())
        })?;
        assert_eq!(calls(host, "aclmdlRIExecuteAsync"), 0);
        earlier.replay(&other)?;
        assert_eq!(stream.download(&x)?, [3]);
        Ok(())
    });
}

type Loss = fn(&Communicator, &Stream, &Graph) -> Result<()>;

/// Ways in which a recording loses a call of rank 0. Each is given a graph with a collective.
const LOSSES: [Loss; 6] = [
    |comm, s, _| s.capture(|s| comm.barrier(s).and_then(|()| s.synchronize())).map(drop),
    |comm, s, _| {
        host_of(comm).fail_next("aclmdlRICaptureEnd", OTHER_FAILURE);
        s.capture(|s| comm.barrier(s)).map(drop)
    },
    |comm, s, _| {
        let capture = || s.capture::<()>(|s| comm.barrier(s).map(|()| panic!("tired"))).map(drop);
        catch_unwind(AssertUnwindSafe(capture)).unwrap_err();
        Err(Error::invalid_argument("capture", "it panicked"))
    },
    |comm, s, _| s.plan(|s| comm.barrier(s)).map(drop),
    |_, s, graph| s.capture(|s| graph.replay(s)).map(drop),
    |_, s, graph| s.plan(|s| graph.replay(s)).map(drop),
];

#[test]
fn a_rank_whose_recording_has_lost_a_call_makes_no_more() {
    for (index, lose) in LOSSES.into_iter().enumerate() {
        let comms = communicators(&hosts(Schedule::Checked, 2)).unwrap();
        let outcomes = outcomes(&comms, |comm, s| {
            let (graph, ()) = s.capture(|s| comm.barrier(s))?;
            if comm.rank() == 0 {
                host_of(comm).set_peer_timeout(SHORT);
                lose(comm, s, &graph).expect_err(&format!("way {index}"));
                assert_fails(graph.replay(s), Poisoned, &["poisoned for good"]);
                assert_fails(comm.barrier(s), Poisoned, &["poisoned for good"]);
            }
            Ok(())
        });
        outcomes.into_iter().for_each(Result::unwrap);
    }
}
