//! `aclnn doctor`: what is installed, and what to do about what is wrong.

mod examination;
mod launches;
mod process;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use self::process::{examine_here, examine_in_child};
use crate::by_name::{self, Route};
use crate::output::{Outcome, table};

#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Diagnosis {
    toolkit: Option<String>,
    version: Option<String>,
    libraries: Vec<Library>,
    devices: Vec<Chip>,
    /// The device that programs get, and that the operators were looked up for.
    selected: Option<String>,
    operators: Vec<Operator>,
    adamax: Option<String>,
    kernels_by_name: Vec<Route>,
    /// The library that provides the collectives. Where there is none, a note says why.
    hccl: Option<String>,
    /// The library that compiles Ascend C. Where there is none, a note says why.
    compiler: Option<String>,
    /// Worth knowing, but programs run.
    notes: Vec<String>,
    /// Each with its remedy.
    problems: Vec<String>,
}

#[derive(Clone, Deserialize, Serialize)]
struct Library {
    path: String,
    origin: String,
    loaded: bool,
}

#[derive(Clone, Deserialize, Serialize)]
struct Chip {
    name: String,
    soc: String,
    free_bytes: usize,
    total_bytes: usize,
}

#[derive(Clone, Deserialize, Serialize)]
struct Operator {
    name: String,
    since: String,
    library: Option<String>,
    /// Whether a launch succeeded. None if none was tried.
    runs: Option<bool>,
    /// Whether other operators stand in for it.
    is_composed: bool,
}

impl Outcome for Diagnosis {
    fn is_ok(&self) -> bool {
        self.problems.is_empty()
    }
}

impl Library {
    fn row(&self) -> [String; 3] {
        let state = if self.loaded { "loaded" } else { "BROKEN" };
        [self.path.clone(), self.origin.clone(), state.into()]
    }
}

impl Chip {
    fn row(&self) -> [String; 3] {
        const MIB: usize = 1 << 20;
        let memory = format!("{} of {} MiB free", self.free_bytes / MIB, self.total_bytes / MIB);
        [self.name.clone(), self.soc.clone(), memory]
    }
}

impl Operator {
    fn row(&self) -> [String; 4] {
        let launch = match self.runs {
            _ if self.is_composed => "composed",
            Some(true) => "ok",
            Some(false) => "FAILED",
            None => "-",
        };
        let library = self.library.as_deref().unwrap_or("MISSING");
        [self.name.clone(), self.since.clone(), launch.into(), library.into()]
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (label, value) in [
            ("toolkit:", &self.toolkit),
            ("version:", &self.version),
            ("selected:", &self.selected),
            ("AdaMax:", &self.adamax),
            ("HCCL:", &self.hccl),
            ("compiler:", &self.compiler),
        ] {
            writeln!(f, "{label:9} {}", value.as_deref().unwrap_or("none"))?;
        }
        table(f, ["library", "from", "state"], self.libraries.iter().map(Library::row))?;
        table(f, ["device", "SoC", "memory"], self.devices.iter().map(Chip::row))?;
        let heading = ["operator", "oldest CANN", "launch", "library"];
        table(f, heading, self.operators.iter().map(Operator::row))?;
        by_name::write_routes(f, &self.kernels_by_name)?;
        writeln!(f)?;
        self.notes.iter().try_for_each(|note| writeln!(f, "note: {note}"))?;
        self.problems.iter().try_for_each(|problem| writeln!(f, "problem: {problem}"))?;
        if self.is_ok() {
            writeln!(f, "No problem found. Next, run `aclnn selftest`.")?;
        }
        Ok(())
    }
}
