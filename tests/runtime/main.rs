//! The safety promises, on simulated devices that count calls, inject faults and report broken
//! rules.

mod ai_cpu;
mod awaiting;
mod collectives;
#[path = "../common/mod.rs"]
mod common;
mod contexts;
mod failed_results;
mod failures;
mod foreign;
mod huge_views;
mod indices;
mod memory;
mod operators;
mod pool;
mod profile;
mod programs;
mod recordings;
mod releases;
mod routes;
#[cfg(feature = "safetensors")]
mod safetensors;
mod streams;
mod thread_exit;
mod training;

use std::time::{Duration, Instant};

use aclnn::host::{HostDevice, Live, Schedule};
use aclnn::{Device, Result, Stream};

const MIB: usize = 1 << 20;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

fn wait_until(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < PATIENCE, "it never came about");
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// Runs `test` on a checked device of its own, which must end with no finding and nothing alive.
fn on_checked(test: impl FnOnce(&HostDevice, &Stream) -> Result<()>) {
    let host = HostDevice::new(Schedule::Checked);
    test(&host, &Device::from_host(&host).unwrap().stream().unwrap()).unwrap();
    assert_eq!((host.findings(), host.live()), (vec![], Live::default()));
}

/// The device memory that the pool has taken from CANN.
fn reserved(device: &Device) -> usize {
    let stats = device.pool_stats();
    stats.in_use + stats.cached
}

fn calls(host: &HostDevice, function: &str) -> u64 {
    host.calls().get(function).copied().unwrap_or(0)
}
