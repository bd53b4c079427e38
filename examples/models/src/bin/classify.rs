//! Prints the likeliest labels of images.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use aclnn::Device;
use aclnn_models::classify::{Classifier, Guess};
use aclnn_models::command::{Options, exit_code, note, print_error, progress_bar};
use aclnn_models::files::ModelFiles;
use anyhow::{Error, Result};
use clap::Parser;

/// Prints the likeliest labels of images, as probability<TAB>label. With several images, each line
/// starts with the file's name and a tab
#[derive(Parser)]
#[command(name = "classify")]
struct Arguments {
    /// JPEG or PNG files
    #[arg(value_name = "IMAGE", required = true)]
    images: Vec<PathBuf>,

    /// How many labels to print for each image
    #[arg(long, value_name = "K", default_value = "5")]
    top: NonZero<usize>,

    /// A ResNet: a folder, or a name on Hugging Face
    #[arg(long, default_value = "microsoft/resnet-50")]
    model: String,

    #[command(flatten)]
    options: Options,
}

fn main() -> ExitCode {
    let mut failures = 0;
    let code = exit_code(run(Arguments::parse(), &mut failures));
    if failures > 0 { ExitCode::FAILURE } else { code }
}

/// An image that fails is reported and counted, and does not stop the others.
fn run(Arguments { images, top, model, options }: Arguments, failures: &mut usize) -> Result<()> {
    let device = Device::auto()?;
    let stream = device.stream()?;
    note(format!("Loading {model} as {} on {}", options.dtype(), device.name()));
    let classifier = Classifier::load(&stream, &ModelFiles::new(&model)?, options.dtype())?;

    let start = Instant::now();
    options.profiled(&stream, |stream| {
        let progress = progress_bar("Classifying", images.len());
        let mut fail = |file: &Path, error: Error| {
            *failures += 1;
            let error = error.context(format!("cannot classify {}", field(file)));
            progress.suspend(|| print_error(&error));
        };
        for batch in images.chunks(classifier.batch_size()) {
            let mut readable = Vec::new();
            let mut pixels = Vec::new();
            for file in batch {
                progress.inc(1);
                match classifier.pixels(file) {
                    Ok(more) => {
                        readable.push(file);
                        pixels.extend(more);
                    }
                    Err(error) => fail(file, error),
                }
            }
            if readable.is_empty() {
                continue;
            }
            for (file, outcome) in readable.iter().zip(classifier.classify(stream, &pixels, top)?) {
                let name = (images.len() > 1).then_some(file.as_path());
                match outcome {
                    Ok(guesses) => progress.suspend(|| print(name, &guesses))?,
                    Err(error) => fail(file, error),
                }
            }
        }
        Ok(())
    })?;
    if *failures < images.len() {
        let (done, seconds) = (images.len() - *failures, start.elapsed().as_secs_f32());
        note(format!("Images classified: {done} of {}, in {seconds:.2} s", images.len()));
    }
    Ok(())
}

fn print(name: Option<&Path>, guesses: &[Guess]) -> io::Result<()> {
    let start = name.map(|name| field(name) + "\t").unwrap_or_default();
    let mut out = io::stdout().lock();
    guesses.iter().try_for_each(|it| writeln!(out, "{start}{:.6}\t{}", it.score, field(it.label)))
}

/// Escapes what could end a field or a line, bytes that are not UTF-8, and the backslash itself.
fn field(text: impl AsRef<OsStr>) -> String {
    let mut field = String::new();
    for chunk in text.as_ref().as_encoded_bytes().utf8_chunks() {
        for character in chunk.valid().chars() {
            if character.is_control() || ['\\', '\u{2028}', '\u{2029}'].contains(&character) {
                field.extend(character.escape_default());
            } else {
                field.push(character);
            }
        }
        field += &chunk.invalid().escape_ascii().to_string();
    }
    field
}
