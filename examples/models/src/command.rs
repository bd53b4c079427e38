//! What the programs share: options, progress, the profile and the way they end.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use aclnn::{DType, Stream};
use anyhow::{Error, Result};
use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// The options of all the programs.
#[derive(Args)]
pub struct Options {
    /// The type of the weights and activations [default: f32]
    #[arg(long, value_enum)]
    dtype: Option<Precision>,

    /// Print where the device's time went, on standard error
    #[arg(long)]
    pub profile: bool,
}

/// The type that a model computes in.
#[derive(Clone, Copy, ValueEnum)]
enum Precision {
    F32,
    F16,
    Bf16,
}

impl Options {
    /// The type of the weights and activations.
    pub fn dtype(&self) -> DType {
        self.dtype_or(DType::F32)
    }

    /// The type that was asked for, or else `usual`.
    pub fn dtype_or(&self, usual: DType) -> DType {
        match self.dtype {
            Some(Precision::F32) => DType::F32,
            Some(Precision::F16) => DType::F16,
            Some(Precision::Bf16) => DType::Bf16,
            None => usual,
        }
    }

    /// Runs `work`, and prints its profile if that was asked for.
    pub fn profiled<R>(
        &self,
        stream: &Stream,
        work: impl FnOnce(&Stream) -> Result<R>,
    ) -> Result<R> {
        if !self.profile {
            return work(stream);
        }
        let (profile, outcome) = stream.profile(|stream| Ok(work(stream)))?;
        let result = outcome?;
        note(profile);
        Ok(result)
    }
}

/// A bar on standard error, which shows only on a terminal and is gone once it is dropped.
pub fn progress_bar(task: &'static str, steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left")
        .expect("the template is valid");
    let bar = ProgressBar::new(steps as u64).with_style(style).with_message(task);
    bar.with_finish(ProgressFinish::AndClear)
}

/// Prints a line on standard error. Unlike `eprintln!`, it does not panic if that is a closed pipe.
pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Prints the error, if there is one.
pub fn exit_code(outcome: Result<()>) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    // A reader such as `head` has seen enough.
    if error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    print_error(&error);
    ExitCode::FAILURE
}

/// Prints an error with its causes on one line.
pub fn print_error(error: &Error) {
    note(format!("error: {}", one_line(error)));
}

/// An error with its causes.
pub(crate) fn one_line(error: &Error) -> String {
    Vec::from_iter(error.chain().map(|cause| shortened(&cause.to_string()))).join(": ")
}

/// A message may quote anything that a file held. Its two ends tell where and why.
fn shortened(message: &str) -> String {
    const BYTES_AT_EACH_END: usize = 300;
    let line = message.replace(char::is_control, " ");
    if line.len() <= 2 * BYTES_AT_EACH_END {
        return line;
    }
    let boundary = |from| (from..).find(|&at| line.is_char_boundary(at)).unwrap_or(line.len());
    let start = &line[..boundary(BYTES_AT_EACH_END)];
    let end = &line[boundary(line.len() - BYTES_AT_EACH_END)..];
    format!("{start} [...] {end}")
}
