//! `on_each_rank`: one rank's failure stops the others at once, and is the error that comes back.

use std::sync::Mutex;

use aclnn::ErrorKind::{Fault, InvalidArgument, Other, Poisoned, Timeout};
use aclnn::collective::Reduce::{Max, Sum};
use aclnn::collective::{Communicator, on_each_rank};
use aclnn::host::{HostDevice, Live, Schedule};
use aclnn::{Device, Error, Result, ops};

use super::{Call, SCHEDULES, host_of, hosts, sum_of_one};
use crate::common::*;
use crate::{calls, wait_until};

fn devices(hosts: &[HostDevice]) -> Vec<Device> {
    hosts.iter().map(|host| Device::from_host(host).unwrap()).collect()
}

fn no_file() -> Error {
    Error::invalid_argument("load", "no such file")
}

#[test]
fn the_results_come_in_the_order_of_the_ranks_and_nothing_is_left() -> Result<()> {
    let hosts = hosts(Schedule::Checked, 3);
    let work = |comm: Communicator| -> Result<_> {
        let s = comm.device().stream()?;
        let (next, previous) = ((comm.rank() + 1) % 3, (comm.rank() + 2) % 3);
        s.item(&comm.exchange(&s, &vector(&s, &[comm.rank() as u8]), next, previous)?)
    };
    assert_eq!(on_each_rank(&devices(&hosts), work)?, [2, 0, 1]);
    for host in hosts {
        assert_eq!((host.findings(), host.live()), (vec![], Live::default()));
    }
    Ok(())
}

/// Nothing can interrupt a first call, so the peers of a rank that does not come must not make it.
#[test]
fn an_early_error_or_panic_keeps_the_others_out_of_hccl() {
    for does_panic in [false, true] {
        let hosts = hosts(Schedule::Checked, 3);
        let outcome = on_each_rank(&devices(&hosts), |comm| match comm.rank() {
            1 if does_panic => panic!("rank {} is tired", comm.rank()),
            1 => Err(no_file()),
            _ => sum_of_one(&comm, &comm.device().stream()?),
        });
        match does_panic {
            true => assert_fails(outcome, Other, &["rank 1 panicked: rank 1 is tired"]),
            false => assert_fails(outcome, InvalidArgument, &["no such file"]),
        }
        for host in hosts {
            assert_eq!((calls(&host, "HcclAllReduce"), host.live()), (0, Live::default()));
        }
    }
}

/// Ways to wait for a sum that rank 1 never joins.
const WAITS: [Call; 3] = [
    |comm, s| sum_of_one(comm, s).and_then(|()| s.synchronize()),
    |comm, s| s.download(&comm.all_reduce(s, &vector(s, &[1f32]), Sum)?).map(drop),
    // The stream that waits holds no collective itself.
    |comm, s| {
        let other = comm.device().stream()?;
        ops::adds(&other, &comm.all_reduce(s, &vector(s, &[1f32]), Sum)?, 1.0)?;
        other.synchronize()
    },
];

#[test]
fn a_rank_that_waits_for_queued_work_is_woken_and_gets_an_error() {
    for schedule in SCHEDULES {
        for (index, wait) in WAITS.into_iter().enumerate() {
            let hosts = hosts(schedule, 2);
            let seen = Mutex::new(None);
            let outcome = on_each_rank(&devices(&hosts), |comm| {
                let s = comm.device().stream()?;
                sum_of_one(&comm, &s).and_then(|()| s.synchronize())?;
                if comm.rank() == 1 {
                    wait_until(|| calls(&hosts[0], "HcclAllReduce") > 1);
                    wait_until(|| hosts[0].blocked_calls() == 1);
                    return Err(no_file());
                }
                *seen.lock().unwrap() = wait(&comm, &s).err();
                assert_fails(comm.barrier(&s), Poisoned, &["poisoned for good"]);
                // CANN now calls the stream healthy, although its work never ran.
                assert_fails(s.synchronize(), Poisoned, &["rank 1 has failed"]);
                Ok(())
            });
            assert_fails(outcome, InvalidArgument, &["no such file"]);
            let seen = seen.into_inner().unwrap().expect("the wait must fail").to_string();
            assert!(!seen.contains("did not come"), "way {index}: {seen}");
            assert!(calls(&hosts[0], "aclrtStreamAbort") > 0, "way {index}");
            let s = Device::from_host(&hosts[0]).unwrap().stream().unwrap();
            assert_eq!(s.download(&vector(&s, &[5])).unwrap(), [5], "the device still works");
        }
    }
}

