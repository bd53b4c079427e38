//! All-reduce's time and bus bandwidth, by size.

use std::fmt;
use std::iter::successors;

use aclnn::collective::{Communicator, on_each_rank};
use aclnn::{Device, Result};
use aclnn_cases::collectives::Case;
use serde::Serialize;

use super::{device_time, gb_per_s};
use crate::filter::Cases;
use crate::output::{Outcome, table};

/// From one size to the next.
const FACTOR: usize = 16;

#[derive(Default, Serialize)]
pub struct AllReduce {
    /// Which devices ran it, or why none did.
    group: String,
    ranks: usize,
    sizes: Vec<Timing>,
    error: Option<String>,
}

#[derive(Serialize)]
struct Timing {
    dtype: String,
    /// On each rank.
    bytes: usize,
    time_us: f64,
    bus_gb_per_s: f64,
}

impl AllReduce {
    /// The largest size has `most` elements.
    pub fn measure(device: &Device, cases: &Cases, most: usize, runs: u32) -> Self {
        let mut counts: Vec<usize> =
            successors(Some(most), |count| Some(count / FACTOR).filter(|&it| it > 0)).collect();
        counts.reverse();
        let mut measured = Self { group: "no communicator".into(), ..Self::default() };
        let outcome = cases.group(device).and_then(|group| {
            measured.group = group.to_string();
            measured.ranks = group.ranks().len();
            if group.ranks().is_empty() {
                return Ok(());
            }
            for case in &cases.collectives {
                measured.sizes.extend(time(group.ranks(), case, &counts, runs)?);
            }
            Ok(())
        });
        measured.error = outcome.err().map(|error| error.to_string());
        measured
    }
}

/// For each count, the slowest rank's time.
fn time(devices: &[Device], case: &Case, counts: &[usize], runs: u32) -> Result<Vec<Timing>> {
    let by_rank = on_each_rank(devices, |comm: Communicator| -> Result<Vec<f64>> {
        let stream = comm.device().stream()?;
        let time = |&count| {
            case.time(&comm, &stream, count, &mut |launch| device_time(&stream, launch, runs))
        };
        counts.iter().map(time).collect()
    })?;
    // However it is done, each rank must send and receive this share of the bytes.
    let ranks = devices.len() as f64;
    let share = 2.0 * (ranks - 1.0) / ranks;
    let timing = |(index, count): (usize, &usize)| {
        let time_us = by_rank.iter().map(|times| times[index]).fold(0.0, f64::max);
        let bytes = count * case.dtype.map_or(0, |dtype| dtype.size());
        let dtype = case.dtype.map(|dtype| dtype.to_string()).unwrap_or_default();
        Timing { dtype, bytes, time_us, bus_gb_per_s: gb_per_s(share * bytes as f64, time_us) }
    };
    Ok(counts.iter().enumerate().map(timing).collect())
}

impl Outcome for AllReduce {
    fn is_ok(&self) -> bool {
        self.error.is_none()
    }
}

impl fmt::Display for AllReduce {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "all-reduce: {}", self.group)?;
        if !self.sizes.is_empty() {
            writeln!(f, "A sum in place. Bus bandwidth is bytes / time × 2 (ranks - 1) / ranks.")?;
        }
        let row = |it: &Timing| {
            let time = format!("{:.2}", it.time_us);
            let bandwidth = format!("{:.3}", it.bus_gb_per_s);
            [it.dtype.clone(), it.bytes.to_string(), time, bandwidth]
        };
        table(f, ["type", "bytes", "time µs", "bus GB/s"], self.sizes.iter().map(row))?;
        self.error.iter().try_for_each(|error| writeln!(f, "{error}"))
    }
}
