//! Attention that never holds all of its scores, and the writes to its paged cache.
//!
//! The keys are taken a few at a time. Each query keeps its greatest score so far, the sum of its
//! weights and their sum with the values, and rescales both sums when the greatest score grows.

mod backward;
mod decode;
mod hiding;
mod prefill;
mod problem;
mod scatter;
mod weights;

use std::ops::Range;

pub use self::backward::attention_backward;
use self::problem::Problem;
pub use self::scatter::scatter_into_pages;
use crate::kernel::Kernel;

/// `softmax(scale · q · kᵀ) · v`, rounded and masked as on a device.
///
/// | Operand | Shape | |
/// |---|---|---|
/// | `q` | `[batch, heads, queries, D]` | floats |
/// | `k`, `v` | `[batch or pages, groups, keys, D or E]` | like `q`; `groups` divides `heads` |
/// | the [`AttentionMask`] | | one byte; not 0 hides |
/// | `table`, if `is_paged` | `[sequences, pages]` or wider | i32; an entry that is no page fails |
/// | `out` | `[batch, heads, queries, E]` | like `q` |
/// | the [`Statistics`] | `[batch, heads, queries, copies]` | f32 |
///
/// A hidden score is replaced by the lowest finite f32, so a hidden key may hold anything. A value
/// that the mask hides is still multiplied by 0, and so must be finite. The weights are rounded to the
/// dtype of `v`. A sequence's result depends neither on the others nor on hidden keys at its end.
#[derive(Clone, Debug)]
pub struct Attention {
    /// The factor of the scores.
    pub scale: f32,
    /// They share no query.
    pub sequences: Vec<Sequence>,
    /// The keys that a query may see, before the mask hides any.
    pub band: Band,
    /// The operand after `v`.
    pub mask: AttentionMask,
    /// Whether a table gives each sequence's pages of `k` and `v`.
    pub is_paged: bool,
    /// Whether a query with no score above a hidden one gives zeros, and not a mean of hidden values.
    pub zeroes_blind_queries: bool,
    /// The outputs after `out`.
    pub statistics: Statistics,
}

/// The mask of an [`Attention`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttentionMask {
    /// There is no such operand.
    None,
    /// `[batch, heads, queries, keys]`, or larger.
    Any,
    /// `[1, 1, side, side]`, which hides all above its diagonal. A device makes the band's edges out of it.
    /// Here a few rows are looked at, and another pattern fails.
    Triangle,
}

/// Queries that share their keys.
#[derive(Clone, Debug)]
pub struct Sequence {
    /// Where it is on the batch axis.
    pub batch: usize,
    /// Where it is on the axis of the queries.
    pub queries: Range<usize>,
    /// How many keys it has.
    pub keys: usize,
}

/// Query `i` may see the keys from `i - before` to `i + after`.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the formula explains them")]
pub struct Band {
    pub before: i64,
    pub after: i64,
    /// Whether `i` is shifted so that the last query has the number of the last key.
    pub aligns_last: bool,
}

impl Band {
    /// The keys in the band of one query, among so many of each.
    fn of(self, query: usize, queries: usize, keys: usize) -> Range<usize> {
        let keys = keys as i64;
        let shift = if self.aligns_last { keys - queries as i64 } else { 0 };
        let own = query as i64 + shift;
        let start = own.saturating_sub(self.before).clamp(0, keys);
        let end = own.saturating_add(self.after).saturating_add(1).clamp(start, keys);
        start as usize..end as usize
    }
}

/// What an [`Attention`] tells of each query's scores. Each number fills the last axis of its operand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Statistics {
    /// Nothing.
    None,
    /// The greatest score, and then the sum of `exp(score - greatest)`. A blind query that gives zeros gets
    /// the greatest f32 as its sum, which leaves it no weights in [`attention_backward`].
    MaxAndSum {
        /// No lower number is given as the greatest score.
        lowest: f32,
    },
    /// The logarithm of the sum of `exp(score)`.
    LogSumExp,
}

/// The kernel of an [`Attention`], which lists its operands.
pub fn attention(attention: Attention) -> Kernel {
    Kernel::disjoint(move |cpu, operands| {
        let mut problem = Problem::new(&attention, cpu.level, operands)?;
        let attend = |problem: &Problem| {
            prefill::attend(cpu, problem)?;
            decode::attend(cpu, problem)
        };
        attend(&problem)?;
        if problem.needs_hidden_values() {
            problem.skips_hidden = false;
            attend(&problem)?;
        }
        Ok(())
    })
}
