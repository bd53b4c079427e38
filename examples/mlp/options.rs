//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use lexopt::prelude::*;

use crate::trainer::STEPS;

pub const USAGE: &str = "\
Trains a 64-128-10 network on handwritten digits, for 300 steps.

Usage: mlp [OPTIONS]

  --save FILE      write a checkpoint at the end
  --stop-at STEP   end after this step
  --resume FILE    go on from a checkpoint
  --plain          launch each operator by itself, with no graph
  --seed N         for a new run's weights and dropout masks; 0 by default
  --ranks N        train on N devices, a thread each; under mpirun, torchrun or srun, leave it out
  --help           print this";

#[derive(Debug, Default)]
pub struct Options {
    pub save: Option<PathBuf>,
    pub stop_at: usize,
    pub resume: Option<PathBuf>,
    pub plain: bool,
    pub seed: u64,
    pub ranks: Option<usize>,
    pub help: bool,
}

impl Options {
    pub fn parse(
        arguments: impl IntoIterator<Item: Into<OsString>>,
    ) -> Result<Self, lexopt::Error> {
        let mut options = Self { stop_at: STEPS, ..Self::default() };
        let mut parser = lexopt::Parser::from_args(arguments);
        while let Some(argument) = parser.next()? {
            match argument {
                Long("save") => options.save = Some(parser.value()?.into()),
                Long("stop-at") => options.stop_at = number(&mut parser, "--stop-at")?,
                Long("resume") => options.resume = Some(parser.value()?.into()),
                Long("plain") => options.plain = true,
                Long("seed") => options.seed = number(&mut parser, "--seed")?,
                Long("ranks") => options.ranks = Some(number(&mut parser, "--ranks")?),
                Long("help") | Short('h') => options.help = true,
                _ => return Err(argument.unexpected()),
            }
        }
        if options.stop_at > STEPS {
            return Err(
                format!("--stop-at is {}, but a run has {STEPS} steps", options.stop_at).into()
            );
        }
        if options.ranks == Some(0) {
            return Err("--ranks must be 1 or more".into());
        }
        Ok(options)
    }
}

fn number<T: std::str::FromStr>(
    parser: &mut lexopt::Parser,
    flag: &str,
) -> Result<T, lexopt::Error> {
    let text = parser.value()?.string()?;
    text.parse().map_err(|_| format!("{flag} takes a whole number, not {text:?}").into())
}