#[test]
fn an_endless_loop_of_calls_or_replays_is_stopped() {
    for is_replayed in [false, true] {
        let outcome = on_each_rank(&devices(&hosts(Schedule::Checked, 2)), |comm| {
            let s = comm.device().stream()?;
            let (graph, ()) = s.capture(|s| comm.barrier(s))?;
            (0..).try_for_each(|step| match (comm.rank(), step) {
                (1, 5) => Err(no_file()),
                _ if is_replayed => graph.replay(&s),
                _ => comm.barrier(&s),
            })
        });
        assert_fails(outcome, InvalidArgument, &["no such file"]);
    }
}

#[test]
fn the_cause_is_the_fault_even_if_a_peer_notices_first() {
    for schedule in SCHEDULES {
        let hosts = hosts(schedule, 2);
        let has_noticed = Mutex::new(false);
        let outcome = on_each_rank(&devices(&hosts), |comm| {
            let s = comm.device().stream()?;
            sum_of_one(&comm, &s).and_then(|()| s.synchronize())?;
            if comm.rank() == 0 {
                let outcome = sum_of_one(&comm, &s).and_then(|()| s.synchronize());
                *has_noticed.lock().unwrap() = true;
                return outcome;
            }
            host_of(&comm).fault_kernel(1, 507_035);
            sum_of_one(&comm, &s)?;
            wait_until(|| *has_noticed.lock().unwrap());
            wait_until(|| comm.barrier(&s).is_err_and(|it| it.kind() == Poisoned));
            Ok(())
        });
        assert_eq!(outcome.unwrap_err().status(), Some(507_035));
    }
}

#[test]
fn a_rank_that_ignores_its_failure_has_failed_all_the_same() {
    let outcome = on_each_rank(&devices(&hosts(Schedule::Eager, 2)), |comm| {
        let s = comm.device().stream()?;
        let root = [0, 9][comm.rank()];
        let outcome = comm.broadcast_in_place(&s, &mut vector(&s, &[1]), root);
        if comm.rank() == 1 { Ok(()) } else { outcome }
    });
    assert_fails(outcome, InvalidArgument, &["root is 9"]);

    let outcome = on_each_rank(&devices(&hosts(Schedule::Eager, 1)), |comm| {
        host_of(&comm).fault_kernel(1, 507_018);
        comm.barrier(&comm.device().stream()?)
    });
    assert_eq!(outcome.unwrap_err().status(), Some(507_018));
}

#[test]
fn calls_that_can_never_meet_fail_without_a_timeout() {
    let devices = || devices(&hosts(Schedule::Eager, 3));
    let outcome = on_each_rank(&devices(), |comm| match comm.rank() {
        2 => Ok(()),
        _ => comm.barrier(&comm.device().stream()?),
    });
    assert_fails(outcome, Timeout, &["barrier", "waits for rank", "returned"]);

    // Only the first call of a kind waits for the peers, so this one is queued.
    let outcome = on_each_rank(&devices(), |comm| {
        let s = comm.device().stream()?;
        comm.barrier(&s)?;
        if comm.rank() == 2 { Ok(()) } else { comm.barrier(&s).and_then(|()| s.synchronize()) }
    });
    assert!(outcome.unwrap_err().to_string().contains("rank 2 has destroyed its communicator"));

    let outcome = on_each_rank(&devices(), |comm| {
        let s = comm.device().stream()?;
        comm.send(&s, &vector(&s, &[1]), (comm.rank() + 1) % 3)
    });
    assert_fails(outcome, Timeout, &["send", "all ranks wait for each other"]);
}

#[test]
fn ranks_that_disagree_give_the_hosts_report() {
    let outcome = on_each_rank(&devices(&hosts(Schedule::Checked, 2)), |comm| {
        let s = comm.device().stream()?;
        sum_of_one(&comm, &s)?;
        s.download(&comm.all_reduce(&s, &s.zeros::<i32>(&[1])?, [Sum, Max][comm.rank()])?)
    });
    assert_fails(outcome, Fault, &["(sum)", "(maximum)"]);
}

#[test]
fn a_captured_collective_may_read_what_the_capture_computes() -> Result<()> {
    let sums = on_each_rank(&devices(&hosts(Schedule::Checked, 2)), |comm| {
        let stream = comm.device().stream()?;
        let x = vector(&stream, &[comm.rank() as f32]);
        let (graph, sum) = stream.capture(|s| comm.all_reduce(s, &ops::adds(s, &x, 1.0)?, Sum))?;
        graph.replay(&stream)?;
        stream.item(&sum)
    })?;
    assert_eq!(sums, [3.0, 3.0]);
    Ok(())
}
