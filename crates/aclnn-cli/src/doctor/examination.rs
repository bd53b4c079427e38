//! The checks, in the order in which a program meets their subjects.

use std::path::{Path, PathBuf};
use std::{env, fs};

use aclnn::{Device, Survey, Toolkit, collective, ops};

use super::process::before_risk;
use super::{Chip, Diagnosis, Library, Operator, launches};
use crate::{by_name, open_device, output};

/// `nodes` is the folder in which the NPU driver makes its device nodes.
pub(super) fn examine(device: Option<&str>, nodes: &Path) -> Diagnosis {
    let mut diagnosis = Diagnosis::default();
    if !Toolkit::is_installed() {
        diagnosis.explain_missing_toolkit(nodes);
    } else if let Some(survey) = diagnosis.attempt(Toolkit::survey()) {
        diagnosis.examine_files(&survey);
        before_risk(&diagnosis, &format!("initialising CANN in {}", survey.root.display()));
        if let Some(toolkit) = diagnosis.attempt(Toolkit::load()) {
            diagnosis.examine_toolkit(toolkit);
        }
    }
    if let Some(device) = diagnosis.attempt(open_device(device)) {
        if device.as_host().is_some() {
            diagnosis.examine_chip(&device);
        }
        diagnosis.examine_operators(&device);
        diagnosis.examine_kernels_by_name(&device);
        diagnosis.examine_hccl(&device);
        diagnosis.examine_compiler(&device);
    }
    diagnosis
}

/// A node such as `davinci0`. The driver makes one for each NPU.
fn npu_node(folder: &Path) -> Option<PathBuf> {
    let is_npu =
        |name: &str| name.strip_prefix("davinci").is_some_and(|n| n.parse::<u32>().is_ok());
    let nodes = fs::read_dir(folder).ok()?.flatten();
    nodes.filter(|node| is_npu(&node.file_name().to_string_lossy())).map(|node| node.path()).min()
}

impl Diagnosis {
    /// Records a failure, unless an earlier step met the same one.
    fn attempt<T>(&mut self, outcome: aclnn::Result<T>) -> Option<T> {
        if let Err(error) = &outcome {
            let problem = error.to_string();
            if !self.problems.contains(&problem) {
                self.problems.push(problem);
            }
        }
        outcome.ok()
    }

    fn explain_missing_toolkit(&mut self, nodes: &Path) {
        match npu_node(nodes) {
            Some(node) => self.problems.push(format!(
                "This machine has an NPU ({}), but no CANN was found, so programs run on the CPU. \
                 Install CANN 9.0.0 or later with its ops package, and source its set_env.sh. In a \
                 container, mount the toolkit too.",
                node.display()
            )),
            None => self.notes.push(
                "No CANN is installed, so programs run on the CPU. If there is one, source its \
                 set_env.sh."
                    .into(),
            ),
        }
        for name in ["ASCEND_CUSTOM_OPP_PATH", "ASCEND_OPP_PATH"] {
            if let Some(value) = env::var_os(name).filter(|value| !value.is_empty()) {
                self.notes.push(format!("{name} is {value:?}, but has no effect without CANN."));
            }
        }
    }

    fn examine_files(&mut self, survey: &Survey) {
        self.toolkit = Some(survey.root.display().to_string());
        for item in &survey.passed_over {
            let list = if item.is_mistake { &mut self.problems } else { &mut self.notes };
            list.push(item.to_string());
        }
        for library in &survey.libraries {
            let path = library.path().display().to_string();
            let step = format!("opening {path}");
            let index = self.libraries.len();
            self.libraries.push(Library { path, origin: library.origin().into(), loaded: false });
            before_risk(self, &step);
            match library.problem() {
                Some(problem) => self.problems.push(problem.into()),
                None => self.libraries[index].loaded = true,
            }
        }
    }

