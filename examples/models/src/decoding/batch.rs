//! Continuous batching: a text that stops gives its row and its pages to the next prompt.

use std::collections::VecDeque;
use std::mem;

use aclnn::{CachedSequence, Stream};
use anyhow::{Error, Result, anyhow, bail, ensure};
use serde::Serialize;

use super::choice::Chooser;
use super::pages::Pages;
use super::steps::Steps;
use super::{Decoding, PROMPT_PIECE};
use crate::llama::Llama;

/// What a step has done to one text.
#[derive(Debug)]
pub enum Event {
    /// It has one more token.
    Token(u32),
    /// It is complete.
    Stopped(Stop),
    /// It cannot go on, though the others can.
    Failed(Error),
}

/// Why a text is complete.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stop {
    /// The model chose an end token, which is no part of the text.
    End,
    /// It has as many tokens as were asked for.
    Tokens,
    /// It has reached the model's length.
    Length,
    /// It fills the largest cache that is allowed.
    Cache,
}

/// A prompt that has passed its checks.
struct Request {
    number: usize,
    prompt: Vec<u32>,
    /// The most tokens to add, and why there are no more.
    count: usize,
    last_stop: Stop,
    /// The most pages that it will ever hold.
    pages: usize,
}

/// A request whose pages are reserved.
struct Text {
    request: Request,
    cached: CachedSequence,
    /// How many tokens it has been given.
    written: usize,
    /// The last of those, which is not yet in the cache.
    latest: u32,
}

/// Texts that are continued together. They begin in the order in which they were added.
pub struct Batch<'a> {
    stream: &'a Stream,
    model: &'a Llama,
    decoding: Decoding,
    pages: Pages<'a>,
    steps: Steps<'a>,
    chooser: Chooser<'a>,
    /// Each lacks a row or pages, or comes after one that does.
    waiting: VecDeque<Request>,
    /// Their prompts are not yet all in the cache.
    reading: VecDeque<Text>,
    /// In the order of a decoding step's rows.
    writing: Vec<Text>,
    events: Vec<(usize, Event)>,
}

impl<'a> Batch<'a> {
    /// A batch without texts, and so far without a cache.
    pub fn new(stream: &'a Stream, model: &'a Llama, decoding: Decoding) -> Result<Self> {
        decoding.check()?;
        let rows = decoding.batch;
        Ok(Self {
            stream,
            model,
            decoding,
            pages: Pages::new(stream, model, decoding.cache_tokens)?,
            steps: Steps::new(stream, model, rows, decoding.launches),
            chooser: Chooser::new(stream, model, rows, decoding.sampling)?,
            waiting: VecDeque::new(),
            reading: VecDeque::new(),
            writing: Vec::new(),
            events: Vec::new(),
        })
    }

    /// Asks for `count` tokens after the prompt. `number` names the text in its events, and with the
    /// seed decides its random numbers. An error concerns this prompt alone.
    pub fn add(&mut self, number: usize, prompt: &[u32], count: usize) -> Result<()> {
        let length = prompt.len();
        let limit = self.model.max_length();
        ensure!(length > 0, "the prompt is empty");
        ensure!(
            length <= limit,
            "the prompt has {length} tokens, but the model takes only {limit}"
        );
        let longest = self.pages.longest_text();
        ensure!(
            length <= longest,
            "the prompt has {length} tokens, but the cache may hold only {longest}; raise \
             --cache-tokens"
        );
        let vocabulary = self.model.vocabulary();
        if let Some(token) = prompt.iter().find(|&&token| token as usize >= vocabulary) {
            bail!("the prompt has the token {token}, but the model's vocab_size is {vocabulary}");
        }
        if count == 0 {
            self.events.push((number, Event::Stopped(Stop::Tokens)));
            return Ok(());
        }
        // The last token is never read, and so needs no position.
        let room = limit.min(longest) - length + 1;
        let without_room = if limit <= longest { Stop::Length } else { Stop::Cache };
        let last_stop = if count > room { without_room } else { Stop::Tokens };
        let count = count.min(room);
        let pages = self.pages.needed_for(length + (count - 1));
        let prompt = prompt.to_vec();
        self.waiting.push_back(Request { number, prompt, count, last_stop, pages });
        Ok(())
    }

    /// Whether enough prompts wait to fill every row. More would only take memory.
    pub fn has_enough_waiting(&self) -> bool {
        self.waiting.len() >= self.decoding.batch
    }

