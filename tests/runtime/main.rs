//! The safety promises, on simulated devices that count calls, inject faults and report broken
//! rules.

mod ai_cpu;
mod awaiting;
mod by_name;
mod collectives;
#[path = "../common/mod.rs"]
mod common;
mod composed;
mod contexts;
mod determinism;
mod failed_results;
mod failures;
mod foreign;
mod fused;
mod huge_views;
mod indices;
mod memory;
mod operators;
mod pool;
mod profile;
mod programs;
mod quantized;
mod recordings;
mod releases;
mod routes;
#[cfg(feature = "safetensors")]
mod safetensors;
mod streams;
mod thread_exit;
mod training;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use aclnn::host::{HostDevice, Live, Schedule};
use aclnn::{Device, Result, Stream};

use crate::common::launches;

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

/// Calls `observe` so many times, while another thread keeps calling `step`.
fn during_steps(
    step: impl Fn() -> Result<()> + Sync,
    times: usize,
    mut observe: impl FnMut() -> Result<()>,
) -> Result<()> {
    struct SetOnDrop<'a>(&'a AtomicBool);
    impl Drop for SetOnDrop<'_> {
        fn drop(&mut self) {
            self.0.store(true, Relaxed);
        }
    }
    let (has_begun, is_over) = (AtomicBool::new(false), AtomicBool::new(false));
    std::thread::scope(|scope| {
        let steps = scope.spawn(|| {
            while !is_over.load(Relaxed) {
                has_begun.store(true, Relaxed);
                step()?;
            }
            Ok(())
        });
        let stop = SetOnDrop(&is_over);
        wait_until(|| has_begun.load(Relaxed));
        (0..times).try_for_each(|_| observe())?;
        drop(stop);
        steps.join().unwrap()
    })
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
