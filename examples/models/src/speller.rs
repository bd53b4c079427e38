//! From new tokens back to text, as they come.
//!
//! A token's text can depend on those before it, and a character can take several tokens.
//! `Tokenizer::decode_stream` knows that too. But it fails on some bytes that are not UTF-8, which
//! a model may well write, and it never gives up the text that it holds at the end.

use std::mem;

use anyhow::{Error, Result};
use tokenizers::Tokenizer;

/// Gives the text of the tokens that follow some others. Special tokens have none.
pub struct Speller<'a> {
    tokenizer: &'a Tokenizer,
    /// The latest tokens whose text is known. It is not given again.
    earlier: Vec<u32>,
    /// Those after them, which so far have no text or end inside a character.
    held: Vec<u32>,
}

impl<'a> Speller<'a> {
    /// The text will go on from that of `earlier`.
    pub fn new(tokenizer: &'a Tokenizer, earlier: Vec<u32>) -> Self {
        Self { tokenizer, earlier, held: Vec::new() }
    }

    /// The text that this token completes.
    pub fn add(&mut self, token: u32) -> Result<String> {
        self.held.push(token);
        let text = self.held_text()?;
        if text.is_empty() || text.ends_with(char::REPLACEMENT_CHARACTER) {
            return Ok(String::new());
        }
        self.earlier = mem::take(&mut self.held);
        Ok(text)
    }

    /// What is left after the last token, without a character that it leaves unfinished.
    pub fn rest(&self) -> Result<String> {
        Ok(self.held_text()?.trim_end_matches(char::REPLACEMENT_CHARACTER).into())
    }

    fn held_text(&self) -> Result<String> {
        let decode =
            |tokens: &[u32]| self.tokenizer.decode(tokens, true).map_err(Error::from_boxed);
        let both = decode(&[&self.earlier[..], &self.held].concat())?;
        match both.strip_prefix(&decode(&self.earlier)?) {
            Some(text) => Ok(text.into()),
            // With the tokenizers of Llama 2 and Mistral, one bad byte spoils the bytes before it.
            None => decode(&self.held),
        }
    }
}
