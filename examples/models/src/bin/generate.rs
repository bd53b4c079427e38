//! Continues a prompt, or each line of a file, with a language model.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use aclnn::{Device, Stream};
use aclnn_models::adapter::StoredAdapter;
use aclnn_models::answers::{Outcome, answer_all};
use aclnn_models::chat::ChatTemplate;
use aclnn_models::command::{Options, exit_code, note, progress_bar};
use aclnn_models::corpus;
use aclnn_models::decoding::{Decoder, Decoding, Launches, Sampling, Stop};
use aclnn_models::files::ModelFiles;
use aclnn_models::llama::{DEFAULT_MODEL, Llama, Quantize};
use aclnn_models::prompts::{Prompt, Prompts};
use anyhow::{Context, Result, ensure};
use clap::{Args, Parser};
use indicatif::ProgressBar;

/// Continues a prompt and prints the new text as it comes, or continues each line of a file
#[derive(Parser)]
#[command(name = "generate", allow_negative_numbers = true)]
struct Arguments {
    /// The text to continue
    #[arg(required_unless_present = "prompts", conflicts_with = "prompts")]
    prompt: Option<String>,

    /// A text file, each non-empty line of which is a prompt. Prints one JSON object for each
    #[arg(long, value_name = "FILE")]
    prompts: Option<PathBuf>,

    /// The most prompts of the file that run at once
    #[arg(long, value_name = "B", default_value_t = 16)]
    batch: usize,

    /// The most tokens that the cache holds for all texts together [default: what fits in half of
    /// the free memory, up to 16 GiB]
    #[arg(long, value_name = "N")]
    cache_tokens: Option<usize>,

    /// Take each prompt as a user's message, and apply the model's chat template
    #[arg(long)]
    chat: bool,

    /// The most tokens to add. The model may end the text sooner [default: 64, or the model's own
    /// limit if that is less]
    #[arg(long, value_name = "N")]
    tokens: Option<usize>,

    /// A Llama-style model: a folder, or a name on Hugging Face
    #[arg(long, default_value = DEFAULT_MODEL)]
    model: String,

    /// A LoRA adapter for the model: PEFT's folder, or a name on Hugging Face
    #[arg(long, value_name = "DIR")]
    adapter: Option<String>,

    /// Convert the weights of a float model as they load. With this, `--dtype` defaults to bf16
    #[arg(long, value_enum)]
    quantize: Option<Quantize>,

    #[command(flatten)]
    options: Options,

    #[command(flatten)]
    random: Random,
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Sampling (without any of these, the likeliest token is taken)")]
struct Random {
    /// What the scores are divided by. 0 takes the likeliest token [default: 1]
    #[arg(long, value_name = "T")]
    temperature: Option<f32>,

    /// Draw among the K likeliest tokens only [default: 0, for all]
    #[arg(long, value_name = "K")]
    top_k: Option<usize>,

    /// Draw among the fewest tokens whose probabilities add up to P [default: 1]
    #[arg(long, value_name = "P")]
    top_p: Option<f32>,

