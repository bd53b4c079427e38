//! Examining in a child process, because a broken library can kill whoever opens or calls it.
//!
//! Before each step that could be its last, the child prints the diagnosis that would hold if it
//! were. The parent reports the last one that it gets.

use std::env;
use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};

use super::{Diagnosis, examination};

/// Starts each line that holds a diagnosis. CANN may print its log to the same stream.
const MARK: &str = "aclnn-diagnosis ";

/// The parent's side.
pub fn examine_in_child(device: Option<&str>, nodes: &Path) -> Diagnosis {
    let mut diagnosis = Diagnosis::default();
    let output = match run_child(device, nodes.as_os_str()) {
        Ok(output) => output,
        Err(error) => {
            diagnosis.problems.push(format!("The command cannot start itself again: {error}"));
            return diagnosis;
        }
    };
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        match line.strip_prefix(MARK).map(serde_json::from_str) {
            Some(Ok(later)) => diagnosis = later,
            _ if line.is_empty() => {}
            _ => _ = writeln!(io::stderr(), "{line}"),
        }
    }
    if !output.status.success() {
        diagnosis.problems.push(format!("The examination ended abnormally ({}).", output.status));
    }
    diagnosis
}

fn run_child(device: Option<&str>, nodes: &OsStr) -> io::Result<Output> {
    let mut command = Command::new(env::current_exe()?);
    command.args(["doctor", "--in-child", "--nodes"]).arg(nodes);
    if let Some(device) = device {
        command.args(["--device", device]);
    }
    command.stderr(Stdio::inherit()).output()
}

/// The child's side.
pub fn examine_here(device: Option<&str>, nodes: &Path) {
    send(&examination::examine(device, nodes));
}

/// Tells the parent what is known so far, and what to say if nothing more arrives.
pub(super) fn before_risk(diagnosis: &Diagnosis, step: &str) {
    let mut if_fatal = diagnosis.clone();
    if_fatal.problems.push(format!(
        "The process died while {step}, so nothing after that was examined. That library, or one \
         that it needs, is damaged or from another release. Install its package again."
    ));
    send(&if_fatal);
}

fn send(diagnosis: &Diagnosis) {
    // If the parent is gone, nobody is left to tell.
    let _ = writeln!(io::stdout(), "\n{MARK}{}", serde_json::json!(diagnosis));
}
