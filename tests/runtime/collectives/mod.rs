//! Collectives. `aclnn-cases` holds each to its definition; these tests are about all around that.

mod failures;
mod forms;
mod new_peers;
mod order;
mod peers;
mod refusals;
mod sweep;

use aclnn::collective::Communicator;
use aclnn::host::{HostDevice, Live, Schedule};
use aclnn::{Device, Result, Stream};

pub(crate) fn communicators(hosts: &[HostDevice]) -> Result<Vec<Communicator>> {
    Communicator::for_devices(&hosts.iter().map(Device::from_host).collect::<Result<Vec<_>>>()?)
}

/// Runs `test` as each of so many ranks, on checked devices that must end with no finding and
/// nothing alive.
fn on_ranks(ranks: usize, test: impl Fn(&HostDevice, Communicator, &Stream) -> Result<()> + Sync) {
    let hosts: Vec<_> = (0..ranks).map(|_| HostDevice::new(Schedule::Checked)).collect();
    std::thread::scope(|scope| {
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
