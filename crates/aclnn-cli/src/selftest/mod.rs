//! `aclnn selftest`: the operators on a device against their plain definitions.

mod arithmetic;
mod bernoulli;
mod compare;
mod launching;

use std::fmt;

use aclnn::{Device, Result, Stream, ops};
use serde::Serialize;

use self::compare::{Comparison, Tolerance};
use crate::report::{self, Report, table};

#[derive(Serialize)]
pub struct Selftest {
    #[serde(skip)]
    target: Device,
    device: String,
    is_cpu: bool,
    checks: Vec<Check>,
    /// Which of the documented behaviours the device has. None if it has neither.
    softshrink_nan: Option<&'static str>,
    bernoulli_scalar_layout: Option<&'static str>,
    adamax: &'static str,
}

#[derive(Serialize)]
struct Check {
    name: String,
    passed: bool,
    /// Relative. None if the check could not run, or a result was not finite.
    worst_error: Option<f64>,
    tolerance: f64,
    error: Option<String>,
}

pub fn run(device: &Device) -> Selftest {
    let mut test = Selftest {
        target: device.clone(),
        device: device.to_string(),
        is_cpu: report::is_cpu(device),
        checks: Vec::new(),
        softshrink_nan: None,
        bernoulli_scalar_layout: None,
        adamax: if ops::adamax_is_fused(device) { "fused" } else { "composed" },
    };
    arithmetic::check_all(&mut test);
    bernoulli::check_all(&mut test);
    launching::check_all(&mut test);
    test
}

impl Selftest {
    /// Each check has a stream of its own, so that a fault in one does not fail the rest.
    fn check(
        &mut self,
        name: impl Into<String>,
        tolerance: Tolerance,
        run: impl FnOnce(&Stream) -> Result<Comparison>,
    ) {
        let outcome = self.target.stream().and_then(|stream| run(&stream));
        self.checks.push(Check {
            name: name.into(),
            passed: outcome.as_ref().is_ok_and(|comparison| comparison.meets(tolerance)),
            worst_error: outcome
                .as_ref()
                .ok()
                .map(Comparison::worst)
                .filter(|worst| worst.is_finite()),
            tolerance: tolerance.relative(),
            error: outcome.err().map(|error| error.to_string()),
        });
    }
}

impl Report for Selftest {
    fn is_ok(&self) -> bool {
        self.checks.iter().all(|check| check.passed)
    }
}

impl fmt::Display for Selftest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "device: {}", self.device)?;
        let number = |value: f64| if value == 0.0 { "0".into() } else { format!("{value:.1e}") };
        let row = |it: &Check| {
            [
                it.name.clone(),
                it.worst_error.map_or("-".into(), number),
                number(it.tolerance),
                if it.passed { "ok" } else { "FAILED" }.into(),
            ]
        };
        table(f, ["check", "worst error", "tolerance", "result"], self.checks.iter().map(row))?;
        writeln!(f)?;
        let mut shown = Vec::new();
        for Check { name, error, .. } in &self.checks {
            if let Some(error) = error.as_ref().filter(|error| !shown.contains(error)) {
                writeln!(f, "{name}: {error}\n")?;
                shown.push(error);
            }
        }
        let or_unknown =
            |variant: Option<&'static str>| variant.unwrap_or("none of the documented variants");
        writeln!(f, "Softshrink of NaN:         {}", or_unknown(self.softshrink_nan))?;
        writeln!(f, "Bernoulli's scalar layout: {}", or_unknown(self.bernoulli_scalar_layout))?;
        writeln!(f, "AdaMax:                    {}\n", self.adamax)?;
        let failed = self.checks.iter().filter(|check| !check.passed).count();
        writeln!(f, "{} of {} checks passed.", self.checks.len() - failed, self.checks.len())?;
        report::caveat(f, self.is_cpu)
    }
}