    /// Decides the text [default: a fresh one, which is printed]
    #[arg(long)]
    seed: Option<u64>,
}

impl Random {
    fn sampling(&self) -> Result<Option<Sampling>> {
        let is_greedy = *self == Self::default() || self.temperature == Some(0.0);
        let temperature = self.temperature.filter(|_| !is_greedy).unwrap_or(1.0);
        // The standard library takes its hash keys from the system's random numbers.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let sampling =
            Sampling::new(temperature, self.top_k.unwrap_or(0), self.top_p.unwrap_or(1.0), seed)?;
        if !is_greedy && self.seed.is_none() {
            note(format!("Sampling with --seed {seed}"));
        }
        Ok((!is_greedy).then_some(sampling))
    }
}

/// What both ways to run need.
struct Writer {
    model: Llama,
    prompts: Prompts,
    decoding: Decoding,
}

fn main() -> ExitCode {
    exit_code(run(&Arguments::parse()))
}

fn run(arguments: &Arguments) -> Result<()> {
    let decoding = Decoding {
        batch: arguments.batch,
        cache_tokens: arguments.cache_tokens,
        sampling: arguments.random.sampling()?,
        launches: if arguments.options.profile { Launches::Plain } else { Launches::Replayed },
        stops_at_end: true,
    };
    decoding.check()?;
    let file = arguments.prompts.as_deref().map(corpus::open).transpose()?;
    let adapter = arguments.adapter.as_deref().map(StoredAdapter::open).transpose()?;

    let device = Device::auto()?;
    let stream = device.stream()?;
    let dtype = arguments.options.dtype_or(Quantize::usual_dtype(arguments.quantize));
    note(format!("Loading {} as {dtype} on {}", arguments.model, device.name()));
    let files = ModelFiles::new(&arguments.model)?;
    let chat = arguments.chat.then(|| ChatTemplate::read(&files)).transpose()?;
    let mut model = Llama::load_with(&stream, &files, dtype, arguments.quantize)?;
    if let Some(adapter) = adapter {
        adapter.warn_unless_for(&arguments.model);
        model.adapt(&adapter.load(&stream, &model, &files)?)?;
    }
    let prompts = Prompts { tokenizer: files.tokenizer()?, chat, count: arguments.tokens };
    let writer = Writer { model, prompts, decoding };
    arguments.options.profiled(&stream, |stream| match arguments.prompts.as_deref().zip(file) {
        Some((path, file)) => writer.write_answers(stream, path, file),
        None => writer.write_text(stream, arguments.prompt.as_deref().unwrap_or_default()),
    })
}

impl Writer {
    fn write_text(&self, stream: &Stream, prompt: &str) -> Result<()> {
        let model = &self.model;
        let Prompt { tokens, count: most, mut speller } = self.prompts.prepare(model, prompt)?;
        let start = Instant::now();
        let mut decoder = Decoder::new(stream, model, &tokens, most, self.decoding)?;
        note(format!("Read {} tokens in {:.2} s", tokens.len(), start.elapsed().as_secs_f32()));

        let mut out = io::stdout();
        // On a terminal, the text itself shows the progress.
        let progress =
            if out.is_terminal() { ProgressBar::hidden() } else { progress_bar("Writing", most) };
        let start = Instant::now();
        let mut count = 0;
        for token in progress.wrap_iter(&mut decoder) {
            let token = token?;
            if model.is_end(token) {
                break;
            }
            count += 1;
            out.write_all(speller.add(token)?.as_bytes())?;
            out.flush()?;
        }
        progress.finish_and_clear();
        writeln!(out, "{}", speller.rest()?)?;
        let length = model.max_length();
        match decoder.stop() {
            Some(Stop::Length) => {
                note(format!("warning: the text stops at the model's length of {length} tokens"));
            }
            Some(Stop::Cache) => note("warning: the text fills the cache; raise --cache-tokens"),
            _ => {}
        }
        note(format!("Wrote {count} tokens in {:.2} s", start.elapsed().as_secs_f32()));
        Ok(())
    }

    fn write_answers(&self, stream: &Stream, path: &Path, file: File) -> Result<()> {
        let name = path.display();
        let progress = progress_bar("Writing", file.metadata()?.len() as usize);
        let lines = corpus::lines(progress.wrap_read(file));
        let lines = lines.map(|line| line.with_context(|| name.to_string()));
        let start = Instant::now();
        let (mut answers, mut failures, mut count) = (0, 0, 0);
        answer_all(stream, &self.model, &self.prompts, self.decoding, lines, |answer| {
            answers += 1;
            match answer.outcome {
                Outcome::Written { tokens, .. } => count += tokens,
                Outcome::Failed { .. } => failures += 1,
            }
            progress.set_message(format!("Prompts answered: {answers}"));
            let json = serde_json::to_string(&answer)?;
            Ok(progress.suspend(|| writeln!(io::stdout(), "{json}"))?)
        })?;
        progress.finish_and_clear();
        ensure!(answers > 0, "{name} has no line with text");
        if failures > 0 {
            note(format!(
                "warning: the lines of {failures} of the {answers} prompts have an error"
            ));
        }
        let seconds = start.elapsed().as_secs_f32();
        note(format!("Wrote {count} tokens for {answers} prompts in {seconds:.2} s"));
        Ok(())
    }
}
