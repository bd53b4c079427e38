//! What `generation_config.json` changes in decoding.

use aclnn::{Stream, Tensor, ops};
use serde_json::Value;

use crate::files::ModelFiles;
use crate::settings::OneOrMore;

/// Each of these changes the text, even without sampling.
const UNSUPPORTED: [&str; 14] = [
    "assistant_ensemble_weight",
    "bad_words_ids",
    "constraints",
    "dola_layers",
    "exponential_decay_length_penalty",
    "force_bos_token_to_be_generated",
    "force_words_ids",
    "forced_bos_token_id",
    "forced_eos_token_id",
    "is_assistant",
    "max_time",
    "sequence_bias",
    "stop_strings",
    "token_healing",
];

/// So does each of these, unless it has this value.
const NEUTRAL: [(&str, u8); 6] = [
    ("encoder_no_repeat_ngram_size", 0),
    ("encoder_repetition_penalty", 1),
    ("guidance_scale", 1),
    ("no_repeat_ngram_size", 0),
    ("num_beams", 1),
    ("penalty_alpha", 0),
];

/// The settings that are honoured. Those for sampling have no effect: the options alone decide it.
pub(crate) struct Generation {
    pub(crate) end_tokens: Vec<u32>,
    repetition_penalty: f32,
    suppress_tokens: Vec<u32>,
    /// Suppressed only as the first new token.
    begin_suppress_tokens: Vec<u32>,
    /// A length counts the prompt too, and gives way to a number of new tokens.
    min_length: Option<usize>,
    min_new_tokens: Option<usize>,
    max_length: Option<usize>,
    max_new_tokens: Option<usize>,
}

impl Generation {
    pub(crate) fn read(files: &ModelFiles) -> anyhow::Result<Self> {
        // Older models have these keys in `config.json`. The two files are never merged.
        const FILE: &str = "generation_config.json";
        let settings = files.settings(if files.has(FILE)? { FILE } else { "config.json" })?;
        settings.refuse(&UNSUPPORTED)?;
        for (key, value) in NEUTRAL {
            settings.allow_only(key, value)?;
        }
        settings.allow_only("watermarking_config", Value::Null)?;
        if settings.get::<String>("cache_implementation")?.is_some_and(|it| it == "quantized") {
            return Err(settings.unsupported("cache_implementation"));
        }
        let repetition_penalty = settings.get("repetition_penalty")?.unwrap_or(1.0);
        if repetition_penalty <= 0.0 {
            return Err(settings.error("repetition_penalty", "it must be positive"));
        }
        let tokens = |key| -> anyhow::Result<Vec<u32>> {
            let invalid = |_| settings.error(key, "it must be a whole number, or a list of them");
            Ok(settings.get(key).map_err(invalid)?.map(OneOrMore::into_vec).unwrap_or_default())
        };
        Ok(Self {
            end_tokens: tokens("eos_token_id")?,
            repetition_penalty,
            suppress_tokens: tokens("suppress_tokens")?,
            begin_suppress_tokens: tokens("begin_suppress_tokens")?,
            min_length: settings.get("min_length")?,
            min_new_tokens: settings.get("min_new_tokens")?,
            max_length: settings.get("max_length")?,
            max_new_tokens: settings.get("max_new_tokens")?,
        })
    }

    /// None if there is no limit, or if the prompt alone reaches it.
    pub(crate) fn most_tokens(&self, prompt_length: usize) -> Option<usize> {
        let room = self.max_length.map(|length| length.saturating_sub(prompt_length));
        self.max_new_tokens.or(room.filter(|&room| room > 0))
    }

    fn fewest_tokens(&self, prompt_length: usize) -> usize {
        self.min_new_tokens.unwrap_or(self.min_length.unwrap_or(0).saturating_sub(prompt_length))
    }

    /// The tokens that may not follow `count` new ones.
    fn banned_after(&self, prompt_length: usize, count: usize) -> Vec<u32> {
        let mut banned = self.suppress_tokens.clone();
        if count == 0 {
            banned.extend(&self.begin_suppress_tokens);
        }
        if count < self.fewest_tokens(prompt_length) {
            banned.extend(&self.end_tokens);
        }
        banned
    }
}

/// Applies a model's [`Generation`] to the scores of a batch, on the device. A setting that the
/// model does not use takes no launch. Both tensors are `[rows, vocabulary]`.
pub(crate) struct Adjustments<'a> {
    generation: &'a Generation,
    vocabulary: usize,
    /// The repetition penalty if the row's text has the token, and otherwise 1.
    penalties: Option<Tensor<f32>>,
    /// Minus infinity if the token may not come next, and otherwise 0.
    bans: Option<Tensor<f32>>,
}

