//! Continues the lines of a file in a batch, and gives the answers in the lines' order.

use std::collections::VecDeque;

use aclnn::Stream;
use anyhow::{Error, Result};
use serde::Serialize;

use crate::command::one_line;
use crate::corpus::Line;
use crate::decoding::{Batch, Decoding, Event, Stop};
use crate::llama::Llama;
use crate::prompts::{Prompt, Prompts};
use crate::speller::Speller;

/// An answer waits in memory for those before it. So no prompt is read while this many for each row
/// of the batch are open, however slow the first of them is.
const OPEN_PER_ROW: usize = 6;

/// What became of one prompt. As JSON it is a line of `generate --prompts`.
#[derive(Debug, PartialEq, Serialize)]
pub struct Answer {
    /// The prompt's line in its file.
    pub line: usize,
    /// Its text, or why it has none.
    #[serde(flatten)]
    pub outcome: Outcome,
}

/// See [`Answer`].
#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Outcome {
    /// The prompt was continued.
    Written {
        /// Without the prompt.
        text: String,
        /// How many tokens that is.
        tokens: usize,
        /// Why there are no more.
        stop: Stop,
    },
    /// The prompt could not run to its end.
    Failed {
        /// The cause.
        error: String,
    },
}

/// A prompt that has been read, and whose answer has not been given.
enum Open<'a> {
    Running { line: usize, text: String, tokens: usize, speller: Speller<'a> },
    Over(Answer),
}

/// Calls `give` with each line's answer, as soon as those before it have been given.
///
/// A line that cannot be read is an error, which comes after the answers to those before it.
pub fn answer_all(
    stream: &Stream,
    model: &Llama,
    prompts: &Prompts,
    decoding: Decoding,
    lines: impl Iterator<Item = Result<Line>>,
    mut give: impl FnMut(Answer) -> Result<()>,
) -> Result<()> {
    let mut batch = Batch::new(stream, model, decoding)?;
    let mut unreadable = None;
    let mut lines = lines.map_while(|line| line.map_err(|it| unreadable = Some(it)).ok()).fuse();
    // Prompts are numbered from 0, so the first open one has the number `given`.
    let mut open = VecDeque::new();
    let mut given = 0;
    loop {
        while !batch.has_enough_waiting()
            && open.len() < OPEN_PER_ROW * decoding.batch
            && let Some(Line { number: line, text }) = lines.next()
        {
            let begun = prompts.prepare(model, &text).and_then(|prompt| {
                let Prompt { tokens, count, speller } = prompt;
                batch.add(given + open.len(), &tokens, count)?;
                Ok(Open::Running { line, text: String::new(), tokens: 0, speller })
            });
            open.push_back(begun.unwrap_or_else(|error| Open::failed(line, &error)));
        }
        if open.is_empty() {
            break;
        }
        for (number, event) in batch.step()? {
            open[number - given].follow(event)?;
        }
        while matches!(open.front(), Some(Open::Over(_)))
            && let Some(Open::Over(answer)) = open.pop_front()
        {
            give(answer)?;
            given += 1;
        }
    }
    drop(lines);
    unreadable.map_or(Ok(()), Err)
}

impl Open<'_> {
    fn failed(line: usize, error: &Error) -> Self {
        Self::Over(Answer { line, outcome: Outcome::Failed { error: one_line(error) } })
    }

    fn follow(&mut self, event: Event) -> Result<()> {
        let Self::Running { line, text, tokens, speller } = self else { return Ok(()) };
        match event {
            Event::Token(token) => {
                *text += &speller.add(token)?;
                *tokens += 1;
            }
            Event::Stopped(stop) => {
                *text += &speller.rest()?;
                let outcome =
                    Outcome::Written { text: std::mem::take(text), tokens: *tokens, stop };
                *self = Self::Over(Answer { line: *line, outcome });
            }
            Event::Failed(error) => *self = Self::failed(*line, &error),
        }
        Ok(())
    }
}
