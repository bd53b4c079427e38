//! Collectives. `aclnn-cases` holds each to its definition; these tests are about all around that.

mod each_rank;
mod failures;
mod forms;
mod new_peers;
mod order;
mod peers;
mod refusals;
mod same_bits;
mod stopping;
mod sweep;

use std::thread;
use std::time::Duration;

use aclnn::collective::Communicator;
use aclnn::collective::Reduce::Sum;
use aclnn::host::{HostDevice, Live, Schedule};
use aclnn::{Device, Result, Stream};

use crate::common::vector;

/// For the tests in which a peer never comes. The others must fail without waiting for any timeout.
const SHORT: Duration = Duration::from_millis(200);

const SCHEDULES: [Schedule; 2] = [Schedule::Eager, Schedule::Checked];

type Call = fn(&Communicator, &Stream) -> Result<()>;

fn host_of(comm: &Communicator) -> &HostDevice {
    comm.device().as_host().unwrap()
}

fn hosts(schedule: Schedule, ranks: usize) -> Vec<HostDevice> {
    (0..ranks).map(|_| HostDevice::new(schedule)).collect()
}

/// Each rank's outcome of `work` and a synchronise.
fn outcomes(
    comms: &[Communicator],
    work: impl Fn(&Communicator, &Stream) -> Result<()> + Sync,
) -> Vec<Result<()>> {
    let run = |comm: &Communicator| {
        let stream = comm.device().stream()?;
        work(comm, &stream).and_then(|()| stream.synchronize())
    };
    thread::scope(|scope| {
        let threads: Vec<_> = comms.iter().map(|comm| scope.spawn(|| run(comm))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

fn sum_of_one(comm: &Communicator, s: &Stream) -> Result<()> {
    comm.all_reduce(s, &vector(s, &[1f32]), Sum).map(drop)
}

/// Makes the links of every operator that these tests use, so that no later call waits.
fn link(comm: &Communicator, s: &Stream) -> Result<()> {
    sum_of_one(comm, s)?;
    comm.broadcast_in_place(s, &mut vector(s, &[1f32]), 0)?;
    match comm.rank() {
        0 => comm.send(s, &vector(s, &[1f32]), 1),
        1 => comm.receive::<f32>(s, &[1], 0).map(drop),
        _ => Ok(()),
    }
}

pub(crate) fn communicators(hosts: &[HostDevice]) -> Result<Vec<Communicator>> {
    Communicator::for_devices(&hosts.iter().map(Device::from_host).collect::<Result<Vec<_>>>()?)
}

/// Runs `test` as each of so many ranks, on checked devices that must end with no finding and
/// nothing alive.
fn on_ranks(ranks: usize, test: impl Fn(&HostDevice, Communicator, &Stream) -> Result<()> + Sync) {
    let hosts: Vec<_> = (0..ranks).map(|_| HostDevice::new(Schedule::Checked)).collect();
    thread::scope(|scope| {
        for (host, comm) in hosts.iter().zip(communicators(&hosts).unwrap()) {
            let (test, stream) = (&test, comm.device().stream().unwrap());
            scope.spawn(move || test(host, comm, &stream).unwrap());
        }
    });
    for host in hosts {
        assert_eq!((host.findings(), host.live()), (vec![], Live::default()));
    }
}

/// How many calls of HCCL the device has had.
fn hccl_calls(host: &HostDevice) -> u64 {
    host.calls().iter().filter(|(name, _)| name.starts_with("Hccl")).map(|(_, calls)| calls).sum()
}