    /// Reads a piece of the prompts that can begin, or else gives each text a token. Each event comes
    /// with its text's number. With no text left it does nothing. After an error the batch cannot go on.
    pub fn step(&mut self) -> Result<Vec<(usize, Event)>> {
        self.admit()?;
        if !self.reading.is_empty() {
            self.read()?;
        } else if !self.writing.is_empty() {
            self.write()?;
        }
        Ok(mem::take(&mut self.events))
    }

    fn running(&self) -> usize {
        self.reading.len() + self.writing.len()
    }

    /// Begins the waiting prompts for which there are rows and pages.
    fn admit(&mut self) -> Result<()> {
        while self.running() < self.decoding.batch
            && let Some(request) = self.waiting.pop_front()
        {
            let Some(cached) = self.pages.reserve(request.pages)? else {
                self.waiting.push_front(request);
                break;
            };
            self.reading.push_back(Text { request, cached, written: 0, latest: 0 });
        }
        Ok(())
    }

    /// A prompt is cut in the same places in any batch. Short pieces share a step.
    fn read(&mut self) -> Result<()> {
        let mut pieces = Vec::new();
        let mut room = PROMPT_PIECE;
        let mut ends_prompts = true;
        for Text { request, cached, .. } in &mut self.reading {
            let unread = &request.prompt[cached.len()..];
            let piece = &unread[..unread.len().min(PROMPT_PIECE)];
            let Some(left) = room.checked_sub(piece.len()) else { break };
            room = left;
            // A piece that does not end its prompt fills the step alone.
            ends_prompts = piece.len() == unread.len();
            pieces.push((cached, piece));
        }
        let count = pieces.len();
        let growths = pieces.iter().map(|(cached, piece)| (&**cached, piece.len()));
        self.pages.make_room(growths, || self.steps.forget_graphs())?;
        let last_states = self.steps.read(self.pages.cache(), pieces)?;
        if !ends_prompts {
            return Ok(self.stream.synchronize()?);
        }

        let first_row = self.writing.len();
        for text in self.reading.drain(..count) {
            let Request { number, prompt, .. } = &text.request;
            self.chooser.begin(self.stream, self.writing.len(), *number, prompt)?;
            self.writing.push(text);
        }
        let scores = self.model.scores(self.stream, &last_states)?;
        let chosen = self.chooser.choose(self.stream, scores, first_row)?;
        self.deliver(first_row, &self.stream.download(&chosen)?)
    }

    fn write(&mut self) -> Result<()> {
        let growths = self.writing.iter().map(|it| (&it.cached, 1));
        self.pages.make_room(growths, || self.steps.forget_graphs())?;
        let texts = Vec::from_iter(self.writing.iter_mut().map(|it| (&mut it.cached, it.latest)));
        let chosen = self.steps.write(self.pages.cache(), &mut self.chooser, texts)?;
        self.deliver(0, &chosen)
    }

    /// Gives the texts from `first_row` on their tokens, and lets go of those that stop.
    fn deliver(&mut self, first_row: usize, chosen: &[i64]) -> Result<()> {
        // From the back, since the last text moves into a row that becomes free.
        for (row, &token) in (first_row..self.writing.len()).zip(chosen).rev() {
            let Some(last_event) = self.extend(row, token)? else { continue };
            let Text { request, .. } = self.writing.swap_remove(row);
            self.events.push((request.number, last_event));
            self.pages.release(request.pages);
            if row < self.writing.len() {
                self.chooser.move_row(self.stream, self.writing.len(), row)?;
            }
        }
        Ok(())
    }

    /// Adds the token to a row's text. If the text is over, it returns the event that says so.
    fn extend(&mut self, row: usize, chosen: i64) -> Result<Option<Event>> {
        let Ok(token) = u32::try_from(chosen) else {
            let dtype = self.model.dtype();
            let error = anyhow!("the model gave no finite score for the next token in {dtype}");
            return Ok(Some(Event::Failed(error)));
        };
        if self.decoding.stops_at_end && self.model.is_end(token) {
            return Ok(Some(Event::Stopped(Stop::End)));
        }
        let text = &mut self.writing[row];
        text.written += 1;
        text.latest = token;
        self.events.push((text.request.number, Event::Token(token)));
        if text.written == text.request.count {
            return Ok(Some(Event::Stopped(text.request.last_stop)));
        }
        self.chooser.prepare(self.stream, row, text.request.prompt.len(), text.written)?;
        Ok(None)
    }
}
