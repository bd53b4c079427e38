//! `aclnn bench`: each operator's time on the device, and what launching it costs the host.

mod all_reduce;

use std::fmt;
use std::time::{Duration, Instant};

use aclnn::{Device, ErrorKind, Result, Stream, ops};
use aclnn_cases::{BENCH_COLUMNS, Case, Launch};
use serde::Serialize;

use self::all_reduce::AllReduce;
use crate::by_name;
use crate::filter::Cases;
use crate::output::{self, Outcome, table};

/// Launches for each measurement of the host's cost, and operators in the graph.
const BATCH: u32 = 100;
/// The host's cost is the best of so many batches.
const TRIES: u32 = 10;

#[derive(Serialize)]
pub struct Timings {
    device: String,
    is_cpu: bool,
    side: usize,
    operators: Vec<Timing>,
    all_reduce: AllReduce,
}

#[derive(Default, Serialize)]
struct Timing {
    operator: &'static str,
    dtype: String,
    time_us: Option<f64>,
    gb_per_s: Option<f64>,
    /// The time of the composed route, if `time_us` is that of a kernel by name.
    composed_us: Option<f64>,
    call_us: Option<f64>,
    /// None for an operator that plans and graphs refuse.
    plan_us: Option<f64>,
    graph_us: Option<f64>,
    error: Option<String>,
}

pub fn run(device: &Device, cases: &Cases, side: usize, runs: u32) -> Result<Timings> {
    let mut operators = Vec::new();
    for case in &cases.operators {
        let dtype = case.dtype.to_string();
        let mut timing = Timing { operator: case.operator, dtype, ..Timing::default() };
        let outcome = timing.measure(&device.stream()?, case, side, runs);
        timing.error = outcome.err().map(|error| error.to_string());
        operators.push(timing);
    }
    let all_reduce = AllReduce::measure(device, cases, side * side, runs);
    let is_cpu = output::is_cpu(device);
    Ok(Timings { device: device.to_string(), is_cpu, side, operators, all_reduce })
}

fn microseconds_each(total: Duration, count: u32) -> f64 {
    total.as_secs_f64() * 1e6 / f64::from(count)
}

fn gb_per_s(bytes: f64, microseconds: f64) -> f64 {
    let megabytes_per_second = bytes / microseconds;
    megabytes_per_second / 1e3
}

/// Microseconds for each launch, between two events.
fn device_time(stream: &Stream, launch: Launch, runs: u32) -> Result<f64> {
    launch(stream)?;
    let start = stream.record()?;
    (0..runs).try_for_each(|_| launch(stream))?;
    let elapsed = stream.record()?.elapsed_since(&start)?;
    stream.synchronize()?;
    Ok(microseconds_each(elapsed, runs))
}

/// The host's microseconds for each of `BATCH` operators, without the wait for them.
fn host_time(stream: &Stream, mut batch: impl FnMut() -> Result<()>) -> Result<f64> {
    let mut best = f64::INFINITY;
    for _ in 0..TRIES {
        let start = Instant::now();
        batch()?;
        best = best.min(microseconds_each(start.elapsed(), BATCH));
        stream.synchronize()?;
    }
    Ok(best)
}

impl Timing {
    fn measure(&mut self, stream: &Stream, case: &Case, side: usize, runs: u32) -> Result<()> {
        case.time(stream, 1, &mut |launch, _| self.launch_costs(stream, launch))?;
        case.time(stream, side, &mut |launch, bytes| {
            let time_us = device_time(stream, launch, runs)?;
            self.time_us = Some(time_us);
            self.gb_per_s = Some(gb_per_s(bytes as f64, time_us));
            if by_name::is_timed_by_name(stream.device(), case) {
                let composed =
                    ops::composing(stream.device(), || device_time(stream, launch, runs));
                self.composed_us = Some(composed?);
            }
            Ok(())
        })
    }

    fn launch_costs(&mut self, stream: &Stream, launch: Launch) -> Result<()> {
        // The plan comes first, because an executor from CANN's cache cannot be made repeatable.
        match stream.plan(&mut *launch) {
            Err(error) if error.kind() == ErrorKind::Capture => {}
            planned => {
                let (plan, ()) = planned?;
                self.plan_us =
                    Some(host_time(stream, || (0..BATCH).try_for_each(|_| plan.run(stream)))?);
                let (graph, ()) = stream.capture(|s| (0..BATCH).try_for_each(|_| launch(s)))?;
                self.graph_us = Some(host_time(stream, || graph.replay(stream))?);
            }
        }
        self.call_us = Some(host_time(stream, || (0..BATCH).try_for_each(|_| launch(stream)))?);
        Ok(())
    }
}

impl Outcome for Timings {
    fn is_ok(&self) -> bool {
        self.operators.iter().all(|timing| timing.error.is_none()) && self.all_reduce.is_ok()
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { device, side, .. } = self;
        writeln!(f, "device: {device}")?;
        writeln!(
            f,
            "Time and bandwidth are for operands of [{side}, {side}], with rows of {BENCH_COLUMNS} in cdist, between device events."
        )?;
        writeln!(
            f,
            "Call, plan and graph are the host's cost for one small operator, launched in that way."
        )?;
        let cell = |value: Option<f64>| value.map_or("-".into(), |value| format!("{value:.2}"));
        let row = |it: &Timing| {
            [
                it.operator.into(),
                it.dtype.clone(),
                cell(it.time_us),
                cell(it.gb_per_s),
                cell(it.call_us),
                cell(it.plan_us),
                cell(it.graph_us),
            ]
        };
        table(
            f,
            ["operator", "type", "time µs", "GB/s", "call µs", "plan µs", "graph µs"],
            self.operators.iter().map(row),
        )?;
        let both_routes = |it: &Timing| {
            let (by_name, composed) = it.time_us.zip(it.composed_us)?;
            let [by_name, composed, ratio] =
                [by_name, composed, composed / by_name].map(|value| cell(Some(value)));
            Some([it.operator.into(), it.dtype.clone(), by_name, composed, ratio])
        };
        table(
            f,
            ["operator", "type", "by name µs", "composed µs", "times as fast"],
            self.operators.iter().filter_map(both_routes),
        )?;
        writeln!(f)?;
        for Timing { operator, error, .. } in &self.operators {
            error.iter().try_for_each(|error| writeln!(f, "{operator}: {error}"))?;
        }
        writeln!(f, "{}", self.all_reduce)?;
        output::warn_if_cpu(f, self.is_cpu)
    }
}
