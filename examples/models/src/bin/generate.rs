//! Continues a prompt with the likeliest token, again and again.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Instant;

use aclnn::{Device, Stream};
use aclnn_models::command::{Options, exit_code, note, progress_bar};
use aclnn_models::decoding::{Decoder, Launches};
use aclnn_models::files::ModelFiles;
use aclnn_models::llama::Llama;
use anyhow::{Error, Result};
use clap::Parser;
use indicatif::ProgressBar;
use tokenizers::Tokenizer;

const DEFAULT_TOKENS: usize = 64;

/// Continues a prompt greedily, and prints the new text as it comes
#[derive(Parser)]
#[command(name = "generate")]
struct Arguments {
    /// The text to continue, as it is: no chat template is applied
    prompt: String,

    /// The most tokens to add. The model may end the text sooner [default: 64, or the model's own
    /// limit if that is less]
    #[arg(long, value_name = "N")]
    tokens: Option<usize>,

    /// A Llama-style model: a folder, or a name on Hugging Face
    #[arg(long, default_value = "HuggingFaceTB/SmolLM2-135M-Instruct")]
    model: String,

    #[command(flatten)]
    options: Options,
}

fn main() -> ExitCode {
    exit_code(run(&Arguments::parse()))
}

fn run(arguments: &Arguments) -> Result<()> {
    let device = Device::auto()?;
    let stream = device.stream()?;
    let dtype = arguments.options.dtype();
    note(format!("Loading {} as {dtype} on {}", arguments.model, device.name()));
    let files = ModelFiles::new(&arguments.model)?;
    let model = Llama::load(&stream, &files, dtype)?;
    let tokenizer = files.tokenizer()?;
    arguments.options.profiled(&stream, |stream| write_text(stream, &model, &tokenizer, arguments))
}

fn write_text(
    stream: &Stream,
    model: &Llama,
    tokenizer: &Tokenizer,
    arguments: &Arguments,
) -> Result<()> {
    let prompt = tokenizer.encode(arguments.prompt.as_str(), true).map_err(Error::from_boxed)?;
    let suggested = model.suggested_count(prompt.len()).unwrap_or(DEFAULT_TOKENS);
    let most = arguments.tokens.unwrap_or(suggested.min(DEFAULT_TOKENS));
    let launches = if arguments.options.profile { Launches::Plain } else { Launches::Replayed };
    let start = Instant::now();
    let decoder = Decoder::new(stream, model, prompt.get_ids(), most, launches)?;
    note(format!("Read {} tokens in {:.2} s", prompt.len(), start.elapsed().as_secs_f32()));

    // A token's text can depend on those before it, and a character can take several tokens.
    let mut text = tokenizer.decode_stream(true);
    for &token in prompt.get_ids() {
        text.step(token).map_err(Error::from_boxed)?;
    }
    let mut out = io::stdout();
    // On a terminal, the text itself shows the progress.
    let progress =
        if out.is_terminal() { ProgressBar::hidden() } else { progress_bar("Writing", most) };
    let start = Instant::now();
    let (mut count, mut has_ended) = (0, false);
    for token in progress.wrap_iter(decoder) {
        let token = token?;
        has_ended = model.is_end(token);
        if has_ended {
            break;
        }
        count += 1;
        if let Some(piece) = text.step(token).map_err(Error::from_boxed)? {
            out.write_all(piece.as_bytes())?;
            out.flush()?;
        }
    }
    progress.finish_and_clear();
    writeln!(out)?;
    if count < most && !has_ended {
        note(format!(
            "warning: the text stops at the model's length of {} tokens",
            model.max_length()
        ));
    }
    note(format!("Wrote {count} tokens in {:.2} s", start.elapsed().as_secs_f32()));
    Ok(())
}
