//! Each C call of a job with every collective fails in turn.

use std::collections::BTreeSet;
use std::sync::mpsc::{Sender, channel};
use std::thread;
use std::time::Duration;

use aclnn::collective::Reduce::{Max, Sum};
use aclnn::collective::{Communicator, RootInfo};
use aclnn::host::{HostDevice, Live, Schedule};
use aclnn::{Device, Result};

/// How long rank 1 waits for a rank 0 that has failed without leaving.
const TIMEOUT: Duration = Duration::from_secs(2);
const HCCL_E_INTERNAL: i32 = 4;
/// What rank 0 ends with: the sums of both ranks' `[rank + 1, 10]`, and so on through `work`.
const RIGHT: [i32; 2] = [24, 160];

fn work(comm: &Communicator) -> Result<Vec<i32>> {
    let (s, rank, peer) = (&comm.device().stream()?, comm.rank(), 1 - comm.rank());
    let x = s.upload(&[rank as i32 + 1, 10], &[2])?;
    let x = comm.all_reduce(s, &x, Sum)?; // [3, 20]
    let x = comm.all_gather(s, &comm.reduce_scatter(s, &x, Sum)?)?; // [6, 40]
    let mut x = comm.all_to_all(s, &comm.all_to_all(s, &x)?)?;
    comm.reduce(s, &x, Max, 1)?;
    comm.broadcast_in_place(s, &mut x, 0)?;
    comm.barrier(s)?;
    for sender in [0, 1] {
        match sender == rank {
            true => comm.send(s, &x, peer)?,
            false => comm.receive_into(s, peer, &mut x)?,
        }
    }
    let mut x = comm.exchange(s, &x, peer, peer)?;
    let (graph, ()) = s.capture(|s| comm.all_reduce_in_place(s, &mut x, Sum))?;
    graph.replay(s)?;
    graph.replay(s)?;
    s.download(&x)
}

fn rank_0(host: &HostDevice, to_peer: Sender<RootInfo>) -> Result<Vec<i32>> {
    let device = Device::from_host(host)?;
    let root = RootInfo::new(&device)?;
    to_peer.send(root.clone()).unwrap();
    work(&Communicator::new(&device, &root, 0, 2)?)
}

/// Gives the function whose failure rank 0 reported, if any, and whether there was an `n`-th call.
fn fail_call(n: u64) -> (Option<String>, bool) {
    let [host, peer] = [(); 2].map(|()| HostDevice::new(Schedule::Checked));
    peer.set_peer_timeout(TIMEOUT);
    host.fail_call(n, HCCL_E_INTERNAL);
    let (to_peer, from_rank_0) = channel();
    let (ours, theirs) = thread::scope(|scope| {
        let peer = &peer;
        let theirs = scope.spawn(move || {
            let root = from_rank_0.recv().ok()?;
            work(&Communicator::new(&Device::from_host(peer).ok()?, &root, 1, 2).ok()?).ok()
        });
        (scope.spawn(|| rank_0(&host, to_peer)).join().unwrap(), theirs.join().unwrap())
    });
    for result in ours.iter().chain(&theirs) {
        assert_eq!(result, &RIGHT, "call {n}");
    }
    assert_eq!((host.findings(), peer.findings()), (vec![], vec![]), "call {n}");
    // Only a poisoned communicator may be leaked, and keep anything else alive.
    let live = host.live();
    assert!(live.communicators == 1 || live == Live::default(), "call {n}: {live:?}");
    let was_reached = host.calls().values().sum::<u64>() >= n;
    (
        ours.err().and_then(|error| error.to_string().split(' ').next().map(str::to_owned)),
        was_reached,
    )
}

#[test]
fn failing_each_c_call_in_turn_gives_each_rank_an_error_or_the_right_result() {
    // A few jobs wait for the timeout, so many jobs run side by side.
    const SIDE_BY_SIDE: u64 = 32;
    let mut failed = BTreeSet::new();
    for first in (1..).step_by(SIDE_BY_SIDE as usize) {
        let jobs: Vec<_> =
            (first..first + SIDE_BY_SIDE).map(|n| thread::spawn(move || fail_call(n))).collect();
        let (functions, were_reached): (Vec<_>, Vec<_>) =
            jobs.into_iter().map(|job| job.join().unwrap()).unzip();
        failed.extend(functions.into_iter().flatten().filter(|name| name.starts_with("Hccl")));
        if !were_reached.contains(&true) {
            break;
        }
    }
    let all_but_destroy = [
        "HcclAllGather",
        "HcclAllReduce",
        "HcclAlltoAll",
        "HcclBarrier",
        "HcclBatchSendRecv",
        "HcclBroadcast",
        "HcclCommInitRootInfoConfig",
        "HcclGetRootInfo",
        "HcclRecv",
        "HcclReduce",
        "HcclReduceScatter",
        "HcclSend",
    ];
    assert_eq!(Vec::from_iter(failed), all_but_destroy);
}
