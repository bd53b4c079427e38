//! From the states of a text's tokens to one row.

use std::ops::Range;

use aclnn::{Stream, Tensor, ops};
use serde::Deserialize;

use crate::settings::{OneOrMore, Settings};

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Mode {
    /// The first token's state.
    Cls,
    Max,
    Mean,
    /// The sum, over the root of the number of tokens.
    MeanSqrtLenTokens,
    /// A mean in which a token's weight is its position, counted from 1.
    #[serde(rename = "weightedmean")]
    WeightedMean,
    #[serde(rename = "lasttoken")]
    LastToken,
}

/// Older files have a flag for each mode. The results are joined in this order.
const FLAGS: [(&str, Mode); 6] = [
    ("pooling_mode_cls_token", Mode::Cls),
    ("pooling_mode_max_tokens", Mode::Max),
    ("pooling_mode_mean_tokens", Mode::Mean),
    ("pooling_mode_mean_sqrt_len_tokens", Mode::MeanSqrtLenTokens),
    ("pooling_mode_weightedmean_tokens", Mode::WeightedMean),
    ("pooling_mode_lasttoken", Mode::LastToken),
];

const OTHER_KEYS: [&str; 4] =
    ["pooling_mode", "include_prompt", "embedding_dimension", "word_embedding_dimension"];

pub(super) struct Pooling {
    /// Their results stand side by side in a row.
    modes: Vec<Mode>,
    includes_prompt: bool,
}

impl Pooling {
    pub(super) fn read(settings: &Settings) -> anyhow::Result<Self> {
        settings.refuse_all_but(&[&FLAGS.map(|(key, _)| key)[..], &OTHER_KEYS].concat())?;
        let mut flagged = Vec::new();
        for (key, mode) in FLAGS {
            if settings.get(key)? == Some(true) {
                flagged.push(mode);
            }
        }
        if flagged.is_empty() {
            flagged.push(Mode::Mean);
        }
        let named =
            settings.get("pooling_mode").map_err(|_| settings.unsupported("pooling_mode"))?;
        let modes = named.map_or(flagged, OneOrMore::into_vec);
        if !(1..=FLAGS.len()).contains(&modes.len()) {
            return Err(settings.unsupported("pooling_mode"));
        }
        Ok(Self { modes, includes_prompt: settings.is_on("include_prompt")? })
    }

    /// The size of a row, given that of a token's state.
    pub(super) fn width(&self, state: usize) -> usize {
        self.modes.len() * state
    }

    /// `states` is `[texts, tokens, width]`, and `lengths` tells where each text's padding starts.
    pub(super) fn forward(
        &self,
        s: &Stream,
        states: &Tensor<f32>,
        lengths: &[usize],
        prompt_length: usize,
    ) -> aclnn::Result<Tensor<f32>> {
        let (texts, tokens) = (states.shape()[0], states.shape()[1]);
        let first = if self.includes_prompt { 0 } else { prompt_length };
        let pool = |&mode: &Mode| {
            let of_text = |&end: &usize| (0..tokens).map(move |at| mode.weight(at, first..end));
            let weights = Vec::from_iter(lengths.iter().flat_map(of_text));
            let weights = s.upload(&weights, &[texts, tokens])?;
            if mode == Mode::Max {
                return ops::amax(s, &ops::add(s, states, &weights.unsqueeze(2)?)?, &[1]);
            }
            let mut rows = s.empty(&[texts, states.shape()[2]])?;
            ops::matmul_into(
                s,
                &weights.unsqueeze(1)?,
                states,
                &mut rows.view_mut().unsqueeze(1)?,
            )?;
            Ok(rows)
        };
        match &self.modes[..] {
            [mode] => pool(mode),
            modes => ops::cat(s, &modes.iter().map(pool).collect::<aclnn::Result<Vec<_>>>()?, 1),
        }
    }
}

impl Mode {
    /// The factor of the state at this position in a sum of the `pooled` ones. For [`Self::Max`]
    /// it is a term instead, which keeps the other states from being the largest.
    fn weight(self, position: usize, pooled: Range<usize>) -> f32 {
        if !pooled.contains(&position) {
            return if self == Self::Max { f32::NEG_INFINITY } else { 0.0 };
        }
        let count = pooled.len() as f32;
        match self {
            Self::Cls => f32::from(position == pooled.start),
            Self::LastToken => f32::from(position + 1 == pooled.end),
            Self::Max => 0.0,
            Self::Mean => count.recip(),
            Self::MeanSqrtLenTokens => count.sqrt().recip(),
            Self::WeightedMean => {
                let mean_weight = (pooled.start + 1 + pooled.end) as f32 / 2.0;
                (position + 1) as f32 / (count * mean_weight)
            }
        }
    }
}
