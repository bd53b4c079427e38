//! Continues prompts: each is read in plain launches, and then one replay of a graph gives every
//! text its next token.
//!
//! A [`Batch`] decides which texts run, and a [`Decoder`] is the same for a single one.

mod batch;
mod choice;
mod pages;
mod sampling;
mod steps;

use std::collections::VecDeque;

use aclnn::Stream;
use anyhow::{Result, ensure};

pub use self::batch::{Batch, Event, Stop};
pub use self::sampling::Sampling;
use crate::command::progress_bar;
use crate::llama::Llama;

/// A prompt is read this many tokens at a time, which bounds the scratch memory.
const PROMPT_PIECE: usize = 512;

/// Each row of a batch holds a few values for every token of the vocabulary.
const MOST_ROWS: usize = 1024;

/// How the launches for a new token reach the device.
#[derive(Clone, Copy, PartialEq)]
pub enum Launches {
    /// As one replay of a graph.
    Replayed,
    /// One by one, so that a profile can tell them apart.
    Plain,
}

/// How prompts are continued. The default is greedy, and one at a time.
#[derive(Clone, Copy)]
pub struct Decoding {
    /// The most texts that run at once.
    pub batch: usize,
    /// The most tokens that the cache may hold, for all texts together. None leaves it to the
    /// device's memory.
    pub cache_tokens: Option<usize>,
    /// None takes the likeliest token.
    pub sampling: Option<Sampling>,
    /// How a step is launched.
    pub launches: Launches,
    /// Whether a text stops at one of the model's end tokens.
    pub stops_at_end: bool,
}

impl Decoding {
    /// Refuses a size that is out of range. [`Batch::new`] does too, but only once a model is loaded.
    pub fn check(&self) -> Result<()> {
        let rows = self.batch;
        ensure!(
            (1..=MOST_ROWS).contains(&rows),
            "--batch is {rows}, but must be from 1 to {MOST_ROWS}"
        );
        ensure!(self.cache_tokens != Some(0), "--cache-tokens is 0, but must be at least 1");
        Ok(())
    }
}

impl Default for Decoding {
    fn default() -> Self {
        let launches = Launches::Replayed;
        Self { batch: 1, cache_tokens: None, sampling: None, launches, stops_at_end: true }
    }
}

/// The tokens that follow one prompt, including the one that ends the text, and those after it.
pub struct Decoder<'a> {
    batch: Batch<'a>,
    /// What the latest step gave, and is yet to be passed on.
    events: VecDeque<(usize, Event)>,
    stop: Option<Stop>,
}

impl<'a> Decoder<'a> {
    /// Reads the prompt. `count` tokens will follow, or fewer if the model or the cache lacks room.
    pub fn new(
        stream: &'a Stream,
        model: &'a Llama,
        prompt: &[u32],
        count: usize,
        decoding: Decoding,
    ) -> Result<Self> {
        let decoding = Decoding { batch: 1, stops_at_end: false, ..decoding };
        let mut batch = Batch::new(stream, model, decoding)?;
        batch.add(0, prompt, count)?;
        let progress = progress_bar("Reading the prompt", prompt.len());
        let mut events = VecDeque::new();
        while events.is_empty() {
            events.extend(batch.step()?);
            progress.inc(PROMPT_PIECE as u64);
        }
        Ok(Self { batch, events, stop: None })
    }

    /// Why there are no more tokens, once they have run out.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    fn next_token(&mut self) -> Result<Option<u32>> {
        if self.events.is_empty() {
            self.events.extend(self.batch.step()?);
        }
        match self.events.pop_front() {
            Some((_, Event::Token(token))) => Ok(Some(token)),
            Some((_, Event::Failed(error))) => Err(error),
            Some((_, Event::Stopped(stop))) => {
                self.stop = Some(stop);
                Ok(None)
            }
            None => Ok(None),
        }
    }
}

impl Iterator for Decoder<'_> {
    type Item = Result<u32>;

    fn next(&mut self) -> Option<Result<u32>> {
        self.next_token().transpose()
    }
}
