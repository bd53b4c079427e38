//! The lines of a file as tokens, and the batches that they form.

use std::path::Path;

use anyhow::{Context, Error, Result, ensure};
use tokenizers::Tokenizer;

use crate::command::{note, progress_bar};
use crate::corpus::{self, Line};
use crate::fingerprint;
use crate::llama::Limits;
use crate::prompts::most_bytes;

/// A text's first token is only read. It takes a second for there to be something to predict.
pub(super) const FEWEST_TOKENS: usize = 2;

/// Which lines each step takes.
#[derive(Clone, Copy)]
pub(super) struct Order {
    /// The lines of one step.
    pub(super) batch: usize,
    /// With a seed, each pass over the file has an order of its own.
    pub(super) shuffle: Option<u64>,
}

impl Order {
    /// The indices of so many lines, as they come in one pass.
    fn of_pass(self, pass: u64, lines: usize) -> Vec<usize> {
        let mut indices = Vec::from_iter(0..lines);
        if let Some(seed) = self.shuffle {
            let seed = fingerprint::of_numbers([seed, pass]);
            indices.sort_by_cached_key(|&index| fingerprint::of_numbers([seed, index as u64]));
        }
        indices
    }
}

/// The non-empty lines of a file. There is at least one.
pub(super) struct Lines(Vec<Line>);

impl Lines {
    pub(super) fn read(path: &Path) -> Result<Self> {
        let lines = corpus::lines(corpus::open(path)?).collect::<Result<Vec<_>>>();
        let lines = lines.with_context(|| path.display().to_string())?;
        ensure!(!lines.is_empty(), "{} has no line with text", path.display());
        Ok(Self(lines))
    }

    /// The encoding, the line ends and the empty lines make no difference to it.
    pub(super) fn fingerprint(&self) -> String {
        fingerprint::of_texts(self.0.iter().map(|line| line.text.as_str()))
    }
}

/// Turns a line into tokens that the model takes.
pub(super) struct Encoder {
    pub(super) tokenizer: Tokenizer,
    pub(super) limits: Limits,
    /// A longer line is cut to this many tokens. Without it, one that is too long is an error.
    pub(super) cut_at: Option<usize>,
}

impl Encoder {
    /// Also tells whether the line was cut.
    fn encode(&self, text: &str) -> Result<(Vec<u32>, bool)> {
        let Limits { max_length, vocabulary } = self.limits;
        let limit = self.cut_at.unwrap_or(max_length);
        let mut end = text.len().min(most_bytes(limit));
        while !text.is_char_boundary(end) {
            end -= 1;
        }
        let encoded = self.tokenizer.encode_fast(&text[..end], true).map_err(Error::from_boxed)?;
        let tokens = encoded.get_ids();
        let is_cut = tokens.len() > limit || end < text.len();
        ensure!(
            !is_cut || self.cut_at.is_some(),
            "it has {}{} tokens, but the model takes only {max_length}; split it, or cut such lines \
             with --max-tokens",
            if end < text.len() { "more than " } else { "" },
            tokens.len(),
        );
        let tokens = tokens[..tokens.len().min(limit)].to_vec();
        let highest = tokens.iter().copied().max().unwrap_or(0) as usize;
        ensure!(
            highest < vocabulary,
            "it has the token {highest}, but the model knows only {vocabulary}"
        );
        Ok((tokens, is_cut))
    }
}

/// The tokens of each line that a run reaches. Those of the others are empty.
pub(super) struct Examples {
    tokens: Vec<Vec<u32>>,
    order: Order,
    /// The numbers of the lines that were cut, and of those with too few tokens.
    cut: Vec<usize>,
    short: Vec<usize>,
}

impl Examples {
    /// Encodes the lines of all the steps now, so that a bad one does not end the run halfway.
    pub(super) fn new(lines: Lines, encoder: &Encoder, order: Order, steps: u64) -> Result<Self> {
        let Lines(lines) = lines;
        let mut reached = order.of_pass(0, lines.len());
        reached.truncate((steps as usize).saturating_mul(order.batch));
        reached.sort_unstable();
        let mut tokens = vec![Vec::new(); lines.len()];
        let mut cut = Vec::new();
        let mut short = Vec::new();
        for &index in progress_bar("Tokenizing", reached.len()).wrap_iter(reached.iter()) {
            let Line { number, text } = &lines[index];
            let (line, is_cut) = encoder.encode(text).with_context(|| format!("line {number}"))?;
            cut.extend(is_cut.then_some(*number));
            short.extend((line.len() < FEWEST_TOKENS).then_some(*number));
            tokens[index] = line;
        }
        ensure!(
            reached.is_empty() || short.len() < reached.len(),
            "no line that the steps reach has two tokens, so there is nothing to predict"
        );
        Ok(Self { tokens, order, cut, short })
    }

    /// Tells of the lines that are not learned as they stand.
    pub(super) fn warn(&self) {
        warn(&self.cut, "cut by --max-tokens");
        warn(&self.short, "under two tokens long, with nothing to predict");
    }

    pub(super) fn batches(&self) -> Batches<'_> {
        Batches { examples: self, pass: None, indices: Vec::new() }
    }
}

fn warn(line_numbers: &[usize], what: &str) {
    match line_numbers {
        [] => {}
        [only] => note(format!("warning: line {only} is {what}")),
        [first, others @ ..] => {
            note(format!("warning: line {first} and {} more are {what}", others.len()));
        }
    }
}

/// Gives any step's batch, and keeps the order of the latest pass.
pub(super) struct Batches<'a> {
    examples: &'a Examples,
    pass: Option<u64>,
    indices: Vec<usize>,
}

impl<'a> Batches<'a> {
    /// The lines of the step that follows so many others.
    pub(super) fn after(&mut self, steps: u64) -> Vec<&'a [u32]> {
        let Examples { tokens, order, .. } = self.examples;
        let (batch, lines) = (order.batch as u64, tokens.len() as u64);
        let line_at = |position: u64| {
            let pass = position / lines;
            if self.pass.replace(pass) != Some(pass) {
                self.indices = order.of_pass(pass, tokens.len());
            }
            &tokens[self.indices[(position % lines) as usize]][..]
        };
        (steps * batch..(steps + 1) * batch).map(line_at).collect()
    }
}
