//! The tokens that are matched whole, before the tokenizer's own rules. Four files can name them.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Error, Result};
use serde::Deserialize;
use tokenizers::{AddedToken, Tokenizer};

use super::class::Class;
use crate::files::ModelFiles;
use crate::settings::Settings;

/// A token that is new to the vocabulary gets the next number, so this order matters.
const USUAL_KEYS: [&str; 7] =
    ["bos_token", "eos_token", "unk_token", "sep_token", "pad_token", "cls_token", "mask_token"];

pub(super) struct Tokens {
    /// The tokens that are listed by number.
    numbered: BTreeMap<u32, AddedToken>,
    /// The special tokens that have a key, such as `cls_token`.
    named: BTreeMap<String, AddedToken>,
    /// The other special tokens.
    extra: Vec<AddedToken>,
}

/// A token as the files write it.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a token must be a string, or an object with its content")]
enum Written {
    Text(String),
    Whole {
        content: String,
        #[serde(default)]
        single_word: bool,
        #[serde(default)]
        lstrip: bool,
        #[serde(default)]
        rstrip: bool,
        normalized: Option<bool>,
        #[serde(default)]
        special: bool,
    },
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "it must be a list of tokens, or an object of them")]
enum Extra {
    List(Vec<Written>),
    Named(BTreeMap<String, Written>),
}

/// An entry of `added_tokens` in `tokenizer.json`.
#[derive(Deserialize)]
struct Numbered {
    id: u32,
    #[serde(flatten)]
    token: AddedToken,
}

impl Written {
    fn token(self, is_special: bool) -> AddedToken {
        match self {
            Self::Text(content) => AddedToken::from(content, is_special),
            Self::Whole { content, single_word, lstrip, rstrip, normalized, special } => {
                let special = special || is_special;
                let normalized = normalized.unwrap_or(!special);
                AddedToken { content, single_word, lstrip, rstrip, normalized, special }
            }
        }
    }
}

impl Tokens {
    /// `config` is `tokenizer_config.json`, and `stored` is `tokenizer.json`.
    pub(super) fn read(
        files: &ModelFiles,
        config: &Settings,
        stored: &Settings,
        class: Class,
    ) -> Result<Self> {
        let default = |&(key, text): &(&str, &str)| (key.into(), AddedToken::from(text, true));
        let named = class.default_tokens().iter().map(default).collect();
        let mut tokens = Self { numbered: BTreeMap::new(), named, extra: Vec::new() };
        tokens.read_special(config)?;
        if let Some(listed) = config.get::<BTreeMap<u32, Written>>("added_tokens_decoder")? {
            // That list replaces the older files.
            tokens.numbered.extend(listed.into_iter().map(|(id, it)| (id, it.token(false))));
            return Ok(tokens);
        }
        tokens.read_special(&files.optional_settings("special_tokens_map.json")?)?;
        let special = tokens.named.values().chain(&tokens.extra);
        let special = BTreeSet::from_iter(special.map(|token| &token.content));
        let added: BTreeMap<String, u32> = files.optional_settings("added_tokens.json")?.parse()?;
        for (text, id) in added {
            tokens.numbered.insert(id, AddedToken::from(&text, special.contains(&text)));
        }
        let in_stored: Vec<Numbered> = stored.get("added_tokens")?.unwrap_or_default();
        tokens.numbered.extend(in_stored.into_iter().map(|it| (it.id, it.token)));
        Ok(tokens)
    }

    /// Takes the special tokens of one file, in the place of those so far.
    fn read_special(&mut self, file: &Settings) -> Result<()> {
        for (key, value) in &file.keys {
            // Some keys with this ending are flags, such as `add_bos_token`.
            if key.ends_with("_token") && !value.is_boolean() {
                match file.get::<Written>(key)? {
                    Some(written) => self.named.insert(key.clone(), written.token(true)),
                    None => self.named.remove(key),
                };
            }
        }
        // The first is the newer name of the second.
        for key in ["extra_special_tokens", "additional_special_tokens"] {
            match file.get(key)? {
                Some(Extra::List(list)) if !list.is_empty() => {
                    self.extra.extend(list.into_iter().map(|it| it.token(true)));
                    break;
                }
                Some(Extra::Named(named)) => {
                    self.named.extend(named.into_iter().map(|(key, it)| (key, it.token(true))));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The text of the special token with this key.
    pub(super) fn named(&self, key: &str) -> Result<&str> {
        let token = self.named.get(key);
        Ok(&token.with_context(|| format!("tokenizer_config.json: {key}: it is null"))?.content)
    }

    /// Each special token that has a key, with that key.
    pub(super) fn all_named(&self) -> impl Iterator<Item = (&str, &str)> {
        self.named.iter().map(|(key, token)| (key.as_str(), token.content.as_str()))
    }

    pub(super) fn add_to(&self, tokenizer: &mut Tokenizer) -> Result<()> {
        let named = BTreeSet::from_iter(self.named.values().map(|token| &token.content));
        let numbered = self
            .numbered
            .values()
            .map(|token| token.clone().special(token.special || named.contains(&token.content)));
        tokenizer.add_tokens(numbered).map_err(Error::from_boxed)?;

        let usual = USUAL_KEYS.iter().filter_map(|&key| self.named.get(key));
        let special = usual.chain(self.named.values()).chain(&self.extra);
        let known = tokenizer.get_added_vocabulary().get_vocab();
        let new = Vec::from_iter(special.filter(|it| !known.contains_key(&it.content)).cloned());
        tokenizer.add_tokens(new).map_err(Error::from_boxed)?;
        Ok(())
    }

    /// Adds the special tokens again, without their options, such as `lstrip`.
    pub(super) fn reset_special(&self, tokenizer: &mut Tokenizer) -> Result<()> {
        let special = self.named.values().chain(&self.extra);
        let plain = special.map(|token| AddedToken::from(&token.content, true));
        tokenizer.add_tokens(plain).map_err(Error::from_boxed)?;
        Ok(())
    }
}
