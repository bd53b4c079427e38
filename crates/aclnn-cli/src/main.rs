//! The `aclnn` command.

mod bench;
mod doctor;
mod report;
mod selftest;

use std::process::ExitCode;

use aclnn::Device;
use clap::{Parser, Subcommand};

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
    #[arg(long, short, global = true)]
    device: Option<String>,
    /// Print one JSON object instead of text
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Show the toolkit, its libraries, the devices and the operators, with a remedy for each
    /// problem
    Doctor,
    /// Check each operator, dtype and kernel mode against its plain definition
    Selftest,
    /// Measure each operator's time, bandwidth and launch cost
    Bench {
        /// The side of the square f32 operands
        #[arg(long, default_value_t = 2048, value_parser = clap::value_parser!(u16).range(1..))]
        side: u16,
        /// Launches for each timing
        #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
        runs: u32,
    },
}

fn main() -> ExitCode {
    let Arguments { command, device, json } = Arguments::parse();
    let device = device.map_or_else(Device::auto, |name| name.parse());
    match command {
        Command::Doctor => report::print(Ok(doctor::examine(device)), json),
        Command::Selftest => report::print(device.map(|device| selftest::run(&device)), json),
        Command::Bench { side, runs } => {
            report::print(device.and_then(|device| bench::run(&device, side.into(), runs)), json)
        }
    }
}
