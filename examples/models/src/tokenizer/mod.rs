//! A tokenizer as `transformers` builds it: `tokenizer.json`, changed by the files beside it.

mod class;
mod tokens;

use anyhow::{Context, Error, Result};
use serde_json::{Value, json};
use tokenizers::{PostProcessor, Tokenizer, TruncationDirection, TruncationParams};

use self::class::Class;
use self::tokens::Tokens;
use crate::files::ModelFiles;
use crate::settings::Settings;

pub(crate) struct TokenizerFiles {
    /// `tokenizer.json`.
    stored: Settings,
    /// `tokenizer_config.json`.
    pub(crate) config: Settings,
    class: Class,
    tokens: Tokens,
    /// Whether a text is put in lower case before anything else.
    pub(crate) lowers_first: bool,
}

impl TokenizerFiles {
    pub(crate) fn read(files: &ModelFiles) -> Result<Self> {
        let stored = files.settings("tokenizer.json")?;
        let config = files.optional_settings("tokenizer_config.json")?;
        config.refuse(&["auto_map", "fast_tokenizer_files", "fix_mistral_regex", "init_inputs"])?;
        let class = Class::choose(&config, &files.settings("config.json")?, &stored)?;
        let tokens = Tokens::read(files, &config, &stored, class)?;
        Ok(Self { stored, config, class, tokens, lowers_first: false })
    }

    /// For a model that writes text. It neither pads nor cuts.
    pub(crate) fn build(self) -> Result<Tokenizer> {
        // `transformers` would remove the spaces before punctuation, but with BPE only if it is
        // told twice.
        const INSISTS: &str =
            "clean_up_tokenization_spaces_for_bpe_even_though_it_will_corrupt_output";
        let is_bpe = self.stored.keys.get("model").is_some_and(|it| it.get("merges").is_some());
        if !is_bpe || self.config.get(INSISTS)? == Some(true) {
            self.config.refuse(&["clean_up_tokenization_spaces"])?;
        }
        self.assemble()
    }

    /// The keys and the texts of the special tokens, such as `bos_token`.
    pub(crate) fn named_tokens(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tokens.all_named()
    }

    /// For an encoder with so many `positions`, and with these settings from `sentence-transformers`.
    /// It cuts a long text, and does not pad.
    pub(crate) fn build_for_encoder(
        self,
        settings: &Settings,
        positions: usize,
    ) -> Result<Tokenizer> {
        // Padding on the left would move a text's positions, by an amount that depends on its batch.
        if self.side("padding_side", "padding")? == TruncationDirection::Left {
            return Err(self.config.error("padding_side", "padding on the left is unsupported"));
        }
        // The first of these keys that is set holds. "No limit" is 1e30, so they are read as floats.
        let mut limit = None;
        let config = &self.config;
        for (file, key) in
            [(settings, "max_seq_length"), (config, "model_max_length"), (config, "max_len")]
        {
            if limit.is_none() {
                limit = file.get::<f64>(key)?.map(|tokens| (tokens as usize, file, key));
            }
        }
        let max_length = limit.map_or(positions, |(tokens, ..)| tokens.min(positions));
        let direction = self.side("truncation_side", "truncation")?;

        let mut tokenizer = self.assemble()?;
        let markers = tokenizer.get_post_processor().map_or(0, |it| it.added_tokens(false));
        if max_length <= markers {
            let problem = format!("a limit of {max_length} tokens leaves no room for text");
            return Err(match limit {
                Some((tokens, file, key)) if tokens == max_length => file.error(key, problem),
                _ => Error::msg(problem).context("config.json: max_position_embeddings"),
            });
        }
        self.check_inputs(&tokenizer)?;
        let cut = TruncationParams { max_length, direction, ..TruncationParams::default() };
        tokenizer.with_truncation(Some(cut)).map_err(Error::from_boxed)?;
        Ok(tokenizer)
    }

    /// The encoder here never sees the padding, and puts every token in the first segment.
    fn check_inputs(&self, tokenizer: &Tokenizer) -> Result<()> {
        let Some(inputs) = self.config.get::<Vec<String>>("model_input_names")? else {
            return Ok(());
        };
        let passes = |input: &str| inputs.iter().any(|name| name == input);
        let sample = tokenizer.encode("a", true).map_err(Error::from_boxed)?;
        let has_other_segment = sample.get_type_ids().iter().any(|&segment| segment != 0);
        if !passes("attention_mask") || (passes("token_type_ids") && has_other_segment) {
            return Err(self.config.unsupported("model_input_names"));
        }
        Ok(())
    }

    /// The side that `key` of the configuration names, or else `section` of `tokenizer.json`.
    fn side(&self, key: &str, section: &str) -> Result<TruncationDirection> {
        let stored = self.stored.keys.get(section).map(|section| &section["direction"]);
        match self.config.get::<String>(key)?.as_deref() {
            Some("left") => Ok(TruncationDirection::Left),
            None if stored.is_some_and(|side| side == "Left") => Ok(TruncationDirection::Left),
            Some("right") | None => Ok(TruncationDirection::Right),
            Some(_) => Err(self.config.unsupported(key)),
        }
    }

    fn assemble(&self) -> Result<Tokenizer> {
        let mut parts = self.stored.keys.clone();
        parts.extend(self.class.parts(&self.config, &self.stored, &self.tokens)?);
        if self.lowers_first {
            let steps =
                [json!({"type": "Lowercase"})].into_iter().chain(parts.remove("normalizer"));
            let steps = Vec::from_iter(steps.filter(|step| !step.is_null()));
            parts.insert("normalizer".into(), json!({"type": "Sequence", "normalizers": steps}));
        }
        parts.remove("padding");
        parts.remove("truncation");
        let parsed =
            Value::Object(parts).to_string().parse::<Tokenizer>().map_err(Error::from_boxed);
        let mut tokenizer =
            parsed.with_context(|| format!("cannot read {}", self.stored.path.display()))?;

        self.tokens.add_to(&mut tokenizer)?;
        if self.class == Class::Qwen2 {
            self.tokens.reset_special(&mut tokenizer)?;
        }
        self.class.add_markers(&mut tokenizer, &self.tokens)?;
        tokenizer.set_encode_special_tokens(self.config.get("split_special_tokens")? == Some(true));
        Ok(tokenizer)
    }
}
