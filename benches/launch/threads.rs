//! Whether threads on different devices slow each other down.

use std::sync::Barrier;
use std::thread;
use std::time::Instant;

use aclnn::Device;

use crate::{Outcome, median, operands, plain};

const ROUNDS: usize = 21;
const LAUNCHES: usize = 200_000;

/// The launches in a second of two threads on two devices, over those of one thread.
pub fn two_over_one() -> Outcome<f64> {
    let devices = [Device::npu(0)?, Device::npu(1)?];
    let mut ratios = Vec::new();
    for _ in 0..ROUNDS {
        let one = rate(&devices[..1])?;
        ratios.push(rate(&devices)? / one);
    }
    Ok(median(ratios))
}

/// The launches in a second, with a thread on each device. The slowest thread sets the time.
fn rate(devices: &[Device]) -> Outcome<f64> {
    let start_together = Barrier::new(devices.len());
    let seconds_on = |device| -> aclnn::Result<f64> {
        let prepared = operands(device);
        start_together.wait();
        let (stream, x, mut y) = prepared?;
        let start = Instant::now();
        plain(&stream, &x, &mut y, LAUNCHES)?;
        stream.synchronize()?;
        Ok(start.elapsed().as_secs_f64())
    };
    thread::scope(|scope| {
        let threads: Vec<_> =
            devices.iter().map(|device| scope.spawn(move || seconds_on(device))).collect();
        let mut slowest = 0.0f64;
        for thread in threads {
            slowest = slowest.max(thread.join().map_err(|_| "a thread panicked")??);
        }
        Ok((devices.len() * LAUNCHES) as f64 / slowest)
    })
}
