//! What `generation_config.json` changes in greedy decoding.

use aclnn::{Indices, Stream, Tensor, ops};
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

/// The settings that are honoured. Those for sampling have no effect on greedy decoding.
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
}

/// Applies a model's [`Generation`] to the scores of one text, on the device. A setting that the
/// model does not use takes no launch.
pub(crate) struct Adjustments<'a> {
    generation: &'a Generation,
    prompt_length: usize,
    /// For each token, the repetition penalty if the text has it, and otherwise 1.
    penalties: Option<Tensor<f32>>,
    /// For each token, minus infinity if it may not come next, and otherwise 0.
    bans: Option<Tensor<f32>>,
}

impl<'a> Adjustments<'a> {
    /// They are ready for the first new token.
    pub(crate) fn new(
        s: &Stream,
        generation: &'a Generation,
        prompt: &[u32],
        vocabulary: usize,
    ) -> aclnn::Result<Self> {
        let mut this =
            Self { generation, prompt_length: prompt.len(), penalties: None, bans: None };
        if generation.repetition_penalty != 1.0 {
            let penalties = marked(vocabulary, 1.0, prompt, generation.repetition_penalty);
            this.penalties = Some(s.upload(&penalties, &[vocabulary])?);
        }
        // No later token has a ban that the first lacks.
        let banned = this.banned_after(0);
        if !banned.is_empty() {
            let bans = marked(vocabulary, 0.0, &banned, f32::NEG_INFINITY);
            this.bans = Some(s.upload(&bans, &[vocabulary])?);
        }
        Ok(this)
    }

    /// Lifts the bans that end when the text has this length. It is called outside the graph.
    pub(crate) fn prepare(&mut self, s: &Stream, length: usize) -> aclnn::Result<()> {
        let count = length - self.prompt_length;
        if count != 1 && count != self.generation.fewest_tokens(self.prompt_length) {
            return Ok(());
        }
        let banned = self.banned_after(count);
        let Some(bans) = &mut self.bans else { return Ok(()) };
        s.upload_into(&marked(bans.len(), 0.0, &banned, f32::NEG_INFINITY), bans)
    }

    /// Notes that the text now has this token.
    pub(crate) fn note(&mut self, s: &Stream, token: &Indices) -> aclnn::Result<()> {
        let Some(penalties) = &mut self.penalties else { return Ok(()) };
        let penalty = s.full(&[1], self.generation.repetition_penalty)?;
        ops::index_copy_in_place(s, penalties, 0, token, &penalty)
    }

    pub(crate) fn apply(&self, s: &Stream, mut scores: Tensor<f32>) -> aclnn::Result<Tensor<f32>> {
        if let Some(penalties) = &self.penalties {
            // A penalty above 1 lowers a score of either sign.
            let is_negative = ops::lt_scalar(s, &scores, 0)?;
            let multiplied = ops::mul(s, &scores, penalties)?;
            let divided = ops::div(s, &scores, penalties)?;
            scores = ops::where_cond(s, &is_negative, &multiplied, &divided)?;
        }
        if let Some(bans) = &self.bans {
            ops::add_in_place(s, &mut scores, bans)?;
        }
        Ok(scores)
    }

    /// The tokens that may not follow `count` new ones.
    fn banned_after(&self, count: usize) -> Vec<u32> {
        let mut banned = self.generation.suppress_tokens.clone();
        if count == 0 {
            banned.extend(&self.generation.begin_suppress_tokens);
        }
        if count < self.generation.fewest_tokens(self.prompt_length) {
            banned.extend(&self.generation.end_tokens);
        }
        banned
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