impl<'a> Adjustments<'a> {
    pub(crate) fn new(
        s: &Stream,
        generation: &'a Generation,
        rows: usize,
        vocabulary: usize,
    ) -> aclnn::Result<Self> {
        let shape = [rows, vocabulary];
        let has_penalty = generation.repetition_penalty != 1.0;
        // No token has a ban that the first one after the shortest prompt lacks.
        let has_bans = !generation.banned_after(1, 0).is_empty();
        let penalties = has_penalty.then(|| s.full(&shape, 1.0)).transpose()?;
        let bans = has_bans.then(|| s.zeros(&shape)).transpose()?;
        Ok(Self { generation, vocabulary, penalties, bans })
    }

    /// Readies a row for the first token after this prompt.
    pub(crate) fn begin(&mut self, s: &Stream, row: usize, prompt: &[u32]) -> aclnn::Result<()> {
        if let Some(penalties) = &mut self.penalties {
            let values = marked(self.vocabulary, 1.0, prompt, self.generation.repetition_penalty);
            s.upload_into(&values, &mut penalties.view_mut().select(0, row)?)?;
        }
        self.prepare(s, row, prompt.len(), 0)
    }

    /// Sets a row's bans, if they change after `count` new tokens. It is called outside the graph.
    pub(crate) fn prepare(
        &mut self,
        s: &Stream,
        row: usize,
        prompt_length: usize,
        count: usize,
    ) -> aclnn::Result<()> {
        let Some(bans) = &mut self.bans else { return Ok(()) };
        if count > 1 && count != self.generation.fewest_tokens(prompt_length) {
            return Ok(());
        }
        let banned = self.generation.banned_after(prompt_length, count);
        let values = marked(self.vocabulary, 0.0, &banned, f32::NEG_INFINITY);
        s.upload_into(&values, &mut bans.view_mut().select(0, row)?)
    }

    /// Follows a text to an earlier row.
    pub(crate) fn move_row(&mut self, s: &Stream, from: usize, to: usize) -> aclnn::Result<()> {
        for values in [&mut self.penalties, &mut self.bans].into_iter().flatten() {
            let (earlier, rest) = values.split_at_mut(0, from)?;
            ops::copy_into(s, &rest.select(0, 0)?, &mut earlier.select(0, to)?)?;
        }
        Ok(())
    }

    /// Notes that the texts from `first_row` on now have these tokens, which are a column.
    pub(crate) fn note(
        &mut self,
        s: &Stream,
        tokens: &Tensor<i64>,
        first_row: usize,
    ) -> aclnn::Result<()> {
        let Some(penalties) = &mut self.penalties else { return Ok(()) };
        let is_new = ops::eq(s, &ops::arange::<i64>(s, 0, self.vocabulary as i64, 1)?, tokens)?;
        let mut penalties = penalties.view_mut().narrow(0, first_row, tokens.len())?;
        ops::masked_fill_in_place(s, &mut penalties, &is_new, self.generation.repetition_penalty)
    }

    /// `scores` are those of the rows from `first_row` on.
    pub(crate) fn apply(
        &self,
        s: &Stream,
        mut scores: Tensor<f32>,
        first_row: usize,
    ) -> aclnn::Result<Tensor<f32>> {
        let rows = scores.shape()[0];
        if let Some(penalties) = &self.penalties {
            let penalties = penalties.narrow(0, first_row, rows)?;
            // A penalty above 1 lowers a score of either sign.
            let is_negative = ops::lt_scalar(s, &scores, 0)?;
            let multiplied = ops::mul(s, &scores, &penalties)?;
            let divided = ops::div(s, &scores, &penalties)?;
            scores = ops::where_cond(s, &is_negative, &multiplied, &divided)?;
        }
        if let Some(bans) = &self.bans {
            ops::add_in_place(s, &mut scores, &bans.narrow(0, first_row, rows)?)?;
        }
        Ok(scores)
    }
}

/// A value for each token of the vocabulary: `mark` for those in `tokens`, and `usual` for the rest.
fn marked(vocabulary: usize, usual: f32, tokens: &[u32], mark: f32) -> Vec<f32> {
    let mut values = vec![usual; vocabulary];
    for &token in tokens {
        if let Some(value) = values.get_mut(token as usize) {
            *value = mark;
        }
    }
    values
}