    fn examine_toolkit(&mut self, toolkit: &Toolkit) {
        let set_env = toolkit.root().join("set_env.sh");
        let remedy = format!("Source {}.", set_env.display());
        self.version = toolkit.version().ok();
        if let Some(problem) = toolkit.version_problem() {
            self.problems.push(format!(
                "Whatever needs a newer CANN is refused or takes a slower route, because {problem}. \
                 {remedy}"
            ));
        }
        let Some(count) = self.attempt(toolkit.device_count()) else { return };
        // NPU 0 is tried even if there is none, because its error has the remedy.
        for ordinal in 0..count.max(1) {
            before_risk(self, &format!("opening NPU {ordinal} with CANN's runtime library"));
            let Some(device) = self.attempt(Device::npu(ordinal)) else { continue };
            self.examine_chip(&device);
            if output::is_cpu(&device) {
                self.notes.push(format!("{device} is libaclnn_host.so, not an NPU."));
                continue;
            }
            if !device.soc_name().starts_with("Ascend950") {
                self.notes.push(format!(
                    "{device} is no Ascend950. Run `aclnn selftest`; Bernoulli's samples will differ."
                ));
            }
            if ordinal == 0 && env::var_os("ASCEND_OPP_PATH").is_none_or(|path| path.is_empty()) {
                let problem = "ASCEND_OPP_PATH is not set, so CANN finds no kernel.";
                self.problems.push(format!("{problem} {remedy}"));
            }
        }
    }

    fn examine_chip(&mut self, device: &Device) {
        if let Some(memory) = self.attempt(device.memory()) {
            self.devices.push(Chip {
                name: device.name().into(),
                soc: device.soc_name().into(),
                free_bytes: memory.free,
                total_bytes: memory.total,
            });
        }
    }

    fn examine_operators(&mut self, device: &Device) {
        self.selected = Some(device.to_string());
        let support = ops::support(device);
        self.explain_missing_operators(&support);
        for entry in support {
            let library = entry.library.ok();
            let runs = library.as_ref().and_then(|file| self.launch(device, entry.name, file));
            self.operators.push(Operator {
                name: entry.name.into(),
                since: entry.since.into(),
                library,
                runs,
                is_composed: false,
            });
        }
        // Only the launches have shown which kernels are missing.
        for (operator, entry) in self.operators.iter_mut().zip(ops::support(device)) {
            if entry.is_composed {
                operator.is_composed = true;
                operator.runs = operator.runs.and(Some(false));
                self.notes.push(format!(
                    "{} does not run here, so slower stock operators stand in for it.",
                    entry.name
                ));
            }
        }
    }

    /// Programs compose what they cannot launch by name, so that is no problem.
    fn examine_kernels_by_name(&mut self, device: &Device) {
        before_risk(self, "probing the kernels by name, which ACLNN_KERNELS_BY_NAME=0 turns off");
        self.kernels_by_name = by_name::routes(device);
        self.adamax = Some(output::adamax_route(device).into());
    }

    /// Programs that use no collective run without HCCL, so its absence is only a note.
    fn examine_hccl(&mut self, device: &Device) {
        before_risk(self, "opening libhccl.so");
        match collective::library(device) {
            Ok(library) => self.hccl = Some(library.into()),
            Err(error) => self.notes.push(format!("There are no collectives: {error}")),
        }
    }

    /// Only programs that compile a kernel of their own need it, so its absence is only a note.
    fn examine_compiler(&mut self, device: &Device) {
        before_risk(self, "opening libacl_rtc.so");
        match aclnn::kernel::compiler(device) {
            Ok(library) => self.compiler = Some(library.into()),
            Err(error) => self.notes.push(format!("kernel::compile will fail: {error}")),
        }
    }

    fn explain_missing_operators(&mut self, support: &[ops::Support]) {
        let mut missing =
            support.iter().filter(|entry| entry.library.is_err() && !entry.is_composed);
        // Each error lists all libraries, so the first stands for the others.
        if let Some(ops::Support { library: Err(first), .. }) = missing.next() {
            let mut problem = first.to_string();
            for entry in missing {
                problem += &format!("\nLikewise {}, which needs CANN {}.", entry.name, entry.since);
            }
            self.problems.push(problem);
        }
    }

    /// Whether the operator runs, if it is one of those that are tried.
    fn launch(&mut self, device: &Device, name: &str, library: &str) -> Option<bool> {
        // If even Adds does not run, the others would only repeat its error.
        if self.operators.iter().any(|it| it.name == "aclnnAdds" && it.runs == Some(false)) {
            return None;
        }
        before_risk(self, &format!("launching {name} from {library}"));
        let outcome = launches::try_operator(device, name)?;
        if let Err(error) = &outcome {
            let version = self.version.as_deref().unwrap_or("unknown");
            self.problems.push(format!(
                "{name} is in {library}, but does not run on {device}: {error}\nThe toolkit's \
                 version is {version}. If that is new enough, install its libraries and its ops \
                 package from one release, keep its links as links, and source its set_env.sh."
            ));
        }
        Some(outcome.is_ok())
    }
}
