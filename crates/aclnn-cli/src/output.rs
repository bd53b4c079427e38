//! Printing a command's outcome as text or as JSON.

use std::fmt::{self, Display};
use std::io::Write;
use std::process::ExitCode;

use serde::Serialize;
use serde_json::json;

/// What a command has found. `Display` gives the text form.
pub trait Outcome: Display + Serialize {
    fn is_ok(&self) -> bool;
}

/// For a command that uses a device, whose errors `doctor` may explain.
pub fn print(result: aclnn::Result<impl Outcome>, as_json: bool) -> ExitCode {
    let advice = if as_json { "" } else { "\nRun `aclnn doctor` for details." };
    print_without_advice(result.map_err(|error| format!("{error}{advice}")), as_json)
}

pub fn print_without_advice(result: Result<impl Outcome, String>, as_json: bool) -> ExitCode {
    let is_ok = result.as_ref().is_ok_and(Outcome::is_ok);
    let mut out = std::io::stdout();
    let written = match result {
        Ok(outcome) if as_json => {
            let mut object = json!(outcome);
            object["ok"] = is_ok.into();
            writeln!(out, "{object:#}")
        }
        Ok(outcome) => write!(out, "{outcome}"),
        Err(error) if as_json => {
            writeln!(out, "{:#}", json!({ "ok": false, "error": error }))
        }
        Err(error) => writeln!(std::io::stderr(), "error: {error}"),
    };
    if is_ok && written.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Writes aligned columns under a heading row, after an empty line. No rows give nothing.
pub fn table<const N: usize>(
    f: &mut fmt::Formatter<'_>,
    heading: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> fmt::Result {
    let rows: Vec<_> = std::iter::once(heading.map(String::from)).chain(rows).collect();
    if rows.len() == 1 {
        return Ok(());
    }
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: [usize; N] = std::array::from_fn(width);
    writeln!(f)?;
    rows.iter().try_for_each(|row| {
        let line: String =
            row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  ")).collect();
        writeln!(f, "{}", line.trim_end())
    })
}

/// Says so if the figures are not an NPU's.
pub fn warn_if_cpu(f: &mut fmt::Formatter<'_>, is_cpu: bool) -> fmt::Result {
    if is_cpu { writeln!(f, "This ran on the CPU, and says nothing about an NPU.") } else { Ok(()) }
}

/// Which of its two routes AdaMax takes.
pub fn adamax_route(device: &aclnn::Device) -> &'static str {
    if aclnn::ops::adamax_is_fused(device) { "fused" } else { "composed" }
}

/// Also true for a toolkit whose libraries are the host runtime's.
pub fn is_cpu(device: &aclnn::Device) -> bool {
    device.soc_name().starts_with("CPU")
}
