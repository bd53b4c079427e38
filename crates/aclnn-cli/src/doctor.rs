//! `aclnn doctor`: what is installed, and what to do about what is wrong.

use std::{env, fmt};

use aclnn::{Device, Toolkit, ops};
use serde::Serialize;

use crate::report::{self, Report, table};

#[derive(Default, Serialize)]
pub struct Diagnosis {
    toolkit: Option<String>,
    version: Option<String>,
    libraries: Vec<Library>,
    devices: Vec<Chip>,
    /// The device that programs get, and that the operators were looked up for.
    selected: Option<String>,
    operators: Vec<Operator>,
    adamax: Option<&'static str>,
    /// Worth knowing, but programs run.
    notes: Vec<String>,
    /// Each with its remedy.
    problems: Vec<String>,
}

#[derive(Serialize)]
struct Library {
    path: String,
    origin: String,
    loaded: bool,
}

#[derive(Serialize)]
struct Chip {
    name: String,
    soc: String,
    free_bytes: usize,
    total_bytes: usize,
}

#[derive(Serialize)]
struct Operator {
    name: &'static str,
    since: &'static str,
    library: Option<String>,
}

pub fn examine(selected: aclnn::Result<Device>) -> Diagnosis {
    let mut it = Diagnosis::default();
    if !Toolkit::is_installed() {
        it.notes.push("No CANN is installed, so programs run on the CPU. If there is one, source its set_env.sh.".into());
    } else if let Some(toolkit) = it.attempt(Toolkit::load()) {
        it.examine_toolkit(toolkit);
    }
    if let Some(device) = it.attempt(selected) {
        if device.as_host().is_some() {
            it.examine_chip(&device);
        }
        it.examine_operators(&device);
    }
    it
}

impl Diagnosis {
    fn attempt<T>(&mut self, outcome: aclnn::Result<T>) -> Option<T> {
        if let Some(problem) = outcome
            .as_ref()
            .err()
            .map(ToString::to_string)
            .filter(|new| !self.problems.contains(new))
        {
            self.problems.push(problem);
        }
        outcome.ok()
    }

    fn examine_toolkit(&mut self, toolkit: &Toolkit) {
        let root = toolkit.root().display();
        self.toolkit = Some(root.to_string());
        match toolkit.version() {
            Ok(version) => self.version = Some(version),
            Err(error) => self
                .notes
                .push(format!("The version is unknown ({error}). Source {root}/set_env.sh.")),
        }
        for library in toolkit.libraries() {
            let (path, origin) = (library.path().display().to_string(), library.origin().into());
            self.libraries.push(Library { path, origin, loaded: library.problem().is_none() });
            self.problems.extend(library.problem().map(str::to_owned));
        }
        // NPU 0 is tried even if there is none, because its error has the remedy.
        for ordinal in 0..self.attempt(toolkit.device_count()).map_or(0, |count| count.max(1)) {
            let Some(device) = self.attempt(Device::npu(ordinal)) else { continue };
            self.examine_chip(&device);
            if report::is_cpu(&device) {
                self.notes.push(format!("{device} is libaclnn_host.so, not an NPU."));
            } else if !device.soc_name().starts_with("Ascend950") {
                self.notes.push(format!("{device} is no Ascend950. Run `aclnn selftest`; Bernoulli's samples will differ."));
            }
            if ordinal == 0 && !report::is_cpu(&device) && env::var_os("ASCEND_OPP_PATH").is_none()
            {
                self.problems.push(format!(
                    "ASCEND_OPP_PATH is not set, so CANN finds no kernel. Source {root}/set_env.sh."
                ));
            }
        }
    }

    fn examine_chip(&mut self, device: &Device) {
        if let Some(memory) = self.attempt(device.memory()) {
            let name = device.to_string().split(' ').next().unwrap_or_default().into();
            self.devices.push(Chip {
                name,
                soc: device.soc_name().into(),
                free_bytes: memory.free,
                total_bytes: memory.total,
            });
        }
    }

    fn examine_operators(&mut self, device: &Device) {
        self.selected = Some(device.to_string());
        let support = ops::support(device);
        // Each error lists all libraries, so the first stands for the others.
        let mut missing = support
            .iter()
            .filter_map(|entry| entry.library.as_ref().err().map(|error| (entry, error)));
        if let Some((_, first)) = missing.next() {
            let others = missing.map(|(entry, _)| {
                format!("\nLikewise {}, which needs CANN {}.", entry.name, entry.since)
            });
            self.problems.push(format!("{first}{}", others.collect::<String>()));
        }
        self.operators.extend(support.into_iter().map(|entry| Operator {
            name: entry.name,
            since: entry.since,
            library: entry.library.ok(),
        }));
        let is_fused = ops::adamax_is_fused(device);
        self.adamax = Some(if is_fused { "fused" } else { "composed" });
        if !is_fused && env::var_os("ACLNN_FUSED_ADAMAX").is_some_and(|route| route == "1") {
            let remedy = "Build ops-nn's experimental apply_adamax, and name its package in ASCEND_CUSTOM_OPP_PATH.";
            self.notes.push(format!(
                "ACLNN_FUSED_ADAMAX is 1, but no library has aclnnApplyAdamax. {remedy}"
            ));
        }
    }
}

impl Report for Diagnosis {
    fn is_ok(&self) -> bool {
        self.problems.is_empty()
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let or =
            |value: &Option<String>, otherwise: &str| value.clone().unwrap_or(otherwise.into());
        writeln!(
            f,
            "toolkit:  {}\nversion:  {}",
            or(&self.toolkit, "none"),
            or(&self.version, "none")
        )?;
        writeln!(
            f,
            "selected: {}\nAdaMax:   {}",
            or(&self.selected, "none"),
            self.adamax.unwrap_or("none")
        )?;
        let state = |library: &Library| if library.loaded { "loaded" } else { "BROKEN" }.into();
        table(
            f,
            ["library", "from", "state"],
            self.libraries.iter().map(|it| [it.path.clone(), it.origin.clone(), state(it)]),
        )?;
        let memory = |chip: &Chip| {
            format!("{} of {} MiB free", chip.free_bytes >> 20, chip.total_bytes >> 20)
        };
        table(
            f,
            ["device", "SoC", "memory"],
            self.devices.iter().map(|it| [it.name.clone(), it.soc.clone(), memory(it)]),
        )?;
        table(
            f,
            ["operator", "oldest CANN", "library"],
            self.operators
                .iter()
                .map(|it| [it.name.into(), it.since.into(), or(&it.library, "MISSING")]),
        )?;
        writeln!(f)?;
        self.notes.iter().try_for_each(|note| writeln!(f, "note: {note}"))?;
        self.problems.iter().try_for_each(|problem| writeln!(f, "problem: {problem}"))?;
        if self.is_ok() {
            writeln!(f, "No problem found. Next, run `aclnn selftest`.")
        } else {
            Ok(())
        }
    }
}
