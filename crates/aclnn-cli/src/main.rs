//! The `aclnn` command.

mod bench;
mod by_name;
mod doctor;
mod filter;
mod group;
mod hardware_report;
mod output;
mod own_kernel;
mod selftest;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use aclnn::{Device, Toolkit};
use clap::{Parser, Subcommand};

use crate::filter::Filter;

/// Diagnoses a CANN installation, and tests and times the aclnn crate's operators on a device.
#[derive(Parser)]
#[command(
    name = "aclnn",
    version,
    after_help = "The exit status is 0 on success, 1 on failure and 2 on bad usage."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// npu, npu:N, host or checked [default: ACLNN_DEVICE, else NPU 0 if CANN is installed, else
    /// host]
    #[arg(long, short, global = true, value_parser = device_name)]
    device: Option<String>,
    /// Print one JSON object instead of text
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Show the toolkit, its libraries, the devices and the operators, and try a few launches, with
    /// a remedy for each problem
    Doctor {
        /// Where the NPU driver makes its device nodes
        #[arg(long, hide = true, default_value = "/dev")]
        nodes: PathBuf,
        /// This is the process that another `doctor` has started and is watching
        #[arg(long, hide = true)]
        in_child: bool,
    },
    /// Check each operator, dtype and kernel mode against its plain definition, and the collectives
    /// where there are two devices or more
    Selftest {
        #[command(flatten)]
        filter: Filter,
    },
    /// Measure each operator's time, bandwidth and launch cost, and all-reduce by size
    Bench {
        #[command(flatten)]
        filter: Filter,
        #[command(flatten)]
        size: BenchSize,
    },
    /// Write what doctor, selftest and bench find as one Markdown file, with no user or host names
    Report {
        /// The file to write
        #[arg(long, default_value = "aclnn-report.md")]
        output: PathBuf,
        #[command(flatten)]
        filter: Filter,
        #[command(flatten)]
        size: BenchSize,
    },
}

#[derive(clap::Args)]
struct BenchSize {
    /// The side of the square operands
    #[arg(long, default_value_t = 2048, value_parser = clap::value_parser!(u16).range(1..))]
    side: u16,
    /// Launches for each timing
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
}

/// Checks only the spelling. A device that cannot be opened is a failure, not bad usage.
fn device_name(name: &str) -> Result<String, &'static str> {
    let is_numbered = name.strip_prefix("npu:").is_some_and(|n| n.parse::<usize>().is_ok());
    if is_numbered || ["npu", "host", "checked"].contains(&name) {
        Ok(name.into())
    } else {
        Err("it is none of npu, npu:N, host and checked")
    }
}

fn open_device(name: Option<&str>) -> aclnn::Result<Device> {
    name.map_or_else(Device::auto, str::parse)
}

fn run(Arguments { command, device, json }: Arguments) -> ExitCode {
    let name = device.as_deref();
    match command {
        Command::Doctor { nodes, in_child: false } => {
            output::print(Ok(doctor::examine_in_child(name, &nodes)), json)
        }
        Command::Doctor { nodes, in_child: true } => {
            doctor::examine_here(name, &nodes);
            ExitCode::SUCCESS
        }
        Command::Selftest { filter } => {
            let cases = filter.checks().unwrap_or_else(|error| error.exit());
            output::print(open_device(name).map(|device| selftest::run(&device, &cases)), json)
        }
        Command::Bench { filter, size: BenchSize { side, runs } } => {
            let cases = filter.benchmarks().unwrap_or_else(|error| error.exit());
            let bench =
                open_device(name).and_then(|device| bench::run(&device, &cases, side.into(), runs));
            output::print(bench, json)
        }
        Command::Report { output, filter, size } => {
            let lines = command_lines_of_a_report(name, &filter, &size);
            output::print_without_advice(hardware_report::write(&output, &lines), json)
        }
    }
}

fn command_lines_of_a_report(
    device: Option<&str>,
    filter: &Filter,
    size: &BenchSize,
) -> [Vec<String>; 3] {
    let mut doctor = vec!["doctor".into()];
    let mut selftest = vec!["selftest".into()];
    let mut bench =
        vec!["bench".into(), format!("--side={}", size.side), format!("--runs={}", size.runs)];
    for line in [&mut selftest, &mut bench] {
        line.extend(filter.arguments());
    }
    for line in [&mut doctor, &mut selftest, &mut bench] {
        line.extend(device.map(|device| format!("--device={device}")));
    }
    [doctor, selftest, bench]
}

fn main() -> ExitCode {
    let status = run(Arguments::parse());
    // SAFETY: `run` has dropped all that it made, and the program ends here.
    if let Err(error) = unsafe { Toolkit::finalize() } {
        let _ = writeln!(io::stderr(), "warning: {error}");
    }
    status
}
