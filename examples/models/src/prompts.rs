//! From a prompt's text to its tokens.

use anyhow::{Error, Result, ensure};
use tokenizers::Tokenizer;

use crate::chat::ChatTemplate;
use crate::llama::Llama;
use crate::speller::Speller;

const DEFAULT_TOKENS: usize = 64;

/// A text with more bytes than both of these allow is too long without being tokenized, which would
/// take a hundred times its size in memory. A token of prose has about four bytes.
const MOST_BYTES_PER_TOKEN: usize = 64;
const BYTES_ALWAYS_TRIED: usize = 1 << 20;

/// A longer text has more than so many tokens.
pub(crate) fn most_bytes(tokens: usize) -> usize {
    tokens.saturating_mul(MOST_BYTES_PER_TOKEN).max(BYTES_ALWAYS_TRIED)
}

/// How every prompt of a run is understood.
pub struct Prompts {
    /// The model's tokenizer.
    pub tokenizer: Tokenizer,
    /// With it, a prompt is a user's message.
    pub chat: Option<ChatTemplate>,
    /// The most tokens to add. None means 64, or the model's own limit if that is less.
    pub count: Option<usize>,
}

/// A prompt that is ready to be continued.
pub struct Prompt<'a> {
    /// What the model reads.
    pub tokens: Vec<u32>,
    /// The most tokens to add.
    pub count: usize,
    /// Gives the text of those.
    pub speller: Speller<'a>,
}

impl Prompts {
    /// Applies the chat template, if there is one, and the tokenizer.
    pub fn prepare(&self, model: &Llama, text: &str) -> Result<Prompt<'_>> {
        let limit = model.max_length();
        ensure!(
            text.len() <= most_bytes(limit),
            "the prompt has {} bytes, but the model takes only {limit} tokens",
            text.len()
        );
        let encoded = match &self.chat {
            Some(chat) => self.tokenizer.encode(chat.apply(text)?, false),
            None => self.tokenizer.encode(text, true),
        };
        let tokens = encoded.map_err(Error::from_boxed)?.get_ids().to_vec();
        let suggested = model.suggested_count(tokens.len()).unwrap_or(DEFAULT_TOKENS);
        let count = self.count.unwrap_or(suggested.min(DEFAULT_TOKENS));

        // An answer is a text of its own. Other new text goes on from the prompt.
        let earlier = if self.chat.is_some() { Vec::new() } else { tokens.clone() };
        let speller = Speller::new(&self.tokenizer, earlier);
        Ok(Prompt { tokens, count, speller })
    }
}
