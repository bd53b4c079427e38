//! `aclnn selftest`: the operators on a device against their plain definitions.

use std::fmt;

use aclnn::{DType, Device, Result, ops};
use aclnn_cases::collectives::{self, Way};
use aclnn_cases::{Case, Comparison, Variant, Variants};
use serde::Serialize;

use crate::by_name::{self, Route};
use crate::filter::Cases;
use crate::output::{self, Outcome, table};
use crate::own_kernel;

/// The elements in each rank's part, and how they are launched. HCCL chooses its algorithm by size.
const COLLECTIVE_RUNS: [(usize, Way); 4] =
    [(1, Way::Call), (1001, Way::Call), (1001, Way::Graph), (40_001, Way::Call)];

#[derive(Serialize)]
pub struct Selftest {
    device: String,
    is_cpu: bool,
    checks: Vec<Check>,
    /// Which of the documented behaviours the device has. None if it has neither, or if the
    /// operator does not run.
    softshrink_nan: Option<&'static str>,
    bernoulli_scalar_layout: Option<&'static str>,
    adamax: &'static str,
    kernels_by_name: Vec<Route>,
    /// Which devices ran the collectives, or why none did.
    collectives: String,
    /// How the example's Ascend C kernel ran, or why it did not.
    own_kernel: String,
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

pub fn run(device: &Device, cases: &Cases) -> Selftest {
    let observe = |probe: fn(&_) -> Result<Option<Variant>>| {
        device.stream().and_then(|stream| probe(&stream)).ok().flatten()
    };
    let softshrink_nan = observe(Variant::of_softshrink_nan);
    let bernoulli_layout = observe(Variant::of_bernoulli_layout);
    // A device that has neither variant fails the checks of either.
    let variants = Variants { bernoulli_layout: bernoulli_layout.unwrap_or(Variant::Later) };
    let mut checks: Vec<_> =
        cases.operators.iter().map(|case| check(device, case, variants)).collect();
    checks.extend(check_other_routes(device, &cases.operators, variants));
    let own_kernel = check_own_kernel(device, cases, &mut checks);
    let collectives = match cases.group(device) {
        Ok(group) => {
            checks.extend(check_collectives(group.ranks(), &cases.collectives));
            group.to_string()
        }
        Err(error) => {
            checks.push(exact_check("communicator", Some(error.to_string())));
            "no communicator".into()
        }
    };
    Selftest {
        device: device.to_string(),
        is_cpu: output::is_cpu(device),
        checks,
        collectives,
        own_kernel,
        softshrink_nan: softshrink_nan.map(|variant| match variant {
            Variant::Released => "0, as in the kernel of CANN 9.1.0 to 9.2.0-beta.2",
            Variant::Later => "NaN, as after CANN 9.2.0-beta.2, or where it is composed",
        }),
        bernoulli_scalar_layout: bernoulli_layout.map(|variant| match variant {
            Variant::Released => "the tensor form's, as in CANN up to 9.2.0-beta.2",
            Variant::Later => "its own, as after CANN 9.2.0-beta.2",
        }),
        adamax: output::adamax_route(device),
        kernels_by_name: by_name::routes(device),
    }
}

/// Each check has a stream of its own, so that a fault in one does not fail the rest.
fn check(device: &Device, case: &Case, variants: Variants) -> Check {
    let outcome = device.stream().and_then(|stream| case.check(&stream, variants));
    let comparison = outcome.as_ref().ok();
    Check {
        passed: comparison.is_some_and(|comparison| comparison.meets(case.standard)),
        worst_error: comparison.map(Comparison::worst).filter(|worst| worst.is_finite()),
        tolerance: case.standard.relative(),
        error: outcome.err().map(|error| error.to_string()),
        name: case.name.clone(),
    }
}

/// It goes with the checks of Softshrink in f32. Tells how it ran, or why it did not.
fn check_own_kernel(device: &Device, cases: &Cases, checks: &mut Vec<Check>) -> String {
    let is_its_operator = |case: &Case| case.operator == "softshrink" && case.dtype == DType::F32;
    if !cases.operators.iter().any(is_its_operator) {
        return "not run: softshrink in f32 was not chosen".into();
    }
    match own_kernel::route(device) {
        Ok(route) => {
            checks.push(exact_check("own kernel f32", own_kernel::problem(device)));
            route.into()
        }
        Err(reason) => format!("not run: {reason}"),
    }
}

/// Where a case has taken a kernel by name, checks its composition too, and AdaMax's against the kernel.
fn check_other_routes(device: &Device, cases: &[Case], variants: Variants) -> Vec<Check> {
    let cases: Vec<_> = cases.iter().filter(|case| by_name::has_two_routes(device, case)).collect();
    let composed = |case: &&Case| Check {
        name: format!("{}, composed", case.name),
        ..ops::composing(device, || check(device, case, variants))
    };
    let mut checks: Vec<_> = cases.iter().map(composed).collect();
    if cases.iter().any(|case| case.operator == "apply_adamax" && case.dtype == DType::F32) {
        let difference = by_name::adamax_difference(device);
        let worst = difference.as_ref().ok().copied();
        checks.push(Check {
            name: "adamax f32, by name against composed".into(),
            passed: worst.is_some_and(|worst| worst <= by_name::ADAMAX_TOLERANCE),
            worst_error: worst.filter(|worst| worst.is_finite()),
            tolerance: by_name::ADAMAX_TOLERANCE,
            error: difference.err().map(|error| error.to_string()),
        });
    }
    checks
}

fn check_collectives(devices: &[Device], cases: &[collectives::Case]) -> Vec<Check> {
    if devices.is_empty() {
        return Vec::new();
    }
    let collectives::Report { misses, error } =
        collectives::check(devices, cases, &COLLECTIVE_RUNS);
    let mut error = error.map(|error| error.to_string());
    let mut misses = misses.into_iter();
    let mut checks = Vec::new();
    for case in cases {
        let unfinished = || error.take().or(Some("not run after the failure above".into()));
        checks.push(exact_check(&case.name, misses.next().unwrap_or_else(unfinished)));
    }
    checks.extend(error.map(|error| exact_check("communicator", Some(error))));
    checks
}

fn exact_check(name: &str, error: Option<String>) -> Check {
    let passed = error.is_none();
    Check { name: name.into(), passed, worst_error: passed.then_some(0.0), tolerance: 0.0, error }
}

impl Outcome for Selftest {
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
        by_name::write_routes(f, &self.kernels_by_name)?;
        writeln!(f)?;
        let mut shown = Vec::new();
        for Check { name, error, .. } in &self.checks {
            if let Some(error) = error.as_ref().filter(|error| !shown.contains(error)) {
                writeln!(f, "{name}: {error}\n")?;
                shown.push(error);
            }
        }
        let or_unknown =
            |variant: Option<&'static str>| variant.unwrap_or("unknown; see the failed checks");
        writeln!(f, "Softshrink of NaN:         {}", or_unknown(self.softshrink_nan))?;
        writeln!(f, "Bernoulli's scalar layout: {}", or_unknown(self.bernoulli_scalar_layout))?;
        writeln!(f, "AdaMax:                    {}", self.adamax)?;
        writeln!(f, "Own kernel:                {}", self.own_kernel)?;
        writeln!(f, "Collectives:               {}\n", self.collectives)?;
        let failed = self.checks.iter().filter(|check| !check.passed).count();
        writeln!(f, "{} of {} checks passed.", self.checks.len() - failed, self.checks.len())?;
        output::warn_if_cpu(f, self.is_cpu)
    }
}
