//! Whole texts, which are read without a cache, as training needs.
//!
//! Their tokens are the rows of one matrix, so no linear layer works on padding. Only attention sees
//! them as `[texts, longest]`, padded on the right, where the causal order already hides the padding.

use aclnn::{CausalMask, Indices, Result, Stream};
use aclnn_tape::{AttentionOptions, Var, ops};

/// Where each text lies among the rows.
pub(super) struct Texts {
    count: usize,
    longest: usize,
    /// None if the texts are equally long.
    padding: Option<Padding>,
    /// The causal order, and the model's sliding window if a text is longer than that.
    options: AttentionOptions,
}

struct Padding {
    /// For each place of the padded texts, its row. A text is padded with its own last row.
    rows: Indices,
    /// For each row, its place.
    places: Indices,
}

impl Texts {
    /// No length is 0.
    pub(super) fn new(s: &Stream, lengths: &[usize], window: Option<usize>) -> Result<Self> {
        let longest = lengths.iter().copied().max().unwrap_or(0);
        let is_ragged = lengths.iter().any(|&length| length < longest);
        let padding = is_ragged.then(|| Padding::new(s, lengths, longest)).transpose()?;
        let mut options = AttentionOptions::new().causal_with(&CausalMask::new(s)?);
        if let Some(window) = window.filter(|&window| window < longest) {
            let keys_of = |query| (0..longest).map(move |key| key + window > query);
            let is_seen = Vec::from_iter((0..longest).flat_map(keys_of));
            options = options.mask(&s.upload(&is_seen, &[longest, longest])?.into());
        }
        Ok(Self { count: lengths.len(), longest, padding, options })
    }

    /// The operands and the result are `[rows, heads, head size]`.
    pub(super) fn attend(&self, s: &Stream, q: &Var, k: &Var, v: &Var) -> Result<Var> {
        let (q, k, v) = (self.padded(s, q)?, self.padded(s, k)?, self.padded(s, v)?);
        let heads = ops::flash_attention(s, &q, &k, &v, &self.options)?;
        let shape = [self.count * self.longest, heads.shape()[1], heads.shape()[3]];
        let places = ops::contiguous(s, &heads.transpose(1, 2)?)?.reshape(&shape)?;
        match &self.padding {
            Some(padding) => ops::index_select(s, &places, 0, &padding.places),
            None => Ok(places),
        }
    }

    /// From `[rows, heads, head size]` to `[texts, heads, longest, head size]`.
    fn padded(&self, s: &Stream, rows: &Var) -> Result<Var> {
        let places = match &self.padding {
            Some(padding) => &ops::index_select(s, rows, 0, &padding.rows)?,
            None => rows,
        };
        let shape = [self.count, self.longest, rows.shape()[1], rows.shape()[2]];
        places.reshape(&shape)?.transpose(1, 2)
    }
}

impl Padding {
    fn new(s: &Stream, lengths: &[usize], longest: usize) -> Result<Self> {
        let mut rows = Vec::new();
        let mut places = Vec::new();
        for &length in lengths {
            let (first_row, first_place) = (places.len(), rows.len());
            rows.extend((0..longest).map(|token| first_row + token.min(length - 1)));
            places.extend(first_place..first_place + length);
        }
        Ok(Self {
            rows: s.upload_indices(&rows, &[rows.len()], places.len())?,
            places: s.upload_indices(&places, &[places.len()], rows.len())?,
        })
    }
}
