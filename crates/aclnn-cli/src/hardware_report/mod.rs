//! `aclnn report`: what `doctor`, `selftest` and `bench` find, as one Markdown file.

mod names;

use std::env::{self, consts};
use std::fmt::{self, Write as _};
use std::io::{self, Write as _};
use std::path::Path;
use std::process::Command;

use serde::Serialize;

use self::names::Names;
use crate::output::Outcome;

/// What the command itself prints.
#[derive(Serialize)]
pub struct Summary {
    file: String,
    parts: Vec<Part>,
}

/// One run of another subcommand.
#[derive(Serialize)]
struct Part {
    command: String,
    passed: bool,
    /// `passed`, or how it failed.
    verdict: String,
    #[serde(skip)]
    output: String,
}

/// Runs each command line in a process of its own, since a broken installation can kill it. The file
/// is written anew before each, so that it also tells of one that never ends.
pub fn write(file: &Path, command_lines: &[Vec<String>]) -> Result<Summary, String> {
    let names = Names::of_this_machine().map_err(|error| {
        format!("cannot learn which names to take out, so nothing is written: {error}")
    })?;
    let save = |parts: &[Part]| {
        std::fs::write(file, markdown(parts, &names))
            .map_err(|error| format!("cannot write {}: {error}", file.display()))
    };
    let mut parts: Vec<Part> = command_lines.iter().map(|line| Part::unfinished(line)).collect();
    for (index, line) in command_lines.iter().enumerate() {
        save(&parts)?;
        let _ = writeln!(io::stderr(), "running {}", parts[index].command);
        parts[index].run(line);
    }
    save(&parts)?;
    Ok(Summary { file: file.display().to_string(), parts })
}

impl Part {
    fn unfinished(arguments: &[String]) -> Self {
        Self {
            command: format!("aclnn {}", arguments.join(" ")),
            passed: false,
            verdict: "did not finish".into(),
            output: String::new(),
        }
    }

    fn run(&mut self, arguments: &[String]) {
        match env::current_exe().and_then(|program| Command::new(program).args(arguments).output())
        {
            Ok(ended) => {
                self.passed = ended.status.success();
                self.verdict = if self.passed {
                    "passed".into()
                } else {
                    format!("FAILED ({})", ended.status)
                };
                self.output =
                    String::from_utf8_lossy(&[ended.stdout, ended.stderr].concat()).into();
            }
            Err(error) => self.verdict = format!("could not start ({error})"),
        }
    }
}

fn markdown(parts: &[Part], names: &Names) -> String {
    let version = env!("CARGO_PKG_VERSION");
    let mut text = format!("# Hardware report\n\naclnn {version}, on {}.\n\n", consts::ARCH);
    text += "| Command | Result |\n|---|---|\n";
    for Part { command, verdict, .. } in parts {
        let _ = writeln!(text, "| `{command}` | {verdict} |");
    }
    for Part { command, output, .. } in parts {
        let _ = write!(text, "\n## {command}\n\n````text\n{}\n````\n", names.remove(output.trim()));
    }
    text
}

impl Outcome for Summary {
    fn is_ok(&self) -> bool {
        self.parts.iter().all(|part| part.passed)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Part { command, verdict, .. } in &self.parts {
            writeln!(f, "{command}: {verdict}")?;
        }
        writeln!(
            f,
            "\nWrote {}. Read it, and then attach it to a \"Hardware report\" issue.",
            self.file
        )
    }
}
