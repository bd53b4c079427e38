//! Trains a LoRA adapter for a language model on the lines of a file.

use std::process::ExitCode;

use aclnn_models::command::exit_code;
use aclnn_models::training::{self, Arguments, Ending};
use clap::Parser;

/// A shell gives a program that a signal has ended this status, plus the signal's number.
const STATUS_FOR_SIGNALS: i32 = 128;

fn main() -> ExitCode {
    match training::run(&Arguments::parse()) {
        Ok(Ending::Interrupted { signal }) => ExitCode::from((STATUS_FOR_SIGNALS + signal) as u8),
        outcome => exit_code(outcome.map(drop)),
    }
}
