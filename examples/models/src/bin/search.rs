//! Prints the lines of a file whose meaning is nearest to that of a query.

use std::io::{self, BufWriter, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use aclnn::Device;
use aclnn_models::command::{Options, exit_code, note, progress_bar};
use aclnn_models::corpus;
use aclnn_models::files::ModelFiles;
use aclnn_models::search::{Embedder, Match, Notice};
use anyhow::{Context, Result, ensure};
use clap::Parser;

/// Further lines that are cut are only counted.
const MOST_WARNINGS: usize = 10;

/// Prints the lines of a file whose meaning is nearest to that of a query, as distance<TAB>line
#[derive(Parser)]
#[command(name = "search")]
struct Arguments {
    /// A text file, each non-empty line of which is a candidate
    file: PathBuf,

    /// What to look for
    query: String,

    /// How many lines to print
    #[arg(long, value_name = "K", default_value = "5")]
    top: NonZero<usize>,

    /// A BERT encoder: a folder, or a name on Hugging Face
    #[arg(long, default_value = "sentence-transformers/all-MiniLM-L6-v2")]
    model: String,

    #[command(flatten)]
    options: Options,
}

fn main() -> ExitCode {
    exit_code(run(Arguments::parse()))
}

fn run(Arguments { file, query, top, model, options }: Arguments) -> Result<()> {
    ensure!(!query.trim().is_empty(), "the query is empty");
    let name = file.display();
    let file = corpus::open(&file)?;
    let metadata = file.metadata()?;

    let device = Device::auto()?;
    let stream = device.stream()?;
    note(format!("Loading {model} as {} on {}", options.dtype(), device.name()));
    let embedder = Embedder::load(&stream, &ModelFiles::new(&model)?, options.dtype())?;
    let limit = embedder.max_length();

    let start = Instant::now();
    let (mut embedded, mut cut) = (0, 0);
    let matches = options.profiled(&stream, |stream| {
        let progress = progress_bar("Searching", metadata.len() as usize);
        let warn = |what: &str| {
            progress
                .suspend(|| note(format!("warning: {what} is cut to the model's {limit} tokens")))
        };
        let lines = corpus::lines(progress.wrap_read(file));
        let lines = lines.map(|line| line.with_context(|| name.to_string()));
        embedder.search(stream, lines, &query, top.get(), |notice| match notice {
            Notice::QueryCut => warn("the query"),
            Notice::LineCut(number) => {
                cut += 1;
                if cut <= MOST_WARNINGS {
                    warn(&format!("line {number}"));
                }
            }
            Notice::Embedded(count) => {
                embedded += count;
                progress.set_message(format!("Lines searched: {embedded}"));
            }
        })
    })?;
    if cut > MOST_WARNINGS {
        note(format!("warning: {cut} lines in all are cut to the model's {limit} tokens"));
    }
    ensure!(embedded > 0, "{name} has no line with text");
    note(format!("Lines searched: {embedded}, in {:.2} s", start.elapsed().as_secs_f32()));

    let mut out = BufWriter::new(io::stdout());
    for Match { distance, line } in matches {
        writeln!(out, "{distance:.6}\t{}", line.text)?;
    }
    Ok(out.flush()?)
}
