//! `aclnnFlashAttentionScoreV4`.

use std::ffi::CStr;

use aclnn_kernels::DType::{Bool, F32, U8};
use aclnn_kernels::{Attention, AttentionMask, Band, Sequence, Statistics, View};
use smallvec::smallvec;

use super::{Layout, band, extents, job, require_plain, triangle};
use crate::base::error::*;
use crate::rules::Job;
use crate::rules::job::Views;
use crate::rules::operand::{expand, same_dtype};
use crate::state::data::descriptor::Tensor;

const MOST_FEATURES: usize = 768;
const MOST_HEADS: usize = 256;
const MOST_TOKENS: usize = 1 << 20;
/// Each statistic is written this many times.
pub(super) const COPIES: usize = 8;

#[expect(clippy::too_many_arguments, reason = "they are those of the C function")]
pub(crate) fn score_v4(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    real_shift: Option<&Tensor>,
    drop_mask: Option<&Tensor>,
    _padding_mask: Option<&Tensor>,
    mask: Option<&Tensor>,
    query_rope: Option<&Tensor>,
    key_rope: Option<&Tensor>,
    query_scale: Option<&Tensor>,
    key_scale: Option<&Tensor>,
    value_scale: Option<&Tensor>,
    sink: Option<&Tensor>,
    _prefix: Option<&[i64]>,
    _query_lengths: Option<&[i64]>,
    _key_lengths: Option<&[i64]>,
    _query_start: Option<&[i64]>,
    _key_start: Option<&[i64]>,
    scale: f64,
    keep_prob: f64,
    pre_tokens: i64,
    next_tokens: i64,
    head_num: i64,
    layout: Option<&CStr>,
    inner_precise: i64,
    sparse_mode: i64,
    _out_dtype: i64,
    pse_type: i64,
    _statistics_layout: Option<&CStr>,
    _seed: i64,
    _offset: i64,
    max: &Tensor,
    sum: &Tensor,
    _softmax: Option<&Tensor>,
    out: &Tensor,
) -> Result<Job> {
    let layout = Layout::named(layout)?;
    if [max, sum, out].iter().all(|output| output.shape.contains(&0)) {
        return Ok(Job::default());
    }
    let extras =
        [real_shift, drop_mask, query_rope, key_rope, query_scale, key_scale, value_scale, sink];
    let is_plain =
        extras.iter().all(Option::is_none) && keep_prob == 1.0 && matches!(pse_type, 0 | 1);
    require_plain(is_plain, "position biases, dropout, sinks, latent and quantised attention")?;
    require_plain(layout != Layout::Tnd, "TND in this operator")?;

    let windows = [pre_tokens, next_tokens];
    let Operands { mut given, inputs, band, kind } =
        Operands::new(layout, [query, key, value], mask, head_num, sparse_mode, windows)?;
    let [batch, heads, queries, _] = extents(&inputs[0]);
    let [_, _, keys, value_length] = extents(&inputs[2]);

    let outputs = [layout.by_head("attentionOut", &out.view()?)?, max.view()?, sum.view()?];
    let wanted = [(inputs[0].dtype, value_length), (F32, COPIES), (F32, COPIES)];
    for (output, (dtype, last)) in outputs.iter().zip(wanted) {
        let fits = output.dtype == dtype && output.shape[..] == [batch, heads, queries, last];
        ensure!(fits, ACLNN_NULL, "an output is {:?} {:?}", output.dtype, output.shape);
    }
    given.extend([out.view()?, max.view()?, sum.view()?]);
    let has_early_queries = sparse_mode == 3 && queries > keys;
    // For halves without a mask, a device may find the greatest product first, and scale that. The search
    // starts at the lowest f32, which also pads each tile. So a scale that is not positive gives nonsense.
    let scale = scale as f32;
    let scales_late = inputs[0].dtype != F32 && mask.is_none();
    let lowest = if scales_late { f32::MIN * scale } else { f32::MIN };
    let attention = Attention {
        scale: if scales_late && scale <= 0.0 { f32::NAN } else { scale },
        sequences: (0..batch).map(|batch| Sequence { batch, queries: 0..queries, keys }).collect(),
        band,
        mask: kind,
        is_paged: false,
        zeroes_blind_queries: mask.is_some() && (inner_precise == 2 || has_early_queries),
        statistics: Statistics::MaxAndSum { lowest },
    };
    Ok(job(aclnn_kernels::attention(attention), given, inputs, &outputs))
}

/// The operands that the operator and its gradient share.
pub(super) struct Operands {
    /// As the caller described them.
    pub(super) given: Views,
    /// As the kernels take them: `q`, `k`, `v` and any mask.
    pub(super) inputs: Views,
    pub(super) band: Band,
    pub(super) kind: AttentionMask,
}

impl Operands {
    pub(super) fn new(
        layout: Layout,
        [query, key, value]: [&Tensor; 3],
        mask: Option<&Tensor>,
        head_num: i64,
        sparse_mode: i64,
        [pre_tokens, next_tokens]: [i64; 2],
    ) -> Result<Self> {
        let mut given: Views = smallvec![query.view()?, key.view()?, value.view()?];
        same_dtype(&[&given[0], &given[1], &given[2]])?;
        let q = layout.by_head("query", &given[0])?;
        let k = layout.by_head("key", &given[1])?;
        let v = layout.by_head("value", &given[2])?;
        let [batch, heads, queries, length] = extents(&q);
        let [_, groups, keys, value_length] = extents(&v);
        let fits = !(q.is_empty() || v.is_empty())
            && extents(&k) == [batch, groups, keys, length]
            && v.shape[0] == batch
            && heads.is_multiple_of(groups)
            && head_num == heads as i64
            && value_length <= length;
        ensure!(
            fits,
            ACLNN_INVALID,
            "{:?}, {:?} and {:?} do not fit {head_num} heads",
            q.shape,
            k.shape,
            v.shape
        );
        let is_small =
            length <= MOST_FEATURES && heads <= MOST_HEADS && queries.max(keys) <= MOST_TOKENS;
        ensure!(is_small, ACLNN_TILING, "{:?} or {:?} is too large", q.shape, k.shape);

        given.extend(mask.map(|mask| mask.view_of("attenMask", &[Bool, U8])).transpose()?);
        for (tensor, view) in [query, key, value].into_iter().chain(mask).zip(&given) {
            tensor.check_storage(view)?;
        }
        let (band, kind) = band(sparse_mode, pre_tokens, next_tokens, given.get(3))?;
        let scores = [batch, heads, queries, keys];
        let mut inputs: Views = smallvec![q, k, v];
        if let Some(mask) = given.get(3) {
            inputs.push(if kind == AttentionMask::Any {
                for_scores(mask, scores)?
            } else {
                triangle(mask)
            });
        }
        Ok(Self { given, inputs, band, kind })
    }
}

/// A mask in the shape of the scores. It cannot be broadcast along the queries or the keys.
fn for_scores(mask: &View, scores: [usize; 4]) -> Result<View> {
    let [batch, heads, queries, keys] = scores;
    let outer: [&[usize]; 4] = [&[], &[1, 1], &[batch, 1], &[batch, heads]];
    let fits = mask.shape.strip_suffix(&[queries, keys]).is_some_and(|own| outer.contains(&own));
    ensure!(fits, ACLNN_TILING, "a mask of {:?} does not fit scores of {scores:?}", mask.shape);
    Ok(expand(mask, &scores))
}
