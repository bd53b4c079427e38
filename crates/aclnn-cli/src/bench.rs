//! `aclnn bench`: each operator's time on the device, and what launching it costs the host.

use std::fmt;
use std::time::Instant;

use aclnn::{AdamaxParams, Device, ErrorKind, Philox, Result, Stream, Tensor, ops};
use serde::Serialize;

use crate::report::{self, Report, table};

/// The length of Cdist's rows.
const M: usize = 64;
/// Launches for each measurement of the host's cost, and operators in the graph.
const BATCH: u32 = 100;
const PHILOX: Philox = Philox { seed: 1, offset: 0 };

struct Operands {
    /// `[side, side]`
    x: Tensor<f32>,
    written: [Tensor<f32>; 3],
    /// `[side, M]`
    rows: [Tensor<f32>; 2],
    row_gradient: Tensor<f32>,
}

type Launch = fn(&Stream, &mut Operands) -> Result<()>;

/// Each operator, with how many square and how many `[side, M]` tensors it reads or writes.
const OPERATORS: [(&str, usize, usize, Launch); 8] = [
    ("adds", 2, 0, |s, it| ops::adds_into(s, &it.x, 0.5, &mut it.written[0])),
    ("softshrink", 2, 0, |s, it| ops::softshrink_into(s, &it.x, 0.5, &mut it.written[0])),
    ("softshrink_backward", 3, 0, |s, Operands { x, written: [out, grad, _], .. }| {
        ops::softshrink_backward_into(s, grad, x, 0.5, out)
    }),
    ("cdist", 1, 2, |s, it| ops::cdist_into(s, &it.rows[0], &it.rows[1], 2.0, &mut it.written[0])),
    ("cdist_backward", 2, 3, |s, it| {
        ops::cdist_backward_into(
            s,
            &it.written[1],
            &it.rows[0],
            &it.rows[1],
            &it.x,
            2.0,
            &mut it.row_gradient,
        )
    }),
    ("bernoulli", 1, 0, |s, it| ops::bernoulli_into(s, 0.5, PHILOX, &mut it.written[0])),
    ("bernoulli_tensor", 2, 0, |s, it| {
        ops::bernoulli_tensor_into(s, &it.x, PHILOX, &mut it.written[0])
    }),
    ("apply_adamax", 7, 0, |s, Operands { x, written: [var, m, v], .. }| {
        ops::apply_adamax(s, var, m, v, x, &AdamaxParams::default())
    }),
];

impl Operands {
    fn new(stream: &Stream, side: usize) -> Result<Self> {
        let filled = |columns, value| ops::adds(stream, &stream.zeros(&[side, columns])?, value);
        Ok(Self {
            x: filled(side, 0.75)?,
            written: [filled(side, 1.0)?, filled(side, 1.0)?, filled(side, 1.0)?],
            rows: [filled(M, 1.0)?, filled(M, 2.0)?],
            row_gradient: filled(M, 0.0)?,
        })
    }
}

#[derive(Serialize)]
pub struct Timings {
    device: String,
    is_cpu: bool,
    side: usize,
    operators: Vec<Timing>,
}

#[derive(Default, Serialize)]
struct Timing {
    operator: &'static str,
    time_us: Option<f64>,
    gb_per_s: Option<f64>,
    call_us: Option<f64>,
    /// None for an operator that plans and graphs refuse.
    plan_us: Option<f64>,
    graph_us: Option<f64>,
    error: Option<String>,
}

pub fn run(device: &Device, side: usize, runs: u32) -> Result<Timings> {
    let mut operators = Vec::new();
    for (operator, squares, strips, launch) in OPERATORS {
        let (stream, mut timing) = (device.stream()?, Timing { operator, ..Timing::default() });
        let bytes = size_of::<f32>() * side * (squares * side + strips * M);
        let outcome = timing
            .launch_costs(&stream, launch)
            .and_then(|()| device_time(&stream, launch, side, runs));
        timing.error = outcome.as_ref().err().map(ToString::to_string);
        timing.time_us = outcome.ok();
        timing.gb_per_s = timing.time_us.map(|us| bytes as f64 / us / 1e3);
        operators.push(timing);
    }
    Ok(Timings { device: device.to_string(), is_cpu: report::is_cpu(device), side, operators })
}

/// Microseconds for each launch, between two events.
fn device_time(stream: &Stream, launch: Launch, side: usize, runs: u32) -> Result<f64> {
    let operands = &mut Operands::new(stream, side)?;
    launch(stream, operands)?;
    let start = stream.record()?;
    (0..runs).try_for_each(|_| launch(stream, operands))?;
    let elapsed = stream.record()?.elapsed_since(&start)?;
    stream.synchronize()?;
    Ok(elapsed.as_secs_f64() * 1e6 / f64::from(runs))
}

/// The host's microseconds for each of `BATCH` operators, at best of ten tries, without the wait.
fn host_time(stream: &Stream, mut batch: impl FnMut() -> Result<()>) -> Result<Option<f64>> {
    let mut best = f64::INFINITY;
    for _ in 0..10 {
        let start = Instant::now();
        batch()?;
        best = best.min(start.elapsed().as_secs_f64() * 1e6 / f64::from(BATCH));
        stream.synchronize()?;
    }
    Ok(Some(best))
}

impl Timing {
    fn launch_costs(&mut self, stream: &Stream, launch: Launch) -> Result<()> {
        let operands = &mut Operands::new(stream, 1)?;
        // The plan comes first, because CANN does not repeat a call that is in its cache.
        match stream.plan(|s| launch(s, operands)) {
            Err(error) if error.kind() == ErrorKind::Capture => {}
            planned => {
                let (plan, ()) = planned?;
                self.plan_us = host_time(stream, || (0..BATCH).try_for_each(|_| plan.run(stream)))?;
                let (graph, ()) =
                    stream.capture(|s| (0..BATCH).try_for_each(|_| launch(s, operands)))?;
                self.graph_us = host_time(stream, || graph.replay(stream))?;
            }
        }
        self.call_us = host_time(stream, || (0..BATCH).try_for_each(|_| launch(stream, operands)))?;
        Ok(())
    }
}

impl Report for Timings {
    fn is_ok(&self) -> bool {
        self.operators.iter().all(|timing| timing.error.is_none())
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { device, side, .. } = self;
        writeln!(f, "device: {device}")?;
        writeln!(
            f,
            "Time and bandwidth are for f32 [{side}, {side}], with rows of {M} in cdist, between device events."
        )?;
        writeln!(
            f,
            "Call, plan and graph are the host's cost for one small operator, launched in that way."
        )?;
        let cell = |value: Option<f64>| value.map_or("-".into(), |value| format!("{value:.2}"));
        let row = |it: &Timing| {
            [
                it.operator.into(),
                cell(it.time_us),
                cell(it.gb_per_s),
                cell(it.call_us),
                cell(it.plan_us),
                cell(it.graph_us),
            ]
        };
        table(
            f,
            ["operator", "time µs", "GB/s", "call µs", "plan µs", "graph µs"],
            self.operators.iter().map(row),
        )?;
        writeln!(f)?;
        for Timing { operator, error, .. } in &self.operators {
            error.iter().try_for_each(|error| writeln!(f, "{operator}: {error}"))?;
        }
        report::caveat(f, self.is_cpu)
    }
}
